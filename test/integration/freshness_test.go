package integration

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// freshReads are the ways in which a caller is promised a consistent read.
var freshReads = []func(context.Context, object) (*v1alpha1.SyncState, error){
	func(ctx context.Context, o object) (*v1alpha1.SyncState, error) {
		return admin.SyncstateV1alpha1().SyncStates(o.namespace).For(o.resource()).Get(ctx, o.name, metav1.GetOptions{})
	},
	func(ctx context.Context, o object) (*v1alpha1.SyncState, error) {
		return firstListed(ctx, o, metav1.ListOptions{})
	},
	// What kubectl wait sends, with and without streaming lists.
	func(ctx context.Context, o object) (*v1alpha1.SyncState, error) {
		return firstListed(ctx, o, metav1.ListOptions{ResourceVersion: "0", FieldSelector: "metadata.name=" + o.viewName()})
	},
	func(ctx context.Context, o object) (*v1alpha1.SyncState, error) {
		return firstWatched(ctx, o, metav1.ListOptions{ResourceVersion: "0", FieldSelector: "metadata.name=" + o.viewName()})
	},
	func(ctx context.Context, o object) (*v1alpha1.SyncState, error) {
		return firstWatched(ctx, o, metav1.ListOptions{})
	},
}

func firstListed(ctx context.Context, o object, options metav1.ListOptions) (*v1alpha1.SyncState, error) {
	list, err := admin.SyncstateV1alpha1().SyncStates(o.namespace).List(ctx, options)
	if err != nil || len(list.Items) != 1 {
		return nil, fmt.Errorf("listed %v: %w", list, err)
	}
	return &list.Items[0], nil
}

func firstWatched(ctx context.Context, o object, options metav1.ListOptions) (*v1alpha1.SyncState, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	watcher, err := admin.SyncstateV1alpha1().SyncStates(o.namespace).Watch(ctx, options)
	if err != nil {
		return nil, err
	}
	defer watcher.Stop()
	event := <-watcher.ResultChan()
	state, ok := views.From(event.Object)
	if !ok {
		return nil, fmt.Errorf("the watch began with %s", describe(event))
	}
	return state, nil
}

func TestTheOldGenerationIsNeverReportedAsSynced(t *testing.T) {
	d := serve(t, setup{proxied: true, replicas: 2})
	const workers, tries = 5, 1000
	for _, delay := range []time.Duration{0, 50 * time.Millisecond} {
		d.proxy.delay.Store(int64(delay))
		group, ctx := errgroup.WithContext(t.Context())
		for worker := range workers {
			o := toys.create(t, newNamespace(t), "robot")
			group.Go(func() error {
				for try := range tries / workers {
					generation := int64(try + 1)
					if _, err := o.tryPatch(ctx, fmt.Sprintf("status: {syncStatus: {lastSyncedGeneration: %d, phase: Finished}}", generation), "status"); err != nil {
						return err
					}
					if _, err := o.tryPatch(ctx, fmt.Sprintf("spec: {color: c%d}", try)); err != nil {
						return err
					}
					read := (worker + try) % len(freshReads)
					state, err := freshReads[read](ctx, o)
					if err != nil {
						return err
					}
					if state.Generation != generation+1 || verdict(state) != "False/GenerationBehind" {
						return fmt.Errorf("delay %v, read %d: generation %d is %s, after a change to %d", delay, read, state.Generation, verdict(state), generation+1)
					}
				}
				return nil
			})
		}
		check(t, group.Wait())
	}
}

func TestACacheThatIsHeldBackNeverPassesForCurrent(t *testing.T) {
	d := serve(t, setup{proxied: true})
	ns := newNamespace(t)
	robot := toys.create(t, ns, "robot")
	cursor(t, ns)
	cached := get(t, everything(ns)+"?resourceVersion=0").list(t).ResourceVersion
	release := d.proxy.holdWatches(t)
	robot.markSynced(t)
	robot.changeSpec(t)

	list := everything(ns)
	stale := map[string]string{robot.viewName(): "NeverSynced"}
	check(t, same(get(t, list+"?resourceVersion=0").reasons(t), stale))
	check(t, same(get(t, list+"?resourceVersion="+url.QueryEscape(cached)).reasons(t), stale))
	check(t, same(verdict(get(t, robot.subresource()+"?resourceVersion=0").view(t)), "False/NeverSynced"))
	check(t, same(verdict(get(t, robot.subresource()+"?resourceVersion="+robot.get(t).GetResourceVersion()).view(t)), "False/GenerationBehind"))
	check(t, get(t, list).is(http.StatusGatewayTimeout, "is behind"))

	// The cache has yet to see generation 1 become synced. These watches start after that.
	named := metav1.ListOptions{FieldSelector: "metadata.name=" + robot.viewName()}
	withState := openWatch(t, admin, ns, named)
	expect(t, withState, "ADDED robot False/GenerationBehind")
	named.ResourceVersion = must(admin.SyncstateV1alpha1().SyncStates(ns).List(t.Context(), named))(t).ResourceVersion
	resumed := openWatch(t, admin, ns, named)
	waiting := shell(t, "exec kubectl wait --for=condition=Synced syncstate/%s -n %s --timeout=80s -o jsonpath='at {.metadata.generation}'", robot.viewName(), ns)
	eventually(t, func() error { return same(metric(t, d.replicas[0], "syncstate_watchers "), 3) })

	release()
	robot.setStatus(t, "{syncStatus: {phase: Progressing}}")
	expect(t, withState, "MODIFIED robot False/Progressing")
	expect(t, resumed, "MODIFIED robot False/Progressing")
	select {
	case <-waiting.exited:
		t.Fatalf("kubectl wait ended on the old generation: %s", waiting.printed(t))
	default:
	}
	robot.markSynced(t)
	waiting.ends(t, 0, "at 2")
}
