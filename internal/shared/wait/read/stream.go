package read

import (
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/follow"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

type snapshot = follow.Snapshot[*v1alpha1.SyncState]

// Stream reads one scope. Its states have the names of the collections.
type Stream struct {
	decide.Scope
	// Kind is nil for the server's collection, and for a kind that the cluster does not have.
	Kind *kinds.Kind
	// Bound says that the server has a binding for the kind.
	Bound bool

	reader     *Reader
	namespaced bool
	labels     string

	// refusal is set for a stream that is not read at all, and gone for one whose kind has been removed.
	refusal *decide.Refusal
	gone    bool
	// release is set for the stream of a Helm release.
	release *decide.Ref
	// routes all lead to the same verdicts, and the first that is not forbidden counts.
	routes []route
	// someObjects says that the server lacks the objects that its bindings do not select. routesToRest may lead to those.
	someObjects  bool
	routesToRest []route
	// awaitsServer, if set, says why no verdict of the routes can be trusted.
	awaitsServer error
	// leftOut are the resources of a collection that other streams read.
	leftOut sets.Set[string]
}

// Read returns the stream's states, or a decide.Refusal.
func (s *Stream) Read(ctx context.Context) (*snapshot, error) {
	switch {
	case s.refusal != nil:
		return nil, s.refusal
	case s.gone:
		return &snapshot{}, nil
	case s.release != nil:
		return s.readRelease(ctx)
	}
	if err := s.reader.reads.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer s.reader.reads.Release(1)
	found, err := s.readViews(ctx)
	if err != nil {
		return nil, err
	}
	doubt, err := s.addComparisons(ctx, found.Items...)
	found.Doubt += doubt
	return found, err
}

func (s *Stream) readViews(ctx context.Context) (*snapshot, error) {
	if s.routesToRest != nil {
		return s.readWithRest(ctx)
	}
	found, local, err := readByAny(ctx, s.routes)
	switch {
	case local && s.Implied && apierrors.IsNotFound(err) && !s.reader.options.ForWait:
		// Discovery lags behind the removal of a CRD. A wait looks again.
		return &snapshot{}, nil
	case err != nil:
		return nil, err
	case s.awaitsServer != nil && len(found.Items) > 0:
		found.Partial = fmt.Sprintf("%s has no rule in the catalog, and %v", s.Resource, s.awaitsServer)
	case local, !s.someObjects, s.ImpliedReporter:
	case s.reader.options.Source == SourceServer || s.Resource != s.Kind.Resource():
		s.refuseRest(found, notBound(s.Resource))
	default:
		s.refuseRest(found, forbidden(fmt.Errorf("only some %s are bound, and you may not read the others", s.Resource)))
	}
	return found, nil
}

func readByAny(ctx context.Context, routes []route) (found *snapshot, local bool, err error) {
	var refused error
	for _, r := range routes {
		if found, err = r.read(ctx); !apierrors.IsForbidden(err) {
			return found, r.local, err
		}
		// The narrowest permission is the one to ask for: each route's is narrower than the last one's, and the server's are
		// narrower than the targets'. For a selection without a kind it is the collection's.
		if refused == nil || !r.Implied && !r.local || routes[0].local {
			refused = err
		}
	}
	return nil, false, forbidden(refused)
}

func forbidden(err error) *decide.Refusal {
	return &decide.Refusal{Reason: decide.ReasonForbidden, Cause: err}
}

// readWithRest asks the server last, so that every target that was read and that it has bound is in its answer. The result
// cannot be watched.
func (s *Stream) readWithRest(ctx context.Context) (*snapshot, error) {
	rest, _, restErr := readByAny(ctx, s.routesToRest)
	refusal, refused := errors.AsType[*decide.Refusal](restErr)
	if restErr != nil && !refused {
		return nil, restErr
	}
	found, _, err := readByAny(ctx, s.routes)
	if err != nil {
		return nil, err
	}
	if found.Watch = nil; refused {
		s.refuseRest(found, refusal)
		found.Doubt += refusal.Error()
		return found, nil
	}
	served := map[types.NamespacedName]int{}
	for i, state := range found.Items {
		served[types.NamespacedName{Namespace: state.Namespace, Name: state.Name}] = i
	}
	for _, state := range rest.Items {
		switch i, isServed := served[types.NamespacedName{Namespace: state.Namespace, Name: state.Name}]; {
		case found.Refused[state.Spec.Target.Name] != nil:
		case !isServed:
			found.Items = append(found.Items, state)
		case state.Status.Evidence.Rule == v1alpha1.RuleBinding:
			found.Items[i] = state
		}
	}
	for name, err := range rest.Refused {
		found.Refused[name] = err
	}
	found.Doubt += rest.Doubt
	return found, nil
}

// refuseRest keeps an object that the server lacks from passing for one that does not exist.
func (s *Stream) refuseRest(found *snapshot, refusal *decide.Refusal) {
	names := s.Names
	if len(names) == 0 && s.Resource == s.Kind.Resource() {
		names = []string{"*"}
	}
	for _, name := range names {
		has := slices.ContainsFunc(found.Items, func(state *v1alpha1.SyncState) bool { return state.Spec.Target.Name == name })
		if !has && found.Refused[name] == nil && (name == "*" || s.Expect[name].Presence != decide.Awaited) {
			found.Refused[name] = refusal
		}
	}
}

// selects gives a state its name in the collections, and reports whether it belongs to the stream.
func (s *Stream) selects(state *v1alpha1.SyncState) bool {
	target := &state.Spec.Target
	state.Name = v1alpha1.JoinName(target.Resource, target.Name)
	return s.Selects(target.Name) && !s.leftOut.Has(target.Resource)
}
