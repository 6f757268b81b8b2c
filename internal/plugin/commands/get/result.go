package get

import (
	"errors"
	"io"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/plugin/source"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// result gathers the first read of each stream.
type result struct {
	states   []v1alpha1.SyncState
	coverage printer.Coverage
	// problems make the exit code 1.
	problems []string
	// refusal is the first that a kind has had. One is enough to say which permission to ask for.
	refusal error
	// mustNotBeRefused is set if a refused kind is in the arguments, or is bound. Manifests hold Secrets and Roles too.
	mustNotBeRefused bool
	readAny          bool
	fromManifests    bool
}

func newResult(plan *source.Plan, fromManifests bool) *result {
	coverage := printer.Coverage{Unbound: plan.Unbound, UnavailableGroups: plan.UnavailableGroups}
	return &result{coverage: coverage, problems: slices.Clone(plan.Partial), fromManifests: fromManifests}
}

func (r *result) add(update source.Update) {
	stream := update.Stream
	notCovered, isNotCovered := errors.AsType[*source.NotCoveredError](update.Err)
	switch {
	case isNotCovered && stream.Optional:
	case isNotCovered && notCovered.Forbidden:
		r.coverage.Forbidden = append(r.coverage.Forbidden, stream.Scope.Resource)
		expected := stream.Bound || !stream.Implied && !r.fromManifests
		if r.refusal == nil || expected && !r.mustNotBeRefused {
			r.refusal, r.mustNotBeRefused = notCovered, expected
		}
	case isNotCovered && (stream.Implied || r.fromManifests):
		r.coverage.Unbound = append(r.coverage.Unbound, stream.Scope.Resource)
	case update.Err != nil:
		r.addProblem(cli.Explain(update.Err))
	default:
		r.addSnapshot(update)
	}
}

func (r *result) addSnapshot(update source.Update) {
	stream, snapshot := update.Stream, update.Snapshot
	r.readAny = true
	found := sets.New[string]()
	for i := range snapshot.States {
		state := &snapshot.States[i]
		if reportsNothing(stream, state) {
			r.coverage.Silent = append(r.coverage.Silent, stream.Scope.Resource)
			continue
		}
		if len(stream.Names) > 0 {
			found.Insert(state.Spec.Target.Name)
		}
		r.states = append(r.states, *state)
	}
	for line := range strings.Lines(snapshot.Partial) {
		r.addProblem(strings.TrimSuffix(line, "\n"))
	}
	for _, name := range stream.Names {
		target := stream.Scope.Target()
		target.Name = name
		switch {
		case found.Has(name), stream.Optional:
		case snapshot.Forbidden[name] != nil:
			r.addProblem(cli.Explain(snapshot.Forbidden[name]))
		default:
			r.problems = append(r.problems, source.NotFound(target).Error())
		}
	}
}

// reportsNothing keeps the objects of an unknown kind that is mere configuration out of the answer to "what is not synced?".
func reportsNothing(stream *source.Stream, state *v1alpha1.SyncState) bool {
	return stream.Implied && !stream.Bound && !stream.Kind.HasStatus && source.MayNeverReport(state)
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
	r.coverage.Print(out)
}

func (r *result) failed() bool { return r.err() != nil }

func (r *result) err() error {
	problems := r.problems
	if r.refusal != nil && (r.mustNotBeRefused || !r.readAny) {
		problems = append(slices.Clone(problems), r.refusal.Error())
	}
	if len(problems) == 0 {
		return nil
	}
	return errors.New(strings.Join(problems, "\n"))
}
