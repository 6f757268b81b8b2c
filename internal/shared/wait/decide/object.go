package decide

import (
	"cmp"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// object is what a wait knows of one view.
type object struct {
	Ref
	scope *scope
	history
	// refusal is set while the object is not read, and unreadable while it cannot be.
	refusal    *Refusal
	unreadable bool

	judgement judgement
	// since is when the outcome last changed.
	since time.Time
	// firstLook is the outcome that this round's reads prove. It is empty until they have been answered.
	firstLook Outcome
}

// history is what the states of one target have shown. Its times are local ones.
type history struct {
	// state is the last one seen, and stays when the target goes. It is nil if none was seen.
	state *v1alpha1.SyncState
	// absent says that the target is known not to exist, and replaced that another one has its name.
	absent, replaced bool
	// staleGeneration, unless it is 0, is the latest state's generation, which was below one seen before.
	staleGeneration int64

	// specSeen and stateSeen are when the current spec and the current version were first seen.
	specSeen, stateSeen time.Time
	// specChanged and verdictChanged are as late as those can have been.
	specChanged, verdictChanged time.Time
	// lag is how long the controller took to answer the spec, if the current verdict is that first answer.
	lag     time.Duration
	failure failure
	// sawNoFailure says that some state was no failure, and revision is the last that a state was about.
	sawNoFailure bool
	revision     string
	// matched is the manifest that the object has been seen to be.
	matched *unstructured.Unstructured
}

// failure is how the current spec has been failing.
type failure struct {
	// since is zero unless the object is seen failing now, and earlier adds up the stretches before that.
	since   time.Time
	earlier time.Duration
	// inherited says that the error was there when the spec was first seen, and has stayed the same.
	inherited bool
	// beforeWait says that the object has been failing ever since it was first seen, and had been for age by then.
	beforeWait bool
	age        time.Duration
}

func (o *object) named() bool { return len(o.scope.Names) > 0 && !o.scope.ImpliedReporter }

func (o *object) expect() Expect {
	if len(o.scope.Names) == 0 {
		return o.scope.Expect[""]
	}
	return o.scope.Expect[o.Name]
}

// put records a state, and reports whether it is news. Another target of the same name starts afresh, unless that very
// object was named.
func (o *object) put(state *v1alpha1.SyncState, now time.Time) (changed bool) {
	expect, uid := o.expect(), state.Spec.Target.UID
	o.refusal, o.unreadable = nil, false
	if expect.UID != "" && uid != expect.UID || o.state != nil && uid != o.state.Spec.Target.UID {
		if o.named() && (expect.Presence == Required || expect.Deleted || expect.UID != "") {
			o.replaced = true
			return true
		}
		o.history = history{}
	}
	before := o.state
	o.absent, o.staleGeneration = false, 0
	switch {
	case state.DeletionTimestamp != nil && o.isFinishedJob() && !expect.Deleted:
		o.absent = true
		return true
	case before != nil && state.Generation < before.Generation:
		o.staleGeneration = state.Generation
		return true
	case before == nil:
		skew := o.scope.cluster.Skew
		o.specSeen, o.specChanged = now, skew.Local(state.Status.Evidence.SpecChangeTime.Time, now)
		o.verdictChanged = skew.Local(views.Synced(state).LastTransitionTime.Time, now)
		o.failure, changed = failure{inherited: true, beforeWait: true, age: now.Sub(o.verdictChanged)}, true
	case isAnotherSpec(before, state), o.revision != "" && o.revision != cmp.Or(state.Status.ObservedRevision, o.revision):
		o.specSeen, o.specChanged, o.verdictChanged, o.lag = now, now, now, 0
		o.failure, changed = failure{inherited: views.Failed(before)}, true
	case views.Synced(before).Reason != views.Synced(state).Reason:
		o.verdictChanged, o.lag, changed = now, 0, true
		if reason := views.Synced(before).Reason; reason == v1alpha1.ReasonGenerationBehind || reason == v1alpha1.ReasonNoGeneration {
			o.lag = now.Sub(o.specChanged)
		}
	}
	if before == nil || before.ResourceVersion != state.ResourceVersion {
		o.stateSeen = now
	}
	o.state, o.revision, o.sawNoFailure = state, cmp.Or(state.Status.ObservedRevision, o.revision), o.sawNoFailure || !views.Failed(state)
	if views.Applied(state).Status == metav1.ConditionTrue && !o.hasMatched() {
		o.matched, o.scope.cluster.lastMatch = expect.Manifest, now
	}
	o.trackFailure(before, now)
	return changed
}

// isAnotherSpec goes by the time of the spec where the generation does not tell: some kinds have none, and without a status
// subresource every new report raises it.
func isAnotherSpec(before, after *v1alpha1.SyncState) bool {
	was, is := before.Status.Evidence.SpecChangeTime, after.Status.Evidence.SpecChangeTime
	if after.Status.ObservedGeneration == nil && !is.IsZero() && (after.Generation == 0 || before.Status.Detail != after.Status.Detail) {
		return !was.Equal(&is)
	}
	return before.Generation != after.Generation
}

// trackFailure lets the time of failing add up over a controller's retries.
func (o *object) trackFailure(before *v1alpha1.SyncState, now time.Time) {
	switch f := &o.failure; {
	case views.HasSynced(o.state, 0):
		*f = failure{}
	case views.Synced(o.state).Reason == v1alpha1.ReasonUnreadable:
		o.pauseFailure(now)
	case !views.Failed(o.state):
		o.pauseFailure(now)
		*f = failure{earlier: f.earlier}
	default:
		f.since = cmp.Or(f.since, now)
		f.inherited = f.inherited && (before == nil || before.Status.Detail == o.state.Status.Detail)
	}
}

// loseSight takes note that what was seen before proves nothing now, neither success nor failure.
func (o *object) loseSight(now time.Time) {
	o.unreadable = true
	o.pauseFailure(now)
}

func (o *object) pauseFailure(now time.Time) {
	if f := &o.failure; !f.since.IsZero() {
		f.since, f.earlier = time.Time{}, f.earlier+now.Sub(f.since)
	}
}

func (o *object) hasMatched() bool { return o.matched != nil && o.matched == o.expect().Manifest }

func (o *object) isPod() bool { return o.Resource == "pods.core" }

func (o *object) isJob() bool { return o.Resource == "jobs.batch" }

// isFinishedJob reports whether the last state is that of a Job that its TTL may remove at any moment.
func (o *object) isFinishedJob() bool {
	return o.isJob() && o.state != nil && (views.HasSynced(o.state, 0) || views.Stalled(o.state))
}
