package main

import (
	"fmt"
	"math"
	"os"
	"slices"
	"time"
)

var runStarted = time.Now()

// progress goes to standard error, and leaves standard output to the figures.
func progress(format string, args ...any) {
	fmt.Fprintf(os.Stderr, "[%4.0fs] %s\n", time.Since(runStarted).Seconds(), fmt.Sprintf(format, args...))
}

func report(name, format string, args ...any) {
	fmt.Printf("%-48s %s\n", name, fmt.Sprintf(format, args...))
}

// samples are times in seconds.
type samples []float64

func (s samples) quantile(q float64) float64 {
	if len(s) == 0 {
		return math.NaN()
	}
	sorted := slices.Sorted(slices.Values(s))
	return sorted[int(math.Ceil(q*float64(len(sorted))))-1]
}

func (s samples) median() float64 { return s.quantile(0.5) }

// p99 of fewer than a hundred samples is the slowest of them.
func (s samples) p99() float64 { return s.quantile(0.99) }

func (s samples) String() string {
	return fmt.Sprintf("%s (p99 %s)", milliseconds(s.median()), milliseconds(s.p99()))
}

func (b burst) String() string {
	return fmt.Sprintf("%d complete, %d partial, %d got 429, in %.1f s", b.complete, b.partial, b.throttled, b.seconds)
}

func milliseconds(seconds float64) string {
	if seconds < 0.1 {
		return fmt.Sprintf("%.2f ms", 1000*seconds)
	}
	return fmt.Sprintf("%.0f ms", 1000*seconds)
}

func mebibytes(bytes float64) string { return fmt.Sprintf("%.0f MiB", bytes/(1<<20)) }

func reportSlowdown(name string, times, base samples) {
	report(name, "%v beside %v: %.2f times the time", times, base, times.median()/base.median())
}

func reportSpeedup(name string, times, base samples) {
	report(name, "%v beside %v: %.1f times as fast", times, base, base.median()/times.median())
}
