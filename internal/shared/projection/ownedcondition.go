package projection

import (
	"slices"

	"github.com/tidwall/gjson"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	metav1validation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// maxGuardedEntries bounds what a Record keeps of a list that lacks the owned entry.
const maxGuardedEntries = 64

// ownedSetting names the entry in Uses and in GenerationTypes.
const ownedSetting = "ownedConditionConfig"

var ownedList = Path{"status", "conditions"}

// The fields of the owned entry, in the order of storedForm.values.
const (
	entryStatus = iota
	entryReason
	entryMessage
	entryGeneration
)

var entryFields = []string{entryStatus: "status", entryReason: "reason", entryMessage: "message", entryGeneration: "observedGeneration"}

// ownedCondition is the state type "ownedCondition": one entry of status.conditions, which can be written.
type ownedCondition struct {
	conditionType string
	verbosity     v1alpha1.Verbosity
	trustPhase    bool
}

// storedList is where the owned entry stands among the others.
type storedList struct {
	// absent, unless there is a list, is what stands in its place or in its parent's.
	absent *storedValue
	length int
	// owned has the indexes of the entries of the owned type. storedForm.values are those of the first.
	owned []int
	// types has every entry's type, if none is the owned one and there are at most maxGuardedEntries.
	types []storedValue
}

func newOwnedCondition(state *configv1alpha1.State, verbosity v1alpha1.Verbosity, path *field.Path) (*ownedCondition, field.ErrorList) {
	typePath := path.Child("ownedConditionConfig", "type")
	if state.OwnedConditionConfig == nil || state.OwnedConditionConfig.Type == "" {
		return nil, field.ErrorList{field.Required(typePath, "name the condition that holds the state, such as example.com/registered")}
	}
	o := &ownedCondition{conditionType: state.OwnedConditionConfig.Type, verbosity: verbosity, trustPhase: state.TrustPhase}
	// Kubernetes holds the types of conditions to the rule for the names of labels.
	errs := metav1validation.ValidateLabelName(o.conditionType, typePath)
	if state.Verbosity == configv1alpha1.VerbosityGeneration {
		errs = append(errs, field.Invalid(path.Child("verbosity"), state.Verbosity, "a condition always has a phase: set phase or detail"))
	}
	return o, errs
}

// OwnedConditionUse is the list that holds an owned condition.
func OwnedConditionUse(conditionType string) Use {
	return Use{Path: ownedList, Setting: ownedSetting, Holds: HoldsList, Values: []string{conditionType}}
}

func (o *ownedCondition) uses() []Use { return []Use{OwnedConditionUse(o.conditionType)} }

func (o *ownedCondition) read(t *Target) reading {
	r := reading{phaseBound: true, stored: storedForm{list: &storedList{}}}
	list, depth := t.follow(ownedList)
	if depth < len(ownedList) || !list.IsArray() {
		r.stored.list.absent = new(storeValue(list, depth))
		if list.Type != gjson.Null {
			r.addMalformed("status.conditions is not a list")
		}
		return r
	}

	entries := list.Array()
	r.stored.list = o.locate(entries)
	owned := r.stored.list.owned
	if len(owned) == 0 {
		return r
	}
	for _, name := range entryFields {
		r.stored.values = append(r.stored.values, storeValue(fieldOf(entries[owned[0]], name), len(ownedList)+2))
	}
	deciding := parseCondition(entries[owned[0]])
	for _, index := range owned[1:] {
		deciding = lessFavorable(deciding, parseCondition(entries[index]))
	}
	if deciding.badGeneration {
		r.addMalformed("the observedGeneration of the condition " + o.conditionType + " is not an integer or a decimal string")
	}
	r.phase, r.detail, r.observed = phaseOfOwned(deciding), deciding.message, deciding.generation
	r.transition = gjson.Result{Type: gjson.String, Str: deciding.lastTransitionTime}.Time()
	r.phaseKeys = append(ownedList.managedKeys(), `k:{"type":"`+o.conditionType+`"}`)
	r.deriveLastSynced()
	return r
}

func (o *ownedCondition) locate(entries []gjson.Result) *storedList {
	list := &storedList{length: len(entries)}
	types := make([]gjson.Result, len(entries))
	for i, entry := range entries {
		types[i] = fieldOf(entry, "type")
		if types[i].Str == o.conditionType {
			list.owned = append(list.owned, i)
		}
	}
	if len(list.owned) > 0 || len(entries) > maxGuardedEntries || slices.ContainsFunc(entries, isNoObject) {
		return list
	}
	for _, conditionType := range types {
		list.types = append(list.types, storeValue(conditionType, len(ownedList)+2))
	}
	return list
}

func isNoObject(value gjson.Result) bool { return !value.IsObject() }

// lessFavorable chooses between duplicates, whatever their order: the one about the later generation,
// and of two about the same, the one that is not True.
func lessFavorable(a, b condition) condition {
	key := func(c condition) string { return string(c.status) + "\x00" + c.reason + "\x00" + c.message }
	switch {
	case orMinusOne(a.generation) > orMinusOne(b.generation):
		return a
	case orMinusOne(a.generation) < orMinusOne(b.generation):
		return b
	case a.status != b.status && a.status == metav1.ConditionTrue:
		return b
	case a.status != b.status && b.status == metav1.ConditionTrue:
		return a
	case key(a) <= key(b):
		return a
	default:
		return b
	}
}

// phaseOfOwned also reads an entry that someone else wrote. False with a reason of theirs is no evidence of a failure.
func phaseOfOwned(c condition) v1alpha1.Phase {
	if c.status == metav1.ConditionTrue {
		return v1alpha1.PhaseFinished
	}
	for _, phase := range v1alpha1.Phases() {
		if c.reason == string(phase) && c.status == conditionStatusOf(phase) {
			return phase
		}
	}
	return v1alpha1.PhaseProgressing
}

func conditionStatusOf(phase v1alpha1.Phase) metav1.ConditionStatus {
	switch phase {
	case v1alpha1.PhaseFinished:
		return metav1.ConditionTrue
	case v1alpha1.PhaseProgressing:
		return metav1.ConditionUnknown
	default:
		return metav1.ConditionFalse
	}
}
