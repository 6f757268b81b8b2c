package binding

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/syncstate/syncstate/internal/text"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// maxFileBytes is what a ConfigMap can hold.
const maxFileBytes = 1 << 20

// LoadFile reads a config file in k8syncer's format. Its error lists every fault, one to a line.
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
	p := &fileParser{ids: map[string]*field.Path{}, yamlWalker: newYAMLWalker()}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, fmt.Errorf("%s: is not valid YAML or JSON: %w; %s", name, err, text.SyntaxHint(data))
		}
		p.document(document.Content[0])
	}
	if !p.sawEntries && len(p.faults) == 0 {
		return nil, fmt.Errorf("%s: has no syncConfigs: add them, or write \"syncConfigs: []\" to bind nothing", name)
	}
	if len(p.sources) > MaxBindings {
		return nil, fmt.Errorf("%s: binds %d kinds, and the limit is %d: remove some", name, len(p.sources), MaxBindings)
	}
	if len(p.faults) > 0 {
		return nil, p.report(name)
	}
	return p.sources, nil
}

type fileParser struct {
	*yamlWalker
	sources    []*Source
	ids        map[string]*field.Path
	sawEntries bool
}

// ignore stands for k8syncer's storage settings. They hold credentials, so they are never looked at.
func ignore(*yaml.Node, *field.Path) {}

func (p *fileParser) document(root *yaml.Node) {
	p.mapping(root, nil, keys{
		"syncConfigs": func(node *yaml.Node, path *field.Path) {
			p.sawEntries = true
			p.sequence(node, path, p.entry)
		},
		"storageDefinitions": ignore,
	})
}

func (p *fileParser) entry(node *yaml.Node, path *field.Path) {
	var id string
	var spec configv1alpha1.SyncStateBindingSpec
	hasState := false
	if !p.mapping(node, path, keys{
		"id": p.text(&id),
		"resource": func(node *yaml.Node, path *field.Path) {
			p.mapping(node, path, keys{
				"group": p.text(&spec.Resource.Group), "version": p.text(&spec.Resource.Version),
				"kind": p.text(&spec.Resource.Kind), "namespace": p.text(&spec.Resource.Namespace),
			})
		},
		"state":       func(node *yaml.Node, path *field.Path) { hasState = p.state(node, path, &spec.State) },
		"storageRefs": ignore,
		"finalize":    ignore,
	}) {
		return
	}

	switch first, taken := p.ids[id]; {
	case id == "":
		p.fault(field.Required(path.Child("id"), "give the entry a name of its own"))
	case taken:
		p.fault(field.Invalid(path.Child("id"), id, fmt.Sprintf("duplicates the id of %s: give each entry its own", first)))
	default:
		p.ids[id] = path
	}
	if !hasState || spec.State.Type == "none" {
		return
	}
	source := NewSource(id, &spec, path)
	source.FromFile = true
	for _, fault := range source.Faults {
		p.fault(fault)
	}
	p.sources = append(p.sources, source)
}

func (p *fileParser) state(node *yaml.Node, path *field.Path, state *configv1alpha1.State) bool {
	var stateType, verbosity string
	present := p.mapping(node, path, keys{
		"type": p.text(&stateType), "verbosity": p.text(&verbosity), "trustPhase": p.boolean(&state.TrustPhase),
		"statusConfig": func(node *yaml.Node, path *field.Path) {
			c := &configv1alpha1.StatusConfig{}
			if p.mapping(node, path, keys{
				"generationPath": p.text(&c.GenerationPath), "phasePath": p.text(&c.PhasePath),
				"detailPath": p.text(&c.DetailPath), "observedGenerationPath": p.text(&c.ObservedGenerationPath),
			}) {
				state.StatusConfig = c
			}
		},
		"conditionsConfig": func(node *yaml.Node, path *field.Path) {
			c := &configv1alpha1.ConditionsConfig{}
			if p.mapping(node, path, keys{"type": p.text(&c.Type)}) {
				state.ConditionsConfig = c
			}
		},
		"celConfig": func(node *yaml.Node, path *field.Path) {
			c := &configv1alpha1.CELConfig{}
			if p.mapping(node, path, keys{"observedGeneration": p.text(&c.ObservedGeneration), "phase": p.text(&c.Phase), "detail": p.text(&c.Detail)}) {
				state.CELConfig = c
			}
		},
	})
	state.Type = configv1alpha1.StateType(strings.ToLower(stateType))
	state.Verbosity = configv1alpha1.Verbosity(strings.ToLower(verbosity))
	return present
}
