package main

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

// crowd measures many consistent lists at once, and what they do to a write that has nothing to do with them.
func (b *bench) crowd(ctx context.Context) error {
	kinds, bound, err := b.serveManyKinds(ctx, b.options.sized(600))
	if err != nil {
		return err
	}
	if err := b.reportIdleServer(ctx, kinds, bound); err != nil {
		return err
	}
	inEmptyNamespace := func(ctx context.Context, i int) error {
		return b.user.send(ctx, http.MethodGet, fmt.Sprintf("%s/namespaces/empty-%d/syncstates", apiRoot, i), "")
	}
	inOneNamespace := func(ctx context.Context, _ int) error { return inEmptyNamespace(ctx, 0) }
	for _, crowd := range []struct {
		name    string
		callers int
		list    work
	}{
		{name: "50 lists of one empty namespace", callers: 50, list: inOneNamespace},
		{name: "50 lists of 50 empty namespaces", callers: 50, list: inEmptyNamespace},
		{name: "100 lists of one empty namespace", callers: 100, list: inOneNamespace},
		{name: "100 lists of all that is unsynced", callers: 100, list: b.user.getter(allViews + onlyUnsynced)},
	} {
		if err := b.reportBurst(ctx, crowd.name, crowd.callers, bound, crowd.list); err != nil {
			return err
		}
	}
	for _, crowd := range []struct {
		name string
		list work
	}{
		{name: "one empty namespace", list: inOneNamespace},
		{name: "50 empty namespaces", list: inEmptyNamespace},
		{name: "all that is unsynced", list: b.user.getter(allViews + onlyUnsynced)},
	} {
		if err := b.reportBystander(ctx, "a write beside 50 lists of "+crowd.name, crowd.list); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) reportBurst(ctx context.Context, name string, callers, bound int, list work) error {
	outcome, requests, err := b.countedBurst(ctx, callers, list)
	if err == nil {
		report(name, "%v; %.0f upstream requests, %.1f a bound kind; %s", outcome, requests, requests/float64(bound), b.memory())
	}
	return err
}

// reportBystander alternates bursts with idle times of the same length.
func (b *bench) reportBystander(ctx context.Context, name string, list work) error {
	var busy, idle samples
	for len(busy) < b.options.sized(600) {
		b.background.take()
		outcome, err := sendAtOnce(ctx, 50, list)
		if err != nil {
			return err
		}
		// The writes that the burst has held up end a moment after it.
		pause(ctx, backgroundInterval)
		busy = append(busy, b.background.take()...)
		pause(ctx, time.Duration(outcome.seconds*float64(time.Second)))
		idle = append(idle, b.background.take()...)
	}
	report(name, "%v beside %v when idle: %.1f times the p99", busy, idle, busy.p99()/idle.p99())
	return nil
}
