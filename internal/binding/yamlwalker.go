package binding

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/syncstate/syncstate/internal/text"
)

// maxWalkedKeys bounds what anchors and merge keys can expand to.
const maxWalkedKeys = 200_000

// yamlWalker reads YAML nodes and collects faults with their lines. Decoding into structs would stop
// at the first fault, lose the lines, and turn names such as "no" or "1.0" into other values.
type yamlWalker struct {
	faults []yamlFault
	lines  map[string]int
	budget int
}

type yamlFault struct {
	line int
	err  *field.Error
}

// keys maps the keys that a mapping may have to what reads their values.
type keys map[string]func(*yaml.Node, *field.Path)

func newYAMLWalker() *yamlWalker {
	return &yamlWalker{lines: map[string]int{}, budget: maxWalkedKeys}
}

// fault records an error at the line of its field or, if that is absent, of the nearest parent.
func (w *yamlWalker) fault(err *field.Error) {
	name := err.Field
	for w.lines[name] == 0 && name != "" {
		name = name[:max(strings.LastIndexAny(name, ".["), 0)]
	}
	w.faults = append(w.faults, yamlFault{max(w.lines[name], 1), err})
}

func (w *yamlWalker) faultAt(node *yaml.Node, path *field.Path, detail string) {
	if path == nil {
		path = field.NewPath("(top level)")
	}
	w.faults = append(w.faults, yamlFault{node.Line, field.Invalid(path, field.OmitValueType{}, detail)})
}

func (w *yamlWalker) report(file string) error {
	slices.SortStableFunc(w.faults, func(a, b yamlFault) int { return cmp.Compare(a.line, b.line) })
	errs := make([]error, len(w.faults))
	for i, fault := range w.faults {
		errs[i] = fmt.Errorf("%s:%d: %w", file, fault.line, fault.err)
	}
	return errors.Join(errs...)
}

func followAlias(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isNull(node *yaml.Node) bool { return node.ShortTag() == "!!null" }

// mapping reads each key of a mapping, in any letter case. It reports whether there was a mapping.
func (w *yamlWalker) mapping(node *yaml.Node, path *field.Path, known keys) bool {
	if isNull(node) {
		return false
	}
	return w.merge(node, path, known, map[string]bool{}, 0)
}

// merge reads the keys that are not done yet: a mapping's own first, then those that "<<" brings in.
func (w *yamlWalker) merge(node *yaml.Node, path *field.Path, known keys, done map[string]bool, depth int) bool {
	const maxMergeDepth = 16
	if node.Kind != yaml.MappingNode {
		w.faultAt(node, path, "must be a mapping with keys from: "+strings.Join(slices.Sorted(maps.Keys(known)), ", "))
		return false
	}
	if w.budget < 0 {
		return false
	}
	if w.budget -= 1 + len(node.Content)/2; w.budget < 0 || depth > maxMergeDepth {
		w.budget = -1
		w.faultAt(node, path, "its anchors expand too far, or refer to themselves: write the entries out")
		return false
	}

	var merged []*yaml.Node
	own := map[string]bool{}
	for pair := range slices.Chunk(node.Content, 2) {
		key, value := followAlias(pair[0]), followAlias(pair[1])
		name := known.match(key.Value)
		switch {
		case key.ShortTag() == "!!merge" && value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		case key.ShortTag() == "!!merge":
			merged = append(merged, value)
		case name == "" && path == nil && (strings.HasPrefix(key.Value, "x-") || value.Anchor != ""):
			// A top-level key that only holds anchors.
		case name == "":
			w.unknownKey(key, path, known)
		case own[name]:
			w.faultAt(key, path.Child(name), "is set twice: remove one")
		case !done[name]:
			own[name], done[name] = true, true
			w.lines[path.Child(name).String()] = key.Line
			known[name](value, path.Child(name))
		}
	}
	for _, other := range merged {
		w.merge(followAlias(other), path, known, done, depth+1)
	}
	return true
}

func (k keys) match(key string) string {
	for name := range k {
		if strings.EqualFold(name, key) {
			return name
		}
	}
	return ""
}

func (w *yamlWalker) unknownKey(key *yaml.Node, path *field.Path, known keys) {
	names := slices.Sorted(maps.Keys(known))
	// With a space missing after the colon, the key holds the value too, which may be a credential.
	name, _, _ := strings.Cut(text.Printable(text.Truncate(key.Value, 64)), ":")
	w.faultAt(key, path.Child(name), fmt.Sprintf("unknown key: did you mean %s? The keys here are %s", text.Nearest(name, names), strings.Join(names, ", ")))
}

func (w *yamlWalker) sequence(node *yaml.Node, path *field.Path, read func(*yaml.Node, *field.Path)) {
	if node.Kind != yaml.SequenceNode {
		if !isNull(node) {
			w.faultAt(node, path, `must be a list: start each entry with "- "`)
		}
		return
	}
	for i, item := range node.Content {
		w.lines[path.Index(i).String()] = item.Line
		read(followAlias(item), path.Index(i))
	}
}

func (w *yamlWalker) text(into *string) func(*yaml.Node, *field.Path) {
	return func(node *yaml.Node, path *field.Path) {
		switch {
		case node.Kind != yaml.ScalarNode:
			w.faultAt(node, path, "must be one piece of text: put it in quotes")
		case !isNull(node):
			*into = strings.TrimSpace(node.Value)
		}
	}
}

func (w *yamlWalker) boolean(into *bool) func(*yaml.Node, *field.Path) {
	return func(node *yaml.Node, path *field.Path) {
		switch word := strings.ToLower(node.Value); {
		case word == "true", word == "yes", word == "on":
			*into = true
		case word == "false", word == "no", word == "off", isNull(node):
		default:
			w.faultAt(node, path, "must be true or false")
		}
	}
}
