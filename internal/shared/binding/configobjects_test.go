package binding

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

const toyObject = `apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata: {name: toys}
spec:
  resource: {group: example.com, kind: Toy}
  state: {type: auto}
`

func TestShippedBindingsReadAsKubernetesReadsThem(t *testing.T) {
	files, _ := filepath.Glob("../../../artifacts/bindings/*.yaml")
	for _, file := range append(files, "../../../examples/readiness-gate/binding.yaml", "../../../test/integration/testdata/bindings-55d7f2c.yaml") {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		want, got := map[string]configv1alpha1.SyncStateBindingSpec{}, map[string]configv1alpha1.SyncStateBindingSpec{}
		for document := range strings.SplitSeq(string(data), "\n---\n") {
			var object configv1alpha1.SyncStateBinding
			if err := yaml.Unmarshal([]byte(document), &object); err != nil {
				t.Fatal(err)
			}
			if object.Kind == "SyncStateBinding" {
				want[object.Name] = object.Spec
			}
		}
		sources, err := ParseFile(file, data)
		for _, source := range sources {
			got[source.Name] = source.Spec
		}
		// The file's reader drops the line break at the end of a block of text.
		if diff := cmp.Diff(want, got, cmp.Transformer("trim", strings.TrimSpace)); err != nil || diff != "" {
			t.Errorf("%s gives %v, and -want +got:\n%s", file, err, diff)
		}
	}
}

func TestBindingsMayComeInAListOrBesideEntries(t *testing.T) {
	const toys = "toys: Toy.example.com, version (preferred), namespace (all): type auto, verbosity detail, trustPhase false\n"
	stored := strings.Replace(toyObject, "{name: toys}", "{name: toys, uid: a, labels: {a: b}}\nstatus: {conditions: [{type: Ready}]}", 1)
	for file, want := range map[string]string{
		"apiVersion: v1\nkind: List\nmetadata: {}\nitems:\n- " + strings.ReplaceAll(stored, "\n", "\n  "): toys,
		"apiVersion: v1\nkind: List\nitems: []":                                                           "",
		"syncConfigs: []\n---\n" + toyObject:                                                              toys,
	} {
		if got, err := describe(file); err != nil || got != want {
			t.Errorf("%s\ngives %q and %v, want %q", file, got, err, want)
		}
	}
}

func TestErrorsInObjectsNameTheirPlaceAndFix(t *testing.T) {
	changed := func(old, replacement string) string { return strings.Replace(toyObject, old, replacement, 1) }
	for file, want := range map[string]string{
		changed("SyncStateBinding", "SyncStateBindng"):     ":2: kind: Invalid value: must be SyncStateBinding",
		changed("config.syncstate.dev", "syncstate.dev"):   ":1: apiVersion: Invalid value: must be config.syncstate.dev/v1alpha1",
		changed("{name: toys}", "{}"):                      ":3: metadata.name: Required",
		changed("group:", "grop:"):                         ":5: spec.resource.grop: Invalid value: unknown key: did you mean group?",
		changed("  state: {type: auto}\n", ""):             "spec.state.type",
		changed("spec:", "spek:"):                          "did you mean spec?",
		toyObject + "---\n" + toyObject:                    `:10: metadata.name: Invalid value: "toys": duplicates`,
		"kind: ClusterRole":                                "holds neither a SyncStateBinding nor syncConfigs",
		"kind: List":                                       "items: Invalid value: must be a list",
		"&self {kind: List, items: [*self]}":               "items[0].kind: Invalid value: must be SyncStateBinding",
		"kind: Secret\nstringData: {password: top-secret}": "must be SyncStateBinding",
	} {
		if _, err := describe(file); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "top-secret") {
			t.Errorf("%s\ngives %v, want an error with %q", file, err, want)
		}
	}
}
