package v1alpha1

import "github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"

// SyncStateExpansion adds the per-kind subresource to SyncStateInterface.
type SyncStateExpansion interface {
	// For returns the subresource of a namespaced kind, such as "toys.example.com" or "pods.core".
	For(resource string) SubresourceInterface[*v1alpha1.SyncState]
}

func (c *syncStates) For(resource string) SubresourceInterface[*v1alpha1.SyncState] {
	return subresource[*v1alpha1.SyncState]{c.GetClient(), new(c.GetNamespace()), resource, func() *v1alpha1.SyncState { return &v1alpha1.SyncState{} }}
}
