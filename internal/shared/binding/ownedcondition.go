package binding

import (
	"cmp"
	"slices"
	"strings"

	"github.com/syncstate/syncstate/internal/shared/projection"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// conditionFields are the fields of a condition that a write can fill, sorted.
var conditionFields = []string{"lastTransitionTime", "message", "observedGeneration", "reason", "status", "type"}

// ConditionEntry returns the schema of an entry of a kind's status.conditions.
func (s Schema) ConditionEntry() Schema {
	list, _ := s.follow(projection.OwnedConditionUse(""))
	return list.Items()
}

// CheckOwnedCondition checks that an entry of the kind's status.conditions can hold what a spec of type ownedCondition
// writes, and returns the fields that a write must fill.
func (s Schema) CheckOwnedCondition(spec *configv1alpha1.SyncStateBindingSpec) ([]string, *Problem) {
	list := projection.OwnedConditionUse(spec.State.OwnedConditionConfig.Type)
	if _, p := s.Check([]projection.Use{list}); p != nil {
		return nil, p
	}
	entry := s.ConditionEntry()
	lacks := func(name string) bool {
		_, kept := entry.Field(name)
		return !kept
	}
	var all *Problem
	absent := func(name, fix string) {
		all = all.and(problem(configv1alpha1.ReasonFieldNotInSchema,
			"ownedConditionConfig: the entries of status.conditions have no field %s, so Kubernetes would prune it: %s", name, fix))
	}
	for _, name := range []string{"type", "status", "reason"} {
		if lacks(name) {
			absent(name, "add it to the schema")
		}
	}
	if lacks("message") && cmp.Or(spec.State.Verbosity, configv1alpha1.VerbosityDetail) == configv1alpha1.VerbosityDetail {
		absent("message", "add it to the schema, or lower state.verbosity to phase")
	}
	if lacks("observedGeneration") && !spec.State.TrustPhase {
		absent("observedGeneration", "add it to the schema, or set state.trustPhase so that the phase alone counts")
	}
	for _, name := range conditionFields {
		all = all.and(entry.checkConditionField(name))
	}
	if !spec.ReadOnly {
		all = all.and(entry.checkRequiredConditionFields())
	}
	return slices.DeleteFunc(slices.Clone(conditionFields), lacks), all
}

func (s Schema) checkConditionField(name string) *Problem {
	allowedTypes := []string{"string", ""}
	var values []string
	switch name {
	case "observedGeneration":
		allowedTypes = []string{"integer", "number", "string", ""}
	case "status":
		values = []string{"True", "False", "Unknown"}
	case "reason":
		for _, phase := range v1alpha1.Phases() {
			values = append(values, string(phase))
		}
	}
	field, _ := s.Field(name)
	if !slices.Contains(allowedTypes, field.Type()) {
		return problem(configv1alpha1.ReasonWrongFieldType, "ownedConditionConfig: %s in the entries of status.conditions has type %s "+
			"and must have type %s: change the schema", name, field.Type(), allowedTypes[0])
	}
	if excluded := field.Excluded(values); len(excluded) > 0 {
		return problem(configv1alpha1.ReasonEnumExcludesValue, "ownedConditionConfig: the enum of %s in the entries of status.conditions "+
			"excludes %s: add that to the enum", name, strings.Join(excluded, ", "))
	}
	return nil
}

func (s Schema) checkRequiredConditionFields() *Problem {
	unfilled := slices.DeleteFunc(slices.Clone(s.node.Required), func(name string) bool {
		field, _ := s.Field(name)
		return field.node.Default != nil || slices.Contains(conditionFields, name)
	})
	if len(unfilled) == 0 {
		return nil
	}
	return problem(configv1alpha1.ReasonRequiredField, "ownedConditionConfig: the entries of status.conditions require %s, which a sync "+
		"state cannot fill: make that optional in the schema, or give it a default", strings.Join(unfilled, ", "))
}
