package projection

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/util/validation/field"
	"sigs.k8s.io/yaml"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	allPaths = "{type: status, verbosity: detail, statusConfig: {generationPath: s.last, phasePath: s.phase, detailPath: s.detail, " +
		"observedGenerationPath: s.observed}}"
	secret = "top-secret"
)

func build(t testing.TB, state string) (*Projector, field.ErrorList) {
	t.Helper()
	var typed configv1alpha1.State
	if err := yaml.UnmarshalStrict([]byte(state), &typed); err != nil {
		t.Fatal(err)
	}
	return Compile(&typed, field.NewPath("state"), nil)
}

func projector(t testing.TB, state string) *Projector {
	t.Helper()
	p, errs := build(t, state)
	if len(errs) > 0 {
		t.Fatal(errs)
	}
	return p
}

func project(t testing.TB, p *Projector, object string) *Record {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(object))
	if err != nil {
		t.Fatal(err)
	}
	record, err := p.Project(data)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func TestVerdicts(t *testing.T) {
	const trusting = "{type: status, verbosity: phase, trustPhase: true, statusConfig: {generationPath: s.last, phasePath: s.phase}}"
	const generationOnly = "{type: status, verbosity: generation, statusConfig: {generationPath: s.last, phasePath: s.phase}}"
	for _, test := range []struct {
		name, state, metadata, status, wantReason string
	}{
		{"a malformed field beats deletion", allPaths, "generation: 2, deletionTimestamp: '2026-01-01T00:00:00Z'", "{last: 2, phase: 7}",
			"InvalidState"},
		{"a fraction", allPaths, "generation: 2", "{last: 2.5, phase: Finished}", "InvalidState"},
		{"a hash", allPaths, "generation: 2", "{last: " + secret + ", phase: Finished}", "InvalidState"},
		{"a detail that is no text", allPaths, "generation: 2", "{last: 2, phase: Finished, detail: {a: " + secret + "}}", "InvalidState"},
		{"a parent that is no object", allPaths, "generation: 2", secret, "InvalidState"},
		{"a phase in another case", allPaths, "generation: 2", "{last: 2, phase: finished}", "InvalidState"},
		{"an error from before the deletion", allPaths, "generation: 2, deletionTimestamp: '2026-01-01T00:00:00Z'", "{phase: Error}", "Deleting"},
		{"a failed deletion", allPaths, "generation: 2, deletionTimestamp: '2026-01-01T00:00:00Z'", "{phase: ErrorDeleting}", "ErrorDeleting"},
		{"an old error", allPaths, "generation: 2", "{observed: 1, phase: Error}", "GenerationBehind"},
		{"an error after success", allPaths, "generation: 2", "{last: 2, observed: 1, phase: Error}", "Error"},
		{"zero is not absent", allPaths, "generation: 2", "{last: 0, phase: Finished}", "GenerationBehind"},
		{"nulls", allPaths, "generation: 2", "{last: null, phase: null}", "NeverSynced"},
		{"no generation", allPaths, "", "{last: 0, phase: Finished}", "NoGeneration"},
		{"no generation, trusted", trusting, "", "{phase: Finished}", "PhaseOnly"},
		{"trust does not excuse an old generation", trusting, "generation: 2", "{last: 1, phase: Finished}", "GenerationBehind"},
		{"trust does not excuse a missing one", trusting, "generation: 2", "{phase: Finished}", "NeverSynced"},
		{"an unbound phase is not read", generationOnly, "generation: 2", "{last: 2, phase: [" + secret + "]}", "Synced"},
		{"beyond a float's precision", allPaths, "generation: 9007199254740993", "{last: 9007199254740992, phase: Finished}", "GenerationBehind"},
	} {
		t.Run(test.name, func(t *testing.T) {
			record := project(t, projector(t, test.state), fmt.Sprintf("{metadata: {%s}, status: {s: %s}}", test.metadata, test.status))
			if record.Verdict.Reason != test.wantReason || strings.Contains(fmt.Sprint(*record), secret) {
				t.Errorf("got %+v, want %s and no value of the target's", *record, test.wantReason)
			}
		})
	}
}

func TestAnnotations(t *testing.T) {
	const object = `metadata: {generation: 3, annotations: {state.k8syncer.gardener.cloud/lastSyncedGeneration: "3",
    state.k8syncer.gardener.cloud/phase: Error, state.k8syncer.gardener.cloud/detail: no glue}}`
	for verbosity, want := range map[string]string{"generation": "Synced  ", "phase": "Error Error ", "detail": "Error Error no glue"} {
		record := project(t, projector(t, "{type: annotation, verbosity: "+verbosity+"}"), object)
		if got := fmt.Sprintf("%s %s %s", record.Verdict.Reason, record.Phase, record.Detail); got != want {
			t.Errorf("%s gives %q, want %q", verbosity, got, want)
		}
	}
}

func TestTransitionTimesComeFromTheTarget(t *testing.T) {
	manager := func(year int, owns string) string {
		return fmt.Sprintf("{time: '%d-01-01T00:00:00Z', fieldsV1: {%s}}", year, owns)
	}
	managed := "managedFields: [" + manager(2002, "'f:metadata': {}, 'f:spec': {}") + ", " + manager(2005, "'f:status': {'f:s': {}}") + ", " +
		manager(2006, "'f:metadata': {}") + "]"
	ready := func(status string, generation int) string {
		return fmt.Sprintf("{conditions: [{type: Ready, status: '%s', observedGeneration: %d, lastTransitionTime: '2003-01-01T00:00:00Z'}]}",
			status, generation)
	}
	const conditions = "type: conditions"
	for _, test := range []struct {
		name, state, metadata, status string
		wantYear                      int
	}{
		{"creation, if nothing else is known", conditions, "", "{}", 2001},
		{"the spec's change, before a report", conditions, managed, "{}", 2002},
		{"the spec's change, while the generation is behind", conditions, managed, ready("True", 1), 2002},
		{"the deciding condition, not a later retry", conditions, managed, ready("False", 2), 2003},
		{"the spec's change, through retries that never succeeded", allPaths, managed, "{s: {last: 1, phase: Error}}", 2002},
		{"the report of success, not a later annotation", allPaths, managed, "{s: {last: 2, phase: Finished}}", 2005},
		{"the report of a failure after success", allPaths, managed, "{s: {last: 2, phase: Error}}", 2005},
		{"the deletion", conditions, managed + ", deletionTimestamp: '2007-01-01T00:00:00Z'", ready("True", 2), 2007},
	} {
		t.Run(test.name, func(t *testing.T) {
			object := fmt.Sprintf("{metadata: {generation: 2, creationTimestamp: '2001-01-01T00:00:00Z', %s}, status: %s}", test.metadata,
				test.status)
			if got := project(t, projector(t, test.state), object).Since; !got.Time.Equal(time.Date(test.wantYear, 1, 1, 0, 0, 0, 0, time.UTC)) {
				t.Errorf("got %v, want the year %d", got, test.wantYear)
			}
		})
	}
}

func TestADistrustedBindingIsNeverGreen(t *testing.T) {
	p := projector(t, allPaths).Distrusted()
	for status, want := range map[string]string{
		"{last: 2, phase: Finished}": "InvalidState",
		"{last: 1, phase: Finished}": "GenerationBehind",
		"{last: 2, phase: Error}":    "Error",
	} {
		got := project(t, p, "{metadata: {generation: 2}, status: {s: "+status+"}}")
		if got.Verdict.Reason != want || got.LastSynced != nil {
			t.Errorf("%s gives %s and the last synced generation %d, want %s and -1", status, got.Verdict.Reason, orMinusOne(got.LastSynced), want)
		}
	}
}

func TestEveryDetailCanBePrintedAsYAML(t *testing.T) {
	p := projector(t, allPaths)
	for first := rune(0); first < 0x11000; first += 0x1000 {
		var detail strings.Builder
		for r := first; r < first+0x1000; r++ {
			detail.WriteRune(r)
		}
		for part := range slices.Chunk([]rune(detail.String()), 256) {
			quoted, _ := json.Marshal(string(part))
			record, err := p.Project([]byte(`{"status":{"s":{"detail":` + string(quoted) + `}}}`))
			if err != nil {
				t.Fatal(err)
			}
			if _, err := yaml.Marshal(record.Detail); err != nil {
				t.Errorf("a detail with the characters from %U cannot be printed: %v", part[0], err)
			}
		}
	}
}

func TestMalformedMetadataIsNoObject(t *testing.T) {
	for _, object := range []string{
		`[]`, `{"metadata":{}`, `{"metadata":7}`, `{"metadata":{"name":7}}`, `{"metadata":{"generation":"1"}}`,
		`{"metadata":{"labels":{"a":1}}}`, `{"metadata":{"deletionTimestamp":"soon"}}`,
	} {
		if _, err := ParseTarget([]byte(object)); err == nil {
			t.Errorf("%s was taken for an object", object)
		}
	}
}

func TestViewUIDsNeverChange(t *testing.T) {
	kind := &Kind{Resource: "toys.example.com", Projector: projector(t, allPaths)}
	if got := kind.View(&Record{UID: "0"}).UID; got != "207f3343-2257-5e7f-9363-931c1d327fa9" {
		t.Errorf("got %s: clients have stored the uids of earlier releases", got)
	}
}

func FuzzProject(f *testing.F) {
	f.Add(`{"metadata":{"generation":2},"status":{"s":{"last":2,"phase":"Finished","detail":""}}}`)
	f.Add(`{"metadata":{"generation":2},"spec":{"suspend":true},` +
		`"status":{"observedGeneration":"2","conditions":[{"type":"Ready","status":true}]}}`)
	f.Add(`{"metadata":{"generation":1,"annotations":{"state.k8syncer.gardener.cloud/lastSyncedGeneration":"1"}},"spec":null,"status":[]}`)
	var projectors []*Projector
	for _, state := range []string{allPaths, "type: conditions", "{type: annotation, verbosity: generation}"} {
		projectors = append(projectors, projector(f, state))
	}
	f.Fuzz(func(t *testing.T, object string) {
		for _, p := range projectors {
			r, err := p.Project([]byte(object))
			if err != nil {
				continue
			}
			proven := r.Generation > 0 && r.LastSynced != nil && *r.LastSynced == r.Generation && r.Deleted == nil &&
				(r.Phase == v1alpha1.PhaseFinished || !carriesPhase(p.verbosity))
			// The record's own numbers are derived, so the object's are looked at too.
			if _, isRule := p.reader.(*rule); isRule {
				target, _ := ParseTarget([]byte(object))
				observed := fieldOf(target.status, "observedGeneration")
				proven = proven && (observed.String() == "" || observed.Int() >= r.Generation)
			}
			if r.Synced() && !proven || len(r.Detail) > v1alpha1.MaxDetailBytes || !utf8.ValidString(r.Detail) {
				t.Errorf("%s gives %+v", object, r)
			}
		}
	})
}
