package cache

import (
	"strconv"

	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"

	"github.com/syncstate/syncstate/internal/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Query selects views of one collection.
type Query struct {
	scope
	// name is the one target name that the selector allows, if any.
	name   string
	labels labels.Selector
	terms  fields.Requirements
}

// NewQuery builds a Query. The empty namespace is all of them, and a nil selector selects everything.
func NewQuery(namespaced bool, namespace string, labelSelector labels.Selector, fieldSelector fields.Selector) *Query {
	q := &Query{scope: scope{namespaced: namespaced, namespace: namespace}, labels: labels.Everything()}
	if labelSelector != nil {
		q.labels = labelSelector
	}
	if fieldSelector == nil {
		return q
	}
	// Narrowing only saves work: every term is still applied to every record.
	q.terms = fieldSelector.Requirements()
	q.resource, _ = fieldSelector.RequiresExactMatch(v1alpha1.FieldTargetResource)
	q.name, _ = fieldSelector.RequiresExactMatch(v1alpha1.FieldTargetName)
	if name, ok := fieldSelector.RequiresExactMatch(v1alpha1.FieldName); ok {
		// A malformed name must not widen the scope: its caller may have a permission to that name alone.
		if q.resource, q.name, ok = v1alpha1.SplitName(name); !ok {
			q.resource = ":"
		}
	}
	if namespaced && namespace == "" {
		q.namespace, _ = fieldSelector.RequiresExactMatch(v1alpha1.FieldNamespace)
	}
	return q
}

// Namespace returns the one namespace that the query allows, or "".
func (q *Query) Namespace() string { return q.namespace }

func (q *Query) matches(resource string, r *projection.Record) bool {
	if r == nil || q.namespace != "" && r.Namespace != q.namespace || q.name != "" && r.Name != q.name {
		return false
	}
	for _, term := range q.terms {
		if (fieldValue(term.Field, resource, r) == term.Value) == (term.Operator == selection.NotEquals) {
			return false
		}
	}
	return q.labels.Matches(labels.Set(r.Labels))
}

func fieldValue(field, resource string, r *projection.Record) string {
	switch field {
	case v1alpha1.FieldName:
		return v1alpha1.JoinName(resource, r.Name)
	case v1alpha1.FieldNamespace:
		return r.Namespace
	case v1alpha1.FieldTargetResource:
		return resource
	case v1alpha1.FieldTargetName:
		return r.Name
	case v1alpha1.FieldPhase:
		return string(r.Phase)
	case v1alpha1.FieldSynced:
		return strconv.FormatBool(r.Synced())
	default:
		return ""
	}
}
