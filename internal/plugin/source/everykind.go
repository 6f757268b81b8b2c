package source

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// addEveryKind reads what the server has bound through its collection if the caller may, and all else kind by kind.
func (p *planner) addEveryKind(ctx context.Context, scope cli.Selector) error {
	var collection *Stream
	if p.bound.Resources.Len() > 0 {
		collection = p.newStream(Stream{Scope: scope, Bound: true, overridden: sets.New[string](), seenResources: sets.New[string]()})
		allowed, err := collection.mayListCollection(ctx)
		if err != nil {
			return err
		}
		collection.routes = []route{collection.collectionRoute()}
		if allowed {
			p.plan.Streams = append(p.plan.Streams, collection)
		} else {
			collection = nil
		}
	}
	p.plan.UnavailableGroups = p.discovery.FailedGroups
	if collection == nil {
		p.noteUnservedKinds()
	}
	for _, resource := range slices.Sorted(maps.Keys(p.discovery.Kinds)) {
		kind := p.discovery.Kinds[resource]
		if kind.Namespaced == scope.Namespaced {
			template := Stream{Scope: scope, Kind: kind, Implied: true}
			template.Scope.Resource = resource
			p.addImpliedKind(template, collection)
		}
	}
	return nil
}

// noteUnservedKinds says what the collection would have: a bound kind is never left out in silence.
func (p *planner) noteUnservedKinds() {
	for _, joined := range sets.List(p.bound.Unservable) {
		if resource, _ := v1alpha1.SplitReporter(joined); p.discovery.Kinds[resource] == nil {
			p.addPartial(fmt.Sprintf("%s: %s is bound and not served: see `kubectl get apiservices`", v1alpha1.PartialListWarning, resource))
		}
	}
}

// addImpliedKind adds what a selection without a kind needs for one kind, beside the collection if there is one.
func (p *planner) addImpliedKind(template Stream, collection *Stream) {
	resource, kind := template.Scope.Resource, template.Kind
	own := p.ownReporters(kind, template.Scope.Namespace)
	for _, reporter := range sets.List(own.Union(sets.New(p.reporters[resource]...)).Insert("")) {
		stream := template
		stream.Scope.Resource, stream.Optional = v1alpha1.JoinReporter(resource, reporter), reporter != ""
		bound := p.bound.Resources.Has(stream.Scope.Resource)
		switch {
		case own.Has(reporter):
			if collection != nil {
				collection.overridden.Insert(stream.Scope.Resource)
			}
			p.addStream(stream)
		case bound && collection == nil:
			p.addStream(stream)
		case reporter != "", bound && !p.bound.SomeNamespaces.Has(resource), !p.isWanted(kind):
		case bound:
			p.addOtherNamespaces(stream)
		case p.reader.mode == modeServer:
			p.plan.Unbound = append(p.plan.Unbound, resource)
		default:
			p.addStream(stream)
		}
	}
}

// isWanted reports whether a kind belongs in a selection that names none. Asking costs the decoding of its catalog file.
func (p *planner) isWanted(kind *cli.APIKind) bool {
	return kind.Watchable && (p.options.EveryKind || catalog.Lookup(catalogKind(kind)).Reports())
}
