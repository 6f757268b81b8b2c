package v1alpha1

import "github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"

// ClusterSyncStateExpansion adds the per-kind subresource to ClusterSyncStateInterface.
type ClusterSyncStateExpansion interface {
	// For returns the subresource of a cluster-scoped kind, such as "clusterissuers.cert-manager.io".
	For(resource string) SubresourceInterface[*v1alpha1.ClusterSyncState]
}

func (c *clusterSyncStates) For(resource string) SubresourceInterface[*v1alpha1.ClusterSyncState] {
	return subresource[*v1alpha1.ClusterSyncState]{c.GetClient(), nil, resource, func() *v1alpha1.ClusterSyncState { return &v1alpha1.ClusterSyncState{} }}
}
