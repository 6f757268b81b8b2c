package cache

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/syncstate/syncstate/internal/shared/binding"
)

const (
	// cursorPrefix names the format, and keeps a cursor from reading as a number.
	cursorPrefix = "c1."
	// maxCursorLength has room for binding.MaxBindings positions of the greatest length.
	maxCursorLength = 64 + binding.MaxBindings*binary.MaxVarintLen64*4/3
)

// cursor is a position in the merged stream of several bindings, whose events arrive in no common order.
// It means the same on every replica that has the same bindings.
type cursor struct {
	fingerprint fingerprint
	positions   []uint64
}

// fingerprint identifies which bindings a cursor's positions belong to, and what its client was told of them.
type fingerprint [8]byte

func (s *memberSet) fingerprintOf(q *Query, points []point) fingerprint {
	hash := sha256.New()
	fmt.Fprint(hash, q.scope.namespaced, s.incomplete != "")
	for _, p := range points {
		hash.Write([]byte(p.cache.binding.ID))
		if !p.readable {
			hash.Write([]byte("!"))
		}
	}
	return fingerprint(hash.Sum(nil))
}

// hasPlainVersions reports whether an object's own resourceVersion is a position in the query's events. The query
// must name the resource: with a wider one, a binding that has come or gone since would go unnoticed.
func (q *Query) hasPlainVersions(bindings int) bool { return !q.scope.wide() && bindings == 1 }

// resourceVersionAt returns the resourceVersion of a list or a bookmark.
func (q *Query) resourceVersionAt(points []point, f fingerprint) string {
	if q.ofKind && q.hasPlainVersions(len(points)) {
		return strconv.FormatUint(points[0].position, 10)
	}
	c := cursor{fingerprint: f, positions: make([]uint64, 0, len(points))}
	for _, p := range points {
		if p.readable {
			c.positions = append(c.positions, p.position)
		}
	}
	return c.String()
}

// String writes each position as its difference from the one before: kinds in one etcd are close together.
func (c cursor) String() string {
	data := append(make([]byte, 0, 16+3*len(c.positions)), c.fingerprint[:]...)
	var previous uint64
	for _, position := range c.positions {
		data = binary.AppendVarint(data, int64(position-previous))
		previous = position
	}
	data = binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
	return cursorPrefix + base64.RawURLEncoding.EncodeToString(data)
}

// parseCursor accepts only what String writes. A damaged position would be a silent gap.
func parseCursor(text string) (c cursor, ok bool) {
	encoded, ok := strings.CutPrefix(text, cursorPrefix)
	if !ok || len(text) > maxCursorLength {
		return c, false
	}
	data, err := base64.RawURLEncoding.DecodeString(encoded)
	if err != nil || len(data) < len(c.fingerprint)+crc32.Size {
		return c, false
	}
	c.fingerprint = fingerprint(data)
	var position uint64
	for rest := data[len(c.fingerprint) : len(data)-crc32.Size]; len(rest) > 0; {
		difference, size := binary.Varint(rest)
		if size <= 0 {
			return c, false
		}
		position += uint64(difference)
		c.positions, rest = append(c.positions, position), rest[size:]
	}
	return c, c.String() == text
}
