// Package projection turns a target into its sync state, and a changed sync state into a patch for
// the target. It is pure: no network, no clock.
package projection

import (
	"k8s.io/apimachinery/pkg/util/validation/field"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Projector reads the sync state of one kind's objects. It is safe for concurrent use.
type Projector struct {
	reader reader
	// writer is nil for a state type that can only be read.
	writer    writer
	used      []Use
	verbosity v1alpha1.Verbosity
	origin    v1alpha1.RuleOrigin
	caveat    string
	// linker is nil unless a rule has links.
	linker *Linker

	trustPhase, distrusted, mayNeverReport, delegates bool
}

// reader is one state type.
type reader interface {
	read(*Target) reading
	// uses lists the target's fields that read depends on.
	uses() []Use
}

// Compile builds the Projector for a state, or lists every validation error in the state. The type
// "auto" is not for this package: its caller looks the kind up in the catalog.
func Compile(state *configv1alpha1.State, path *field.Path, compile ExpressionCompiler) (*Projector, field.ErrorList) {
	verbosity, errs := verbosityOf(state, path.Child("verbosity"))
	p := &Projector{verbosity: verbosity, origin: v1alpha1.RuleBinding, trustPhase: state.TrustPhase}

	var readerErrs field.ErrorList
	switch state.Type {
	case configv1alpha1.StateTypeStatus:
		p.reader, readerErrs = newStatusFields(state.StatusConfig, verbosity, path.Child("statusConfig"))
	case configv1alpha1.StateTypeOwnedCondition:
		p.reader, readerErrs = newOwnedCondition(state, verbosity, path)
	case configv1alpha1.StateTypeAnnotation:
		p.reader = annotationReader{verbosity: verbosity}
	case configv1alpha1.StateTypeConditions:
		p.reader, readerErrs = newConditionsRule(state.ConditionsConfig, path.Child("conditionsConfig"))
	case configv1alpha1.StateTypeCEL:
		p.reader, readerErrs = newCELReader(state.CELConfig, path.Child("celConfig"), compile)
	case configv1alpha1.StateTypeRules:
		p.reader, readerErrs = compileRule(state.RulesConfig, path.Child("rulesConfig"), compile)
	default:
		return nil, field.ErrorList{field.NotSupported(path.Child("type"), state.Type, stateTypes)}
	}
	errs = append(errs, readerErrs...)
	errs = append(errs, validateConfigsMatchType(state, path)...)
	if len(errs) > 0 {
		return nil, errs
	}
	if rules := state.RulesConfig; rules != nil {
		p.delegates = rules.Delegates
		if p.linker, errs = CompileLinks(&rules.Links, path.Child("rulesConfig"), compile); len(errs) > 0 {
			return nil, errs
		}
	}
	p.used = p.reader.uses()
	p.writer, _ = p.reader.(writer)
	return p, nil
}

var stateTypes = []configv1alpha1.StateType{
	configv1alpha1.StateTypeAuto, configv1alpha1.StateTypeRules, configv1alpha1.StateTypeConditions, configv1alpha1.StateTypeCEL,
	configv1alpha1.StateTypeStatus, configv1alpha1.StateTypeOwnedCondition, configv1alpha1.StateTypeAnnotation,
}

// ValidateAuto lists the validation errors in a state of the type "auto", which Compile does not take.
func ValidateAuto(state *configv1alpha1.State, path *field.Path) field.ErrorList {
	_, errs := verbosityOf(state, path.Child("verbosity"))
	return append(errs, validateConfigsMatchType(state, path)...)
}

// validateConfigsMatchType finds a config that belongs to another type, and so would have no effect.
func validateConfigsMatchType(state *configv1alpha1.State, path *field.Path) field.ErrorList {
	var errs field.ErrorList
	// statusConfig is not here: k8syncer ignores it beside other types, and its files must load unchanged.
	for _, config := range []struct {
		owner configv1alpha1.StateType
		isSet bool
	}{
		{configv1alpha1.StateTypeConditions, state.ConditionsConfig != nil},
		{configv1alpha1.StateTypeCEL, state.CELConfig != nil},
		{configv1alpha1.StateTypeRules, state.RulesConfig != nil},
		{configv1alpha1.StateTypeOwnedCondition, state.OwnedConditionConfig != nil},
	} {
		if config.isSet && state.Type != config.owner {
			owner := string(config.owner)
			errs = append(errs, field.Forbidden(path.Child(owner+"Config"), "is only used by type "+owner+": remove it or change the type"))
		}
	}
	return errs
}

func verbosityOf(state *configv1alpha1.State, path *field.Path) (v1alpha1.Verbosity, field.ErrorList) {
	switch verbosity := v1alpha1.Verbosity(state.Verbosity); verbosity {
	case v1alpha1.VerbosityGeneration, v1alpha1.VerbosityPhase, v1alpha1.VerbosityDetail:
		return verbosity, nil
	case "":
		if state.Type == configv1alpha1.StateTypeStatus || state.Type == configv1alpha1.StateTypeAnnotation {
			return v1alpha1.VerbosityGeneration, field.ErrorList{field.Required(path, "set generation, phase or detail")}
		}
		return v1alpha1.VerbosityDetail, nil
	default:
		return v1alpha1.VerbosityGeneration, field.ErrorList{field.NotSupported(path, verbosity,
			[]v1alpha1.Verbosity{v1alpha1.VerbosityGeneration, v1alpha1.VerbosityPhase, v1alpha1.VerbosityDetail})}
	}
}

// Broken returns a Projector that gives InvalidState for every object. It stands in for an invalid
// binding, whose objects would otherwise vanish from the answer to "what is not synced?".
func Broken() *Projector {
	return &Projector{reader: brokenReader{}, verbosity: v1alpha1.VerbosityGeneration, origin: v1alpha1.RuleBinding}
}

type brokenReader struct{}

func (brokenReader) read(*Target) reading {
	return reading{malformed: []string{"the binding is invalid"}}
}
func (brokenReader) uses() []Use { return nil }

// Distrusted returns a copy that shows no success, present or past, for a binding that is known to be wrong.
func (p *Projector) Distrusted() *Projector {
	changed := *p
	changed.distrusted = true
	return &changed
}

// BuiltIn returns a copy whose views say that the rule is the catalog's or the generic one.
func (p *Projector) BuiltIn(origin v1alpha1.RuleOrigin, mayNeverReport bool, caveat string) *Projector {
	changed := *p
	changed.origin, changed.mayNeverReport, changed.caveat = origin, mayNeverReport, caveat
	return &changed
}

// WithSettings returns a copy with a valid state's verbosity, which also trusts the phase if the state does.
func (p *Projector) WithSettings(state *configv1alpha1.State) *Projector {
	changed := *p
	changed.verbosity, _ = verbosityOf(state, nil)
	changed.trustPhase = p.trustPhase || state.TrustPhase
	return &changed
}

// Verbosity is the binding's, with its default applied.
func (p *Projector) Verbosity() v1alpha1.Verbosity { return p.verbosity }

// Linker returns the links of the binding's rule, or nil if it has none.
func (p *Projector) Linker() *Linker { return p.linker }

// Uses lists the target's fields that the binding depends on.
func (p *Projector) Uses() []Use { return p.used }

// MetadataOnly reports whether a target's metadata gives the same view as the whole target. Uses cannot tell that: a
// rule's tests also read a Synced condition, and an expression can reach fields that it does not name.
func (p *Projector) MetadataOnly() bool {
	switch reader := p.reader.(type) {
	case annotationReader, brokenReader:
		return true
	case *rule:
		return reader.testsNothing() && reader.revision.isZero() && reader.observedRevision.isZero()
	default:
		return false
	}
}

// Project reads the sync state out of a target's JSON. A malformed state is no error but a Record
// that says so; the error is for data that is no Kubernetes object.
func (p *Projector) Project(data []byte) (*Record, error) {
	t, err := ParseTarget(data)
	if err != nil {
		return nil, err
	}
	return p.ProjectTarget(t), nil
}

// ProjectTarget is Project for a parsed target.
func (p *Projector) ProjectTarget(t *Target) *Record {
	r := p.reader.read(t)
	return p.newRecord(&t.metadata, &r)
}

func carriesPhase(verbosity v1alpha1.Verbosity) bool {
	return verbosity != v1alpha1.VerbosityGeneration
}

func carriesDetail(verbosity v1alpha1.Verbosity) bool {
	return verbosity == v1alpha1.VerbosityDetail
}
