package binding

import (
	"fmt"

	"github.com/syncstate/syncstate/internal/shared/projection"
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
	for _, err := range s.Errors {
		reason := configv1alpha1.ReasonInvalidSpec
		if err.Origin == projection.OriginExpression {
			reason = configv1alpha1.ReasonInvalidExpression
		}
		all = all.and(&Problem{reason, err.Error()})
	}
	return all
}
