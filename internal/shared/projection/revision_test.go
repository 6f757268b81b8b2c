package projection

import (
	"strings"
	"testing"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const revisionPaths = "{type: status, verbosity: generation, statusConfig: {generationPath: last, revisionPath: s.rev, observedRevisionPath: s.seen}}"

func TestARuleFindsRevisions(t *testing.T) {
	p := projector(t, `{type: rules, rulesConfig: {passive: true, revision: "status.revisions|status.history.version", observedRevision: status.tried}}`)
	if p.MetadataOnly() {
		t.Error("the metadata is said to be enough for a rule that reads revisions")
	}
	for _, test := range []struct{ name, status, want, wantObserved string }{
		{name: "none", status: "{}"},
		{name: "several sources", status: "{revisions: [a, '', c], tried: b}", want: "a,,c", wantObserved: "b"},
		{name: "the first entry of a list", status: "{revisions: [], history: [{version: 2}, {version: 1}]}", want: "2"},
		{name: "an object", status: "{tried: {a: " + secret + "}}"},
		{name: "too long to show, and never cut", status: "{tried: " + strings.Repeat("a", v1alpha1.MaxRevisionBytes+1) + "}"},
		{name: "a control character", status: `{tried: "a\e[2J"}`},
	} {
		t.Run(test.name, func(t *testing.T) {
			record := project(t, p, "{status: "+test.status+"}")
			if record.Revision != test.want || record.ObservedRevision != test.wantObserved || !record.Synced() {
				t.Errorf("got %+v, want %q and %q", *record, test.want, test.wantObserved)
			}
		})
	}
}

func TestRevisionsAreWrittenUnderGuards(t *testing.T) {
	const before = "{" + atGeneration2 + ", status: {s: {rev: a, seen: b}}}"
	change := mustPlan(t, revisionPaths, before, "{revision: b}", Wanted{})
	checkPatched(t, change, before, "{"+atGeneration2+", status: {s: {rev: b}}}")
	if applyChange(t, change, "{"+atGeneration2+", status: {s: {rev: c, seen: b}}}") != nil {
		t.Error("the patch overwrites a revision that it has not seen")
	}
	if dropped := change.Dropped(project(t, projector(t, revisionPaths), before)); len(dropped) != 2 {
		t.Errorf("a target that kept neither value has dropped %v", dropped)
	}

	const malformed = "{" + atGeneration2 + ", status: {s: {rev: 7}}}"
	checkPatched(t, mustPlan(t, revisionPaths, malformed, "{}", Wanted{}), malformed, "{"+atGeneration2+", status: {s: {}}}")

	for _, state := range []string{allPaths, "{type: ownedCondition, ownedConditionConfig: {type: A}}"} {
		if change := mustPlan(t, state, before, "{phase: Error, revision: a, observedRevision: a}", Wanted{}); len(change.Unwritten) != 2 {
			t.Errorf("%s, which holds no revision, names %v as unwritten", state, change.Unwritten)
		}
	}
}

func TestOnlyASuccessHasItsCaveat(t *testing.T) {
	p := projector(t, "{type: rules, rulesConfig: {delegates: true, synced: [{condition: Ready}]}}").BuiltIn(v1alpha1.RuleCatalog, false, "mind the gap")
	const ready = ", status: {observedGeneration: 2, conditions: [{type: Ready, status: 'True'}]}}"
	synced, behind := project(t, p, "{metadata: {generation: 2}"+ready), project(t, p, "{metadata: {generation: 3}"+ready)
	if synced.Evidence.Caveat != "mind the gap" || behind.Evidence.Caveat != "" || !synced.Evidence.Delegates || !behind.Evidence.Delegates {
		t.Errorf("got %+v and %+v", synced.Evidence, behind.Evidence)
	}
}
