package main

import (
	"context"
	"fmt"
)

// scale compares lists of two kinds of small objects, of which one has ten times as many.
func (b *bench) scale(ctx context.Context) error {
	few, many := smallKind("Crumb", b.options.sized(10_000)), smallKind("Grain", b.options.sized(100_000))
	startUp, err := b.serveAfresh(ctx, pathsState, many)
	if err != nil {
		return err
	}
	if _, err := latencies(ctx, 2, 1, b.user.getter(benchViews+cached), b.user.getter(benchViews)); err != nil {
		return err
	}
	report(fmt.Sprintf("%d small objects", many.objects), "start-up %.1f s; after four lists %s", startUp.Seconds(), b.memory())

	if err := b.serve(ctx, pathsState, few, many); err != nil {
		return err
	}
	times, err := latencies(ctx, b.options.sized(9), 1,
		b.user.getter(many.views()+cached), b.user.getter(few.views()+cached),
		b.user.getter(many.views()), b.user.getter(few.views()),
		b.metadataLister(many.targets()), b.metadataLister(few.targets()))
	if err != nil {
		return err
	}
	reportSlowdown("ten times the objects, from the cache", times[0], times[1])
	reportSlowdown("ten times the objects, consistent", times[2], times[3])
	reportSlowdown("ten times the objects, the metadata list alone", times[4], times[5])
	return nil
}
