package catalog

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Each case is one object that is easy to misjudge. Its first line has the answer, which is model-labelled.
func TestCases(t *testing.T) {
	names, err := filepath.Glob("testdata/cases/*.yaml")
	if err != nil || len(names) == 0 {
		t.Fatalf("no cases were found: %v", err)
	}
	for _, name := range names {
		t.Run(strings.TrimSuffix(filepath.Base(name), ".yaml"), func(t *testing.T) {
			data, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			var o unstructured.Unstructured
			if err := yaml.Unmarshal(data, &o.Object); err != nil {
				t.Fatal(err)
			}
			record, got := project(t, Lookup(KindOf(&o)), o.Object), "working"
			if record.Synced() {
				got = "synced"
			} else if record.Verdict.Reason == v1alpha1.ReasonError {
				got = "failed"
			}
			if want, _, _ := strings.Cut(strings.TrimPrefix(string(data), "# want: "), "\n"); got != want {
				t.Errorf("got %s (%s: %s), want %s", got, record.Verdict.Reason, record.Detail, want)
			}
		})
	}
}
