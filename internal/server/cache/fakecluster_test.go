package cache

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/watch"
)

// The verbs of a fakeRequest.
const (
	verbLoad   = "load"
	verbWatch  = "watch"
	verbProve  = "prove"
	verbByName = "by name"
)

type fakeRequest struct {
	verb, kind, namespace, fieldSelector string
}

// fakeTarget is an object whose phase and generation are in its status.
type fakeTarget struct {
	kind, namespace, name string
	labels                map[string]string
	unsynced              bool
	phase, detail         string
	created               string
	version               uint64
}

func (o fakeTarget) String() string {
	labelsJSON, _ := json.Marshal(o.labels)
	generation := 1
	if o.unsynced {
		generation = 2
	}
	return fmt.Sprintf(`{"metadata":{"namespace":%q,"name":%q,"resourceVersion":"%d","generation":%d,"labels":%s,"creationTimestamp":%q},`+
		`"status":{"generation":1,"phase":%q,"detail":%q}}`,
		o.namespace, o.name, o.version, generation, labelsJSON, cmp.Or(o.created, "2020-01-01T00:00:00Z"), cmp.Or(o.phase, "Finished"), o.detail)
}

type fakeEvent struct {
	eventType watch.EventType
	target    fakeTarget
}

// fakeCluster is kube-apiserver as an http.RoundTripper. It has no sockets, so that synctest can run its clock.
type fakeCluster struct {
	mutex sync.Mutex
	// log is every change. An event's version is its index plus one.
	log      []fakeEvent
	held     bool
	cuts     int
	changed  chan struct{}
	requests []fakeRequest
	// intercept runs after a response's content has been decided. A code other than 0 replaces the response.
	intercept func(context.Context, fakeRequest) (code int)
}

func (f *fakeCluster) update(change func()) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	change()
	close(f.changed)
	f.changed = make(chan struct{})
}

func (f *fakeCluster) record(eventType watch.EventType, target fakeTarget) (version uint64) {
	f.update(func() {
		target.namespace, target.version = cmp.Or(target.namespace, "ns"), uint64(len(f.log)+1)
		f.log = append(f.log, fakeEvent{eventType: eventType, target: target})
	})
	return target.version
}

func (f *fakeCluster) put(target fakeTarget) uint64 { return f.record(watch.Modified, target) }
func (f *fakeCluster) delete(target fakeTarget)     { f.record(watch.Deleted, target) }
func (f *fakeCluster) bookmark(kind string)         { f.record(watch.Bookmark, fakeTarget{kind: kind}) }
func (f *fakeCluster) holdWatches()                 { f.update(func() { f.held = true }) }
func (f *fakeCluster) releaseWatches()              { f.update(func() { f.held = false }) }
func (f *fakeCluster) cutWatches()                  { f.update(func() { f.cuts++ }) }

// restore goes back to a version, and tells no watch.
func (f *fakeCluster) restore(version uint64) {
	f.update(func() { f.log = slices.Clone(f.log[:version]) })
}

func (f *fakeCluster) setIntercept(intercept func(context.Context, fakeRequest) int) {
	f.update(func() { f.intercept = intercept })
}

func (f *fakeCluster) requestsOf(verb string) []fakeRequest {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(f.requests), func(r fakeRequest) bool { return r.verb != verb })
}

func (f *fakeCluster) RoundTrip(req *http.Request) (*http.Response, error) {
	query := req.URL.Query()
	r := fakeRequest{verb: verbByName, kind: path.Base(req.URL.Path), fieldSelector: query.Get("fieldSelector")}
	if _, rest, found := strings.Cut(req.URL.Path, "/namespaces/"); found {
		r.namespace = path.Dir(rest)
	}
	switch {
	case query.Has("watch"):
		r.verb = verbWatch
	case query.Has("limit"):
		r.verb = verbLoad
	case strings.Contains(req.Header.Get("Accept"), "PartialObjectMetadataList"):
		r.verb = verbProve
	}
	labelSelector, err := labels.Parse(query.Get("labelSelector"))
	if err != nil {
		return nil, err
	}
	f.mutex.Lock()
	f.requests = append(f.requests, r)
	intercept, cuts, log := f.intercept, f.cuts, f.log
	f.mutex.Unlock()

	response := &http.Response{StatusCode: http.StatusOK, Header: http.Header{"Content-Type": {"application/json"}}, Body: http.NoBody}
	if intercept != nil {
		response.StatusCode = cmp.Or(intercept(req.Context(), r), http.StatusOK)
	}
	switch {
	case req.Context().Err() != nil:
		return nil, req.Context().Err()
	case response.StatusCode != http.StatusOK:
	case r.verb == verbWatch:
		after, _ := strconv.Atoi(query.Get("resourceVersion"))
		reader, writer := io.Pipe()
		go f.stream(req.Context(), writer, r.kind, after, cuts)
		response.Body = reader
	default:
		response.Body = io.NopCloser(strings.NewReader(listJSON(log, r, labelSelector)))
	}
	return response, nil
}

func listJSON(log []fakeEvent, r fakeRequest, labelSelector labels.Selector) string {
	current, fieldSelector := map[string]string{}, fields.ParseSelectorOrDie(r.fieldSelector)
	for _, e := range log {
		o := e.target
		if o.kind != r.kind || e.eventType == watch.Bookmark || r.namespace != "" && o.namespace != r.namespace {
			continue
		}
		key := o.namespace + "/" + o.name
		delete(current, key)
		if e.eventType != watch.Deleted && labelSelector.Matches(labels.Set(o.labels)) &&
			fieldSelector.Matches(fields.Set{"metadata.name": o.name, "metadata.namespace": o.namespace}) {
			current[key] = o.String()
		}
	}
	return fmt.Sprintf(`{"metadata":{"resourceVersion":"%d"},"items":[%s]}`, len(log), strings.Join(slices.Sorted(maps.Values(current)), ","))
}

func (f *fakeCluster) stream(ctx context.Context, w *io.PipeWriter, kind string, after, cuts int) {
	defer func() { _ = w.Close() }()
	for {
		f.mutex.Lock()
		log, held, cut, changed := f.log, f.held, f.cuts != cuts, f.changed
		f.mutex.Unlock()
		if cut {
			return
		}
		for ; !held && after < len(log); after++ {
			if e := log[after]; e.target.kind == kind {
				fmt.Fprintf(w, `{"type":%q,"object":%s}`, e.eventType, e.target)
			}
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return
		}
	}
}
