package compare

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
)

// path leads to a value. The root is nil.
type path struct {
	parent *path
	// A step is a field's name, the key fields of a list's item, or else an item's index.
	name  string
	key   fields
	index int
}

func (p *path) String() string {
	switch {
	case p == nil:
		return ""
	case p.name != "":
		return strings.TrimPrefix(p.parent.String()+"."+strings.ReplaceAll(p.name, ".", `\.`), ".")
	case p.key == nil:
		return fmt.Sprintf("%s[%d]", p.parent, p.index)
	}
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(p.key)) {
		parts = append(parts, fmt.Sprint(name, "=", p.key[name]))
	}
	return fmt.Sprintf("%s[%s]", p.parent, strings.Join(parts, ","))
}

var listStep = regexp.MustCompile(`\[[^\]]*\]`)

// isAmong reports whether it is one of some paths, or lies beneath one. A path without [...], or with [*], is about all items.
func (p *path) isAmong(paths []string) bool {
	for ; p != nil && len(paths) > 0; p = p.parent {
		exact := p.String()
		general := listStep.ReplaceAllString(exact, "")
		if slices.ContainsFunc(paths, func(other string) bool {
			other = strings.TrimPrefix(other, ".")
			return other == exact || strings.ReplaceAll(other, "[*]", "") == general
		}) {
			return true
		}
	}
	return false
}

// valueIn returns nil for what is absent.
func (p *path) valueIn(root any) any {
	if p == nil {
		return root
	}
	return p.stepFrom(p.parent.valueIn(root))
}

// objectIn makes the objects that are absent.
func (p *path) objectIn(root fields) fields {
	object, isThere := p.valueIn(root).(fields)
	if !isThere {
		object = fields{}
		p.parent.objectIn(root)[p.name] = object
	}
	return object
}

func (p *path) isInMetadata() bool {
	return p != nil && (p.parent == nil && p.name == "metadata" || p.parent.isInMetadata())
}

// isInKeylessList reports whether it lies in a list that has one owner as a whole.
func (p *path) isInKeylessList() bool {
	return p != nil && (p.name == "" && p.key == nil || p.parent.isInKeylessList())
}

func (p *path) stepFrom(parent any) any {
	object, _ := parent.(fields)
	list, _ := parent.([]any)
	switch {
	case p.name != "":
		return object[p.name]
	case p.key != nil:
		return lastWithKey(list, p.key)
	case p.index < len(list):
		return list[p.index]
	}
	return nil
}

// keyOf fills in the one default that Kubernetes' keys have. Any other key field that an item lacks is left out.
func keyOf(item any, names []string) fields {
	object, _ := item.(fields)
	key := fields{}
	for _, name := range names {
		if value := object[name]; !isEmpty(value) {
			key[name] = value
		} else if name == "protocol" {
			key[name] = "TCP"
		}
	}
	return key
}

func hasKey(item any, key fields) bool {
	return equal(keyOf(item, slices.Collect(maps.Keys(key))), key)
}

// lastWithKey takes the last, as the kubelet does of two variables with one name.
func lastWithKey(list []any, key fields) any {
	for _, item := range slices.Backward(list) {
		if hasKey(item, key) {
			return item
		}
	}
	return nil
}

func equal(a, b any) bool {
	// 1.0 is stored as 1.
	if whole, isWhole := b.(int64); isWhole && a == float64(whole) {
		return true
	}
	return reflect.DeepEqual(a, b)
}

func isEmpty(value any) bool {
	switch v := value.(type) {
	case fields:
		return len(v) == 0
	case []any:
		return len(v) == 0
	}
	return value == nil || reflect.ValueOf(value).IsZero()
}
