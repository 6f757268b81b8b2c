package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/wait/follow"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

// Stream is one list and one watch: some or all objects of one kind and reporter in a namespace, or all that the server has
// bound. Its states have the names of the collections. One goroutine reads it at a time.
type Stream struct {
	// Scope has no Name. Its Resource is empty, and Kind is nil, for the server's collection.
	Scope cli.Selector
	Kind  *cli.APIKind
	// Names are the targets' names, or none for all that match the scope.
	Names []string
	// Bound says that the server has a binding for the kind.
	Bound bool
	// Implied says that the command line did not name the kind.
	Implied bool
	// Optional marks a reporter that the command line did not name. It counts only if the caller can see it.
	Optional bool

	reader     *Reader
	options    Options
	nameSet    sets.Set[string]
	unservable bool
	// routes are tried in turn. The first that answers is kept, so that a later refusal cannot change who judges.
	routes []route
	chosen *route

	// overridden are the resources of a collection that --binding evaluates instead, and seenResources those that it has had.
	overridden, seenResources sets.Set[string]
	// servedNamespaces, unless it is nil, remembers which namespaces are left to the server's stream of the same kind.
	servedNamespaces map[string]bool
}

// route is one way to read a stream, under a permission of its own.
type route struct {
	local bool
	read  func(context.Context) (*follow.Snapshot, error)
	// watch is nil if the route can only be polled.
	watch func(ctx context.Context, resourceVersion string) (watch.Interface, error)
}

// errNoSuchRoute is the answer of a server that is older than a route.
var errNoSuchRoute = errors.New("the server does not have this route")

// NotCoveredError says that no source will answer for a stream: its kind is not bound, or the caller may not read it.
type NotCoveredError struct {
	Forbidden bool
	Cause     error
}

func (e *NotCoveredError) Error() string { return cli.Explain(e.Cause) }

func (e *NotCoveredError) Unwrap() error { return e.Cause }

// Read returns the stream's states. It implements follow.Source.
func (s *Stream) Read(ctx context.Context) (*follow.Snapshot, error) {
	if err := s.reader.reads.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer s.reader.reads.Release(1)
	snapshot, err := s.readByAnyRoute(ctx)
	if err != nil {
		return nil, err
	}
	all := snapshot.States
	snapshot.States = all[:0]
	for i := range all {
		selected, err := s.selects(ctx, &all[i])
		if err != nil {
			return nil, err
		}
		if selected {
			snapshot.States = append(snapshot.States, all[i])
		}
	}
	return snapshot, nil
}

func (s *Stream) readByAnyRoute(ctx context.Context) (*follow.Snapshot, error) {
	if s.chosen != nil {
		return s.reread(ctx)
	}
	var forbidden error
	bound := s.Bound
	for i := range s.routes {
		candidate := &s.routes[i]
		// A binding that cannot be served is not bypassed, unless the server has said that it is another namespace's.
		if !candidate.local && !bound || candidate.local && bound && s.unservable {
			continue
		}
		snapshot, err := candidate.read(ctx)
		switch {
		case err == nil:
			s.chosen = candidate
			return snapshot, nil
		case errors.Is(err, client.ErrNotBound):
			bound, forbidden = false, nil
		case apierrors.IsForbidden(err) && !s.Implied && (!candidate.local || !bound):
			// Each route's permission is narrower than the last one's, and the server's are narrower than the targets'.
			forbidden = err
		case apierrors.IsForbidden(err), errors.Is(err, errNoSuchRoute):
			forbidden = cmp.Or(forbidden, err)
		case candidate.local && apierrors.IsNotFound(err) && s.reader.kindIsGone(ctx, s.Kind):
			s.chosen = candidate
			return &follow.Snapshot{}, nil
		default:
			return nil, err
		}
	}
	switch {
	case forbidden == nil:
		return nil, &NotCoveredError{Cause: cli.NotBoundError{Resource: s.Scope.Resource}}
	case bound && s.unservable && !s.Optional:
		return nil, fmt.Errorf("%s has a binding that cannot be served: see `kubectl get syncstatebindings`", s.Scope.Resource)
	}
	return nil, &NotCoveredError{Forbidden: true, Cause: forbidden}
}

func (s *Stream) reread(ctx context.Context) (*follow.Snapshot, error) {
	if s.Kind == nil {
		if err := s.checkNoKindWasUnbound(ctx); err != nil {
			return nil, err
		}
		return s.chosen.read(ctx)
	}
	snapshot, err := s.chosen.read(ctx)
	notBound := errors.Is(err, client.ErrNotBound)
	switch {
	case !notBound && !apierrors.IsNotFound(err):
		return snapshot, err
	case s.reader.kindIsGone(ctx, s.Kind):
		return &follow.Snapshot{}, nil
	case notBound:
		return nil, cli.NotBoundError{Resource: s.Scope.Resource}
	}
	return nil, err
}

// checkNoKindWasUnbound keeps objects that have lost their binding from passing for deleted ones.
func (s *Stream) checkNoKindWasUnbound(ctx context.Context) error {
	bound, err := s.reader.env.Bound(ctx)
	if err != nil {
		return err
	}
	lost := sets.List(s.seenResources.Difference(bound.Resources))
	if len(lost) == 0 || bound.Incomplete != "" {
		return nil
	}
	d, err := s.reader.env.Rediscover(ctx)
	if err != nil {
		return err
	}
	for _, joined := range lost {
		resource, _ := v1alpha1.SplitReporter(joined)
		_, group, _ := strings.Cut(resource, ".")
		if d.Kinds[resource] != nil || slices.Contains(d.FailedGroups, group) {
			return cli.NotBoundError{Resource: joined}
		}
	}
	return nil
}

// Watch continues the last Read. It implements follow.Source.
func (s *Stream) Watch(ctx context.Context, resourceVersion string) (watch.Interface, error) {
	if s.chosen.watch == nil {
		return nil, follow.ErrCannotWatch
	}
	return s.chosen.watch(ctx, resourceVersion)
}

// selects gives a state its name in the collections, and reports whether it belongs to the stream.
func (s *Stream) selects(ctx context.Context, state *v1alpha1.SyncState) (bool, error) {
	target := &state.Spec.Target
	state.Name = v1alpha1.JoinName(target.Resource, target.Name)
	switch {
	case len(s.Names) > 0:
		return s.nameSet.Has(target.Name), nil
	case s.Kind == nil && s.overridden.Has(target.Resource):
		return false, nil
	case s.Kind == nil:
		s.seenResources.Insert(target.Resource)
	case s.servedNamespaces != nil:
		served, err := s.isServed(ctx, state.Namespace)
		return !served, err
	}
	return true, nil
}

// isServed reports whether the server has bound the stream's kind in a namespace.
func (s *Stream) isServed(ctx context.Context, namespace string) (bool, error) {
	if served, known := s.servedNamespaces[namespace]; known {
		return served, nil
	}
	probe := &Stream{Scope: s.Scope, Kind: s.Kind, Names: []string{"any"}, Bound: true, reader: s.reader}
	probe.Scope.Namespace = namespace
	probe.routes = probe.serverRoutes()
	_, err := probe.readByAnyRoute(ctx)
	notCovered, refused := errors.AsType[*NotCoveredError](err)
	if err != nil && !refused {
		return false, err
	}
	// Where the server refuses the caller, the kind's other stream reads every namespace locally.
	s.servedNamespaces[namespace] = !refused || notCovered.Forbidden
	return s.servedNamespaces[namespace], nil
}

// resourceVersion is what a list asks for.
func (s *Stream) resourceVersion() string {
	if s.options.Cached {
		return "0"
	}
	return ""
}
