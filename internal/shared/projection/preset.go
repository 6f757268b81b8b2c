package projection

import (
	"k8s.io/apimachinery/pkg/util/validation/field"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// newConditionsRule is the state type "conditions": a rule about one main condition.
func newConditionsRule(config *configv1alpha1.ConditionsConfig, path *field.Path) (*rule, field.ErrorList) {
	mainType := "Ready"
	if config != nil && config.Type != "" {
		mainType = config.Type
	}
	r, errs := compileRule(ConditionsRules(mainType), path, nil)
	if len(errs) > 0 {
		return nil, field.ErrorList{field.Invalid(path.Child("type"), mainType, "must be the type of a condition, such as Ready")}
	}
	r.used = []Use{{Path: r.conditionsPath, Setting: "conditionsConfig", Holds: HoldsList, Values: []string{mainType}}}
	return r, nil
}

// ConditionsRules spells out the state type "conditions" for a main condition.
func ConditionsRules(mainType string) *configv1alpha1.RulesConfig {
	type test = configv1alpha1.Test
	type check = configv1alpha1.Check
	paused, failure := []string{"*Paused"}, []string{"*fail*", "*error*"}
	return &configv1alpha1.RulesConfig{
		Suspended: []test{
			{Check: check{Field: "spec.suspend"}},
			{Check: check{Field: "spec.paused"}},
			{Check: check{Condition: "Paused|ReconciliationPaused"}},
			{Check: check{Condition: "Synced", Status: "False", Reasons: paused}},
			{Check: check{Condition: mainType, Status: "False", Reasons: paused}},
		},
		Failed: []test{
			{Check: check{Condition: "Stalled"}, Final: true},
			{Check: check{Condition: "Degraded"}},
			{Check: check{Condition: "Synced", Status: "False", Reasons: failure}},
			{Check: check{Condition: mainType, Status: "False", Reasons: failure}},
			{Check: check{Condition: mainType, Status: "False", Severity: "Error"}},
		},
		Working: []test{{Check: check{Condition: "Reconciling"}}},
		Synced:  []test{{Check: check{Condition: mainType}}},
	}
}
