package recording

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/follow"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// moment is a write with its view, which is nil once the object is gone.
type moment struct {
	Write
	view *v1alpha1.SyncState
}

func TestReplay(t *testing.T) {
	recordings, err := ReadAll("../..", "*")
	if err != nil || len(recordings) == 0 {
		t.Fatalf("no recordings were found: %v", err)
	}
	for name, r := range recordings {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			views := project(t, r)
			if err := r.Audit(func(write Write) *v1alpha1.SyncState { return views[string(write.Object)] }); err != nil {
				t.Errorf("the views are wrong:\n%v", err)
			}
			for _, act := range r.Acts {
				var moments []moment
				for _, write := range act.Writes {
					moments = append(moments, moment{write, views[string(write.Object)]})
				}
				checkWaits(t, act, moments)
			}
		})
	}
}

// project returns the view of each recorded object. The server, which has a binding of the type auto, and the plugin, which
// has none, must agree on it.
func project(t *testing.T, r *Recording) map[string]*v1alpha1.SyncState {
	gvk := r.Kind()
	kind := &kinds.Kind{GVR: gvk.GroupVersion().WithResource(catalog.Plural(gvk.Kind)), Kind: gvk.Kind, Namespaced: true}
	bound := &configv1alpha1.SyncStateBinding{}
	bound.Spec.Resource.Group, bound.Spec.Resource.Kind, bound.Spec.State.Type = gvk.Group, gvk.Kind, configv1alpha1.StateTypeAuto
	viewOf := func(source *binding.Source, write Write) *v1alpha1.SyncState {
		viewKind := binding.ViewKind(kind, source)
		record, err := viewKind.Project(write.Object)
		if err != nil {
			t.Fatal(err)
		}
		return new(viewKind.View(record))
	}
	views, source := map[string]*v1alpha1.SyncState{}, binding.FromObject(bound)
	for _, act := range r.Acts {
		for i, write := range act.Writes {
			if write.Object == nil {
				continue
			}
			views[string(write.Object)] = viewOf(source, write)
			if difference := cmp.Diff(views[string(write.Object)], viewOf(nil, write)); difference != "" {
				t.Errorf("%s, write %d: the server (-) and the plugin (+) differ:\n%s", act.Name, i+1, difference)
			}
		}
	}
	return views
}

// checkWaits begins a wait at each write from the change on, as pipelines of every speed would.
func checkWaits(t *testing.T, act Act, moments []moment) {
	want := map[Outcome]decide.Verdict{Fails: decide.SyncFailed, Waits: decide.TimedOut}[act.Want]
	if want == "" {
		want = decide.Passed
	}
	for i, m := range moments {
		if m.Before || m.view == nil {
			continue
		}
		got, at := replayWait(moments[i:], act.Want == Vanishes)
		where := fmt.Sprintf("%s, a wait from write %d", act.Name, i+1)
		switch {
		case act.Want == Fails && moments[len(moments)-1].At.Sub(m.At) < 2*decide.DefaultErrorGrace && !isFailure(moments[len(moments)-1]):
			// The recording ends during a retry, too soon for this wait.
		case got != want:
			t.Errorf("%s ends as %s after %v, want %s", where, got, at.Sub(m.At), want)
		case got == decide.SyncFailed && at.Sub(m.At) >= timeout:
			t.Errorf("%s fails only because its time is up", where)
		case got == decide.Passed && act.Want.TakesEffect() && !isLive(moments, at):
			t.Errorf("%s passes after %v, before the change is live", where, at.Sub(m.At))
		}
	}
}

func isFailure(m moment) bool { return m.view.Status.Phase == v1alpha1.PhaseError }

// isLive takes the change for live after the act's last write, since the story has seen it become so.
func isLive(moments []moment, at time.Time) bool {
	return at.After(moments[len(moments)-1].At) || slices.ContainsFunc(moments, func(m moment) bool { return m.Live && !m.At.After(at) })
}

const timeout = 5 * time.Minute

// replayWait drives the gate's state machine, with its defaults, from the first moment on. The last one lasts for ever.
func replayWait(moments []moment, deleted bool) (decide.Verdict, time.Time) {
	type update = follow.Update[*v1alpha1.SyncState]
	now, current, target := moments[0].At, moments[0].view, moments[0].view.Spec.Target
	scope := &decide.Scope{
		Resource: target.Resource, Namespace: current.Namespace,
		Names: []string{target.Name}, Expect: map[string]decide.Expect{target.Name: {Deleted: deleted}},
	}
	machine := decide.New(decide.Policy{}, now.Add(timeout))
	decision := decide.Decision{NewRound: true}
	for ; decision.Verdict == ""; decision = machine.Decide(now) {
		switch {
		case decision.NewRound:
			found := &follow.Snapshot[*v1alpha1.SyncState]{}
			if current != nil {
				found.Items = append(found.Items, current)
			}
			machine.BeginRound(now, "")
			machine.Planned("", decide.Plan{Scopes: []*decide.Scope{scope}})
			machine.Observe(scope, update{Snapshot: found}, now)
		case len(moments) > 1 && !moments[1].At.After(decision.RecheckAt):
			moments = moments[1:]
			news := update{Object: moments[0].view}
			if news.Object == nil {
				news = update{Object: current, Deleted: true}
			}
			now, current = moments[0].At, moments[0].view
			machine.Observe(scope, news, now)
		default:
			now = decision.RecheckAt
		}
	}
	return decision.Verdict, now
}
