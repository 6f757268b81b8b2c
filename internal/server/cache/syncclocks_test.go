package cache

import (
	"fmt"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	compbasemetrics "k8s.io/component-base/metrics"

	"github.com/syncstate/syncstate/internal/server/metrics"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// step is a write to the one target. Steps are a second apart.
type step struct {
	generation int64
	// specWritten stands for the time of the spec's last write. If it is set, the status names no generation.
	specWritten      int64
	revision, reason string
	// listed says that the step comes in a list and not in the watch.
	listed, unproven, inconclusive bool
}

func (s step) record(version int) *projection.Record {
	r := &projection.Record{
		Name: "robot", UID: "uid", ResourceVersion: strconv.Itoa(version), Generation: s.generation, ObservedRevision: s.revision,
		Verdict:  projection.Verdict{Status: metav1.ConditionFalse, Reason: s.reason},
		Evidence: v1alpha1.Evidence{SpecChangeTime: metav1.Unix(s.specWritten, 0), Inconclusive: s.inconclusive},
	}
	if s.reason == v1alpha1.ReasonSynced {
		r.Verdict.Status = metav1.ConditionTrue
	}
	if s.specWritten == 0 {
		r.Observed = new(s.generation)
	}
	if !s.unproven {
		r.Evidence.Proof = v1alpha1.ProofGeneration
	}
	return r
}

func TestEachChangeIsTimedOnceToItsOutcome(t *testing.T) {
	const (
		synced, failed     = v1alpha1.ReasonSynced, v1alpha1.ReasonError
		working, suspended = v1alpha1.ReasonProgressing, v1alpha1.ReasonSuspended
	)
	registry := compbasemetrics.NewKubeRegistry()
	registry.MustRegister(metrics.SyncDuration)
	old := step{generation: 1, revision: "a", reason: synced, listed: true}
	for _, test := range []struct {
		name  string
		steps []step
		// want has the outcomes, each with its count and its seconds.
		want []string
	}{
		{"a new object", []step{{generation: 1}, {generation: 1, reason: working}, {generation: 1, reason: synced}}, []string{"synced 1 2"}},
		{"an edit", []step{old, {generation: 2}, {generation: 2, reason: synced}, {generation: 2, reason: synced}}, []string{"synced 1 1"}},
		{"a failure and its retries", []step{
			old, {generation: 2}, {generation: 2, reason: failed}, {generation: 2, reason: working}, {generation: 2, reason: failed},
		}, []string{"failed 1 1"}},
		{"an edit that replaces another", []step{old, {generation: 2}, {generation: 3}, {generation: 3, reason: synced}}, []string{"synced 1 1"}},
		{"errors that say nothing of the edit", []step{
			old, {generation: 2, reason: failed, unproven: true}, {generation: 2, reason: failed, inconclusive: true}, {generation: 2, reason: synced},
		}, []string{"synced 1 2"}},
		{"a revision that replaces another", []step{
			old, {generation: 1, revision: "b"}, {generation: 1, revision: "c"}, {generation: 1, revision: "c", reason: synced},
		}, []string{"synced 1 1"}},
		{"an edit that brings a revision", []step{
			old, {generation: 2, revision: "a"}, {generation: 2, revision: "b"}, {generation: 2, revision: "b", reason: synced},
		}, []string{"synced 1 2"}},
		{"a status that raises the generation", []step{
			{generation: 1, specWritten: 1}, {generation: 2, specWritten: 1}, {generation: 3, specWritten: 1, reason: synced},
			{generation: 4, specWritten: 1}, {generation: 5, specWritten: 1, reason: synced},
		}, []string{"synced 1 2"}},
		{"a kind with no generation", []step{
			{specWritten: 1, reason: synced, listed: true}, {specWritten: 2}, {specWritten: 2, reason: synced},
		}, []string{"synced 1 1"}},
		{name: "an object that was unsynced at the start", steps: []step{{generation: 1, listed: true}, {generation: 1, reason: synced}}},
		{name: "an object that changed unseen", steps: []step{{generation: 1}, {generation: 2, listed: true}, {generation: 2, reason: synced}}},
		{name: "an outcome in the same write", steps: []step{old, {generation: 1, revision: "b", reason: synced}}},
		{name: "a failure with no change", steps: []step{old, {generation: 1, reason: working}, {generation: 1, reason: failed}}},
		{name: "a suspension", steps: []step{{generation: 1}, {generation: 1, reason: suspended}, {generation: 1, reason: synced}}},
	} {
		t.Run(test.name, func(t *testing.T) {
			synctest.Test(t, func(*testing.T) {
				metrics.SyncDuration.Reset()
				clocks, all := syncClocks{}, newRecords()
				for i, step := range test.steps {
					record := step.record(i)
					if before := all.put(record); step.listed {
						clocks.keepUnchanged(all)
					} else {
						clocks.observe("toys", change{before: before, after: record})
					}
					time.Sleep(time.Second)
				}
			})
			families, err := registry.Gather()
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, family := range families {
				for _, series := range family.GetMetric() {
					histogram := series.GetHistogram()
					got = append(got, fmt.Sprint(series.GetLabel()[0].GetValue(), " ", histogram.GetSampleCount(), " ", histogram.GetSampleSum()))
				}
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("-want +got:\n%s", diff)
			}
		})
	}
}

func TestADeletedTargetLeavesNoClock(t *testing.T) {
	clocks, record := syncClocks{}, step{generation: 1}.record(1)
	clocks.observe("toys", change{after: record})
	running := len(clocks)
	clocks.observe("toys", change{before: record})
	if running != 1 || len(clocks) != 0 {
		t.Errorf("there were %d clocks and then %d, want 1 and then 0", running, len(clocks))
	}
}
