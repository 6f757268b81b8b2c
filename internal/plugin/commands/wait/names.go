package wait

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/gate"
)

// maxFailureBytes bounds the detail of a failure in an error.
const maxFailureBytes = 4096

// names spells objects as the trees do, and without their namespace if all have the same.
type names struct{ withNamespace bool }

func namesIn(status *gate.Status) names {
	first := ""
	for i := range status.Objects {
		if namespace := status.Objects[i].Namespace; namespace != "" {
			if first = cmp.Or(first, namespace); namespace != first {
				return names{withNamespace: true}
			}
		}
	}
	return names{}
}

func (n names) of(o *gate.Object) string {
	if n.withNamespace && o.Namespace != "" {
		return text.Inert(o.Short(o.Kind) + " in " + o.Namespace)
	}
	return text.Inert(o.Short(o.Kind))
}

// describe says how an object stands, in one line.
func (n names) describe(o *gate.Object) string {
	words := views.InWords(string(o.Reason))
	switch {
	case o.Outcome == gate.Synced && o.State.Status.Revision != "":
		// A deployer's message names the revision again, at full length.
		return text.Inert(fmt.Sprintf("%s %s at %s", n.of(o), words, text.ShortRevision(o.State.Status.Revision)))
	case o.Outcome != gate.Synced && o.Outcome != gate.Pending:
		words = "is " + strings.ToLower(string(o.Outcome))
	}
	return strings.TrimSuffix(text.Inert(n.of(o)+" "+words+": "+text.FirstLine(o.Message, 4*printer.DetailCellBytes)), ": ")
}

func (n names) describeFailure(o *gate.Object) string {
	failure := n.of(o) + " failed to sync"
	if o.State != nil && o.State.Status.ObservedRevision != "" {
		failure += " at " + text.Inert(text.ShortRevision(o.State.Status.ObservedRevision))
	}
	return strings.TrimSuffix(failure+": "+text.Truncate(text.Inert(o.Message), maxFailureBytes), ": ")
}

func (n names) describeMissing(o *gate.Object) string {
	line := names{withNamespace: true}.of(o) + ": " + text.Inert(o.Message)
	if o.Reason == gate.ReasonNotFound || o.Reason == gate.ReasonNoKind {
		line += "; for what is yet to be created, add --await-creation"
	}
	return line
}
