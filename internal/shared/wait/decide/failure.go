package decide

import (
	"time"

	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// replacementDelay is how long a failed pod of a live set is given to show as replaced. That news comes through other watches.
const replacementDelay = 2 * time.Second

// judgeFailure says when an error ends the wait. Its cases are the table "What fails" in docs/plugin.md.
func (j judge) judgeFailure(beneath Check) judgement {
	result, final := j.pending(), views.Stalled(j.state)
	// A crash ends a wait only with FailFast, however a selection without a kind came to hold the pod.
	if j.ThroughErrors || !final && j.isPod() && j.scope.Implied {
		return result
	}
	result.failing = true
	// A binding that takes writes holds what the controller has said, and not what a rule makes of a status.
	definite := final || !j.state.Spec.ReadOnly
	switch proof := j.state.Status.Evidence.Proof; {
	case j.mayBeAnEarlierRevisions():
		return result
	case definite && j.isSurelyCurrent() && j.isPod() && !j.named():
		return j.failAfter(replacementDelay, result)
	case definite && j.isSurelyCurrent():
		return result.as(Failed)
	case !final && !j.isSurelyCurrent() && proof != v1alpha1.ProofWriteOrder:
		return result
	case j.failure.beforeWait && beneath.AwaitsAttempt:
		// The push may have fixed nothing but a ConfigMap.
		return result
	}
	return j.failAfter(j.grace(beneath), result)
}

// isSurelyCurrent reports whether the error is about the current spec. The order of writes is no sure sign: an error and its
// fix can fall into one second.
func (j judge) isSurelyCurrent() bool {
	proof, observed := j.state.Status.Evidence.Proof, j.state.Status.ObservedGeneration
	return proof != "" && proof != v1alpha1.ProofWriteOrder || observed != nil && *observed >= j.state.Generation || !j.failure.inherited
}

// grace returns how long a failure must stand. Some stay on show after their fix, until the next attempt.
func (j judge) grace(beneath Check) time.Duration {
	if j.ErrorGrace != nil {
		return *j.ErrorGrace
	}
	retry := j.state.Status.Evidence.Retry
	pause := time.Duration(retry.MinSeconds) * time.Second
	if !beneath.FailedAgain {
		pause = max(pause, min(j.failure.age, time.Duration(retry.MaxSeconds)*time.Second))
	}
	return DefaultErrorGrace + pause
}

func (j judge) failAfter(grace time.Duration, result judgement) judgement {
	if at := j.failure.since.Add(grace - j.failure.earlier); j.at.Before(at) {
		return result.until(at)
	}
	return result.as(Failed)
}
