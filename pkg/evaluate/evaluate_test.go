package evaluate_test

import (
	"fmt"
	"log"
	"os/exec"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/evaluate"
)

func ExampleObject() {
	var object unstructured.Unstructured
	err := object.UnmarshalJSON([]byte(`{
		"apiVersion": "example.com/v1", "kind": "Toy", "metadata": {"name": "robot", "generation": 2},
		"status": {"conditions": [{"type": "Ready", "status": "True", "observedGeneration": 1}]}
	}`))
	if err != nil {
		log.Fatal(err)
	}

	state, err := evaluate.Object(&object)
	if err != nil {
		log.Fatal(err)
	}
	synced := meta.FindStatusCondition(state.Status.Conditions, v1alpha1.ConditionSynced)
	fmt.Println(state.Name, synced.Status, synced.Reason)
	// Output: toys.example.com:robot False GenerationBehind
}

func TestObjectRefusesWhatIsNoObject(t *testing.T) {
	badLabels := &unstructured.Unstructured{}
	if err := badLabels.UnmarshalJSON([]byte(`{"apiVersion":"v1","kind":"Pod","metadata":{"labels":{"a":1}}}`)); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		name   string
		object *unstructured.Unstructured
		want   string
	}{
		{"nil", nil, "is nil"},
		{"empty", &unstructured.Unstructured{}, "no apiVersion or no kind"},
		{"a label that is a number", badLabels, "quote what should be text"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if state, err := evaluate.Object(test.object); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, %v; want an error with %q", state, err, test.want)
			}
		})
	}
}

func parse(t *testing.T, text string) *unstructured.Unstructured {
	t.Helper()
	object := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte(text), object); err != nil {
		t.Fatal(err)
	}
	return object
}

func TestJudge(t *testing.T) {
	own, err := evaluate.NewRule(&configv1alpha1.RulesConfig{
		Synced: []configv1alpha1.Test{{Check: configv1alpha1.Check{Expression: "self.status.parts == 3"}}},
	})
	if err != nil {
		t.Fatal(err)
	}
	const toy = "{apiVersion: example.com/v1, kind: Toy, metadata: {generation: 1}, status: {observedGeneration: 1, parts: 3}}"
	const bucket = `{apiVersion: example.com/v1, kind: Bucket, metadata: {generation: 1, annotations: {crossplane.io/paused: "true"}}}`
	for _, test := range []struct {
		name, object string
		options      evaluate.Options
		want         evaluate.Result
	}{
		{
			name:   "a failed Job",
			object: `{apiVersion: batch/v1, kind: Job, status: {conditions: [{type: Failed, status: "True", message: too slow}]}}`,
			want:   evaluate.Result{Status: "False", Reason: "Error", Proof: "Ended", Detail: "too slow", Final: true},
		},
		{name: "the generic rule", object: toy, want: evaluate.Result{Status: "False", Reason: "NeverSynced"}},
		{name: "the caller's rule", object: toy, options: evaluate.Options{Rule: own}, want: evaluate.Result{Status: "True", Reason: "Synced", Proof: "Generation"}},
		{name: "a category", object: bucket, options: evaluate.Options{Categories: []string{"managed"}}, want: evaluate.Result{Status: "False", Reason: "Suspended"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			got, err := evaluate.Judge(parse(t, test.object), test.options)
			// Only a failure's detail is the object's own text.
			if test.want.Detail == "" {
				got.Detail = ""
			}
			if err != nil || got != test.want {
				t.Errorf("got %+v, %v; want %+v", got, err, test.want)
			}
		})
	}
}

func TestNewRuleNamesWhatIsWrong(t *testing.T) {
	if _, err := evaluate.NewRule(&configv1alpha1.RulesConfig{}); err == nil || !strings.Contains(err.Error(), "rulesConfig.synced") {
		t.Errorf("got %v, want an error about rulesConfig.synced", err)
	}
}

func TestThePackageLinksNoServer(t *testing.T) {
	output, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".").CombinedOutput()
	if err != nil || !strings.Contains(string(output), "github.com/google/cel-go/cel\n") {
		t.Fatalf("go list gives %v:\n%s", err, output)
	}
	for name := range strings.Lines(string(output)) {
		if strings.HasPrefix(name, "k8s.io/apiserver") || strings.HasPrefix(name, "k8s.io/client-go") {
			t.Errorf("the package links %s", name)
		}
	}
}
