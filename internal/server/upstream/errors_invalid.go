package upstream

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
)

const refusedAndWithheld = " refused the write; its message is withheld because it can quote the target"

var (
	listIndex   = regexp.MustCompile(`\[\d+\]`)
	lengthLimit = regexp.MustCompile(`^Too long: (?:may not be (?:more|longer) than|must have at most) (\d+)`)
)

// explainInvalid keeps only the kind of each cause, a limit on the length, and the path if that is a bound
// field or a missing sibling. Messages and other paths can hold any value or map key of the target.
func explainInvalid(status *metav1.Status, b *binding.Binding, change *projection.Change) field.ErrorList {
	causes, statusPath := causesOf(status), field.NewPath("status")

	var errs field.ErrorList
	for _, written := range change.Fields {
		path := statusPath.Child(written.View)
		for depth := range written.Target {
			if strings.Contains(status.Message, fmt.Sprintf("unknown field %q", strings.Join(written.Target[:depth+1], "."))) {
				errs = append(errs, invalid(path, "the schema of %s has no field %s: correct the path in %s, or add the field to the schema",
					b.Resource, withoutIndexes(written.Target[:depth+1].String()), b.Source))
				break
			}
		}
		for _, cause := range causes {
			if cause.Field == strings.Join(written.Target, ".") {
				errs = append(errs, explainCause(cause, b, written))
			}
		}
	}
	for _, cause := range causes {
		if cause.Type == metav1.CauseTypeFieldValueRequired && isSibling(cause.Field, change.Fields) {
			errs = append(errs, invalid(statusPath, "the schema of %s requires %s, which the target lacks: "+
				"have the target's owner set it first, or make it optional", b.Resource, withoutIndexes(cause.Field)))
		}
	}
	if len(errs) == 0 {
		errs = append(errs, invalid(statusPath, "the validation of %s"+refusedAndWithheld, b.Resource))
	}
	return errs
}

// causesOf gives every path from the object's root. For a custom resource, Kubernetes 1.30 starts them below its status.
func causesOf(status *metav1.Status) []metav1.StatusCause {
	if status.Details == nil {
		return nil
	}
	causes := slices.Clone(status.Details.Causes)
	for i, cause := range causes {
		if cause.Field != "status" && !strings.HasPrefix(cause.Field, "status.") {
			causes[i].Field = "status." + cause.Field
		}
	}
	return causes
}

func explainCause(cause metav1.StatusCause, b *binding.Binding, written projection.Field) *field.Error {
	path, target := field.NewPath("status", written.View), withoutIndexes(written.Target.String())
	limit := lengthLimit.FindStringSubmatch(cause.Message)
	if cause.Type != metav1.CauseTypeTooLong || limit == nil {
		return invalid(path, "the schema of %s does not allow this value at %s (%s)", b.Resource, target, describe(cause.Type))
	}
	// Package client reads the limit out of this message, to cut a detail to fit.
	tooLong := invalid(path, "may not be more than %s characters, which is the limit of %s at %s", limit[1], b.Resource, target)
	tooLong.Type = field.ErrorTypeTooLong
	return tooLong
}

func isSibling(path string, written []projection.Field) bool {
	parent := path[:max(strings.LastIndex(path, "."), 0)]
	return slices.ContainsFunc(written, func(f projection.Field) bool {
		target := strings.Join(f.Target, ".")
		return strings.HasPrefix(target, parent+".") && target != path
	})
}

func invalid(path *field.Path, format string, args ...any) *field.Error {
	return field.Invalid(path, field.OmitValueType{}, fmt.Sprintf(format, args...))
}

// withoutIndexes keeps to itself how many other conditions the target has.
func withoutIndexes(path string) string { return listIndex.ReplaceAllString(path, "[]") }

func describe(cause metav1.CauseType) string {
	switch t := field.ErrorType(cause); t {
	case field.ErrorTypeRequired, field.ErrorTypeNotSupported, field.ErrorTypeTooLong, field.ErrorTypeTypeInvalid, field.ErrorTypeForbidden:
		return t.String()
	default:
		return field.ErrorTypeInvalid.String()
	}
}
