package main

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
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

func (b *bench) memory(ctx context.Context) string {
	metrics, err := b.server.Get(ctx, "/metrics")
	if err != nil {
		return "memory unknown: " + err.Error()
	}
	text := fmt.Sprintf("%.0f MiB resident", sum(metrics, `^process_resident_memory_bytes `)/(1<<20))
	if peak, known := b.peakMebibytes(); known {
		text += fmt.Sprintf(" (peak %.0f)", peak)
	}
	return text
}

// peakMebibytes is known on Linux alone.
func (b *bench) peakMebibytes() (float64, bool) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", b.server.PID()))
	return sum(strings.ReplaceAll(string(status), " kB", ""), `^VmHWM:`) / (1 << 10), err == nil
}

// sum adds up the numbers that end the matching lines.
func sum(text, pattern string) float64 {
	total, matcher := 0.0, regexp.MustCompile(pattern)
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); matcher.MatchString(line) {
			value, _ := strconv.ParseFloat(words[len(words)-1], 64)
			total += value
		}
	}
	return total
}
