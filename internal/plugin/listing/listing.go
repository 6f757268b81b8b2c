// Package listing gathers one read of a selection, with what it did not cover.
package listing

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

// Listing gathers the first read of each stream.
type Listing struct {
	States   []v1alpha1.SyncState
	coverage printer.Coverage
	// hooks are those of the manifests that do not exist.
	hooks []string
	// Problems make the exit code 1.
	Problems []string
	// refusal is the first that a kind has had. One is enough to say which permission to ask for.
	refusal error
	// mustNotBeRefused is set if a refused kind is in the arguments, or is bound. Manifests hold Secrets and Roles too.
	mustNotBeRefused bool
	readAny          bool
	fromManifests    bool
}

// New returns a Listing that has no stream yet.
func New(plan *read.Plan, selection *cli.Selection, fromManifests bool) *Listing {
	r := &Listing{fromManifests: fromManifests, hooks: selection.UnnamedHooks}
	for _, gap := range plan.Gaps {
		r.coverage.Add(gap)
	}
	if plan.Incomplete != nil {
		r.addProblem(plan.Incomplete.Error())
	}
	return r
}

// Add adds the first read of a stream.
func (r *Listing) Add(update read.Update) {
	stream := update.Stream
	if refusal, refused := errors.AsType[*decide.Refusal](update.Err); refused {
		r.addRefusal(stream, refusal)
	} else if update.Err != nil {
		r.addProblem(cli.Explain(update.Err))
	} else {
		r.addSnapshot(stream, update.Snapshot)
	}
}

func (r *Listing) addRefusal(stream *read.Stream, refusal *decide.Refusal) {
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

func (r *Listing) addSnapshot(stream *read.Stream, snapshot *follow.Snapshot[*v1alpha1.SyncState]) {
	r.readAny = true
	found := sets.New[string]()
	for _, state := range snapshot.Items {
		if ReportsNothing(stream, state) {
			r.coverage.Silent = append(r.coverage.Silent, stream.Resource)
			continue
		}
		found.Insert(state.Spec.Target.Name)
		r.States = append(r.States, *state)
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
			r.Problems = append(r.Problems, cli.Explain(stream.Lacking(snapshot, name)))
		}
	}
}

// ReportsNothing keeps the objects of an unknown kind that is mere configuration out of the answer to "what is not synced?".
func ReportsNothing(stream *read.Stream, state *v1alpha1.SyncState) bool {
	silent := state.Status.Evidence.MayNeverReport && views.Synced(state).Reason == v1alpha1.ReasonNeverSynced
	return silent && stream.Implied && !stream.Bound && !stream.Kind.HasStatusSubresource
}

func (r *Listing) addProblem(problem string) {
	if !slices.Contains(r.Problems, problem) {
		r.Problems = append(r.Problems, problem)
	}
}

// PrintCoverage says what was left out.
func (r *Listing) PrintCoverage(out io.Writer) {
	// The error names one refused kind already.
	if r.mustNotBeRefused && len(r.coverage.Forbidden) == 1 {
		r.coverage.Forbidden = nil
	}
	if len(r.hooks) > 0 {
		fmt.Fprintln(out, text.Inert("Skipping hooks that do not exist: "+strings.Join(r.hooks, ", ")))
	}
	r.coverage.Print(out)
}

// Err says what could not be read.
func (r *Listing) Err() error {
	problems := r.Problems
	if r.refusal != nil && (r.mustNotBeRefused || !r.readAny) {
		problems = append(slices.Clone(problems), cli.Explain(r.refusal))
	}
	if len(problems) == 0 {
		return nil
	}
	return errors.New(strings.Join(problems, "\n"))
}
