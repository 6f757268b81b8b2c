package read

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// ErrIncomplete says that the server cannot tell now who judges some kinds.
var ErrIncomplete = errors.New(v1alpha1.PartialListWarning)

// Plan is how a selection is read.
type Plan struct {
	decide.Plan
	// Streams read the Scopes.
	Streams []*Stream
	// Incomplete, if set, says why streams may be missing or may ask the wrong judge.
	Incomplete error
	// Doubt names what the cluster was found to lack.
	Doubt string
}

type planner struct {
	*Reader
	*survey
	ctx  context.Context
	plan *Plan
	// boundIn holds the server's answers about single namespaces.
	boundIn map[string]*views.BoundList
}

// Plan groups items into one stream for each kind, reporter and namespace. With an error it may still return the Doubt.
func (r *Reader) Plan(ctx context.Context, items []Item) (*Plan, error) {
	s, err := r.surveyed(ctx)
	if err != nil {
		return nil, err
	}
	p := &planner{Reader: r, survey: s, ctx: ctx, plan: &Plan{Doubt: s.doubt}, boundIn: map[string]*views.BoundList{}}
	p.plan.Skew = r.Clock.Skew()
	switch {
	case s.down != nil && r.options.ForWait && time.Since(s.downSince) < serverPatience:
		return nil, &ServerDownError{Cause: s.down}
	case s.down != nil:
		p.plan.Gaps = append(p.plan.Gaps, decide.Gap{Reason: decide.ReasonServerDown, Err: s.down})
	case s.bound.Incomplete:
		p.plan.Incomplete = fmt.Errorf("%w: the server does not know all bindings: see `kubectl syncstate doctor`", ErrIncomplete)
	}
	p.findExclusions()
	p.plan.Deployers = map[decide.Ref]*decide.Deployer{}
	if items, err = p.withReleases(items); err != nil {
		return nil, err
	}
	streams, err := p.group(items)
	for _, stream := range streams {
		err = errors.Join(err, p.add(stream))
	}
	if err != nil {
		return nil, err
	}
	return p.plan, p.checkBindings()
}

// ServerDownError says that the syncstate server is installed and does not answer.
type ServerDownError struct{ Cause error }

func (e *ServerDownError) Error() string {
	return "the syncstate server is not answering: see why with `kubectl describe apiservice v1alpha1.syncstate.dev`: " + e.Cause.Error()
}

func (p *planner) findExclusions() {
	p.plan.Excluded = map[decide.Ref]bool{}
	for _, item := range p.options.Exclude {
		word, reporter := v1alpha1.SplitReporter(item.Kind)
		if kind, err := p.kinds.Find(p.ctx, word); err == nil {
			p.plan.Excluded[decide.Ref{Resource: v1alpha1.JoinReporter(kind.Resource(), reporter), Name: item.Name}] = true
		} else {
			p.options.Warn("nothing is excluded: " + err.Error())
		}
	}
}

func (p *planner) isExcluded(joined string) bool {
	resource, _ := v1alpha1.SplitReporter(joined)
	return p.plan.Excluded[decide.Ref{Resource: resource}] || p.plan.Excluded[decide.Ref{Resource: joined}]
}

// group returns streams that have their selection and no judge yet.
func (p *planner) group(items []Item) ([]*Stream, error) {
	var streams []*Stream
	type key struct{ selection, resource string }
	byKey := map[key]*Stream{}
	for _, item := range items {
		s, err := p.streamOf(item)
		if err != nil {
			return nil, err
		}
		if known := byKey[key{s.Selection, s.Resource}]; known != nil {
			s = known
		} else {
			streams, byKey[key{s.Selection, s.Resource}] = append(streams, s), s
		}
		if _, known := s.Expect[item.Name]; !known && item.Name != "" {
			s.Names = append(s.Names, item.Name)
		}
		s.Expect[item.Name] = item.Expect
	}
	return streams, nil
}

func (p *planner) streamOf(item Item) (*Stream, error) {
	s := &Stream{Scope: decide.Scope{Resource: item.Kind, Namespace: item.Namespace, Expect: map[string]decide.Expect{}}}
	s.reader, s.labels = p.Reader, item.Labels
	if word, reporter := v1alpha1.SplitReporter(item.Kind); word != "" {
		if err := p.findKind(s, word); err != nil {
			return nil, err
		}
		if s.Kind != nil {
			s.Resource, s.KindName, s.namespaced = v1alpha1.JoinReporter(s.Kind.Resource(), reporter), s.Kind.Kind, s.Kind.Namespaced
		}
	}
	if s.Kind != nil && !s.namespaced {
		s.Namespace = ""
	}
	if item.Name == "" {
		s.Selection = fmt.Sprint("set ", []string{s.Resource, s.Namespace, s.labels})
		return s, nil
	}
	s.Selection = "names in " + s.Namespace
	if s.Kind == nil {
		return s, nil
	}
	if isSecret(s.Kind) {
		// A list of Secrets would bring the annotations of all others, in which kubectl keeps what it has applied.
		s.Selection += ": " + item.Name
	}
	return s, item.validateFor(s.Kind)
}

// findKind leaves a stream without a Kind if the cluster has never had it.
func (p *planner) findKind(s *Stream, word string) error {
	kind, err := p.kinds.Find(p.ctx, word)
	p.mutex.Lock()
	defer p.mutex.Unlock()
	switch {
	case err == nil:
		p.found[word] = kind
	case !errors.Is(err, kinds.ErrNotServed):
		return err
	case p.found[word] != nil:
		s.gone, p.plan.Doubt = true, err.Error()
	default:
		s.refusal, p.plan.Doubt = &decide.Refusal{Reason: decide.ReasonNoKind, Cause: err}, err.Error()
	}
	s.Kind = p.found[word]
	return nil
}

// add adds a stream and, unless it names a reporter, those of its kind's reporters.
func (p *planner) add(s *Stream) error {
	if isRead := s.refusal == nil && !s.gone; !isRead {
		p.keep(s)
		return nil
	}
	bound, err := p.boundFor(s.Namespace)
	switch {
	case err != nil:
		return err
	case s.Kind == nil:
		return p.addEveryKind(s, bound)
	}
	p.keep(p.judged(*s, bound))
	for _, reporter := range p.impliedReporters(s, bound) {
		p.keep(p.judged(reporter, bound))
	}
	return nil
}

func (p *planner) keep(s *Stream) {
	p.plan.Streams, p.plan.Scopes = append(p.plan.Streams, s), append(p.plan.Scopes, &s.Scope)
}

// boundFor asks about a namespace only where that can make a difference.
func (p *planner) boundFor(namespace string) (*views.BoundList, error) {
	if p.bound == nil {
		return &views.BoundList{}, nil
	}
	var err error
	for _, resource := range p.bound.Resources {
		if resource.SomeObjects && namespace != "" && p.down == nil {
			if p.boundIn[namespace] == nil {
				p.boundIn[namespace], err = p.readBound(p.ctx, namespace)
			}
			return p.boundIn[namespace], err
		}
	}
	return p.bound, nil
}

// checkBindings refuses a binding of the caller's that would be ignored, unless a kind is still awaited.
func (p *planner) checkBindings() error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	awaitsKind := slices.ContainsFunc(p.plan.Streams, func(s *Stream) bool { return s.Kind == nil && s.refusal != nil })
	if p.bindingsChecked || awaitsKind || len(p.options.Bindings) == 0 {
		return nil
	}
	served := p.kinds.Preferred()
	unused := slices.IndexFunc(p.options.Bindings, func(source *binding.Source) bool {
		return !slices.ContainsFunc(served, func(kind *kinds.Kind) bool { return source.SelectsKind(kind.CatalogKind()) })
	})
	if p.bindingsChecked = unused < 0; p.bindingsChecked {
		return nil
	}
	p.plan.Doubt = p.options.Bindings[unused].String()
	return fmt.Errorf("%s selects no kind of this cluster: correct its group and kind by `kubectl api-resources`, or remove it", p.plan.Doubt)
}
