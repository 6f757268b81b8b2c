package write

import (
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/pkg/apis/syncstate"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/validation"
)

// plan is a request, applied to one state of its target.
type plan struct {
	from     *projection.Record
	change   *projection.Change
	warnings []string
	// reported is the generation that the caller's status is about, which the binding may not store.
	reported *int64
	// namesUID says that the request is for one incarnation of the target only.
	namesUID bool

	fromCache, admitted bool
}

// plan has no effect on anything, so it can be called for any number of states.
func (r *Request) plan(from *projection.Record) (*plan, error) {
	current := r.Binding.View(from)
	current.Name = r.AskedName
	asked, err := r.applyTo(&current)
	if err != nil {
		return nil, err
	}
	wanted := asked.view
	if err := r.checkPreconditions(wanted, &current); err != nil {
		return nil, err
	}
	validate := validation.ValidateUpdate
	if r.IsPatch {
		validate = validation.ValidatePatch
	}
	if errs := validate(toInternal(wanted), toInternal(&current)); len(errs) > 0 {
		return nil, r.invalid(errs)
	}

	p := &plan{from: from, reported: wanted.Status.ObservedGeneration, namesUID: asked.namesUID}
	status := wanted.Status
	if storable := text.Storable(status.Detail); storable != status.Detail {
		status.Detail = text.Truncate(storable, v1alpha1.MaxDetailBytes)
		p.warnings = append(p.warnings, "status.detail had control characters that YAML cannot hold, and each was replaced with U+FFFD")
	}
	change, errs := r.Binding.Plan(&projection.Wanted{
		From: from, Status: &status, GenerationTypes: r.Binding.GenerationTypes, ConditionFields: r.Binding.ConditionFields, Now: time.Now(),
	})
	if len(errs) > 0 {
		return nil, r.invalid(errs)
	}
	warnings, errs := r.reportUnwritten(append(change.Unwritten, r.keptGenerations(&status, from, change)...))
	if len(errs) > 0 {
		return nil, r.invalid(errs)
	}
	switch {
	case asked.conditional:
		change.Pin()
	case change.Superseded, !change.Empty() && r.repeatsOutdatedGeneration(from, &current):
		return nil, r.superseded(from)
	}
	p.change, p.warnings = change, append(p.warnings, warnings...)
	return p, nil
}

// appliedRequest is the view that the caller wants, and the preconditions that the caller has set.
type appliedRequest struct {
	view                  *v1alpha1.SyncState
	conditional, namesUID bool
}

// applyTo first applies the request to a view without a resourceVersion and a target's uid. A patch
// leaves what it does not mention as it is, so only that shows whether the caller has sent them.
func (r *Request) applyTo(current *v1alpha1.SyncState) (*appliedRequest, error) {
	anonymous := current.DeepCopy()
	anonymous.ResourceVersion, anonymous.Spec.Target.UID = "", ""
	if wanted, err := r.Apply(anonymous); err == nil {
		return &appliedRequest{view: wanted, conditional: wanted.ResourceVersion != "", namesUID: wanted.Spec.Target.UID != ""}, nil
	}
	// A JSON patch can test either of them.
	unversioned := current.DeepCopy()
	unversioned.ResourceVersion = ""
	if wanted, err := r.Apply(unversioned); err == nil {
		return &appliedRequest{view: wanted, conditional: wanted.ResourceVersion != "", namesUID: true}, nil
	}
	wanted, err := r.Apply(current.DeepCopy())
	if err != nil {
		return nil, err
	}
	return &appliedRequest{view: wanted, conditional: true}, nil
}

func (r *Request) checkPreconditions(wanted, current *v1alpha1.SyncState) error {
	switch target := wanted.Spec.Target; {
	case wanted.UID != "" && wanted.UID != current.UID, target.UID != "" && target.UID != current.Spec.Target.UID:
		return r.replaced()
	case wanted.ResourceVersion != "" && wanted.ResourceVersion != current.ResourceVersion:
		return r.conflict("the object has been modified; please apply your changes to the latest version and try again")
	}
	return nil
}

// keptGenerations finds a generation that a patch removes and that stays, as it does where both are one
// field of the target. A PUT may name either of them alone.
func (r *Request) keptGenerations(wanted *v1alpha1.SyncStateStatus, from *projection.Record, c *projection.Change) []projection.Unwritten {
	const why = "the target holds both generations in one field, so neither can be removed alone"
	switch {
	case !r.IsPatch:
		return nil
	case wanted.LastSyncedGeneration == nil && from.LastSynced != nil && c.Status.LastSyncedGeneration != nil:
		return []projection.Unwritten{{View: projection.FieldLastSynced, Why: why}}
	case wanted.ObservedGeneration == nil && from.Observed != nil && c.Status.ObservedGeneration != nil:
		return []projection.Unwritten{{View: projection.FieldObserved, Why: why}}
	}
	return nil
}

func (r *Request) reportUnwritten(fields []projection.Unwritten) (warnings []string, errs field.ErrorList) {
	for _, f := range fields {
		switch {
		case r.Options.FieldValidation == metav1.FieldValidationStrict:
			errs = append(errs, field.Forbidden(field.NewPath("status", f.View), f.Why+": leave the field out, or extend the binding"))
		case r.Options.FieldValidation == metav1.FieldValidationIgnore && (f.View == projection.FieldObserved || f.View == projection.FieldObservedRevision):
			// A view does not show whether these fields are bound, so a client cannot know to leave them out.
		default:
			warnings = append(warnings, fmt.Sprintf("status.%s was not written: %s", f.View, f.Why))
		}
	}
	return warnings, errs
}

// repeatsOutdatedGeneration finds a late report that seems to leave observedGeneration alone, because a later
// success has moved only lastSyncedGeneration.
func (r *Request) repeatsOutdatedGeneration(from *projection.Record, current *v1alpha1.SyncState) bool {
	if ptr.Deref(from.Observed, 0) == 0 || !from.IsOutdated(from.Observed) {
		return false
	}
	undated := current.DeepCopy()
	undated.Status.ObservedGeneration = nil
	wanted, err := r.Apply(undated)
	return err == nil && ptr.Equal(wanted.Status.ObservedGeneration, from.Observed)
}

func (r *Request) superseded(from *projection.Record) *apierrors.StatusError {
	return r.conflictBecause(v1alpha1.CauseSuperseded, fmt.Sprintf("nothing was written: the report is about an older generation, "+
		"and would misstate generation %d; report on that one, or send the view's resourceVersion to write it anyway", from.Generation))
}

// reportsSuccess is true for a change that can make the view Synced.
func (p *plan) reportsSuccess() bool {
	to := p.change.Status
	return to.Phase == v1alpha1.PhaseFinished && p.from.Phase != to.Phase ||
		to.LastSyncedGeneration != nil && !ptr.Equal(to.LastSyncedGeneration, p.from.LastSynced) ||
		to.Revision != "" && to.Revision != p.from.Revision
}

// toInternal shares memory with the view, and cannot fail.
func toInternal(view *v1alpha1.SyncState) *syncstate.SyncState {
	internal := &syncstate.SyncState{}
	utilruntime.Must(v1alpha1.Convert_v1alpha1_SyncState_To_syncstate_SyncState(view, internal, nil))
	return internal
}
