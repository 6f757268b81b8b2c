package binding

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/validation/field"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

const (
	// maxFileBytes is what a ConfigMap can hold.
	maxFileBytes = 1 << 20
	// maxFileErrors ends the reading of a file that is beyond repair.
	maxFileErrors = 100
)

// configEntry is an item of syncConfigs: a binding's spec, and a name.
type configEntry struct {
	configv1alpha1.SyncStateBindingSpec `json:",inline"`

	ID string `json:"id"`
}

// These keys are k8syncer's storage settings. They hold credentials, so their values are never decoded.
var (
	ignoredFileKeys  = []string{"storageDefinitions"}
	ignoredEntryKeys = []string{"storageRefs", "finalize"}
)

// LoadFile reads a config file in k8syncer's format. Its error lists every validation error, one to a line.
func LoadFile(name string) ([]*Source, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, fmt.Errorf("cannot read the config file: %w", err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err != nil {
		return nil, fmt.Errorf("cannot read the config file: %w", err)
	}
	return ParseFile(name, data)
}

// ParseFile is LoadFile for a file's content.
func ParseFile(name string, data []byte) ([]*Source, error) {
	if len(data) > maxFileBytes {
		return nil, fmt.Errorf("%s: is larger than 1 MiB: move entries into SyncStateBindings", name)
	}
	parser := &fileParser{ids: map[string]*field.Path{}}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	var errs []error
	for len(errs) < maxFileErrors {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, fmt.Errorf("%s: is not valid YAML or JSON: %w: check the quotes there, indent with plain spaces, "+
				"and remove any Markdown fence", name, err)
		}
		root := document.Content[0]
		for _, err := range parser.parseDocument(root) {
			errs = append(errs, fmt.Errorf("%s:%d: %w", name, lineOf(root, err.Field), err))
		}
	}
	switch {
	case len(errs) > 0:
		return nil, errors.Join(errs...)
	case !parser.sawEntries:
		return nil, fmt.Errorf("%s: has no syncConfigs: add them, or write \"syncConfigs: []\" to bind nothing", name)
	case len(parser.sources) > MaxBindings:
		return nil, fmt.Errorf("%s: has more than %d bindings, which is the limit: remove some", name, MaxBindings)
	}
	return parser.sources, nil
}

type fileParser struct {
	sources    []*Source
	ids        map[string]*field.Path
	sawEntries bool
}

func (p *fileParser) parseDocument(root *yaml.Node) field.ErrorList {
	normalizeYAML(root)
	root.Content = slices.Concat(slices.DeleteFunc(slices.Collect(slices.Chunk(root.Content, 2)), func(pair []*yaml.Node) bool {
		// They are dropped before decoding, which would refuse a repeated one.
		return root.Kind == yaml.MappingNode && onlyHoldsAnchors(pair[0].Value, pair[1])
	})...)
	keys, errs := decodeMapping(root, field.NewPath("(top level)"))
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		value := keys[key]
		switch {
		case key == "syncConfigs":
			p.sawEntries = true
			errs = append(errs, p.parseEntries(followAlias(&value), field.NewPath(key))...)
		case !slices.Contains(ignoredFileKeys, key) && !onlyHoldsAnchors(key, &value):
			errs = append(errs, unknownKey(key, slices.Concat(ignoredFileKeys, []string{"syncConfigs"})))
		}
	}
	return errs
}

// onlyHoldsAnchors recognizes a top-level key that exists for the sake of what it shares.
func onlyHoldsAnchors(key string, value *yaml.Node) bool {
	if key == "syncConfigs" || key == mergeKey {
		return false
	}
	return strings.HasPrefix(key, "x-") || followAlias(value).Anchor != ""
}

func (p *fileParser) parseEntries(list *yaml.Node, path *field.Path) field.ErrorList {
	if list.Kind != yaml.SequenceNode && !isNull(list) {
		return field.ErrorList{invalid(path, `must be a list: start each entry with "- "`)}
	}
	var errs field.ErrorList
	for i, node := range list.Content {
		if len(errs) >= maxFileErrors || len(p.sources) > MaxBindings {
			break
		}
		errs = append(errs, p.parseEntry(followAlias(node), path.Index(i))...)
	}
	return errs
}

func (p *fileParser) parseEntry(node *yaml.Node, path *field.Path) field.ErrorList {
	keys, errs := decodeMapping(node, path)
	if len(errs) > 0 || isNull(node) {
		return errs
	}
	for _, key := range ignoredEntryKeys {
		delete(keys, key)
	}
	entry, errs := decodeEntry(keys, path)
	if entry == nil {
		return errs
	}

	switch first, taken := p.ids[entry.ID]; {
	case entry.ID == "":
		errs = append(errs, field.Required(path.Child("id"), "give the entry a name of its own"))
	case taken:
		errs = append(errs, field.Invalid(path.Child("id"), entry.ID, fmt.Sprintf("duplicates the id of %s: give each entry its own", first)))
	default:
		p.ids[entry.ID] = path
	}

	entry.State.Type = configv1alpha1.StateType(strings.ToLower(string(entry.State.Type)))
	if strings.EqualFold(string(entry.State.Type), string(configv1alpha1.StateTypeOwnedCondition)) {
		entry.State.Type = configv1alpha1.StateTypeOwnedCondition
	}
	entry.State.Verbosity = configv1alpha1.Verbosity(strings.ToLower(string(entry.State.Verbosity)))
	state, hasState := keys["state"]
	if !hasState || isNull(&state) || entry.State.Type == "none" {
		return errs
	}
	source := NewSource(entry.ID, &entry.SyncStateBindingSpec, path)
	source.FromFile = true
	p.sources = append(p.sources, source)
	return append(errs, source.Errors...)
}
