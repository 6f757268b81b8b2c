// Package registry implements the REST verbs of the syncstate.dev API over the cache and the targets.
// It exists for the syncstate server; programs that use the API want package client.
package registry

import (
	"context"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/registry/rest"
	"k8s.io/apiserver/pkg/warning"

	"github.com/syncstate/syncstate/internal/server/admission"
	"github.com/syncstate/syncstate/internal/server/bindings"
	"github.com/syncstate/syncstate/internal/server/cache"
	"github.com/syncstate/syncstate/internal/server/upstream"
	"github.com/syncstate/syncstate/internal/server/write"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Dependencies are what the storage is built on.
type Dependencies struct {
	Bindings *bindings.Table
	Cache    *cache.Cache
	Upstream *upstream.Client
	// Admission may be nil.
	Admission *admission.Validator
}

// Storage is the REST storage of both scopes.
type Storage struct {
	// Collections are keyed by resource, for an APIGroupInfo.
	Collections map[string]rest.Storage
	// Subresource and ClusterSubresource serve "<resource>/<name>/syncstate" for every bound kind. They
	// take the resource from the request's RequestInfo.
	Subresource, ClusterSubresource SubresourceStorage
	// Kind and ClusterKind serve "<resource>" in the same way.
	Kind, ClusterKind KindStorage
}

// KindStorage lists and watches the views of one kind.
type KindStorage interface {
	rest.Lister
	rest.Watcher
}

// SubresourceStorage gets, updates and patches one view.
type SubresourceStorage interface {
	rest.Patcher
	rest.TableConvertor
}

// New returns the storage.
func New(d Dependencies) *Storage {
	shared := &backend{bindings: d.Bindings, cache: d.Cache, upstream: d.Upstream, writer: write.New(d.Upstream, d.Cache, d.Admission)}
	namespaced, cluster := &viewStorage{backend: shared, namespaced: true}, &viewStorage{backend: shared}
	subresource := &viewStorage{backend: shared, namespaced: true, perKind: true}
	clusterSubresource := &viewStorage{backend: shared, perKind: true}
	budget := newListBudget()
	return &Storage{
		Collections: map[string]rest.Storage{
			"syncstates": &collection{viewStorage: namespaced, budget: budget}, "syncstates/status": namespaced,
			"clustersyncstates": &collection{viewStorage: cluster, budget: budget}, "clustersyncstates/status": cluster,
		},
		Subresource: subresource, ClusterSubresource: clusterSubresource,
		Kind:        &collection{viewStorage: subresource, budget: budget},
		ClusterKind: &collection{viewStorage: clusterSubresource, budget: budget},
	}
}

// viewStorage serves one view at a time. It has no create and no delete, which keeps the garbage
// collector, quota, namespace clean-up and backup tools away.
type viewStorage struct {
	*backend
	namespaced bool
	// perKind is true on the subresource, where a view has its target's name.
	perKind bool
}

var (
	_ SubresourceStorage = (*viewStorage)(nil)
	_ rest.Storage       = (*viewStorage)(nil)
)

func (s *viewStorage) New() runtime.Object {
	return s.internal(&v1alpha1.SyncState{})
}

// Destroy has nothing to release: the cache belongs to the server.
func (*viewStorage) Destroy() {}

func (s *viewStorage) groupKind() schema.GroupKind {
	if s.namespaced {
		return schema.GroupKind{Group: v1alpha1.GroupName, Kind: "SyncState"}
	}
	return schema.GroupKind{Group: v1alpha1.GroupName, Kind: "ClusterSyncState"}
}

// withHeadroom ends ctx a little before the request's deadline. An error that comes at the deadline
// itself races with the generic timeout filter, which then cuts the connection without any answer.
// A filter could not do this: the write handlers answer for themselves once their own context ends.
func withHeadroom(ctx context.Context) (context.Context, context.CancelFunc) {
	const headroom = 250 * time.Millisecond
	deadline, ok := ctx.Deadline()
	if !ok {
		return context.WithCancel(ctx)
	}
	return context.WithDeadline(ctx, deadline.Add(-min(headroom, time.Until(deadline)/4)))
}

// warn sends Warning headers. The recorder silently drops any that holds a control character.
func warn(ctx context.Context, messages ...string) {
	const maxWarnings, maxWarningBytes = 20, 1 << 10
	for i, message := range messages {
		if i == maxWarnings {
			warning.AddWarning(ctx, "", fmt.Sprintf("and %d more: see kubectl get syncstatebindings", len(messages)-i))
			return
		}
		warning.AddWarning(ctx, "", text.Printable(text.Truncate(message, maxWarningBytes)))
	}
}
