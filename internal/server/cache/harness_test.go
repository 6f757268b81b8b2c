package cache

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-logr/logr"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	"github.com/syncstate/syncstate/internal/server/upstream"
	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// fixture is a Cache over a fakeCluster, under synctest's clock.
type fixture struct {
	t       *testing.T
	ctx     context.Context
	cluster *fakeCluster
	cache   *Cache
}

func withFixture(t *testing.T, test func(*fixture)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(klog.NewContext(context.Background(), logr.Discard()))
		// The clock stops with the test, and a watcher that nobody stops waits before it gives up.
		t.Cleanup(func() {
			cancel()
			time.Sleep(2 * stallTimeout)
		})
		f := &fixture{t: t, ctx: ctx, cluster: &fakeCluster{changed: make(chan struct{})}}
		// Version 0 would mean "any".
		f.cluster.bookmark("other")
		f.cache = f.newCache()
		test(f)
	})
}

func (f *fixture) newCache() *Cache {
	client, err := upstream.New(&rest.Config{Host: "http://127.0.0.1", Transport: f.cluster, QPS: -1})
	if err != nil {
		f.t.Fatal(err)
	}
	return New(client)
}

// anotherReplica has the same cluster and a cache of its own.
func (f *fixture) anotherReplica() *fixture {
	return &fixture{t: f.t, ctx: f.ctx, cluster: f.cluster, cache: f.newCache()}
}

// bindingOf takes "toys" for the resource toys.test, and "toys~lb" for its reporter.
func bindingOf(name string) *binding.Binding {
	projector, errs := projection.Compile(&configv1alpha1.State{
		Type: configv1alpha1.StateTypeStatus, Verbosity: "detail",
		StatusConfig: &configv1alpha1.StatusConfig{GenerationPath: "generation", PhasePath: "phase", DetailPath: "detail"},
	}, nil, nil)
	if len(errs) > 0 {
		panic(errs)
	}
	kind, reporter := v1alpha1.SplitReporter(name)
	return &binding.Binding{
		ID: name, GVR: schema.GroupVersionResource{Group: "test", Version: "v1", Resource: kind},
		Kind: projection.Kind{
			Resource: v1alpha1.JoinReporter(kind+".test", reporter), APIVersion: "test/v1", Namespaced: true, Projector: projector,
		},
	}
}

func (f *fixture) bind(names ...string) {
	set := &binding.Set{}
	for _, name := range names {
		set.Bindings = append(set.Bindings, bindingOf(name))
	}
	f.apply(set)
}

func (f *fixture) apply(set *binding.Set) {
	// Events that are on their way belong before the change.
	synctest.Wait()
	f.cache.Apply(f.ctx, set)
	time.Sleep(2 * stableWatchTime)
}

func selecting(fieldSelector string) *Query {
	return NewQuery(Selection{Namespaced: true, Fields: fields.ParseSelectorOrDie(fieldSelector)})
}

func everything() *Query { return selecting("") }

func ofKind(resource string) *Query { return NewQuery(Selection{Namespaced: true, Resource: resource}) }

func (f *fixture) tryList(q *Query, resourceVersion string) (*List, error) {
	ctx, cancel := context.WithTimeout(f.ctx, time.Minute)
	defer cancel()
	return f.cache.List(ctx, q, resourceVersion)
}

// list can be called from any goroutine. After an error it returns an empty list.
func (f *fixture) list(q *Query, resourceVersion string) *List {
	f.t.Helper()
	list, err := f.tryList(q, resourceVersion)
	if err != nil {
		f.t.Errorf("got %v, want a list", err)
		return &List{query: q}
	}
	return list
}

func describeView(view *v1alpha1.SyncState) string {
	return strings.Replace(view.Name, ".test", "", 1) + " " + view.Status.Conditions[0].Reason
}

func (f *fixture) wantViews(list *List, want ...string) {
	f.t.Helper()
	var got []string
	for view := range list.Views() {
		got = append(got, describeView(&view))
	}
	f.wantEqual("the list", got, want)
}

func (f *fixture) wantPartial(list *List, cause string) {
	f.t.Helper()
	if len(list.Warnings) != 1 || !strings.HasPrefix(list.Warnings[0], v1alpha1.PartialListWarning) ||
		!strings.Contains(list.Warnings[0], cause) {
		f.t.Errorf("got the warnings %q, want one that says the list is partial and has %q", list.Warnings, cause)
	}
}

func (f *fixture) wantEqual(what string, got, want any) {
	f.t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmp.AllowUnexported(fakeRequest{})); diff != "" {
		f.t.Errorf("%s, -want +got:\n%s", what, diff)
	}
}

func (f *fixture) watch(q *Query, options WatchOptions) watch.Interface {
	f.t.Helper()
	w, _, err := f.cache.Watch(f.ctx, q, options)
	if err != nil {
		f.t.Errorf("got %v, want a watch", err)
		return watch.NewEmptyWatch()
	}
	return w
}

func (f *fixture) watchFromNow(q *Query) watch.Interface {
	f.t.Helper()
	return f.watch(q, WatchOptions{ResourceVersion: f.list(q, "").ResourceVersion})
}

func viewIn(event watch.Event) *v1alpha1.SyncState {
	if shared, ok := event.Object.(*sharedView); ok {
		event.Object = shared.GetObject()
	}
	view, _ := event.Object.(*v1alpha1.SyncState)
	return view
}

func describeEvent(event watch.Event) string {
	if status, ok := event.Object.(*metav1.Status); ok {
		return fmt.Sprint("ERROR ", status.Code)
	}
	if event.Type == watch.Bookmark {
		return "BOOKMARK"
	}
	return fmt.Sprint(event.Type, " ", describeView(viewIn(event)))
}

// wantEvents takes all that a watch has to give without the clock moving.
func (f *fixture) wantEvents(w watch.Interface, want ...string) {
	f.t.Helper()
	var got []string
	for synctest.Wait(); len(w.ResultChan()) > 0; synctest.Wait() {
		got = append(got, describeEvent(<-w.ResultChan()))
	}
	f.wantEqual("the events", got, want)
}

func robot() fakeTarget         { return fakeTarget{kind: "toys", name: "robot"} }
func unsyncedRobot() fakeTarget { return fakeTarget{kind: "toys", name: "robot", unsynced: true} }

// failing answers the requests of one verb and kind with a code.
func failing(verb, kind string, code int) func(context.Context, fakeRequest) int {
	return func(_ context.Context, r fakeRequest) int {
		if r.verb == verb && r.kind == kind {
			return code
		}
		return 0
	}
}

// delaying holds back the responses of one verb and kind until release is closed.
func delaying(verb, kind string, release <-chan struct{}) func(context.Context, fakeRequest) int {
	return func(ctx context.Context, r fakeRequest) int {
		if r.verb == verb && r.kind == kind {
			select {
			case <-release:
			case <-ctx.Done():
			}
		}
		return 0
	}
}
