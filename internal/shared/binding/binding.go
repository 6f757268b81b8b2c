// Package binding is the model of bindings: it reads them as their authors wrote them, and works out which kinds of a
// cluster each one serves. The server's package bindings keeps that result current.
package binding

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/shared/projection"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// Binding is a source, applied to one of its kinds. It is never changed once published.
type Binding struct {
	projection.Kind

	// ID is equal, on any replica, for bindings that give the same views of the same objects.
	ID string
	// Source names the binding for people.
	Source string

	GVR schema.GroupVersionResource
	// Namespace is the only namespace covered, or empty for all but those in Except.
	Namespace string
	Except    []string
	// Labels are what a target must match. There are none if the binding has no label selector.
	Labels labels.Requirements
	// Auto says that the verdicts are those of the built-in rule.
	Auto bool

	GenerationTypes projection.GenerationTypes
	// ConditionFields are the standard fields of an owned condition that the target's schema keeps, sorted.
	ConditionFields []string
	// WhyReadOnly is set if ReadOnly is.
	WhyReadOnly string
	// NotReady is the message of a Ready condition that is False.
	NotReady string
	// ReadDenied is true while the server is known to lack a permission to read the kind.
	ReadDenied bool
	// Unservable, if set, says why nothing can be read of a kind that may still exist. Lists that cover
	// it are partial, and requests for one of its objects fail with this message.
	Unservable string
}

// Covers reports whether the binding has any part in a namespace. The empty namespace is all of them.
func (b *Binding) Covers(namespace string) bool {
	if namespace == "" || b.Namespace != "" {
		return namespace == "" || namespace == b.Namespace
	}
	return !slices.Contains(b.Except, namespace)
}

// Selects reports whether a target with these labels has a view.
func (b *Binding) Selects(set map[string]string) bool { return matchesAll(b.Labels, set) }

// NotReadyMessage tells a caller that the binding is not Ready, and why.
func (b *Binding) NotReadyMessage() string {
	return fmt.Sprintf("the binding of %s, %s, is not Ready: %s", b.Resource, b.Source, b.NotReady)
}

// LoadedResource is the resource in the group syncstate.dev that lists Set.Declared.
const LoadedResource = "loadedbindings"

// sourceAnnotation is sourceFile on an entry of the config file that is shown as a SyncStateBinding.
const (
	sourceAnnotation = "syncstate.dev/source"
	sourceFile       = "file"
)

// IsFromFile reports whether an item of Set.Declared is an entry of the config file.
func IsFromFile(declared *configv1alpha1.SyncStateBinding) bool {
	return declared.Annotations[sourceAnnotation] == sourceFile
}

// Set is every active binding. No two of one reporter cover the same object.
type Set struct {
	// Bindings are sorted by resource and namespace.
	Bindings []*Binding
	// Incomplete, if set, says why there may be bindings that are not in the set.
	Incomplete string
	// Declared is every source with its status, in the order of the sources. Its one condition is Ready.
	Declared []configv1alpha1.SyncStateBinding
}

// Equal reports whether nothing has changed since another set, which may be nil.
func (s *Set) Equal(other *Set) bool {
	return other != nil && s.Incomplete == other.Incomplete && reflect.DeepEqual(s.Declared, other.Declared) &&
		slices.EqualFunc(s.Bindings, other.Bindings, func(a, b *Binding) bool {
			// The ID covers the other fields.
			return a.ID == b.ID && a.Source == b.Source && a.NotReady == b.NotReady && a.Unservable == b.Unservable &&
				a.ReadDenied == b.ReadDenied && a.WhyReadOnly == b.WhyReadOnly && a.Auto == b.Auto &&
				slices.Equal(a.ConditionFields, b.ConditionFields) && maps.Equal(a.GenerationTypes, b.GenerationTypes)
		})
}
