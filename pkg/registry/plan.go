package registry

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apiserver/pkg/endpoints/request"

	"github.com/syncstate/syncstate/internal/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/validation"
)

// plan applies the caller's request to one state of the target.
func (w *write) plan(ctx context.Context, from *projection.Record) error {
	w.change, w.warnings = nil, nil
	current := w.target.view(from)
	object, err := w.updated.UpdatedObject(ctx, w.internal(current.DeepCopy()))
	if err != nil {
		if _, isStatus := err.(apierrors.APIStatus); !isStatus {
			// The stock handler would answer 500 to a patch that does not fit the type.
			err = apierrors.NewBadRequest(err.Error())
		}
		return err
	}
	wanted, ok := asView(object)
	if !ok {
		return apierrors.NewBadRequest("the body must be a " + w.groupKind().Kind)
	}
	if err := w.checkPreconditions(wanted, current); err != nil {
		return err
	}

	change := w.target.binding.Plan(from, &wanted.Status, w.target.binding.GenerationTypes)
	validate := validation.ValidateUpdate
	if info, _ := request.RequestInfoFrom(ctx); info.Verb == "patch" {
		validate = validation.ValidatePatch
	}
	errs := append(validate(toInternal(wanted), toInternal(current)), w.reportUnbound(change.Unbound, current.Spec.Verbosity)...)
	if len(errs) > 0 {
		return apierrors.NewInvalid(w.groupKind(), w.target.askedName, errs)
	}
	if w.admit != nil {
		if err := w.admit(ctx, object, w.internal(current)); err != nil {
			return err
		}
	}
	w.change = change
	return nil
}

func (w *write) checkPreconditions(wanted, current *v1alpha1.SyncState) error {
	switch {
	case wanted.UID != "" && wanted.UID != current.UID, wanted.Spec.Target.UID != "" && wanted.Spec.Target.UID != current.Spec.Target.UID:
		return w.target.replaced()
	case wanted.ResourceVersion != "" && wanted.ResourceVersion != current.ResourceVersion:
		return w.target.conflict("the object has been modified; please apply your changes to the latest version and try again")
	}
	return nil
}

func (w *write) reportUnbound(names []string, verbosity v1alpha1.Verbosity) field.ErrorList {
	var errs field.ErrorList
	for _, name := range names {
		why := fmt.Sprintf("the binding's verbosity is %s", verbosity)
		if name == "observedGeneration" {
			// A view does not show whether this field is bound, so a client cannot know to leave it out.
			if w.options.FieldValidation == metav1.FieldValidationIgnore {
				continue
			}
			why = "the binding has no observedGenerationPath"
		}
		if w.options.FieldValidation == metav1.FieldValidationStrict {
			errs = append(errs, field.Forbidden(field.NewPath("status", name), why+": leave the field out, or extend the binding"))
		} else {
			w.warnings = append(w.warnings, fmt.Sprintf("status.%s was not written: %s", name, why))
		}
	}
	return errs
}
