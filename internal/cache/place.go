package cache

import (
	"slices"
	"strconv"
)

// place returns the position that a resourceVersion stands for in each of the query's feeds.
func (t *table) place(q *Query, parts []*part, resourceVersion string) (map[*feed]uint64, bool) {
	if version, err := strconv.ParseUint(resourceVersion, 10, 64); err == nil {
		// An object's version is a position only in its own feed. The selector must say which that is:
		// with a wider one, a binding that has come or gone since would go unnoticed.
		if q.resource == "" || len(parts) != 1 || parts[0].state != ready {
			return nil, false
		}
		return map[*feed]uint64{parts[0].feed: version}, true
	}
	c, ok := parseCursor(resourceVersion)
	if !ok {
		return nil, false
	}
	if positions, ok := c.assign(parts); ok {
		return positions, true
	}
	// The cursor may come from a wider list than this request.
	for _, wider := range []scope{{q.namespaced, q.namespace, ""}, {q.namespaced, "", q.resource}, {q.namespaced, "", ""}} {
		candidates := partsOf(t.scope(wider))
		for i, candidate := range candidates {
			if own := slices.IndexFunc(parts, func(p *part) bool { return p.feed == candidate.feed }); own >= 0 {
				candidates[i] = parts[own]
			}
		}
		if positions, ok := c.assign(candidates); ok {
			return positions, true
		}
	}
	return nil, false
}

// assign pairs the cursor's positions with the parts, if it was made from the same ones.
func (c cursor) assign(parts []*part) (map[*feed]uint64, bool) {
	positioned := slices.DeleteFunc(slices.Clone(parts), func(p *part) bool { return !p.hasPosition() })
	if c.fingerprint != fingerprintOf(parts) || len(c.positions) != len(positioned) {
		return nil, false
	}
	positions := make(map[*feed]uint64, len(positioned))
	for i, p := range positioned {
		positions[p.feed] = c.positions[i]
	}
	return positions, true
}
