package evaluate_test

import (
	"fmt"
	"log"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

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
