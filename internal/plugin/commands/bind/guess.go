package bind

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

var (
	// summaryConditions sum up an object's state, the likeliest first.
	summaryConditions = []string{"Ready", "Available", "Succeeded", "Complete", "Completed", "Healthy", "Reconciled", "Synced"}
	// A condition whose type holds one of these is no sign of success when it is True.
	unsettledWords = []string{
		"fail", "error", "degraded", "stalled", "invalid", "unhealthy", "unavailable", "notready", "pressure",
		"paused", "suspended", "pending", "progress",
	}
	syncedPhases = []string{
		"Finished", "Ready", "Succeeded", "Synced", "Healthy", "Active", "Available", "Running", "Bound", "Completed", "Deployed", "Provisioned",
	}
	failedPhases = []string{"Error", "Failed", "Degraded"}
)

// proposeFromObjects names only conditions that some object has, and only phases that one has or the schema lists.
func proposeFromObjects(kindSchema binding.Schema, seen *observation) *proposal {
	p := cmp.Or(proposeSummaryCondition(seen), proposePhase(kindSchema, seen), proposeEveryCondition(seen), &proposal{
		state: configv1alpha1.State{Type: configv1alpha1.StateTypeAuto},
		notes: []string{"The generic rule is used. Run this command again once an object is synced, for a rule that fits the kind."},
	})
	p.notes = append(seen.describe(), p.notes...)

	hasGeneration := seen.hasGeneration
	if len(seen.conditions)+len(seen.phases) == 0 {
		status, _ := kindSchema.Field("status")
		_, inStatus := status.Field("observedGeneration")
		hasGeneration = inStatus || kindSchema.ConditionEntry().Declares("observedGeneration")
	}
	if !hasGeneration {
		p.makeGenerationOptional()
	}
	p.notes = append(p.notes, previewNote)
	return p
}

// makeGenerationOptional lets a success count where something else ties it to the spec, as the catalog's rules do.
func (p *proposal) makeGenerationOptional() {
	if config := p.state.ConditionsConfig; config != nil {
		p.state = configv1alpha1.State{Type: configv1alpha1.StateTypeRules, RulesConfig: projection.ConditionsRules(config.Type)}
	}
	if p.state.RulesConfig != nil {
		p.state.RulesConfig.Generation = &configv1alpha1.GenerationRule{Optional: true}
	}
	p.notes = append(p.notes, noGenerationNote)
}

// proposeSummaryCondition takes the likeliest condition even if it is True nowhere. A lesser one would call objects synced
// that are not.
func proposeSummaryCondition(seen *observation) *proposal {
	index := slices.IndexFunc(summaryConditions, func(conditionType string) bool { return seen.conditions[conditionType] != nil })
	if index < 0 {
		return nil
	}
	config := &configv1alpha1.ConditionsConfig{Type: summaryConditions[index]}
	return &proposal{
		state: configv1alpha1.State{Type: configv1alpha1.StateTypeConditions, ConditionsConfig: config},
		notes: []string{"An object counts as synced while " + config.Type + " is True."},
	}
}

func proposePhase(kindSchema binding.Schema, seen *observation) *proposal {
	status, _ := kindSchema.Field("status")
	for _, name := range phaseFields {
		field, _ := status.Field(name)
		values := slices.Concat(field.Enum(), slices.Collect(maps.Keys(seen.phases[name])))
		synced, failed := among(values, syncedPhases), among(values, failedPhases)
		if len(synced) == 0 {
			continue
		}
		isOneOf := func(values []string) []configv1alpha1.Test {
			return []configv1alpha1.Test{{Check: configv1alpha1.Check{Field: "status." + name, Values: values}}}
		}
		rules := &configv1alpha1.RulesConfig{Synced: isOneOf(synced), Detail: "{status.message|status.reason|status." + name + "}"}
		if len(failed) > 0 {
			rules.Failed = isOneOf(failed)
		}
		return &proposal{
			state: configv1alpha1.State{Type: configv1alpha1.StateTypeRules, RulesConfig: rules},
			notes: []string{"Adjust the values to those that the kind's controller writes to status." + name + "."},
		}
	}
	return nil
}

// proposeEveryCondition is for conditions that are steps. Which is the last cannot be told, so all of them must be True.
func proposeEveryCondition(seen *observation) *proposal {
	rules := &configv1alpha1.RulesConfig{}
	anyIsTrue := false
	for _, conditionType := range firstKeys(seen.conditions) {
		lower := strings.ToLower(conditionType)
		unsettled := slices.ContainsFunc(unsettledWords, func(word string) bool { return strings.Contains(lower, word) })
		if unsettled || strings.HasSuffix(lower, "ing") {
			continue
		}
		anyIsTrue = anyIsTrue || seen.conditions[conditionType]["True"] > 0
		rules.Synced = append(rules.Synced, configv1alpha1.Test{Check: configv1alpha1.Check{Condition: conditionType}})
	}
	if !anyIsTrue {
		return nil
	}
	return &proposal{
		state: configv1alpha1.State{Type: configv1alpha1.StateTypeRules, RulesConfig: rules},
		notes: []string{"No condition has a usual name, so all must be True. Remove any that a synced object does not have True."},
	}
}

// among returns, sorted, the values that are one of the words in any letter case.
func among(values, words []string) []string {
	found := slices.DeleteFunc(slices.Clone(values), func(value string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, value) })
	})
	slices.Sort(found)
	return slices.Compact(found)
}
