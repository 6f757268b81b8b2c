package decide

import (
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Descent is what a plan has found above and beneath the selected objects. Its keys have no cluster.
type Descent struct {
	// Resources are those whose objects may have a revision or an inventory.
	Resources sets.Set[string]
	Deployers map[Ref]*Deployer
	// Children are the objects that are covered only because a deployer has applied them.
	Children map[Ref]Child
}

// Deployer is what a plan has made of one state of an object. It holds for as long as the object stands as it did.
type Deployer struct {
	State *v1alpha1.SyncState
	// Wanted names the revision that is waited for, and PushedAt is when that was pushed, if it is known.
	Wanted   string
	PushedAt time.Time
	// Waiting says why neither its success nor its failure counts. With Poll, that can end without news of the object.
	Waiting string
	Poll    bool
	// Undated says that its error names no revision.
	Undated bool
	// Unproven says why its success is unverified, and Replaced what has taken the place of the change.
	Unproven, Replaced string
	// Unread says that what it has applied is unknown.
	Unread bool
}

// Child is an object that a deployer has applied.
type Child struct {
	Parent Ref
	// StaleBefore is set while a deployer above it is at work. The failure of an older spec may be the last revision's.
	StaleBefore time.Time
}

// deployer returns nil unless the plan has studied the object.
func (o *object) deployer() *Deployer { return o.scope.cluster.Deployers[o.Local()] }

func (o *object) child() (Child, bool) {
	resource, _ := v1alpha1.SplitReporter(o.Resource)
	child, isChild := o.scope.cluster.Children[Ref{Resource: resource, Namespace: o.Namespace, Name: o.Name}]
	return child, isChild && len(o.scope.Names) > 0
}

func (o *object) needsStudy() bool {
	revision := o.expect().Revision
	return o.scope.cluster.Resources.Has(o.Resource) || revision != "" && revision != AnyRevision
}

// judgeDeployer's outcome is empty if the object is judged as any other is.
func (j judge) judgeDeployer() judgement {
	switch d := j.deployer(); {
	case !j.needsStudy():
	case d == nil || !standsAsBefore(d.State, j.state):
		return judgement{outcome: Pending, message: "it has just changed", awaitsStudy: true}
	case d.Replaced != "":
		return judgement{outcome: Replaced, reason: ReasonReplaced, message: d.Replaced}
	case d.Waiting != "":
		return judgement{outcome: Pending, reason: ReasonRevisionBehind, message: d.Waiting, poll: d.Poll}
	}
	return judgement{}
}

// standsAsBefore leaves the resourceVersion aside: among many deployers, one is always noting that it has looked.
func standsAsBefore(before, after *v1alpha1.SyncState) bool {
	was, is := &before.Status, &after.Status
	return before.Spec.Target.UID == after.Spec.Target.UID && was.Revision == is.Revision && was.ObservedRevision == is.ObservedRevision &&
		views.Synced(before).Reason == views.Synced(after).Reason && was.Detail == is.Detail &&
		was.Evidence.SpecChangeTime.Equal(&is.Evidence.SpecChangeTime) && (is.ObservedGeneration == nil || before.Generation == after.Generation)
}

// mayBeAnEarlierRevisions reports whether an error that names no revision could be from before the push.
func (j judge) mayBeAnEarlierRevisions() bool {
	d := j.deployer()
	if d == nil || !d.Undated || j.sawNoFailure {
		return false
	}
	// Both times are cut to whole seconds.
	began := j.scope.cluster.Skew.Local(views.Synced(j.state).LastTransitionTime.Time, j.stateSeen).Add(-2 * time.Second)
	return d.PushedAt.IsZero() || began.Before(d.PushedAt)
}
