package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// watchPath returns the path of a watch that starts at a collection's current state.
func (b *bench) watchPath(ctx context.Context, collection string) (string, error) {
	var list metav1.List
	err := b.user.decode(ctx, collection+"?labelSelector=nothing", &list)
	return collection + "?watch=true&allowWatchBookmarks=true&resourceVersion=" + url.QueryEscape(list.ResourceVersion), err
}

// readEvents calls visit with the type of each event until the stream ends, and closes it.
func readEvents(stream io.ReadCloser, visit func(eventType string)) {
	defer stream.Close()
	for lines := bufio.NewScanner(stream); lines.Scan(); {
		eventType, _, _ := bytes.Cut(bytes.TrimPrefix(lines.Bytes(), []byte(`{"type":"`)), []byte(`"`))
		visit(string(eventType))
	}
}

// deliveries opens watchers on a whole collection, and times each write, made directly on the target,
// from its start to its arrival at each of them. whileOpen runs before they are closed.
func (b *bench) deliveries(ctx context.Context, collection string, watchers int, whileOpen func() error) (samples, error) {
	const writes = 25
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	path, err := b.watchPath(ctx, collection)
	if err != nil {
		return nil, err
	}
	arrivals := make(chan time.Time, watchers)
	for range watchers {
		stream, err := b.user.open(ctx, http.MethodGet, path, "")
		if err != nil {
			return nil, err
		}
		go readEvents(stream, func(eventType string) {
			if eventType == "MODIFIED" {
				arrivals <- time.Now()
			}
		})
	}

	var times samples
	for i := range writes {
		started := time.Now()
		if err := b.patchTarget(ctx, i); err != nil {
			return nil, err
		}
		for range watchers {
			select {
			case arrived := <-arrivals:
				times = append(times, arrived.Sub(started).Seconds())
			case <-ctx.Done():
				return nil, fmt.Errorf("a watcher missed an event: %w", ctx.Err())
			}
		}
		// Each write is timed from an idle system, with the last one's bookmarks out of the way.
		pause(ctx, 20*time.Millisecond)
	}
	return times, whileOpen()
}

func (b *bench) watches(ctx context.Context) error {
	if err := b.serve(ctx, pathsState, b.widgets()); err != nil {
		return err
	}
	collections := []string{benchViews, b.widgets().targets()}
	times := make([]samples, len(collections))
	if err := interleave(b.options.sized(4), len(collections), func(side int) error {
		round, err := b.deliveries(ctx, collections[side], 100, func() error { return nil })
		times[side] = append(times[side], round...)
		return err
	}); err != nil {
		return err
	}
	reportSlowdown("write to event, 100 watchers", times[0], times[1])

	many, err := b.deliveries(ctx, benchViews, 1000, func() error {
		ours, ourErr := b.serverMetrics(ctx)
		theirs, theirErr := b.kubeAPIServerMetrics(ctx)
		report("watchers held", "%.0f, with %.0f watches of the kind at kube-apiserver, the controller manager's among them; %s",
			ours.sum("syncstate_watchers"), theirs.sum("apiserver_longrunning_requests", `resource="widgets"`, `verb="WATCH"`), b.memory())
		return errors.Join(ourErr, theirErr)
	})
	if err == nil {
		report("write to event, 1000 watchers", "%v", many)
	}
	return err
}
