package printer

import (
	"errors"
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

func TestEveryFormatMasksCredentials(t *testing.T) {
	const message = "cannot reach postgres://app:hunter2@db"
	state := v1alpha1.SyncState{Status: v1alpha1.SyncStateStatus{
		Detail: message, Conditions: []metav1.Condition{{Type: v1alpha1.ConditionSynced, Status: metav1.ConditionUnknown, Message: message}},
	}}
	for _, format := range []string{"", "wide", "json", "yaml", "jsonpath={.status}", "go-template={{.status}}", "custom-columns=A:.status"} {
		var out strings.Builder
		output := NewOutput(&cobra.Command{}, &out)
		*output.flags.OutputFormat = format
		if err := errors.Join(output.Complete(), output.Print([]v1alpha1.SyncState{state}, false)); err != nil {
			t.Fatal(err)
		}
		if got := out.String(); strings.Contains(got, "hunter2") || !strings.Contains(got, "app:***@db") {
			t.Errorf("-o %s gives %s, want the password masked", format, got)
		}
	}
	if state.Status.Conditions[0].Message != message {
		t.Error("printing has changed the caller's state")
	}
}

func TestCountsKeepUnknownApart(t *testing.T) {
	var states []v1alpha1.SyncState
	for _, status := range []metav1.ConditionStatus{metav1.ConditionTrue, metav1.ConditionFalse, metav1.ConditionUnknown} {
		conditions := []metav1.Condition{{Type: v1alpha1.ConditionSynced, Status: status}}
		states = append(states, v1alpha1.SyncState{Status: v1alpha1.SyncStateStatus{Conditions: conditions}})
	}
	var out strings.Builder
	output := NewOutput(&cobra.Command{}, &out)
	output.PrintCount(states)
	output.PrintUnsyncedCount(states)
	if want := "1 of 3 synced, 1 pending; 1 unknown\n1 not synced, 1 pending; 1 unknown\n"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}
