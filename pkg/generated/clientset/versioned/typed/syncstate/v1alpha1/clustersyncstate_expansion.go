package v1alpha1

import (
	"k8s.io/client-go/gentype"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned/scheme"
)

// ClusterSyncStateExpansion adds the routes of one kind to ClusterSyncStateInterface.
type ClusterSyncStateExpansion interface {
	// For returns the subresource of a cluster-scoped kind, such as "clusterissuers.cert-manager.io".
	For(resource string) SubresourceInterface[*v1alpha1.ClusterSyncState]
	// OfKind lists and watches one kind, such as "nodes.core".
	OfKind(resource string) KindInterface[*v1alpha1.ClusterSyncStateList]
}

func (c *clusterSyncStates) For(resource string) SubresourceInterface[*v1alpha1.ClusterSyncState] {
	return subresource[*v1alpha1.ClusterSyncState]{c.GetClient(), nil, resource, func() *v1alpha1.ClusterSyncState { return &v1alpha1.ClusterSyncState{} }}
}

func (c *clusterSyncStates) OfKind(resource string) KindInterface[*v1alpha1.ClusterSyncStateList] {
	return gentype.NewClientWithList(resource, c.GetClient(), scheme.ParameterCodec, "",
		func() *v1alpha1.ClusterSyncState { return &v1alpha1.ClusterSyncState{} },
		func() *v1alpha1.ClusterSyncStateList { return &v1alpha1.ClusterSyncStateList{} })
}
