package cache

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/syncstate/syncstate/internal/shared/binding"
)

func TestAListIsSortedAndNeverChanges(t *testing.T) {
	withFixture(t, func(f *fixture) {
		for _, path := range []string{"b/toys/one", "a/toys/two", "c/balls/four", "a/balls/three", "a/toys/five"} {
			parts := strings.Split(path, "/")
			f.cluster.put(fakeTarget{namespace: parts[0], kind: parts[1], name: parts[2]})
		}
		f.bind("toys", "balls")
		list := f.list(everything(), "")
		f.cluster.delete(fakeTarget{namespace: "b", kind: "toys", name: "one"})
		f.cluster.put(fakeTarget{namespace: "a", kind: "toys", name: "two", unsynced: true})
		f.wantViews(f.list(selecting("synced=false"), ""), "toys:two GenerationBehind")
		f.wantViews(list, "balls:three Synced", "toys:five Synced", "toys:two Synced", "toys:one Synced", "balls:four Synced")
	})
}

func TestAKindThatIsLoadingMakesAWideListPartial(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.cluster.put(robot())
		release := make(chan struct{})
		f.cluster.setIntercept(delaying(verbLoad, "balls", release))
		f.bind("toys", "balls")
		list := f.list(everything(), "")
		f.wantViews(list, "toys:robot Synced")
		f.wantPartial(list, "balls.test is still being loaded")
		f.wantEqual("the kinds that are loading", f.cache.Loading(), 1)

		time.Sleep(silenceTimeout)
		f.wantEqual("the kinds that are loading, once the silent one is unreadable", f.cache.Loading(), 0)
		close(release)
		time.Sleep(time.Second)
		f.wantEqual("the warnings", f.list(everything(), "").Warnings, []string{})
	})
}

func TestAKindThatCannotBeServedKeepsItsLastEntries(t *testing.T) {
	unservable := bindingOf("toys")
	unservable.ID, unservable.Unservable = "unservable", "v1 is no longer served"
	for _, test := range []struct {
		name, wantCause string
		cause           func(*fixture)
	}{
		{"its binding is unservable", "v1 is no longer served", func(f *fixture) {
			f.apply(&binding.Set{Bindings: []*binding.Binding{unservable}})
		}},
		{"it answers 404", "does not serve it", func(f *fixture) {
			f.cluster.setIntercept(func(context.Context, fakeRequest) int { return http.StatusNotFound })
			f.cluster.cutWatches()
			time.Sleep(3 * failureGrace)
		}},
	} {
		t.Run(test.name, func(t *testing.T) {
			withFixture(t, func(f *fixture) {
				f.cluster.put(robot())
				f.bind("toys")
				w := f.watchFromNow(everything())
				test.cause(f)
				f.wantEvents(w, "ERROR 410")
				for _, resourceVersion := range []string{"", "0"} {
					list := f.list(selecting("synced=false"), resourceVersion)
					f.wantViews(list, "toys:robot Unreadable")
					f.wantPartial(list, test.wantCause)
				}
				if _, err := f.tryList(ofKind("toys.test"), "0"); !apierrors.IsServiceUnavailable(err) {
					f.t.Errorf("a list of the kind alone: got %v, want 503", err)
				}
				_, usable := f.cache.Lookup(bindingOf("toys"), "ns", "robot", 0)
				f.wantEqual("whether a get can use the cache", usable, false)

				during := f.watchFromNow(everything())
				f.cluster.setIntercept(nil)
				f.bind("toys")
				time.Sleep(failureGrace)
				f.wantEvents(during, "ERROR 410")
				f.wantViews(f.list(everything(), ""), "toys:robot Synced")
			})
		})
	}
}

func TestAnIncompleteSetMakesListsPartial(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.bind("toys")
		w := f.watchFromNow(everything())
		f.apply(&binding.Set{Bindings: []*binding.Binding{bindingOf("toys")}, Incomplete: "balls.test cannot be discovered"})
		f.wantEvents(w, "ERROR 410")
		f.wantPartial(f.list(everything(), "0"), "balls.test")
		f.wantPartial(f.list(ofKind("toys.test"), "0"), ": the server does not know all bindings")
	})
}

func TestFailedAttemptsOnAnUnreadableKindLeaveWiderWatchesAlone(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.cluster.setIntercept(failing(verbWatch, "balls", http.StatusForbidden))
		f.bind("toys", "balls")
		time.Sleep(3 * failureGrace)
		w := f.watchFromNow(everything())
		f.cluster.put(robot())
		time.Sleep(3 * failureGrace)
		f.wantEvents(w, "ADDED toys:robot Synced")
	})
}

func TestReportersShareTheirUpstreamRequests(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.bind("toys", "toys~a")
		own := f.watchFromNow(ofKind("toys.test"))
		f.wantEqual("the loads", len(f.cluster.requestsOf(verbLoad)), 1)
		f.wantEqual("the watches", len(f.cluster.requestsOf(verbWatch)), 1)

		// The newcomer is listed at a later version than the others have seen.
		f.cluster.holdWatches()
		f.cluster.put(robot())
		f.bind("toys", "toys~a", "toys~b")
		newcomer := f.watch(ofKind("toys.test~b"), WatchOptions{ResourceVersion: "0"})
		f.cluster.releaseWatches()
		f.cluster.put(unsyncedRobot())
		f.wantEvents(own, "ADDED robot Synced", "MODIFIED robot GenerationBehind")
		f.wantEvents(newcomer, "MODIFIED robot GenerationBehind")
		f.wantEqual("the watches, of which the second replaced the first", len(f.cluster.requestsOf(verbWatch)), 2)

		f.bind("toys")
		f.cluster.delete(robot())
		f.wantEvents(own, "DELETED robot GenerationBehind")
		f.wantEvents(newcomer, "ERROR 410")
	})
}

func TestAnErrorOfASharedRequestNamesNoOtherReporter(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.cluster.setIntercept(failing(verbLoad, "toys", http.StatusInternalServerError))
		f.bind("toys~first", "toys~second")
		_, err := f.tryList(ofKind("toys.test~second"), "")
		if err == nil || !strings.Contains(err.Error(), "~second") || strings.Contains(err.Error(), "~first") {
			f.t.Errorf("got %v, want an error that names the second reporter alone", err)
		}
	})
}

func TestAQueryOfOneKindRevealsNoOther(t *testing.T) {
	withFixture(t, func(f *fixture) {
		f.cluster.put(robot())
		f.cluster.put(fakeTarget{kind: "balls", name: "red"})
		f.bind("toys", "toys~a", "balls")
		for selector, want := range map[string][]string{
			"":                                 {"robot Synced"},
			"metadata.name=robot":              {"robot Synced"},
			"spec.target.resource!=balls.test": {"robot Synced"},
			"spec.target.resource=balls.test":  nil,
			"spec.target.resource=toys.test~a": nil,
			"metadata.name=balls.test:red":     nil,
		} {
			list := f.list(NewQuery(Selection{Namespaced: true, Resource: "toys.test", Fields: fields.ParseSelectorOrDie(selector)}), "")
			f.wantViews(list, want...)
			f.wantEqual("the resourceVersion under "+selector, list.ResourceVersion, "3")
		}
		f.wantEvents(f.watch(ofKind("toys.test"), WatchOptions{ResourceVersion: f.list(everything(), "").ResourceVersion}), "ERROR 410")
		if _, err := f.tryList(ofKind("dolls.test"), ""); !errors.Is(err, ErrNotBound) {
			t.Errorf("a kind without a binding: got %v, want ErrNotBound", err)
		}
	})
}

func TestTheGreatestNumberOfKinds(t *testing.T) {
	withFixture(t, func(f *fixture) {
		names := make([]string, binding.MaxBindings)
		for i := range names {
			names[i] = fmt.Sprint("kind", i)
		}
		f.bind(names...)
		w := f.watchFromNow(everything())
		f.cluster.put(fakeTarget{kind: "kind999", name: "one"})
		f.wantEvents(w, "ADDED kind999:one Synced")
		for _, verb := range []string{verbLoad, verbWatch, verbProve} {
			f.wantEqual("the requests to "+verb, len(f.cluster.requestsOf(verb)), len(names))
		}
	})
}
