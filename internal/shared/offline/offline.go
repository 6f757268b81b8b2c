// Package offline builds the view of an object that comes from a file or a caller, with no discovery to ask about its kind.
package offline

import (
	"errors"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/json"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Project judges an object.
func Project(object *unstructured.Unstructured, projector *projection.Projector) (*projection.Record, error) {
	if gvk := object.GroupVersionKind(); gvk.Kind == "" || gvk.Version == "" {
		return nil, errors.New("the object has no apiVersion or no kind: set both")
	}
	data, err := object.MarshalJSON()
	if err != nil {
		return nil, fmt.Errorf("the object cannot be written as JSON: %w", err)
	}
	// The projection does not say what is malformed, since the server's callers may not see the object.
	if err := json.Unmarshal(data, &metav1.PartialObjectMetadata{}); err != nil {
		return nil, fmt.Errorf("the object's metadata is malformed; quote what should be text: %w", err)
	}
	return projector.Project(data)
}

// View returns an object's SyncState under the built-in rule. The resource in its name is inferred from the kind.
func View(object *unstructured.Unstructured) (*v1alpha1.SyncState, error) {
	projector := catalog.Lookup(catalog.KindOf(object)).Projector()
	record, err := Project(object, projector)
	if err != nil {
		return nil, err
	}
	gvk := object.GroupVersionKind()
	resource := v1alpha1.TargetResource(schema.GroupResource{Group: gvk.Group, Resource: catalog.Plural(gvk.Kind)})
	kind := projection.Kind{Resource: resource, APIVersion: object.GetAPIVersion(), Kind: gvk.Kind, ReadOnly: true, Projector: projector}
	return new(kind.View(record)), nil
}
