package projection

import (
	"cmp"
	"slices"

	"github.com/tidwall/gjson"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// condition is one entry of a list of conditions.
type condition struct {
	conditionType, reason, message, severity, lastTransitionTime string

	status     metav1.ConditionStatus
	generation *int64
	// badGeneration says that observedGeneration is there and is no number.
	badGeneration bool
	// mistyped says that a field which can decide a verdict is no text.
	mistyped bool
}

// parseConditions sorts the conditions, so that their order cannot change a verdict or a detail, and
// drops those of a type that has a duplicate about a newer generation. It reports false for anything
// but a list of conditions.
func parseConditions(list gjson.Result) ([]condition, bool) {
	if !list.IsArray() {
		return nil, list.Type == gjson.Null
	}
	conditions, valid := make([]condition, 0, 4), true
	list.ForEach(func(_, entry gjson.Result) bool {
		c := parseCondition(entry)
		conditions, valid = append(conditions, c), valid && entry.IsObject() && !c.mistyped
		return true
	})
	slices.SortFunc(conditions, func(a, b condition) int {
		if order := cmp.Compare(a.conditionType, b.conditionType); order != 0 {
			return order
		}
		return cmp.Or(-cmp.Compare(orMinusOne(a.generation), orMinusOne(b.generation)), cmp.Compare(a.status, b.status),
			cmp.Compare(a.reason, b.reason), cmp.Compare(a.message, b.message), cmp.Compare(a.lastTransitionTime, b.lastTransitionTime))
	})
	kept := conditions[:0]
	var newest condition
	for i, c := range conditions {
		if i == 0 || c.conditionType != newest.conditionType {
			newest = c
		}
		if !isBelow(c.generation, orMinusOne(newest.generation)) {
			kept = append(kept, c)
		}
	}
	return kept, valid
}

func parseCondition(entry gjson.Result) condition {
	c := condition{status: metav1.ConditionUnknown}
	entry.ForEach(func(name, value gjson.Result) bool {
		isText := value.Type == gjson.String || value.Type == gjson.Null
		switch name.Str {
		case "type":
			c.conditionType, c.mistyped = value.Str, c.mistyped || !isText
		case "status":
			c.status, c.mistyped = parseConditionStatus(value), c.mistyped || !isText && !value.IsBool()
		case "reason":
			c.reason, c.mistyped = value.Str, c.mistyped || !isText
		case "message":
			c.message = value.Str
		case "severity":
			c.severity = value.Str
		case "lastTransitionTime":
			c.lastTransitionTime = value.Str
		case "observedGeneration":
			generation, ok := parseGeneration(value)
			c.generation, c.badGeneration = nonNegative(generation), !ok
		}
		return true
	})
	return c
}

// parseConditionStatus takes booleans and any letter case. Other words, such as Gardener's
// "Progressing", stay as they are.
func parseConditionStatus(value gjson.Result) metav1.ConditionStatus {
	switch {
	case isTrue(value):
		return metav1.ConditionTrue
	case isFalse(value):
		return metav1.ConditionFalse
	default:
		return cmp.Or(metav1.ConditionStatus(value.Str), metav1.ConditionUnknown)
	}
}

func orMinusOne(generation *int64) int64 {
	if generation == nil {
		return -1
	}
	return *generation
}
