package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/test/soak/audit"
)

var errExpired = errors.New("the watch ended with 410")

var watchedQueries = []audit.Query{
	{}, {Unsynced: true}, {Namespace: namespaces[0]},
	{Resource: widgets.Name}, {Resource: widgetsBalancer.Name, Unsynced: true}, {Resource: gadgets.Name, Namespace: namespaces[1]},
	{Resource: widgetsDNS.Name, Namespace: namespaces[0], Name: names[0]},
}

// watcher lists and watches as an informer does. Each watch lasts a few seconds, and resumes at any endpoint.
type watcher struct {
	client *client
	query  audit.Query

	// session, position and pending belong to the watcher's goroutine.
	session  *audit.Watch
	position string
	// pending are the events that position does not cover yet, and that a resumed watch would send again.
	pending []audit.Event

	mutex sync.Mutex
	held  viewSet
	// listedAt is when the session's list was sent.
	listedAt int64
}

// viewSet holds views by their resource, namespace and name.
type viewSet map[[3]string]audit.View

func keyOf(view audit.View) [3]string {
	return [3]string{view.Resource.Name, view.Namespace, view.Name}
}

func newViewSet(views []audit.View) viewSet {
	set := viewSet{}
	for _, view := range views {
		set[keyOf(view)] = view
	}
	return set
}

// run holds the gate during a list, so that the list is in the journal of the timeline that it has read.
func (w *watcher) run(ctx context.Context, gate sync.Locker) error {
	for ctx.Err() == nil {
		var err error
		if w.session == nil {
			gate.Lock()
			err = w.list(ctx)
			gate.Unlock()
		} else {
			err = w.watch(ctx)
		}
		if errors.Is(err, errExpired) {
			w.client.recorder.count("watches that ended with 410", 1)
			w.commit(w.position)
			w.session = nil
		} else if err := backOff(ctx, err); err != nil {
			return err
		}
	}
	return nil
}

func (w *watcher) list(ctx context.Context) error {
	read, resourceVersion, err := w.client.fetch(ctx, readOptions{query: w.query, form: w.client.anyListForm()})
	if err != nil {
		return err
	}
	if resourceVersion == "" {
		return fmt.Errorf("a list of %+v got 404, although its resources are always bound", w.query)
	}
	w.session, w.position = &audit.Watch{List: read}, resourceVersion
	w.client.recorder.record(func(journal *audit.Journal) { journal.Watches = append(journal.Watches, w.session) })
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.held, w.listedAt = newViewSet(read.Views), read.Span.Sent
	return nil
}

func (w *watcher) watch(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	r := request{method: http.MethodGet, path: listPath(w.query, url.Values{
		"watch": {"true"}, "allowWatchBookmarks": {"true"}, "resourceVersion": {w.position},
		"timeoutSeconds": {strconv.Itoa(1 + w.client.random.IntN(5))},
	})}
	answer, err := pick(w.client.random, w.client.endpoints).open(ctx, r)
	if err != nil {
		return w.client.failure(r, response{body: []byte(err.Error())})
	}
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusOK {
		return w.client.failure(r, response{code: answer.StatusCode})
	}
	w.client.recorder.countOperation("watches")
	w.pending = nil
	for decoder := json.NewDecoder(answer.Body); ; {
		var event metav1.WatchEvent
		if decoder.Decode(&event) != nil {
			return nil // However a stream ends, it can be resumed.
		}
		if err := w.handle(watch.EventType(event.Type), event.Object.Raw); err != nil {
			return err
		}
	}
}

func (w *watcher) handle(eventType watch.EventType, object []byte) error {
	switch eventType {
	case watch.Error:
		var status metav1.Status
		if err := json.Unmarshal(object, &status); err != nil || status.Code != http.StatusGone {
			return fmt.Errorf("a watch of %+v ended with an error other than 410: %s", w.query, object)
		}
		return errExpired
	case watch.Bookmark:
		var bookmark metav1.PartialObjectMetadata
		if err := json.Unmarshal(object, &bookmark); err != nil {
			return err
		}
		w.commit(bookmark.ResourceVersion)
	default:
		view, err := decodeView(object)
		if err != nil {
			return err
		}
		w.pending = append(w.pending, audit.Event{Type: eventType, View: view})
		if w.query.Resource != "" {
			w.commit(strconv.FormatInt(view.Revision, 10))
		}
	}
	return nil
}

func (w *watcher) commit(position string) {
	w.client.recorder.record(func(*audit.Journal) { w.session.Events = append(w.session.Events, w.pending...) })
	w.client.recorder.count("watch events", len(w.pending))
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for _, event := range w.pending {
		w.held[keyOf(event.View)] = event.View
		if event.Type == watch.Deleted {
			delete(w.held, keyOf(event.View))
		}
	}
	w.position, w.pending = position, nil
}

// checkHolds compares the watcher with a list. Its own list must not be older than listedAfter.
func (w *watcher) checkHolds(views []audit.View, listedAfter int64) error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.listedAt <= listedAfter {
		return fmt.Errorf("the watch of %+v has not been made to list again", w.query)
	}
	if !maps.Equal(w.held, newViewSet(views)) {
		return fmt.Errorf("the watch of %+v holds %v, and a list has %v", w.query, w.held, newViewSet(views))
	}
	return nil
}
