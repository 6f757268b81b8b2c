package wait

import (
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/internal/plugin/source"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

// outcome is how one object stands. The words are part of -o json.
type outcome string

const (
	outcomePending    outcome = "Pending"
	outcomeSynced     outcome = "Synced"
	outcomeDeleted    outcome = "Deleted"
	outcomeUnverified outcome = "Unverified"
	outcomeFailed     outcome = "Failed"
	outcomeMissing    outcome = "Missing"
	// outcomeSkipped is for a kind that is not bound, where only the server is asked.
	outcomeSkipped outcome = "Skipped"
	// outcomeSuperseded is for a member of a live set that its owner has replaced. It is not reported.
	outcomeSuperseded outcome = "Superseded"
)

// judgement is an object's outcome at one moment.
type judgement struct {
	outcome         outcome
	reason, message string
	// inGrace marks a pending object whose failure has not stood for long enough yet.
	inGrace bool
	// outgoing marks a pending member of a live set that a rollout has yet to remove. Its own state does not count.
	outgoing bool
	causes   []pods.Cause
	// recheckAt, unless it is zero, is when the judgement changes even if nothing else does.
	recheckAt time.Time
}

// object is what a wait knows of one view.
type object struct {
	target client.Target
	stream *streamState
	// named is false for a member of a live set, which may come and go.
	named bool

	// state is the last one seen, and stays when the target goes. It is nil if none was seen.
	state   *v1alpha1.SyncState
	history views.History
	// absent says that the target is known not to exist, and replaced that another one has its name.
	absent, replaced bool
	// staleGeneration, unless it is 0, is the latest state's generation, which was below one seen before.
	staleGeneration int64
	// refusal is set while the caller may not read the object, or it has no binding.
	refusal *source.NotCoveredError

	// failedOnArrival says that the object has been failing ever since its generation was first seen.
	failedOnArrival bool
	// graceEnds and phaseSince are set when they are first needed, and cleared by a change of state.
	graceEnds, phaseSince time.Time

	judgement judgement
	// judgedAt is when the outcome last changed.
	judgedAt time.Time
}

func (o *object) uid() types.UID {
	if o.state == nil {
		return ""
	}
	return o.state.Spec.Target.UID
}

// put records a state. Another target of the same name starts afresh, unless that very object was named.
func (o *object) put(state *v1alpha1.SyncState, rules *rules) {
	o.refusal = nil
	if o.state != nil && o.uid() != state.Spec.Target.UID {
		if o.named && !rules.awaitCreation {
			o.replaced = true
			return
		}
		*o = object{target: o.target, stream: o.stream, named: o.named}
	}
	o.absent, o.staleGeneration = false, 0
	if state.DeletionTimestamp != nil && o.isFinishedJob() && !rules.forDeletion {
		o.absent = true
		return
	}
	if fresh := o.history.Add(state); !fresh {
		o.staleGeneration = state.Generation
		return
	}
	newGeneration := o.state == nil || o.state.Generation != state.Generation
	o.failedOnArrival = views.Failed(state) && (newGeneration || o.failedOnArrival)
	// A failure must stand without a break, and for one generation.
	if newGeneration || !views.Failed(state) {
		o.graceEnds = time.Time{}
	}
	if newGeneration || o.state.Status.Phase != state.Status.Phase {
		o.phaseSince = time.Time{}
	}
	o.state = state
}

// isUnnamedPod reports whether the object is a pod in a selection without a kind.
func (o *object) isUnnamedPod() bool {
	return o.isPod() && (o.stream.Implied || o.stream.Scope.Resource == "")
}

func (o *object) isPod() bool { return o.target.Resource == "pods.core" }

func (o *object) isJob() bool { return o.target.Resource == "jobs.batch" }

// isFinishedJob reports whether the last state is that of a Job that its TTL may remove at any moment.
func (o *object) isFinishedJob() bool {
	return o.isJob() && o.state != nil && (views.HasSynced(o.state, 0) || views.Stalled(o.state))
}
