package projection

import (
	"encoding/json"
	"strconv"

	"k8s.io/utils/ptr"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// GenerationTypes says, by Use.Setting, whether the schema makes a generation a string (true) or an
// integer (false). Where the schema allows both there is no entry, and the stored type is kept.
type GenerationTypes map[string]bool

// Change is a write, in the target's terms.
type Change struct {
	// Unbound names the changed fields of the view's status that the binding does not carry.
	Unbound []string

	from   *Record
	to     *v1alpha1.SyncStateStatus
	writes []write
}

// write sets one leaf. A nil value removes it.
type write struct {
	leaf  *leaf
	value any
}

// Plan works out which bound leaves must change for the target to show the wanted status.
func (p *Projector) Plan(from *Record, to *v1alpha1.SyncStateStatus, types GenerationTypes) *Change {
	s, ok := p.reader.(*statusReader)
	if !ok {
		s = &statusReader{}
	}
	c := &Change{from: from, to: to}
	add := func(l *leaf, viewField string, value any) {
		if l == nil {
			c.Unbound = append(c.Unbound, viewField)
			return
		}
		c.writes = append(c.writes, write{l, value})
	}
	if !ptr.Equal(from.LastSynced, to.LastSyncedGeneration) {
		add(s.lastSynced, "lastSyncedGeneration", types.encode(s.lastSynced, to.LastSyncedGeneration, from.stored.lastSyncedIsText))
	}
	if !ptr.Equal(from.Observed, to.ObservedGeneration) {
		add(s.observed, "observedGeneration", types.encode(s.observed, to.ObservedGeneration, from.stored.observedIsText))
	}
	if from.Phase != to.Phase {
		var phase any
		if to.Phase != "" {
			phase = to.Phase
		}
		add(s.phase, "phase", phase)
	}
	// k8syncer's reader fails on an absent detail, so a write leaves at least an empty one.
	// A malformed one shows as empty, so asking for an empty one must replace it.
	if from.Detail != to.Detail || from.stored.detailIsMalformed || s.detail != nil && !from.stored.hasDetail && !c.Empty() {
		add(s.detail, "detail", to.Detail)
	}
	return c
}

func (t GenerationTypes) encode(l *leaf, generation *int64, storedAsText bool) any {
	if l == nil || generation == nil {
		return nil
	}
	asText, decided := t[l.Setting]
	if asText || !decided && storedAsText {
		return strconv.FormatInt(*generation, 10)
	}
	return *generation
}

// Empty reports whether there is nothing to write.
func (c *Change) Empty() bool { return len(c.writes) == 0 }

// MergePatch returns the JSON merge patch for the target's /status. It is pinned to the
// resourceVersion that it was computed from: a uid in such a patch is ignored, so nothing else keeps
// it off a recreated object.
func (c *Change) MergePatch() ([]byte, error) {
	patch := map[string]any{"metadata": map[string]string{"resourceVersion": c.from.ResourceVersion}}
	for _, w := range c.writes {
		w.leaf.Path.set(patch, w.value)
	}
	return json.Marshal(patch)
}

// Field pairs a field of the view's status with its place on the target.
type Field struct {
	View   string
	Target Path
}

// Fields lists what the change writes.
func (c *Change) Fields() []Field {
	fields := make([]Field, len(c.writes))
	for i, w := range c.writes {
		fields[i] = Field{w.leaf.viewField, w.leaf.Path}
	}
	return fields
}

// Lost lists the bound fields that the written target does not hold as asked. Fields that the patch
// left alone count too: the caller asked for the whole state.
func (p *Projector) Lost(c *Change, written *Record) []Field {
	s, ok := p.reader.(*statusReader)
	if !ok {
		return nil
	}
	var lost []Field
	check := func(l *leaf, kept bool) {
		if l != nil && !kept {
			lost = append(lost, Field{l.viewField, l.Path})
		}
	}
	check(s.lastSynced, ptr.Equal(written.LastSynced, c.to.LastSyncedGeneration))
	check(s.observed, ptr.Equal(written.Observed, c.to.ObservedGeneration))
	check(s.phase, written.Phase == c.to.Phase)
	check(s.detail, written.Detail == c.to.Detail)
	return lost
}
