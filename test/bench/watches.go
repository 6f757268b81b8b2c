package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// deliveries opens watchers on a whole collection, and times each write, made directly on the target,
// from its start to its arrival at each of them. whileOpen runs before they are closed.
func (b *bench) deliveries(ctx context.Context, side, watchers, writes int, whileOpen func() error) (samples, error) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	collection := [2]string{ourList, widgets.directList()}[side]
	body, err := b.user.body(ctx, collection+"?labelSelector=nothing")
	if err != nil {
		return nil, err
	}
	var list metav1.List
	if err := json.Unmarshal(body, &list); err != nil {
		return nil, err
	}

	arrivals := make(chan time.Time, watchers)
	for range watchers {
		stream, err := b.user.open(ctx, http.MethodGet, collection+"?watch=true&allowWatchBookmarks=true&resourceVersion="+url.QueryEscape(list.ResourceVersion), "")
		if err != nil {
			return nil, err
		}
		go func() {
			defer stream.Close()
			for lines := bufio.NewScanner(stream); lines.Scan(); {
				if bytes.HasPrefix(lines.Bytes(), []byte(`{"type":"MODIFIED"`)) {
					arrivals <- time.Now()
				}
			}
		}()
	}

	var times samples
	for i := range writes {
		started := time.Now()
		if err := b.patchDirectly(ctx, i); err != nil {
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
		time.Sleep(20 * time.Millisecond)
	}
	return times, whileOpen()
}

func (b *bench) watches(ctx context.Context) error {
	var times [2]samples
	if err := interleave(b.rounds, func(side int) error {
		round, err := b.deliveries(ctx, side, 100, 30, func() error { return nil })
		times[side] = append(times[side], round...)
		return err
	}); err != nil {
		return err
	}
	b.report.slowdown("write to event, 100 watchers", times, atMost(2))

	held, err := b.deliveries(ctx, ours, 1000, 20, func() error {
		ourMetrics, err := b.server.Get(ctx, "/metrics")
		if err != nil {
			return err
		}
		// The count includes the controller manager's watch, for garbage collection.
		theirMetrics, err := b.cluster.Client.Discovery().RESTClient().Get().AbsPath("/metrics").DoRaw(ctx)
		b.report.note("%.0f watchers held, with %.0f watches of the kind at kube-apiserver, the controller manager's among them; %s",
			sum(ourMetrics, `^syncstate_watchers `), sum(string(theirMetrics), `^apiserver_longrunning_requests\{.*resource="widgets".*verb="WATCH"`), b.memory(ctx))
		return err
	})
	if err == nil {
		b.report.note("write to event, 1000 watchers: median %s, p99 %s", milliseconds(held.median()), milliseconds(held.p99()))
	}
	return err
}
