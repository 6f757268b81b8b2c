package projection

import (
	"fmt"
	"testing"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func TestPatchesHoldOnlyTheLeavesThatChanged(t *testing.T) {
	one, text, integer := new(int64(1)), GenerationTypes{"statusConfig.generationPath": true}, GenerationTypes{"statusConfig.generationPath": false}
	for _, test := range []struct {
		name, stored string
		to           v1alpha1.SyncStateStatus
		types        GenerationTypes
		want         string
	}{
		{"no change", "{last: 1}", v1alpha1.SyncStateStatus{LastSyncedGeneration: one}, nil, ""},
		{"an absent detail is left empty", "{}", v1alpha1.SyncStateStatus{Phase: "Error"}, nil, `{"detail":"","phase":"Error"}`},
		{"an empty detail is left alone", "{last: 1, detail: ''}", v1alpha1.SyncStateStatus{LastSyncedGeneration: one, Phase: "Error"}, nil, `{"phase":"Error"}`},
		{"a malformed detail is repaired", "{last: 1, detail: 5}", v1alpha1.SyncStateStatus{LastSyncedGeneration: one}, nil, `{"detail":""}`},
		{"removal", "{last: 1, phase: Error, detail: a}", v1alpha1.SyncStateStatus{}, nil, `{"detail":"","last":null,"phase":null}`},
		{"the schema's string", "{last: 0, detail: ''}", v1alpha1.SyncStateStatus{LastSyncedGeneration: one}, text, `{"last":"1"}`},
		{"the schema's integer", "{last: '0', detail: ''}", v1alpha1.SyncStateStatus{LastSyncedGeneration: one}, integer, `{"last":1}`},
		{"the stored type", "{last: '0', detail: ''}", v1alpha1.SyncStateStatus{LastSyncedGeneration: one}, nil, `{"last":"1"}`},
		{"text stays text", "{}", v1alpha1.SyncStateStatus{Detail: `"},"owner":"x`}, nil, `{"detail":"\"},\"owner\":\"x"}`},
	} {
		t.Run(test.name, func(t *testing.T) {
			p := projector(t, allPaths)
			change := p.Plan(project(t, p, "{metadata: {resourceVersion: '7'}, status: {s: "+test.stored+"}}"), &test.to, test.types)
			if change.Empty() != (test.want == "") {
				t.Fatalf("Empty is %t", change.Empty())
			}
			patch, err := change.MergePatch()
			if want := fmt.Sprintf(`{"metadata":{"resourceVersion":"7"},"status":{"s":%s}}`, test.want); !change.Empty() && (err != nil || string(patch) != want) {
				t.Errorf("got %s, %v; want %s", patch, err, want)
			}
		})
	}
}

func TestLostNamesWhatTheTargetDidNotKeep(t *testing.T) {
	p := projector(t, allPaths)
	change := p.Plan(project(t, p, "status: {s: {last: 1}}"), &v1alpha1.SyncStateStatus{LastSyncedGeneration: new(int64(1)), Phase: "Error", Detail: "a"}, nil)
	if got := fmt.Sprint(p.Lost(change, project(t, p, "status: {s: {phase: Error, detail: b}}"))); got != "[{lastSyncedGeneration status.s.last} {detail status.s.detail}]" {
		t.Errorf("got %s", got)
	}
}
