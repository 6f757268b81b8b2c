package read

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

// judged returns a stream of one kind and reporter with its judge, and the routes that lead there. Its cases are the table
// "Who evaluates" in docs/plugin.md.
func (p *planner) judged(s Stream, bound *views.BoundList) *Stream {
	served, isBound := bound.Resources[s.Resource]
	own, entry := p.ownBinding(&s), catalog.Lookup(s.Kind.CatalogKind())
	_, reporter := v1alpha1.SplitReporter(s.Resource)
	onlyServer := own == nil && (reporter != "" || p.options.Source == SourceServer)
	s.Bound, s.Passive = isBound, own == nil && reporter == "" && !entry.Reports() && (!isBound || served.Auto)
	s.someObjects = served.SomeObjects
	switch {
	case p.isExcluded(s.Resource):
		s.refusal = &decide.Refusal{Reason: decide.ReasonExcluded, Cause: fmt.Errorf("%s is excluded", s.Resource)}
	case onlyServer && !isBound:
		s.refusal = notBound(s.Resource)
	case onlyServer:
		s.routes = s.serverRoutes()
	case !isBound, served.Auto && served.Unservable, own != nil && !own.SelectsSomeObjects(s.Namespace):
		s.routes, s.someObjects = s.localRoutes(), false
		if p.bound == nil && own == nil && entry.IsGeneric() {
			// A kind that the catalog does not know is the likeliest to have an administrator's rule.
			s.awaitsServer = &ServerDownError{Cause: p.down}
		}
	case served.Auto && (served.SomeObjects || own != nil || s.compares()):
		s.routes = slices.Concat(s.localRoutes(), s.serverRoutes())
	case served.Auto:
		s.routes = slices.Concat(s.serverRoutes(), s.localRoutes())
	case served.SomeObjects || own != nil:
		s.routes, s.routesToRest = s.serverRoutes(), s.localRoutes()
	default:
		s.routes = s.serverRoutes()
	}
	return &s
}

func (p *planner) ownBinding(s *Stream) *binding.Source {
	_, reporter := v1alpha1.SplitReporter(s.Resource)
	for _, source := range binding.Select(p.options.Bindings, s.Kind.CatalogKind(), s.Namespace) {
		if source.Spec.Reporter == reporter {
			return source
		}
	}
	return nil
}

// impliedReporters returns the streams that come with one that names no reporter. A deletion needs none.
func (p *planner) impliedReporters(s *Stream, bound *views.BoundList) []Stream {
	reporters := sets.New[string]()
	for joined := range bound.Resources {
		if resource, reporter := v1alpha1.SplitReporter(joined); resource == s.Resource {
			reporters.Insert(reporter)
		}
	}
	for _, source := range binding.Select(p.options.Bindings, s.Kind.CatalogKind(), s.Namespace) {
		reporters.Insert(source.Spec.Reporter)
	}
	implied := *s
	implied.ImpliedReporter = true
	implied.Names = slices.DeleteFunc(slices.Clone(s.Names), func(name string) bool { return s.Expect[name].Deleted })
	if s.Resource != s.Kind.Resource() || s.Expect[""].Deleted || len(implied.Names) == 0 && len(s.Names) > 0 {
		return nil
	}
	var streams []Stream
	for _, reporter := range sets.List(reporters.Delete("")) {
		implied.Resource = v1alpha1.JoinReporter(s.Resource, reporter)
		streams = append(streams, implied)
	}
	return streams
}

// NotBoundError names a kind that has no binding.
type NotBoundError struct {
	Resource string
}

func (e NotBoundError) Error() string {
	kind, reporter := v1alpha1.SplitReporter(e.Resource)
	if reporter != "" {
		kind += " --own-condition TYPE --reporter " + reporter
	}
	return fmt.Sprintf("%s is not bound: `kubectl syncstate bind %s` proposes a binding for an administrator to apply", e.Resource, kind)
}

// Is makes the error a client.ErrNotBound.
func (NotBoundError) Is(target error) bool { return target == client.ErrNotBound }

func notBound(resource string) *decide.Refusal {
	return &decide.Refusal{Reason: decide.ReasonNotBound, Cause: NotBoundError{Resource: resource}}
}
