package compare

import (
	"context"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/kubernetes/scheme"
)

// schema is what is known of a manifest's kind. Each part is looked up only when a difference needs it.
type schema struct {
	gvk      runtimeschema.GroupVersionKind
	manifest fields
	// typed is the manifest after a round trip through its Go type, or nil if we have none.
	typed func() fields
	// published returns the schemas of the cluster's OpenAPI document, and the kind's among them.
	published func() (all, root gjson.Result)
	err       error
}

func newSchema(ctx context.Context, manifest *unstructured.Unstructured, wanted fields, cluster Cluster) *schema {
	gvk := manifest.GroupVersionKind()
	s := &schema{gvk: gvk, manifest: manifest.Object, typed: sync.OnceValue(func() fields { return roundTrip(gvk, wanted) })}
	s.published = sync.OnceValues(func() (all, root gjson.Result) {
		var document []byte
		document, s.err = cluster.OpenAPI(ctx)
		all = gjson.GetBytes(document, "components.schemas")
		all.ForEach(func(_, candidate gjson.Result) bool {
			if candidate.Get("x-kubernetes-group-version-kind.0.kind").Str == gvk.Kind {
				root = candidate
			}
			return !root.Exists()
		})
		return all, root
	})
	return s
}

func roundTrip(gvk runtimeschema.GroupVersionKind, wanted fields) fields {
	object, err := scheme.Scheme.New(gvk)
	if err != nil || json.Unmarshal([]byte(encode(wanted)), object) != nil {
		return nil
	}
	stored, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
	return stored
}

func (s *schema) isBuiltIn() bool {
	return scheme.Scheme.IsGroupRegistered(s.gvk.Group) || s.gvk.Group == "apiextensions.k8s.io" || s.gvk.Group == "apiregistration.k8s.io"
}

func (s *schema) hasGoType() bool { return scheme.Scheme.Recognizes(s.gvk) }

// stored returns the manifest's value as kube-apiserver would spell it.
func (s *schema) stored(at *path) (value any, typed bool) {
	return at.valueIn(s.typed()), s.typed() != nil
}

// lacks reports whether the cluster's kind has no such field.
func (s *schema) lacks(at *path) bool {
	if stored, _ := s.stored(at); stored != nil {
		return false
	}
	property, known := s.property(at)
	return known && !property.Exists()
}

// isMapEntry reports whether the name is the user's choice, and no field's.
func (s *schema) isMapEntry(at *path) bool {
	if at.isInMetadata() {
		return true
	}
	parent, _ := s.property(at.parent)
	return parent.Get("additionalProperties").Exists()
}

var anything = gjson.Parse(`{"x-kubernetes-preserve-unknown-fields": true}`)

// property is not known if the cluster publishes no schema.
func (s *schema) property(at *path) (property gjson.Result, known bool) {
	all, root := s.published()
	if at == nil || !root.Exists() {
		return root, root.Exists()
	}
	parent, _ := s.property(at.parent)
	if reference := parent.Get(`[$ref,allOf.0.$ref]|0`).Str; reference != "" {
		parent = all.Get(gjson.Escape(strings.TrimPrefix(reference, "#/components/schemas/")))
	}
	if at.name == "" {
		property = parent.Get("items")
	} else if property = parent.Get("properties." + gjson.Escape(at.name)); !property.Exists() {
		property = parent.Get("additionalProperties")
	}
	if !property.Exists() && parent.Exists() && (!parent.Get("properties").Exists() || parent.Get("x-kubernetes-preserve-unknown-fields").Bool()) {
		return anything, true
	}
	return property, true
}
