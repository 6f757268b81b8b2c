package cache

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"strings"
)

const (
	// cursorPrefix names the format, and keeps a cursor from reading as a number.
	cursorPrefix = "c1."
	// maxCursorLength has room for binding.MaxBindings positions of the greatest length.
	maxCursorLength = 16 << 10
)

// cursor is a position in the merged stream of several feeds, whose events arrive in no common order.
// It means the same on every replica that has the same bindings.
type cursor struct {
	fingerprint fingerprint
	positions   []uint64
}

// fingerprint identifies which feeds a cursor's positions belong to, and which of them were readable.
type fingerprint [8]byte

func fingerprintOf(parts []*part) fingerprint {
	hash := sha256.New()
	for _, p := range parts {
		switch p.state {
		case absent:
			// Another replica may have dropped this binding already.
		case unreadable:
			hash.Write([]byte(p.ID + "!"))
		case loading, ready:
			hash.Write([]byte(p.ID))
		}
	}
	return fingerprint(hash.Sum(nil))
}

func cursorOf(parts []*part, f fingerprint) cursor {
	c := cursor{fingerprint: f, positions: make([]uint64, 0, len(parts))}
	for _, p := range parts {
		if p.hasPosition() {
			c.positions = append(c.positions, p.position)
		}
	}
	return c
}

// String writes each position as its difference from the one before: feeds of one etcd are close together.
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
