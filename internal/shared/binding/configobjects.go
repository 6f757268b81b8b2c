package binding

import (
	"reflect"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/validation/field"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// configObject is a SyncStateBinding as people write it or kubectl prints it.
type configObject struct {
	APIVersion string                              `json:"apiVersion"`
	Kind       string                              `json:"kind"`
	Metadata   undecoded                           `json:"metadata"`
	Spec       configv1alpha1.SyncStateBindingSpec `json:"spec"`
	Status     undecoded                           `json:"status"`
}

// parseObject reads a Kubernetes object. The path is nil for a whole document.
func (p *fileParser) parseObject(node *yaml.Node, path *field.Path) {
	var kind string
	p.decode(p.lookup(node, "kind"), reflect.ValueOf(&kind).Elem(), path.Child("kind"))
	switch {
	case kind == "SyncStateBinding":
		p.parseBinding(node, path)
	case kind == "ClusterRole", kind == "ClusterRoleBinding":
		// The server's permissions come in one file with the bindings that need them.
	case path == nil && (kind == "List" || kind == "SyncStateBindingList"):
		p.sawEntries = true
		items := p.open(p.lookup(node, "items"), field.NewPath("items"), 0)
		if items == nil || items.Kind != yaml.SequenceNode {
			p.fail(field.NewPath("items"), `must be a list: write "items: []" to bind nothing`)
			return
		}
		for i, item := range items.Content {
			p.parseObject(item, field.NewPath("items").Index(i))
		}
	default:
		p.fail(path.Child("kind"), "must be SyncStateBinding: check its spelling, or remove the object")
	}
}

func (p *fileParser) parseBinding(node *yaml.Node, path *field.Path) {
	p.sawEntries = true
	var object configObject
	var name string
	namePath := path.Child("metadata", "name")
	p.decode(node, reflect.ValueOf(&object).Elem(), path)
	p.decode(p.lookup(p.lookup(node, "metadata"), "name"), reflect.ValueOf(&name).Elem(), namePath)
	if want := configv1alpha1.SchemeGroupVersion.String(); object.APIVersion != want {
		p.fail(path.Child("apiVersion"), "must be "+want)
	}
	p.claimName(name, namePath)
	p.addSource(name, &object.Spec, path.Child("spec"))
}

// lookup returns the value of a mapping's key, in any letter case, or nil.
func (p *fileParser) lookup(mapping *yaml.Node, name string) *yaml.Node {
	var found *yaml.Node
	if mapping != nil && followAlias(mapping).Kind == yaml.MappingNode {
		p.walkMapping(mapping, field.NewPath(name), 0, func(key string, value *yaml.Node, _ bool) {
			if found == nil && strings.EqualFold(key, name) {
				found = value
			}
		})
	}
	return found
}
