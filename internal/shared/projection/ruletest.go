package projection

import (
	"cmp"
	"time"

	"github.com/tidwall/gjson"
)

// ruleTest is a compiled configv1alpha1.Test.
type ruleTest struct {
	// anyOf holds the test's own check and its alternatives. It is empty if allOf is all there is.
	anyOf, allOf []*check
	// list leads to the entries that the checks are about, if they are not about the target.
	list       operand
	everyEntry bool
	where      *boundExpression

	generation        operand
	generationSetting string

	traits       traits
	unlessSynced bool
	since        template
	// requestKeys find the test's field in managedFields, if setting that field is what begins the state.
	requestKeys      []string
	detail           template
	detailExpression *boundExpression
	// fallbackDetail is made from the test's own check.
	fallbackDetail template
}

// decision is a test's outcome, and the entry that it came from.
type decision struct {
	outcome
	test  *ruleTest
	scope *scope
}

func (t *ruleTest) evaluate(root *scope) decision {
	if t.list == nil {
		return decision{outcome: t.evaluateIn(root), test: t, scope: root}
	}
	// With no entry, a detail's paths find nothing unless they start at self.
	result := decision{test: t, scope: &scope{target: root.target, reading: root.reading}}
	list := t.list.find(root)
	if !list.IsArray() {
		if list.Exists() {
			root.reading.mistyped = t.list[0].path.String()
		}
		return result
	}
	list.ForEach(func(_, entry gjson.Result) bool {
		conditions, valid := parseConditions(fieldOf(entry, "conditions"))
		// Only an expression can judge an entry that has no fields.
		if !valid || !entry.IsObject() && len(t.anyOf) > 0 && t.anyOf[0].expression == nil {
			root.reading.mistyped = t.list[0].path.String()
		}
		if t.where != nil && root.reading.evaluate(t.where, root.target, entry).Type != gjson.True {
			return true
		}
		s := &scope{target: root.target, entry: entry, conditions: conditions, reading: root.reading}
		next := decision{outcome: t.evaluateIn(s), test: t, scope: s}
		switch {
		case !result.scope.entry.Exists(), t.everyEntry && !next.passed:
			result = next
		case t.everyEntry:
			result.outcome = both(result.outcome, next.outcome)
		case prefersSecond(result.outcome, next.outcome):
			result = next
		}
		return result.passed || !t.everyEntry
	})
	return result
}

func (t *ruleTest) evaluateIn(s *scope) outcome {
	result := outcome{passed: len(t.anyOf) == 0}
	for i, c := range t.anyOf {
		next := c.evaluate(s)
		if i == 0 || prefersSecond(result, next) {
			result = next
		}
		if result.passed && !isBelow(result.generation, s.target.metadata.generation) {
			break
		}
	}
	for _, c := range t.allOf {
		if result.passed {
			result = both(result, c.evaluate(s))
		}
	}
	if t.generation != nil {
		result.generation = lowest(result.generation, atLeastZero(s.reading.signedGeneration(t.generation.find(s), t.generationSetting)))
	}
	return result
}

// explanation is the test's own detail, or else its condition's.
func (d *decision) explanation() string {
	detail := d.test.detail.render(d.scope)
	if d.test.detailExpression != nil {
		// A detail that cannot be made is no reason to doubt the verdict.
		value, _ := d.test.detailExpression.evaluate(d.scope.target, d.scope.entry)
		detail = cmp.Or(value.Str, detail)
	}
	if detail == "" && d.condition != nil {
		return cmp.Or(d.condition.message, d.condition.reason)
	}
	return detail
}

// transition is the time that the test names, or else its condition's or its request's. It is zero if there is none.
func (d *decision) transition() time.Time {
	text := d.test.since.render(d.scope)
	if text == "" && d.condition != nil {
		text = d.condition.lastTransitionTime
	}
	if text == "" && d.test.requestKeys != nil {
		return d.scope.target.metadata.lastWriteOf(d.test.requestKeys)
	}
	parsed, _ := time.Parse(time.RFC3339, text)
	return parsed
}

// atLeastZero makes a negative generation, such as Flux's -1, older than any real one.
func atLeastZero(generation *int64) *int64 {
	if isBelow(generation, 0) {
		return new(int64(0))
	}
	return generation
}
