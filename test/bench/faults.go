package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"time"
)

// fault is what is wrong with one kind.
type fault string

const (
	throttled fault = "answers 429"
	silent    fault = "does not answer"
	lagging   fault = "lags"
	loading   fault = "is loading"
)

// saboteur spoils the server's requests about one kind.
type saboteur struct {
	victim kind
	// current holds a fault, or an empty one.
	current atomic.Value
}

func (s *saboteur) intercept(w http.ResponseWriter, r *http.Request, forward http.Handler) {
	switch current := s.current.Load(); {
	case !strings.HasSuffix(r.URL.Path, "/"+s.victim.plural()):
		forward.ServeHTTP(w, r)
	case isWatch(r):
		forward.ServeHTTP(&laggingWriter{ResponseWriter: w, ctx: r.Context(), saboteur: s}, r)
	case current == throttled:
		http.Error(w, "too many requests", http.StatusTooManyRequests)
	default:
		s.holdWhile(r.Context(), silent)
		s.holdWhile(r.Context(), loading)
		forward.ServeHTTP(w, r)
	}
}

func (s *saboteur) holdWhile(ctx context.Context, f fault) {
	for s.current.Load() == f && ctx.Err() == nil {
		pause(ctx, 10*time.Millisecond)
	}
}

type laggingWriter struct {
	http.ResponseWriter
	ctx      context.Context
	saboteur *saboteur
}

func (w *laggingWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w *laggingWriter) Write(data []byte) (int, error) {
	w.saboteur.holdWhile(w.ctx, lagging)
	return w.ResponseWriter.Write(data)
}

// faults times a consistent list of all kinds while something is wrong with one of them.
func (b *bench) faults(ctx context.Context) error {
	kinds, bound, err := b.serveManyKinds(ctx, b.options.sized(600))
	if err != nil {
		return err
	}
	s := &saboteur{victim: ordinaryKind("Victim", 100)}
	if err := b.create(ctx, s.victim); err != nil {
		return err
	}
	proxy, stop, err := b.startProxy(s.intercept)
	if err != nil {
		return err
	}
	_, err = b.restart(ctx, noFileBindings, proxy, kinds)
	for _, f := range []fault{loading, throttled, silent, lagging} {
		if err == nil {
			err = b.listBeside(ctx, s, f, bound+1)
		}
	}
	stop()
	if err != nil {
		return err
	}
	if _, err := b.restart(ctx, noFileBindings, "", kinds); err != nil {
		return err
	}
	return b.remove(ctx, s.victim)
}

func (b *bench) listBeside(ctx context.Context, s *saboteur, f fault, bound int) error {
	s.current.Store(f)
	if err := b.provoke(ctx, s.victim, f); err != nil {
		return err
	}
	started := time.Now()
	err := b.user.send(ctx, http.MethodGet, benchViews, "")
	refused, isRefusal := errors.AsType[*refusal](err)
	if !isRefusal || len(refused.partial) != 1 || !strings.Contains(refused.partial[0], s.victim.resource()) {
		return errors.Join(fmt.Errorf("when a kind %s, the list should be partial for that kind alone", f), err)
	}
	report(fmt.Sprintf("one kind of %d %s", bound, f), "a partial list that names it, after %.1f s", time.Since(started).Seconds())
	s.current.Store(fault(""))
	return eventually(ctx, func(ctx context.Context) error { return b.user.send(ctx, http.MethodGet, s.victim.views(), "") })
}

// provoke does what a fault needs in order to show.
func (b *bench) provoke(ctx context.Context, victim kind, f fault) error {
	switch f {
	case lagging:
		return b.patchDetail(ctx, b.user, victim.target(0))
	case loading:
		if err := b.apply(ctx, bindingOf(victim, autoState)); err != nil {
			return err
		}
		return eventually(ctx, func(ctx context.Context) error {
			m, err := b.serverMetrics(ctx)
			if _, bound := m.byResource("syncstate_feed_healthy")[victim.resource()]; !bound {
				return errors.Join(fmt.Errorf("%s is not bound", victim.resource()), err)
			}
			return nil
		})
	default:
		return nil
	}
}
