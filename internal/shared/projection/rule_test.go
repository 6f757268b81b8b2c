package projection

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func rulesState(config string) string { return "{type: rules, rulesConfig: {" + config + "}}" }

// The target is at generation 2.
func TestRules(t *testing.T) {
	const (
		ready      = "synced: [{condition: Ready}]"
		isReady    = "conditions: [{type: Ready, status: 'True'}]"
		replicas   = "synced: [{field: status.ready|0, equals: spec.replicas|1}], detail: '{status.ready|0} of {spec.replicas|1} ready'"
		parents    = "synced: [{every: status.parents, condition: Accepted}]"
		accepted   = "{conditions: [{type: Accepted, status: 'True', observedGeneration: 2}]}"
		failedRule = "failed: [{field: status.phase, values: ['*fail*'], final: true}], " + ready
	)
	for _, test := range []struct {
		name, rule, metadata, spec, status string
		want, wantDetail                   string
	}{
		{name: "no status", rule: ready, want: "NeverSynced"},
		{name: "a condition that has not come", rule: "synced: [{condition: Ready}, {condition: Built}]",
			status: "observedGeneration: 2, " + isReady, want: "Progressing", wantDetail: "waiting for the condition Built"},
		{name: "an optional condition that has not come", rule: "synced: [{condition: Ready}, {condition: Built, ifPresent: true}]",
			status: "observedGeneration: 2, " + isReady, want: "Synced"},
		{name: "the first alternative that is present", rule: "synced: [{condition: Available|Ready}]",
			status: "observedGeneration: 2, conditions: [{type: Ready, status: 'True'}, {type: Available, status: 'False'}]", want: "Progressing"},
		{name: "a pattern for types must hold for all", rule: "synced: [{condition: '*Ready'}]",
			status: "observedGeneration: 2, conditions: [{type: AReady, status: 'True'}, {type: BReady, status: 'False'}]", want: "Progressing"},
		{name: "an excepted reason", rule: "failed: [{condition: Ready, status: 'False', except: [Pending]}], " + ready,
			status: "observedGeneration: 2, conditions: [{type: Ready, status: 'False', reason: pending}]", want: "Progressing"},
		{name: "conditions elsewhere", rule: "conditionsPath: status.sync.conditions, " + ready,
			status: "observedGeneration: 2, sync: {" + isReady + "}", want: "Synced"},

		{name: "equal fields", rule: replicas, spec: "replicas: 3", status: "observedGeneration: 2, ready: 3", want: "Synced"},
		{name: "unequal fields", rule: replicas, spec: "replicas: 3", status: "observedGeneration: 2, ready: 1",
			want: "Progressing", wantDetail: "1 of 3 ready"},
		{name: "zero of zero", rule: replicas, spec: "replicas: 0", status: "observedGeneration: 2", want: "Synced"},
		{name: "zero of zero without a report", rule: replicas, spec: "replicas: 0", status: "ready: 0", want: "NeverSynced"},
		{name: "two absent fields are not equal", rule: "synced: [{field: status.a, equals: status.b}]",
			status: "observedGeneration: 2", want: "NeverSynced"},
		{name: "a list's length", rule: "synced: [{field: status.members, atLeast: spec.size}]", spec: "size: 2",
			status: "observedGeneration: 2, members: [a, b, c]", want: "Synced"},
		{name: "a field that must be absent", rule: "synced: [{condition: Ready}, {field: status.error, present: false}]",
			status: "observedGeneration: 2, error: x, " + isReady, want: "Progressing"},
		{name: "not", rule: "synced: [{condition: Ready}, {field: status.busy, not: true}]",
			status: "observedGeneration: 2, busy: true, " + isReady, want: "Progressing"},
		{name: "or", rule: "synced: [{condition: Ready, or: [{field: status.done}]}]", status: "observedGeneration: 2, done: true",
			want: "Synced"},
		{name: "and", rule: "failed: [{field: status.a, and: [{field: status.b}]}], " + ready,
			status: "observedGeneration: 2, a: true, " + isReady, want: "Synced"},

		{name: "every entry", rule: parents, status: "parents: [" + accepted + ", " + accepted + "]", want: "Synced"},
		{name: "no entry", rule: parents, status: "parents: []", want: "NeverSynced"},
		{name: "one entry is older", rule: parents, status: "parents: [" + accepted + ", " + strings.Replace(accepted, "2", "1", 1) + "]",
			want: "GenerationBehind"},
		{name: "one entry is silent", rule: parents, status: "parents: [" + accepted + ", {}]", want: "Progressing"},
		{name: "some entry", rule: "failed: [{some: status.parts, field: error, present: true, detail: '{name}: {error}'}], " + ready,
			status: "observedGeneration: 2, parts: [{name: a}, {name: b, error: full}]", want: "Error", wantDetail: "b: full"},

		{name: "a generation in a longer string", rule: "generation: {path: status.version, separator: '-'}, " + ready,
			status: "version: 2-9f2c, " + isReady, want: "Synced"},
		{name: "a field that is not maintained", rule: "generation: {from: Conditions}, " + ready,
			status: "observedGeneration: 1, conditions: [{type: Ready, status: 'True', observedGeneration: 2}]", want: "Synced"},
		{name: "a further generation", rule: "synced: [{condition: Ready, generationPath: status.applied}]",
			status: "observedGeneration: 2, applied: 1, " + isReady, want: "GenerationBehind"},
		{name: "no generation", rule: "generation: {from: None}, " + ready, status: "observedGeneration: 2, " + isReady, want: "NoGeneration"},
		{name: "an object whose generation is not followed", rule: "generation: {except: [{field: spec.static}]}, " + ready,
			spec: "static: true", status: "observedGeneration: 1, " + isReady, want: "NoGeneration"},
		{name: "the same, at the end of its run", rule: "generation: {except: [{field: spec.static}]}, synced: [{condition: Ready, proves: Ended}]",
			spec: "static: true", status: "observedGeneration: 1, " + isReady, want: "PhaseOnly"},
		{name: "success without its proof", rule: "generation: {provenBy: [{field: status.sure}]}, " + ready,
			status: "observedGeneration: 2, " + isReady, want: "NoGeneration"},
		{name: "an old success without its proof", rule: "generation: {provenBy: [{field: status.sure}]}, " + ready,
			status: "observedGeneration: 1, " + isReady, want: "GenerationBehind"},
		{name: "success without its proof, where another could stand in",
			rule:   "generation: {optional: true, provenBy: [{field: status.sure}]}, synced: [{condition: Ready, proves: Comparison}]",
			status: isReady, want: "NoGeneration"},
		{name: "success with its proof", rule: "generation: {provenBy: [{field: status.sure}]}, " + ready,
			status: "observedGeneration: 2, sure: true, " + isReady, want: "Synced"},
		{name: "a current failure", rule: failedRule, status: "observedGeneration: 2, phase: Failed", want: "Error", wantDetail: "Failed"},
		{name: "an old failure", rule: failedRule, status: "observedGeneration: 1, phase: Failed", want: "GenerationBehind"},
		{name: "a failure that does not advance the generation", rule: "generation: {successOnly: true}, " + failedRule,
			status: "observedGeneration: 1, phase: Failed", want: "Error"},

		{name: "suspension comes before success", rule: "suspended: [{field: spec.paused}], " + ready, spec: "paused: true",
			status: "observedGeneration: 2, " + isReady, want: "Suspended", wantDetail: "suspended by spec.paused"},
		{name: "suspended with its spec in effect", rule: "suspended: [{field: spec.paused, unlessSynced: true}], " + ready,
			spec: "paused: true", status: "observedGeneration: 2, " + isReady, want: "Synced"},
		{name: "suspended with an older spec in effect", rule: "suspended: [{field: spec.paused, unlessSynced: true}], " + ready,
			spec: "paused: true", status: "observedGeneration: 1, " + isReady, want: "Suspended"},
		{name: "passive", rule: "passive: true", want: "Exists"},
		{name: "passive and failed", rule: "passive: true, failed: [{field: status.error, present: true}]", status: "error: x", want: "Error"},
		{name: "passive for some objects", rule: "passiveWhen: [{field: spec.type, values: [oci]}], " + ready, spec: "type: oci", want: "Exists"},
		{name: "held by a finalizer", rule: "passive: true",
			metadata: "deletionTimestamp: '2024-01-01T00:00:00Z', finalizers: [example.com/keep]",
			want:     "Deleting", wantDetail: "example.com/keep"},
	} {
		t.Run(test.name, func(t *testing.T) {
			object := "{metadata: {generation: 2, " + test.metadata + "}, spec: {" + test.spec + "}, status: {" + test.status + "}}"
			record := project(t, projector(t, rulesState(test.rule)), object)
			if record.Verdict.Reason != test.want || !strings.Contains(record.Detail, test.wantDetail) {
				t.Errorf("got %s with the detail %q, want %s with %q", record.Verdict.Reason, record.Detail, test.want, test.wantDetail)
			}
		})
	}
}

func TestOnlyAFinalFailureOfTheCurrentGenerationIsStalled(t *testing.T) {
	p := projector(t, rulesState("failed: [{field: status.gaveUp, final: true}, {field: status.retrying}], synced: [{field: status.done}]"))
	for _, test := range []struct {
		name, status string
		want         []string
	}{
		{"final", "observedGeneration: 2, gaveUp: true", []string{"Synced", "Stalled", "Reconciling"}},
		{"retried", "observedGeneration: 2, retrying: true", []string{"Synced", "Reconciling"}},
		{"final for an older generation", "observedGeneration: 1, gaveUp: true", []string{"Synced", "Reconciling"}},
		{"done", "observedGeneration: 2, done: true", []string{v1alpha1.ConditionSynced}},
	} {
		t.Run(test.name, func(t *testing.T) {
			view := (&Kind{Projector: p}).View(project(t, p, "{metadata: {generation: 2}, status: {"+test.status+"}}"))
			var got []string
			for _, condition := range view.Status.Conditions {
				got = append(got, condition.Type)
			}
			if !slices.Equal(got, test.want) {
				t.Errorf("the view has the conditions %v, want %v", got, test.want)
			}
		})
	}
}

func TestAWrongRuleNamesItsFieldAndTheFix(t *testing.T) {
	repeat := func(item string, count int) string { return "[" + strings.Repeat(item+", ", count) + "]" }
	for _, test := range []struct{ name, rule, synced, wantField, wantText string }{
		{name: "no success", synced: "[]", wantField: "synced", wantText: "add a test such as"},
		{name: "passive with success", rule: "passive: true", wantField: "synced", wantText: "remove passive"},
		{name: "an empty test", synced: "[{}]", wantField: "synced[0]", wantText: "exactly one of"},
		{name: "two subjects", synced: "[{condition: A, field: b}]", wantField: "synced[0]", wantText: "exactly one of"},
		{name: "values of a condition", synced: "[{condition: A, values: [x]}]", wantField: "synced[0].values", wantText: "needs a field"},
		{name: "reasons of a field", synced: "[{or: [{field: a, reasons: [x]}]}]", wantField: "synced[0].or[0].reasons",
			wantText: "needs a condition"},
		{name: "kubectl wait's spelling", synced: "[{condition: Ready=True}]", wantField: "synced[0].condition", wantText: "goes in status"},
		{name: "an unknown status", synced: "[{condition: A, status: Ok}]", wantField: "synced[0].status", wantText: `"False"`},
		{name: "a leading dot", synced: "[{field: .status.a}]", wantField: "synced[0].field", wantText: "dot"},
		{name: "a final success", synced: "[{field: a, final: true}]", wantField: "synced[0].final", wantText: "only for tests in [failed]"},
		{name: "an inconclusive success", synced: "[{field: a, inconclusive: true}]", wantField: "synced[0].inconclusive", wantText: "[failed working]"},
		{name: "a proof that is not a rule's to give", synced: "[{field: a, proves: Trust}]", wantField: "synced[0].proves", wantText: `"Ended"`},
		{name: "a proof of work", rule: "working: [{field: a, proves: Ended}]", wantField: "working[0].proves", wantText: "[failed synced]"},
		{name: "a long pause", rule: "failed: [{field: a, retry: {maxSeconds: 3601}}]", wantField: "failed[0].retry", wantText: "3600"},
		{name: "every and some", synced: "[{every: a, some: b}]", wantField: "synced[0].some", wantText: "make two tests"},
		{name: "where without a list", synced: "[{field: a, where: 'true'}]", wantField: "synced[0].where", wantText: "add every or some"},
		{name: "comparing an absent field", synced: "[{field: a, present: false, values: [x]}]", wantField: "synced[0].present",
			wantText: "ifPresent"},
		{name: "an open brace", rule: "detail: '{status.a'", wantField: "detail", wantText: "{status.message}"},
		{name: "a path that is not read", rule: "generation: {from: None, path: a}", wantField: "generation.from", wantText: "remove path"},
		{name: "too many tests", synced: repeat("{field: a}", maxTests+1), wantField: "synced", wantText: "at most 32"},
		{name: "too many checks", synced: "[{and: " + repeat("{field: a}", maxChecks+1) + "}]", wantField: "synced[0].and",
			wantText: "at most 16"},
		{name: "too many patterns", synced: "[{field: a, values: " + repeat("x", maxPatterns+1) + "}]",
			wantField: "synced[0].values", wantText: "at most 64"},
		{name: "a long detail", rule: "detail: " + strings.Repeat("x", maxDetailBytes+1), wantField: "detail", wantText: "1024"},
	} {
		t.Run(test.name, func(t *testing.T) {
			_, errs := build(t, rulesState("synced: "+cmp.Or(test.synced, "[{condition: Ready}]")+", "+test.rule))
			wantField := "state.rulesConfig." + test.wantField
			if len(errs) != 1 || errs[0].Field != wantField || !strings.Contains(errs[0].Error(), test.wantText) {
				t.Errorf("got %v, want one error at %s with %q", errs, wantField, test.wantText)
			}
		})
	}
}
