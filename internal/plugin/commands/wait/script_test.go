package wait

import (
	"fmt"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/source"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/internal/shared/wait/follow"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	toys        = "toys.example.com"
	deployments = "deployments.apps"
	pods        = "pods.core"
	jobs        = "jobs.batch"
)

var epoch = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)

// script is the life of a gate with one stream.
type script struct {
	name   string
	stream *source.Stream
	rules  rules
	steps  []step
}

// step is news, and the decision that must follow.
type step struct {
	// at is the time since the start. It never goes back, so it can be left out.
	at      time.Duration
	news    *follow.Update
	beneath map[string]inspection
	timeUp  bool
	// want is "wait", "wait until 10s", "read again", "exit 2", or "exit 2: " and a part of the output.
	want string
}

func (s script) run(t *testing.T) {
	g := newGate(&source.Plan{Streams: []*source.Stream{s.stream}}, &s.rules)
	g.startRound()
	var elapsed time.Duration
	for i, step := range s.steps {
		elapsed = max(elapsed, step.at)
		if step.news != nil {
			g.observe(source.Update{Stream: s.stream, Update: *step.news})
		}
		var d decision
		if step.timeUp {
			d = g.expire(time.Minute)
		} else {
			d = g.decide(epoch.Add(elapsed), func(state *v1alpha1.SyncState) inspection { return step.beneath[state.Spec.Target.Name] })
		}
		got := describeDecision(g, d)
		gotAction, output, _ := strings.Cut(got, ": ")
		wantAction, wantOutput, _ := strings.Cut(step.want, ": ")
		if gotAction != wantAction || !strings.Contains(output, wantOutput) {
			t.Fatalf("step %d: got %q, want %q", i+1, got, step.want)
		}
		if d.action == readAgain {
			g.startRound()
		}
	}
}

func describeDecision(g *gate, d decision) string {
	switch {
	case d.action == readAgain:
		return "read again"
	case d.action == keepWaiting && d.recheckAt.IsZero():
		return "wait"
	case d.action == keepWaiting:
		return fmt.Sprint("wait until ", d.recheckAt.Sub(epoch))
	case d.exit == nil:
		return fmt.Sprint("exit 0: ", g.summary(), g.notes())
	}
	return fmt.Sprintf("exit %d: %s", d.exit.Code, d.exit.Message)
}

func live(resource string) *source.Stream {
	return &source.Stream{Scope: cli.Selector{Namespaced: true, Namespace: "ns", Resource: resource}}
}

func named(resource string, names ...string) *source.Stream {
	stream := live(resource)
	stream.Names = names
	return stream
}

func list(states ...state) *follow.Update {
	snapshot := &follow.Snapshot{}
	for _, s := range states {
		snapshot.States = append(snapshot.States, s.view())
	}
	return &follow.Update{Snapshot: snapshot}
}

func partialList(states ...state) *follow.Update {
	update := list(states...)
	update.Snapshot.Partial = v1alpha1.PartialListWarning
	return update
}

func change(s state) *follow.Update    { return &follow.Update{State: new(s.view())} }
func deletion(s state) *follow.Update  { return &follow.Update{State: new(s.view()), Deleted: true} }
func failure(err error) *follow.Update { return &follow.Update{Err: err} }

// state builds a view. Each method returns a changed copy.
type state struct {
	kind   projection.Kind
	record projection.Record
}

func view(resource, name string) state {
	return state{
		kind: projection.Kind{Resource: resource, APIVersion: "example.com/v1", Kind: "Toy", ReadOnly: true, Projector: projection.Broken()},
		record: projection.Record{
			Namespace: "ns", Name: name, UID: types.UID(name), Generation: 1, Observed: new(int64(1)), Since: metav1.NewTime(epoch),
		},
	}
}

func toy(name string) state { return view(toys, name) }

func (s state) view() v1alpha1.SyncState { return s.kind.View(&s.record) }

func (s state) with(reason string, phase v1alpha1.Phase) state {
	s.record.Verdict, s.record.Phase = projection.Verdict{Status: metav1.ConditionFalse, Reason: reason}, phase
	return s
}

func (s state) progressing() state {
	return s.with(v1alpha1.ReasonProgressing, v1alpha1.PhaseProgressing)
}
func (s state) failing() state { return s.with(v1alpha1.ReasonError, v1alpha1.PhaseError) }
func (s state) silent() state  { return s.with(v1alpha1.ReasonNeverSynced, "").unobserved() }

func (s state) synced() state {
	s = s.with(v1alpha1.ReasonSynced, v1alpha1.PhaseFinished)
	s.record.Verdict.Status, s.record.LastSynced = metav1.ConditionTrue, s.record.Observed
	return s
}

func (s state) unproven() state {
	s = s.with(v1alpha1.ReasonNoGeneration, v1alpha1.PhaseFinished).unobserved()
	s.record.Verdict.Status = metav1.ConditionUnknown
	return s
}

func (s state) stalled() state {
	s.record.Stalled = true
	return s.failing()
}

func (s state) deleting() state {
	s.record.Deleted = new(metav1.NewTime(epoch))
	return s.with(v1alpha1.ReasonDeleting, v1alpha1.PhaseDeleting)
}

func (s state) generic() state {
	s.record.Evidence.Rule = v1alpha1.RuleGeneric
	return s
}

func (s state) at(generation int64) state {
	s.record.Generation, s.record.Observed = generation, &generation
	return s
}

func (s state) unobserved() state {
	s.record.Observed = nil
	return s
}

func (s state) saying(detail string) state {
	s.record.Detail = detail
	return s
}

func (s state) since(offset time.Duration) state {
	s.record.Since = metav1.NewTime(epoch.Add(offset))
	return s
}

func (s state) recreated() state {
	s.record.UID += "-again"
	return s
}

func (s state) writable() state {
	s.kind.ReadOnly = false
	return s
}

func (s state) of(apiVersion, kind string) state {
	s.kind.APIVersion, s.kind.Kind = apiVersion, kind
	return s
}
