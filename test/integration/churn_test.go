package integration

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned"
)

const churnSeed = 20261225

// follower does what client-go's reflector does, but drops its watch at random and picks a replica for
// each request.
type follower struct {
	name      string
	namespace string
	options   metav1.ListOptions
	random    *rand.Rand
	replicas  *[2]atomic.Pointer[versioned.Interface]
	// rough also drops a watch of several kinds between an event and its bookmark, which costs a list.
	rough atomic.Bool

	mutex          sync.Mutex
	view, highest  map[string]uint64
	events         map[string][]uint64
	lists, watches int
	violations     []string
}

func number(resourceVersion string) uint64 {
	version, _ := strconv.ParseUint(resourceVersion, 10, 64)
	return version
}

func (f *follower) run(ctx context.Context) {
	for from, mustList := "", true; ctx.Err() == nil; {
		states := (*f.replicas[f.random.IntN(2)].Load()).SyncstateV1alpha1().SyncStates(f.namespace)
		options := f.options
		options.ResourceVersion, options.AllowWatchBookmarks = from, !mustList
		var err error
		if mustList {
			var list *v1alpha1.SyncStateList
			if list, err = states.List(ctx, options); err == nil {
				f.replace(list)
				from, mustList = list.ResourceVersion, false
			}
		} else {
			var watcher watch.Interface
			if watcher, err = states.Watch(ctx, options); err == nil {
				from, mustList = f.follow(watcher, from)
			}
		}
		if err != nil {
			// A replica is restarting. This only saves CPU time.
			time.Sleep(10 * time.Millisecond)
		}
	}
}

func (f *follower) replace(list *v1alpha1.SyncStateList) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.lists++
	f.view = map[string]uint64{}
	for _, item := range list.Items {
		version := number(item.ResourceVersion)
		if version < f.highest[item.Name] {
			f.violations = append(f.violations, fmt.Sprintf("a list took %s back from %d to %d", item.Name, f.highest[item.Name], version))
		}
		f.view[item.Name], f.highest[item.Name] = version, version
	}
}

func (f *follower) follow(watcher watch.Interface, from string) (_ string, expired bool) {
	defer watcher.Stop()
	f.mutex.Lock()
	f.watches++
	f.mutex.Unlock()
	for event := range watcher.ResultChan() {
		state, ok := views.From(event.Object)
		if !ok {
			return from, describe(event) == "ERROR 410"
		}
		from = state.ResourceVersion
		if event.Type != watch.Bookmark {
			f.record(event.Type, state.Name, number(from))
		}
		if (event.Type == watch.Bookmark || f.options.FieldSelector != "" || f.rough.Load()) && f.random.IntN(4) == 0 {
			break
		}
	}
	return from, false
}

func (f *follower) record(eventType watch.EventType, name string, version uint64) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if _, known := f.view[name]; version <= f.highest[name] || known == (eventType == watch.Added) {
		f.violations = append(f.violations, fmt.Sprintf("%s of %s at %d, after %d (known: %t)", eventType, name, version, f.highest[name], known))
	}
	f.view[name], f.highest[name] = version, version
	if eventType == watch.Deleted {
		delete(f.view, name)
	} else {
		f.events[name] = append(f.events[name], version)
	}
}

// churn changes targets at random, and remembers each version that it made.
type churn struct {
	random   *rand.Rand
	targets  []object
	current  map[string]*unstructured.Unstructured
	versions map[string][]uint64
}

func (c *churn) step(t *testing.T) {
	o := c.targets[c.random.IntN(len(c.targets))]
	name := o.viewName()
	var after *unstructured.Unstructured
	switch choice := c.random.IntN(10); {
	case c.current[name] == nil:
		after = must(o.tryCreate(t.Context()))(t)
	case choice == 0:
		o.delete(t)
		delete(c.current, name)
		return
	case choice < 4:
		after = o.patch(t, fmt.Sprintf("metadata: {labels: {side: %s, step: %s}}", []string{"left", "right"}[c.random.IntN(2)], uniqueName("s")))
	default:
		after = o.setStatus(t, "{syncStatus: {detail: "+uniqueName("d")+"}}")
	}
	c.current[name], c.versions[name] = after, append(c.versions[name], number(after.GetResourceVersion()))
}

func (c *churn) awaitAgreement(t *testing.T, f *follower) {
	t.Helper()
	want := map[string]uint64{}
	for name, target := range c.current {
		if (f.options.LabelSelector == "" || target.GetLabels()["side"] == "left") && (f.options.FieldSelector == "" || target.GetKind() == "Toy") {
			want[name] = number(target.GetResourceVersion())
		}
	}
	eventually(t, func() error {
		f.mutex.Lock()
		defer f.mutex.Unlock()
		if len(f.violations) > 0 {
			t.Fatalf("seed %d, %s: %v", churnSeed, f.name, f.violations[:min(len(f.violations), 5)])
		}
		return same(maps.Clone(f.view), want)
	})
}

func TestClientsAgreeWithTheTargetsThroughChurn(t *testing.T) {
	kinds := []*kind{toys, newKind(t, kind{}), newKind(t, kind{})}
	d := serve(t, setup{entries: []string{kinds[1].entry(usualState, ""), kinds[2].entry(usualState, "")}, replicas: 2, proxied: true})
	ns := newNamespace(t)
	c := &churn{random: rand.New(rand.NewPCG(churnSeed, 0)), current: map[string]*unstructured.Unstructured{}, versions: map[string][]uint64{}}
	for i := range 15 {
		c.targets = append(c.targets, object{kinds[i%3], ns, fmt.Sprint("o", i)})
	}
	var replicas [2]atomic.Pointer[versioned.Interface]
	for i, replica := range d.replicas {
		replicas[i].Store(new(clientset(direct(t, replica, plane.Admin))))
		must((*replicas[i].Load()).SyncstateV1alpha1().SyncStates(ns).List(t.Context(), metav1.ListOptions{}))(t)
	}
	followers := []*follower{
		{name: "everything"},
		{name: "everything too"},
		{name: "by label", options: metav1.ListOptions{LabelSelector: "side=left"}},
		{name: "one kind", options: metav1.ListOptions{FieldSelector: "spec.target.resource=toys.example.com"}},
	}
	var running sync.WaitGroup
	t.Cleanup(running.Wait)
	for i, f := range followers {
		f.namespace, f.replicas, f.random = ns, &replicas, rand.New(rand.NewPCG(churnSeed, uint64(i+1)))
		f.highest, f.events = map[string]uint64{}, map[string][]uint64{}
		running.Go(func() { f.run(t.Context()) })
		c.awaitAgreement(t, f)
	}

	// Ordinary reconnects, with replicas that lag: no list again, and so no event may be missing.
	d.proxy.delay.Store(int64(5 * time.Millisecond))
	for range 400 {
		c.step(t)
	}
	for _, f := range followers {
		c.awaitAgreement(t, f)
		eventually(t, func() error {
			f.mutex.Lock()
			defer f.mutex.Unlock()
			if f.lists != 1 || f.watches < 5 {
				t.Fatalf("%s listed %d times in %d watches, want once in many", f.name, f.lists, f.watches)
			}
			if f.options.LabelSelector != "" || f.options.FieldSelector != "" {
				return nil
			}
			return same(maps.Clone(f.events), c.versions)
		})
		f.rough.Store(true)
	}

	for step := range 600 {
		c.step(t)
		switch {
		case step == 300:
			d.replicas[1].Kill()
			front.Route(d.replicas[0])
			for range 20 {
				c.step(t)
			}
			d.replicas[1] = d.start(t)
			front.Route(d.replicas...)
			replicas[1].Store(new(clientset(direct(t, d.replicas[1], plane.Admin))))
		case step%75 == 74:
			d.proxy.breakWatches(c.random.IntN(2) == 0)
		}
	}
	for _, f := range followers {
		c.awaitAgreement(t, f)
	}
}
