package cache

import (
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"

	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Selection is what a list or a watch asks for.
type Selection struct {
	Namespaced bool
	// Namespace is empty for all.
	Namespace string
	// Resource is empty in a collection. On the route of one kind it is all that the caller may learn of, and
	// views have their targets' names.
	Resource string
	// A nil selector selects everything.
	Labels labels.Selector
	Fields fields.Selector
}

// Query is a Selection that is ready for use.
type Query struct {
	scope  scope
	ofKind bool
	// name is the one target name that the selector allows, if any.
	name   string
	labels labels.Selector
	terms  fields.Requirements
}

// NewQuery builds a Query.
func NewQuery(s Selection) *Query {
	q := &Query{
		scope:  scope{namespaced: s.Namespaced, namespace: s.Namespace, resource: s.Resource},
		ofKind: s.Resource != "", labels: labels.Everything(),
	}
	if s.Labels != nil {
		q.labels = s.Labels
	}
	if s.Fields != nil {
		q.terms = s.Fields.Requirements()
		q.narrow(s.Fields)
	}
	return q
}

// narrow only saves work: every term is still applied to every record.
func (q *Query) narrow(selector fields.Selector) {
	if q.scope.namespaced && q.scope.namespace == "" {
		q.scope.namespace, _ = selector.RequiresExactMatch(v1alpha1.FieldNamespace)
	}
	if !q.ofKind {
		q.scope.resource, _ = selector.RequiresExactMatch(v1alpha1.FieldTargetResource)
	}
	q.name, _ = selector.RequiresExactMatch(v1alpha1.FieldTargetName)
	viewName, named := selector.RequiresExactMatch(v1alpha1.FieldName)
	switch {
	case !named:
	case q.ofKind:
		q.name = viewName
	default:
		// A malformed name must not widen the scope: its caller may have a permission for that name alone.
		resource, name, wellFormed := v1alpha1.SplitName(viewName)
		q.scope.resource, q.name, q.scope.empty = resource, name, !wellFormed
	}
}

// Namespace returns the one namespace that the query allows, or "".
func (q *Query) Namespace() string { return q.scope.namespace }

// naming says what a view is called.
type naming int

const (
	joinedNames naming = iota
	targetNames
)

func (q *Query) naming() naming {
	if q.ofKind {
		return targetNames
	}
	return joinedNames
}

func viewOf(item item, naming naming) v1alpha1.SyncState {
	view := item.binding.View(item.record)
	if naming == targetNames {
		view.Name = item.record.Name
	}
	return view
}

func (q *Query) matches(resource string, r *projection.Record) bool {
	if r == nil || q.scope.namespace != "" && r.Namespace != q.scope.namespace || q.name != "" && r.Name != q.name {
		return false
	}
	for _, term := range q.terms {
		if (q.fieldValue(term, resource, r) == term.Value) == (term.Operator == selection.NotEquals) {
			return false
		}
	}
	return q.labels.Matches(labels.Set(r.Labels))
}

func (q *Query) fieldValue(term fields.Requirement, resource string, r *projection.Record) string {
	switch term.Field {
	case v1alpha1.FieldName:
		if q.ofKind {
			return r.Name
		}
		return v1alpha1.JoinName(resource, r.Name)
	case v1alpha1.FieldNamespace:
		return r.Namespace
	case v1alpha1.FieldTargetResource:
		return resource
	case v1alpha1.FieldTargetName:
		return r.Name
	case v1alpha1.FieldPhase:
		return string(r.Phase)
	case v1alpha1.FieldRevision:
		return r.Revision
	case v1alpha1.FieldObservedRevision:
		return r.ObservedRevision
	case v1alpha1.FieldSynced:
		// An Unknown view has both values, "unknown" and "false".
		if term.Value == "unknown" {
			return strings.ToLower(string(r.Verdict.Status))
		}
		return strconv.FormatBool(r.Synced())
	default:
		return ""
	}
}
