package decide

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/syncstate/syncstate/internal/shared/wait/follow"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	second       = time.Second
	scriptedTime = 2 * time.Minute
)

// script is the life of a wait for one scope, in a cluster that answers at once.
type script struct {
	name    string
	scope   *Scope
	descent Descent
	policy  Policy
	timeout time.Duration
	steps   []step
	// want is the verdict and its time, and then perhaps ": " and a part of the description of the status.
	want string
}

// step changes the cluster. The first is how the wait finds it.
type step struct {
	at time.Duration
	// put and remove are told by the watch, unless that is stalled.
	put, remove []state
	stalled     bool
	// err, partial and refused are what reads answer until the next step.
	err     error
	partial string
	refused map[string]error
	// beneath holds until the next step.
	beneath map[string]Check
}

func all(states ...state) []state { return states }

// world is a script's cluster.
type world struct {
	step
	states []state
}

func (w *world) Check(state *v1alpha1.SyncState, _ time.Time) Check {
	return w.beneath[state.Spec.Target.Name]
}

func (w *world) Remaining(ref Ref, _ bool) Check { return w.beneath[ref.Name] }

// apply returns what a watch tells of a step.
func (w *world) apply(next step) (news []Update) {
	wasTroubled := w.err != nil || w.partial != ""
	w.step = next
	for i, s := range slices.Concat(next.put, next.remove) {
		removed := i >= len(next.put)
		w.states = slices.DeleteFunc(w.states, func(old state) bool { return old.view().Name == s.view().Name })
		if !removed {
			w.states = append(w.states, s)
		}
		news = append(news, Update{Object: new(s.view()), Deleted: removed})
	}
	switch {
	case next.stalled:
		return nil
	case wasTroubled || next.err != nil || next.partial != "" || next.refused != nil:
		return []Update{w.read()}
	}
	return news
}

func (w *world) read() Update {
	if w.err != nil {
		return Update{Err: w.err}
	}
	snapshot := &follow.Snapshot[*v1alpha1.SyncState]{Partial: w.partial, Refused: w.refused}
	for _, s := range w.states {
		snapshot.Items = append(snapshot.Items, new(s.view()))
	}
	return Update{Snapshot: snapshot}
}

func (s script) run(t *testing.T) {
	now, w, steps := epoch, &world{}, s.steps[1:]
	w.apply(s.steps[0])
	m := New(s.policy, epoch.Add(cmp.Or(s.timeout, scriptedTime)))
	d := Decision{NewRound: true}
	for turns := 0; d.Verdict == ""; turns++ {
		switch {
		case turns > 1000:
			t.Fatalf("the wait spins at %v", now.Sub(epoch))
		case d.NewRound:
			m.BeginRound(now, "")
			m.Planned("", Plan{Scopes: []*Scope{s.scope}, Pods: w, Descent: s.descent})
			m.Observe(s.scope, w.read(), now)
		case len(steps) > 0 && !epoch.Add(steps[0].at).After(d.RecheckAt):
			now = latest(now, epoch.Add(steps[0].at))
			for _, update := range w.apply(steps[0]) {
				m.Observe(s.scope, update, now)
			}
			steps = steps[1:]
		default:
			now = d.RecheckAt
		}
		d = m.Decide(now)
	}
	got, description := fmt.Sprint(d.Verdict, " at ", now.Sub(epoch)), describe(&d.Status)
	if want, part, _ := strings.Cut(s.want, ": "); got != want || !strings.Contains(description, part) {
		t.Errorf("got %s: %s\nwant %s", got, description, s.want)
	}
}

func describe(status *Status) string {
	var parts []string
	for _, o := range status.Objects[:min(len(status.Objects), 5)] {
		parts = append(parts, fmt.Sprintf("%s %s %s %s", o.Name, o.Outcome, o.Reason, o.Message))
	}
	for _, gap := range status.Gaps {
		parts = append(parts, "gap "+string(gap.Reason))
	}
	return fmt.Sprint(strings.Join(parts, "; "), status.Problems)
}

func runScripts(t *testing.T, scripts []script) {
	t.Helper()
	for _, s := range scripts {
		t.Run(s.name, s.run)
	}
}

func live(resource string) *Scope {
	return &Scope{Resource: resource, Namespace: "ns", Implied: resource == "", Expect: map[string]Expect{"": {}}}
}

func named(resource string, names ...string) *Scope {
	scope := &Scope{Resource: resource, Namespace: "ns", Names: names, Expect: map[string]Expect{}}
	for _, name := range names {
		scope.Expect[name] = Expect{}
	}
	return scope
}

func expecting(expect Expect, scope *Scope) *Scope {
	for name := range scope.Expect {
		scope.Expect[name] = expect
	}
	return scope
}
