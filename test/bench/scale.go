package main

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

const residentGoal = 350

// scale measures fresh servers over small objects, at two sizes.
func (b *bench) scale(ctx context.Context) error {
	created := 0
	for _, objects := range []int{b.objects, b.manyObjects} {
		if err := b.create(ctx, crumbs, created, objects); err != nil {
			return err
		}
		created = objects
		startUp, err := b.restart(ctx, crumbs, objects)
		if err != nil {
			return err
		}
		var times [2]samples
		for range b.rounds {
			for i, query := range []string{"?resourceVersion=0", ""} {
				started := time.Now()
				if err := b.user.send(ctx, http.MethodGet, ourList+query, ""); err != nil {
					return err
				}
				times[i] = append(times[i], time.Since(started).Seconds())
			}
		}
		b.report.note("%d small objects: start-up to the first complete list %.1f s; list %s, most recent %s; after %d lists %s",
			objects, startUp.Seconds(), milliseconds(times[0].median()), milliseconds(times[1].median()), 2*b.rounds+1, b.memory(ctx))
	}
	if peak, known := b.peakMebibytes(); known {
		b.report.add(fmt.Sprintf("%d objects, peak resident", created), [2]string{fmt.Sprintf("%.0f MiB", peak)}, "", peak, atMost(residentGoal))
	}
	return nil
}
