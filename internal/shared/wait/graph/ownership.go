package graph

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
)

// Kubernetes has no index from an owner to what it owns, so every kind's metadata is listed, within these limits.
const (
	maxSearchedKinds   = 1000
	maxSearchedObjects = 5000
)

// unsearched are the resources that say nothing about their owner. A Secret's metadata is not even requested, since an
// annotation of kubectl's can hold its data.
var unsearched = []string{
	"secrets.core", "configmaps.core", "events.core", "events.events.k8s.io", "endpoints.core", "endpointslices.discovery.k8s.io",
	"controllerrevisions.apps", "leases.coordination.k8s.io", "componentstatuses.core",
}

// revisionMarkers are the annotations and labels with which controllers number what they make for each revision.
var revisionMarkers = []string{
	"cert-manager.io/certificate-revision", "rollout.argoproj.io/revision", pods.DeploymentRevisionAnnotation,
	"serving.knative.dev/configurationGeneration", "machinedeployment.clusters.x-k8s.io/revision",
}

// dependent is an object that has an owner.
type dependent struct {
	kind            *kinds.Kind
	namespace, name string
	uid             types.UID
	// revision is 0 if it has none of the revisionMarkers.
	revision int64
}

// ownership is the result of one search.
type ownership struct {
	dependents map[types.UID][]dependent
	// gaps say what the search did not cover.
	gaps []string
}

// ownershipIn returns who owns what in a namespace, or for "" anywhere.
func (g *Graph) ownershipIn(ctx context.Context, namespace string) *ownership {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.byNamespace[namespace] == nil {
		g.byNamespace[namespace] = g.search(ctx, namespace)
	}
	return g.byNamespace[namespace]
}

func (g *Graph) search(ctx context.Context, namespace string) *ownership {
	found := &ownership{dependents: map[types.UID][]dependent{}}
	served, err := g.reader.Kinds(ctx)
	if err != nil {
		found.gaps = append(found.gaps, "cannot discover the kinds that it may own: "+err.Error())
		return found
	}
	found.addGap("it may own objects of API groups that do not answer", served.SilentGroups())
	searched := slices.DeleteFunc(served.Preferred(), func(kind *kinds.Kind) bool {
		return !kind.Watchable || !kind.Namespaced && namespace != "" || slices.Contains(unsearched, kind.Resource())
	})
	if len(searched) > maxSearchedKinds {
		found.gaps = append(found.gaps, fmt.Sprintf("only %d of %d kinds were searched for what it owns", maxSearchedKinds, len(searched)))
		searched = searched[:maxSearchedKinds]
	}

	var mutex sync.Mutex
	var forbidden, failed, truncated []string
	var group errgroup.Group
	group.SetLimit(concurrentRequests)
	for _, kind := range searched {
		group.Go(func() error {
			list, err := g.reader.ListMetadata(ctx, kind, namespace, maxSearchedObjects)
			mutex.Lock()
			defer mutex.Unlock()
			switch {
			case apierrors.IsForbidden(err):
				forbidden = append(forbidden, kind.Resource())
			case err != nil:
				failed = append(failed, kind.Resource())
			default:
				found.add(kind, list.Items)
				if list.Continue != "" {
					truncated = append(truncated, kind.Resource())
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
	return found
}

func (o *ownership) add(kind *kinds.Kind, objects []metav1.PartialObjectMetadata) {
	for _, object := range objects {
		d := dependent{kind: kind, namespace: object.Namespace, name: object.Name, uid: object.UID}
		for _, marker := range revisionMarkers {
			// What is no number is no marker.
			number, _ := strconv.ParseInt(object.Annotations[marker]+object.Labels[marker], 10, 64)
			d.revision = max(d.revision, number)
		}
		// A Deployment's annotation counts its own revisions, not its owner's.
		if kind.Resource() == "deployments.apps" {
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
	latest := map[*kinds.Kind]int64{}
	for _, d := range o.dependents[owner] {
		latest[d.kind] = max(latest[d.kind], d.revision)
	}
	current := slices.DeleteFunc(slices.Clone(o.dependents[owner]), func(d dependent) bool {
		return d.revision != 0 && d.revision < latest[d.kind]
	})
	slices.SortStableFunc(current, func(a, b dependent) int { return strings.Compare(a.kind.Resource(), b.kind.Resource()) })
	return current
}
