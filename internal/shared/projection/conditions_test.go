package projection

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// The target is at generation 2, and its top-level observedGeneration is 2 unless a row says otherwise.
func TestConditionRules(t *testing.T) {
	const ready = "{type: Ready, status: 'True'}"
	p, random := projector(t, "type: conditions"), rand.New(rand.NewPCG(1, 2))
	for _, test := range []struct {
		name, top  string
		conditions []string
		wantReason string
	}{
		{"no conditions", "", nil, "NeverSynced"},
		{"only others", "", []string{"{type: Available, status: 'True'}"}, "NeverSynced"},
		{"ready", "", []string{ready}, "Synced"},
		{"no generation anywhere", "null", []string{ready}, "NoGeneration"},
		{"top-level is behind", "1", []string{ready}, "GenerationBehind"},
		{"own generation is behind", "", []string{"{type: Ready, status: 'True', observedGeneration: 1}"}, "GenerationBehind"},
		{"own generation is current", "-1", []string{"{type: Ready, status: 'False', reason: Failed, observedGeneration: 2}"}, "Error"},
		{"ahead of the target", "3", []string{ready}, "GenerationBehind"},
		{"loose types", "null", []string{"{type: Ready, status: true, observedGeneration: '2'}"}, "Synced"},
		{"no status", "", []string{"{type: Ready}"}, "Progressing"},
		{"unknown", "", []string{"{type: Ready, status: Unknown}"}, "Progressing"},
		{"not synced", "", []string{ready, "{type: Synced, status: 'False', reason: ReconcileError}"}, "Error"},
		{"not known to be synced", "", []string{ready, "{type: Synced, status: Unknown}"}, "Progressing"},
		{"synced an older generation", "", []string{ready, "{type: Synced, status: 'True', observedGeneration: 1}"}, "GenerationBehind"},
		{"restamped ahead of the top level", "1", []string{"{type: Ready, status: 'True', observedGeneration: 2}"}, "GenerationBehind"},
		{"restamped before any sync", "-1", []string{"{type: Ready, status: 'True', observedGeneration: 2}"}, "GenerationBehind"},
		{"false for an unknown reason", "", []string{"{type: Ready, status: 'False', reason: Deploying}"}, "Progressing"},
		{"failed by severity", "", []string{"{type: Ready, status: 'False', severity: Error}"}, "Error"},
		{"paused", "", []string{ready, "{type: Synced, status: 'False', reason: ReconcilePaused}"}, "Suspended"},
		{"resumed", "", []string{ready, "{type: Paused, status: 'True', observedGeneration: 1}"}, "GenerationBehind"},
		{"stalled", "", []string{ready, "{type: Stalled, status: 'True'}"}, "Error"},
		{"degraded", "", []string{ready, "{type: Degraded, status: true}"}, "Error"},
		{"reconciling", "", []string{ready, "{type: Reconciling, status: 'True'}"}, "Progressing"},
		{"an old blocker", "", []string{ready, "{type: Stalled, status: 'True', observedGeneration: 1}"}, "GenerationBehind"},
		{"blockers that do not hold", "", []string{ready, "{type: Stalled, status: 'False'}", "{type: Synced, status: 'True'}",
			"{type: Degraded, status: Unknown}"}, "Synced"},
		{"working by reason", "", []string{"{type: Ready, status: 'False', reason: Creating}"}, "Progressing"},
		{"working by severity", "", []string{"{type: Ready, status: 'False', severity: Info}"}, "Progressing"},
		{"working by a neighbour", "", []string{"{type: Ready, status: 'False'}", "{type: Issuing, status: 'True'}"}, "Progressing"},
		{"failed and retrying", "",
			[]string{"{type: Ready, status: 'False', reason: BuildFailed}", "{type: Reconciling, status: 'True'}"}, "Error"},
		{"duplicates that disagree", "",
			[]string{ready, "{type: Ready, status: 'False', reason: Failed}", "{type: Ready, status: Unknown}"}, "Error"},
		{"duplicate blockers", "", []string{ready, "{type: Stalled, status: 'False'}", "{type: Stalled, status: 'True'}"}, "Error"},
		{"a duplicate that is older", "", []string{"{type: Ready, status: 'True', observedGeneration: 2}",
			"{type: Ready, status: 'False', observedGeneration: 1}"}, "Synced"},
		{"a duplicate without a generation", "", []string{ready, "{type: Ready, status: 'True', observedGeneration: 1}"}, "GenerationBehind"},
		{"an entry that is no object", "", []string{ready, "7"}, "InvalidState"},
		{"a malformed generation", "", []string{"{type: Ready, status: 'True', observedGeneration: abc}"}, "InvalidState"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if test.top == "" {
				test.top = "2"
			}
			for range 6 {
				random.Shuffle(len(test.conditions), func(i, j int) { test.conditions[i], test.conditions[j] = test.conditions[j], test.conditions[i] })
				object := fmt.Sprintf("{metadata: {generation: 2}, status: {observedGeneration: %s, conditions: [%s]}}", test.top,
					strings.Join(test.conditions, ", "))
				record := project(t, p, object)
				if record.Verdict.Reason != test.wantReason || record.LastSynced != nil && record.Phase != "Finished" {
					t.Fatalf("%s gives %+v, want %s", object, *record, test.wantReason)
				}
			}
		})
	}
}

func TestALowerVerbosityHidesFieldsAndKeepsTheVerdict(t *testing.T) {
	record := project(t, projector(t, "{type: conditions, verbosity: generation}"),
		"{metadata: {generation: 1}, status: {observedGeneration: 1, "+
			"conditions: [{type: Ready, status: 'False', reason: Failed, message: "+secret+"}]}}")
	if record.Verdict.Reason != "Error" || record.Phase != "" || record.Detail != "" {
		t.Errorf("got %+v", *record)
	}
}
