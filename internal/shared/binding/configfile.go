package binding

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/sets"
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
	configv1alpha1.SyncStateBindingSpec

	ID string `json:"id"`
	// State hides that of the spec, since an entry may have none.
	State *configv1alpha1.State `json:"state"`
	// These are k8syncer's storage settings, as storageDefinitions is, which holds credentials.
	StorageRefs undecoded `json:"storageRefs"`
	Finalize    undecoded `json:"finalize"`
}

// unknownAnchor is the one syntax error that quotes the file: a password that starts with "*" reads as an alias.
var unknownAnchor = regexp.MustCompile(`unknown anchor '.*' referenced`)

// LoadFile reads a config file, whose documents are SyncStateBindings or in k8syncer's format. Its error lists every validation error, one to a line.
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
		return nil, fmt.Errorf("%s: is larger than 1 MiB: split it", name)
	}
	parser := &fileParser{names: sets.New[string]()}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	var errs []error
	for !parser.stopped() {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, fmt.Errorf("%s: is not valid YAML or JSON: %s: check the quotes there, indent with plain spaces, and remove "+
				"any Markdown fence", name, unknownAnchor.ReplaceAllString(err.Error(), `a value starts with "*" and names no anchor`))
		}
		root := document.Content[0]
		if parser.lookup(root, "kind") != nil && parser.lookup(root, "syncConfigs") == nil {
			parser.parseObject(root, nil)
		} else {
			parser.parseSyncConfigs(root)
		}
		for _, err := range parser.errs[len(errs):] {
			errs = append(errs, fmt.Errorf("%s:%d: %w", name, lineOf(root, err.Field), err))
		}
	}
	switch {
	case len(errs) > 0:
		return nil, errors.Join(errs...)
	case !parser.sawEntries:
		return nil, fmt.Errorf("%s: holds neither a SyncStateBinding nor syncConfigs: add one, or write \"syncConfigs: []\" to bind nothing", name)
	case len(parser.sources) > MaxBindings:
		return nil, fmt.Errorf("%s: has more than %d bindings, which is the limit: remove some", name, MaxBindings)
	}
	return parser.sources, nil
}

type fileParser struct {
	nodeDecoder
	sources    []*Source
	names      sets.Set[string]
	sawEntries bool
}

func (p *fileParser) parseSyncConfigs(root *yaml.Node) {
	path, sawEntries := field.NewPath("syncConfigs"), false
	var entries []*configEntry
	p.walkMapping(root, field.NewPath("(top level)"), 0, func(key string, value *yaml.Node, merged bool) {
		switch isEntries := strings.EqualFold(key, path.String()); {
		case isEntries && !sawEntries:
			sawEntries, p.sawEntries = true, true
			p.decode(value, reflect.ValueOf(&entries).Elem(), path)
		case isEntries && !merged:
			p.fail(path, "is set twice: join the two lists")
		case isEntries, strings.EqualFold(key, "storageDefinitions"):
		case strings.HasPrefix(key, "x-"), followAlias(value).Anchor != "":
			// Such a key exists for the sake of what it shares.
		default:
			p.unknownKey(nil, key, []string{path.String(), "storageDefinitions"})
		}
	})
	for i, entry := range entries {
		if entry != nil && !p.stopped() {
			p.addEntry(entry, path.Index(i))
		}
	}
}

func (p *fileParser) addEntry(entry *configEntry, path *field.Path) {
	p.claimName(entry.ID, path.Child("id"))
	if entry.State == nil || strings.EqualFold(string(entry.State.Type), "none") {
		return
	}
	spec := entry.SyncStateBindingSpec
	spec.State = *entry.State
	p.addSource(entry.ID, &spec, path)
}

func (p *fileParser) claimName(name string, path *field.Path) {
	switch {
	case name == "":
		p.errs = append(p.errs, field.Required(path, "give the binding a name of its own"))
	case p.names.Has(name):
		p.errs = append(p.errs, field.Invalid(path, name, "duplicates the name of an earlier binding: give each its own"))
	}
	p.names.Insert(name)
}

func (p *fileParser) addSource(name string, spec *configv1alpha1.SyncStateBindingSpec, path *field.Path) {
	if p.stopped() || len(p.sources) > MaxBindings {
		return
	}
	spec.State.Type = configv1alpha1.StateType(strings.ToLower(string(spec.State.Type)))
	if strings.EqualFold(string(spec.State.Type), string(configv1alpha1.StateTypeOwnedCondition)) {
		spec.State.Type = configv1alpha1.StateTypeOwnedCondition
	}
	spec.State.Verbosity = configv1alpha1.Verbosity(strings.ToLower(string(spec.State.Verbosity)))
	source := NewSource(name, spec, path)
	source.FromFile = true
	p.sources, p.errs = append(p.sources, source), append(p.errs, source.Errors...)
}
