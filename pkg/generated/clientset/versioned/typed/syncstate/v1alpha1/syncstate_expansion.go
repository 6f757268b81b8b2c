package v1alpha1

import (
	"k8s.io/client-go/gentype"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned/scheme"
)

// SyncStateExpansion adds the routes of one kind to SyncStateInterface.
type SyncStateExpansion interface {
	// For returns the subresource of a namespaced kind, such as "toys.example.com" or "pods.core".
	For(resource string) SubresourceInterface[*v1alpha1.SyncState]
	// OfKind lists and watches one kind, such as "toys.example.com" or "pods.core~lb".
	OfKind(resource string) KindInterface[*v1alpha1.SyncStateList]
}

func (c *syncStates) For(resource string) SubresourceInterface[*v1alpha1.SyncState] {
	return subresource[*v1alpha1.SyncState]{c.GetClient(), new(c.GetNamespace()), resource, func() *v1alpha1.SyncState { return &v1alpha1.SyncState{} }}
}

func (c *syncStates) OfKind(resource string) KindInterface[*v1alpha1.SyncStateList] {
	return gentype.NewClientWithList(resource, c.GetClient(), scheme.ParameterCodec, c.GetNamespace(),
		func() *v1alpha1.SyncState { return &v1alpha1.SyncState{} },
		func() *v1alpha1.SyncStateList { return &v1alpha1.SyncStateList{} })
}
