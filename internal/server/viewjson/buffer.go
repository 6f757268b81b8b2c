package viewjson

import (
	"encoding/json"
	"io"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// buffer appends JSON values as encoding/json spells them.
type buffer struct {
	data []byte
}

func (b *buffer) flush(w io.Writer) error {
	_, err := w.Write(b.data)
	b.data = b.data[:0]
	return err
}

func (b *buffer) raw(encoded string) *buffer {
	b.data = append(b.data, encoded...)
	return b
}

// next starts a member or an item of the object or list that is open.
func (b *buffer) next() *buffer {
	if last := b.data[len(b.data)-1]; last != '{' && last != '[' {
		b.raw(",")
	}
	return b
}

// key takes a name that needs no escapes.
func (b *buffer) key(name string) *buffer { return b.next().raw(`"`).raw(name).raw(`":`) }

// optional is a string member with omitempty.
func (b *buffer) optional(name, value string) *buffer {
	if value == "" {
		return b
	}
	return b.key(name).quoted(value)
}

// nonZero is a number with omitempty.
func (b *buffer) nonZero(name string, value int64) *buffer {
	if value != 0 {
		b.key(name).integer(value)
	}
	return b
}

// flag is a boolean with omitempty.
func (b *buffer) flag(name string, value bool) *buffer {
	if value {
		b.key(name).boolean(value)
	}
	return b
}

func (b *buffer) optionalTime(name string, value metav1.Time) {
	if !value.IsZero() {
		b.key(name).time(value)
	}
}

// plain holds the bytes that encoding/json never escapes.
var plain = func() (set [256]bool) {
	for c := ' '; c <= '~'; c++ {
		set[c] = !strings.ContainsRune(`"\<>&`, c)
	}
	return set
}()

// quoted leaves all escaping to encoding/json.
func (b *buffer) quoted(value string) *buffer {
	for i := range len(value) {
		if !plain[value[i]] {
			// Marshalling a string cannot fail.
			escaped, _ := json.Marshal(value)
			b.data = append(b.data, escaped...)
			return b
		}
	}
	return b.raw(`"`).raw(value).raw(`"`)
}

func (b *buffer) integer(value int64) { b.data = strconv.AppendInt(b.data, value, 10) }

func (b *buffer) boolean(value bool) *buffer { return b.raw(strconv.FormatBool(value)) }

func (b *buffer) time(value metav1.Time) *buffer {
	if value.IsZero() {
		return b.raw("null")
	}
	b.raw(`"`)
	b.data = value.UTC().AppendFormat(b.data, time.RFC3339)
	return b.raw(`"`)
}
