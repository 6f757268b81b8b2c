package projection

import (
	"fmt"
	"strings"
	"testing"
)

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
			record := project(t, projector(t, fmt.Sprintf("{type: cel, celConfig: {observedGeneration: %q, phase: %q}}", test.observed, test.phase)), object)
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
		if len(errs) != 1 || errs[0].Origin != OriginExpression || !strings.Contains(errs[0].Error(), want) {
			t.Errorf("%.30s gives %v, want %q", phase, errs, want)
		}
	}
}

func TestExpressionsTellWhichFieldsTheyUse(t *testing.T) {
	uses := projector(t, `{type: cel, celConfig: {phase: 'has(self.spec.a) && self.?status.?list.orValue([]).exists(c, c.b) ? "Error" : ""'}}`).Uses()
	var paths []string
	for _, use := range uses {
		paths = append(paths, use.Path.String())
	}
	if got := strings.Join(paths, " "); got != "spec.a spec status.list status" {
		t.Errorf("got %s", got)
	}
}
