package main

import (
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"
)

// work is one request. i is the number of its object or its caller, where that matters.
type work func(ctx context.Context, i int) error

// interleave gives each side a turn in each round, and another one goes first each time, so that none gets a quieter machine.
func interleave(rounds, sides int, do func(side int) error) error {
	for round := range rounds {
		for turn := range sides {
			if err := do((round + turn) % sides); err != nil {
				return err
			}
		}
	}
	return nil
}

// latencies returns each side's times. Consecutive requests are about different ones of that many objects.
func latencies(ctx context.Context, rounds, objects int, sides ...work) ([]samples, error) {
	times, object := make([]samples, len(sides)), 0
	err := interleave(rounds, len(sides), func(side int) error {
		object = (object + 1) % objects
		started := time.Now()
		err := sides[side](ctx, object)
		times[side] = append(times[side], time.Since(started).Seconds())
		return err
	})
	return times, err
}

// throughput is what one side did in all its turns.
type throughput struct {
	requests, seconds, serverCPUSeconds float64
}

func (t throughput) rate() float64 { return t.requests / t.seconds }

// rates has many short turns: one collection of kube-apiserver's heap takes seconds, and must fall on all sides alike.
func (b *bench) rates(ctx context.Context, clients, objects int, sides ...work) ([]throughput, error) {
	totals := make([]throughput, len(sides))
	var next atomic.Int64
	err := interleave(b.options.sized(30), len(sides), func(side int) error {
		started, before, cpuBefore := time.Now(), next.Load(), cpuSeconds(b.server.PID())
		err := forEach(ctx, clients, clients, func(ctx context.Context, _ int) (err error) {
			for err == nil && time.Since(started) < 500*time.Millisecond {
				err = sides[side](ctx, int(next.Add(1))%objects)
			}
			return err
		})
		totals[side].requests += float64(next.Load() - before)
		totals[side].seconds += time.Since(started).Seconds()
		totals[side].serverCPUSeconds += cpuSeconds(b.server.PID()) - cpuBefore
		return err
	})
	return totals, err
}

// burst is the outcome of requests that were sent at once.
type burst struct {
	complete, partial, throttled int
	seconds                      float64
}

// sendAtOnce fails only for an outcome that a burst does not count.
func sendAtOnce(ctx context.Context, callers int, request work) (burst, error) {
	outcomes, started := make([]error, callers), time.Now()
	err := forEach(ctx, callers, callers, func(ctx context.Context, i int) error {
		outcomes[i] = request(ctx, i)
		return nil
	})
	result := burst{seconds: time.Since(started).Seconds()}
	for _, outcome := range outcomes {
		refused, isRefusal := errors.AsType[*refusal](outcome)
		switch {
		case outcome == nil:
			result.complete++
		case isRefusal && refused.code == http.StatusOK:
			result.partial++
		case isRefusal && refused.code == http.StatusTooManyRequests:
			result.throttled++
		default:
			return result, outcome
		}
	}
	return result, err
}
