package projection

import (
	"time"

	"github.com/tidwall/gjson"
)

// writeTimes are when a target's spec and status last changed, as far as managedFields show. Neither is before its creation.
type writeTimes struct {
	spec, status time.Time
	// specKnown is false if the spec may have changed later than that.
	specKnown bool
}

// writers sums up the entries of managedFields that own the same parts of a target.
type writers struct {
	count int
	last  time.Time
	// undated says that one of them has no time, as the entry for the subresource scale never has.
	undated bool
}

func (w *writers) add(written time.Time) {
	w.count, w.last, w.undated = w.count+1, later(w.last, written), w.undated || written.IsZero()
}

func (m *targetMetadata) readWriteTimes() writeTimes {
	var spec, status, mixed writers
	statusRaisesGeneration := false
	m.managedFields.ForEach(func(_, entry gjson.Result) bool {
		written, isStatusRoute := fieldOf(entry, "time").Time(), fieldOf(entry, "subresource").Str == "status"
		ownsSpec, ownsStatus := ownedParts(fieldOf(entry, "fieldsV1"))
		switch {
		case ownsStatus && (isStatusRoute || !ownsSpec):
			status.add(written)
		case ownsStatus:
			mixed.add(written)
		case ownsSpec:
			spec.add(written)
		}
		statusRaisesGeneration = statusRaisesGeneration || ownsStatus && !isStatusRoute
		return true
	})
	// An entry that owns both parts does not say which it wrote last. It is the controller's only if it alone
	// reports, on a spec that is somebody else's.
	if mixed.count == 1 && status.count == 0 && spec.count > 0 {
		status = mixed
	} else if mixed.count > 0 {
		spec.add(mixed.last)
	}

	created := m.created.Time
	times := writeTimes{spec: later(spec.last, created), status: later(status.last, created), specKnown: spec.count > 0 && !spec.undated}
	switch {
	case m.generation == 1:
		// A label moves the time of a manager that also owns the spec.
		times.spec, times.specKnown = created, true
	case m.generation > 1 && spec.count == 1 && times.spec.Equal(created) && !statusRaisesGeneration && m.deleted == nil:
		// The generation shows a change that no time does, such as the removal of a field.
		times.specKnown = false
	}
	return times
}

// ownedParts takes all but the metadata and the status for the spec. The empty status of a generated manifest is no report.
func ownedParts(fields gjson.Result) (spec, status bool) {
	fields.ForEach(func(name, owned gjson.Result) bool {
		switch name.Str {
		case "f:metadata":
		case "f:status":
			owned.ForEach(func(child, _ gjson.Result) bool {
				status = child.Str != "."
				return !status
			})
		default:
			spec = true
		}
		return true
	})
	return spec, status
}

// lastWriteOf returns the latest time of the managers that own a field, which is given by its keys in fieldsV1.
func (m *targetMetadata) lastWriteOf(keys []string) time.Time {
	last := m.created.Time
	m.managedFields.ForEach(func(_, entry gjson.Result) bool {
		owned := fieldOf(entry, "fieldsV1")
		for depth, key := range keys {
			// An atomic list or map is owned as a whole, and has no keys.
			if depth < 2 || isPresent(owned) {
				owned = fieldOf(owned, key)
			}
		}
		if owned.Exists() {
			last = later(last, fieldOf(entry, "time").Time())
		}
		return true
	})
	return last
}

// managedKeys spells a path as fieldsV1 does.
func (p Path) managedKeys() []string {
	keys := make([]string, len(p))
	for i, name := range p {
		keys[i] = "f:" + name
	}
	return keys
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
