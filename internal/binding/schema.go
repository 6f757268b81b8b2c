package binding

import (
	"path"
	"slices"
	"strings"

	"k8s.io/kube-openapi/pkg/validation/spec"
)

// Schema is a node of a kind's schema, with references followed.
type Schema struct {
	node       *spec.Schema
	components map[string]*spec.Schema
}

// anything is the schema of fields that the API server keeps without knowing them.
var anything = &spec.Schema{VendorExtensible: spec.VendorExtensible{Extensions: spec.Extensions{preserveUnknownFields: true}}}

const preserveUnknownFields = "x-kubernetes-preserve-unknown-fields"

func (s Schema) at(node *spec.Schema) Schema {
	// Built-in kinds refer to a type either directly or through a lone allOf.
	const maxReferences = 8
	for range maxReferences {
		if len(node.AllOf) == 1 && len(node.Type) == 0 {
			node = &node.AllOf[0]
		}
		referred := s.components[path.Base(node.Ref.String())]
		if referred == nil {
			break
		}
		node = referred
	}
	return Schema{node, s.components}
}

// Type is the OpenAPI type, or empty if there is more than one.
func (s Schema) Type() string { return strings.Join(s.node.Type, ",") }

// Field returns a field's schema, or false if the API server would prune that field.
func (s Schema) Field(name string) (Schema, bool) {
	if property, ok := s.node.Properties[name]; ok {
		return s.at(&property), true
	}
	additional := s.node.AdditionalProperties
	if additional != nil && additional.Schema != nil {
		return s.at(additional.Schema), true
	}
	preserves, _ := s.node.Extensions.GetBool(preserveUnknownFields)
	return s.at(anything), preserves || additional != nil && additional.Allows
}

// Fields lists the declared fields, sorted.
func (s Schema) Fields() []string {
	names := make([]string, 0, len(s.node.Properties))
	for name := range s.node.Properties {
		names = append(names, name)
	}
	slices.Sort(names)
	return names
}

// Items returns the schema of a list's items.
func (s Schema) Items() Schema {
	if s.node.Items == nil || s.node.Items.Schema == nil {
		return s.at(anything)
	}
	return s.at(s.node.Items.Schema)
}

// Excluded returns those of the values that the enum, if there is one, does not allow.
func (s Schema) Excluded(values []string) []string {
	return slices.DeleteFunc(slices.Clone(values), func(value string) bool {
		return len(s.node.Enum) == 0 || slices.Contains(s.node.Enum, any(value))
	})
}
