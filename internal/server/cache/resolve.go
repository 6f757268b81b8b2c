package cache

import (
	"slices"
	"strconv"
)

// maxAdditionsSinceCursor is how many sets with new bindings a cursor can be behind and still resume.
const maxAdditionsSinceCursor = 16

// resolve returns the points that a resourceVersion stands for. current are those of the query's bindings now.
// A binding that was added after a cursor was made has none in the result.
func (s *memberSet) resolve(q *Query, current []point, resourceVersion string) ([]point, bool) {
	if version, err := strconv.ParseUint(resourceVersion, 10, 64); err == nil {
		if !q.hasPlainVersions(len(current)) || !current[0].readable {
			return nil, false
		}
		return []point{{cache: current[0].cache, readable: true, position: version}}, true
	}
	c, ok := parseCursor(resourceVersion)
	if !ok {
		return nil, false
	}
	if points, ok := s.assign(q, c, current); ok {
		return points, true
	}
	// On the route of one kind, the outcome must not depend on any other.
	if q.ofKind {
		return nil, false
	}
	if points, ok := s.resolveFromWiderList(q, c, current); ok {
		return points, true
	}
	return s.resolveFromEarlierSet(q, c, current)
}

func (s *memberSet) resolveFromWiderList(q *Query, c cursor, current []point) ([]point, bool) {
	own := make(map[*bindingCache]point, len(current))
	for _, p := range current {
		own[p.cache] = p
	}
	for _, wider := range []scope{{namespace: q.scope.namespace}, {resource: q.scope.resource}, {}} {
		wider.namespaced = q.scope.namespaced
		var candidates []point
		for _, m := range s.in(wider) {
			p, isOwn := own[m.cache]
			if !isOwn {
				p = point{cache: m.cache, readable: m.cache.state() == ready}
			}
			candidates = append(candidates, p)
		}
		if points, ok := s.assign(q, c, candidates); ok {
			return slices.DeleteFunc(points, func(p point) bool { return own[p.cache].cache == nil }), true
		}
	}
	return nil, false
}

// resolveFromEarlierSet leaves out the newest bindings, set by set, until the cursor fits.
func (s *memberSet) resolveFromEarlierSet(q *Query, c cursor, current []point) ([]point, bool) {
	if !q.scope.wide() {
		return nil, false
	}
	earlier := slices.Clone(current)
	for range maxAdditionsSinceCursor {
		newest := 0
		for _, p := range earlier {
			newest = max(newest, p.cache.generation)
		}
		earlier = slices.DeleteFunc(earlier, func(p point) bool { return p.cache.generation == newest })
		if points, ok := s.assign(q, c, earlier); ok {
			return points, true
		}
	}
	return nil, false
}

// assign returns the candidates at the cursor's positions, if it was made from the same ones.
func (s *memberSet) assign(q *Query, c cursor, candidates []point) ([]point, bool) {
	if c.fingerprint != s.fingerprintOf(q, candidates) {
		return nil, false
	}
	points, positions := slices.Clone(candidates), c.positions
	for i := range points {
		if !points[i].readable {
			continue
		}
		if len(positions) == 0 {
			return nil, false
		}
		points[i].position, positions = positions[0], positions[1:]
	}
	return points, len(positions) == 0
}
