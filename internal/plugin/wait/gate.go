package wait

import (
	"errors"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/follow"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/plugin/source"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

// gate is the state machine of a wait. It has no clock and no network: observe gives it news, and decide the time.
//
// It works in rounds. A round starts with a read of every stream and goes on with their watches. Success counts only if
// it is the first thing that a round sees, so success that was waited for starts another round, which is the final check.
type gate struct {
	rules    *rules
	feeds    []*feed
	byStream map[*source.Stream]*feed
	// objects are in the order in which they were named or first seen.
	objects  []*object
	coverage printer.Coverage
	// skippedChecks say where pods could not be checked.
	skippedChecks sets.Set[string]

	// waited says that the current round has seen something other than success.
	waited bool
	// sawObjects stays set when a live set becomes empty.
	sawObjects bool
	// fatal is an error that waiting does not help with.
	fatal error
}

// feed is what a gate knows of one stream.
type feed struct {
	stream  *source.Stream
	objects map[client.Target]*object
	// heard says that the stream has answered in this round.
	heard bool
	// err is that of the last read, and partial its warning. Either keeps the gate from passing.
	err     error
	partial string
	refusal *source.NotCoveredError
}

func newGate(plan *source.Plan, rules *rules) *gate {
	g := &gate{
		rules: rules, byStream: map[*source.Stream]*feed{}, skippedChecks: sets.New[string](),
		coverage: printer.Coverage{Unbound: plan.Unbound, UnavailableGroups: plan.UnavailableGroups},
	}
	for _, stream := range plan.Streams {
		if stream.Optional && rules.forDeletion {
			continue
		}
		f := &feed{stream: stream, objects: map[client.Target]*object{}}
		g.feeds, g.byStream[stream] = append(g.feeds, f), f
		if stream.Optional {
			continue
		}
		for _, name := range stream.Names {
			g.add(f, client.Target{Resource: stream.Scope.Resource, Namespace: stream.Scope.Namespace, Name: name}).named = true
		}
	}
	return g
}

func (g *gate) add(f *feed, target client.Target) *object {
	o := &object{target: target, feed: f, judgement: judgement{outcome: outcomePending, message: "not read yet"}}
	f.objects[target], g.objects = o, append(g.objects, o)
	return o
}

// startRound returns the streams to follow anew.
func (g *gate) startRound() []*source.Stream {
	g.waited = false
	var streams []*source.Stream
	for _, f := range g.feeds {
		if f.refusal == nil {
			f.heard, streams = false, append(streams, f.stream)
		}
	}
	return streams
}

func (g *gate) heardAll() bool {
	return !slices.ContainsFunc(g.feeds, func(f *feed) bool { return !f.heard })
}

func (g *gate) observe(update source.Update) {
	f, err := g.byStream[update.Stream], update.Err
	f.heard = true
	refusal, refused := errors.AsType[*source.NotCoveredError](err)
	switch {
	case refused:
		g.refuse(f, refusal)
	case errors.Is(err, client.ErrNotBound), apierrors.IsUnauthorized(err), apierrors.IsBadRequest(err):
		f.err, g.fatal = err, err
	case err != nil:
		f.err = err
	case update.Snapshot != nil:
		g.replace(f, update.Snapshot)
	case update.Deleted:
		g.remove(f, update.State)
	default:
		g.put(f, update.State)
	}
}

func (g *gate) refuse(f *feed, refusal *source.NotCoveredError) {
	f.err, f.refusal = nil, refusal
	scope := f.stream.Scope
	switch {
	case f.stream.Optional:
	case f.stream.Implied && refusal.Forbidden:
		g.coverage.Forbidden = append(g.coverage.Forbidden, scope.Resource)
	case f.stream.Implied:
		g.coverage.Unbound = append(g.coverage.Unbound, scope.Resource)
	case len(f.stream.Names) == 0:
		// A kind that was asked for stands in for its objects, so that it is named and counted.
		g.add(f, client.Target{Resource: scope.Resource, Namespace: scope.Namespace, Name: "*"})
	}
	for _, o := range f.objects {
		o.refusal = refusal
	}
}

func (g *gate) replace(f *feed, snapshot *follow.Snapshot) {
	f.err, f.partial = nil, snapshot.Partial
	present := sets.New[*object]()
	for i := range snapshot.States {
		present.Insert(g.put(f, &snapshot.States[i]))
	}
	for _, o := range f.objects {
		refusal := snapshot.Forbidden[o.target.Name]
		switch {
		case present.Has(o):
		case refusal != nil:
			o.refusal = &source.NotCoveredError{Forbidden: true, Cause: refusal}
		case snapshot.Partial == "":
			o.absent, o.refusal = true, nil
		}
	}
}

func targetOf(state *v1alpha1.SyncState) client.Target {
	return client.Target{Resource: state.Spec.Target.Resource, Namespace: state.Namespace, Name: state.Spec.Target.Name}
}

func (g *gate) put(f *feed, state *v1alpha1.SyncState) *object {
	o := f.objects[targetOf(state)]
	if o == nil {
		o = g.add(f, targetOf(state))
	}
	o.put(state, g.rules)
	g.sawObjects = true
	return o
}

func (g *gate) remove(f *feed, state *v1alpha1.SyncState) {
	o := g.put(f, state)
	o.absent = true
}

// judgeAll brings every judgement up to date, and returns when one changes by itself.
func (g *gate) judgeAll(now time.Time, inspect inspectFunc) (recheckAt time.Time) {
	inspectAndNote := func(state *v1alpha1.SyncState) inspection {
		beneath := inspect(state)
		if beneath.Skipped != "" {
			g.skippedChecks.Insert(beneath.Skipped)
		}
		return beneath
	}
	judgements := make([]judgement, len(g.objects))
	superseded := sets.New[types.UID]()
	for i, o := range g.objects {
		judgements[i] = o.judgement
		if o.feed.heard {
			judgements[i] = o.judge(g.rules, now, inspectAndNote)
		}
		if judgements[i].outcome == outcomeSuperseded && !o.feed.stream.Optional {
			superseded.Insert(o.uid())
		}
	}
	for i, o := range g.objects {
		j := judgements[i]
		if _, reporter := v1alpha1.SplitReporter(o.target.Resource); reporter != "" && !o.named && superseded.Has(o.uid()) {
			// What a reporter says of a replaced pod is as irrelevant as the pod.
			j = judgement{outcome: outcomeSuperseded}
		}
		if j.outcome != o.judgement.outcome {
			o.judgedAt = now
		}
		o.judgement, recheckAt = j, earliest(recheckAt, j.recheckAt)
	}
	g.objects = slices.DeleteFunc(g.objects, func(o *object) bool {
		left := o.absent && o.judgement.outcome == outcomeSuperseded
		if left {
			delete(o.feed.objects, o.target)
		}
		return left
	})
	return recheckAt
}

// with returns the objects that have one of some outcomes.
func (g *gate) with(outcomes ...outcome) []*object {
	var objects []*object
	for _, o := range g.objects {
		if slices.Contains(outcomes, o.judgement.outcome) {
			objects = append(objects, o)
		}
	}
	return objects
}

// counted returns the objects that the wait is about.
func (g *gate) counted() []*object {
	return g.with(outcomePending, outcomeSynced, outcomeDeleted, outcomeUnverified, outcomeFailed, outcomeMissing)
}
