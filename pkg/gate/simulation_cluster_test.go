package gate_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"
)

// resource is one kind of the simulated cluster.
type resource struct{ groupVersion, plural, kind string }

var (
	widgets     = resource{"example.com/v1", "widgets", "Widget"}
	gadgets     = resource{"late.example.com/v1", "gadgets", "Gadget"}
	deployments = resource{"apps/v1", "deployments", "Deployment"}
	replicaSets = resource{"apps/v1", "replicasets", "ReplicaSet"}
	pods        = resource{"v1", "pods", "Pod"}
	configMaps  = resource{"v1", "configmaps", "ConfigMap"}
	builtIn     = []resource{
		deployments, replicaSets, pods, configMaps,
		{"apps/v1", "statefulsets", "StatefulSet"}, {"apps/v1", "daemonsets", "DaemonSet"}, {"v1", "events", "Event"},
	}
)

// stored is an object as kube-apiserver serves it.
type stored struct {
	resource
	name, json string
	labelled   bool
}

// cluster answers as a kube-apiserver with no syncstate server does, and has the faults that a history gives it.
type cluster struct {
	mutex   sync.Mutex
	random  *rand.Rand
	custom  []resource
	objects []stored
	// log has every change. Its length is the resourceVersion.
	log     []change
	watches []*watchBody

	// A restart refuses connections until downUntil. It then forbids everything, and has no custom kinds until it is ready.
	downUntil, forbidsUntil, readyAt time.Time
	// forbidden is refused until forbiddenUntil.
	forbidden      resource
	forbiddenUntil time.Time
	// These are about the next request, and the next list.
	unauthorized, hangs bool
	lastFault           time.Time
}

type change struct {
	stored
	eventType string
}

func (c *cluster) put(eventType string, object stored) {
	c.objects = slices.DeleteFunc(c.objects, func(old stored) bool { return old.resource == object.resource && old.name == object.name })
	object.json = strings.Replace(object.json, `"metadata": {`, fmt.Sprintf(`"apiVersion": %q, "kind": %q, "metadata": {"name": %q, "uid": %[3]q,
		"namespace": "shop", "resourceVersion": "%d", `, object.groupVersion, object.kind, object.name, len(c.log)+1), 1)
	if eventType != "DELETED" {
		c.objects = append(c.objects, object)
	}
	c.log = append(c.log, change{object, eventType})
	for _, w := range c.watches {
		w.send(c.log[len(c.log)-1])
	}
}

// endWatches with an empty last word cuts them, and a stalled watch is one that is merely forgotten.
func (c *cluster) endWatches(lastWord string) {
	for _, w := range c.watches {
		w.events <- lastWord
		close(w.events)
	}
	c.watches = nil
}

func (c *cluster) RoundTrip(request *http.Request) (*http.Response, error) {
	c.mutex.Lock()
	latency := time.Duration(c.random.IntN(100)) * time.Millisecond
	if c.hangs && strings.Contains(request.URL.Path, "/namespaces/") && !request.URL.Query().Has("watch") {
		c.hangs, latency = false, time.Hour
	}
	c.mutex.Unlock()
	select {
	case <-request.Context().Done():
		return nil, request.Context().Err()
	case <-time.After(latency):
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if time.Now().Before(c.downUntil) {
		return nil, &net.OpError{Op: "dial", Err: syscall.ECONNREFUSED}
	}
	code, body := c.answer(request)
	header := http.Header{"Content-Type": {"application/json"}, "Date": {time.Now().UTC().Format(http.TimeFormat)}}
	if code == http.StatusOK && strings.Count(request.URL.Path, "/") == 1 {
		header.Set("Content-Type", "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList")
	}
	return &http.Response{StatusCode: code, Header: header, Body: body, Request: request}, nil
}

func text(code int, body string) (int, io.ReadCloser) {
	return code, io.NopCloser(strings.NewReader(body))
}

func status(code int) string {
	return fmt.Sprintf(`{"apiVersion": "v1", "kind": "Status", "status": "Failure", "code": %d, "reason": %q, "message": %[2]q}`,
		code, strings.ReplaceAll(http.StatusText(code), " ", ""))
}

func refusal(code int) (int, io.ReadCloser) { return text(code, status(code)) }

func (c *cluster) answer(request *http.Request) (int, io.ReadCloser) {
	now, path, served := time.Now(), request.URL.Path, builtIn
	if !now.Before(c.readyAt) {
		served = slices.Concat(builtIn, c.custom)
	}
	switch {
	case c.unauthorized:
		c.unauthorized, c.lastFault = false, now
		return refusal(http.StatusUnauthorized)
	case now.Before(c.forbidsUntil), now.Before(c.forbiddenUntil) && strings.Contains(path, "/"+c.forbidden.plural):
		return refusal(http.StatusForbidden)
	case path == "/readyz" && now.Before(c.readyAt):
		return refusal(http.StatusInternalServerError)
	case path == "/readyz":
		return text(http.StatusOK, "ok")
	case path == "/api" || path == "/apis":
		return text(http.StatusOK, discovery(served, path == "/api"))
	}
	for _, r := range served {
		if strings.HasSuffix(path, r.groupVersion+"/namespaces/shop/"+r.plural) {
			return c.list(r, request)
		}
	}
	return refusal(http.StatusNotFound)
}

func discovery(served []resource, core bool) string {
	byGroup := map[string][]string{}
	for _, r := range served {
		if group := strings.TrimSuffix(strings.TrimSuffix(r.groupVersion, "v1"), "/"); core == (group == "") {
			byGroup[group] = append(byGroup[group], fmt.Sprintf(
				`{"resource": %q, "responseKind": {"kind": %q}, "scope": "Namespaced", "verbs": ["list", "watch"]}`, r.plural, r.kind))
		}
	}
	var groups []string
	for group, resources := range byGroup {
		groups = append(groups, fmt.Sprintf(`{"metadata": {"name": %q}, "versions": [{"version": "v1", "resources": [%s]}]}`, group, strings.Join(resources, ",")))
	}
	return `{"items": [` + strings.Join(groups, ",") + `]}`
}

func (c *cluster) list(r resource, request *http.Request) (int, io.ReadCloser) {
	query := request.URL.Query()
	name, byName := strings.CutPrefix(query.Get("fieldSelector"), "metadata.name=")
	selects := func(object stored) bool {
		return object.resource == r && (!byName || object.name == name) && (object.labelled || query.Get("labelSelector") == "")
	}
	if query.Has("watch") {
		w := &watchBody{selects: selects, events: make(chan string, 100)}
		w.ctx, w.close = context.WithCancel(request.Context())
		from, _ := strconv.Atoi(query.Get("resourceVersion"))
		for _, missed := range c.log[from:] {
			w.send(missed)
		}
		c.watches = append(c.watches, w)
		return http.StatusOK, w
	}
	var items []string
	for _, object := range c.objects {
		if selects(object) {
			items = append(items, object.json)
		}
	}
	return text(http.StatusOK, fmt.Sprintf(`{"apiVersion": %q, "kind": "%sList", "metadata": {"resourceVersion": "%d"}, "items": [%s]}`,
		r.groupVersion, r.kind, len(c.log), strings.Join(items, ",")))
}

type watchBody struct {
	ctx     context.Context
	close   context.CancelFunc
	selects func(stored) bool
	events  chan string
	unread  bytes.Buffer
}

func (w *watchBody) send(c change) {
	if w.selects(c.stored) {
		w.events <- fmt.Sprintf(`{"type": %q, "object": %s}`, c.eventType, c.json)
	}
}

func (w *watchBody) Read(into []byte) (int, error) {
	if w.unread.Len() == 0 {
		select {
		case <-w.ctx.Done():
		case event := <-w.events:
			w.unread.WriteString(event)
		}
	}
	return w.unread.Read(into)
}

func (w *watchBody) Close() error {
	w.close()
	return nil
}
