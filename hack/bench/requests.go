package main

import (
	"context"
	"fmt"
	"net/http"
	"os/exec"
	"path/filepath"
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

// rates returns each side's requests a second over all its turns. The turns are many and short: one
// collection of kube-apiserver's heap takes seconds, and must fall on both sides alike.
func (b *bench) rates(ctx context.Context, clients int, p pair) ([2]float64, error) {
	const turn = time.Second
	var next atomic.Int64
	var requests, seconds [2]float64
	err := interleave(b.turns, func(side int) error {
		var group errgroup.Group
		started, before := time.Now(), next.Load()
		for range clients {
			group.Go(func() (err error) {
				for err == nil && time.Since(started) < turn {
					err = p[side](ctx, int(next.Add(1))%b.objects)
				}
				return err
			})
		}
		err := group.Wait()
		requests[side] += float64(next.Load() - before)
		seconds[side] += time.Since(started).Seconds()
		return err
	})
	return [2]float64{requests[ours] / seconds[ours], requests[direct] / seconds[direct]}, err
}

func (b *bench) singleObjects(ctx context.Context, name string, p pair, slowdown, rate goal) error {
	times, err := b.latencies(ctx, b.pairs, p)
	if err != nil {
		return err
	}
	b.report.slowdown(name+", one client", times, slowdown)
	rates, err := b.rates(ctx, 16, p)
	if err != nil {
		return err
	}
	b.report.rate(name+", 16 clients", rates, rate)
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

func (b *bench) lists(ctx context.Context) error {
	for _, list := range []struct {
		name, query string
		goal        goal
	}{{"list, resourceVersion 0", "?resourceVersion=0", atLeast(12)}, {"list, most recent", "", atLeast(3.5)}} {
		times, err := b.latencies(ctx, 2*b.rounds, pair{
			func(ctx context.Context, _ int) error {
				return b.user.send(ctx, http.MethodGet, ourList+list.query, "")
			},
			func(ctx context.Context, _ int) error {
				return b.user.send(ctx, http.MethodGet, widgets.directList()+list.query, "")
			},
		})
		if err != nil {
			return err
		}
		b.report.speedup(list.name, times, list.goal)
	}

	for _, wire := range []struct {
		name, encoding string
		paths          [2]string
	}{
		{"get", "identity", [2]string{widgets.ours(0), widgets.direct(0)}},
		{"list", "identity", [2]string{ourList, widgets.directList()}},
		{"list, gzip", "gzip", [2]string{ourList, widgets.directList()}},
	} {
		var bytes [2]int64
		for side, path := range wire.paths {
			var err error
			if bytes[side], err = b.user.count(ctx, http.MethodGet, path, "", wire.encoding); err != nil {
				return err
			}
		}
		b.report.note("bytes on the wire, %s: %d, direct %d", wire.name, bytes[ours], bytes[direct])
	}
	return nil
}

func (b *bench) tables(ctx context.Context) error {
	table := func(resource string) work {
		return func(ctx context.Context, _ int) error {
			command := exec.CommandContext(ctx, filepath.Join(b.cluster.Assets, "kubectl"), "get", resource, "-n", namespace)
			command.Env = b.cluster.Env(b.user.kubeconfig)
			return command.Run()
		}
	}
	times, err := b.latencies(ctx, b.rounds, pair{table("syncstates"), table(widgets.plural)})
	if err == nil {
		b.report.speedup("kubectl get", times, goal{})
	}
	return err
}
