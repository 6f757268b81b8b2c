package binding

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/syncstate/syncstate/internal/shared/text"
)

const (
	// maxExpandedBytes bounds what anchors can make of a file. Each node counts as its text and nodeBytes.
	maxExpandedBytes, nodeBytes = 32 << 20, 16
	maxMergeDepth               = 100
	maxShownKeyBytes            = 200
)

var booleanWords = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

// undecoded is the type of a field whose value is accepted and never looked at.
type undecoded struct{}

// nodeDecoder fills API types from YAML nodes, and lets each field's type say what a scalar means. sigs.k8s.io/yaml
// decides that first, and would turn the names no, 1.10 and 007, and the status False, into "false", "1.1", "7" and "false".
type nodeDecoder struct {
	errs     field.ErrorList
	expanded int
	// overflowed ends the decoding, after its one error.
	overflowed bool
}

func (d *nodeDecoder) fail(path *field.Path, detail string) {
	d.errs = append(d.errs, field.Invalid(path, field.OmitValueType{}, detail))
}

func (d *nodeDecoder) stopped() bool { return d.overflowed || len(d.errs) >= maxFileErrors }

// open follows an alias, and counts the node against the limits. It returns nil if there is nothing to decode.
func (d *nodeDecoder) open(node *yaml.Node, path *field.Path, mergeDepth int) *yaml.Node {
	if node == nil {
		return nil
	}
	node = followAlias(node)
	d.expanded += nodeBytes + len(node.Value)
	if !d.stopped() && (d.expanded > maxExpandedBytes || mergeDepth > maxMergeDepth) {
		d.overflowed = true
		d.fail(path, "write out anchors that expand too far or refer to themselves")
	}
	if d.stopped() || node.ShortTag() == "!!null" {
		return nil
	}
	return node
}

func followAlias(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func (d *nodeDecoder) decode(node *yaml.Node, into reflect.Value, path *field.Path) {
	if node = d.open(node, path, 0); node == nil || into.Type() == reflect.TypeFor[undecoded]() {
		return
	}
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		d.decode(node, into.Elem(), path)
	case reflect.Struct:
		d.decodeStruct(node, into, path)
	case reflect.Map:
		into.Set(reflect.MakeMap(into.Type()))
		d.eachKey(node, path, strings.TrimSpace, func(key string, value *yaml.Node) {
			item := reflect.New(into.Type().Elem()).Elem()
			d.decode(value, item, path.Key(shownKey(key)))
			into.SetMapIndex(reflect.ValueOf(key), item)
		})
	case reflect.Slice:
		if node.Kind != yaml.SequenceNode {
			d.fail(path, `must be a list: start each item with "- "`)
			return
		}
		into.Set(reflect.MakeSlice(into.Type(), len(node.Content), len(node.Content)))
		for i, item := range node.Content {
			d.decode(item, into.Index(i), path.Index(i))
		}
	default:
		d.decodeScalar(node, into, path)
	}
}

func (d *nodeDecoder) decodeScalar(node *yaml.Node, into reflect.Value, path *field.Path) {
	written := strings.TrimSpace(node.Value)
	switch {
	case into.Kind() == reflect.Bool:
		truth, isTruth := booleanWords[strings.ToLower(written)]
		if !isTruth {
			d.fail(path, "must be true or false")
		}
		into.SetBool(truth)
	case into.CanInt():
		number, err := strconv.ParseInt(written, 10, into.Type().Bits())
		if err != nil {
			d.fail(path, "must be a whole number")
		}
		into.SetInt(number)
	case node.Kind != yaml.ScalarNode:
		d.fail(path, "must be one piece of text: put it in quotes")
	default:
		into.SetString(written)
	}
}

// decodeStruct matches keys to the fields' JSON names, in any letter case.
func (d *nodeDecoder) decodeStruct(node *yaml.Node, into reflect.Value, path *field.Path) {
	fields := slices.DeleteFunc(reflect.VisibleFields(into.Type()), func(f reflect.StructField) bool { return f.Anonymous })
	names := make([]string, len(fields))
	for i, f := range fields {
		names[i], _, _ = strings.Cut(f.Tag.Get("json"), ",")
	}
	d.eachKey(node, path, strings.ToLower, func(key string, value *yaml.Node) {
		if i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, key) }); i >= 0 {
			d.decode(value, into.FieldByIndex(fields[i].Index), path.Child(names[i]))
		} else {
			d.unknownKey(path, key, names)
		}
	})
}

// eachKey visits a mapping's own keys, and then the merged ones that it lacks. Keys are the same if their identities are.
func (d *nodeDecoder) eachKey(node *yaml.Node, path *field.Path, identity func(string) string, visit func(string, *yaml.Node)) {
	seen := sets.New[string]()
	d.walkMapping(node, path, 0, func(key string, value *yaml.Node, merged bool) {
		switch {
		case !seen.Has(identity(key)):
			seen.Insert(identity(key))
			visit(key, value)
		case !merged:
			d.fail(path.Child(shownKey(key)), "is set twice: remove one")
		}
	})
}

// walkMapping visits every key, in the order of precedence.
func (d *nodeDecoder) walkMapping(node *yaml.Node, path *field.Path, mergeDepth int, visit func(string, *yaml.Node, bool)) {
	var merges []*yaml.Node
	switch node = d.open(node, path, mergeDepth); {
	case node == nil:
	case node.Kind == yaml.SequenceNode && mergeDepth > 0:
		merges = node.Content
	case node.Kind != yaml.MappingNode:
		d.fail(path, "must be a mapping of keys to values")
	default:
		for pair := range slices.Chunk(node.Content, 2) {
			switch key := d.open(pair[0], path, 0); {
			case key == nil:
			case key.Value == "<<":
				merges = append(merges, pair[1])
			default:
				visit(strings.TrimSpace(key.Value), pair[1], mergeDepth > 0)
			}
		}
	}
	for _, merge := range merges {
		d.walkMapping(merge, path, mergeDepth+1, visit)
	}
}

func (d *nodeDecoder) unknownKey(parent *field.Path, key string, known []string) {
	d.fail(parent.Child(shownKey(key)), fmt.Sprintf("unknown key: did you mean %s? If not, check its indentation and the space after its colon",
		text.Nearest(shownKey(key), known)))
}

// shownKey drops what follows a colon. With the space after it missing, a key holds its value too, which may be a credential.
func shownKey(key string) string {
	name, _, _ := strings.Cut(text.Printable(text.Truncate(key, maxShownKeyBytes)), ":")
	return name
}

// lineOf returns the line of a field such as "syncConfigs[0].state" or, if that is not written out, of its nearest parent.
func lineOf(node *yaml.Node, path string) int {
	line := node.Line
	for step := range strings.FieldsFuncSeq(path, func(r rune) bool { return strings.ContainsRune(".[]", r) }) {
		index, err := strconv.Atoi(step)
		if err == nil && node.Kind == yaml.SequenceNode && index >= 0 && index < len(node.Content) {
			line, node = node.Content[index].Line, followAlias(node.Content[index])
			continue
		}
		pairs := slices.Collect(slices.Chunk(node.Content, 2))
		index = slices.IndexFunc(pairs, func(pair []*yaml.Node) bool { return strings.EqualFold(pair[0].Value, step) })
		if node.Kind != yaml.MappingNode || index < 0 {
			break
		}
		line, node = pairs[index][0].Line, followAlias(pairs[index][1])
	}
	return line
}
