package decide

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// kindKey is the objects of one kind that a selection has, whichever reporter speaks of them.
type kindKey struct {
	cluster             *cluster
	selection, resource string
}

func (o *object) kindKey() kindKey { return kindKey{o.scope.cluster, o.scope.Selection, o.Resource} }

func (m *Machine) unreadReporters() map[kindKey][]*scope {
	unread := map[kindKey][]*scope{}
	for _, c := range m.clusters {
		for _, s := range c.scopes {
			if s.ImpliedReporter && s.refusal != nil && s.refusal.Reason == ReasonForbidden {
				resource, _ := v1alpha1.SplitReporter(s.Resource)
				key := kindKey{c, s.Selection, resource}
				unread[key] = append(unread[key], s)
			}
		}
	}
	return unread
}

// statusBuilder lists each gap and each problem once.
type statusBuilder struct {
	Status
	strict bool
}

func (m *Machine) status() Status {
	b := &statusBuilder{Status: Status{Objects: make([]Object, 0, len(m.objects))}, strict: m.policy.Strict}
	for _, c := range m.clusters {
		b.addCluster(c)
	}
	unreadReporters := m.unreadReporters()
	for _, o := range m.objects {
		if o.judgement.outcome == superseded {
			continue
		}
		b.addObject(o)
		for _, s := range unreadReporters[o.kindKey()] {
			if o.judgement.outcome != Skipped {
				b.addGap(Gap{Cluster: o.Cluster, Reason: ReasonReporterForbidden, Subject: s.Resource, Err: s.refusal, Blocks: b.strict})
			}
		}
	}
	return b.Status
}

func (b *statusBuilder) addCluster(c *cluster) {
	b.addProblem(c.err)
	for _, gap := range c.Gaps {
		gap.Cluster, gap.Blocks = c.name, gap.Blocks || b.strict
		b.addGap(gap)
	}
	for _, s := range c.scopes {
		b.addProblem(s.err)
		for line := range strings.Lines(s.partial) {
			b.addProblem(errors.New(strings.TrimSuffix(line, "\n")))
		}
		if s.refusal != nil && s.Implied && !s.ImpliedReporter {
			// The kind may have selected objects, and any of them may have failed.
			unread := s.refusal.Reason == ReasonForbidden
			blocks := unread || b.strict && s.refusal.Reason != ReasonExcluded
			b.addGap(Gap{Cluster: c.name, Reason: s.refusal.Reason, Subject: s.Resource, Err: s.refusal, Blocks: blocks})
		}
	}
}

func (b *statusBuilder) addObject(o *object) {
	j := &o.judgement
	unproven := j.outcome == Unverified || j.reason == ReasonNotBound
	reported := Object{
		Ref: o.Ref, Outcome: j.outcome, Reason: j.reason, Message: j.message, Blocks: j.unread || b.strict && unproven,
		State: o.state, Present: o.state != nil && !o.absent && !o.replaced && !o.unreadable && o.refusal == nil,
		OldPods: j.beneath.OldPods, Since: o.since, Kind: o.scope.KindName, Expect: o.expect(),
	}
	if o.state != nil {
		reported.Kind = o.state.Spec.Target.Kind
		if applied := views.Applied(o.state); applied.Status == metav1.ConditionUnknown && j.outcome != Skipped {
			b.addGap(Gap{Cluster: o.Cluster, Reason: ReasonNotCompared, Subject: o.Resource, Err: errors.New(applied.Message), Blocks: b.strict})
		}
	}
	if child, isChild := o.child(); isChild {
		reported.Parent = &child.Parent
	}
	if d := o.deployer(); d != nil {
		reported.Wanted = d.Wanted
	}
	if o.refusal != nil {
		reported.Err = o.refusal
	}
	if j.outcome != Synced && j.reason != ReasonOutgoing {
		reported.Causes = j.beneath.Causes
	}
	b.Objects = append(b.Objects, reported)

	b.addProblem(j.beneath.Err)
	if j.reason == v1alpha1.ReasonUnreadable && !o.unreadable && o.scope.partial == "" {
		b.addProblem(fmt.Errorf("%s cannot be judged now: %s", o.Resource, j.message))
	}
	if j.beneath.Unchecked != nil {
		// A Job's own status is the proof. Its pods only explain.
		blocks := b.strict && (!o.isJob() || o.expect().Deleted)
		b.addGap(Gap{Cluster: o.Cluster, Reason: ReasonPodsUnchecked, Subject: o.Namespace, Err: j.beneath.Unchecked, Blocks: blocks})
	}
}

func (b *statusBuilder) addGap(gap Gap) {
	index := slices.IndexFunc(b.Gaps, func(g Gap) bool {
		return g.Cluster == gap.Cluster && g.Reason == gap.Reason && g.Subject == gap.Subject
	})
	if index < 0 {
		b.Gaps = append(b.Gaps, gap)
	} else if gap.Blocks {
		b.Gaps[index] = gap
	}
}

func (b *statusBuilder) addProblem(err error) {
	if err != nil && !slices.ContainsFunc(b.Problems, func(known error) bool { return known.Error() == err.Error() }) {
		b.Problems = append(b.Problems, err)
	}
}
