package app

import (
	"context"
	"maps"
	"mime"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	apidiscoveryv2 "k8s.io/api/apidiscovery/v2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/endpoints"
	endpointsdiscovery "k8s.io/apiserver/pkg/endpoints/discovery"
	"k8s.io/apiserver/pkg/endpoints/discovery/aggregated"
	"k8s.io/apiserver/pkg/endpoints/handlers/responsewriters"
	genericserver "k8s.io/apiserver/pkg/server"
	"k8s.io/klog/v2"

	"github.com/syncstate/syncstate/internal/server/bindings"
	"github.com/syncstate/syncstate/internal/shared/apiservice"
	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// discovery serves both discovery formats from memory. They always list the collections, so they are
// never empty.
type discovery struct {
	legacy     http.Handler
	aggregated aggregated.ResourceManager
	resources  atomic.Pointer[[]metav1.APIResource]
	bindings   *bindings.Table
	apiService *apiservice.Client
	changed    chan struct{}
}

var (
	singleVerbs     = metav1.Verbs{"get", "patch", "update"}
	collectionVerbs = metav1.Verbs{"get", "list", "patch", "update", "watch"}
	collections     = []metav1.APIResource{
		{Name: "clustersyncstates", SingularName: "clustersyncstate", Kind: "ClusterSyncState", Verbs: collectionVerbs},
		{Name: "clustersyncstates/status", Kind: "ClusterSyncState", Verbs: singleVerbs},
		{Name: "syncstates", SingularName: "syncstate", Kind: "SyncState", Namespaced: true, Verbs: collectionVerbs},
		{Name: "syncstates/status", Kind: "SyncState", Namespaced: true, Verbs: singleVerbs},
	}
)

func newDiscovery(server *genericserver.GenericAPIServer, table *bindings.Table, apiService *apiservice.Client) *discovery {
	d := &discovery{
		aggregated: server.AggregatedDiscoveryGroupManager, bindings: table, apiService: apiService, changed: make(chan struct{}, 1),
	}
	d.resources.Store(&collections)
	d.legacy = endpointsdiscovery.NewAPIVersionHandler(server.Serializer, v1alpha1.SchemeGroupVersion,
		endpointsdiscovery.APIResourceListerFunc(func() []metav1.APIResource { return *d.resources.Load() }))
	return d
}

// ServeHTTP answers with the list of what is bound if the caller accepts that, and otherwise with discovery.
func (d *discovery) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	w.Header().Add("Vary", "Accept")
	for accepted := range strings.SplitSeq(req.Header.Get("Accept"), ",") {
		if _, parameters, _ := mime.ParseMediaType(accepted); parameters["as"] == views.BoundListKind {
			responsewriters.WriteRawJSON(http.StatusOK, d.bindings.Describe(req.URL.Query().Get(views.BoundNamespaceParameter)), w)
			return
		}
	}
	d.legacy.ServeHTTP(w, req)
}

// discoveredResources lists each bound kind by its subresource alone. An entry of kind SyncState for the kind
// itself would capture `kubectl get syncstate`.
func discoveredResources(set *binding.Set) []metav1.APIResource {
	byResource := map[string][]*binding.Binding{}
	for _, b := range set.Bindings {
		byResource[b.Resource] = append(byResource[b.Resource], b)
	}
	resources := slices.Clone(collections)
	for _, name := range slices.Sorted(maps.Keys(byResource)) {
		resources = append(resources, subresourceOf(byResource[name]))
	}
	return resources
}

func subresourceOf(all []*binding.Binding) metav1.APIResource {
	resource := metav1.APIResource{
		Name: all[0].Resource + "/" + v1alpha1.Subresource, Kind: "ClusterSyncState", Namespaced: all[0].Namespaced,
		Verbs: metav1.Verbs{"get"},
	}
	if resource.Namespaced {
		resource.Kind = "SyncState"
	}
	if slices.ContainsFunc(all, func(b *binding.Binding) bool { return !b.ReadOnly }) {
		resource.Verbs = singleVerbs
	}
	return resource
}

func (d *discovery) update(ctx context.Context, set *binding.Set) {
	resources := discoveredResources(set)
	converted, err := endpoints.ConvertGroupVersionIntoToDiscovery(resources)
	if err != nil {
		klog.FromContext(ctx).Error(err, "Cannot update discovery")
		return
	}
	d.aggregated.AddGroupVersion(v1alpha1.GroupName, apidiscoveryv2.APIVersionDiscovery{
		Version: v1alpha1.SchemeGroupVersion.Version, Resources: converted, Freshness: apidiscoveryv2.DiscoveryFreshnessCurrent,
	})
	previous := d.resources.Swap(&resources)
	same := func(a, b metav1.APIResource) bool { return a.Name == b.Name && slices.Equal(a.Verbs, b.Verbs) }
	if previous == &collections || !slices.EqualFunc(*previous, resources, same) {
		select {
		case d.changed <- struct{}{}:
		default:
		}
	}
}

// notifyAggregator passes each change on to kube-apiserver, and a burst of them as one.
func (d *discovery) notifyAggregator(ctx context.Context) {
	const minGap = time.Second
	for {
		select {
		case <-ctx.Done():
			return
		case <-d.changed:
		}
		time.Sleep(minGap)
		if err := d.apiService.RefreshDiscovery(ctx); err != nil {
			klog.FromContext(ctx).V(2).Info("Aggregated discovery may lag by a minute", "err", err)
		}
	}
}
