package cache

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/binding"
	"github.com/syncstate/syncstate/internal/projection"
	"github.com/syncstate/syncstate/internal/upstream"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const firstVersion = 10

// newCache returns a cache whose kinds are empty upstream, so that tests can feed them by hand.
func newCache(t *testing.T, kinds int) (*Cache, []*feed) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", runtime.ContentTypeJSON)
		if r.URL.Query().Has("watch") {
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
			return
		}
		fmt.Fprintf(w, `{"apiVersion":"meta.k8s.io/v1","kind":"PartialObjectMetadataList","metadata":{"resourceVersion":"%d"},"items":[]}`, firstVersion)
	}))
	t.Cleanup(server.Close)
	client, err := upstream.New(&rest.Config{Host: server.URL, QPS: -1})
	if err != nil {
		t.Fatal(err)
	}
	c, set := New(client), &binding.Set{}
	for i := range kinds {
		resource := fmt.Sprint("kind", i)
		set.Bindings = append(set.Bindings, &binding.Binding{
			ID: resource, GVR: schema.GroupVersionResource{Group: "test", Version: "v1", Resource: resource},
			Kind: projection.Kind{Resource: resource + ".test", APIVersion: "test/v1", Namespaced: true, Projector: projection.Broken()},
		})
	}
	c.Apply(t.Context(), set)
	list(t, c)
	var feeds []*feed
	for _, m := range c.table.Load().members {
		feeds = append(feeds, m.feed)
	}
	return c, feeds
}

func list(t *testing.T, c *Cache) *List {
	result, err := c.List(t.Context(), NewQuery(true, "", nil, nil), "0")
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func put(t *testing.T, f *feed, name string, version int, detail string) {
	if err := f.Update(&upstream.Item{Record: &projection.Record{Namespace: "ns", Name: name, ResourceVersion: strconv.Itoa(version), Detail: detail}}); err != nil {
		t.Error(err)
	}
}

func open(t *testing.T, c *Cache, selector string, options WatchOptions) watch.Interface {
	w, _, err := c.Watch(t.Context(), NewQuery(true, "", nil, fields.ParseSelectorOrDie(selector)), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Stop)
	return w
}

func viewIn(event watch.Event) *v1alpha1.SyncState {
	if shared, ok := event.Object.(*sharedView); ok {
		event.Object = shared.GetObject()
	}
	view, _ := event.Object.(*v1alpha1.SyncState)
	return view
}

func isExpiry(event watch.Event) bool {
	status, ok := event.Object.(*metav1.Status)
	return ok && status.Code == http.StatusGone
}

// The integration tests run a binary without the race detector; this is where it sees the fan-out.
func TestWatchersThatResumeAtEveryBookmarkSeeEachEventOnce(t *testing.T) {
	const kinds, writes, watchers = 3, 1000, 8
	c, feeds := newCache(t, kinds)
	start := list(t, c).Cursor
	var group sync.WaitGroup
	for _, f := range feeds {
		group.Go(func() {
			for i := 1; i <= writes; i++ {
				put(t, f, fmt.Sprint("o", i%7), firstVersion+i, "")
				if i%50 == 0 {
					list(t, c)
				}
			}
		})
	}
	for range watchers {
		group.Go(func() {
			seen := map[string]int{}
			for from, total := start, 0; total < kinds*writes; {
				w := open(t, c, "", WatchOptions{ResourceVersion: from, Bookmarks: true})
				for event := range w.ResultChan() {
					view := viewIn(event)
					if view == nil {
						t.Errorf("the watch ended with %v", event.Object)
						return
					}
					if event.Type == watch.Bookmark {
						from = view.ResourceVersion
						break
					}
					total++
					if seen[view.Spec.Target.Resource]++; view.ResourceVersion != strconv.Itoa(firstVersion+seen[view.Spec.Target.Resource]) {
						t.Errorf("%s is at %s in event %d of its kind", view.Name, view.ResourceVersion, seen[view.Spec.Target.Resource])
						return
					}
				}
				w.Stop()
			}
		})
	}
	group.Wait()
}

func TestAResumeBeyondTheHistoryExpires(t *testing.T) {
	c, feeds := newCache(t, 1)
	const writes = 300
	for i := 1; i <= writes; i++ {
		put(t, feeds[0], "o", firstVersion+i, strings.Repeat("x", 32<<10))
	}
	floor := feeds[0].history.floor
	if floor == firstVersion || feeds[0].history.bytes > historyBytes {
		t.Fatalf("the history holds %d bytes", feeds[0].history.bytes)
	}
	resume := func(version uint64) watch.Event {
		return <-open(t, c, "spec.target.resource=kind0.test", WatchOptions{ResourceVersion: strconv.FormatUint(version, 10)}).ResultChan()
	}
	if event := resume(floor - 1); !isExpiry(event) {
		t.Errorf("below the floor: %v", event)
	}
	if view := viewIn(resume(floor)); view == nil || view.ResourceVersion != strconv.FormatUint(floor+1, 10) {
		t.Errorf("at the floor: %v", view)
	}
}

func TestANewListExpiresWatchersUnlessNothingCanHaveHappened(t *testing.T) {
	for name, test := range map[string]struct {
		version     int
		wantExpired bool
	}{"the same version": {firstVersion, false}, "a later one": {firstVersion + 1, true}, "a restored backup": {firstVersion - 1, true}} {
		c, feeds := newCache(t, 1)
		w := open(t, c, "", WatchOptions{ResourceVersion: list(t, c).Cursor})
		if err := feeds[0].Replace(nil, strconv.Itoa(test.version)); err != nil {
			t.Fatal(err)
		}
		put(t, feeds[0], "o", firstVersion+2, "")
		if event := <-w.ResultChan(); isExpiry(event) != test.wantExpired {
			t.Errorf("%s gives %v", name, event)
		}
	}
}

func TestAnUninstalledKindIsEmptyEvenWhileItsLastEventsArrive(t *testing.T) {
	c, feeds := newCache(t, 1)
	put(t, feeds[0], "before", firstVersion+1, "")
	feeds[0].Failed(upstream.ErrNotFound, true)
	put(t, feeds[0], "after", firstVersion+2, "")
	if items := list(t, c).Items; len(items) > 0 {
		t.Errorf("listed %d items", len(items))
	}
}

func TestAttemptsToReadAnUnreadableKindLeaveWiderWatchesAlone(t *testing.T) {
	c, feeds := newCache(t, 2)
	feeds[0].Failed(io.ErrUnexpectedEOF, true)
	w := open(t, c, "", WatchOptions{ResourceVersion: list(t, c).Cursor})
	// As for a kind that may be listed and not watched.
	if err := feeds[0].Replace(nil, strconv.Itoa(firstVersion+1)); err != nil {
		t.Fatal(err)
	}
	put(t, feeds[1], "o", firstVersion+2, "")
	if event := <-w.ResultChan(); event.Type != watch.Added {
		t.Errorf("got %v", event)
	}
}

func TestOneFailedReadAfterARecoveryDoesNotCondemnTheFeed(t *testing.T) {
	_, feeds := newCache(t, 1)
	f := feeds[0]
	f.health.mutex.Lock()
	f.health.readsFailingSince = time.Now().Add(-failureGrace)
	f.health.mutex.Unlock()
	if !f.readsKeepFailing() {
		t.Error("reads that have failed for the whole grace do not count")
	}
	f.Watching()
	if f.readsKeepFailing() {
		t.Error("the failures from before the recovery still count")
	}
}

func TestAnOverflowEndsTheWatchWithoutAGap(t *testing.T) {
	c, feeds := newCache(t, 1)
	w := open(t, c, "", WatchOptions{ResourceVersion: list(t, c).Cursor, Bookmarks: true})
	const writes = 3 * maxQueuedEvents
	for i := 1; i <= writes; i++ {
		put(t, feeds[0], "o", firstVersion+i, "")
	}
	received := uint64(firstVersion)
	for event := range w.ResultChan() {
		if isExpiry(event) {
			return
		}
		version := viewIn(event).ResourceVersion
		if position, isCursor := parseCursor(version); isCursor && position.positions[0] != received {
			t.Fatalf("a bookmark at %d follows event %d", position.positions[0], received)
		} else if !isCursor {
			if received++; version != strconv.FormatUint(received, 10) {
				t.Fatalf("event %s came in place of %d", version, received)
			}
		}
	}
	t.Error("the watch ended without a 410")
}

func TestAnEventIsEncodedOnceForAllWatchers(t *testing.T) {
	c, feeds := newCache(t, 1)
	from := WatchOptions{ResourceVersion: list(t, c).Cursor}
	watchers := []watch.Interface{open(t, c, "", from), open(t, c, "synced=false", from)}
	put(t, feeds[0], "o", firstVersion+1, "")
	var output strings.Builder
	encodings := 0
	for _, w := range watchers {
		if err := (<-w.ResultChan()).Object.(runtime.CacheableObject).CacheEncode("json", func(_ runtime.Object, to io.Writer) error {
			encodings++
			_, err := io.WriteString(to, "x")
			return err
		}, &output); err != nil {
			t.Fatal(err)
		}
	}
	if encodings != 1 || output.String() != "xx" {
		t.Errorf("%d encodings wrote %q", encodings, output.String())
	}
}
