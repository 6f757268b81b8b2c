package projection

import (
	"encoding/json"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// plan writes the bound fields that change, and guards the others too: the caller asked for the whole state.
func (s *statusFields) plan(w *Wanted) (*Change, field.ErrorList) { //nolint:unparam // It implements writer.
	from, to := w.From, w.Status
	c := newChange(from)
	for _, l := range s.bound {
		c.patch.guardStored(l.Path, from.stored.values[l.index])
		c.expected = append(c.expected, Field{View: l.viewField, Target: l.Path})
	}
	c.Status.LastSyncedGeneration = to.LastSyncedGeneration
	c.setGeneration(s.lastSynced, from.LastSynced, to.LastSyncedGeneration, w.GenerationTypes)

	if s.observed != nil {
		c.Status.ObservedGeneration = to.ObservedGeneration
		c.setGeneration(s.observed, from.Observed, to.ObservedGeneration, w.GenerationTypes)
	} else if to.ObservedGeneration != nil {
		c.Unwritten = append(c.Unwritten, Unwritten{View: FieldObserved, Why: "the binding has no observedGenerationPath"})
	}

	if s.phase != nil {
		c.Status.Phase = to.Phase
		c.setPhase(s.phase, to.Phase)
	} else if to.Phase != "" {
		c.Unwritten = append(c.Unwritten, beyondVerbosity(FieldPhase, s.verbosity))
	}

	c.Status.Revision = c.setRevision(s.revision, FieldRevision, from.Revision, to.Revision)
	c.Status.ObservedRevision = c.setRevision(s.observedRevision, FieldObservedRevision, from.ObservedRevision, to.ObservedRevision)

	if s.detail != nil {
		c.Status.Detail = to.Detail
		c.setDetail(s.detail, to.Detail)
	} else if to.Detail != "" {
		c.Unwritten = append(c.Unwritten, beyondVerbosity(FieldDetail, s.verbosity))
	}

	about := changedTo(from.Observed, to.ObservedGeneration)
	if ptr.Deref(about, 0) == 0 {
		// No object has the generation 0, so this report does not say which one it is about.
		return c, nil
	}
	// Without a field for its generation, an old failure would read as one of the current generation.
	misdated := s.observed == nil && c.Status.Phase == v1alpha1.PhaseError && isBelow(about, from.Generation)
	c.Superseded = from.IsOutdated(about) || misdated
	return c, nil
}

func beyondVerbosity(viewField string, verbosity v1alpha1.Verbosity) Unwritten {
	return Unwritten{View: viewField, Why: "the binding's verbosity is " + string(verbosity)}
}

func (c *Change) setLeaf(l *leaf, value json.RawMessage) {
	c.patch.set(l.Path, c.from.stored.values[l.index], value)
	c.Fields = append(c.Fields, Field{View: l.viewField, Target: l.Path})
}

func (c *Change) setGeneration(l *leaf, from, to *int64, types GenerationTypes) {
	if !ptr.Equal(from, to) {
		c.setLeaf(l, types.encode(l.Setting, to, c.from.stored.values[l.index]))
	}
}

func (c *Change) setPhase(l *leaf, phase v1alpha1.Phase) {
	switch phase {
	case c.from.Phase:
	case "":
		c.setLeaf(l, nil)
	default:
		c.setLeaf(l, encode(phase))
	}
}

// setRevision returns what the view will show. A nil leaf is not bound. A malformed revision shows as none, so asking for
// none must remove it.
func (c *Change) setRevision(l *leaf, viewField, from, to string) string {
	switch {
	case l == nil && to != "":
		c.Unwritten = append(c.Unwritten, Unwritten{View: viewField, Why: "the binding has no " + viewField + "Path"})
		return ""
	case l == nil:
	case to != "" && to != from:
		c.setLeaf(l, encode(to))
	case to == "":
		if stored := c.from.stored.values[l.index]; stored.depth == len(l.Path) && stored.jsonType != gjson.Null && stored.json != `""` {
			c.setLeaf(l, nil)
		}
	}
	return to
}

// setDetail comes last. k8syncer's reader fails on an absent detail, so any write leaves at least an
// empty one. A malformed one shows as empty, so asking for an empty one must replace it.
func (c *Change) setDetail(l *leaf, detail string) {
	stored := c.from.stored.values[l.index]
	absent := stored.depth < len(l.Path) || stored.jsonType == gjson.Null
	malformed := !absent && !stored.isText()
	if c.from.Detail != detail || malformed || absent && !c.Empty() {
		c.setLeaf(l, encode(detail))
	}
}
