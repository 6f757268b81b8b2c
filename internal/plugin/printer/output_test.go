package printer

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func TestTablesCannotCommandACIRunner(t *testing.T) {
	state := v1alpha1.SyncState{Status: v1alpha1.SyncStateStatus{
		Detail:     "::error::one ##vso[task.complete]two",
		Conditions: []metav1.Condition{{Type: v1alpha1.ConditionSynced, Status: metav1.ConditionFalse, Reason: v1alpha1.ReasonError}},
	}}
	for _, format := range []string{"", "wide", "custom-columns=DETAIL:.status.detail"} {
		t.Run("-o "+format, func(t *testing.T) {
			var out strings.Builder
			output := NewOutput(&cobra.Command{}, &out)
			*output.flags.OutputFormat = format
			if err := output.Complete(); err != nil {
				t.Fatal(err)
			}
			if err := output.Print([]v1alpha1.SyncState{state}, true); err != nil {
				t.Fatal(err)
			}
			if want := ": :error::one ##vso [task.complete]two"; !strings.Contains(out.String(), want) {
				t.Errorf("got %q, want it to hold %q", out.String(), want)
			}
		})
	}
}
