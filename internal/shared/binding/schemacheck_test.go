package binding

import (
	"slices"
	"strings"
	"testing"
)

func checkProblem(t *testing.T, got *Problem, want string) {
	t.Helper()
	if (got == nil) != (want == "") || got != nil && !strings.Contains(got.Reason+": "+got.Message, want) {
		t.Errorf("got the problem %+v, want %q", got, want)
	}
}

func TestRulesAreCheckedAgainstTheSchema(t *testing.T) {
	kindSchema := schemaOf(t, `phase: {type: string}, `+conditionsWith("properties: {type: {type: string, enum: [Ready]}}")+`,
		nodes: {type: array, items: {type: object, properties: {ready: {type: boolean}, `+conditionsWith("properties: {}")+`}}}`)
	for _, test := range []struct{ name, rules, want string }{
		{"no default generation field", "synced: [{condition: Ready}]", ""},
		{"a named generation field", "synced: [{condition: Ready}], generation: {path: status.seen}", "no field status.seen"},
		{"a misspelt field", "synced: [{field: status.fase, values: [Up]}]", "the nearest field is status.phase"},
		{"a field that may be absent", "synced: [{condition: Ready}, {field: status.fase, ifPresent: true}]", ""},
		{"a detail", "synced: [{condition: Ready}], detail: '{status.nodes.message}'", ""},
		{"a condition outside the enum", "synced: [{condition: Available}]", "EnumExcludesValue"},
		{"a field of each entry", "synced: [{every: status.nodes, field: ready}]", ""},
		{"a condition of each entry", "synced: [{every: status.nodes, condition: Up}]", ""},
		{"a misspelt field of each entry", "synced: [{every: status.nodes, field: reddy}]", "the nearest field is status.nodes.[].ready"},
		{"entries of what is no list", "synced: [{every: status.phase, field: ready}]", "must have type array"},
		{"a path into a list", "synced: [{field: status.nodes.ready}]", "PathIntoList"},
	} {
		t.Run(test.name, func(t *testing.T) {
			source := sourcesOf(t, "resource: {kind: Toy}, state: {type: rules, rulesConfig: {"+test.rules+"}}")[0]
			if len(source.Errors) > 0 {
				t.Fatal(source.Errors)
			}
			_, problem := kindSchema.Check(source.ownRule.projector.Uses())
			checkProblem(t, problem, test.want)
		})
	}
}

func TestAnOwnedConditionIsCheckedAgainstTheEntries(t *testing.T) {
	entry := func(old, replacement string) string {
		return conditionsWith("properties: {" + strings.Replace(usualCondition, old, replacement, 1) + "}")
	}
	requiring := func(severity string) string {
		return conditionsWith("required: [type, severity], properties: {severity: " + severity + ", " + usualCondition + "}")
	}
	for _, test := range []struct {
		name, status        string
		trustPhase          bool
		want, wantLeftUnset string
	}{
		{name: "the usual fields", status: entry("", "")},
		{name: "no conditions", status: "phase: {type: string}", want: "no field status.conditions"},
		{name: "an enum of types", status: entry("type: {type: string", "type: {type: string, enum: [Ready]"), want: "excludes Registered"},
		{name: "an enum of reasons", status: entry("reason: {", "reason: {enum: [Finished], "), want: "excludes Progressing"},
		{name: "a boolean status", status: entry("status: {type: string", "status: {type: boolean"), want: "WrongFieldType"},
		{name: "no message", status: entry("message", "note"), want: "lower state.verbosity"},
		{name: "no generation", status: entry("observedGeneration", "seen"), want: "set state.trustPhase"},
		{name: "no generation, trusted", status: entry("observedGeneration", "seen"), trustPhase: true, wantLeftUnset: "observedGeneration"},
		{name: "a required field", status: requiring("{type: string}"), want: "RequiredField: ownedConditionConfig: the entries"},
		{name: "a required field with a default", status: requiring("{type: string, default: Info}")},
	} {
		t.Run(test.name, func(t *testing.T) {
			spec := &sourcesOf(t, ownedCondition(toy, "lb", "Registered"))[0].Spec
			spec.State.TrustPhase = test.trustPhase
			fields, problem := schemaOf(t, test.status).CheckOwnedCondition(spec)
			checkProblem(t, problem, test.want)
			wantFields := slices.DeleteFunc(slices.Clone(conditionFields), func(name string) bool { return name == test.wantLeftUnset })
			if problem == nil && !slices.Equal(fields, wantFields) {
				t.Errorf("a write would fill %q, want %q", fields, wantFields)
			}
		})
	}
}
