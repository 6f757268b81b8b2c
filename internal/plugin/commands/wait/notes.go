package wait

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/pkg/gate"
)

// notes say what the wait has left out, and what its successes do not prove.
func (e *ending) notes() []string {
	var coverage printer.Coverage
	var notes, excluded []string
	hooks, unbound, n := slices.Clone(e.unnamedHooks), sets.New[string](), namesIn(&e.result.Status)
	for _, gap := range e.result.Gaps {
		switch gap.Reason {
		case gate.ReasonExcluded:
			excluded = append(excluded, gap.Subject)
		case gate.ReasonPodsUnchecked:
			notes = append(notes, "Note: pods were not checked: "+gap.Err.Error())
			if flags := e.podFlags(); flags != "" {
				notes[len(notes)-1] += ", so " + flags + " cannot act on them"
			}
		default:
			coverage.Add(gap)
		}
	}
	for _, o := range e.result.With(gate.Skipped) {
		switch o.Reason {
		case gate.ReasonNotBound:
			unbound.Insert(o.Resource)
		case gate.ReasonExcluded:
			excluded = append(excluded, n.of(o))
		default:
			hooks = append(hooks, n.of(o))
		}
	}
	for i, names := range [][]string{sets.List(unbound), hooks, excluded} {
		if what := []string{"kinds that are not bound", "hooks that do not exist", "what is excluded"}[i]; len(names) > 0 {
			notes = append(notes, "Skipping "+what+": "+strings.Join(describeEach(names, strings.TrimSpace), ", "))
		}
	}
	return describeEach(slices.Concat(notes, coverage.Lines(), e.caveats()), text.Inert)
}

// caveats leaves out a deployer's, if the wait has gone down to what it has applied.
func (e *ending) caveats() []string {
	caveats, parents := sets.New[string](), sets.New[gate.Ref]()
	for _, o := range e.result.Objects {
		if o.Parent != nil {
			parents.Insert(*o.Parent)
		}
	}
	for _, o := range e.result.With(gate.Synced) {
		if caveat := o.State.Status.Evidence.Caveat; caveat != "" && !parents.Has(o.Ref) && e.Until == nil {
			caveats.Insert(fmt.Sprintf("Note on %s: %s", o.Kind, caveat))
		}
	}
	return sets.List(caveats)
}
