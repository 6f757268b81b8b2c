package projection

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

const (
	maxPathBytes = 512
	maxPathDepth = 16
)

// Path is a sequence of field names.
type Path []string

// parsePath splits a path at its dots. A backslash is special only right before a dot: `\.` is a
// dot within a name, and `\\.` is a name that ends in a backslash.
func parsePath(text string) (Path, error) {
	switch {
	case len(text) > maxPathBytes:
		return nil, fmt.Errorf("is longer than %d bytes", maxPathBytes)
	case !utf8.ValidString(text):
		return nil, errors.New("is not valid UTF-8")
	case strings.HasPrefix(text, "."), strings.HasPrefix(text, "$."), strings.HasPrefix(text, "{"):
		return nil, errors.New("must start with a field name: paths are not JSONPath, so remove the leading dot")
	case strings.ContainsAny(text, "[]"):
		return nil, errors.New("must not use list syntax: name a field outside any list, or use state type rules with every or some")
	}

	var path Path
	var name strings.Builder
	for rest := text; ; {
		switch {
		case strings.HasPrefix(rest, `\\.`):
			name.WriteByte('\\')
			rest = rest[2:]
		case strings.HasPrefix(rest, `\.`):
			name.WriteByte('.')
			rest = rest[2:]
		case rest != "" && rest[0] != '.':
			name.WriteByte(rest[0])
			rest = rest[1:]
		case name.Len() == 0:
			return nil, errors.New(`has an empty segment: remove the extra dot, or write \. for a dot within a name`)
		case name.String() != strings.TrimSpace(name.String()):
			return nil, errors.New("has a space at the start or end of a field name: remove it")
		case len(path) == maxPathDepth:
			return nil, fmt.Errorf("is deeper than %d fields", maxPathDepth)
		default:
			path = append(path, name.String())
			name.Reset()
			if rest == "" {
				return path, nil
			}
			rest = rest[1:]
		}
	}
}

// String spells the path as parsePath reads it.
func (p Path) String() string {
	names := make([]string, len(p))
	for i, name := range p {
		names[i] = strings.ReplaceAll(name, ".", `\.`)
		if i < len(p)-1 && strings.HasSuffix(name, `\`) {
			names[i] += `\`
		}
	}
	return strings.Join(names, ".")
}

func (p Path) hasPrefix(prefix Path) bool {
	return len(prefix) <= len(p) && slices.Equal(p[:len(prefix)], prefix)
}

// lookup returns the value at the path, if there is one. It reports false if the path runs into something
// that is not an object.
func (p Path) lookup(value gjson.Result) (gjson.Result, bool) {
	for _, name := range p {
		if !value.IsObject() {
			return gjson.Result{}, value.Type == gjson.Null
		}
		value = fieldOf(value, name)
	}
	return value, true
}
