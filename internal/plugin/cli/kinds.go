package cli

import (
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Kind is a kind that the cluster serves.
type Kind struct {
	Mapping *meta.RESTMapping
}

// ResourceName is spelled like "toys.example.com" or "pods.core".
func (k Kind) ResourceName() string {
	return v1alpha1.TargetResource(k.Mapping.Resource.GroupResource())
}

// Namespaced reports whether objects of the kind are in namespaces.
func (k Kind) Namespaced() bool { return k.Mapping.Scope.Name() == meta.RESTScopeNameNamespace }

// FindKind takes what kubectl does (toy, toys.example.com, deploy) and this API's own pods.core.
func (e *Env) FindKind(word string) (Kind, error) {
	d, err := e.Discover(e.lifetime)
	if err != nil {
		return Kind{}, err
	}
	mapper := d.mapper()
	var gvk schema.GroupVersionKind
	versioned, unversioned := schema.ParseResourceArg(strings.ToLower(word))
	if unversioned.Group == "core" {
		versioned = &schema.GroupVersionResource{Version: "v1", Resource: unversioned.Resource}
	}
	if versioned != nil {
		gvk, _ = mapper.KindForWithContext(e.lifetime, *versioned)
	}
	if gvk.Empty() {
		gvk, err = mapper.KindForWithContext(e.lifetime, unversioned.WithVersion(""))
	}
	if meta.IsNoMatchError(err) {
		return Kind{}, d.missingKind(unversioned.Group, &NoKindError{Kind: word, Fix: "see `kubectl api-resources`"})
	}
	if err != nil {
		return Kind{}, err
	}
	mapping, err := mapper.RESTMappingWithContext(e.lifetime, gvk.GroupKind(), gvk.Version)
	return Kind{Mapping: mapping}, err
}
