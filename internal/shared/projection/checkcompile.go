package projection

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/util/validation/field"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// rootPrefix makes a path start at the target's root in a test about a list's entries.
const rootPrefix = "self."

func isEmptyCheck(config *configv1alpha1.Check) bool { return reflect.ValueOf(*config).IsZero() }

func (c *ruleCompiler) checks(configs []configv1alpha1.Check, at place, path *field.Path) []*check {
	if len(configs) > maxChecks {
		c.add(field.TooMany(path, len(configs), maxChecks))
		return nil
	}
	checks := make([]*check, len(configs))
	for i := range configs {
		checks[i] = c.check(&configs[i], at, path.Index(i))
	}
	return checks
}

func (c *ruleCompiler) check(config *configv1alpha1.Check, at place, path *field.Path) *check {
	compiled := &check{ifPresent: config.IfPresent, not: config.Not, proof: v1alpha1.Proof(config.Proves)}
	if proofs := []v1alpha1.Proof{v1alpha1.ProofEnded, v1alpha1.ProofComparison}; config.Proves != "" && !slices.Contains(proofs, compiled.proof) {
		c.add(field.NotSupported(path.Child("proves"), config.Proves, proofs))
	}
	c.onlyIn(config.Proves != "", at.section, path.Child("proves"), sectionFailed, sectionSynced)
	hasCondition, hasField, hasExpression := config.Condition != "", config.Field != "", config.Expression != ""
	switch {
	case hasCondition && !hasField && !hasExpression:
		compiled.condition = c.conditionCheck(config, at, path)
	case hasField && !hasCondition && !hasExpression:
		compiled.field = c.fieldCheck(config, at, path)
	case hasExpression && !hasCondition && !hasField:
		compiled.expression = c.expression(config.Expression, ResultBoolean, at, path.Child("expression"))
	default:
		c.add(field.Invalid(path, field.OmitValueType{}, "needs exactly one of condition, field and expression; join several with and or or"))
		return compiled
	}
	for _, option := range []struct {
		name, needs  string
		isSet, isFit bool
	}{
		{"status", "condition", config.Status != "", hasCondition},
		{"reasons", "condition", len(config.Reasons) > 0, hasCondition},
		{"severity", "condition", config.Severity != "", hasCondition},
		{"values", "field", len(config.Values) > 0, hasField},
		{"present", "field", config.Present != nil, hasField},
		{"equals", "field", config.Equals != "", hasField},
		{"atLeast", "field", config.AtLeast != "", hasField},
		{"except", "condition or field", len(config.Except) > 0, !hasExpression},
		{"ifPresent", "condition or field", config.IfPresent, !hasExpression},
	} {
		if option.isSet && !option.isFit {
			c.add(field.Forbidden(path.Child(option.name), "needs a "+option.needs+" in the same check: remove it, or move it to a check under and"))
		}
	}
	return compiled
}

func (c *ruleCompiler) conditionCheck(config *configv1alpha1.Check, at place, path *field.Path) *conditionCheck {
	compiled := &conditionCheck{
		status: cmp.Or(config.Status, "True"), severity: config.Severity,
		reasons: c.patterns(config.Reasons, path.Child("reasons")), except: c.patterns(config.Except, path.Child("except")),
		all: (at.section == sectionSynced) != config.Not, readsGeneration: c.readsConditionGenerations,
	}
	knownStatus := func(status string) bool { return strings.EqualFold(status, compiled.status) }
	if !slices.ContainsFunc([]string{"True", "False", "Unknown", "Progressing", "*"}, knownStatus) {
		c.add(field.Invalid(path.Child("status"), config.Status, `must be "True", "False", "Unknown", "Progressing" or "*"`))
	}
	if len(config.Condition) > maxPathBytes {
		c.add(field.TooLong(path.Child("condition"), "", maxPathBytes))
	}
	for conditionType := range strings.SplitSeq(config.Condition, "|") {
		conditionType = strings.TrimSpace(conditionType)
		if conditionType == "" || strings.Contains(conditionType, "=") {
			c.add(field.Invalid(path.Child("condition"), config.Condition,
				`must be types alone, such as Ready or Ready|Available; the status goes in status`))
		}
		compiled.types = append(compiled.types, newPattern(conditionType))
	}

	use := Use{Path: c.rule.conditionsPath, Holds: HoldsList, Optional: config.IfPresent}
	if at.list != nil {
		use.Path = slices.Concat(at.list, Path{EachEntry, "conditions"})
	} else if at.section != "" && at.section != sectionSuspended {
		c.rule.testsConditions = true
		if at.section == sectionSynced {
			c.rule.conditionTypes = append(c.rule.conditionTypes, compiled.types...)
		}
	}
	if at.section == sectionSynced && !strings.ContainsAny(config.Condition, "*|") {
		use.Values = []string{config.Condition}
	}
	c.use(use, path.Child("condition"))
	return compiled
}

func (c *ruleCompiler) fieldCheck(config *configv1alpha1.Check, at place, path *field.Path) *fieldCheck {
	use := Use{Optional: config.IfPresent}
	compiled := &fieldCheck{
		operand: c.operand(config.Field, at, use, path.Child("field")), present: config.Present,
		values: c.patterns(config.Values, path.Child("values")), except: c.patterns(config.Except, path.Child("except")),
		equals: c.operand(config.Equals, at, use, path.Child("equals")), atLeast: c.operand(config.AtLeast, at, use, path.Child("atLeast")),
	}
	compiled.where, compiled.wantsText = config.Field, !slices.ContainsFunc(slices.Concat(config.Values, config.Except), gjson.Valid)
	compares := compiled.values != nil || compiled.except != nil || compiled.equals != nil || compiled.atLeast != nil
	if config.Present != nil && !*config.Present && compares {
		c.add(field.Invalid(path.Child("present"), false, "an absent field has no value to compare: remove this, or use ifPresent"))
	}
	return compiled
}

func (c *ruleCompiler) patterns(texts []string, path *field.Path) wordPatterns {
	if len(texts) > maxPatterns {
		c.add(field.TooMany(path, len(texts), maxPatterns))
	}
	for i, text := range texts {
		if len(text) > maxPatternBytes {
			c.add(field.TooLong(path.Index(i), "", maxPatternBytes))
		}
	}
	return newWordPatterns(texts)
}

// operand gives nil for "". Each of its paths is used like the given Use.
func (c *ruleCompiler) operand(text string, at place, use Use, setting *field.Path) operand {
	if text == "" {
		return nil
	}
	if len(text) > maxPathBytes {
		c.add(field.TooLong(setting, "", maxPathBytes))
		return nil
	}
	var compiled operand
	var paths []Path
	for part := range strings.SplitSeq(text, "|") {
		part = strings.TrimSpace(part)
		if number, err := strconv.ParseInt(part, 10, 64); err == nil {
			compiled = append(compiled, alternative{literal: gjson.Parse(strconv.FormatInt(number, 10))})
			continue
		}
		if len(part) > 1 && part[0] == '\'' && part[len(part)-1] == '\'' {
			compiled = append(compiled, alternative{literal: gjson.Result{Type: gjson.String, Str: part[1 : len(part)-1]}})
			continue
		}
		part, atRoot := strings.CutPrefix(part, rootPrefix)
		a := alternative{path: c.path(part, setting), inEntry: at.list != nil && !atRoot}
		compiled = append(compiled, a)
		if a.inEntry {
			paths = append(paths, slices.Concat(at.list, Path{EachEntry}, a.path))
		} else {
			paths = append(paths, a.path)
			c.noteStatusPath(a.path, at)
		}
	}
	// Alternatives are for fields that only some releases have.
	use.Optional = use.Optional || len(paths) > 1
	for _, use.Path = range paths {
		c.use(use, setting)
	}
	return compiled
}

// path gives a stand-in for a path that does not parse, so that compiling can go on to find more errors.
func (c *ruleCompiler) path(text string, setting *field.Path) Path {
	path, err := parsePath(text)
	if err != nil {
		c.add(field.Invalid(setting, text, err.Error()))
		return Path{"status"}
	}
	return path
}

func (c *ruleCompiler) expression(source string, want ExpressionResult, at place, path *field.Path) *boundExpression {
	bound, errs := bindExpression(c.compile, source, want, path, c.setting(path))
	c.add(errs...)
	for _, use := range bound.uses() {
		c.use(use, path)
		c.noteStatusPath(use.Path, at)
	}
	return bound
}

func (c *ruleCompiler) template(text string, at place, path *field.Path) template {
	if text == "" {
		return nil
	}
	if len(text) > maxDetailBytes {
		c.add(field.TooLong(path, "", maxDetailBytes))
		return nil
	}
	var compiled template
	for rest := text; ; {
		plain, opened, hasValue := strings.Cut(rest, "{")
		if !hasValue {
			return append(compiled, templatePart{text: plain})
		}
		value, after, closed := strings.Cut(opened, "}")
		if !closed || value == "" {
			c.add(field.Invalid(path, text, fmt.Sprintf("has a brace without a path: write values as %q", "{status.message}")))
			return nil
		}
		compiled = append(compiled, templatePart{text: plain, value: c.operand(value, place{list: at.list}, Use{Optional: true}, path)})
		rest = after
	}
}

func (c *ruleCompiler) use(use Use, setting *field.Path) {
	use.Setting = c.setting(setting)
	c.rule.used = append(c.rule.used, use)
}

// noteStatusPath remembers a field whose presence shows that the controller has reported.
func (c *ruleCompiler) noteStatusPath(path Path, at place) {
	isAuthored := slices.Contains([]string{"apiVersion", "kind", "metadata", "spec"}, path[0])
	if at.section != "" && at.section != sectionSuspended && !isAuthored {
		c.rule.statusPaths = append(c.rule.statusPaths, path)
	}
}
