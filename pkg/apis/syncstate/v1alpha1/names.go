package v1alpha1

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Subresource is the last segment of the per-kind path, ".../<resource>/<name>/syncstate".
const Subresource = "syncstate"

// Causes that tell errors of one code apart. Test for them with apierrors.HasStatusCause.
const (
	// CauseKindNotBound marks a 404 that is about the kind and not about the target.
	CauseKindNotBound metav1.CauseType = "KindNotBound"
	// CauseTargetReplaced marks a 409 because the name now belongs to another object.
	CauseTargetReplaced metav1.CauseType = "TargetReplaced"
)

// WaitAnnotation with the value WaitSkip leaves a target out of waits. It is the only annotation that a view copies.
const (
	WaitAnnotation = "syncstate.dev/wait"
	WaitSkip       = "skip"
)

// PartialListWarning starts every Warning header that says a list may lack objects.
const PartialListWarning = "the list is partial"

// The field selectors of both collections.
const (
	FieldName             = "metadata.name"
	FieldNamespace        = "metadata.namespace"
	FieldTargetResource   = "spec.target.resource"
	FieldTargetName       = "spec.target.name"
	FieldPhase            = "status.phase"
	FieldRevision         = "status.revision"
	FieldObservedRevision = "status.observedRevision"
	// FieldSynced is "true" where the Synced condition is True, and "false" everywhere else. "unknown" selects
	// the part of "false" where the condition is Unknown.
	FieldSynced = "synced"
)

// TargetResource spells a resource as this API does: "toys.example.com", or "pods.core" for the
// empty group. The result always holds a dot, so it never collides with a collection.
func TargetResource(resource schema.GroupResource) string {
	if resource.Group == "" {
		return resource.Resource + ".core"
	}
	return resource.String()
}

// JoinReporter spells a reporter's resource, such as "pods.core~lb". The empty reporter is the kind's own.
func JoinReporter(resource, reporter string) string {
	if reporter == "" {
		return resource
	}
	return resource + "~" + reporter
}

// SplitReporter undoes JoinReporter.
func SplitReporter(joined string) (resource, reporter string) {
	resource, reporter, _ = strings.Cut(joined, "~")
	return resource, reporter
}

// JoinName returns the name that a target's view has in the collections.
func JoinName(resource, targetName string) string {
	return resource + ":" + targetName
}

// SplitName undoes JoinName. A target's own name may hold further colons.
func SplitName(name string) (resource, targetName string, ok bool) {
	resource, targetName, _ = strings.Cut(name, ":")
	return resource, targetName, strings.Contains(resource, ".") && targetName != ""
}
