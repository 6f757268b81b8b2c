// Package gate waits until the current spec of some objects is synced and their pods are up, or says why not. It is
// `kubectl syncstate wait` for Go programs: it needs no server, and reads with the caller's own permissions.
package gate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/utils/ptr"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
)

// ErrEnded is the error of a gate that is used after its wait.
var ErrEnded = errors.New("the gate has been waited for already: make a new one")

// Gate is one wait.
type Gate struct {
	options Options
	readers map[string]*read.Reader
	// wake tells Wait of news that has no channel of its own.
	wake chan struct{}

	mutex sync.Mutex
	items []Item
	// grown says that there are items that no round has yet.
	grown, begun, ended bool
}

// New returns a gate for clusters, by the names that items use. With one cluster, that name can be "". It sends no request.
func New(clusters map[string]*rest.Config, options Options) (*Gate, error) {
	if err := options.validate(); err != nil {
		return nil, err
	}
	g := &Gate{options: options, readers: map[string]*read.Reader{}, wake: make(chan struct{}, 1)}
	reading := read.Options{
		Source: options.Source, Exclude: options.Exclude, Until: options.Until, ForWait: true, Warn: g.warn,
		IgnoredFields: options.IgnoredFields, IgnoreReleaseContent: options.IgnoreReleaseContent,
	}
	for i := range options.Bindings {
		source := binding.FromObject(&options.Bindings[i])
		if len(source.Errors) > 0 {
			return nil, fmt.Errorf("%s: %w", source, source.Errors.ToAggregate())
		}
		reading.Bindings = append(reading.Bindings, source)
	}
	for name, config := range clusters {
		var err error
		if g.readers[name], err = read.NewReader(config, reading); err != nil {
			return nil, err
		}
	}
	return g, nil
}

func (g *Gate) warn(message string) {
	if g.options.OnWarning != nil {
		g.options.OnWarning(message)
	}
}

func (o *Options) validate() error {
	if min(o.Timeout, ptr.Deref(o.ErrorGrace, 0), ptr.Deref(o.StableFor, 0)) < 0 || ptr.Deref(o.MaxRestarts, 0) < 0 {
		return errors.New("the timeout, the error grace, the stable time and the restarts cannot be negative")
	}
	if lines := ptr.Deref(o.LogLines, 0); lines < 0 || lines > pods.MaxLogLines {
		return fmt.Errorf("the number of log lines is %d, and must be from 0 to %d", lines, pods.MaxLogLines)
	}
	return nil
}

// Add adds to the selection, before or during the wait. Once it has returned nil, the wait cannot pass without the items.
func (g *Gate) Add(items ...Item) error {
	for _, item := range items {
		if g.readers[item.Cluster] == nil {
			return fmt.Errorf("the gate has no cluster %q: pass its config to New", item.Cluster)
		}
		if err := item.Validate(); err != nil {
			return err
		}
	}
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.ended {
		return ErrEnded
	}
	g.items, g.grown = append(g.items, items...), true
	g.notify()
	return nil
}

func (g *Gate) notify() {
	select {
	case g.wake <- struct{}{}:
	default:
	}
}

// Wait always returns a result. The error is nil only if its verdict is Passed, and wraps its Problems. When ctx ends, the
// verdict is Aborted, and building the trees takes a few seconds more at most.
func (g *Gate) Wait(ctx context.Context) (*Result, error) {
	g.mutex.Lock()
	begun := g.begun
	g.begun = true
	g.mutex.Unlock()
	if begun {
		return &Result{Status: Status{Verdict: Aborted, Problems: []error{ErrEnded}}}, ErrEnded
	}
	deadline := time.Now()
	if !g.options.LookOnce {
		deadline = deadline.Add(cmp.Or(g.options.Timeout, DefaultTimeout))
	}
	lifetime, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(lingerTime, stop) })()
	d := newDriver(lifetime, g, decide.New(g.options.Policy, deadline))
	result := &Result{Status: d.run(ctx)}
	if result.Verdict == Passed && g.options.Until == nil {
		d.addWarnings(&result.Status)
	}
	if result.Verdict == Passed {
		return result, nil
	}
	d.explain(result)
	return result, errors.Join(fmt.Errorf("the wait has not passed: %s", result.Verdict), errors.Join(result.Problems...))
}

// takeItems returns the selection for a new round.
func (g *Gate) takeItems() []Item {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.grown = false
	return slices.Clone(g.items)
}

// mayEnd ends the gate on a verdict, unless that is about a selection which has grown since.
func (g *Gate) mayEnd(verdict Verdict) (ended, grown bool) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.ended = verdict != "" && (!g.grown || verdict != Passed && verdict != NothingSelected)
	return g.ended, g.grown
}
