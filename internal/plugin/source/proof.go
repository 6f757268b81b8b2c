package source

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func judgedByGenericRule(state *v1alpha1.SyncState) bool {
	return state.Status.Evidence.Rule == v1alpha1.RuleGeneric &&
		slices.Contains([]string{v1alpha1.ReasonNoGeneration, v1alpha1.ReasonNeverSynced}, views.Synced(state).Reason)
}

// catalogEntry returns the entry for a view's kind, or nil. A reporter or a binding that takes writes has its own writer,
// of which the catalog knows nothing.
func catalogEntry(state *v1alpha1.SyncState) *catalog.Entry {
	_, reporter := v1alpha1.SplitReporter(state.Spec.Target.Resource)
	if reporter != "" || !state.Spec.ReadOnly || len(state.OwnerReferences) == 0 {
		return nil
	}
	target := schema.FromAPIVersionAndKind(state.OwnerReferences[0].APIVersion, state.OwnerReferences[0].Kind)
	entry := catalog.Lookup(catalog.Kind{Group: target.Group, Version: target.Version, Kind: target.Kind})
	if entry.IsGeneric() {
		return nil
	}
	return entry
}

// LooksFinished reports whether an object is finished without proof, and no binding is to blame: its kind is unknown, or its
// controller is a release that reports no generation.
func LooksFinished(state *v1alpha1.SyncState) bool {
	if state.Status.Phase != v1alpha1.PhaseFinished {
		return false
	}
	return judgedByGenericRule(state) || views.Synced(state).Reason == v1alpha1.ReasonNoGeneration && catalogEntry(state) != nil
}

// MayNeverReport reports whether an object has no report, and may be healthy all the same: its kind is unknown, or is one
// whose controller need not write a status.
func MayNeverReport(state *v1alpha1.SyncState) bool {
	switch {
	case state.Status.Phase != "":
		return false
	case judgedByGenericRule(state):
		return true
	case views.Synced(state).Reason != v1alpha1.ReasonNeverSynced:
		return false
	}
	entry := catalogEntry(state)
	return entry != nil && entry.MayNeverReport
}
