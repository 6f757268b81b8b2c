// Package bindings tests the ready-made bindings in artifacts/bindings, through `kubectl syncstate preview`.
package bindings

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/internal/plugin"
	"github.com/syncstate/syncstate/internal/views"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// testCase is an object at generation 2, unless it says otherwise, and what its view must show.
type testCase struct {
	Object map[string]any `json:"object"`
	Reason string         `json:"reason"`
	Detail string         `json:"detail"`
}

func TestReadyMadeBindings(t *testing.T) {
	files, err := filepath.Glob("../../artifacts/bindings/*.yaml")
	if err != nil || len(files) == 0 {
		t.Fatalf("found no bindings: %v", err)
	}
	var tables map[string]map[string]testCase
	if err := yaml.UnmarshalStrict(read(t, "testdata/objects.yaml"), &tables); err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		for document := range bytes.SplitSeq(read(t, file), []byte("\n---\n")) {
			var binding configv1alpha1.SyncStateBinding
			if err := yaml.Unmarshal(document, &binding); err != nil {
				t.Fatal(err)
			}
			if binding.Kind == "SyncStateBinding" {
				t.Run(binding.Name, func(t *testing.T) { testBinding(t, file, &binding, tables[binding.Name]) })
			}
		}
	}
}

func testBinding(t *testing.T, file string, binding *configv1alpha1.SyncStateBinding, cases map[string]testCase) {
	for _, name := range []string{"new", "working", "synced", "failed"} {
		if _, ok := cases[name]; !ok {
			t.Fatalf("testdata/objects.yaml has no case %q", name)
		}
	}
	if binding.Spec.State.TrustPhase != (cases["synced"].Reason == v1alpha1.ReasonPhaseOnly) {
		t.Error("trustPhase is for exactly those kinds that are synced by phase alone")
	}
	// Unless the table has its own, these are the synced object after a change of spec, and after a delete.
	derive := func(name, reason string, metadata map[string]any) {
		if _, ok := cases[name]; !ok {
			object := maps.Clone(cases["synced"].Object)
			object["metadata"] = metadata
			cases[name] = testCase{Object: object, Reason: reason}
		}
	}
	derive("behind", v1alpha1.ReasonGenerationBehind, map[string]any{"generation": 3})
	derive("deleting", v1alpha1.ReasonDeleting, map[string]any{"generation": 2, "deletionTimestamp": "2026-01-01T00:00:00Z"})

	for _, name := range slices.Sorted(maps.Keys(cases)) {
		t.Run(name, func(t *testing.T) {
			want := cases[name]
			state := preview(t, file, binding, want.Object)
			if synced := views.Synced(state); synced.Reason != want.Reason || !strings.Contains(state.Status.Detail, want.Detail) {
				t.Errorf("got %s (%s) with detail %q, want %s with %q", synced.Reason, synced.Message, state.Status.Detail, want.Reason, want.Detail)
			}
			if state.Spec.Target.Resource != binding.Name {
				t.Errorf("the binding is named %s and binds %s", binding.Name, state.Spec.Target.Resource)
			}
		})
	}
}

func preview(t *testing.T, file string, binding *configv1alpha1.SyncStateBinding, content map[string]any) *v1alpha1.SyncState {
	object := &unstructured.Unstructured{Object: map[string]any{"metadata": map[string]any{"generation": 2}}}
	maps.Copy(object.Object, content)
	resource := binding.Spec.Resource
	object.SetAPIVersion(strings.TrimPrefix(resource.Group+"/"+resource.Version, "/"))
	object.SetKind(resource.Kind)

	streams, in, out, errOut := genericiooptions.NewTestIOStreams()
	if err := json.NewEncoder(in).Encode(object); err != nil {
		t.Fatal(err)
	}
	if code := plugin.Run(t.Context(), []string{"preview", "--binding", file, "-f", "-", "-o", "json"}, streams); code != 0 {
		t.Fatalf("preview exited with %d: %s", code, errOut)
	}
	var list v1alpha1.SyncStateList
	if err := json.Unmarshal(out.Bytes(), &list); err != nil || len(list.Items) != 1 {
		t.Fatalf("preview printed %s: %v", out, err)
	}
	return &list.Items[0]
}

func read(t *testing.T, file string) []byte {
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
