package binding

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/validation/field"
	strictjson "sigs.k8s.io/json"

	"github.com/syncstate/syncstate/internal/shared/text"
)

const mergeKey = "<<"

// configKey is a key that a config file may have somewhere.
type configKey struct {
	name      string
	isBoolean bool
}

// configKeys holds the keys by their names in lower case. They come from the API types, so a new field needs no change here.
var configKeys = sync.OnceValue(func() map[string]configKey {
	keys := map[string]configKey{}
	for _, name := range slices.Concat([]string{"syncConfigs"}, ignoredFileKeys, ignoredEntryKeys) {
		keys[strings.ToLower(name)] = configKey{name: name}
	}
	var collect func(reflect.Type)
	collect = func(t reflect.Type) {
		switch t.Kind() {
		case reflect.Pointer, reflect.Slice:
			collect(t.Elem())
		case reflect.Struct:
			for f := range t.Fields() {
				if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); name != "" {
					keys[strings.ToLower(name)] = configKey{name, f.Type == reflect.TypeFor[bool]() || f.Type == reflect.TypeFor[*bool]()}
				}
				collect(f.Type)
			}
		}
	}
	collect(reflect.TypeFor[configEntry]())
	return keys
})

var booleanWords = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

// normalizeYAML rewrites a document so that a strict decoder accepts what k8syncer's files may hold: keys in any letter
// case, several merge keys in a mapping, and names such as "no" or "1.10", which must stay text.
func normalizeYAML(node *yaml.Node) {
	for _, child := range node.Content {
		normalizeYAML(child)
	}
	if node.Kind == yaml.ScalarNode && !isNull(node) {
		node.Tag, node.Value = "!!str", strings.TrimSpace(node.Value)
	}
	if node.Kind != yaml.MappingNode {
		return
	}
	var content, merged []*yaml.Node
	for pair := range slices.Chunk(node.Content, 2) {
		key, value := *followAlias(pair[0]), pair[1]
		target := followAlias(value)
		known, isKnown := configKeys()[strings.ToLower(key.Value)]
		if isKnown {
			key.Value = known.name
		}
		truth, isTruth := booleanWords[strings.ToLower(target.Value)]
		switch {
		case key.Value == mergeKey && target.Kind == yaml.SequenceNode:
			// The decoder merges no list within a list, and looks for cycles and for excessive expansion only in aliases.
			mapping := &yaml.Node{Kind: yaml.MappingNode, Content: mergeOf(target)}
			merged = append(merged, &yaml.Node{Kind: yaml.AliasNode, Value: value.Value, Alias: mapping})
		case key.Value == mergeKey:
			merged = append(merged, value)
		case known.isBoolean && isTruth:
			// This is a copy, since an anchored word can be text elsewhere.
			boolean := *target
			boolean.Tag, boolean.Value = "!!bool", strconv.FormatBool(truth)
			content = append(content, &key, &boolean)
		default:
			content = append(content, &key, value)
		}
	}
	if len(merged) > 0 {
		content = append(content, mergeOf(&yaml.Node{Kind: yaml.SequenceNode, Content: merged})...)
	}
	node.Content = content
}

// mergeOf returns the key and the value that merge a list of mappings.
func mergeOf(list *yaml.Node) []*yaml.Node {
	return []*yaml.Node{{Kind: yaml.ScalarNode, Value: mergeKey}, list}
}

func followAlias(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isNull(node *yaml.Node) bool { return node.ShortTag() == "!!null" }

// decodeMapping returns a mapping's keys, merged ones included, and leaves their values undecoded.
func decodeMapping(node *yaml.Node, path *field.Path) (map[string]yaml.Node, field.ErrorList) {
	if node.Kind != yaml.MappingNode && !isNull(node) {
		return nil, field.ErrorList{invalid(path, "must be a mapping of keys to values")}
	}
	var keys map[string]yaml.Node
	if err := node.Decode(&keys); err != nil {
		return nil, field.ErrorList{undecodable(path, err)}
	}
	return keys, nil
}

// decodeEntry returns no entry if a value has the wrong type. An unknown key leaves the rest usable.
func decodeEntry(keys map[string]yaml.Node, path *field.Path) (*configEntry, field.ErrorList) {
	values := map[string]any{}
	for key, node := range keys {
		var value any
		if err := followAlias(&node).Decode(&value); err != nil {
			return nil, field.ErrorList{undecodable(path.Child(printableKey(key)), err)}
		}
		values[key] = value
	}
	data, err := json.Marshal(values)
	if err != nil {
		return nil, field.ErrorList{invalid(path, "has a key that is not text: put it in quotes")}
	}
	entry := &configEntry{}
	unknown, err := strictjson.UnmarshalStrict(data, entry, strictjson.DisallowUnknownFields)
	if err != nil {
		return nil, field.ErrorList{wrongType(path, err)}
	}

	var errs field.ErrorList
	for _, err := range unknown {
		if located, ok := errors.AsType[strictjson.FieldError](err); ok {
			var names []string
			for _, key := range slices.Sorted(maps.Keys(configKeys())) {
				names = append(names, configKeys()[key].name)
			}
			errs = append(errs, unknownKey(path.Child(located.FieldPath()).String(), names))
		}
	}
	return entry, errs
}

func invalid(path *field.Path, detail string) *field.Error {
	return field.Invalid(path, field.OmitValueType{}, detail)
}

func undecodable(path *field.Path, err error) *field.Error {
	cause := strings.TrimPrefix(err.Error(), "yaml: ")
	if list, ok := errors.AsType[*yaml.TypeError](err); ok {
		cause = list.Errors[0]
	}
	return invalid(path, text.Printable(cause)+": set each key once, and write out anchors that expand too far or refer to themselves")
}

func wrongType(path *field.Path, err error) *field.Error {
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return invalid(path, err.Error())
	}
	// The decoder names embedded structs too.
	for name := range strings.SplitSeq(mismatch.Field, ".") {
		if configKeys()[strings.ToLower(name)].name == name {
			path = path.Child(name)
		}
	}
	switch mismatch.Type.Kind() {
	case reflect.Bool:
		return invalid(path, "must be true or false")
	case reflect.String:
		return invalid(path, "must be one piece of text: put it in quotes")
	case reflect.Slice:
		return invalid(path, `must be a list: start each item with "- "`)
	default:
		return invalid(path, "must be a mapping of keys to values")
	}
}

// printableKey drops what follows a colon. With the space after it missing, a key holds its value too, which may be a credential.
func printableKey(key string) string {
	const maxKeyBytes = 200
	name, _, _ := strings.Cut(text.Printable(text.Truncate(key, maxKeyBytes)), ":")
	return name
}

func unknownKey(path string, candidates []string) *field.Error {
	path = printableKey(path)
	name := path[strings.LastIndex(path, ".")+1:]
	fix := fmt.Sprintf("did you mean %s?", text.Nearest(name, candidates))
	if _, known := configKeys()[strings.ToLower(name)]; known {
		fix = "it belongs elsewhere, so check its indentation and the space after its colon"
	}
	return invalid(field.NewPath(path), "unknown key: "+fix)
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
		index = slices.IndexFunc(pairs, func(pair []*yaml.Node) bool { return pair[0].Value == step })
		if node.Kind != yaml.MappingNode || index < 0 {
			break
		}
		line, node = pairs[index][0].Line, followAlias(pairs[index][1])
	}
	return line
}
