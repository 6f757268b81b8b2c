package decide

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	// MaxObjects bounds one wait.
	MaxObjects = 10_000
	// A round that has been answered is renewed after renewal, which finds stalled watches and new kinds. While something cannot
	// be read, it is renewed after retryPause. Either is stretched for a cluster that is slow to answer.
	renewal, retryPause = 10 * time.Second, time.Second
	// After the deadline, a failed read is tried again for retryTime, and an answer is awaited for overtime.
	retryTime, overtime = 3 * time.Second, 30 * time.Second
	// After a burst, rounds keep this far apart, even if the objects flap or the watches contradict the reads.
	roundBurst, roundInterval = 8, 500 * time.Millisecond
	// reportPatience is how long after the start of its round a failure waits for the other reads. They may explain it, or show
	// a worse one, and the report must not depend on which answer comes first.
	reportPatience = 10 * time.Second
)

var errUnanswered = errors.New("a read is still unanswered")

// Decision is what the driver does next, unless the Status has a Verdict.
type Decision struct {
	Status
	// NewRound asks for a call of BeginRound.
	NewRound bool
	// RecheckAt is when to decide again even without news.
	RecheckAt time.Time
}

// Decide judges every object, and says how to go on.
func (m *Machine) Decide(now time.Time) Decision {
	recheckAt := m.judgeAll(now)
	if m.round.answered.IsZero() && m.allAnswered() {
		m.round.answered = now
	}
	d := Decision{Status: m.status()}
	answered := !m.round.answered.IsZero()
	settled := len(d.Problems) == 0 && len(d.With(Pending, Failed, Missing, Replaced)) == 0 && !slices.ContainsFunc(m.clusters, m.awaitsObjects)
	timeIsUp := !m.deadline.IsZero() && !now.Before(m.deadline)
	failure, reportBy := m.provenFailure(), m.round.began.Add(reportPatience)
	switch {
	case m.fatal != nil:
		d.Verdict, d.Problems = Aborted, []error{m.fatal}
	case failure != "" && !answered && !m.allFailedOrAnswered() && now.Before(reportBy):
		d.RecheckAt = earliest(recheckAt, reportBy)
	case failure != "":
		d.Verdict = failure
	case answered && settled && !m.round.disturbed:
		d.Verdict = m.conclude(&d.Status)
	case timeIsUp && m.round.began.Before(m.deadline):
		d.NewRound = true
	case timeIsUp && !now.Before(m.deadline.Add(overtime)):
		return m.expire(now)
	case answered && (settled || m.awaitsStudy(timeIsUp)), m.suspects():
		d.NewRound = true
	case timeIsUp && (answered || len(d.Problems) > 0 && m.allFailedOrAnswered()) &&
		(len(d.Problems) == 0 || !now.Before(m.deadline.Add(retryTime))):
		return m.expire(now)
	default:
		renewAt := m.renewAt(len(d.Problems) > 0)
		d.NewRound = !renewAt.IsZero() && !now.Before(renewAt)
		d.RecheckAt = earliest(earliest(recheckAt, renewAt), m.nextDeadline(now))
	}
	if at := m.roundsPaidUntil.Add(-roundBurst * roundInterval); d.NewRound && now.Before(at) {
		d.NewRound, d.RecheckAt = false, at
	}
	return d
}

// judgeAll brings every judgement up to date, and returns when one changes by itself.
func (m *Machine) judgeAll(now time.Time) (recheckAt time.Time) {
	if len(m.objects) > MaxObjects {
		m.Abort(fmt.Errorf("%d objects are selected, and one wait takes %d: narrow the selection", len(m.objects), MaxObjects))
		return time.Time{}
	}
	for _, s := range m.scopes {
		if s.Expect[""].Generation > 0 && !s.ImpliedReporter && len(s.objects) > 1 {
			m.Abort(errors.New("a generation is for one object: name just one"))
		}
	}
	unreadReporters, replaced, withUnreadChild := m.unreadReporters(), sets.New[types.UID](), sets.New[Ref]()
	for _, o := range m.objects {
		if child, isChild := o.child(); isChild && o.refusal != nil && o.refusal.Reason == ReasonForbidden {
			withUnreadChild.Insert(child.Parent)
		}
	}
	for _, ofReporter := range []bool{false, true} {
		for _, o := range m.objects {
			if _, reporter := v1alpha1.SplitReporter(o.Resource); ofReporter != (reporter != "") {
				continue
			}
			if ofReporter && !o.named() && o.state != nil && replaced.Has(o.state.Spec.Target.UID) {
				// What a reporter says of a replaced pod is as irrelevant as the pod.
				o.judgement, o.firstLook = judgement{outcome: superseded}, superseded
				continue
			}
			partlyUnread := len(unreadReporters[o.kindKey()]) > 0 || withUnreadChild.Has(o.Ref)
			m.judge(judge{object: o, Policy: m.policy, at: now, deadline: m.deadline, partlyUnread: partlyUnread})
			if o.state != nil && (o.judgement.outcome == superseded || o.judgement.reason == ReasonOutgoing) {
				replaced.Insert(o.state.Spec.Target.UID)
			}
			recheckAt = earliest(recheckAt, o.judgement.recheckAt)
		}
	}
	m.objects = slices.DeleteFunc(m.objects, func(o *object) bool {
		left := o.absent && o.judgement.outcome == superseded
		if left {
			delete(o.scope.objects, o.Ref)
		}
		return left
	})
	return recheckAt
}

func (m *Machine) judge(j judge) {
	o := j.object
	if o.firstLook == "" && o.scope.cluster.planned && o.scope.heard && o.scope.err == nil {
		atStart := j
		atStart.at = m.round.began
		if first := atStart.judge(); !first.beneath.Stale {
			o.firstLook = first.outcome
			m.round.disturbed = m.round.disturbed || !first.outcome.passes()
		}
	}
	// This comes second: the pods' answer can arrive between the two looks, and what lacks it must not disturb the round.
	current := j.judge()
	m.round.disturbed = m.round.disturbed || o.firstLook != "" && !current.outcome.passes()
	if current.outcome != o.judgement.outcome {
		o.since = j.at
	}
	o.judgement = current
}

func (m *Machine) allAnswered() bool {
	return m.allFailedOrAnswered() && !slices.ContainsFunc(m.clusters, func(c *cluster) bool { return !c.planned })
}

func (m *Machine) allFailedOrAnswered() bool {
	return !slices.ContainsFunc(m.clusters, func(c *cluster) bool {
		return c.err == nil && (!c.planned || slices.ContainsFunc(c.scopes, func(s *scope) bool { return !s.heard }))
	}) && !slices.ContainsFunc(m.objects, func(o *object) bool { return o.firstLook == "" && o.scope.cluster.planned && o.scope.err == nil })
}

// provenFailure returns the verdict for the worst outcome that an object has by this round's reads, and has still. It is empty
// if no such outcome ends the wait.
func (m *Machine) provenFailure() Verdict {
	proves := func(outcome Outcome) bool {
		return slices.ContainsFunc(m.objects, func(o *object) bool { return o.firstLook == outcome && o.judgement.outcome == outcome })
	}
	switch {
	case proves(Failed):
		return SyncFailed
	case proves(Replaced):
		return ChangeReplaced
	case proves(Missing):
		return ObjectMissing
	}
	return ""
}

// awaitsStudy reports whether a deployer needs another plan. Once the time is up, each gets no more than its first.
func (m *Machine) awaitsStudy(timeIsUp bool) bool {
	return slices.ContainsFunc(m.objects, func(o *object) bool { return o.judgement.awaitsStudy && (!timeIsUp || o.deployer() == nil) })
}

// suspects reports whether an object has come to an outcome that ends the wait since this round's first look.
func (m *Machine) suspects() bool {
	return slices.ContainsFunc(m.objects, func(o *object) bool {
		return o.firstLook != "" && o.firstLook != o.judgement.outcome && o.judgement.outcome.endsWait()
	})
}

// renewAt is zero while a read is under way, which has a timeout of its own.
func (m *Machine) renewAt(troubled bool) time.Time {
	took := m.round.answered.Sub(m.round.began)
	switch {
	case m.round.answered.IsZero():
		return time.Time{}
	case troubled, slices.ContainsFunc(m.objects, func(o *object) bool { return o.judgement.poll }):
		return m.round.answered.Add(max(retryPause, min(2*took, renewal)))
	}
	return m.round.answered.Add(max(renewal, min(10*took, 3*renewal)))
}

func (m *Machine) nextDeadline(now time.Time) time.Time {
	for _, after := range []time.Duration{0, retryTime, overtime} {
		if at := m.deadline.Add(after); !m.deadline.IsZero() && now.Before(at) {
			return at
		}
	}
	return now.Add(renewal)
}

// awaitsObjects reports whether a cluster's live sets are empty and expected to fill.
func (m *Machine) awaitsObjects(c *cluster) bool {
	return !m.hasReadObjects(c) && slices.ContainsFunc(c.scopes, func(s *scope) bool {
		expect, live := s.Expect[""]
		return live && s.refusal == nil && !expect.Deleted && (expect.Presence == Awaited || c.sawObjects && !m.hasSkipped(c))
	})
}

func (m *Machine) hasReadObjects(c *cluster) bool {
	return slices.ContainsFunc(m.objects, func(o *object) bool {
		outcome := o.judgement.outcome
		return o.scope.cluster == c && (o.refusal == nil || outcome == Deleted) && outcome != superseded && outcome != Skipped
	})
}

func (m *Machine) hasSkipped(c *cluster) bool {
	return slices.ContainsFunc(m.objects, func(o *object) bool { return o.scope.cluster == c && o.judgement.outcome == Skipped })
}

// conclude ends a wait in which nothing is pending, failed or missing.
func (m *Machine) conclude(status *Status) Verdict {
	if slices.ContainsFunc(status.Objects, func(o Object) bool { return o.Blocks }) ||
		slices.ContainsFunc(status.Gaps, func(gap Gap) bool { return gap.Blocks }) {
		return Unproven
	}
	for _, c := range m.clusters {
		nothingLeft := slices.ContainsFunc(c.scopes, func(s *scope) bool { return s.Expect[""].Deleted && s.refusal == nil })
		if !m.hasReadObjects(c) && !nothingLeft {
			return NothingSelected
		}
	}
	if len(m.clusters) == 0 {
		return NothingSelected
	}
	return Passed
}

// expire ends a wait whose time is up, by what was read after that.
func (m *Machine) expire(now time.Time) Decision {
	for _, o := range m.objects {
		if o.judgement.failing && o.firstLook != "" && o.judgement.outcome == Pending {
			o.judgement.outcome, o.since = Failed, now
		}
	}
	d := Decision{Status: m.status()}
	if len(d.Problems) == 0 && m.round.answered.IsZero() {
		d.Problems = []error{errUnanswered}
	}
	switch {
	case slices.ContainsFunc(m.objects, func(o *object) bool { return o.firstLook != "" && o.judgement.outcome == Failed }):
		d.Verdict = SyncFailed
	case len(d.Problems) > 0:
		d.Verdict = Unreadable
	default:
		d.Verdict = TimedOut
	}
	return d
}
