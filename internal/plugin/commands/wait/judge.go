package wait

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/plugin/source"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	// reportTimeout is how long an object that may never report is given to.
	reportTimeout = 30 * time.Second
	// unprovenTimeout is how long an object must look finished without proof. One part of it is often ready a moment early.
	unprovenTimeout = 2 * time.Second
	// replacementDelay is how long a failed pod of a live set is given to show as replaced. That news comes through other watches.
	replacementDelay = 2 * time.Second
	// maxRetryDelay is the longest back-off of Kubernetes' own controllers.
	maxRetryDelay = 1000 * time.Second
)

// rules are the flags that decide outcomes.
type rules struct {
	forDeletion, awaitCreation      bool
	strict, failFast, throughErrors bool
	// lookOnce is --timeout 0.
	lookOnce   bool
	generation int64
	errorGrace time.Duration
	// graceIsDefault allows a longer grace where a controller is known to need one.
	graceIsDefault bool
}

// inspection is what lies beneath an object's state.
type inspection struct {
	pods.Check
	// awaitsConsumer is set for a claim that is not bound until a pod uses it.
	awaitsConsumer bool
}

type inspectFunc func(*v1alpha1.SyncState) inspection

// judge returns how an object stands, and starts its timers.
func (o *object) judge(rules *rules, now time.Time, inspect inspectFunc) judgement {
	switch {
	case o.refusal != nil && o.state != nil, o.stream.err != nil:
		// What was seen before proves nothing now, neither success nor failure.
		o.graceEnds = time.Time{}
		return judgement{outcome: outcomePending, reason: "Unreadable", message: "it cannot be read now"}
	case o.refusal != nil && o.refusal.Forbidden:
		return judgement{outcome: outcomeUnverified, reason: "Forbidden", message: "you may not read it"}
	case o.refusal != nil:
		return judgement{outcome: outcomeSkipped, reason: "NotBound", message: "its kind is not bound"}
	case rules.forDeletion && (o.absent || o.replaced):
		return judgement{outcome: outcomeDeleted, reason: "Deleted"}
	case o.absent || o.replaced:
		return o.judgeAbsent(rules)
	case o.state == nil:
		return judgement{outcome: outcomePending, message: "not read yet"}
	case o.staleGeneration > 0:
		return judgement{outcome: outcomePending, reason: "Stale", message: fmt.Sprintf(
			"the latest answer is about generation %d, after one about %d", o.staleGeneration, o.state.Generation)}
	case rules.forDeletion:
		return o.judgeDeletion(rules, now)
	}
	beneath := inspect(o.state)
	// When an earlier run is pruned, the inspector can lose it before its view goes.
	wasEarlierRun := o.isFinishedJob() && views.Failed(o.state) && o.judgement.outcome == outcomeSuperseded
	switch {
	case o.named:
	case beneath.Outgoing:
		// Its replacement may not exist yet, and the rest of the set would pass for the whole.
		return judgement{outcome: outcomePending, outgoing: true, reason: "Outgoing", message: "its owner has yet to replace it"}
	case beneath.Superseded, wasEarlierRun:
		return judgement{outcome: outcomeSuperseded}
	}
	j := o.judgeState(rules, now, beneath)
	j.recheckAt = earliest(j.recheckAt, beneath.RecheckAt)
	if j.outcome != outcomeSynced {
		j.causes = beneath.Causes
	}
	return j
}

func (o *object) describeState() judgement {
	return judgement{outcome: outcomePending, reason: views.Synced(o.state).Reason, message: printer.Explanation(o.state)}
}

func (o *object) judgeAbsent(rules *rules) judgement {
	missing := func(reason, message string) judgement {
		return judgement{outcome: outcomeMissing, reason: reason, message: message}
	}
	switch {
	case o.replaced:
		return missing("Replaced", "it was deleted and created again during the wait")
	case o.judgement.outcome == outcomeSuperseded:
		return o.judgement
	case o.isFinishedJob() && !views.Failed(o.state):
		return judgement{outcome: outcomeSynced, reason: views.Synced(o.state).Reason, message: "it was removed after it had finished"}
	case o.isFinishedJob() && !rules.throughErrors:
		j := o.describeState()
		j.outcome = outcomeFailed
		return j
	case !o.named:
		return judgement{outcome: outcomeSuperseded}
	case rules.awaitCreation:
		return judgement{outcome: outcomePending, reason: "NotFound", message: "it does not exist yet"}
	case o.state == nil && o.isJob():
		return missing("NotFound", "not found; if its ttlSecondsAfterFinished has removed it, no state of it was seen: raise the TTL")
	case o.state == nil:
		return missing("NotFound", "not found; for an object that is yet to be created, add --await-creation")
	case o.isJob():
		return missing("Deleted", "it was deleted before it was seen to finish; if its ttlSecondsAfterFinished did that, raise the TTL")
	}
	return missing("Deleted", "it was deleted during the wait")
}

func (o *object) judgeDeletion(rules *rules, now time.Time) judgement {
	j := o.describeState()
	switch {
	case j.reason == v1alpha1.ReasonErrorDeleting:
		return o.judgeFailure(rules, now)
	case o.state.DeletionTimestamp == nil && j.reason != v1alpha1.ReasonDeleting:
		j.reason, j.message = "NotDeleted", "its deletion has not been requested"
	}
	return j
}

func (o *object) judgeState(rules *rules, now time.Time, beneath inspection) judgement {
	state, j := o.state, o.describeState()
	unverified := func(message string) judgement {
		return judgement{outcome: outcomeUnverified, reason: j.reason, message: message}
	}
	synced, current := views.HasSynced(state, rules.generation), views.HasSynced(state, 0)
	cause := beneath.Failure()
	switch {
	case state.Generation < rules.generation:
		j.reason, j.message = v1alpha1.ReasonGenerationBehind, fmt.Sprintf("it has not reached generation %d", rules.generation)
	case synced && (!current || beneath.Waiting == ""):
		j.outcome = outcomeSynced
	case rules.failFast && cause != nil:
		j.outcome, j.reason, j.message = outcomeFailed, cause.Reason, cause.String()
	case synced:
		j.reason, j.message = v1alpha1.ReasonProgressing, beneath.Waiting
	case views.Failed(state):
		return o.judgeFailure(rules, now)
	case beneath.awaitsConsumer:
		return unverified("it waits for a first consumer")
	case source.LooksFinished(state) && beneath.Waiting != "":
		// A pod under a kubelet that reports no generation must stay up all the same.
		j.reason, j.message = v1alpha1.ReasonProgressing, beneath.Waiting
	case source.LooksFinished(state):
		j.recheckAt = o.unprovenSince(rules, now).Add(unprovenTimeout)
		if rules.lookOnce || !now.Before(j.recheckAt) {
			return unverified("it looks finished, but does not say for which generation")
		}
	case source.MayNeverReport(state):
		j.recheckAt = o.unprovenSince(rules, now).Add(reportTimeout)
		if !now.Before(j.recheckAt) {
			return unverified(fmt.Sprintf("it has reported nothing for %v, and its kind may never report", reportTimeout))
		}
	}
	return j
}

// unprovenSince returns when the wait first found the object's phase and generation as they are. Looking once has only the
// object's own word for it.
func (o *object) unprovenSince(rules *rules, now time.Time) time.Time {
	if rules.lookOnce {
		return views.Synced(o.state).LastTransitionTime.Time
	}
	o.phaseSince = cmp.Or(o.phaseSince, now)
	return o.phaseSince
}

func (o *object) judgeFailure(rules *rules, now time.Time) judgement {
	state, j := o.state, o.describeState()
	// A binding that takes writes holds what its controller has said, and not what a rule makes of a status.
	written, final := !state.Spec.ReadOnly, views.Stalled(state)
	current := o.history.FailureIsCurrent(state) || !written && state.Generation == 1
	mayBeOlder := o.failedOnArrival && state.Status.ObservedGeneration == nil && state.Generation > 1
	grace := rules.graceFor(state, now)
	switch {
	case rules.throughErrors, !current && !final:
		return j
	case !final && o.isUnnamedPod():
		// A crash ends a wait only with --fail-fast, however the selection came to hold the pod.
		return j
	case final && !mayBeOlder && !o.named && o.isPod():
		grace = replacementDelay
	case current && written, final && !mayBeOlder:
		j.outcome = outcomeFailed
		return j
	}
	// A final failure that may be an earlier generation's gets the grace too: the push may be its fix.
	if o.graceEnds.IsZero() {
		o.graceEnds = now.Add(grace)
	}
	if now.Before(o.graceEnds) {
		j.inGrace, j.recheckAt = true, o.graceEnds
	} else {
		j.outcome = outcomeFailed
	}
	return j
}

// graceFor returns how long a failure must stand. Some stay on show after their fix, until the next attempt.
func (r *rules) graceFor(state *v1alpha1.SyncState, now time.Time) time.Duration {
	resource, detail := state.Spec.Target.Resource, state.Status.Detail
	createsPods := slices.Contains([]string{"deployments.apps", "replicasets.apps", "replicationcontrollers.core"}, resource)
	switch {
	case !r.graceIsDefault:
	case resource == "pods.core" && strings.Contains(detail, "CreateContainerConfigError"):
		return r.errorGrace + pods.KubeletRetryAllowance
	case createsPods && (strings.Contains(detail, "is forbidden") || strings.Contains(detail, "denied")):
		// Correcting a quota or a ServiceAccount does not wake the controller. It doubles its pause after each attempt, so the
		// next one is at most as far off as the first is past.
		failingFor := now.Sub(views.Synced(state).LastTransitionTime.Time)
		return r.errorGrace + min(max(failingFor, 0), maxRetryDelay)
	}
	return r.errorGrace
}

// earliest takes the zero time for never.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
