package source

import (
	"cmp"
	"fmt"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// evaluator runs the rules for one kind and reporter: a binding of the caller's, or else the catalog's.
type evaluator struct {
	kind        *cli.APIKind
	catalogKind catalog.Kind
	entry       *catalog.Entry
	reporter    string
	bindings    []*binding.Source
	// resource is in the version that the rule was written for.
	resource     schema.GroupVersionResource
	metadataOnly bool
}

func (r *Reader) newEvaluator(kind *cli.APIKind, reporter, namespace string) *evaluator {
	e := &evaluator{kind: kind, catalogKind: catalogKind(kind), reporter: reporter, bindings: r.bindings, resource: kind.Resource}
	own := e.bindingFor(namespace)
	if own != nil {
		e.resource.Version = cmp.Or(own.Spec.Resource.Version, e.resource.Version)
		e.catalogKind.Version = e.resource.Version
	}
	e.entry = catalog.Lookup(e.catalogKind)
	// A Table without objects would leave out a Secret's annotations too, but also its uid and its deletion, which a view needs.
	isSecret := kind.Resource.GroupResource() == schema.GroupResource{Resource: "secrets"}
	e.metadataOnly = isSecret || own == nil && e.entry.Projector().MetadataOnly()
	return e
}

func (e *evaluator) bindingFor(namespace string) *binding.Source {
	for _, source := range binding.Select(e.bindings, e.catalogKind, namespace) {
		if source.Spec.Reporter == e.reporter {
			return source
		}
	}
	return nil
}

// evaluate returns a target's view, or nil if the reporter has no binding in the target's namespace.
func (e *evaluator) evaluate(target []byte) (*v1alpha1.SyncState, error) {
	kind := projection.Kind{
		Resource: v1alpha1.JoinReporter(e.kind.ResourceName(), e.reporter), APIVersion: e.resource.GroupVersion().String(),
		Kind: e.kind.Kind, Namespaced: e.kind.Namespaced, ReadOnly: true,
	}
	var own *binding.Source
	if len(e.bindings) > 0 {
		own = e.bindingFor(gjson.GetBytes(target, "metadata.namespace").Str)
	}
	switch {
	case own != nil:
		kind.Projector, kind.ReadOnly = own.ProjectorFor(e.catalogKind), own.WhyReadOnly() != ""
	case e.reporter == "":
		kind.Projector = e.entry.Projector()
	default:
		return nil, nil
	}
	record, err := kind.Project(target)
	if err != nil {
		return nil, fmt.Errorf("cannot evaluate %s: %w", kind.Resource, err)
	}
	return new(kind.View(record)), nil
}
