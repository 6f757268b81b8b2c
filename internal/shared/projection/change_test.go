package projection

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	evanphx "gopkg.in/evanphx/json-patch.v4"
	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const atGeneration2 = "metadata: {uid: u, resourceVersion: '7', generation: 2}"

// planOn plans a wanted status, given as YAML, from an object. The Wanted has any further settings.
func planOn(t *testing.T, state, object, status string, wanted Wanted) (*Change, error) {
	t.Helper()
	p := projector(t, state)
	wanted.From, wanted.Status = project(t, p, object), &v1alpha1.SyncStateStatus{}
	wanted.Now = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	if err := yaml.UnmarshalStrict([]byte(status), wanted.Status); err != nil {
		t.Fatal(err)
	}
	change, errs := p.Plan(&wanted)
	return change, errs.ToAggregate()
}

func mustPlan(t *testing.T, state, object, status string, wanted Wanted) *Change {
	t.Helper()
	change, err := planOn(t, state, object, status, wanted)
	if err != nil {
		t.Fatal(err)
	}
	return change
}

// applyChange uses the library that kube-apiserver uses. It returns nil if the patch does not apply.
func applyChange(t *testing.T, change *Change, object string) []byte {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(object))
	if err != nil {
		t.Fatal(err)
	}
	operations, err := change.JSONPatch()
	if err != nil {
		t.Fatal(err)
	}
	patch, err := evanphx.DecodePatch(operations)
	if err != nil {
		t.Fatal(err)
	}
	patched, _ := patch.Apply(data)
	return patched
}

func checkPatched(t *testing.T, change *Change, object, want string) {
	t.Helper()
	var gotObject, wantObject map[string]any
	if err := yaml.Unmarshal(applyChange(t, change, object), &gotObject); err != nil {
		t.Fatal(err)
	}
	if err := yaml.Unmarshal([]byte(want), &wantObject); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(wantObject, gotObject); diff != "" {
		t.Errorf("the patched object differs (-want +got):\n%s", diff)
	}
}

func withStatus(status string) string { return "{" + atGeneration2 + ", status: " + status + "}" }

func TestStatusPatchesChangeOnlyTheBoundFields(t *testing.T) {
	text, integer := GenerationTypes{"statusConfig.generationPath": true}, GenerationTypes{"statusConfig.generationPath": false}
	for _, test := range []struct {
		name, stored, wanted string
		types                GenerationTypes
		want                 string
	}{
		{"no change", "{s: {last: 1}}", "lastSyncedGeneration: 1", nil, "{s: {last: 1}}"},
		{"no status", "null", "phase: Error", nil, "{s: {phase: Error, detail: ''}}"},
		{"no parent", "{other: 1}", "phase: Error", nil, "{other: 1, s: {phase: Error, detail: ''}}"},
		{"a parent that is no object", "{s: text}", "phase: Error", nil, "{s: {phase: Error, detail: ''}}"},
		{"a parent that is a list", "{s: [null]}", "phase: Error", nil, "{s: {phase: Error, detail: ''}}"},
		{"a malformed detail", "{s: {last: 1, detail: {a: b}}}", "lastSyncedGeneration: 1", nil, "{s: {last: 1, detail: ''}}"},
		{"removal", "{s: {last: 1, phase: Error, detail: a, other: 1}}", "{}", nil, "{s: {detail: '', other: 1}}"},
		{"the schema's string", "{s: {last: 0}}", "lastSyncedGeneration: 1", text, "{s: {last: '1', detail: ''}}"},
		{"the schema's integer", "{s: {last: '0'}}", "lastSyncedGeneration: 1", integer, "{s: {last: 1, detail: ''}}"},
		{"the stored type", "{s: {last: '0'}}", "lastSyncedGeneration: 1", nil, "{s: {last: '1', detail: ''}}"},
		{"an old text with escapes", `{s: {detail: "<a> & \"é\"\n\u2028"}}`, "detail: b", nil, "{s: {detail: b}}"},
		{"an old text too long to keep", "{s: {detail: " + strings.Repeat("a", maxGuardedBytes) + "}}", "detail: b", nil, "{s: {detail: b}}"},
		{"text stays text", "{}", `detail: '"},"owner":"x'`, nil, `{s: {detail: '"},"owner":"x'}}`},
	} {
		t.Run(test.name, func(t *testing.T) {
			change := mustPlan(t, allPaths, withStatus(test.stored), test.wanted, Wanted{GenerationTypes: test.types})
			checkPatched(t, change, withStatus(test.stored), withStatus(test.want))
			if want := test.stored == test.want; change.Empty() != want {
				t.Errorf("Empty is %t, want %t", change.Empty(), want)
			}
		})
	}
}

func TestPathsWithTheCharactersOfAPointerCanBeWritten(t *testing.T) {
	const state = `{type: status, verbosity: generation, statusConfig: {generationPath: 'example\.com/a~1.last'}}`
	change := mustPlan(t, state, withStatus("{}"), "lastSyncedGeneration: 2", Wanted{})
	checkPatched(t, change, withStatus("{}"), withStatus("{example.com/a~1: {last: 2}}"))
}

func TestGuardsFailOnlyForWhatTheChangeRestsOn(t *testing.T) {
	object := withStatus("{owner: a, s: {last: 1, phase: Progressing, detail: old}}")
	for _, test := range []struct {
		name, old, new string
		pin, wantApply bool
	}{
		{name: "another field", old: "owner: a", new: "owner: b", wantApply: true},
		{name: "a sibling", old: "last: 1", new: "last: 1, sibling: b", wantApply: true},
		{name: "the resourceVersion", old: "'7'", new: "'8'", wantApply: true},
		{name: "the resourceVersion of a pinned change", old: "'7'", new: "'8'", pin: true},
		{name: "the uid", old: "uid: u", new: "uid: v"},
		{name: "the generation", old: "generation: 2", new: "generation: 3"},
		{name: "the labels", old: "uid: u", new: "uid: u, labels: {a: b}"},
		{name: "the deletion", old: "uid: u", new: "uid: u, deletionTimestamp: '2030-01-01T00:00:00Z'"},
		{name: "a field that is written", old: "Progressing", new: "Finished"},
		{name: "a field that is left alone", old: "last: 1", new: "last: 2"},
		{name: "a field that was absent", old: "last: 1", new: "last: 1, observed: 2"},
	} {
		t.Run(test.name, func(t *testing.T) {
			change := mustPlan(t, allPaths, object, "{lastSyncedGeneration: 1, phase: Error, detail: old}", Wanted{})
			if test.pin {
				change.Pin()
			}
			if applied := applyChange(t, change, strings.Replace(object, test.old, test.new, 1)) != nil; applied != test.wantApply {
				t.Errorf("the patch applied: %t, want %t", applied, test.wantApply)
			}
		})
	}
}

func TestMakingAParentNeverReplacesOneThatHasAppeared(t *testing.T) {
	for _, stored := range []string{"null", "{}"} {
		change := mustPlan(t, allPaths, withStatus(stored), "phase: Error", Wanted{})
		if patched := applyChange(t, change, withStatus("{s: {sibling: a}}")); patched != nil {
			t.Errorf("a patch from the status %s gave %s, want a failed guard", stored, patched)
		}
	}
}

func TestReportsThatWouldMisstateTheCurrentGenerationAreSuperseded(t *testing.T) {
	const undated = "{type: status, verbosity: phase, statusConfig: {generationPath: s.last, phasePath: s.phase}}"
	for _, test := range []struct {
		name, state, stored, wanted string
		want                        bool
	}{
		{"an old failure after a new success", allPaths, "{last: 2, observed: 2}", "{phase: Error, observedGeneration: 1}", true},
		{"an old success after a new failure", allPaths, "{phase: Error, observed: 2}", "{phase: Finished, observedGeneration: 1}", true},
		{"an old failure that keeps its generation", allPaths, "{last: 1}", "{phase: Error, observedGeneration: 1}", false},
		{"an old failure that would lose its generation", undated, "{last: 1}", "{phase: Error, observedGeneration: 1}", true},
		{"an old success and no later report", undated, "{}", "{phase: Finished, lastSyncedGeneration: 1, observedGeneration: 1}", false},
		{"a current failure after success", undated, "{last: 2}", "{phase: Error, lastSyncedGeneration: 2, observedGeneration: 2}", false},
		{"a failure that names no generation", undated, "{last: 2}", "{phase: Error, observedGeneration: 0}", false},
		{"the repair of a generation from the future", allPaths, "{last: 7, observed: 7}", "{phase: Error, observedGeneration: 2}", false},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got := mustPlan(t, test.state, withStatus("{s: "+test.stored+"}"), test.wanted, Wanted{}).Superseded; got != test.want {
				t.Errorf("Superseded is %t, want %t", got, test.want)
			}
		})
	}
}

func TestDroppedNamesWhatTheTargetDidNotKeep(t *testing.T) {
	change := mustPlan(t, allPaths, withStatus("{s: {last: 1}}"), "{lastSyncedGeneration: 1, phase: Error, detail: a}", Wanted{})
	got := fmt.Sprint(change.Dropped(project(t, projector(t, allPaths), "status: {s: {phase: Error, detail: b}}")))
	if want := "[{lastSyncedGeneration status.s.last} {detail status.s.detail}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
