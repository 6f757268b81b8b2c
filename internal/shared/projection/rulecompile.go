package projection

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// The limits of a rule, which the CRD has too.
const (
	maxTests        = 32
	maxChecks       = 16
	maxPatterns     = 64
	maxPatternBytes = 256
	maxDetailBytes  = 1024
	maxRetrySeconds = 3600
)

// section is one of a rule's lists.
type section string

const (
	sectionSuspended section = "suspended"
	sectionFailed    section = "failed"
	sectionWorking   section = "working"
	sectionSynced    section = "synced"
)

// ruleCompiler gathers a rule's validation errors and uses while it builds the rule.
type ruleCompiler struct {
	rule    *rule
	root    *field.Path
	compile ExpressionCompiler
	errs    field.ErrorList

	readsConditionGenerations bool
}

// place is where in a rule a check stands.
type place struct {
	// section is empty for a check that belongs to no test.
	section section
	// list is the path of the test's list, if it has one.
	list Path
}

func compileRule(config *configv1alpha1.RulesConfig, path *field.Path, compile ExpressionCompiler) (*rule, field.ErrorList) {
	if config == nil {
		return nil, field.ErrorList{field.Required(path, "type rules needs its tests, such as synced: [{condition: Ready}]")}
	}
	r := &rule{passive: config.Passive}
	c := &ruleCompiler{rule: r, root: path, compile: compile}
	r.conditionsPath = c.path(cmp.Or(config.ConditionsPath, "status.conditions"), path.Child("conditionsPath"))
	c.generation(cmp.Or(config.Generation, &configv1alpha1.GenerationRule{}), path.Child("generation"))
	r.passiveWhen = c.checks(config.PassiveWhen, place{}, path.Child("passiveWhen"))
	r.suspended = c.tests(config.Suspended, sectionSuspended)
	r.failed = c.tests(config.Failed, sectionFailed)
	r.working = c.tests(config.Working, sectionWorking)
	r.synced = c.tests(config.Synced, sectionSynced)
	r.detail = c.template(config.Detail, place{}, path.Child("detail"))
	r.revision = c.revision(config.Revision, config.RevisionExpression, "revision")
	r.observedRevision = c.revision(config.ObservedRevision, config.ObservedRevisionExpression, "observedRevision")

	switch {
	case config.Passive && len(config.Synced) > 0:
		c.add(field.Forbidden(path.Child("synced"), "a passive kind is synced because it exists: remove passive, or move these tests to working"))
	case !config.Passive && len(config.Synced) == 0:
		c.add(field.Required(path.Child("synced"), "add a test such as {condition: Ready}, or set passive if nothing reports on this kind"))
	}
	r.synced = append(r.synced, c.syncedConditionTest())
	r.conditionTypes = append(r.conditionTypes, newPattern(v1alpha1.ConditionSynced))
	// Conditions count by their types, and an expression selects every parent of the fields that it looks at.
	all := slices.Clone(r.statusPaths)
	r.statusPaths = slices.DeleteFunc(r.statusPaths, func(path Path) bool {
		if r.testsConditions && path.hasPrefix(r.conditionsPath) {
			return true
		}
		return len(path) == 1 && slices.ContainsFunc(all, func(other Path) bool { return len(other) > 1 && other.hasPrefix(path) })
	})
	return r, c.errs
}

// syncedConditionTest is part of every rule: a Synced condition that is present must be True.
func (c *ruleCompiler) syncedConditionTest() *ruleTest {
	synced := &conditionCheck{
		types: []pattern{newPattern(v1alpha1.ConditionSynced)}, status: "True", all: true, readsGeneration: c.readsConditionGenerations,
	}
	return &ruleTest{anyOf: []*check{{condition: synced, ifPresent: true}}}
}

func (c *ruleCompiler) add(errs ...*field.Error) { c.errs = append(c.errs, errs...) }

// setting names a field of the rule relative to its state.
func (c *ruleCompiler) setting(path *field.Path) string {
	return "rulesConfig" + strings.TrimPrefix(path.String(), c.root.String())
}

func (c *ruleCompiler) generation(config *configv1alpha1.GenerationRule, path *field.Path) {
	g := &c.rule.generation
	g.separator, g.successOnly, g.early, g.optional = config.Separator, config.SuccessOnly, config.Early, config.Optional
	from := cmp.Or(config.From, configv1alpha1.GenerationFromBoth)
	c.readsConditionGenerations = from == configv1alpha1.GenerationFromBoth || from == configv1alpha1.GenerationFromConditions
	switch from {
	case configv1alpha1.GenerationFromBoth, configv1alpha1.GenerationFromField:
		g.where = cmp.Or(config.Path, "status.observedGeneration")
		g.path = c.path(g.where, path.Child("path"))
		optional := config.Path == "" && from == configv1alpha1.GenerationFromBoth
		c.use(Use{Path: g.path, Holds: HoldsGeneration, Optional: optional}, path.Child("path"))
	case configv1alpha1.GenerationFromConditions, configv1alpha1.GenerationFromNone:
		if config.Path != "" || config.Separator != "" {
			c.add(field.Invalid(path.Child("from"), from, "reads no field: remove path and separator, or use Both or Field"))
		}
	default:
		c.add(field.NotSupported(path.Child("from"), from, []configv1alpha1.GenerationSource{
			configv1alpha1.GenerationFromBoth, configv1alpha1.GenerationFromField,
			configv1alpha1.GenerationFromConditions, configv1alpha1.GenerationFromNone,
		}))
	}
	g.except = c.checks(config.Except, place{}, path.Child("except"))
	g.provenBy = c.checks(config.ProvenBy, place{}, path.Child("provenBy"))
}

func (c *ruleCompiler) tests(configs []configv1alpha1.Test, in section) []*ruleTest {
	path := c.root.Child(string(in))
	if len(configs) > maxTests {
		c.add(field.TooMany(path, len(configs), maxTests))
		return nil
	}
	tests := make([]*ruleTest, len(configs))
	for i := range configs {
		tests[i] = c.test(&configs[i], in, path.Index(i))
	}
	return tests
}

func (c *ruleCompiler) test(config *configv1alpha1.Test, in section, path *field.Path) *ruleTest {
	t := &ruleTest{traits: c.traits(config, in, path), unlessSynced: config.UnlessSynced, everyEntry: config.Every != ""}
	c.onlyIn(config.UnlessSynced, in, path.Child("unlessSynced"), sectionSuspended)
	at := place{section: in, list: c.list(config, in, path)}
	if at.list != nil {
		t.list = operand{{path: at.list}}
		t.where = c.expression(config.Where, ResultBoolean, place{}, path.Child("where"))
	} else if config.Where != "" {
		c.add(field.Forbidden(path.Child("where"), "picks entries of a list: add every or some, or use expression"))
	}

	// A test may consist of its or and its and, and one about a list may only ask for an entry.
	ownCheckIsOptional := len(config.Or) > 0 || len(config.And) > 0 || at.list != nil
	if !ownCheckIsOptional || !isEmptyCheck(&config.Check) {
		t.anyOf = []*check{c.check(&config.Check, at, path)}
		t.fallbackDetail = fallbackDetail(&config.Check, t.anyOf[0], in)
		t.requestKeys = requestKeys(t.anyOf[0], at)
	}
	t.anyOf = append(t.anyOf, c.checks(config.Or, at, path.Child("or"))...)
	t.allOf = c.checks(config.And, at, path.Child("and"))

	if config.GenerationPath != "" {
		generationPath := path.Child("generationPath")
		t.generation = c.operand(config.GenerationPath, place{list: at.list}, Use{Holds: HoldsGeneration}, generationPath)
		t.generationSetting = config.GenerationPath
	}
	if config.Since != "" {
		t.since = template{{value: c.operand(config.Since, place{list: at.list}, Use{Optional: true}, path.Child("since"))}, {}}
	}
	t.detail = c.template(config.Detail, at, path.Child("detail"))
	t.detailExpression = c.expression(config.DetailExpression, ResultText, place{}, path.Child("detailExpression"))
	return t
}

func (c *ruleCompiler) traits(config *configv1alpha1.Test, in section, path *field.Path) traits {
	retry := v1alpha1.Retry(config.Retry)
	c.onlyIn(config.Final, in, path.Child("final"), sectionFailed)
	c.onlyIn(config.Inconclusive, in, path.Child("inconclusive"), sectionFailed, sectionWorking)
	c.onlyIn(retry != v1alpha1.Retry{}, in, path.Child("retry"), sectionFailed, sectionSynced)
	if min(retry.MinSeconds, retry.MaxSeconds) < 0 || max(retry.MinSeconds, retry.MaxSeconds) > maxRetrySeconds {
		c.add(field.Invalid(path.Child("retry"), config.Retry, fmt.Sprintf("must have from 0 to %d seconds", maxRetrySeconds)))
	}
	return traits{final: config.Final, inconclusive: config.Inconclusive, retry: retry}
}

// onlyIn refuses a setting in a section where it would have no effect.
func (c *ruleCompiler) onlyIn(isSet bool, in section, path *field.Path, allowed ...section) {
	if isSet && !slices.Contains(allowed, in) {
		c.add(field.Forbidden(path, fmt.Sprintf("is only for tests in %v: remove it, or move the test", allowed)))
	}
}

func (c *ruleCompiler) list(config *configv1alpha1.Test, in section, path *field.Path) Path {
	text, setting := config.Every, path.Child("every")
	switch {
	case config.Every != "" && config.Some != "":
		c.add(field.Forbidden(path.Child("some"), "a test has every or some, not both: make two tests"))
	case config.Some != "":
		text, setting = config.Some, path.Child("some")
	case text == "":
		return nil
	}
	list := c.path(strings.TrimPrefix(text, rootPrefix), setting)
	c.use(Use{Path: list, Holds: HoldsList}, setting)
	c.noteStatusPath(list, place{section: in})
	return list
}

// requestKeys is for a test of work or of a pause that somebody has asked for outside the spec, as by an annotation.
func requestKeys(compiled *check, at place) []string {
	if at.section != sectionWorking && at.section != sectionSuspended || at.list != nil || compiled.not ||
		compiled.field == nil || len(compiled.field.operand) != 1 {
		return nil
	}
	path := compiled.field.operand[0].path
	if len(path) == 0 || path[0] == "spec" || path[0] == "status" {
		return nil
	}
	return path.managedKeys()
}

// fallbackDetail says what a test saw, for a rule that has nothing better. It shows no value from outside the status.
func fallbackDetail(config *configv1alpha1.Check, compiled *check, in section) template {
	switch {
	case config.Not:
		return nil
	case config.Condition != "" && in == sectionSynced:
		return template{{text: "waiting for the condition " + strings.Split(config.Condition, "|")[0]}}
	case compiled.field == nil || len(compiled.field.operand) == 0:
		return nil
	case in == sectionSuspended && len(compiled.field.operand) == 1:
		return template{{text: "suspended by " + config.Field}}
	}
	for _, a := range compiled.field.operand {
		if a.inEntry || !a.path.hasPrefix(Path{"status"}) {
			return nil
		}
	}
	if config.Values == nil {
		return nil
	}
	return template{{value: compiled.field.operand}, {}}
}
