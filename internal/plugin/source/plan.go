package source

import (
	"context"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Options change what is read.
type Options struct {
	// Cached takes what the caches of the server or of kube-apiserver have, which may lag.
	Cached bool
	// Unsynced lets a selection without a kind leave out what is synced. Such streams cannot be followed.
	Unsynced bool
	// EveryKind makes a selection without a kind cover those that only exist too.
	EveryKind bool
	// RenewAfter limits how long a watch of the server lasts. HTTP/2 pings already show whether kube-apiserver itself is there.
	RenewAfter time.Duration
}

// Plan is how a selection is read.
type Plan struct {
	Streams []*Stream
	// Unbound are the resources that are left out, in all namespaces or in some, because only the server was to be asked.
	Unbound []string
	// UnavailableGroups are the API groups that a selection without a kind leaves out, because they do not answer.
	UnavailableGroups []string
	// Partial says why streams may be missing or may ask the wrong source, with a line for each cause.
	Partial []string
}

type planner struct {
	reader    *Reader
	options   Options
	discovery *cli.Discovery
	bound     *cli.Bound
	// reporters are those that the server has for each resource.
	reporters map[string][]string
	plan      Plan
}

// Plan groups selectors into one stream for each kind, reporter and namespace, and chooses each one's source.
func (r *Reader) Plan(ctx context.Context, selectors []cli.Selector, options Options) (*Plan, error) {
	p := &planner{reader: r, options: options, reporters: map[string][]string{}}
	var group errgroup.Group
	group.Go(func() (err error) {
		p.discovery, err = r.env.Discover(ctx)
		return err
	})
	group.Go(func() (err error) {
		p.bound, err = r.serverBindings(ctx)
		return err
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for _, joined := range sets.List(p.bound.Resources) {
		if resource, reporter := v1alpha1.SplitReporter(joined); reporter != "" {
			p.reporters[resource] = append(p.reporters[resource], reporter)
		}
	}
	if p.bound.Incomplete != "" {
		p.addPartial(p.bound.Incomplete)
	}

	scopes, names := groupNames(selectors)
	for _, scope := range scopes {
		if scope.Resource == "" {
			if err := p.addEveryKind(ctx, scope); err != nil {
				return nil, err
			}
			continue
		}
		resource, _ := v1alpha1.SplitReporter(scope.Resource)
		kind := p.discovery.Kinds[resource]
		if kind == nil {
			return nil, &cli.NoKindError{Kind: resource, Fix: "see `kubectl api-resources`"}
		}
		p.addKind(Stream{Scope: scope, Kind: kind, Names: names[scope]})
	}
	return &p.plan, nil
}

// groupNames returns the selectors without their names, and the names of each.
func groupNames(selectors []cli.Selector) ([]cli.Selector, map[cli.Selector][]string) {
	var scopes []cli.Selector
	names := map[cli.Selector][]string{}
	for _, selector := range selectors {
		scope := selector
		scope.Name = ""
		if _, seen := names[scope]; !seen {
			scopes, names[scope] = append(scopes, scope), nil
		}
		if selector.Name != "" {
			names[scope] = append(names[scope], selector.Name)
		}
	}
	return scopes, names
}

func (p *planner) addPartial(cause string) {
	if !slices.Contains(p.plan.Partial, cause) {
		p.plan.Partial = append(p.plan.Partial, cause)
	}
}

// addKind adds a stream and, unless it names a reporter, those of the kind's reporters.
func (p *planner) addKind(stream Stream) {
	p.addStream(stream)
	resource, named := v1alpha1.SplitReporter(stream.Scope.Resource)
	if named != "" {
		return
	}
	reporters := sets.New(p.reporters[resource]...).Union(p.ownReporters(stream.Kind, stream.Scope.Namespace))
	for _, reporter := range sets.List(reporters.Delete("")) {
		stream.Scope.Resource, stream.Optional = v1alpha1.JoinReporter(resource, reporter), true
		p.addStream(stream)
	}
}

// ownReporters returns the reporters of a kind that --binding covers, with "" for the kind's ordinary state.
func (p *planner) ownReporters(kind *cli.APIKind, namespace string) sets.Set[string] {
	reporters := sets.New[string]()
	for _, source := range binding.Select(p.reader.bindings, catalogKind(kind), namespace) {
		reporters.Insert(source.Spec.Reporter)
	}
	return reporters
}

func (p *planner) addStream(template Stream) {
	s := p.newStream(template)
	p.plan.Streams = append(p.plan.Streams, s)
	resource := s.Scope.Resource
	_, reporter := v1alpha1.SplitReporter(resource)
	if p.ownReporters(s.Kind, s.Scope.Namespace).Has(reporter) {
		s.routes = s.localRoutes()
		return
	}
	if p.bound.Resources.Has(resource) {
		s.Bound, s.unservable, s.routes = true, p.bound.Unservable.Has(resource), s.serverRoutes()
	}
	if reporter != "" {
		return
	}
	if p.reader.mode != modeServer {
		s.routes = append(s.routes, s.localRoutes()...)
	}
	if s.Scope.Namespaced && s.Scope.Namespace == "" && p.bound.SomeNamespaces.Has(resource) && !s.unservable {
		p.addOtherNamespaces(template)
	}
}

// addOtherNamespaces adds a local stream for the namespaces in which the server has not bound a kind, or else names the gap.
func (p *planner) addOtherNamespaces(template Stream) {
	if p.reader.mode == modeServer {
		p.plan.Unbound = append(p.plan.Unbound, template.Scope.Resource+" (in some namespaces)")
		return
	}
	s := p.newStream(template)
	s.routes, s.servedNamespaces, s.Implied = s.localRoutes(), map[string]bool{}, true
	p.plan.Streams = append(p.plan.Streams, s)
}

func (p *planner) newStream(s Stream) *Stream {
	s.reader, s.options, s.nameSet = p.reader, p.options, sets.New(s.Names...)
	return &s
}

func catalogKind(kind *cli.APIKind) catalog.Kind {
	return catalog.Kind{Group: kind.Resource.Group, Version: kind.Resource.Version, Kind: kind.Kind, Categories: kind.Categories}
}
