package decide

import (
	"cmp"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"

	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// How long an object is given, from its own last change.
const (
	// ReactionTime is for a controller to overwrite a success that only the order of writes ties to the spec.
	ReactionTime = 5 * time.Second
	// slowReactionTime bounds what a controller gets instead, once it has shown itself slow.
	slowReactionTime = 20 * time.Second
	// ProofTime is for an object that looks finished to prove it.
	ProofTime = 10 * time.Second
	// ReportTime is for one that may never report to do so.
	ReportTime = 30 * time.Second
	// SettleTime is for a verdict without proof to stand. One part of an object is often ready a moment early.
	SettleTime = 2 * time.Second
)

// judgement is an object's outcome at one moment.
type judgement struct {
	outcome Outcome
	reason  Reason
	message string
	// unread marks an unverified object that could have proven something, had it been read.
	unread bool
	// failing marks a pending object whose error ends the wait if it still stands when the time is up.
	failing bool
	// awaitsStudy asks for a new round, and poll for one soon.
	awaitsStudy, poll bool
	beneath           Check
	// recheckAt, unless it is zero, is when the judgement changes even if nothing else does.
	recheckAt time.Time
}

// judge is one look at one object. It changes nothing.
type judge struct {
	*object
	Policy
	at, deadline time.Time
	// partlyUnread says that the caller may not read a reporter of the object, or something that it has applied.
	partlyUnread bool
}

func (j judge) judge() judgement {
	expect := j.expect()
	// This holds for what is gone too: a deployer deletes the last revision's Job before it creates the next.
	if child, _ := j.child(); j.state != nil && j.state.Status.Evidence.SpecChangeTime.Time.Before(child.StaleBefore) {
		j.ThroughErrors, j.FailFast = true, false
	}
	switch {
	case j.isExcluded():
		return judgement{outcome: Skipped, reason: ReasonExcluded}
	case j.unreadable:
		return judgement{outcome: Pending, reason: v1alpha1.ReasonUnreadable, message: "it cannot be read now"}
	case j.refusal != nil:
		return j.judgeRefused()
	case expect.Deleted && (j.absent || j.replaced):
		return j.judgeDeleted()
	case j.absent || j.replaced:
		return j.judgeAbsent()
	case j.state == nil:
		return judgement{outcome: Pending, message: "not read yet"}
	case j.staleGeneration > 0:
		return judgement{outcome: Pending, reason: ReasonStale, message: fmt.Sprintf(
			"the latest answer is about generation %d, after one about %d", j.staleGeneration, j.state.Generation)}
	case expect.Deleted:
		return j.judgeDeletion()
	case j.pending().reason == ReasonNotApplied && j.hasMatched() && expect.Presence != Optional:
		return j.pending().as(Replaced)
	case j.pending().reason == ReasonNotApplied:
		return j.pending()
	}
	if result := j.judgeDeployer(); result.outcome != "" {
		return result
	}
	var beneath Check
	if pods := j.scope.cluster.Pods; pods != nil {
		beneath = pods.Check(j.state, j.at)
	}
	result := j.judgePresent(beneath)
	result.beneath, result.recheckAt = beneath, earliest(result.recheckAt, beneath.RecheckAt)
	return result
}

func (j judge) isExcluded() bool {
	resource, _ := v1alpha1.SplitReporter(j.Resource)
	excluded := j.scope.cluster.Excluded
	return j.expect().Presence == Excluded || j.state != nil && j.state.Annotations[v1alpha1.WaitAnnotation] == v1alpha1.WaitSkip ||
		excluded[Ref{Resource: resource, Name: j.Name}] || excluded[Ref{Resource: j.Resource, Name: j.Name}]
}

// judgeUnseenJob lets a Job go that its TTL may have removed, once the rest of its manifest is there and it has not come.
func (j judge) judgeUnseenJob() judgement {
	result := judgement{outcome: Pending, reason: ReasonNotApplied, message: "it does not exist yet, or its ttlSecondsAfterFinished has removed it"}
	switch at := j.scope.cluster.lastMatch.Add(ReportTime); {
	case j.scope.cluster.lastMatch.IsZero():
		return result
	case j.at.Before(at):
		return result.until(at)
	}
	return result.as(Unverified).saying(ReasonNotFound, "it was never seen: its ttlSecondsAfterFinished may have removed it")
}

func hasTTL(job *unstructured.Unstructured) bool {
	_, has, _ := unstructured.NestedInt64(job.Object, "spec", "ttlSecondsAfterFinished")
	return has
}

func (j judge) judgeRefused() judgement {
	_, isChild := j.child()
	switch reason, expect := j.refusal.Reason, j.expect(); {
	case reason == ReasonForbidden:
		return judgement{outcome: Unverified, reason: reason, message: "you may not read it", unread: !j.scope.Passive && !isChild || expect.Deleted}
	case reason == ReasonNotBound:
		return judgement{outcome: Skipped, reason: reason, message: "its kind is not bound"}
	case reason == ReasonExcluded:
		return judgement{outcome: Skipped, reason: reason}
	case expect.Presence == Optional && expect.Deleted:
		return judgement{outcome: Deleted, reason: reason, message: "the cluster has no such kind"}
	case expect.Presence == Optional:
		return judgement{outcome: Skipped, reason: ReasonNotFound, message: "the cluster has no such kind"}
	case expect.Presence == Awaited:
		return judgement{outcome: Pending, reason: reason, message: j.refusal.Error(), poll: true}
	}
	return judgement{outcome: Missing, reason: ReasonNoKind, message: j.refusal.Error()}
}

func (j judge) judgeDeleted() judgement {
	result := judgement{outcome: Deleted, reason: ReasonDeleted}
	if pods := j.scope.cluster.Pods; pods != nil {
		result.beneath = pods.Remaining(j.Ref, j.replaced)
	}
	switch {
	case j.Name == anyName:
		result.outcome = superseded
	case result.beneath.Waiting != "":
		result.outcome, result.reason, result.message = Pending, v1alpha1.ReasonDeleting, result.beneath.Waiting
	}
	return result
}

func (j judge) judgeDeletion() judgement {
	result := j.pending()
	switch {
	case result.reason == v1alpha1.ReasonErrorDeleting:
		return j.judgeFailure(Check{})
	case j.state.DeletionTimestamp == nil && result.reason != v1alpha1.ReasonDeleting:
		result.reason, result.message = ReasonNotDeleted, "its deletion has not been requested"
	}
	return result
}

func (j judge) judgeAbsent() judgement {
	missing := func(reason Reason, message string) judgement {
		return judgement{outcome: Missing, reason: reason, message: message}
	}
	switch presence := j.expect().Presence; {
	case j.replaced:
		return missing(ReasonReplaced, "it was deleted and created again during the wait")
	case j.judgement.outcome == superseded:
		return j.judgement
	case j.isFinishedJob() && !views.Failed(j.state):
		return judgement{outcome: Synced, reason: j.pending().reason, message: "it was removed after it had finished"}
	case j.isFinishedJob() && !j.ThroughErrors:
		return j.pending().as(Failed)
	case !j.named():
		return judgement{outcome: superseded}
	case presence == Awaited && j.hasMatched() && !j.isJob():
		return judgement{outcome: Replaced, reason: ReasonDeleted, message: "it was deleted during the wait"}
	case presence == Awaited && j.expect().Manifest != nil && j.isJob() && j.state == nil && hasTTL(j.expect().Manifest):
		return j.judgeUnseenJob()
	case presence == Awaited && j.expect().Manifest != nil:
		return judgement{outcome: Pending, reason: ReasonNotApplied, message: "it does not exist yet"}
	case presence == Awaited:
		return judgement{outcome: Pending, reason: ReasonNotFound, message: "it does not exist yet"}
	case presence == Optional && (j.state == nil || views.HasSynced(j.state, 0)):
		return judgement{outcome: Skipped, reason: ReasonNotFound, message: "it does not exist"}
	case presence == Optional:
		return judgement{outcome: Unverified, reason: ReasonDeleted, message: "it was removed before it was seen to finish"}
	case j.state == nil && j.Resource == "releases.helm.sh":
		return missing(ReasonNotFound, "not found: check its name and namespace by `helm list --all-namespaces`")
	case j.state == nil && j.isJob():
		return missing(ReasonNotFound, "not found; if its ttlSecondsAfterFinished has removed it, no state of it was seen: raise the TTL")
	case j.state == nil:
		return missing(ReasonNotFound, "not found")
	case j.isJob():
		return missing(ReasonDeleted, "it was deleted before it was seen to finish; if its ttlSecondsAfterFinished did that, raise the TTL")
	}
	return missing(ReasonDeleted, "it was deleted during the wait")
}

func (j judge) judgePresent(beneath Check) judgement {
	state, evidence, wanted := j.state, &j.state.Status.Evidence, j.expect().Generation
	result, current := j.pending(), views.HasSynced(state, 0)
	// When an earlier run is pruned, the news can reach the check of its pods before its view goes.
	wasEarlierRun := j.isFinishedJob() && views.Failed(state) && j.judgement.outcome == superseded
	looksFinished := current || result.reason == v1alpha1.ReasonNoGeneration
	switch {
	case !j.named() && beneath.Outgoing:
		// Its replacement may not exist yet, and the rest of the set would pass for the whole.
		return judgement{outcome: Pending, reason: ReasonOutgoing, message: "its owner has yet to replace it"}
	case !j.named() && (beneath.Superseded || wasEarlierRun):
		return judgement{outcome: superseded}
	case state.Generation < wanted:
		return result.saying(v1alpha1.ReasonGenerationBehind, fmt.Sprintf("it has not reached generation %d", wanted))
	case !current && views.HasSynced(state, wanted):
		return result.as(Synced)
	case j.FailFast && len(beneath.Causes) > 0 && beneath.Causes[0].Fatal:
		return result.as(Failed).saying(Reason(beneath.Causes[0].Reason), beneath.Causes[0].String())
	case looksFinished && beneath.Waiting != "" && beneath.Stale:
		return result.saying("", beneath.Waiting)
	case looksFinished && beneath.Waiting != "":
		return result.saying(v1alpha1.ReasonProgressing, beneath.Waiting)
	case current:
		return j.judgeSuccess(beneath)
	case looksFinished:
		return j.judgeUnproven()
	case beneath.AwaitsConsumer:
		return result.as(Unverified).saying(result.reason, "it waits for a first consumer")
	case evidence.Inconclusive:
		return j.unverifiedAfter(ReportTime, result.message)
	case views.Failed(state):
		return j.judgeFailure(beneath)
	case evidence.MayNeverReport && result.reason == v1alpha1.ReasonNeverSynced:
		return j.unverifiedAfter(ReportTime, "it has reported nothing, and its kind may never report")
	}
	return result
}

func (j judge) judgeSuccess(beneath Check) judgement {
	result, stableFor := j.pending(), ptr.Deref(j.StableFor, DefaultStableFor)
	var stableAt, provenAt time.Time
	d := cmp.Or(j.deployer(), &Deployer{})
	if j.partlyUnread || d.Unread || views.Applied(j.state).Status == metav1.ConditionUnknown {
		stableAt = j.verdictChanged.Add(stableFor)
	}
	if beneath.Unchecked != nil && !j.isJob() {
		// A crash that fell between two reads still shows in the time of the view.
		changed := j.scope.cluster.Skew.Local(views.Synced(j.state).LastTransitionTime.Time, j.stateSeen)
		stableAt = latest(j.verdictChanged, changed).Add(stableFor)
	}
	if j.state.Status.Evidence.Proof == v1alpha1.ProofWriteOrder {
		// A change that only removes a field moves no time, so it can be as recent as our first sight of it. A wait that is too
		// short for that takes the object's word.
		provenAt = latest(j.specChanged.Add(ReactionTime), earliest(j.specSeen.Add(ReactionTime), j.deadline))
		// Some controllers clear an error as they begin to try again. One that was slow to write its status is as slow to
		// correct it, which takes a run and another write.
		settle := min(max(SettleTime, 2*j.lag), slowReactionTime)
		provenAt = latest(provenAt, earliest(j.verdictChanged.Add(settle), j.deadline))
	}
	switch {
	case j.at.Before(provenAt):
		return result.saying(v1alpha1.ReasonProgressing, "it does not say which spec is synced, so its controller gets a moment").until(provenAt)
	case j.at.Before(stableAt):
		return result.saying(v1alpha1.ReasonProgressing, "synced, but not for long enough yet").until(stableAt)
	case j.Drained && beneath.OldPods > 0:
		return result.saying(v1alpha1.ReasonProgressing, "its old pods are not gone yet")
	case d.Unproven != "":
		return result.as(Unverified).saying(result.reason, d.Unproven)
	}
	return result.as(Synced)
}

// judgeUnproven gives the controller its next look, counted from our first: the change may be one of another object.
func (j judge) judgeUnproven() judgement {
	pause := time.Duration(j.state.Status.Evidence.Retry.MinSeconds) * time.Second
	if at := earliest(j.specSeen.Add(pause), j.deadline); pause > 0 && j.at.Before(at) {
		return j.pending().saying(v1alpha1.ReasonNoGeneration, "it looks finished, but its controller may not have seen the change yet").until(at)
	}
	return j.unverifiedAfter(ProofTime, "it looks finished, but does not say for which spec")
}

func (j judge) unverifiedAfter(patience time.Duration, message string) judgement {
	result, at := j.pending(), latest(j.specChanged.Add(patience), j.verdictChanged.Add(SettleTime))
	if j.at.Before(at) {
		return result.until(at)
	}
	return result.as(Unverified).saying(result.reason, message)
}

// pending returns what the view says.
func (o *object) pending() judgement {
	return judgement{outcome: Pending, reason: Reason(views.Synced(o.state).Reason), message: views.Explanation(o.state)}
}

func (j judgement) as(outcome Outcome) judgement {
	j.outcome = outcome
	return j
}

func (j judgement) saying(reason Reason, message string) judgement {
	j.reason, j.message = reason, message
	return j
}

func (j judgement) until(at time.Time) judgement {
	j.recheckAt = at
	return j
}

// earliest takes the zero time for never.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
