package main

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// work is one request, about the object of that number where it is about one.
type work func(ctx context.Context, object int) error

// pair is the same job done through the server and directly.
type pair [2]work

const (
	ours = iota
	direct
)

// interleave alternates the two sides, and which of them goes first, so that neither gets a quieter machine.
func interleave(rounds int, do func(side int) error) error {
	for round := range rounds {
		for turn := range 2 {
			if err := do((round + turn) % 2); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *bench) latencies(ctx context.Context, rounds int, p pair) (times [2]samples, err error) {
	object := 0
	err = interleave(rounds, func(side int) error {
		object = (object + 1) % b.objects
		started := time.Now()
		err := p[side](ctx, object)
		times[side] = append(times[side], time.Since(started).Seconds())
		return err
	})
	return times, err
}

// turn is what one side did in one turn, or in several.
type turn struct {
	requests, seconds, serverCPUSeconds float64
}

func (t turn) rate() float64 { return t.requests / t.seconds }

func total(turns []turn) (all turn) {
	for _, t := range turns {
		all = turn{all.requests + t.requests, all.seconds + t.seconds, all.serverCPUSeconds + t.serverCPUSeconds}
	}
	return all
}

// rates returns each side's turns. They are many and short: one collection of kube-apiserver's heap takes
// seconds, and must fall on both sides alike.
func (b *bench) rates(ctx context.Context, clients int, p pair) (turns [2][]turn, err error) {
	var next atomic.Int64
	err = interleave(b.turns, func(side int) error {
		var group errgroup.Group
		started, before, cpuBefore := time.Now(), next.Load(), cpuSeconds(b.server.PID())
		for range clients {
			group.Go(func() (err error) {
				for err == nil && time.Since(started) < time.Second {
					err = p[side](ctx, int(next.Add(1))%b.objects)
				}
				return err
			})
		}
		err := group.Wait()
		turns[side] = append(turns[side], turn{float64(next.Load() - before), time.Since(started).Seconds(), cpuSeconds(b.server.PID()) - cpuBefore})
		return err
	})
	return turns, err
}
