package decide

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	toys        = "toys.example.com"
	deployments = "deployments.apps"
	pods        = "pods.core"
	jobs        = "jobs.batch"
)

var epoch = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)

// state builds a view. Each method returns a changed copy.
type state struct {
	kind            projection.Kind
	record          projection.Record
	matchesManifest bool
}

func view(resource, name string) state {
	return state{
		kind: projection.Kind{Resource: resource, APIVersion: "example.com/v1", Kind: "Toy", ReadOnly: true, Projector: projection.Broken()},
		record: projection.Record{
			Namespace: "ns", Name: name, UID: types.UID(name), Generation: 1, Observed: new(int64(1)), Since: metav1.NewTime(epoch),
		},
	}
}

func toy(name string) state { return view(toys, name) }

func (s state) view() v1alpha1.SyncState {
	view := s.kind.View(&s.record)
	if s.matchesManifest {
		views.SetApplied(&view, metav1.ConditionTrue, "")
	}
	return view
}

func (s state) applied() state {
	s.matchesManifest = true
	return s
}

func (s state) with(reason string, phase v1alpha1.Phase) state {
	s.record.Verdict, s.record.Phase = projection.Verdict{Status: metav1.ConditionFalse, Reason: reason}, phase
	return s
}

func (s state) progressing() state {
	return s.with(v1alpha1.ReasonProgressing, v1alpha1.PhaseProgressing)
}
func (s state) failing() state { return s.with(v1alpha1.ReasonError, v1alpha1.PhaseError) }
func (s state) silent() state  { return s.with(v1alpha1.ReasonNeverSynced, "").unobserved() }

func (s state) synced() state {
	s = s.with(v1alpha1.ReasonSynced, v1alpha1.PhaseFinished)
	s.record.Verdict.Status, s.record.LastSynced = metav1.ConditionTrue, s.record.Observed
	return s
}

func (s state) unproven() state {
	s = s.with(v1alpha1.ReasonNoGeneration, v1alpha1.PhaseFinished).unobserved()
	s.record.Verdict.Status = metav1.ConditionUnknown
	return s
}

func (s state) stalled() state {
	s.record.Stalled = true
	return s.failing()
}

func (s state) deleting() state {
	s.record.Deleted = new(metav1.NewTime(epoch))
	return s.with(v1alpha1.ReasonDeleting, v1alpha1.PhaseDeleting)
}

func (s state) evidence(evidence v1alpha1.Evidence) state {
	s.record.Evidence = evidence
	return s
}

func (s state) proof(proof v1alpha1.Proof) state {
	s.record.Evidence.Proof = proof
	return s.unobserved()
}

func (s state) changed(offset time.Duration) state {
	s.record.Evidence.SpecChangeTime = metav1.NewTime(epoch.Add(offset))
	return s
}

func (s state) skipping() state {
	s.record.SkipsWaits = true
	return s
}

func (s state) at(generation int64) state {
	s.record.Generation, s.record.Observed = generation, &generation
	return s
}

func (s state) unobserved() state {
	s.record.Observed = nil
	return s
}

func (s state) saying(detail string) state {
	s.record.Detail = detail
	return s
}

func (s state) since(offset time.Duration) state {
	s.record.Since = metav1.NewTime(epoch.Add(offset))
	return s
}

func (s state) recreated() state {
	s.record.UID += "-again"
	return s
}

func (s state) writable() state {
	s.kind.ReadOnly = false
	return s
}
