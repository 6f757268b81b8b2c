package binding

import (
	"cmp"
	"slices"
	"strings"

	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/internal/shared/text"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// Check compares the fields that a binding uses with the kind's schema. Kubernetes prunes unknown
// fields and answers 200, so a wrong path would otherwise be silent.
func (s Schema) Check(uses []projection.Use) (projection.GenerationTypes, *Problem) {
	types := projection.GenerationTypes{}
	var all *Problem
	for _, use := range uses {
		if use.Optional {
			continue
		}
		leaf, p := s.follow(use)
		if p == nil {
			p = leaf.canHold(use)
		}
		if p == nil && use.Holds == projection.HoldsGeneration && leaf.Type() != "" {
			types[use.Setting] = leaf.Type() == "string"
		}
		// Expressions select the same field many times.
		if p != nil && (all == nil || !strings.Contains(all.Message, p.Message)) {
			all = all.and(p)
		}
	}
	return types, all
}

func (s Schema) follow(use projection.Use) (Schema, *Problem) {
	// A CRD's schema need not describe metadata, which is kept all the same.
	if use.Path[0] == "metadata" {
		return anything, nil
	}
	for i, name := range use.Path {
		parent := use.Path[:i]
		if name == projection.EachEntry {
			// The list has a use of its own, which checks that it is one.
			s = s.Items()
			continue
		}
		switch s.Type() {
		case "array":
			return s, problem(configv1alpha1.ReasonPathIntoList, "%s: %s is a list, and a path cannot lead into one: bind a field outside it, "+
				`or use state type conditions, a rule's "every" or "some", or a cel macro such as exists()`, use.Setting, parent)
		case "object", "":
		default:
			return s, problem(configv1alpha1.ReasonWrongFieldType, "%s: %s has type %s, so it has no fields: correct the path",
				use.Setting, parent, s.Type())
		}
		child, ok := s.Field(name)
		if !ok {
			return s, s.missing(use, i)
		}
		s = child
	}
	return s, nil
}

func (s Schema) missing(use projection.Use, depth int) *Problem {
	name := use.Path[depth]
	fix := "add it to the schema, or correct the path"
	if _, ok := s.Field(use.Path[min(depth+1, len(use.Path)-1)]); ok && depth == 1 && name == "status" {
		fix = `paths are relative to .status, so remove the leading "status."`
	} else if nearest := text.Nearest(name, s.Fields()); nearest != "" {
		fix += " (the nearest field is " + append(slices.Clone(use.Path[:depth]), nearest).String() + ")"
	}
	return problem(configv1alpha1.ReasonFieldNotInSchema, "%s: the kind's schema has no field %s, so Kubernetes would prune it: %s",
		use.Setting, use.Path[:depth+1], fix)
}

func (s Schema) canHold(use projection.Use) *Problem {
	var allowed []string
	switch use.Holds {
	case projection.HoldsAnything:
		return nil
	case projection.HoldsGeneration:
		allowed = []string{"integer", "string", "number"}
	case projection.HoldsText:
		allowed = []string{"string"}
	case projection.HoldsList:
		allowed = []string{"array"}
	}
	if !slices.Contains(allowed, cmp.Or(s.Type(), allowed[0])) {
		return problem(configv1alpha1.ReasonWrongFieldType, "%s: %s has type %s and must have type %s: bind another field, or change the schema",
			use.Setting, use.Path, s.Type(), allowed[0])
	}
	if use.Holds == projection.HoldsList {
		s, _ = s.Items().Field("type")
	}
	if excluded := s.Excluded(use.Values); len(excluded) > 0 {
		return problem(configv1alpha1.ReasonEnumExcludesValue, "%s: the enum at %s excludes %s: add that to the enum, "+
			"or use only values that it has", use.Setting, use.Path, strings.Join(excluded, ", "))
	}
	return nil
}
