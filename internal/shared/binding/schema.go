package binding

import (
	"maps"
	"slices"
	"strings"

	"k8s.io/kube-openapi/pkg/validation/spec"
)

// Schema is a node of a kind's schema, with references followed.
type Schema struct {
	node *spec.Schema
}

// NewSchema wraps a schema that has no references.
func NewSchema(node *spec.Schema) Schema { return Schema{node} }

const preserveUnknownFields = "x-kubernetes-preserve-unknown-fields"

// anything is the schema of fields that the API server keeps without knowing them.
var anything = Schema{&spec.Schema{VendorExtensible: spec.VendorExtensible{Extensions: spec.Extensions{preserveUnknownFields: true}}}}

// Type is the OpenAPI type, or empty if there is more than one.
func (s Schema) Type() string { return strings.Join(s.node.Type, ",") }

// Field returns a field's schema, or false if the API server would prune that field.
func (s Schema) Field(name string) (Schema, bool) {
	if property, ok := s.node.Properties[name]; ok {
		return Schema{&property}, true
	}
	additional := s.node.AdditionalProperties
	if additional != nil && additional.Schema != nil {
		return Schema{additional.Schema}, true
	}
	preserves, _ := s.node.Extensions.GetBool(preserveUnknownFields)
	return anything, preserves || additional != nil && additional.Allows
}

// Declares reports whether the schema names a field. It may keep others too.
func (s Schema) Declares(name string) bool {
	_, declared := s.node.Properties[name]
	return declared
}

// Fields lists the declared fields, sorted.
func (s Schema) Fields() []string { return slices.Sorted(maps.Keys(s.node.Properties)) }

// Items returns the schema of a list's items.
func (s Schema) Items() Schema {
	if s.node.Items == nil || s.node.Items.Schema == nil {
		return anything
	}
	return Schema{s.node.Items.Schema}
}

// Excluded returns those of the values that the enum, if there is one, does not allow.
func (s Schema) Excluded(values []string) []string {
	return slices.DeleteFunc(slices.Clone(values), func(value string) bool {
		return len(s.node.Enum) == 0 || slices.Contains(s.node.Enum, any(value))
	})
}

// Enum lists the texts that the enum allows, if there is one.
func (s Schema) Enum() []string {
	var values []string
	for _, value := range s.node.Enum {
		if text, ok := value.(string); ok {
			values = append(values, text)
		}
	}
	return values
}
