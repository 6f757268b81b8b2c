package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/serializer/protobuf"
	"k8s.io/apimachinery/pkg/util/uuid"
)

// synthetic answers the server's lists and watches of some kinds, for more objects than this machine's kube-apiserver could
// hold. The object i has the resourceVersion i+1. The kinds' CRDs, and everything else, are real.
type synthetic struct {
	// kinds are keyed by the path of their lists.
	kinds map[string]kind
	// When startChanges is closed, each watch delivers that many changes.
	startChanges chan struct{}
	changes      int
}

func (s *synthetic) intercept(w http.ResponseWriter, r *http.Request, forward http.Handler) {
	k, found := s.kinds[r.URL.Path]
	switch {
	case !found:
		forward.ServeHTTP(w, r)
	case isWatch(r):
		s.watch(r.Context(), w, k)
	case strings.Contains(r.Header.Get("Accept"), "PartialObjectMetadataList"):
		writeMetadataList(w, k)
	default:
		from, _ := strconv.Atoi(r.URL.Query().Get("continue"))
		limit, _ := strconv.Atoi(r.URL.Query().Get("limit"))
		writePage(w, k, from, min(from+limit, k.objects))
	}
}

func writeObject(w io.Writer, k kind, i, version int) {
	fmt.Fprintf(w, `{"apiVersion":"%s/v1","kind":%q,"metadata":{"name":%q,"namespace":%q,"uid":%q,"resourceVersion":"%d","generation":1,`+
		`"creationTimestamp":"2026-01-01T00:00:00Z","labels":{"app":"app-%d","tier":"back"}},"spec":{},"status":%s}`,
		k.group, k.name, objectName(i), k.namespaceOf(i), uuid.NewUUID(), version, i%100, k.statusOf(i))
}

// writePage leaves errors to the server, which sees a list that is cut short. So do the other writers.
func writePage(w http.ResponseWriter, k kind, from, to int) {
	list := metav1.ListMeta{ResourceVersion: strconv.Itoa(k.objects)}
	if from < to && to < k.objects {
		list.Continue = strconv.Itoa(to)
	}
	metadata, _ := json.Marshal(list)
	out := bufio.NewWriterSize(w, 64<<10)
	fmt.Fprintf(out, `{"metadata":%s,"items":[`, metadata)
	for i := from; i < to; i++ {
		if i > from {
			fmt.Fprint(out, ",")
		}
		writeObject(out, k, i, i+1)
	}
	fmt.Fprint(out, "]}")
	_ = out.Flush()
}

func writeMetadataList(w http.ResponseWriter, k kind) {
	list := &metav1.PartialObjectMetadataList{Items: make([]metav1.PartialObjectMetadata, k.objects)}
	list.ResourceVersion = strconv.Itoa(k.objects)
	for i := range list.Items {
		list.Items[i].ObjectMeta = metav1.ObjectMeta{Name: objectName(i), Namespace: k.namespaceOf(i), ResourceVersion: strconv.Itoa(i + 1)}
	}
	_ = protobuf.NewSerializer(nil, nil).Encode(list, w)
}

func (s *synthetic) watch(ctx context.Context, w http.ResponseWriter, k kind) {
	_ = http.NewResponseController(w).Flush()
	select {
	case <-s.startChanges:
	case <-ctx.Done():
		return
	}
	for i := range s.changes {
		fmt.Fprint(w, `{"type":"MODIFIED","object":`)
		writeObject(w, k, i, k.objects+i+1)
		fmt.Fprintln(w, "}")
	}
	// The deletion tells that the server has had all changes.
	fmt.Fprint(w, `{"type":"DELETED","object":`)
	writeObject(w, k, 0, k.objects+s.changes+1)
	fmt.Fprintln(w, "}")
	_ = http.NewResponseController(w).Flush()
	<-ctx.Done()
}

// million measures the server's memory with 1,000,000 objects, and then that of its history.
func (b *bench) million(ctx context.Context) error {
	s := &synthetic{kinds: map[string]kind{}, startChanges: make(chan struct{}), changes: 2000}
	kinds := make([]kind, b.options.sized(100))
	for i := range kinds {
		kinds[i] = smallKind(fmt.Sprint("Synthetic", i), 10_000)
		kinds[i].namespaces = teams
		s.kinds[kinds[i].allTargets()] = kinds[i]
	}
	if err := b.define(ctx, kinds); err != nil {
		return err
	}
	proxy, stop, err := b.startProxy(s.intercept)
	if err != nil {
		return err
	}
	defer stop()
	startUp, err := b.restart(ctx, configFor(autoState, kinds...), proxy, kinds)
	if err != nil {
		return err
	}
	report(fmt.Sprintf("%d synthetic objects of %d kinds", totalObjects(kinds), len(kinds)),
		"start-up %.1f s; %s", startUp.Seconds(), b.memory())
	for _, list := range []struct{ name, query string }{
		{name: "the unsynced, from the cache", query: onlyUnsynced + "&resourceVersion=0"},
		{name: "the unsynced, consistent", query: onlyUnsynced},
		{name: "all, from the cache", query: cached},
	} {
		started := time.Now()
		bytes, err := b.user.count(ctx, http.MethodGet, allViews+list.query, "")
		if err != nil {
			return err
		}
		report(list.name, "%s for %s; %s", milliseconds(time.Since(started).Seconds()), mebibytes(float64(bytes)), b.memory())
	}

	close(s.startChanges)
	for i := range kinds {
		kinds[i].objects--
	}
	if err := b.awaitLoaded(ctx, kinds); err != nil {
		return err
	}
	m, err := b.serverMetrics(ctx)
	report(fmt.Sprintf("after %d changes", s.changes*len(kinds)), "%s of history; %s", mebibytes(m.sum("syncstate_history_bytes")), b.memory())
	return err
}
