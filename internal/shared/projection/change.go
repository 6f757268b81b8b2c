package projection

import (
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// The fields of a view's status that can be written.
const (
	FieldLastSynced = "lastSyncedGeneration"
	FieldObserved   = "observedGeneration"
	FieldPhase      = "phase"
	FieldDetail     = "detail"

	FieldRevision         = "revision"
	FieldObservedRevision = "observedRevision"
)

// writer is a state type that can be written.
type writer interface {
	// plan returns the change that makes the target show the wanted state. It guards all that it has read.
	plan(*Wanted) (*Change, field.ErrorList)
}

// GenerationTypes says, by Use.Setting, whether the schema makes a generation a string (true) or an
// integer (false). Where the schema allows both there is no entry, and the stored type is kept.
type GenerationTypes map[string]bool

// Wanted is a state for a target, and what it takes to store it.
type Wanted struct {
	From   *Record
	Status *v1alpha1.SyncStateStatus

	GenerationTypes GenerationTypes
	// ConditionFields are the fields of a condition that the target's schema keeps. Nil stands for all.
	ConditionFields []string
	// Now becomes the lastTransitionTime of a condition whose status changes.
	Now time.Time
}

// Change is a write, in the target's terms.
type Change struct {
	// Status is what the view will show, but for its conditions.
	Status v1alpha1.SyncStateStatus
	// Fields lists what the change writes.
	Fields []Field
	// Unwritten lists the fields that were asked to change, and that the binding cannot hold.
	Unwritten []Unwritten
	// Superseded says that the change reports on an older generation, and would misstate the current one.
	Superseded bool

	from  *Record
	patch jsonPatch
	// expected lists the fields that the written target must show as Status has them.
	expected []Field
}

// Field pairs a field of the view's status with its place on the target.
type Field struct {
	View string
	// Target spells an entry of a list as kube-apiserver's errors do, such as "conditions[2]".
	Target Path
}

// Unwritten is a field of the view's status that a change leaves as it is.
type Unwritten struct {
	View, Why string
}

// Plan works out how the target must change to show the wanted status. Its errors are about that status.
func (p *Projector) Plan(wanted *Wanted) (*Change, field.ErrorList) {
	if p.writer == nil {
		return nil, field.ErrorList{field.Forbidden(field.NewPath("status"), "the binding's state type cannot be written")}
	}
	return p.writer.plan(wanted)
}

func newChange(from *Record) *Change {
	c := &Change{from: from}
	c.patch.guardMetadata(from)
	return c
}

// Empty reports whether there is nothing to write.
func (c *Change) Empty() bool { return len(c.patch.edits) == 0 }

// Pin makes the patch fail if the target has changed in any way, for a caller who asked for that.
func (c *Change) Pin() { c.patch.pinned = true }

// JSONPatch returns the patch for the target's /status.
func (c *Change) JSONPatch() ([]byte, error) {
	var pin []operation
	if c.patch.pinned {
		pin = []operation{{Op: "test", Path: "/metadata/resourceVersion", Value: encode(c.from.ResourceVersion)}}
	}
	return json.Marshal(slices.Concat(pin, c.patch.guards, c.patch.edits))
}

// Dropped lists the fields that the written target does not hold as asked. Fields that the patch left
// alone count too: the caller asked for the whole state.
func (c *Change) Dropped(written *Record) []Field {
	kept := map[string]bool{
		FieldLastSynced: ptr.Equal(written.LastSynced, c.Status.LastSyncedGeneration),
		FieldObserved:   ptr.Equal(written.Observed, c.Status.ObservedGeneration),
		FieldPhase:      written.Phase == c.Status.Phase,
		FieldDetail:     written.Detail == c.Status.Detail,

		FieldRevision:         written.Revision == c.Status.Revision,
		FieldObservedRevision: written.ObservedRevision == c.Status.ObservedRevision,
	}
	return slices.DeleteFunc(slices.Clone(c.expected), func(f Field) bool { return kept[f.View] })
}

// encode spells a generation as the schema, or else the target, has it. It gives nil for none.
func (t GenerationTypes) encode(setting string, generation *int64, stored storedValue) json.RawMessage {
	if generation == nil {
		return nil
	}
	asText, decided := t[setting]
	if asText || !decided && stored.isText() {
		return encode(strconv.FormatInt(*generation, 10))
	}
	return encode(*generation)
}

// IsOutdated reports whether the target has moved on from a generation, and holds a report about a later one.
func (r *Record) IsOutdated(generation *int64) bool {
	return isBelow(generation, min(r.Generation, max(orMinusOne(r.Observed), orMinusOne(r.LastSynced))))
}

// changedTo returns a wanted generation if it is a new one, and otherwise nil.
func changedTo(from, to *int64) *int64 {
	if ptr.Equal(from, to) {
		return nil
	}
	return to
}
