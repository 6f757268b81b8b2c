package wait

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/gate"
)

const (
	// maxListedObjects bounds the objects that an error or a note names.
	maxListedObjects = 50
	// maxFailureBytes bounds the detail of a failure in an error.
	maxFailureBytes = 4096
)

// ending puts a wait's result into words.
type ending struct {
	*options
	result       *gate.Result
	started      time.Time
	interrupted  bool
	unnamedHooks []string
}

// exit returns nil for success.
func (e *ending) exit() *cli.ExitError {
	r := e.result
	exit := func(code int, headline string, lines ...[]string) *cli.ExitError {
		return &cli.ExitError{Code: code, Message: strings.TrimPrefix(strings.Join(append([]string{headline}, slices.Concat(lines...)...), "\n"), "\n")}
	}
	pending, problems := r.With(gate.Pending), describeEach(r.Problems, cli.Explain)
	behind := fmt.Sprintf(" with %d of %d not %s", len(pending), countObjects(&r.Status), e.goalWord())
	switch {
	case r.Verdict == gate.Passed:
		return nil
	case r.Verdict == gate.SyncFailed:
		return exit(cli.ExitSyncFailed, "", describeEach(r.With(gate.Failed), describeFailure))
	case r.Verdict == gate.ObjectMissing:
		return exit(cli.ExitOther, "", describeEach(r.With(gate.Missing), describeMissing))
	case r.Verdict == gate.TimedOut && len(pending) == 0:
		return exit(cli.ExitTimeout, fmt.Sprintf("timed out after %v with no current object selected", e.Timeout))
	case r.Verdict == gate.TimedOut:
		return exit(cli.ExitTimeout, fmt.Sprint("timed out after ", e.Timeout, behind), describeEach(pending, describe))
	case r.Verdict == gate.Unreadable:
		return exit(cli.ExitOther, fmt.Sprintf("the cluster could not be read when the time was up, after %v", e.Timeout), problems)
	case r.Verdict == gate.Unproven:
		return exit(cli.ExitUnverified, "nothing has failed, but not everything is proven", e.describeUnproven())
	case r.Verdict == gate.NothingSelected:
		return exit(cli.ExitNothingBound, "nothing to wait for: "+e.describeNothing())
	case e.interrupted:
		return exit(cli.ExitOther, "interrupted"+behind, describeEach(pending, describe))
	}
	return exit(cli.ExitOther, "", problems)
}

func (e *ending) describeUnproven() []string {
	objects := slices.DeleteFunc(e.result.With(gate.Unverified, gate.Skipped), func(o *gate.Object) bool { return !o.Blocks })
	lines := describeEach(objects, describe)
	if slices.ContainsFunc(e.result.Gaps, func(gap gate.Gap) bool { return gap.Blocks }) {
		lines = append(lines, "what was not covered or checked may have failed")
	}
	if refusal := e.firstRefusal(); refusal != "" {
		lines = append(lines, refusal, "get that permission, or leave the kind or the object out with --exclude")
	}
	if e.Strict {
		lines = append(lines, "--strict does not pass what is unverified or not covered")
	}
	return lines
}

// firstRefusal is enough to say which permission or binding to ask for. One that blocks comes first.
func (e *ending) firstRefusal() string {
	for _, blocks := range []bool{true, false} {
		for _, o := range e.result.Objects {
			if o.Err != nil && o.Blocks == blocks && (o.Reason == gate.ReasonForbidden || o.Reason == gate.ReasonNotBound) {
				return cli.Explain(o.Err)
			}
		}
		for _, gap := range e.result.Gaps {
			if gap.Blocks == blocks && (gap.Reason == gate.ReasonForbidden || gap.Reason == gate.ReasonReporterForbidden) {
				return cli.Explain(gap.Err)
			}
		}
	}
	return ""
}

func (e *ending) describeNothing() string {
	switch refusal := e.firstRefusal(); {
	case refusal != "":
		return "none of the selected objects can be read\n" + refusal
	case len(e.result.Objects) > 0:
		return "every selected object was skipped"
	case e.selection.HasManifests():
		return "the manifests select no object; check -f, -k and -l"
	}
	return "no object was selected; for those yet to be created, add --await-creation"
}

func (o *options) goalWord() string {
	if o.goal == forDelete {
		return "deleted"
	}
	return "synced"
}

// podFlags names the flags that were set and are about pods.
func (o *options) podFlags() string {
	flags := slices.DeleteFunc([]string{"--fail-fast", "--stable-for", "--drained"}, func(flag string) bool { return !o.flags.Changed(flag[2:]) })
	return strings.Join(flags, " and ")
}

func countObjects(status *gate.Status) int {
	return len(status.Objects) - len(status.With(gate.Skipped))
}

// summary counts the outcomes.
func (e *ending) summary() string {
	r := e.result
	line := fmt.Sprintf("%d of %d %s", len(r.With(gate.Synced, gate.Deleted)), countObjects(&r.Status), e.goalWord())
	if count := len(r.With(gate.Unverified)); count > 0 {
		line += fmt.Sprintf(", %d unverified", count)
	}
	oldPods := 0
	for _, o := range r.Objects {
		oldPods += o.OldPods
	}
	if oldPods > 0 {
		line += fmt.Sprintf("; %s not gone yet, which --drained waits for", tree.Plural(oldPods, "old pod"))
	}
	return line
}

// notes say what the wait has left out.
func (e *ending) notes() []string {
	var coverage printer.Coverage
	var notes []string
	hooks, excluded, unbound := slices.Clone(e.unnamedHooks), []string{}, sets.New[string]()
	for _, gap := range e.result.Gaps {
		switch gap.Reason {
		case gate.ReasonExcluded:
			excluded = append(excluded, gap.Subject)
		case gate.ReasonPodsUnchecked:
			notes = append(notes, "Note: pods were not checked: "+gap.Err.Error())
			if flags := e.podFlags(); flags != "" {
				notes[len(notes)-1] += ", so " + flags + " cannot act on them"
			}
		case gate.ReasonReporterForbidden:
			notes = append(notes, "Note: the reporter "+gap.Subject+" was not checked: you may not read it")
		default:
			coverage.Add(gap)
		}
	}
	for _, o := range e.result.With(gate.Skipped) {
		switch o.Reason {
		case gate.ReasonNotBound:
			unbound.Insert(o.Resource)
		case gate.ReasonExcluded:
			excluded = append(excluded, o.String())
		default:
			hooks = append(hooks, o.String())
		}
	}
	for i, names := range [][]string{sets.List(unbound), hooks, excluded} {
		if what := []string{"kinds that are not bound", "hooks that do not exist", "what is excluded"}[i]; len(names) > 0 {
			notes = append(notes, "Skipping "+what+": "+strings.Join(describeEach(names, strings.TrimSpace), ", "))
		}
	}
	return describeEach(append(notes, coverage.Lines()...), text.Inert)
}

func describeEach[T any](all []T, describe func(T) string) []string {
	var lines []string
	for _, one := range all[:min(len(all), maxListedObjects)] {
		lines = append(lines, describe(one))
	}
	if len(all) > maxListedObjects {
		lines = append(lines, fmt.Sprintf("and %d more, which -o json lists", len(all)-maxListedObjects))
	}
	return lines
}

// describe returns how an object stands, as one line.
func describe(o *gate.Object) string {
	line := o.String()
	switch {
	case o.Outcome == gate.Unverified || o.Outcome == gate.Skipped:
		line += " " + string(o.Outcome)
	case o.Reason != "":
		line += " " + string(o.Reason)
	}
	if o.Present && o.State.Generation > 0 {
		line += fmt.Sprintf(" (generation %d)", o.State.Generation)
	}
	if message := text.FirstLine(o.Message, 3*printer.DetailCellBytes); message != "" {
		line += ": " + message
	}
	return text.Inert(line)
}

func describeFailure(o *gate.Object) string {
	return strings.TrimSuffix(text.Inert(o.String())+" failed to sync: "+text.Truncate(text.Inert(o.Message), maxFailureBytes), ": ")
}

func describeMissing(o *gate.Object) string {
	line := text.Inert(o.String() + ": " + o.Message)
	if o.Reason == gate.ReasonNotFound || o.Reason == gate.ReasonNoKind {
		line += "; for what is yet to be created, add --await-creation"
	}
	return line
}
