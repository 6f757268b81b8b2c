package binding

import (
	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// ViewKind returns what builds the views of a kind under a source or, if that is nil, under the built-in rule.
// The server and the plugin both go through it, so that they cannot disagree.
func ViewKind(kind *kinds.Kind, source *Source) projection.Kind {
	view := projection.Kind{
		Resource: kind.Resource(), APIVersion: kind.GVR.GroupVersion().String(), Kind: kind.Kind, Namespaced: kind.Namespaced,
	}
	if source == nil {
		view.ReadOnly, view.Projector = true, catalog.Lookup(kind.CatalogKind()).Projector()
		return view
	}
	view.Resource = v1alpha1.JoinReporter(view.Resource, source.Spec.Reporter)
	view.ReadOnly, view.Projector = source.WhyReadOnly() != "", source.ProjectorFor(kind.CatalogKind())
	return view
}
