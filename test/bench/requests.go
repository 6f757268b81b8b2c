package main

import (
	"context"
	"fmt"
	"net/http"
)

func (b *bench) singleObjects(ctx context.Context, name string, p pair, slowdown, rate goal) error {
	times, err := b.latencies(ctx, b.pairs, p)
	if err != nil {
		return err
	}
	b.report.slowdown(name+", one client", times, slowdown)
	turns, err := b.rates(ctx, 16, p)
	if err != nil {
		return err
	}
	b.report.rate(name+", 16 clients", turns, rate)
	return nil
}

func (b *bench) gets(ctx context.Context) error {
	return b.singleObjects(ctx, "get", pair{
		func(ctx context.Context, i int) error { return b.user.send(ctx, http.MethodGet, widgets.ours(i), "") },
		func(ctx context.Context, i int) error { return b.user.send(ctx, http.MethodGet, widgets.direct(i), "") },
	}, atMost(2.3), atLeast(0.55))
}

func (b *bench) patches(ctx context.Context) error {
	return b.singleObjects(ctx, "patch", pair{
		func(ctx context.Context, i int) error {
			return b.user.send(ctx, http.MethodPatch, widgets.ours(i), fmt.Sprintf(`{"status":{"detail":"write %d"}}`, b.writes.Add(1)))
		},
		b.patchDirectly,
	}, atMost(1.9), atLeast(0.75))
}

func (b *bench) patchDirectly(ctx context.Context, i int) error {
	return b.user.send(ctx, http.MethodPatch, widgets.direct(i)+"/status", fmt.Sprintf(`{"status":{"syncStatus":{"detail":"write %d"}}}`, b.writes.Add(1)))
}
