package projection

import (
	"bytes"
	"reflect"
)

// shape names the members of a JSON object that are kept, each with its own shape. A nil shape keeps a
// whole value, and a list's shape is that of its items.
type shape map[string]shape

// shapeOf returns the shape that decoding into a type reads. Its tags must be plain names.
func shapeOf(t reflect.Type) shape {
	if t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct {
		return nil
	}
	s := shape{}
	for field := range t.Fields() {
		if name, tagged := field.Tag.Lookup("json"); tagged {
			s[name] = shapeOf(field.Type)
		}
	}
	if len(s) == 0 {
		// Such a struct, a time for one, decodes itself.
		return nil
	}
	return s
}

// pruner drops the members of JSON that a shape lacks. encoding/json would pass over each of their bytes
// twice, through a state machine; this looks only for quotes and brackets. It interprets no value and
// does not validate: the decoder does both, for what is kept.
type pruner struct {
	rest, kept []byte
}

// prune reports false for JSON that is cut off, and for some that is otherwise malformed.
func prune(data []byte, s shape) ([]byte, bool) {
	const typicalKept = 768
	p := pruner{rest: data, kept: make([]byte, 0, typicalKept)}
	ok := p.value(s, false)
	p.skipSpace()
	return p.kept, ok && len(p.rest) == 0
}

// value keeps a list within a list whole, so that the recursion is bounded by the shape and not by the data.
func (p *pruner) value(s shape, inList bool) bool {
	switch {
	case s != nil && p.copy('{'):
		return p.members(s)
	case s != nil && !inList && p.copy('['):
		return p.items(s)
	}
	whole := p.takeValue()
	p.kept = append(p.kept, whole...)
	return len(whole) > 0
}

func (p *pruner) items(s shape) bool {
	for more := !p.at(']'); more; more = p.copy(',') {
		if !p.value(s, true) {
			return false
		}
	}
	return p.copy(']')
}

func (p *pruner) members(s shape) bool {
	start := len(p.kept)
	for more := !p.at('}'); more; more = p.take(',') {
		if !p.at('"') {
			return false
		}
		key := p.takeValue()
		if len(key) == 0 || !p.take(':') {
			return false
		}
		// An escape may spell any name, which is for the decoder to tell.
		inner, wanted := s[string(key[1:len(key)-1])]
		if !wanted && bytes.IndexByte(key, '\\') < 0 {
			if len(p.takeValue()) == 0 {
				return false
			}
			continue
		}
		if len(p.kept) > start {
			p.kept = append(p.kept, ',')
		}
		p.kept = append(append(p.kept, key...), ':')
		if !p.value(inner, false) {
			return false
		}
	}
	return p.copy('}')
}

func (p *pruner) skipSpace() {
	for len(p.rest) > 0 && isSpace(p.rest[0]) {
		p.rest = p.rest[1:]
	}
}

func isSpace(c byte) bool { return c == ' ' || c == '\n' || c == '\t' || c == '\r' }

func (p *pruner) at(punctuation byte) bool {
	p.skipSpace()
	return len(p.rest) > 0 && p.rest[0] == punctuation
}

func (p *pruner) take(punctuation byte) bool {
	if !p.at(punctuation) {
		return false
	}
	p.rest = p.rest[1:]
	return true
}

func (p *pruner) copy(punctuation byte) bool {
	if !p.take(punctuation) {
		return false
	}
	p.kept = append(p.kept, punctuation)
	return true
}

// takeValue returns nothing if no whole value follows.
func (p *pruner) takeValue() []byte {
	p.skipSpace()
	value := p.rest[:valueLength(p.rest)]
	p.rest = p.rest[len(value):]
	return value
}

func valueLength(data []byte) int {
	depth := 0
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '"':
			if i = closingQuote(data, i); i < 0 {
				return 0
			}
			if depth == 0 {
				return i + 1
			}
		case c == '{', c == '[':
			depth++
		case depth == 0 && (c == ',' || c == '}' || c == ']' || isSpace(c)):
			return i
		case c == '}', c == ']':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	if depth > 0 {
		return 0
	}
	return len(data)
}

// closingQuote returns -1 for a string that does not end.
func closingQuote(data []byte, opening int) int {
	for quote := opening; ; {
		distance := bytes.IndexByte(data[quote+1:], '"')
		if distance < 0 {
			return -1
		}
		quote += 1 + distance
		backslashes := 0
		for data[quote-1-backslashes] == '\\' {
			backslashes++
		}
		if backslashes%2 == 0 {
			return quote
		}
	}
}
