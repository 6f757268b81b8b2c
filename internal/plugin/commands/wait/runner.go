package wait

import (
	"context"
	"slices"
	"time"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/source"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	// overtime lets a read that is under way at the deadline finish. Looking once has lookTimeout instead.
	overtime    = 2 * time.Second
	lookTimeout = time.Minute
	// decisionGap is the least time between decisions, so that a burst of events costs one.
	decisionGap = 25 * time.Millisecond
)

// runner is one wait: it connects a gate to the cluster, the clock and the terminal.
type runner struct {
	env               *cli.Env
	options           *options
	progress          *progress
	started, deadline time.Time

	reader    *source.Reader
	inspector *pods.Inspector
	claims    *claims
	// gate is nil until the selection has been looked up.
	gate *gate
	// skipped says what was left out of the manifests.
	skipped []string
	trees   map[*object]*pods.Node
}

// run returns nil for success.
func (r *runner) run(ctx context.Context, args []string) *cli.ExitError {
	ctx, stopWatches := context.WithCancel(ctx)
	defer stopWatches()
	selection, err := r.prepare(ctx, args)
	if err != nil {
		return cli.AsExit(err)
	}
	if selection.IsEmpty() {
		r.progress.printNotes(r.notes())
		return &cli.ExitError{Code: cli.ExitNothingBound, Message: "nothing to wait for: the manifests select no object; check -f, -k and -l"}
	}
	// The time starts once the manifests have been read, which can take as long as the command that pipes them in.
	r.started = time.Now()
	r.deadline = r.started.Add(r.options.timeout)
	cutoff := r.deadline.Add(overtime)
	if r.options.rules.lookOnce {
		cutoff = r.deadline.Add(lookTimeout)
	}
	waitCtx, cancel := context.WithDeadline(ctx, cutoff)
	defer cancel()
	plan, err := r.awaitPlan(waitCtx, selection)
	if err != nil {
		return cli.AsExit(err)
	}

	r.gate = newGate(plan, &r.options.rules)
	d := decision{action: readAgain}
	for d.action == readAgain {
		d = r.runRound(waitCtx)
	}
	r.progress.erase()
	if ctx.Err() != nil {
		return cli.AsExit(ctx.Err())
	}
	if d.exit != nil && (d.exit.Code == cli.ExitSyncFailed || d.exit.Code == cli.ExitTimeout) {
		r.explain(ctx)
	}
	r.progress.printNotes(r.notes())
	if d.exit == nil {
		r.progress.printNotes([]string{r.gate.summary()})
	}
	return d.exit
}

// prepare reads the command's files and builds its clients. It sends no request.
func (r *runner) prepare(ctx context.Context, args []string) (*cli.Selection, error) {
	selection, err := r.env.ReadSelection(ctx, args, &r.options.selection)
	if err != nil {
		return nil, err
	}
	selection.SkipUnknownKinds, r.skipped = r.options.rules.forDeletion, selection.Notes()
	r.reader, err = source.NewReader(ctx, r.env, &r.options.source)
	if err != nil {
		return nil, err
	}
	r.claims, err = newClaims(r.env.Config)
	if err != nil {
		return nil, err
	}
	r.options.diagnosis.Evaluate = r.reader.Evaluate
	r.inspector, err = pods.NewInspector(ctx, r.env.Config, r.options.diagnosis)
	return selection, err
}

// runRound follows the streams from a fresh read until the gate finishes, or asks for another round.
func (r *runner) runRound(ctx context.Context) decision {
	updates, stop := source.Follow(ctx, r.gate.startRound())
	defer stop()
	timeUp := time.After(time.Until(r.deadline))
	for {
		for range len(updates) {
			r.observe(<-updates)
		}
		d := r.gate.decide(time.Now(), func(state *v1alpha1.SyncState) inspection { return r.inspect(ctx, state) })
		r.progress.show(r.gate)
		expired := ctx.Err() != nil || r.gate.heardAll() && !time.Now().Before(r.deadline)
		switch {
		case d.action == finish, d.action == readAgain && ctx.Err() == nil:
			return d
		case expired:
			return r.gate.expire(r.options.timeout)
		}

		gap := time.After(decisionGap)
		var recheck <-chan time.Time
		if !d.recheckAt.IsZero() {
			recheck = time.After(time.Until(d.recheckAt))
		}
		select {
		case update := <-updates:
			r.observe(update)
		case <-r.inspector.Changed():
		case <-recheck:
		case <-timeUp:
		case <-ctx.Done():
		}
		<-gap
	}
}

func (r *runner) observe(update source.Update) {
	r.gate.observe(update)
	if update.Snapshot != nil && !r.options.rules.forDeletion {
		for i := range update.Snapshot.States {
			r.inspector.Prefetch(&update.Snapshot.States[i])
		}
	}
}

func (r *runner) inspect(ctx context.Context, state *v1alpha1.SyncState) inspection {
	if isUnboundClaim(state) {
		return r.claims.inspect(ctx, state)
	}
	return inspection{Check: r.inspector.Check(ctx, state)}
}

// notes say what the wait has left out.
func (r *runner) notes() []string {
	if r.gate == nil {
		return r.skipped
	}
	return slices.Concat(r.skipped, r.gate.notes())
}
