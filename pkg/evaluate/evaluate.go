// Package evaluate says whether an object's latest spec has been synced, with no cluster. Its functions are safe for
// concurrent use, and do not change the object.
//
// A status that cannot be read gives the status Unknown. Errors are for an object without an apiVersion or a kind, or with
// malformed metadata. Keep the object's managedFields: they tie a status that names no generation to the spec.
package evaluate

import (
	"errors"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/expression/core"
	"github.com/syncstate/syncstate/internal/shared/offline"
	"github.com/syncstate/syncstate/internal/shared/projection"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

var errNil = errors.New("the object is nil")

// Result is the verdict on one object.
type Result struct {
	// Status and Reason are those of a view's Synced condition.
	Status metav1.ConditionStatus
	Reason string
	// Proof is what ties a success or a failure to the current spec. It is empty if nothing does.
	Proof  v1alpha1.Proof
	Detail string
	// Revision is what the object has synced, if its rule knows where that is.
	Revision string
	// Final says that the controller has given up.
	Final bool
}

// Options choose the rule. The zero value stands for the catalog's entry for the kind, or else the generic rule.
type Options struct {
	// Rule takes the place of the built-in rules.
	Rule *Rule
	// Categories are those of the kind's CRD. If there are none, Crossplane's are inferred from the spec.
	Categories []string
}

// Rule is a caller's own rule, compiled.
type Rule struct {
	projector *projection.Projector
}

// NewRule compiles a rule. Its expressions lack the functions that Kubernetes adds to CEL, such as quantity.
func NewRule(config *configv1alpha1.RulesConfig) (*Rule, error) {
	state := &configv1alpha1.State{Type: configv1alpha1.StateTypeRules, RulesConfig: config}
	projector, errs := projection.Compile(state, field.NewPath("state"), core.Compile)
	if len(errs) > 0 {
		return nil, errs.ToAggregate()
	}
	return &Rule{projector: projector}, nil
}

// Judge returns the verdict on an object.
func Judge(object *unstructured.Unstructured, options Options) (Result, error) {
	if object == nil {
		return Result{}, errNil
	}
	kind := catalog.KindOf(object)
	if len(options.Categories) > 0 {
		kind.Categories = options.Categories
	}
	rule := options.Rule
	if rule == nil {
		rule = &Rule{projector: catalog.Lookup(kind).Projector()}
	}
	r, err := offline.Project(object, rule.projector)
	if err != nil {
		return Result{}, err
	}
	return Result{
		Status: r.Verdict.Status, Reason: r.Verdict.Reason, Proof: r.Evidence.Proof, Detail: r.Detail, Revision: r.Revision, Final: r.Stalled,
	}, nil
}

// Object returns the whole SyncState that a binding of type auto gives an object, even a cluster-scoped one. With no
// discovery to ask, the resource in its name is inferred from the kind.
func Object(object *unstructured.Unstructured) (*v1alpha1.SyncState, error) {
	if object == nil {
		return nil, errNil
	}
	return offline.View(object)
}
