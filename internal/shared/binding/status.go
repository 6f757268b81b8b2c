package binding

import (
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/internal/shared/text"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

const (
	// maxUnservedKinds is the limit of the CRD's status.unservedKinds.
	maxUnservedKinds        = 100
	maxUnservedMessageBytes = 1 << 10
	maxReadyMessageBytes    = 8 << 10
	// maxNamedInMessage bounds each list of names within a message.
	maxNamedInMessage = 20
)

func notReady(p *Problem) metav1.Condition {
	return readiness(metav1.ConditionFalse, p.Reason, p.Message)
}

func readiness(status metav1.ConditionStatus, reason, message string) metav1.Condition {
	return metav1.Condition{
		Type: configv1alpha1.ConditionReady, Status: status, Reason: reason, Message: text.Truncate(message, maxReadyMessageBytes),
	}
}

// declare shows a source as an object.
func declare(source *Source, status configv1alpha1.SyncStateBindingStatus) configv1alpha1.SyncStateBinding {
	object := configv1alpha1.SyncStateBinding{ObjectMeta: metav1.ObjectMeta{Name: source.Name}, Spec: source.Spec, Status: status}
	if source.FromFile {
		object.Annotations = map[string]string{sourceAnnotation: sourceFile}
	}
	return object
}

// statusOf sums up a source's assigned claims and their problems.
func statusOf(e *expansion, problems map[*claim]*Problem) configv1alpha1.SyncStateBindingStatus {
	var served, unserved, held []*claim
	for _, c := range e.claims {
		switch {
		case c.heldBy != nil:
			held = append(held, c)
		case problems[c] != nil:
			unserved = append(unserved, c)
		case len(e.source.Errors) == 0:
			served = append(served, c)
		}
	}
	status := configv1alpha1.SyncStateBindingStatus{ServedKinds: int32(len(served))}
	for _, c := range unserved[:min(len(unserved), maxUnservedKinds)] {
		status.UnservedKinds = append(status.UnservedKinds, configv1alpha1.UnservedKind{
			Resource: c.kind.Resource(), Reason: problems[c].Reason, Message: text.Truncate(problems[c].Message, maxUnservedMessageBytes),
		})
	}

	all := e.source.problem().and(e.undiscovered)
	switch {
	case len(e.claims) == 0 && e.undiscovered == nil:
		all = all.and(e.noKind)
	case len(unserved) > 0 && e.source.selectsMany():
		first := unserved[0]
		all = all.and(problem(problems[first].Reason, "%d of %d kinds are not served (%s). For %s: %s", len(unserved), len(served)+len(unserved),
			nameEach(unserved, func(c *claim) string { return c.kind.Resource() }), first.kind.Resource(), problems[first].Message))
	case len(unserved) > 0:
		all = all.and(problems[unserved[0]])
	case len(held) == len(e.claims):
		all = all.and(redundancy(held))
	}
	if all != nil {
		status.Conditions = []metav1.Condition{notReady(all)}
	} else {
		status.Conditions = []metav1.Condition{ready(e.source, served, held)}
	}
	return status
}

// redundancy is the problem of a source that has lost all its kinds. Losing them to more specific sources is none: that
// is what those are for, and more kinds may come. Nor is losing them to the same rule of the catalog, since the ways to
// set up a cluster can be combined.
func redundancy(held []*claim) *Problem {
	for _, c := range held {
		kind := c.kind.CatalogKind()
		sameRule := c.source.Spec.State.Type == configv1alpha1.StateTypeAuto && c.source.ruleFor(kind).hash == c.heldBy.source.ruleFor(kind).hash
		if labels := c.heldBy.source.labels.String(); labels != "" && labels != c.source.labels.String() {
			return labelOverlap(c)
		}
		if c.heldBy.source.specificity() == c.source.specificity() && (!sameRule || c.unservable != nil) {
			return c.unservable.and(problem(configv1alpha1.ReasonOverlap, "%s already binds these objects, and the config file wins, then "+
				"the oldest: remove one of the two, or give each its own resource.namespace or reporter", c.heldBy.source))
		}
	}
	return nil
}

// labelOverlap is for a claim that has lost objects which the winner does not serve either.
func labelOverlap(c *claim) *Problem {
	return problem(configv1alpha1.ReasonOverlap, "%s already binds %s, and a labelSelector does not split a kind between bindings: "+
		"remove one of the two, or give each its own resource.namespace or reporter", c.heldBy.source, c.kind.Resource())
}

func ready(source *Source, served, held []*claim) metav1.Condition {
	message := fmt.Sprintf("serving %d kinds", len(served))
	if len(served) == 1 {
		kind := served[0].kind
		message = fmt.Sprintf("serving %s from %s", ViewKind(kind, source).Resource, kind.GVR.GroupVersion())
	}
	var yielded []*claim
	for _, c := range served {
		yielded = append(yielded, c.yieldsTo...)
	}
	if len(yielded)+len(held) == 0 {
		return readiness(metav1.ConditionTrue, configv1alpha1.ReasonBound, message)
	}
	if len(yielded) > 0 {
		message += ", except in the namespaces " + nameEach(yielded, func(holder *claim) string {
			return fmt.Sprintf("%s (held by %s)", holder.namespace, holder.source)
		})
	}
	if len(held) > 0 {
		message += "; other bindings serve " + nameEach(held, func(c *claim) string {
			return fmt.Sprintf("%s (%s)", c.kind.Resource(), c.heldBy.source)
		})
	}
	return readiness(metav1.ConditionTrue, configv1alpha1.ReasonPartlyOverlapped, message)
}

func nameEach(claims []*claim, name func(*claim) string) string {
	var names []string
	for _, c := range claims[:min(len(claims), maxNamedInMessage)] {
		names = append(names, name(c))
	}
	if more := len(claims) - len(names); more > 0 {
		names = append(names, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(names, ", ")
}
