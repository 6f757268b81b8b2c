package projection

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// rule is the state type "rules", compiled. docs/rules.md describes it.
type rule struct {
	generation     generationRule
	conditionsPath Path

	passive                            bool
	passiveWhen                        []*check
	suspended, failed, working, synced []*ruleTest
	detail                             template
	revision, observedRevision         revisionRule

	// testsConditions says that the rule's author named a condition, so the list must be well formed.
	testsConditions bool
	// conditionTypes are those that success relies on, and statusPaths the other fields that the tests look at.
	conditionTypes []pattern
	statusPaths    []Path
	used           []Use
}

type generationRule struct {
	// path is nil if the controller maintains no such field.
	path                         Path
	where, separator             string
	successOnly, early, optional bool
	except, provenBy             []*check
}

// evaluation is one rule at work on one target.
type evaluation struct {
	rule    *rule
	root    scope
	reading reading
	// field is the number at the rule's generation path.
	field *int64
}

func (r *rule) uses() []Use { return r.used }

func (r *rule) testsNothing() bool {
	return r.passive && len(r.suspended)+len(r.failed)+len(r.working)+len(r.passiveWhen) == 0
}

func (r *rule) read(t *Target) reading {
	e := &evaluation{rule: r, reading: reading{phaseBound: true, generationOptional: r.generation.optional}}
	e.root = scope{target: t, reading: &e.reading}
	list, reachable := t.lookup(r.conditionsPath)
	conditions, valid := parseConditions(list)
	e.root.conditions = conditions

	unreconciled := r.testsNothing() || e.passesAny(r.passiveWhen)
	if unreconciled {
		e.setExists()
	} else {
		if r.testsConditions && (!reachable || !valid) {
			e.reading.addMalformed(r.conditionsPath.String() + " is not a list of conditions")
		}
		e.readGenerationField()
		e.decide()
		if r.generation.early {
			e.distrustGeneration()
		}
		if e.passesAny(r.generation.except) {
			e.reading.generationOptional, e.reading.observed, e.reading.pendingSinceSpec = true, nil, false
		}
		e.applyProvenBy()
	}
	if t.metadata.deleted != nil {
		e.setDeleting()
	} else if !unreconciled {
		e.applySuspension()
	}
	if e.reading.phase == v1alpha1.PhaseError || e.reading.phase == v1alpha1.PhaseProgressing && !e.reading.suspended {
		e.reading.transition = e.unsyncedSince()
	}
	e.reading.deriveLastSynced()
	e.reading.revision, e.reading.observedRevision = r.revision.find(&e.root), r.observedRevision.find(&e.root)
	e.reading.revisionIsObserved = r.revision.isZero()
	return e.reading
}

// unsyncedSince is the earliest time of all that stands in the way of success. A controller's retries change
// which test decides, and that test's time with it.
func (e *evaluation) unsyncedSince() time.Time {
	// These tests no longer decide, so what they cannot read is of no account.
	s := scope{target: e.root.target, conditions: e.root.conditions, reading: &reading{}}
	since := e.reading.transition
	consider := func(tests []*ruleTest, obstacle bool) {
		for _, test := range tests {
			if d := test.evaluate(&s); d.passed == obstacle {
				since = earliest(since, d.transition())
			}
		}
	}
	consider(e.rule.failed, true)
	consider(e.rule.working, true)
	consider(e.rule.synced, false)
	return since
}

// earliest takes the zero time for none.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

func (e *evaluation) passesAny(checks []*check) bool {
	return slices.ContainsFunc(checks, func(c *check) bool { return c.evaluate(&e.root).passed })
}

func (e *evaluation) readGenerationField() {
	g := &e.rule.generation
	if g.path == nil {
		return
	}
	value, _ := e.root.target.lookup(g.path)
	if g.separator != "" {
		value.Str, _, _ = strings.Cut(value.Str, g.separator)
	}
	e.field = e.reading.signedGeneration(value, g.where)
	e.reading.pendingSinceSpec = isBelow(e.field, e.root.target.metadata.generation)
}

// decide finds the phase of an object that is neither suspended nor being deleted.
func (e *evaluation) decide() {
	if e.findFailure() {
		return
	}
	for _, test := range e.rule.working {
		if d := test.evaluate(&e.root); d.passed {
			e.setProgressing(&d)
			return
		}
	}
	if e.rule.passive {
		e.setExists()
		return
	}
	success, all := outcome{passed: true, generation: atLeastZero(e.field)}, &ruleTest{}
	for _, test := range e.rule.synced {
		d := test.evaluate(&e.root)
		if !d.passed {
			e.setProgressing(&d)
			return
		}
		success, all.traits = both(success, d.outcome), cmp.Or(all.traits, test.traits)
	}
	// Tests such as "0 of 0 are ready" pass on an empty status too.
	if success.generation == nil && !e.hasReport() {
		return
	}
	e.reading.phase, e.reading.observed = v1alpha1.PhaseFinished, success.generation
	e.explain(&decision{outcome: success, test: all, scope: &e.root})
}

// findFailure takes the first failure of the current generation, or else the first of an older one.
func (e *evaluation) findFailure() bool {
	var failure *decision
	for _, test := range e.rule.failed {
		d := test.evaluate(&e.root)
		if !d.passed {
			continue
		}
		if d.generation == nil && !e.rule.generation.successOnly {
			d.generation = nonNegative(e.field)
		}
		current := !isBelow(d.generation, e.root.target.metadata.generation)
		if failure == nil || current {
			failure = new(d)
		}
		if current {
			break
		}
	}
	if failure == nil {
		return false
	}
	e.reading.phase, e.reading.observed = v1alpha1.PhaseError, failure.generation
	e.explain(failure)
	return true
}

// distrustGeneration keeps of a result's generation only that the result is newer than the spec. The first generation has no
// previous result to repeat.
func (e *evaluation) distrustGeneration() {
	r, generation := &e.reading, e.root.target.metadata.generation
	isResult := r.phase == v1alpha1.PhaseFinished || r.phase == v1alpha1.PhaseError
	if isResult && generation > 1 && r.observed != nil && *r.observed == generation && e.root.target.metadata.deleted == nil {
		r.observed, r.generationOptional, r.proof = nil, true, v1alpha1.ProofWriteOrder
	}
}

// applyProvenBy takes every proof from a success that the rule does not trust. An older generation stays, since it shows that
// the success is not about the current one.
func (e *evaluation) applyProvenBy() {
	r, provenBy := &e.reading, e.rule.generation.provenBy
	if len(provenBy) > 0 && r.phase == v1alpha1.PhaseFinished && !isBelow(r.observed, e.root.target.metadata.generation) && !e.passesAny(provenBy) {
		r.observed, r.generationOptional = nil, false
	}
}

func (e *evaluation) setProgressing(d *decision) {
	e.reading.observed = cmp.Or(d.generation, nonNegative(e.field))
	if d.condition != nil || e.hasReport() {
		e.reading.phase = v1alpha1.PhaseProgressing
		e.explain(d)
	} else {
		e.reading.detail = d.explanation()
	}
}

func (e *evaluation) setExists() {
	e.reading.phase, e.reading.exists = v1alpha1.PhaseFinished, true
}

func (e *evaluation) applySuspension() {
	r, generation := &e.reading, e.root.target.metadata.generation
	inEffect := r.phase == v1alpha1.PhaseFinished && !isBelow(r.observed, generation)
	for _, test := range e.rule.suspended {
		if test.unlessSynced && inEffect {
			continue
		}
		if d := test.evaluate(&e.root); d.passed {
			r.phase, r.observed, r.exists, r.traits = v1alpha1.PhaseProgressing, d.generation, false, traits{}
			// The push that resumes an object leaves the old condition standing for a moment.
			r.suspended = !isBelow(d.generation, generation)
			r.detail = cmp.Or(d.explanation(), test.fallbackDetail.render(d.scope))
			r.transition = d.transition()
			return
		}
	}
}

func (e *evaluation) setDeleting() {
	r, t := &e.reading, e.root.target
	r.exists = false
	// Deletion raises the generation, so only a failure at that generation is about the deletion.
	if r.phase == v1alpha1.PhaseError && r.observed != nil && *r.observed == t.metadata.generation {
		r.phase = v1alpha1.PhaseErrorDeleting
		return
	}
	var finalizers []string
	for _, finalizer := range fieldOf(t.rawMetadata, "finalizers").Array() {
		finalizers = append(finalizers, finalizer.Str)
	}
	if len(finalizers) > 0 {
		r.detail = "waiting for finalizers: " + strings.Join(finalizers, ", ")
	} else if r.phase == v1alpha1.PhaseFinished {
		r.detail = ""
	}
	r.phase = v1alpha1.PhaseDeleting
}

func (e *evaluation) explain(d *decision) {
	detail := d.explanation()
	if detail == "" {
		detail = cmp.Or(e.rule.detail.render(&e.root), d.test.fallbackDetail.render(d.scope))
	}
	e.reading.detail, e.reading.transition = detail, d.transition()
	e.reading.traits, e.reading.proof = d.test.traits, d.proof
}

// hasReport says whether the status holds anything that the tests look at. Zero does not count, since
// kube-apiserver fills in counters for a new object. Nor does a condition that only says what is not wrong.
func (e *evaluation) hasReport() bool {
	for i := range e.root.conditions {
		if slices.ContainsFunc(e.rule.conditionTypes, func(p pattern) bool { return p.matches(e.root.conditions[i].conditionType) }) {
			return true
		}
	}
	return slices.ContainsFunc(e.rule.statusPaths, func(path Path) bool {
		value, _ := e.root.target.lookup(path)
		return isPresent(value) && (value.Type != gjson.Number || value.Num != 0)
	})
}
