// Package validation checks writes to a SyncState.
package validation

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/syncstate/syncstate/pkg/apis/syncstate"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// ValidateUpdate checks what a write changes and nothing else, so that a write can repair a broken
// state. A read-only field that is left out counts as unchanged. The uids and the resourceVersion
// are preconditions, which the caller checks.
func ValidateUpdate(updated, current *syncstate.SyncState) field.ErrorList {
	return append(validateReadOnly(updated, current),
		validateStatus(&updated.Status, &current.Status, current.Generation, field.NewPath("status"))...)
}

// ValidatePatch is ValidateUpdate for the result of a patch. A PUT may leave labels and annotations out, but
// a patch that removes one asks for a change.
func ValidatePatch(patched, current *syncstate.SyncState) field.ErrorList {
	errs := ValidateUpdate(patched, current)
	if len(errs) == 0 && !maps.Equal(patched.Labels, current.Labels) {
		return field.ErrorList{readOnly(field.NewPath("metadata", "labels"))}
	}
	if len(errs) == 0 && !isSubset(current.Annotations, patched.Annotations) {
		return field.ErrorList{readOnly(field.NewPath("metadata", "annotations"))}
	}
	return errs
}

func validateStatus(updated, current *syncstate.SyncStateStatus, generation int64, path *field.Path) field.ErrorList {
	errs := validateGeneration(updated.LastSyncedGeneration, current.LastSyncedGeneration, generation, path.Child("lastSyncedGeneration"))
	errs = append(errs, validateGeneration(updated.ObservedGeneration, current.ObservedGeneration, generation, path.Child("observedGeneration"))...)
	if updated.Phase != current.Phase && updated.Phase != "" && !slices.Contains(syncstate.Phases(), updated.Phase) {
		errs = append(errs, field.NotSupported(path.Child("phase"), updated.Phase, syncstate.Phases()))
	}
	if updated.Detail != current.Detail && len(updated.Detail) > v1alpha1.MaxDetailBytes {
		errs = append(errs, field.TooLong(path.Child("detail"), "", v1alpha1.MaxDetailBytes))
	}
	errs = append(errs, validateRevision(updated.Revision, current.Revision, path.Child("revision"))...)
	return append(errs, validateRevision(updated.ObservedRevision, current.ObservedRevision, path.Child("observedRevision"))...)
}

func validateRevision(updated, current string, path *field.Path) field.ErrorList {
	switch {
	case updated == current:
		return nil
	case len(updated) > v1alpha1.MaxRevisionBytes:
		return field.ErrorList{field.TooLong(path, "", v1alpha1.MaxRevisionBytes)}
	case !IsRevision(updated):
		return field.ErrorList{field.Invalid(path, updated, "must be one line of printable characters")}
	}
	return nil
}

// IsRevision reports whether a view can show a text as a revision. It is never cut or altered, since that would make it another.
func IsRevision(text string) bool {
	return len(text) <= v1alpha1.MaxRevisionBytes && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) })
}

func validateGeneration(updated, current *int64, generation int64, path *field.Path) field.ErrorList {
	switch {
	case updated == nil || ptr.Equal(updated, current):
		return nil
	case *updated < 0:
		return field.ErrorList{field.Invalid(path, *updated, "must not be negative")}
	case *updated > generation:
		return field.ErrorList{field.Invalid(path, *updated, fmt.Sprintf("must not be above metadata.generation, which is %d", generation))}
	}
	return nil
}

func validateReadOnly(updated, current *syncstate.SyncState) field.ErrorList {
	annotations := maps.Clone(updated.Annotations)
	delete(annotations, corev1.LastAppliedConfigAnnotation)

	metadata, spec := field.NewPath("metadata"), field.NewPath("spec")
	var errs field.ErrorList
	refuse := func(changed bool, path *field.Path) {
		if changed {
			errs = append(errs, readOnly(path))
		}
	}
	refuse(updated.GenerateName != "", metadata.Child("generateName"))
	refuse(differs(updated.Generation, current.Generation), metadata.Child("generation"))
	refuse(!updated.CreationTimestamp.IsZero() && !updated.CreationTimestamp.Equal(&current.CreationTimestamp), metadata.Child("creationTimestamp"))
	refuse(updated.DeletionTimestamp != nil && !updated.DeletionTimestamp.Equal(current.DeletionTimestamp), metadata.Child("deletionTimestamp"))
	refuse(updated.DeletionGracePeriodSeconds != nil, metadata.Child("deletionGracePeriodSeconds"))
	refuse(!isSubset(updated.Labels, current.Labels), metadata.Child("labels"))
	refuse(!isSubset(annotations, current.Annotations), metadata.Child("annotations"))
	refuse(len(updated.Finalizers) > 0, metadata.Child("finalizers"))
	refuse(len(updated.OwnerReferences) > 0 && !equality.Semantic.DeepEqual(updated.OwnerReferences, current.OwnerReferences), metadata.Child("ownerReferences"))
	refuse(differs(updated.Spec.Target.Resource, current.Spec.Target.Resource), spec.Child("target", "resource"))
	refuse(differs(updated.Spec.Target.Kind, current.Spec.Target.Kind), spec.Child("target", "kind"))
	refuse(differs(updated.Spec.Target.Name, current.Spec.Target.Name), spec.Child("target", "name"))
	refuse(differs(updated.Spec.Verbosity, current.Spec.Verbosity), spec.Child("verbosity"))
	refuse(differs(updated.Spec.ReadOnly, current.Spec.ReadOnly), spec.Child("readOnly"))
	return errs
}

func readOnly(path *field.Path) *field.Error {
	return field.Forbidden(path, "is read-only: only status can be written; change the target or its binding instead")
}

func differs[T comparable](updated, current T) bool {
	var leftOut T
	return updated != leftOut && updated != current
}

func isSubset(part, whole map[string]string) bool {
	for key, value := range part {
		if other, ok := whole[key]; !ok || other != value {
			return false
		}
	}
	return true
}
