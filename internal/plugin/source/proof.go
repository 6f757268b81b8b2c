package source

import (
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/catalog"
	"github.com/syncstate/syncstate/internal/projection"
	"github.com/syncstate/syncstate/internal/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func judgedByGenericRule(state *v1alpha1.SyncState) bool {
	return strings.HasSuffix(views.Synced(state).Message, projection.GenericRuleNote)
}

// LooksFinished reports whether only the generic rule has judged an object, and has found it finished without proof.
func LooksFinished(state *v1alpha1.SyncState) bool {
	return judgedByGenericRule(state) && state.Status.Phase == v1alpha1.PhaseFinished
}

// MayNeverReport reports whether an object has no report, and may be healthy all the same: its kind is unknown, or is one
// whose controller need not write a status.
func MayNeverReport(state *v1alpha1.SyncState) bool {
	switch {
	case state.Status.Phase != "":
		return false
	case judgedByGenericRule(state):
		return true
	case views.Synced(state).Reason != v1alpha1.ReasonNeverSynced, !state.Spec.ReadOnly, len(state.OwnerReferences) == 0:
		// A binding that takes writes has a writer to wait for.
		return false
	}
	target := state.OwnerReferences[0]
	version, _ := schema.ParseGroupVersion(target.APIVersion)
	_, reporter := v1alpha1.SplitReporter(state.Spec.Target.Resource)
	entry := catalog.Lookup(catalog.Kind{Group: version.Group, Version: version.Version, Kind: target.Kind})
	return reporter == "" && !entry.IsGeneric() && entry.MayNeverReport
}
