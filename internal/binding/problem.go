package binding

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/internal/projection"
	"github.com/syncstate/syncstate/internal/text"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// Problem is why a binding is not Ready. Its message holds the fix.
type Problem struct {
	Reason, Message string
}

func problem(reason, format string, args ...any) *Problem {
	return &Problem{reason, fmt.Sprintf(format, args...)}
}

// and joins two problems, either of which may be nil. The first gives the reason.
func (p *Problem) and(other *Problem) *Problem {
	switch {
	case p == nil:
		return other
	case other == nil:
		return p
	}
	return problem(p.Reason, "%s; %s", p.Message, other.Message)
}

func (s *Source) problem() *Problem {
	var all *Problem
	for _, fault := range s.Faults {
		reason := configv1alpha1.ReasonInvalidSpec
		if fault.Origin == projection.OriginExpression {
			reason = configv1alpha1.ReasonInvalidExpression
		}
		all = all.and(&Problem{reason, fault.Error()})
	}
	return all
}

// readiness is a binding's Ready condition.
type readiness struct {
	status          metav1.ConditionStatus
	reason, message string
}

func notReady(p *Problem) readiness {
	const maxMessageBytes = 8 << 10
	return readiness{metav1.ConditionFalse, p.Reason, text.Truncate(p.Message, maxMessageBytes)}
}
