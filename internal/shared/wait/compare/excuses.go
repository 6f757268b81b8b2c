package compare

import (
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/resource"
)

// placeholderCABundle is a line break, which manifests put where an injector will write.
const placeholderCABundle = "Cg=="

// pointersOfCRDs are the fields of a CustomResourceDefinition, whose Go type we lack, that are stored when they are empty.
var pointersOfCRDs = []string{"default", "minimum", "maximum", "maxLength", "maxItems", "additionalProperties"}

// isExcused reports whether a live value that is not the manifest's is what becomes of the manifest's all the same.
func (w *walker) isExcused(want, have any, at place) bool {
	applier, owned := at.ownedBy(w.record.applier)
	switch {
	case w.isRewritten(want, at):
		return true
	case have == nil && owned && !applier.ofWhole && isEmpty(applier.beneath) && (!applier.applies && w.schema.isBuiltIn() || isEmpty(want)):
		// kube-apiserver has taken it and not stored it, as it does for a feature that is off. A manager also keeps owning the
		// empty value of an earlier manifest.
		return true
	case at.name == "replicas" && slices.ContainsFunc(at.owners, isAutoscaler):
		return true
	case at.name == "caBundle" && (want == "" || want == placeholderCABundle):
		return true
	case at.name == "failurePolicy" && want == "Ignore" && !owned && slices.ContainsFunc(at.owners, owner.mayBeController):
		// Istio turns its webhook on once that answers.
		return true
	case have == nil && isEmpty(want):
		return w.wasApplied(want, at) || w.isEmptyValueOmitted(at)
	case have == nil:
		// kubectl refuses a field that the kind does not have, and other tools let kube-apiserver drop it.
		return w.record.applier != nil && !w.record.applier.isKubectl() && w.schema.lacks(at.path)
	case isEmpty(want):
		// kube-apiserver may take it for none.
		stored, typed := w.schema.stored(at.path)
		return typed && (stored == nil || at.name == "targetPort") && w.schema.isDefault(have, at.path)
	}
	return w.isSpelledOtherwise(want, have, at)
}

func (w *walker) wasApplied(want any, at place) bool {
	return w.record.lastApplied != nil && equal(want, at.lastApplied)
}

// isRewritten reports whether a value was applied and nobody has touched it since, so that only admission can have changed it.
func (w *walker) isRewritten(want any, at place) bool {
	_, owned := at.ownedBy(w.record.applier)
	return owned && w.wasApplied(want, at)
}

func isAutoscaler(o owner) bool { return o.subresource == "scale" && !o.isKubectl() }

func (w *walker) isEmptyValueOmitted(at place) bool {
	if stored, typed := w.schema.stored(at.path); typed {
		return stored == nil
	}
	if w.schema.isBuiltIn() {
		return !at.isInMetadata() && !slices.Contains(pointersOfCRDs, at.name)
	}
	// A custom resource keeps it, until a controller updates the object through its Go type. That would have taken over a list, and
	// would have kept a map's entries. Helm 3 does not send it again.
	_, owned := at.ownedBy(w.record.applier)
	mayBeDropped := w.record.lastApplied == nil && (!owned || !at.isInKeylessList()) && w.record.mayBeRespelled(w.cluster.Origin() != FromUser)
	return mayBeDropped && !w.schema.isMapEntry(at.path) || w.record.applier != nil && !w.record.applier.isKubectl() && w.schema.lacks(at.path)
}

func (w *walker) isSpelledOtherwise(want, have any, at place) bool {
	if stored, typed := w.schema.stored(at.path); typed {
		return equal(stored, have)
	}
	// That is how a controller's Go type spells them.
	quantity, quantityErr := resource.ParseQuantity(fmt.Sprint(want))
	duration, durationErr := time.ParseDuration(textOf(want))
	return len(w.record.managers) > 1 && (quantityErr == nil && have == quantity.String() || durationErr == nil && have == duration.String())
}
