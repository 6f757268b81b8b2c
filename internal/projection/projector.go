// Package projection turns a target into its sync state, and a changed sync state into a patch for
// the target. It is pure: no network, no clock.
package projection

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/validation/field"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Projector reads the sync state of one kind's objects. It is safe for concurrent use.
type Projector struct {
	source     source
	verbosity  v1alpha1.Verbosity
	trustPhase bool
}

// source is one state type.
type source interface {
	read(*target) reading
	// uses lists the target's fields that read depends on.
	uses() []Use
}

// Use is a field of the target that a binding depends on, for checking against the kind's schema.
type Use struct {
	// Path starts at the object's root.
	Path Path
	// Setting is the binding's setting that names the field, relative to its state.
	Setting string
	Holds   Content
	// Values must all be allowed by the field's enum, if it has one.
	Values []string
}

// Content is what a used field must be able to hold.
type Content int

// The contents of used fields.
const (
	HoldsAnything Content = iota
	HoldsGeneration
	HoldsText
	HoldsList
)

// New builds the Projector for a state, or lists every fault in the state.
func New(state *configv1alpha1.State, path *field.Path) (*Projector, field.ErrorList) {
	verbosity, errs := verbosityOf(state, path.Child("verbosity"))
	p := &Projector{verbosity: verbosity, trustPhase: state.TrustPhase}

	var sourceErrs field.ErrorList
	switch state.Type {
	case configv1alpha1.StateTypeStatus:
		p.source, sourceErrs = newStatusSource(state.StatusConfig, verbosity, path.Child("statusConfig"))
	case configv1alpha1.StateTypeAnnotation:
		p.source = annotationSource{verbosity: verbosity}
	case configv1alpha1.StateTypeConditions:
		p.source = newConditionsSource(state.ConditionsConfig)
	case configv1alpha1.StateTypeCEL:
		p.source, sourceErrs = newCELSource(state.CELConfig, path.Child("celConfig"))
	default:
		return nil, field.ErrorList{field.NotSupported(path.Child("type"), state.Type, []configv1alpha1.StateType{
			configv1alpha1.StateTypeStatus, configv1alpha1.StateTypeAnnotation, configv1alpha1.StateTypeConditions, configv1alpha1.StateTypeCEL,
		})}
	}
	errs = append(errs, sourceErrs...)
	// k8syncer ignores a statusConfig beside other types, and its files must load unchanged.
	if state.ConditionsConfig != nil && state.Type != configv1alpha1.StateTypeConditions {
		errs = append(errs, field.Forbidden(path.Child("conditionsConfig"), "is only used by type conditions: remove it or change the type"))
	}
	if state.CELConfig != nil && state.Type != configv1alpha1.StateTypeCEL {
		errs = append(errs, field.Forbidden(path.Child("celConfig"), "is only used by type cel: remove it or change the type"))
	}
	if len(errs) > 0 {
		return nil, errs
	}
	return p, nil
}

func verbosityOf(state *configv1alpha1.State, path *field.Path) (v1alpha1.Verbosity, field.ErrorList) {
	switch verbosity := v1alpha1.Verbosity(state.Verbosity); verbosity {
	case v1alpha1.VerbosityGeneration, v1alpha1.VerbosityPhase, v1alpha1.VerbosityDetail:
		return verbosity, nil
	case "":
		if state.Type == configv1alpha1.StateTypeConditions || state.Type == configv1alpha1.StateTypeCEL {
			return v1alpha1.VerbosityDetail, nil
		}
		return v1alpha1.VerbosityGeneration, field.ErrorList{field.Required(path, "set generation, phase or detail")}
	default:
		return v1alpha1.VerbosityGeneration, field.ErrorList{field.NotSupported(path, verbosity,
			[]v1alpha1.Verbosity{v1alpha1.VerbosityGeneration, v1alpha1.VerbosityPhase, v1alpha1.VerbosityDetail})}
	}
}

// Broken returns a Projector that gives InvalidState for every object. It stands in for an invalid
// binding, whose objects would otherwise vanish from the answer to "what is not synced?".
func Broken() *Projector {
	return &Projector{source: brokenSource{}, verbosity: v1alpha1.VerbosityGeneration}
}

type brokenSource struct{}

func (brokenSource) read(*target) reading { return reading{faults: []string{"the binding is invalid"}} }
func (brokenSource) uses() []Use          { return nil }

// Verbosity is the binding's, with its default applied.
func (p *Projector) Verbosity() v1alpha1.Verbosity { return p.verbosity }

// Uses lists the target's fields that the binding depends on.
func (p *Projector) Uses() []Use { return p.source.uses() }

// Project reads the sync state out of a target's JSON. A malformed state is no error but a Record
// that says so; the error is for data that is no Kubernetes object.
func (p *Projector) Project(data []byte) (*Record, error) {
	_, wholeObject := p.source.(*celSource)
	t, err := decodeTarget(data, wholeObject)
	if err != nil {
		return nil, fmt.Errorf("not a Kubernetes object: %w", err)
	}
	return newRecord(t, p.source.read(t), p), nil
}

func carriesPhase(verbosity v1alpha1.Verbosity) bool {
	return verbosity != v1alpha1.VerbosityGeneration
}

func carriesDetail(verbosity v1alpha1.Verbosity) bool {
	return verbosity == v1alpha1.VerbosityDetail
}
