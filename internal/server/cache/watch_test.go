package cache

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/internal/shared/binding"
)

// Writers, lists, watchers and two replicas all run at once here, for the race detector.
func TestWatchersThatResumeAtEveryBookmarkSeeEachEventOnce(t *testing.T) {
	withFixture(t, func(f *fixture) {
		const writes, watchers = 200, 6
		kinds := []string{"balls", "dolls", "toys"}
		replicas := []*fixture{f, f.anotherReplica()}
		for _, replica := range replicas {
			replica.bind(kinds...)
		}
		start := f.list(everything(), "").ResourceVersion
		var group sync.WaitGroup
		for _, kind := range kinds {
			group.Go(func() {
				for i := 1; i <= writes; i++ {
					f.cluster.put(fakeTarget{kind: kind, name: fmt.Sprint("o", i%7), detail: strconv.Itoa(i)})
					if i%10 == 0 {
						f.wantViewWithDetail(replicas[i/10%2].list(everything(), ""), kind+".test", strconv.Itoa(i))
					}
				}
			})
		}
		for range watchers {
			group.Go(func() { followWithResumes(replicas, start, len(kinds)*writes) })
		}
		group.Wait()
	})
}

func (f *fixture) wantViewWithDetail(list *List, resource, detail string) {
	f.t.Helper()
	for view := range list.Views() {
		if view.Spec.Target.Resource == resource && view.Status.Detail == detail {
			return
		}
	}
	f.t.Errorf("a consistent list lacks write %s to %s, which came before it", detail, resource)
}

// followWithResumes expects each kind's details to count up from 1.
func followWithResumes(replicas []*fixture, from string, events int) {
	seen := map[string]int{}
	for turn := 0; events > 0; turn++ {
		f := replicas[turn%len(replicas)]
		w := f.watch(everything(), WatchOptions{ResourceVersion: from, Bookmarks: true})
		for event := range w.ResultChan() {
			view := viewIn(event)
			if view == nil {
				f.t.Errorf("got %v, want the watch to go on", event.Object)
				return
			}
			if event.Type == watch.Bookmark {
				from = view.ResourceVersion
				break
			}
			resource := view.Spec.Target.Resource
			events, seen[resource] = events-1, seen[resource]+1
			if view.Status.Detail != strconv.Itoa(seen[resource]) {
				f.t.Errorf("got write %s to %s, want write %d", view.Status.Detail, resource, seen[resource])
				return
			}
		}
		w.Stop()
	}
}

func TestAWideWatchGoesOnWhileBindingsComeAndGo(t *testing.T) {
	withFixture(t, func(f *fixture) {
		ball := fakeTarget{kind: "balls", name: "red"}
		f.cluster.put(ball)
		f.bind("toys")
		before := f.list(everything(), "").ResourceVersion
		w := f.watch(everything(), WatchOptions{ResourceVersion: before})

		release := make(chan struct{})
		f.cluster.setIntercept(delaying(verbLoad, "balls", release))
		f.bind("toys", "balls")
		f.cluster.put(robot())
		f.wantEvents(w, "ADDED toys:robot Synced")
		close(release)
		f.wantEvents(w, "ADDED balls:red Synced")
		f.wantEvents(f.watch(everything(), WatchOptions{ResourceVersion: before, InitialEvents: true}),
			"ADDED balls:red Synced", "ADDED toys:robot Synced")

		ball.unsynced = true
		f.cluster.put(ball)
		f.bind("balls")
		f.wantEvents(w, "MODIFIED balls:red GenerationBehind", "DELETED toys:robot Synced")
		f.wantEvents(f.watch(everything(), WatchOptions{ResourceVersion: before}), "ERROR 410")
	})
}

func TestARemovedBindingAlsoDeletesWhatItsCacheHadNotSeen(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.bind("balls", "toys")
		f.cluster.holdWatches()
		f.cluster.put(robot())
		ahead := f.anotherReplica()
		ahead.bind("balls", "toys")
		w := f.watch(everything(), WatchOptions{ResourceVersion: ahead.list(everything(), "").ResourceVersion})
		f.bind("balls")
		f.wantEvents(w)
		f.cluster.releaseWatches()
		f.wantEvents(w, "DELETED toys:robot Synced")
	})
}

func TestAWatchResumesFromBeforeABindingWasAdded(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.cluster.put(robot())
		f.bind("balls")
		before := f.list(everything(), "").ResourceVersion
		f.bind("balls", "toys")
		f.wantEvents(f.watch(everything(), WatchOptions{ResourceVersion: before}), "ADDED toys:robot Synced")
	})
}

// DELETED and then ADDED would look for a moment as if nothing were unsynced.
func TestAChangedBindingExpiresItsWatches(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.cluster.put(unsyncedRobot())
		f.bind("toys")
		w := f.watchFromNow(everything())
		changed := bindingOf("toys")
		changed.ID = "another rule"
		f.apply(&binding.Set{Bindings: []*binding.Binding{changed}})
		f.wantEvents(w, "ERROR 410")
	})
}

func TestABusyKindDoesNotCostAQuietOneItsHistory(t *testing.T) {
	withFixture(t, func(f *fixture) {
		budget := f.cache.env.histories
		budget.limit = 100 << 10
		f.bind("toys", "balls")
		from := WatchOptions{ResourceVersion: f.list(ofKind("toys.test"), "").ResourceVersion}
		f.cluster.put(robot())
		var last uint64
		for range 100 {
			last = f.cluster.put(fakeTarget{kind: "balls", name: "red", detail: strings.Repeat("x", 4<<10)})
		}
		synctest.Wait()
		if used := budget.used.Load(); used > budget.limit {
			t.Errorf("the histories take %d bytes, want at most %d", used, budget.limit)
		}
		f.wantEvents(f.watch(ofKind("toys.test"), from), "ADDED robot Synced")
		f.wantEvents(f.watch(ofKind("balls.test"), from), "ERROR 410")
		f.wantEvents(f.watch(ofKind("balls.test"), WatchOptions{ResourceVersion: fmt.Sprint(last - 1)}), "MODIFIED red Synced")

		time.Sleep(historyAge + time.Second)
		f.cluster.bookmark("toys")
		f.bind("toys")
		f.wantEqual("the histories' bytes, after one has aged and the other was unbound", budget.used.Load(), int64(0))
	})
}

func TestAnOverflowEndsTheWatchWithoutAGap(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.bind("toys")
		w := f.watch(ofKind("toys.test"), WatchOptions{ResourceVersion: "1", Bookmarks: true})
		for i := range maxQueuedEvents + 4*resultBuffer {
			f.cluster.put(robot())
			if i < resultBuffer {
				// The watcher is stuck before the bulk of the events arrives.
				synctest.Wait()
			}
		}
		synctest.Wait()
		version, last := 1, ""
		for event := range w.ResultChan() {
			last = describeEvent(event)
			if event.Type == watch.Added || event.Type == watch.Modified {
				version++
			}
			if view := viewIn(event); view != nil && view.ResourceVersion != strconv.Itoa(version) {
				f.t.Fatalf("got %s at version %s, want version %d", last, view.ResourceVersion, version)
			}
		}
		f.wantEqual("the last event", last, "ERROR 410")
	})
}

func TestAnEventIsEncodedOnceForAllWatchers(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.bind("toys")
		watchers := []watch.Interface{f.watchFromNow(everything()), f.watchFromNow(selecting("synced=true")), f.watchFromNow(ofKind("toys.test"))}
		f.cluster.put(robot())
		var output strings.Builder
		encodings := 0
		encode := func(object runtime.Object, to io.Writer) error {
			encodings++
			_, err := io.WriteString(to, viewIn(watch.Event{Object: object}).Name+" ")
			return err
		}
		for _, w := range watchers {
			if err := (<-w.ResultChan()).Object.(runtime.CacheableObject).CacheEncode("json", encode, &output); err != nil {
				f.t.Fatal(err)
			}
		}
		f.wantEqual("the output", output.String(), "toys.test:robot toys.test:robot robot ")
		f.wantEqual("the encodings, one for either naming", encodings, 2)
	})
}
