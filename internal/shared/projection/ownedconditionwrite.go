package projection

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/tidwall/gjson"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// plan touches the entries of the owned type and no other. It leaves one of them, or none if there is no phase.
func (o *ownedCondition) plan(w *Wanted) (*Change, field.ErrorList) {
	from, to := w.From, w.Status
	generation, errs := ownedGeneration(from, to)
	if len(errs) > 0 {
		return nil, errs
	}
	if absent := from.stored.list.absent; absent != nil && absent.jsonType != gjson.Null {
		return nil, field.ErrorList{field.Forbidden(field.NewPath("status"),
			"the target's status.conditions is not a list, and a write would replace what it holds: bind this kind with the type status")}
	}
	c := newChange(from)
	o.guard(&c.patch, from.stored)
	const noRevision = "a condition holds no revision"
	if to.Revision != "" {
		c.Unwritten = append(c.Unwritten, Unwritten{View: FieldRevision, Why: noRevision})
	}
	if to.ObservedRevision != "" {
		c.Unwritten = append(c.Unwritten, Unwritten{View: FieldObservedRevision, Why: noRevision})
	}
	owned := from.stored.list.owned
	c.expected = []Field{{View: FieldPhase, Target: ownedList}}

	if to.Phase == "" {
		if changedTo(from.Observed, generation) != nil || to.Detail != "" && to.Detail != from.Detail {
			return nil, field.ErrorList{field.Required(field.NewPath("status", FieldPhase), "a condition holds nothing without a phase")}
		}
		c.removeEntries(owned)
		if !c.Empty() {
			c.Fields = c.expected
		}
		return c, nil
	}

	o.expect(c, w, generation)
	unchanged := c.Status.Phase == from.Phase && c.Status.Detail == from.Detail && ptr.Equal(c.Status.ObservedGeneration, from.Observed)
	if unchanged && len(owned) == 1 {
		return c, nil
	}
	index := from.stored.list.length
	if len(owned) > 0 {
		index = owned[0]
	}
	o.writeEntry(c, strconv.Itoa(index), o.entry(w, &c.Status))
	entry := Path{"status", fmt.Sprintf("conditions[%d]", index)}
	c.Fields = []Field{
		{View: FieldObserved, Target: entry.child("observedGeneration")},
		{View: FieldPhase, Target: entry.child("reason")},
		{View: FieldDetail, Target: entry.child("message")},
	}
	return c, nil
}

// ownedGeneration finds the one generation that the entry holds, which either field of the view can set.
func ownedGeneration(from *Record, to *v1alpha1.SyncStateStatus) (*int64, field.ErrorList) {
	observed, lastSynced := changedTo(from.Observed, to.ObservedGeneration), changedTo(from.LastSynced, to.LastSyncedGeneration)
	if to.Phase == v1alpha1.PhaseFinished && observed != nil && lastSynced != nil && *observed != *lastSynced {
		return nil, field.ErrorList{field.Invalid(field.NewPath("status", FieldLastSynced), *lastSynced,
			"must equal observedGeneration while the phase is Finished: a condition holds one generation")}
	}
	// Beside another phase, an earlier success is history. The view never shows it, so it would seem new at each write.
	isHistory := to.Phase != v1alpha1.PhaseFinished && from.LastSynced == nil && isBelow(lastSynced, orMinusOne(to.ObservedGeneration))
	if isHistory {
		lastSynced = nil
	}
	return cmp.Or(observed, lastSynced, to.ObservedGeneration, to.LastSyncedGeneration), nil
}

// expect works out what the view will show.
func (o *ownedCondition) expect(c *Change, w *Wanted, generation *int64) {
	from, to := w.From, w.Status
	c.Status.Phase = to.Phase
	if carriesDetail(o.verbosity) {
		c.Status.Detail = to.Detail
		c.expected = append(c.expected, Field{View: FieldDetail, Target: ownedList})
	} else if to.Detail != "" {
		c.Unwritten = append(c.Unwritten, beyondVerbosity(FieldDetail, o.verbosity))
	}

	if from.Generation == 0 || !w.keeps("observedGeneration") {
		// A report without its generation would read as one about the current generation.
		c.Superseded = isBelow(generation, from.Generation)
		return
	}
	c.Superseded = from.IsOutdated(changedTo(from.Observed, generation))
	c.Status.ObservedGeneration = generation
	if to.Phase == v1alpha1.PhaseFinished {
		c.Status.LastSyncedGeneration = generation
	}
	// Where the phase is trusted, no harm is done if a feature gate drops the current generation, as one can for Pods.
	if !o.trustPhase || isBelow(generation, from.Generation) {
		c.expected = append(c.expected, Field{View: FieldObserved, Target: ownedList})
	}
}

func (w *Wanted) keeps(conditionField string) bool {
	return w.ConditionFields == nil || slices.Contains(w.ConditionFields, conditionField)
}

// guard finds the owned entry by its type, since owners reorder the list. Where there is none yet, it
// guards every entry's type, or two writers could both append one.
func (o *ownedCondition) guard(patch *jsonPatch, stored storedForm) {
	switch list := stored.list; {
	case list.absent != nil:
		patch.guardStored(ownedList, *list.absent)
	case len(list.owned) == 1:
		entry := ownedList.child(strconv.Itoa(list.owned[0]))
		patch.guard(entry.child("type"), encode(o.conditionType))
		for i, name := range entryFields {
			patch.guardStored(entry.child(name), stored.values[i])
		}
	case len(list.types) == list.length:
		for i, conditionType := range list.types {
			patch.guardStored(ownedList.child(strconv.Itoa(i), "type"), conditionType)
		}
	default:
		patch.pinned = true
	}
}

// entry returns the fields to write. A nil value removes one.
func (o *ownedCondition) entry(w *Wanted, status *v1alpha1.SyncStateStatus) map[string]json.RawMessage {
	stored := w.From.stored.values
	if stored == nil {
		stored = make([]storedValue, len(entryFields))
	}
	entry := map[string]json.RawMessage{
		"status":             encode(conditionStatusOf(status.Phase)),
		"reason":             encode(status.Phase),
		"message":            encode(status.Detail),
		"observedGeneration": w.GenerationTypes.encode(ownedSetting, status.ObservedGeneration, stored[entryGeneration]),
	}
	if string(entry["status"]) != stored[entryStatus].json {
		entry["lastTransitionTime"] = encode(metav1.NewTime(w.Now))
	}
	// The view may show a cut or cleaned copy of a message that the caller has left alone.
	if carriesDetail(o.verbosity) && status.Detail == w.From.Detail && stored[entryMessage].isText() && len(w.From.stored.list.owned) == 1 {
		delete(entry, "message")
	}
	maps.DeleteFunc(entry, func(name string, _ json.RawMessage) bool { return !w.keeps(name) })
	return entry
}

func (o *ownedCondition) writeEntry(c *Change, index string, entry map[string]json.RawMessage) {
	stored := c.from.stored
	if len(stored.list.owned) == 0 {
		entry["type"] = encode(o.conditionType)
		maps.DeleteFunc(entry, func(_ string, value json.RawMessage) bool { return value == nil })
		if stored.list.absent != nil {
			c.patch.set(ownedList, *stored.list.absent, encode([]json.RawMessage{encode(entry)}))
		} else {
			c.patch.appendAt(ownedList, index, encode(entry))
		}
		return
	}
	// Fields are set one by one, so that the entry keeps any others that it has.
	for _, name := range slices.Sorted(maps.Keys(entry)) {
		path := ownedList.child(index, name)
		if known := slices.Index(entryFields, name); known >= 0 {
			c.patch.set(path, stored.values[known], entry[name])
		} else {
			c.patch.edit("add", path, entry[name])
		}
	}
	c.removeEntries(stored.list.owned[1:])
}

func (c *Change) removeEntries(indexes []int) {
	for _, index := range slices.Backward(indexes) {
		c.patch.edit("remove", ownedList.child(strconv.Itoa(index)), nil)
	}
}
