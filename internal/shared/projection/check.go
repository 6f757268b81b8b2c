package projection

import (
	"cmp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// scope is what a check looks at: the target, or one entry of a list in it.
type scope struct {
	target     *Target
	entry      gjson.Result
	conditions []condition
	// reading takes note of what is malformed.
	reading *reading
}

// outcome is the result of a check or a test.
type outcome struct {
	passed bool
	// condition is the one that explains the result, if any does.
	condition *condition
	// generation is the lowest that the result is about, apart from the rule's own field.
	generation *int64
	// proof is that of a check that passed.
	proof v1alpha1.Proof
}

// check is a compiled configv1alpha1.Check. It has a condition, a field or an expression.
type check struct {
	condition  *conditionCheck
	field      *fieldCheck
	expression *boundExpression

	ifPresent, not bool
	proof          v1alpha1.Proof
}

func (c *check) evaluate(s *scope) outcome {
	var result outcome
	present := true
	switch {
	case c.condition != nil:
		result = c.condition.evaluate(s)
		present = result.condition != nil
	case c.field != nil:
		value := c.field.operand.find(s)
		present = isPresent(value)
		if present && !c.field.fits(value) {
			s.reading.mistyped = c.field.where
		}
		result.passed = c.field.accepts(s, value)
	default:
		result.passed = s.reading.evaluate(c.expression, s.target, s.entry).Type == gjson.True
	}
	switch {
	case c.ifPresent && !present:
		return outcome{passed: true}
	case c.not && !result.passed:
		// That something is not the case proves nothing about a generation.
		return outcome{passed: true, condition: result.condition, proof: c.proof}
	case c.not:
		result.passed = false
	case result.passed:
		result.proof = c.proof
	}
	return result
}

type conditionCheck struct {
	// types are alternatives, of which the first that is present counts.
	types            []pattern
	status, severity string
	reasons, except  wordPatterns
	// all says that every condition of the type must pass, as success needs. Otherwise one is enough.
	all             bool
	readsGeneration bool
}

func (c *conditionCheck) evaluate(s *scope) outcome {
	for _, conditionType := range c.types {
		if result := c.evaluateType(s, conditionType); result.condition != nil {
			return result
		}
	}
	return outcome{}
}

func (c *conditionCheck) evaluateType(s *scope, conditionType pattern) outcome {
	var result outcome
	for i := range s.conditions {
		found := &s.conditions[i]
		if !conditionType.matches(found.conditionType) {
			continue
		}
		next := outcome{passed: c.accepts(found), condition: found}
		if c.readsGeneration {
			next.generation = found.generation
			if found.badGeneration {
				s.reading.addMalformed("a condition's observedGeneration is not an integer or a decimal string")
			}
		}
		switch {
		case result.condition == nil:
			result = next
		case c.all:
			result = both(result, next)
		default:
			result = either(result, next)
		}
	}
	return result
}

func (c *conditionCheck) accepts(found *condition) bool {
	return (c.status == "*" || strings.EqualFold(c.status, string(found.status))) &&
		(c.severity == "" || strings.EqualFold(c.severity, found.severity)) &&
		(c.reasons == nil || c.reasons.matches(found.reason)) && !c.except.matches(found.reason)
}

// both is the first outcome that failed, or else success about the lower generation.
func both(first, second outcome) outcome {
	switch {
	case !first.passed:
		return first
	case !second.passed:
		return second
	case first.condition == nil:
		first.condition = second.condition
	}
	first.generation, first.proof = lowest(first.generation, second.generation), cmp.Or(first.proof, second.proof)
	return first
}

// either is the outcome that passed, and of two the one about the newer generation.
func either(first, second outcome) outcome {
	if prefersSecond(first, second) {
		return second
	}
	return first
}

func prefersSecond(first, second outcome) bool {
	switch {
	case first.passed != second.passed:
		return second.passed
	case first.passed:
		return second.generation != nil && isBelow(first.generation, *second.generation)
	default:
		return first.condition == nil && second.condition != nil
	}
}

type fieldCheck struct {
	operand operand
	where   string
	// wantsText says that none of the patterns is a number or a boolean.
	wantsText       bool
	values, except  wordPatterns
	present         *bool
	equals, atLeast operand
}

func (c *fieldCheck) isFlag() bool {
	return c.present == nil && c.values == nil && c.except == nil && c.equals == nil && c.atLeast == nil
}

// fits reports whether a value is of a type that the check can judge.
func (c *fieldCheck) fits(value gjson.Result) bool {
	switch {
	case c.isFlag():
		return isTrue(value) || isFalse(value)
	case c.atLeast != nil:
		_, isAmount := amount(value)
		return isAmount
	case c.values != nil || c.except != nil:
		return value.Type == gjson.String || value.Type != gjson.JSON && !c.wantsText
	default:
		return true
	}
}

func (c *fieldCheck) accepts(s *scope, value gjson.Result) bool {
	if c.present != nil && !*c.present {
		return !isPresent(value)
	}
	if c.isFlag() {
		return isTrue(value)
	}
	if !isPresent(value) || c.values != nil && !c.values.matches(scalarText(value)) || c.except != nil && c.except.matches(scalarText(value)) {
		return false
	}
	if c.equals != nil {
		other := c.equals.find(s)
		if !isPresent(other) || !equalValues(value, other) {
			return false
		}
	}
	if c.atLeast != nil {
		has, hasAmount := amount(value)
		needs, needsAmount := amount(c.atLeast.find(s))
		return hasAmount && needsAmount && has >= needs
	}
	return true
}

// operand is alternatives, of which the first that is present counts.
type operand []alternative

// alternative is a path, or else a number or a text.
type alternative struct {
	path Path
	// inEntry says that the path starts at the scope's entry, and not at the target's root.
	inEntry bool
	literal gjson.Result
}

// start returns the value that the path starts at, and the rest of the path.
func (a *alternative) start(s *scope) (gjson.Result, Path) {
	switch {
	case a.path == nil:
		return a.literal, nil
	case a.inEntry:
		return s.entry, a.path
	default:
		return s.target.topField(a.path[0]), a.path[1:]
	}
}

func (o operand) find(s *scope) gjson.Result {
	for i := range o {
		start, path := o[i].start(s)
		value, reachable := path.lookup(start)
		if isPresent(value) {
			return value
		}
		if !reachable && len(o) == 1 {
			s.reading.mistyped = o[i].path.String()
		}
	}
	return gjson.Result{}
}
