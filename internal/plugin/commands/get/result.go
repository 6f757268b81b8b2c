package get

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/follow"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// result gathers the first read of each stream.
type result struct {
	states   []v1alpha1.SyncState
	coverage printer.Coverage
	// hooks are those of the manifests that do not exist.
	hooks []string
	// problems make the exit code 1.
	problems []string
	// refusal is the first that a kind has had. One is enough to say which permission to ask for.
	refusal error
	// mustNotBeRefused is set if a refused kind is in the arguments, or is bound. Manifests hold Secrets and Roles too.
	mustNotBeRefused bool
	readAny          bool
	fromManifests    bool
}

func newResult(plan *read.Plan, fromManifests bool) *result {
	r := &result{fromManifests: fromManifests}
	for _, gap := range plan.Gaps {
		r.coverage.Add(gap)
	}
	if plan.Incomplete != nil {
		r.addProblem(plan.Incomplete.Error())
	}
	return r
}

func (r *result) add(update read.Update) {
	stream := update.Stream
	if refusal, refused := errors.AsType[*decide.Refusal](update.Err); refused {
		r.addRefusal(stream, refusal)
	} else if update.Err != nil {
		r.addProblem(cli.Explain(update.Err))
	} else {
		r.addSnapshot(stream, update.Snapshot)
	}
}

func (r *result) addRefusal(stream *read.Stream, refusal *decide.Refusal) {
	switch {
	case stream.ImpliedReporter:
	case refusal.Reason == decide.ReasonForbidden:
		r.coverage.Forbidden = append(r.coverage.Forbidden, stream.Resource)
		expected := stream.Bound || !stream.Implied && !r.fromManifests
		if r.refusal == nil || expected && !r.mustNotBeRefused {
			r.refusal, r.mustNotBeRefused = refusal, expected
		}
	case refusal.Reason == decide.ReasonNotBound && (stream.Implied || r.fromManifests):
		r.coverage.Unbound = append(r.coverage.Unbound, stream.Resource)
	default:
		r.addProblem(cli.Explain(refusal))
	}
}

func (r *result) addSnapshot(stream *read.Stream, snapshot *follow.Snapshot[*v1alpha1.SyncState]) {
	r.readAny = true
	found := sets.New[string]()
	for _, state := range snapshot.Items {
		if reportsNothing(stream, state) {
			r.coverage.Silent = append(r.coverage.Silent, stream.Resource)
			continue
		}
		found.Insert(state.Spec.Target.Name)
		r.states = append(r.states, *state)
	}
	for line := range strings.Lines(snapshot.Partial) {
		r.addProblem(strings.TrimSuffix(line, "\n"))
	}
	if refusal, refused := errors.AsType[*decide.Refusal](snapshot.Refused["*"]); refused {
		r.coverage.Add(decide.Gap{Reason: refusal.Reason, Subject: stream.Resource + " (some of them)"})
	}
	for _, name := range stream.Names {
		switch {
		case found.Has(name), stream.ImpliedReporter:
		case stream.Expect[name].Presence != decide.Required && snapshot.Refused[name] == nil:
			r.hooks = append(r.hooks, v1alpha1.JoinName(stream.Resource, name))
		default:
			r.problems = append(r.problems, cli.Explain(stream.Lacking(snapshot, name)))
		}
	}
}

// reportsNothing keeps the objects of an unknown kind that is mere configuration out of the answer to "what is not synced?".
func reportsNothing(stream *read.Stream, state *v1alpha1.SyncState) bool {
	silent := state.Status.Evidence.MayNeverReport && views.Synced(state).Reason == v1alpha1.ReasonNeverSynced
	return silent && stream.Implied && !stream.Bound && !stream.Kind.HasStatusSubresource
}

func (r *result) addProblem(problem string) {
	if !slices.Contains(r.problems, problem) {
		r.problems = append(r.problems, problem)
	}
}

func (r *result) printCoverage(out io.Writer) {
	// The error names one refused kind already.
	if r.mustNotBeRefused && len(r.coverage.Forbidden) == 1 {
		r.coverage.Forbidden = nil
	}
	if len(r.hooks) > 0 {
		fmt.Fprintln(out, text.Inert("Skipping hooks that do not exist: "+strings.Join(r.hooks, ", ")))
	}
	r.coverage.Print(out)
}

func (r *result) failed() bool { return r.err() != nil }

func (r *result) err() error {
	problems := r.problems
	if r.refusal != nil && (r.mustNotBeRefused || !r.readAny) {
		problems = append(slices.Clone(problems), cli.Explain(r.refusal))
	}
	if len(problems) == 0 {
		return nil
	}
	return errors.New(strings.Join(problems, "\n"))
}
