package expression

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation/field"
	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/internal/shared/projection"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

const secret = "top-secret"

func build(t *testing.T, state string) (*projection.Projector, field.ErrorList) {
	t.Helper()
	var typed configv1alpha1.State
	if err := yaml.UnmarshalStrict([]byte(state), &typed); err != nil {
		t.Fatal(err)
	}
	return projection.Compile(&typed, field.NewPath("state"), Compile)
}

func project(t *testing.T, state, object string) *projection.Record {
	t.Helper()
	p, errs := build(t, state)
	data, err := yaml.YAMLToJSON([]byte(object))
	if len(errs) > 0 || err != nil {
		t.Fatal(errs, err)
	}
	record, err := p.Project(data)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func TestExpressionsInRules(t *testing.T) {
	const object = `{metadata: {generation: 2}, spec: {want: b}, status: {observedGeneration: 2, parts: [{name: a, ok: false}, {name: b, ok: true}]}}`
	for _, test := range []struct{ name, synced, wantReason, wantDetail string }{
		{"where picks entries", `{every: status.parts, where: entry.name == self.spec.want, field: ok}`, "Synced", ""},
		{"where leaves none", `{every: status.parts, where: entry.name == "c", field: ok}`, "Progressing", ""},
		{"a detail about the entry", `{every: status.parts, expression: entry.ok, detailExpression: entry.name + " is down"}`, "Progressing", "a is down"},
		{"a failing check is never green", `{expression: self.status.other, not: true}`, "InvalidState", ""},
		{"a failing detail keeps the verdict", `{every: status.parts, field: ok, detailExpression: entry.other}`, "Progressing", ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			record := project(t, "{type: rules, rulesConfig: {synced: ["+test.synced+"]}}", object)
			if record.Verdict.Reason != test.wantReason || record.Detail != test.wantDetail {
				t.Errorf("got %s %q, want %s %q", record.Verdict.Reason, record.Detail, test.wantReason, test.wantDetail)
			}
		})
	}
}

func TestExpressions(t *testing.T) {
	object := "{metadata: {generation: 2}, spec: {key: " + secret + ", many: [" + strings.Repeat("1,", 400) + "1]}, status: {at: 2, text: '2'}}"
	for _, test := range []struct{ name, observed, phase, wantReason string }{
		{"an integer", "self.status.at", `"Finished"`, "Synced"},
		{"a string", "self.status.text", `"Finished"`, "Synced"},
		{"an empty optional", "self.status.?other", `"Finished"`, "NeverSynced"},
		{"null", "self.status.at", "null", "NeverSynced"},
		{"no expression for the generation", "", `"Finished"`, "NoGeneration"},
		{"observed is not synced", "self.status.at", `"Error"`, "Error"},
		{"an error that quotes the spec", "self.status.at", "self.status[self.spec.key]", "InvalidState"},
		{"a phase from the spec", "self.status.at", "self.spec.key", "InvalidState"},
		{"a result of another type", "self.spec", `"Finished"`, "InvalidState"},
		{"too costly", "self.status.at", `self.spec.many.all(a, self.spec.many.all(b, a == b)) ? "Finished" : "Error"`, "InvalidState"},
	} {
		t.Run(test.name, func(t *testing.T) {
			record := project(t, fmt.Sprintf("{type: cel, celConfig: {observedGeneration: %q, phase: %q}}", test.observed, test.phase), object)
			if record.Verdict.Reason != test.wantReason || strings.Contains(fmt.Sprint(*record), secret) || record.LastSynced != nil && record.Phase != "Finished" {
				t.Errorf("got %+v, want %s", *record, test.wantReason)
			}
		})
	}
}

func TestExpressionsThatDoNotCompile(t *testing.T) {
	for phase, want := range map[string]string{
		"self.status.":                        "line 1, column 13",
		"object.status":                       "undeclared reference",
		"1 + 1":                               "make it give a string",
		`"` + strings.Repeat("a", 4095) + `"`: "longer than 4096",
	} {
		_, errs := build(t, fmt.Sprintf("{type: cel, celConfig: {phase: %q}}", phase))
		if len(errs) != 1 || errs[0].Origin != projection.OriginExpression || !strings.Contains(errs[0].Error(), want) {
			t.Errorf("%.30s gives %v, want %q", phase, errs, want)
		}
	}
}

func TestExpressionsTellWhichFieldsTheyUse(t *testing.T) {
	p, _ := build(t, `{type: cel, celConfig: {phase: 'has(self.spec.a) && self.?status.?list.orValue([]).exists(c, c.b) ? "Error" : ""'}}`)
	var paths []string
	for _, use := range p.Uses() {
		paths = append(paths, use.Path.String())
	}
	if got := strings.Join(paths, " "); got != "spec.a spec status.list status" {
		t.Errorf("got %s", got)
	}
}
