package wait

import (
	"errors"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/plugin/source"
	"github.com/syncstate/syncstate/internal/shared/wait/follow"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

// gate is the state machine of a wait. It has no clock and no network: observe gives it news, and decide the time.
//
// It works in rounds. A round starts with a read of every stream and goes on with their watches. Success counts only if
// it is the first thing that a round sees, so success that was waited for starts another round, which is the final check.
type gate struct {
	rules    *rules
	streams  []*streamState
	byStream map[*source.Stream]*streamState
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

// streamState is what a gate knows of one stream.
type streamState struct {
	*source.Stream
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
		rules: rules, byStream: map[*source.Stream]*streamState{}, skippedChecks: sets.New[string](),
		coverage: printer.Coverage{Unbound: plan.Unbound, UnavailableGroups: plan.UnavailableGroups},
	}
	for _, stream := range plan.Streams {
		if stream.Optional && rules.forDeletion {
			continue
		}
		s := &streamState{Stream: stream, objects: map[client.Target]*object{}}
		g.streams, g.byStream[stream] = append(g.streams, s), s
		if stream.Optional {
			continue
		}
		for _, name := range stream.Names {
			g.add(s, client.Target{Resource: stream.Scope.Resource, Namespace: stream.Scope.Namespace, Name: name}).named = true
		}
	}
	return g
}

func (g *gate) add(s *streamState, target client.Target) *object {
	o := &object{target: target, stream: s, judgement: judgement{outcome: outcomePending, message: "not read yet"}}
	s.objects[target], g.objects = o, append(g.objects, o)
	return o
}

// startRound returns the streams to follow anew.
func (g *gate) startRound() []*source.Stream {
	g.waited = false
	var streams []*source.Stream
	for _, s := range g.streams {
		if s.refusal == nil {
			s.heard, streams = false, append(streams, s.Stream)
		}
	}
	return streams
}

func (g *gate) heardAll() bool {
	return !slices.ContainsFunc(g.streams, func(s *streamState) bool { return !s.heard })
}

func (g *gate) observe(update source.Update) {
	s, err := g.byStream[update.Stream], update.Err
	s.heard = true
	refusal, refused := errors.AsType[*source.NotCoveredError](err)
	switch {
	case refused:
		g.refuse(s, refusal)
	case errors.Is(err, client.ErrNotBound), apierrors.IsUnauthorized(err), apierrors.IsBadRequest(err):
		s.err, g.fatal = err, err
	case err != nil:
		s.err = err
	case update.Snapshot != nil:
		g.replace(s, update.Snapshot)
	case update.Deleted:
		g.remove(s, update.State)
	default:
		g.put(s, update.State)
	}
}

func (g *gate) refuse(s *streamState, refusal *source.NotCoveredError) {
	s.err, s.refusal = nil, refusal
	scope := s.Scope
	switch {
	case s.Optional:
	case s.Implied && refusal.Forbidden:
		g.coverage.Forbidden = append(g.coverage.Forbidden, scope.Resource)
	case s.Implied:
		g.coverage.Unbound = append(g.coverage.Unbound, scope.Resource)
	case len(s.Names) == 0:
		// A kind that was asked for stands in for its objects, so that it is named and counted.
		g.add(s, client.Target{Resource: scope.Resource, Namespace: scope.Namespace, Name: "*"})
	}
	for _, o := range s.objects {
		o.refusal = refusal
	}
}

func (g *gate) replace(s *streamState, snapshot *follow.Snapshot) {
	s.err, s.partial = nil, snapshot.Partial
	present := sets.New[*object]()
	for i := range snapshot.States {
		present.Insert(g.put(s, &snapshot.States[i]))
	}
	for _, o := range s.objects {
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

func (g *gate) put(s *streamState, state *v1alpha1.SyncState) *object {
	o := s.objects[targetOf(state)]
	if o == nil {
		o = g.add(s, targetOf(state))
	}
	o.put(state, g.rules)
	g.sawObjects = true
	return o
}

func (g *gate) remove(s *streamState, state *v1alpha1.SyncState) {
	o := g.put(s, state)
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
		if o.stream.heard {
			judgements[i] = o.judge(g.rules, now, inspectAndNote)
		}
		if (judgements[i].outcome == outcomeSuperseded || judgements[i].outgoing) && !o.stream.Optional {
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
			delete(o.stream.objects, o.target)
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
