package read

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/compare"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// maxTargetGets is how many of the targets of the server's views are read one by one. For more, their kind is listed.
const maxTargetGets = 8

// comparisons is what a Reader remembers of manifests, so that a round compares only what has changed.
type comparisons struct {
	mutex      sync.Mutex
	byManifest map[*unstructured.Unstructured]comparison
	// These hold a []byte for each request and group version.
	dryRuns, openAPI sync.Map
	// deployers holds a deployerRead for each compare.Deployer.
	deployers sync.Map
}

// comparison is about one version of a target.
type comparison struct {
	uid             types.UID
	resourceVersion string
	generation      int64
	result          compare.Result
	// expires is zero unless the result rests on a deployer, which can change without the target.
	expires time.Time
}

func (c comparison) hasExpired() bool { return !c.expires.IsZero() && time.Now().After(c.expires) }

func (c *comparisons) of(manifest *unstructured.Unstructured) comparison {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.byManifest[manifest]
}

func (c comparison) isAbout(state *v1alpha1.SyncState) bool {
	return c.uid == state.Spec.Target.UID && c.resourceVersion == state.ResourceVersion
}

// manifestOf returns nil for an object that is not compared.
func (s *Stream) manifestOf(name string) *unstructured.Unstructured {
	if _, reporter := v1alpha1.SplitReporter(s.Resource); reporter != "" || s.Expect[name].Deleted {
		return nil
	}
	return s.Expect[name].Manifest
}

func (s *Stream) compares() bool {
	return slices.ContainsFunc(s.Names, func(name string) bool { return s.manifestOf(name) != nil })
}

// compareTarget takes a whole target. It leaves one aside that is not in its manifest's version.
func (s *Stream) compareTarget(ctx context.Context, version string, target []byte) error {
	metadata, known := gjson.GetBytes(target, "metadata"), &s.reader.comparisons
	manifest := s.manifestOf(metadata.Get("name").Str)
	if manifest == nil || manifest.GroupVersionKind().Version != version {
		return nil
	}
	c := comparison{
		uid: types.UID(metadata.Get("uid").Str), resourceVersion: metadata.Get("resourceVersion").Str, generation: metadata.Get("generation").Int(),
	}
	if last := known.of(manifest); last.uid == c.uid && last.resourceVersion == c.resourceVersion && !last.hasExpired() {
		return nil
	}
	cluster := &manifestCluster{Stream: s, manifest: manifest}
	result, err := compare.Compare(ctx, manifest, target, s.reader.options.IgnoredFields, cluster)
	if err != nil {
		return err
	}
	c.result, c.expires = result, cluster.expires
	known.mutex.Lock()
	defer known.mutex.Unlock()
	known.byManifest[manifest] = c
	return nil
}

// addComparisons tells in each view whether its target is what the manifest says. It reads the targets that no route has
// brought, and returns the refusals that are to be doubted.
func (s *Stream) addComparisons(ctx context.Context, states ...*v1alpha1.SyncState) (doubt string, err error) {
	if !s.compares() {
		return "", nil
	}
	states = slices.DeleteFunc(slices.Clone(states), func(state *v1alpha1.SyncState) bool { return s.manifestOf(state.Spec.Target.Name) == nil })
	lacking := func() []*v1alpha1.SyncState {
		return slices.DeleteFunc(slices.Clone(states), func(state *v1alpha1.SyncState) bool {
			c := s.reader.comparisons.of(s.manifestOf(state.Spec.Target.Name))
			return c.isAbout(state) && !c.hasExpired()
		})
	}
	unread := lacking()
	if len(unread) > maxTargetGets {
		kind := *s.Kind
		kind.GVR = s.resourceOf(s.manifestOf(unread[0].Spec.Target.Name))
		// What this misses or fails on, the gets tell.
		_ = s.reader.EachTarget(ctx, &kind, s.Namespace, func(target gjson.Result) { _ = s.compareTarget(ctx, kind.GVR.Version, []byte(target.Raw)) })
		unread = lacking()
	}
	errs := make([]error, len(unread))
	var group errgroup.Group
	group.SetLimit(maxConcurrentReads)
	for i, state := range unread {
		group.Go(func() error {
			if errs[i] = s.getAndCompare(ctx, state.Spec.Target.Name); apierrors.IsForbidden(errs[i]) || apierrors.IsNotFound(errs[i]) {
				return nil
			}
			return errs[i]
		})
	}
	if err := group.Wait(); err != nil {
		return "", err
	}
	for _, state := range states {
		c, index := s.reader.comparisons.of(s.manifestOf(state.Spec.Target.Name)), slices.Index(unread, state)
		switch sameSpec := c.uid == state.Spec.Target.UID && c.generation == state.Generation && c.generation > 0; {
		case index >= 0 && apierrors.IsForbidden(errs[index]):
			views.SetApplied(state, metav1.ConditionUnknown, errs[index].Error())
			doubt = "a target is forbidden"
		case !c.isAbout(state) && !sameSpec:
			views.Override(state, v1alpha1.ReasonProgressing, "it has just changed, or is not served in its manifest's version")
		case s.Expect[state.Spec.Target.Name].Presence == decide.Optional && views.HasSynced(state, 0):
			// A hook that has succeeded may be one that does not run for every release.
		case len(c.result.Paths) > 0:
			views.Override(state, views.ReasonNotApplied, c.result.String())
		default:
			views.SetApplied(state, metav1.ConditionTrue, "")
		}
	}
	return doubt, nil
}

func (s *Stream) resourceOf(manifest *unstructured.Unstructured) schema.GroupVersionResource {
	return manifest.GroupVersionKind().GroupVersion().WithResource(s.Kind.GVR.Resource)
}

func (s *Stream) getAndCompare(ctx context.Context, name string) error {
	resource := s.resourceOf(s.manifestOf(name))
	target, err := rawOf(ctx, s.reader.request(resource, s.Namespace).Name(name).SetHeader("Accept", runtime.ContentTypeJSON))
	if err != nil {
		return err
	}
	return s.compareTarget(ctx, resource.Version, target)
}
