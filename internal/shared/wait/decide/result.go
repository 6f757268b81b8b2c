package decide

import (
	"slices"
	"time"

	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Verdict is how a wait has ended.
type Verdict string

const (
	// Passed means that all that can be judged was as expected, in reads that began after it had become so.
	Passed Verdict = "Passed"
	// SyncFailed means that an object has the outcome Failed.
	SyncFailed Verdict = "SyncFailed"
	// ChangeReplaced means that an object has the outcome Replaced.
	ChangeReplaced Verdict = "ChangeReplaced"
	// TimedOut means that an object was still pending in a read that began after the deadline.
	TimedOut Verdict = "TimedOut"
	// NothingSelected means that a cluster has no selected object that could be judged.
	NothingSelected Verdict = "NothingSelected"
	// Unproven means that nothing is pending or has failed, and that an object or a gap has Blocks set.
	Unproven Verdict = "Unproven"
	// ObjectMissing means that an object has the outcome Missing.
	ObjectMissing Verdict = "ObjectMissing"
	// Unreadable means that the time is up, and that Problems keep the cluster from being read.
	Unreadable Verdict = "Unreadable"
	// Aborted means that waiting cannot help with Problems, such as wrong credentials or a cancelled context.
	Aborted Verdict = "Aborted"
)

// Outcome is how one object stands.
type Outcome string

// The outcomes.
const (
	Pending    Outcome = "Pending"
	Synced     Outcome = "Synced"
	Deleted    Outcome = "Deleted"
	Unverified Outcome = "Unverified"
	Skipped    Outcome = "Skipped"
	Failed     Outcome = "Failed"
	Missing    Outcome = "Missing"
	// Replaced is for an object that was as expected, until another change took the place of the expected one.
	Replaced Outcome = "Replaced"
	// superseded is for a member of a live set that has left it, or that its owner has replaced. It is not reported.
	superseded Outcome = "Superseded"
)

func (o Outcome) passes() bool { return o != Pending && !o.endsWait() }

func (o Outcome) endsWait() bool { return o == Failed || o == Missing || o == Replaced }

// Reason says why an object has its outcome, or a gap exists. Beside these, an object's can be that of its view or of a cause.
type Reason string

// The reasons.
const (
	ReasonForbidden  Reason = "Forbidden"
	ReasonNotBound   Reason = "NotBound"
	ReasonNoKind     Reason = "NoKind"
	ReasonExcluded   Reason = "Excluded"
	ReasonNotFound   Reason = "NotFound"
	ReasonDeleted    Reason = "Deleted"
	ReasonReplaced   Reason = "Replaced"
	ReasonNotDeleted Reason = "NotDeleted"
	ReasonOutgoing   Reason = "Outgoing"
	ReasonStale      Reason = "Stale"
	// ReasonUnmetNeed is for a synced object that lacks something which may come later, as a Service may lack its pods.
	ReasonUnmetNeed Reason = "UnmetNeed"

	ReasonNotApplied     Reason = views.ReasonNotApplied
	ReasonRevisionBehind Reason = views.ReasonRevisionBehind

	ReasonNotCompared       Reason = "NotCompared"
	ReasonLinksUnread       Reason = "LinksUnread"
	ReasonReleaseUnread     Reason = "ReleaseUnread"
	ReasonOtherCluster      Reason = "OtherCluster"
	ReasonGroupSilent       Reason = "GroupSilent"
	ReasonServerDown        Reason = "ServerDown"
	ReasonPodsUnchecked     Reason = "PodsUnchecked"
	ReasonReporterForbidden Reason = "ReporterForbidden"
)

// Object is how one object stands. Its text is the cluster's: treat it as untrusted before printing it.
type Object struct {
	Ref
	// Kind is empty if the cluster has no such kind.
	Kind   string
	Expect Expect
	// Parent is the deployer that has applied it. It is nil for an object that was selected.
	Parent *Ref
	// Wanted names the revision that it must reach, if there is one.
	Wanted  string
	Outcome Outcome
	Reason  Reason
	Message string
	// Blocks says that the object is unverified or skipped, and that the policy does not let that pass.
	Blocks bool
	// Err is the refusal, if the object was not read.
	Err error
	// State is the last one that was seen. It is nil if there was none.
	State *v1alpha1.SyncState
	// Present says that State is that of an object which exists and can be read.
	Present bool
	// Causes are what holds its pods back, and OldPods counts those that are yet to go.
	Causes  []tree.Cause
	OldPods int
	// Since is when it came to its outcome.
	Since time.Time
}

// Gap is something that a wait has not looked at.
type Gap struct {
	Cluster string
	Reason  Reason
	// Subject is a resource, an API group or a namespace, and Err says more.
	Subject string
	Err     error
	// Blocks says that the policy does not let the gap pass.
	Blocks bool
}

// Status is how a wait stands.
type Status struct {
	// Verdict is empty until the wait has ended.
	Verdict Verdict
	// Objects are in the order in which they were named or first seen.
	Objects []Object
	Gaps    []Gap
	// Problems say what cannot be read now.
	Problems []error
}

// With returns the objects that have one of some outcomes.
func (s *Status) With(outcomes ...Outcome) []*Object {
	var objects []*Object
	for i := range s.Objects {
		if slices.Contains(outcomes, s.Objects[i].Outcome) {
			objects = append(objects, &s.Objects[i])
		}
	}
	return objects
}
