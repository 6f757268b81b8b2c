package projection

import (
	"strings"

	"github.com/tidwall/gjson"
)

// maxGuardedBytes bounds what a Record keeps of one stored value.
const maxGuardedBytes = 64 << 10

// storedForm is what a write must know about how the target holds its state. Only state types that
// can be written fill it.
type storedForm struct {
	// values are in an order that the state type chooses.
	values []storedValue
	list   *storedList
}

// storedValue is a field as the target holds it. Guards compare bytes, so it is never decoded.
type storedValue struct {
	// json is empty for a value that is not kept, such as an object or a very long text. A write then rests
	// on the resourceVersion instead.
	json     string
	jsonType gjson.Type
	// depth is how many names of the field's path lead to this value. It is less than all of them where
	// a parent is absent or is not an object, and then the value is that parent's.
	depth int
}

func storeValue(value gjson.Result, depth int) storedValue {
	stored := storedValue{jsonType: value.Type, depth: depth}
	switch {
	case value.Type == gjson.Null:
		stored.json = "null"
	case value.Type != gjson.JSON && len(value.Raw) <= maxGuardedBytes:
		stored.json = strings.Clone(value.Raw)
	}
	return stored
}

// forgetValues keeps malformed values, which could be anything of the target's, out of a Record.
func (s storedForm) forgetValues() {
	for i := range s.values {
		s.values[i].json = ""
	}
	if s.list != nil && s.list.absent != nil {
		s.list.absent.json = ""
	}
}

// keep returns a text that does not hold on to the target's JSON. It shares a stored value's memory where it can.
func (s storedForm) keep(text string) string {
	for _, value := range s.values {
		if len(value.json) == len(text)+2 && value.json[1:len(text)+1] == text {
			return value.json[1 : len(text)+1]
		}
	}
	return strings.Clone(text)
}

func (v storedValue) isText() bool { return v.jsonType == gjson.String }
