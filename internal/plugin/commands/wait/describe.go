package wait

import (
	"cmp"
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

// maxListedObjects bounds the objects that an error or a note names.
const maxListedObjects = 50

// ending puts a wait's result into words.
type ending struct {
	*options
	env            *cli.Env
	result         *gate.Result
	started, ended time.Time
	interrupted    bool
	unnamedHooks   []string
}

// exit returns nil for success.
func (e *ending) exit() *cli.ExitError {
	r, n := e.result, namesIn(&e.result.Status)
	exit := func(code int, headline string, lines ...[]string) *cli.ExitError {
		return &cli.ExitError{Code: code, Message: strings.TrimPrefix(strings.Join(append([]string{headline}, slices.Concat(lines...)...), "\n"), "\n")}
	}
	pending, problems := r.With(gate.Pending), describeEach(r.Problems, cli.Explain)
	behind := fmt.Sprintf(" with %d of %d not %s", len(pending), countObjects(&r.Status), e.goalWord())
	switch {
	case r.Verdict == gate.Passed:
		return nil
	case r.Verdict == gate.SyncFailed:
		return exit(cli.ExitSyncFailed, "", describeEach(r.With(gate.Failed), n.describeFailure))
	case r.Verdict == gate.ChangeReplaced:
		return exit(cli.ExitReplaced, "another change has replaced yours", describeEach(r.With(gate.Replaced), n.describe))
	case r.Verdict == gate.ObjectMissing:
		return exit(cli.ExitOther, "", describeEach(r.With(gate.Missing), n.describeMissing))
	case r.Verdict == gate.TimedOut && len(pending) == 0:
		return exit(cli.ExitTimeout, fmt.Sprintf("timed out after %v with no current object selected", e.Timeout))
	case r.Verdict == gate.TimedOut:
		return exit(cli.ExitTimeout, fmt.Sprint("timed out after ", e.Timeout, behind), describeEach(pending, n.describe))
	case r.Verdict == gate.Unreadable:
		return exit(cli.ExitOther, fmt.Sprintf("the cluster could not be read when the time was up, after %v", e.Timeout), problems)
	case r.Verdict == gate.Unproven:
		return exit(cli.ExitUnverified, "nothing has failed, but not everything is proven", e.describeUnproven())
	case r.Verdict == gate.NothingSelected:
		return exit(cli.ExitNothingBound, "nothing to wait for: "+e.describeNothing())
	case e.interrupted && len(r.Objects) == 0:
		return exit(cli.ExitOther, "interrupted")
	case e.interrupted:
		return exit(cli.ExitOther, "interrupted"+behind, describeEach(pending, n.describe))
	}
	return exit(cli.ExitOther, "", problems)
}

func (e *ending) describeUnproven() []string {
	objects := slices.DeleteFunc(e.result.With(gate.Unverified, gate.Skipped), func(o *gate.Object) bool { return !o.Blocks })
	lines := describeEach(objects, namesIn(&e.result.Status).describe)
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
	case e.revision != "" && e.revision != gate.AnyRevision && e.selection.Labels == "":
		return "no deployer there tracks this clone's repository and branch; push first, check the namespace and the context, or name the deployer"
	case e.selection.Release != "":
		return "no object belongs to the release; check its name and namespace"
	case e.selection.HasManifests():
		return "the manifests select no object; check -f, -k and -l"
	}
	return "no object was selected; for those yet to be created, add --await-creation"
}

func (o *options) goalWord() string {
	switch o.goal {
	case forSync:
		return "synced"
	case forDelete:
		return "deleted"
	}
	return "as expected"
}

// podFlags names the flags that were set and are about pods.
func (o *options) podFlags() string {
	flags := slices.DeleteFunc([]string{"--fail-fast", "--stable-for", "--drained"}, func(flag string) bool { return !o.flags.Changed(flag[2:]) })
	return strings.Join(flags, " and ")
}

func countObjects(status *gate.Status) int {
	return len(status.Objects) - len(status.With(gate.Skipped))
}

// revisions names what the selected objects have synced or, failing that, are working on.
func (e *ending) revisions() string {
	revisions := sets.New[string]()
	for _, o := range e.result.Objects {
		if o.Parent == nil && o.Present {
			revisions.Insert(text.ShortRevision(cmp.Or(o.State.Status.ObservedRevision, o.State.Status.Revision)))
		}
	}
	return text.Truncate(text.Inert(strings.Join(sets.List(revisions.Delete("")), ", ")), printer.DetailCellBytes)
}

func (e *ending) counts() string {
	r := e.result
	line := fmt.Sprintf("%d of %d %s", len(r.With(gate.Synced, gate.Deleted)), countObjects(&r.Status), e.goalWord())
	if count := len(r.With(gate.Unverified)); count > 0 {
		line += fmt.Sprintf(", %d unverified", count)
	}
	return line
}

func (e *ending) summary() string {
	line, oldPods := e.counts(), 0
	if revisions := e.revisions(); revisions != "" {
		line += ", at revision " + revisions
	}
	for _, o := range e.result.Objects {
		oldPods += o.OldPods
	}
	if oldPods > 0 {
		line += fmt.Sprintf("; %s not gone yet, which --drained waits for", tree.Plural(oldPods, "old pod"))
	}
	return line
}

func describeEach[T any](all []T, describe func(T) string) []string {
	lines := describeAll(all[:min(len(all), maxListedObjects)], describe)
	if len(all) > maxListedObjects {
		lines = append(lines, fmt.Sprintf("and %d more, which -o json lists", len(all)-maxListedObjects))
	}
	return lines
}

func describeAll[T any](all []T, describe func(T) string) []string {
	var lines []string
	for _, one := range all {
		lines = append(lines, describe(one))
	}
	return lines
}
