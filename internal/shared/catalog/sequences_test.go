package catalog

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/hack/recording"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// sequence is the life of one object, in testdata/<project>.yaml. docs/catalog.md describes the format.
type sequence struct {
	Name       string   `json:"name"`
	APIVersion string   `json:"apiVersion"`
	Kind       string   `json:"kind"`
	Also       []string `json:"also"`
	Categories []string `json:"categories"`
	Healthy    bool     `json:"healthy"`
	Steps      []step   `json:"steps"`
}

type object = map[string]any

type step struct {
	Note       string `json:"note"`
	Generation *int64 `json:"generation"`
	Metadata   object `json:"metadata"`
	Spec       object `json:"spec"`
	Status     object `json:"status"`
	Fields     object `json:"fields"`

	Want    string `json:"want"`
	Stalled bool   `json:"stalled"`
	Detail  string `json:"detail"`
	// These are compared if they are given.
	Revision         *string `json:"revision"`
	ObservedRevision *string `json:"observedRevision"`
	// Since is the view's lastTransitionTime, and is compared if it is given.
	Since time.Time `json:"since"`
	// Evidence is compared if it is given, apart from what the entry and the times decide.
	Evidence *v1alpha1.Evidence `json:"evidence"`
}

// eachProject runs a subtest for each file of testdata. The generic rule's project is "".
func eachProject(t *testing.T, test func(t *testing.T, project string, sequences []sequence)) {
	names, err := filepath.Glob("testdata/*.yaml")
	if err != nil || len(names) == 0 {
		t.Fatalf("no sequences were found: %v", err)
	}
	for _, name := range names {
		project := strings.TrimSuffix(filepath.Base(name), ".yaml")
		t.Run(project, func(t *testing.T) {
			if project == "generic" {
				project = ""
			}
			test(t, project, readSequences(t, name))
		})
	}
}

func readSequences(t *testing.T, name string) []sequence {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	var sequences []sequence
	if err := yaml.UnmarshalStrict(data, &sequences); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return sequences
}

// readRecordings returns what real controllers wrote. The tests of hack/recording replay it.
func readRecordings(t *testing.T, project string) map[string]*recording.Recording {
	t.Helper()
	recordings, err := recording.ReadAll("../../..", project)
	if err != nil {
		t.Fatal(err)
	}
	return recordings
}

func recordedEntry(r *recording.Recording) *Entry {
	gvk := r.Kind()
	return Lookup(Kind{Group: gvk.Group, Version: gvk.Version, Kind: gvk.Kind})
}

func (s *sequence) kinds() []Kind {
	var kinds []Kind
	for _, name := range append([]string{s.Kind}, s.Also...) {
		gvk := schema.FromAPIVersionAndKind(s.APIVersion, name)
		kinds = append(kinds, Kind{Group: gvk.Group, Version: gvk.Version, Kind: name, Categories: s.Categories})
	}
	return kinds
}

var created = time.Date(2020, time.January, 1, 0, 0, 0, 0, time.UTC)

func managedFields(spec, status time.Time) []any {
	return []any{
		object{"manager": "author", "time": spec, "fieldsV1": object{"f:spec": object{}}},
		object{"manager": "controller", "time": status, "subresource": "status", "fieldsV1": object{"f:status": object{"f:report": object{}}}},
	}
}

// objects returns the object after each step. The steps are a minute apart, and each writes its spec before its status.
func (s *sequence) objects(kind Kind) []object {
	var objects []object
	var metadata object
	generation, current := new(int64(1)), object{"apiVersion": s.APIVersion, "kind": kind.Kind}
	specWritten, statusWritten := created, created
	for i, step := range s.Steps {
		current = maps.Clone(current)
		now := created.Add(time.Duration(i) * time.Minute)
		if step.Spec != nil || step.Generation != nil {
			// Even in the first step, a later generation means a change since the creation.
			specWritten = now.Add(time.Second)
		}
		if step.Status != nil {
			statusWritten = now.Add(2 * time.Second)
		}
		generation = cmp.Or(step.Generation, generation)
		if step.Metadata != nil {
			metadata = step.Metadata
		}
		complete := object{
			"name": "example", "generation": *generation,
			"creationTimestamp": created, "managedFields": managedFields(specWritten, statusWritten),
		}
		maps.Copy(complete, metadata)
		current["metadata"] = complete
		for name, value := range map[string]object{"spec": step.Spec, "status": step.Status} {
			if value != nil {
				current[name] = value
			}
		}
		maps.Copy(current, step.Fields)
		objects = append(objects, current)
	}
	return objects
}

func project(t testing.TB, entry *Entry, o object) *projection.Record {
	t.Helper()
	data, err := json.Marshal(o)
	if err != nil {
		t.Fatal(err)
	}
	record, err := entry.Projector().Project(data)
	if err != nil {
		t.Fatalf("%s: %v", data, err)
	}
	return record
}

func TestSequences(t *testing.T) {
	eachProject(t, func(t *testing.T, name string, sequences []sequence) {
		for _, s := range sequences {
			for _, kind := range s.kinds() {
				t.Run(kind.Kind+"/"+s.Name, func(t *testing.T) {
					entry := Lookup(kind)
					if entry.Project != name {
						t.Fatalf("the kind is judged by the entry for %s, want one of this project", entry)
					}
					s.check(t, entry, kind)
				})
			}
		}
	})
}

func (s *sequence) check(t *testing.T, entry *Entry, kind Kind) {
	for i, o := range s.objects(kind) {
		step, record := s.Steps[i], project(t, entry, o)
		where := fmt.Sprintf("step %d (%s)", i+1, step.Note)
		if record.Verdict.Reason != step.Want || record.Stalled != step.Stalled || !strings.Contains(record.Detail, step.Detail) {
			t.Errorf("%s gives %s (%s), stalled %t, detail %q; want %s, stalled %t, a detail with %q",
				where, record.Verdict.Reason, record.Verdict.Message, record.Stalled, record.Detail, step.Want, step.Stalled, step.Detail)
		}
		got := v1alpha1.Evidence{Proof: record.Evidence.Proof, Inconclusive: record.Evidence.Inconclusive, Retry: record.Evidence.Retry}
		if step.Evidence != nil && got != *step.Evidence {
			t.Errorf("%s has the evidence %+v, want %+v", where, got, *step.Evidence)
		}
		if *cmp.Or(step.Revision, &record.Revision) != record.Revision || *cmp.Or(step.ObservedRevision, &record.ObservedRevision) != record.ObservedRevision {
			t.Errorf("%s has the revision %q and the observed revision %q", where, record.Revision, record.ObservedRevision)
		}
		if !step.Since.IsZero() && !record.Since.Time.Equal(step.Since) {
			t.Errorf("%s has held since %s, want %s", where, record.Since.UTC(), step.Since)
		}
		if s.Healthy && record.Verdict.Reason == v1alpha1.ReasonError {
			t.Errorf("%s of a healthy change is an Error", where)
		}
		if s.Healthy && i == len(s.Steps)-1 && !record.Synced() {
			t.Errorf("%s ends a healthy change and is not synced", where)
		}
	}
}

func TestEveryRuleHasASequence(t *testing.T) {
	for _, p := range Projects() {
		t.Run(p.Name, func(t *testing.T) {
			untested := slices.DeleteFunc(slices.Clone(p.Entries), func(e *Entry) bool { return e.Rules == nil })
			if len(untested) == 0 {
				return
			}
			for _, s := range readSequences(t, "testdata/"+p.Name+".yaml") {
				for _, kind := range s.kinds() {
					untested = slices.DeleteFunc(untested, func(e *Entry) bool { return e == Lookup(kind) })
				}
			}
			for _, r := range readRecordings(t, p.Name) {
				untested = slices.DeleteFunc(untested, func(e *Entry) bool { return e == recordedEntry(r) })
			}
			for _, entry := range untested {
				t.Errorf("the entry for %s has no sequence or recording", entry)
			}
		})
	}
}
