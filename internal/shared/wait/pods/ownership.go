package pods

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/discovery"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Kubernetes has no index from an owner to what it owns, so every kind's metadata is listed, within these limits.
const (
	maxSearchedKinds   = 1000
	maxSearchedObjects = 5000
	concurrentRequests = 8
	// ownershipLifetime lets the trees that are printed together share one search.
	ownershipLifetime = 10 * time.Second
)

// unsearched are the resources that say nothing about their owner. A Secret's metadata is not even requested, since an
// annotation of kubectl's can hold its data.
var unsearched = []string{
	"secrets.core", "configmaps.core", "events.core", "events.events.k8s.io", "endpoints.core", "endpointslices.discovery.k8s.io",
	"controllerrevisions.apps", "leases.coordination.k8s.io", "componentstatuses.core",
}

// revisionMarkers are the annotations and labels with which controllers number what they make for each revision.
var revisionMarkers = []string{
	"cert-manager.io/certificate-revision", "rollout.argoproj.io/revision", deploymentRevisionAnnotation,
	"serving.knative.dev/configurationGeneration", "machinedeployment.clusters.x-k8s.io/revision",
}

// searchedKind is a kind that can be listed.
type searchedKind struct {
	resource   schema.GroupVersionResource
	kind       string
	namespaced bool
}

func (k searchedKind) String() string { return v1alpha1.TargetResource(k.resource.GroupResource()) }

// dependent is an object that has an owner.
type dependent struct {
	kind            searchedKind
	namespace, name string
	uid             types.UID
	// revision is 0 if it has none of the revisionMarkers.
	revision int64
}

// ownership is the result of one search.
type ownership struct {
	searchedAt time.Time
	dependents map[types.UID][]dependent
	// gaps say what the search did not cover.
	gaps []string
}

type ownershipCache struct {
	mutex sync.Mutex
	// byNamespace has the search of the whole cluster at "".
	byNamespace map[string]*ownership
}

// ownershipIn returns who owns what in a namespace, or for "" anywhere.
func (i *Inspector) ownershipIn(ctx context.Context, namespace string) *ownership {
	cache := &i.ownership
	cache.mutex.Lock()
	defer cache.mutex.Unlock()
	if found := cache.byNamespace[namespace]; found != nil && i.clock.now().Sub(found.searchedAt) < ownershipLifetime {
		return found
	}
	found := i.searchOwnership(ctx, namespace)
	if cache.byNamespace == nil {
		cache.byNamespace = map[string]*ownership{}
	}
	if ctx.Err() == nil {
		cache.byNamespace[namespace] = found
	}
	return found
}

func (i *Inspector) searchOwnership(ctx context.Context, namespace string) *ownership {
	found := &ownership{dependents: map[types.UID][]dependent{}}
	kinds, err := i.searchedKinds(ctx, namespace)
	if err != nil {
		found.gaps = append(found.gaps, "cannot discover every kind: "+err.Error())
	}
	if len(kinds) > maxSearchedKinds {
		found.gaps = append(found.gaps, fmt.Sprintf("only %d of %d kinds were searched for what it owns", maxSearchedKinds, len(kinds)))
		kinds = kinds[:maxSearchedKinds]
	}

	var mutex sync.Mutex
	var forbidden, failed, truncated []string
	var group errgroup.Group
	group.SetLimit(concurrentRequests)
	for _, kind := range kinds {
		group.Go(func() error {
			list, err := i.metadata.Resource(kind.resource).Namespace(namespace).List(ctx, metav1.ListOptions{Limit: maxSearchedObjects})
			mutex.Lock()
			defer mutex.Unlock()
			switch {
			case apierrors.IsForbidden(err):
				forbidden = append(forbidden, kind.String())
			case err != nil:
				failed = append(failed, kind.String())
			default:
				found.add(kind, list.Items)
				if list.Continue != "" {
					truncated = append(truncated, kind.String())
				}
			}
			return nil
		})
	}
	// No goroutine returns an error.
	_ = group.Wait()
	found.addGap("it may own objects that you may not list", forbidden)
	found.addGap("it may own objects that could not be listed", failed)
	found.addGap(fmt.Sprintf("only the first %d objects were searched of", maxSearchedObjects), truncated)
	found.searchedAt = i.clock.now()
	return found
}

func (i *Inspector) searchedKinds(ctx context.Context, namespace string) ([]searchedKind, error) {
	lists, err := discovery.ServerPreferredResourcesWithContext(ctx, i.client.Discovery())
	var kinds []searchedKind
	for _, list := range lists {
		version, parseErr := schema.ParseGroupVersion(list.GroupVersion)
		if parseErr != nil || version.Group == v1alpha1.GroupName {
			continue
		}
		for _, resource := range list.APIResources {
			kind := searchedKind{resource: version.WithResource(resource.Name), kind: resource.Kind, namespaced: resource.Namespaced}
			// What cannot be deleted cannot be a dependent. That leaves out computed kinds, such as metrics.
			stored := slices.Contains(resource.Verbs, "list") && slices.Contains(resource.Verbs, "delete")
			if stored && (kind.namespaced || namespace == "") && !slices.Contains(unsearched, kind.String()) {
				kinds = append(kinds, kind)
			}
		}
	}
	slices.SortFunc(kinds, func(a, b searchedKind) int { return strings.Compare(a.String(), b.String()) })
	return kinds, err
}

func (o *ownership) add(kind searchedKind, objects []metav1.PartialObjectMetadata) {
	for _, object := range objects {
		d := dependent{kind: kind, namespace: object.Namespace, name: object.Name, uid: object.UID}
		for _, marker := range revisionMarkers {
			// What is no number is no marker.
			number, _ := strconv.ParseInt(object.Annotations[marker]+object.Labels[marker], 10, 64)
			d.revision = max(d.revision, number)
		}
		// A Deployment's annotation counts its own revisions, not its owner's.
		if workloadKinds[kind.String()] == kindDeployment {
			d.revision = 0
		}
		for _, reference := range object.OwnerReferences {
			o.dependents[reference.UID] = append(o.dependents[reference.UID], d)
		}
	}
}

func (o *ownership) addGap(message string, resources []string) {
	const named = 3
	if len(resources) == 0 {
		return
	}
	slices.Sort(resources)
	list := strings.Join(resources[:min(len(resources), named)], ", ")
	if len(resources) > named {
		list += fmt.Sprintf(" and %d more", len(resources)-named)
	}
	o.gaps = append(o.gaps, message+": "+list)
}

// currentDependents returns what an object owns, without what is of an earlier revision, in a stable order.
func (o *ownership) currentDependents(owner types.UID) []dependent {
	latest := map[searchedKind]int64{}
	for _, d := range o.dependents[owner] {
		latest[d.kind] = max(latest[d.kind], d.revision)
	}
	current := slices.DeleteFunc(slices.Clone(o.dependents[owner]), func(d dependent) bool {
		return d.revision != 0 && d.revision < latest[d.kind]
	})
	slices.SortStableFunc(current, func(a, b dependent) int { return strings.Compare(a.kind.String(), b.kind.String()) })
	return current
}
