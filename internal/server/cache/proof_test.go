package cache

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
)

func TestAListWaitsForACacheThatIsBehind(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.cluster.put(robot())
		f.bind("toys")
		f.cluster.holdWatches()
		f.cluster.put(unsyncedRobot())
		f.wantViews(f.list(everything(), "0"), "toys:robot Synced")

		// The cache passes the list's version without ever holding what the list did.
		time.AfterFunc(time.Second, func() {
			f.cluster.put(fakeTarget{kind: "toys", name: "zebra"})
			f.cluster.releaseWatches()
		})
		list := f.list(selecting("synced=false"), "")
		f.wantViews(list, "toys:robot GenerationBehind")
		f.wantEqual("the loads", len(f.cluster.requestsOf(verbLoad)), 1)
	})
}

func TestAWatchSkipsWhatItsListHasCovered(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.bind("toys")
		f.cluster.holdWatches()
		f.cluster.put(robot())
		f.cluster.delete(robot())
		w := f.watchFromNow(everything())
		f.cluster.releaseWatches()
		f.cluster.put(unsyncedRobot())
		f.wantEvents(w, "ADDED toys:robot GenerationBehind")
	})
}

func TestAProofThatIsRunningIsNeverShared(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.cluster.put(robot())
		f.bind("toys")
		release := make(chan struct{})
		f.cluster.setIntercept(delaying(verbProve, "toys", release))
		var lists sync.WaitGroup
		lists.Go(func() { f.wantViews(f.list(everything(), ""), "toys:robot Synced") })
		synctest.Wait()

		f.cluster.holdWatches()
		f.cluster.put(unsyncedRobot())
		for range 20 {
			lists.Go(func() { f.wantViews(f.list(everything(), ""), "toys:robot GenerationBehind") })
		}
		synctest.Wait()
		close(release)
		synctest.Wait()
		f.cluster.releaseWatches()
		lists.Wait()
		f.wantEqual("the metadata lists", len(f.cluster.requestsOf(verbProve)), 2)
	})
}

func TestManyListsOfManyKindsCostAFewRequestsAKind(t *testing.T) {
	withFixture(t, func(f *fixture) {
		const kinds, callers = 200, 100
		var names []string
		for i := range kinds {
			names = append(names, fmt.Sprint("kind", i))
		}
		f.bind(names...)
		var mutex sync.Mutex
		running, mostRunning := 0, 0
		addRunning := func(count int) {
			mutex.Lock()
			defer mutex.Unlock()
			running += count
			mostRunning = max(mostRunning, running)
		}
		f.cluster.setIntercept(func(context.Context, fakeRequest) int {
			addRunning(1)
			defer addRunning(-1)
			time.Sleep(100 * time.Millisecond)
			return 0
		})
		var lists sync.WaitGroup
		for i := range callers {
			time.Sleep(time.Millisecond)
			lists.Go(func() {
				f.wantEqual("the warnings", f.list(selecting(fmt.Sprint("metadata.namespace=ns", i)), "").Warnings, []string{})
			})
		}
		lists.Wait()
		if got := len(f.cluster.requestsOf(verbProve)); got > 2*kinds || mostRunning > maxParallelProofs {
			t.Errorf("got %d metadata lists, %d at once, want at most %d and %d", got, mostRunning, 2*kinds, maxParallelProofs)
		}
	})
}

func TestTheProofsOfManyKindsAreSpreadOut(t *testing.T) {
	withFixture(t, func(f *fixture) {
		var names []string
		for i := range requestBurst + requestsPerSecond/4 {
			names = append(names, fmt.Sprint("kind", i))
		}
		f.bind(names...)
		started := time.Now()
		f.wantEqual("the warnings", f.list(everything(), "").Warnings, []string{})
		f.wantEqual("the time on the fake clock", time.Since(started).Round(time.Millisecond), time.Second/4)
	})
}

func TestASharedProofCoversEveryCallersSelection(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.bind("toys")
		release := make(chan struct{})
		f.cluster.setIntercept(delaying(verbProve, "toys", release))
		var lists sync.WaitGroup
		lists.Go(func() { f.list(everything(), "") })
		synctest.Wait()
		f.cluster.holdWatches()
		for _, team := range []string{"a", "b"} {
			teamLabels := labels.Set{"team": team}
			// Only the second caller has anything to wait for.
			var want []string
			if team == "b" {
				f.cluster.put(fakeTarget{kind: "toys", namespace: team, name: "robot", labels: teamLabels})
				want = []string{"toys:robot Synced"}
			}
			q := NewQuery(Selection{Namespaced: true, Namespace: team, Labels: teamLabels.AsSelector()})
			lists.Go(func() { f.wantViews(f.list(q, ""), want...) })
			synctest.Wait()
		}
		close(release)
		synctest.Wait()
		f.cluster.releaseWatches()
		lists.Wait()
	})
}

func TestASharedProofLeavesOutNamespacesThatNobodyAsksAbout(t *testing.T) {
	withFixture(t, func(f *fixture) {
		for _, namespace := range []string{"a", "b", "c"} {
			f.cluster.put(fakeTarget{kind: "toys", namespace: namespace, name: "robot"})
		}
		f.bind("toys")
		release := make(chan struct{})
		f.cluster.setIntercept(delaying(verbProve, "toys", release))
		var lists sync.WaitGroup
		lists.Go(func() { f.list(everything(), "") })
		synctest.Wait()
		f.cluster.holdWatches()
		f.cluster.put(fakeTarget{kind: "toys", namespace: "new", name: "kite"})
		lists.Go(func() { f.wantViews(f.list(selecting("metadata.namespace=b"), ""), "toys:robot Synced") })
		lists.Go(func() { f.wantViews(f.list(selecting("metadata.namespace=new"), ""), "toys:kite Synced") })
		synctest.Wait()
		close(release)
		synctest.Wait()
		f.cluster.releaseWatches()
		lists.Wait()
		f.wantEqual("the metadata lists", f.cluster.requestsOf(verbProve), []fakeRequest{
			{verb: verbProve, kind: "toys"},
			{verb: verbProve, kind: "toys", fieldSelector: "metadata.namespace!=a,metadata.namespace!=c"},
		})
		f.wantEqual("the loads", len(f.cluster.requestsOf(verbLoad)), 1)
	})
}

func TestOneKindsTroubleIsThatRequestsAlone(t *testing.T) {
	for _, test := range []struct {
		name       string
		cause      func(*fakeCluster)
		wantCause  string
		wantNarrow func(error) bool
	}{
		{"lagging", func(c *fakeCluster) { c.holdWatches(); c.put(robot()) }, "is behind", apierrors.IsTimeout},
		{"silent", func(c *fakeCluster) { c.setIntercept(delaying(verbProve, "toys", nil)) }, "did not answer", apierrors.IsTimeout},
		{"throttled", func(c *fakeCluster) { c.setIntercept(failing(verbProve, "toys", http.StatusTooManyRequests)) },
			"slow down", apierrors.IsTooManyRequests},
		{"gone", func(c *fakeCluster) { c.setIntercept(failing(verbProve, "toys", http.StatusNotFound)) },
			"does not serve it", apierrors.IsServiceUnavailable},
	} {
		t.Run(test.name, func(t *testing.T) {
			withFixture(t, func(f *fixture) {
				f.cluster.put(robot())
				f.bind("balls", "toys")
				f.cluster.put(fakeTarget{kind: "balls", name: "red"})
				w := f.watchFromNow(everything())
				test.cause(f.cluster)
				for range 3 {
					list := f.list(everything(), "")
					f.wantViews(list, "balls:red Synced", "toys:robot Unreadable")
					f.wantPartial(list, test.wantCause)
				}
				if _, err := f.tryList(ofKind("toys.test"), ""); !test.wantNarrow(err) {
					f.t.Errorf("a list of the kind alone: got %v, want an error with %q", err, test.wantCause)
				}
				f.wantViews(f.list(everything(), "0"), "balls:red Synced", "toys:robot Synced")
				f.wantEvents(w)
				f.wantEqual("the loads", len(f.cluster.requestsOf(verbLoad)), 2)
			})
		})
	}
}

func TestARestoredEtcdIsNoticed(t *testing.T) {
	otherWrites := func(c *fakeCluster) {
		for range 10 {
			c.bookmark("other")
		}
	}
	for _, test := range []struct {
		name    string
		trigger func(*fixture)
	}{
		{"by a list's version", func(f *fixture) { f.wantViews(f.list(everything(), ""), "toys:robot GenerationBehind") }},
		{"by the version of a list of one name", func(f *fixture) {
			f.wantViews(f.list(selecting("metadata.name=toys.test:robot"), ""), "toys:robot GenerationBehind")
		}},
		{"when the watch reconnects", func(f *fixture) { f.cluster.cutWatches() }},
		{"by a list's content, once the versions have caught up", func(f *fixture) {
			otherWrites(f.cluster)
			f.cluster.bookmark("toys")
			f.wantViews(f.list(everything(), ""), "toys:robot GenerationBehind")
		}},
		{"at the next bookmark after a list has timed out", func(f *fixture) {
			otherWrites(f.cluster)
			if _, err := f.tryList(everything(), ""); !apierrors.IsTimeout(err) {
				f.t.Errorf("got %v, want a timeout", err)
			}
			f.cluster.bookmark("toys")
		}},
	} {
		t.Run(test.name, func(t *testing.T) {
			withFixture(t, func(f *fixture) {
				backup := f.cluster.put(unsyncedRobot())
				f.cluster.put(robot())
				f.bind("toys")
				w := f.watchFromNow(everything())
				f.cluster.restore(backup)
				test.trigger(f)
				time.Sleep(time.Second)
				f.wantViews(f.list(everything(), "0"), "toys:robot GenerationBehind")
				f.wantEvents(w, "ERROR 410")
			})
		})
	}
}
