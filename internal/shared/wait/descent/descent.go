// Package descent takes a wait from a deployer up to its sources and down to what it has applied. It is part of each round's
// plan: it reads after the round has begun, about the states that the wait had seen by then.
package descent

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/internal/shared/wait/revision"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Options say how far a wait goes.
type Options struct {
	Clone *revision.Clone
	// Shallow leaves out what deployers have applied.
	Shallow bool
	// Refresh asks each deployer and its sources, once, to fetch now.
	Refresh bool
	Warn    func(string)
}

// Planner plans the rounds of one cluster. It is safe for concurrent use.
type Planner struct {
	reader  *read.Reader
	options Options
	// refreshed has the objects that have been asked to fetch.
	refreshed sync.Map
}

// NewPlanner sends no request.
func NewPlanner(reader *read.Reader, options Options) *Planner {
	return &Planner{reader: reader, options: options}
}

// round is the making of one plan.
type round struct {
	*Planner
	ctx   context.Context
	kinds *kinds.Set
	// known is what the wait had seen when the round began. Its refs have no cluster.
	known   map[decide.Ref]*decide.Object
	targets map[decide.Ref]*target
	sources map[decide.Ref]*source
	listed  sets.Set[decide.Ref]
	// unlinked says why some targets' links are incomplete.
	unlinked map[decide.Ref]error

	items []read.Item
	decide.Descent
	gaps  []decide.Gap
	doubt string
	// err is the first read that has failed.
	err error
}

// visit is an object that the wait covers.
type visit struct {
	*decide.Object
	// revision is what the user has named for it.
	revision string
	// staleBefore is as in decide.Child.
	staleBefore time.Time
	// tracked is set if revision is meant only for an object that tracks the same.
	tracked []repository
}

// Plan reads the items and, for the deployers among the known objects, what those have applied.
func (p *Planner) Plan(ctx context.Context, items []read.Item, known []decide.Object) (*read.Plan, error) {
	served, err := p.reader.Kinds(ctx)
	if err != nil {
		return nil, err
	}
	r := &round{
		Planner: p, ctx: ctx, kinds: served, known: map[decide.Ref]*decide.Object{}, targets: map[decide.Ref]*target{},
		sources: map[decide.Ref]*source{}, listed: sets.New[decide.Ref](), unlinked: map[decide.Ref]error{},
		Descent: decide.Descent{Deployers: map[decide.Ref]*decide.Deployer{}, Children: map[decide.Ref]decide.Child{}},
	}
	for _, item := range items {
		r.addItem(item)
	}
	r.descend(known)
	if r.err != nil {
		return nil, r.err
	}
	plan, err := p.reader.Plan(ctx, r.items)
	if plan != nil {
		maps.Copy(r.Deployers, plan.Deployers)
		r.Resources = r.deployingResources(plan)
		plan.Descent, plan.Gaps, plan.Doubt = r.Descent, append(plan.Gaps, r.gaps...), plan.Doubt+r.doubt
	}
	return plan, err
}

func (r *round) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

// refuse takes the error of a read beside the selection. A refusal is a gap, and what is gone needs no covering.
func (r *round) refuse(ref decide.Ref, err error) {
	_, refused := errors.AsType[*decide.Refusal](err)
	switch {
	case apierrors.IsNotFound(err), errors.Is(err, read.ErrNotFound):
		r.doubt += err.Error()
	case refused, apierrors.IsForbidden(err):
		r.gaps, r.doubt = append(r.gaps, decide.Gap{Reason: decide.ReasonLinksUnread, Subject: ref.String(), Err: err}), r.doubt+err.Error()
	default:
		r.fail(err)
	}
}

// descend goes breadth first, and to each object once, so that a cycle of deployers ends.
func (r *round) descend(known []decide.Object) {
	var queue []visit
	covered := sets.New[decide.Ref]()
	for i := range known {
		o := &known[i]
		if r.known[o.Local()] = o; o.Parent == nil {
			queue = append(queue, visit{Object: o, revision: o.Expect.Revision})
			covered.Insert(o.Local())
		}
	}
	carriers, isWhole := 0, true
	for ; len(queue) > 0 && r.err == nil; queue = queue[1:] {
		v := queue[0]
		isWhole = isWhole && v.Present
		resource, reporter := v1alpha1.SplitReporter(v.Resource)
		kind := r.kinds.Resource(resource)
		if !v.Present || kind == nil || v.Outcome == decide.Skipped || v.Expect.Deleted || !isNamed(v.Expect.Revision) && !r.deploys(kind, v.Namespace) {
			continue
		}
		d := r.study(v, kind, reporter != "")
		r.Deployers[v.Local()] = &d.Deployer
		if d.Wanted != "" {
			carriers++
		}
		isWhole = isWhole && d.Waiting == ""
		for _, child := range r.childrenOf(d) {
			if covered.Has(child.ref) {
				continue
			}
			covered.Insert(child.ref)
			r.items, r.Children[child.ref] = append(r.items, child.item), decide.Child{Parent: v.Ref, StaleBefore: child.staleBefore}
			if o := r.known[child.ref]; o != nil {
				queue = append(queue, d.visitOf(o, child.staleBefore))
			} else {
				isWhole = false
			}
		}
	}
	asked := slices.ContainsFunc(known, func(o decide.Object) bool { return isNamed(o.Expect.Revision) })
	if asked && isWhole && carriers == 0 {
		r.fail(errors.New("a revision is waited for, and none of the selected objects reports one: select their deployer, or leave it out"))
	}
}

func isNamed(revision string) bool { return revision != "" && revision != decide.AnyRevision }

// deploys reports whether a kind has an inventory, a source or a repository. Kubernetes' own have none.
func (r *round) deploys(kind *kinds.Kind, namespace string) bool {
	if group := kind.GVR.Group; !strings.Contains(group, ".") || strings.HasSuffix(group, ".k8s.io") {
		return false
	}
	return r.hasEdges(kind, namespace, configv1alpha1.EdgeDeploys) || r.hasOrigin(kind, namespace)
}

func (r *round) hasEdges(kind *kinds.Kind, namespace string, edge configv1alpha1.EdgeType) bool {
	return catalog.HasEdges(kind.CatalogKind(), r.reader.Rule(r.ctx, kind, namespace), edge)
}

func (r *round) hasOrigin(kind *kinds.Kind, namespace string) bool {
	return r.hasEdges(kind, namespace, configv1alpha1.EdgeSource) ||
		catalog.HasRepositories(kind.CatalogKind(), r.reader.Rule(r.ctx, kind, namespace))
}

// deployingResources are those whose objects must not pass before a plan has studied them.
func (r *round) deployingResources(plan *read.Plan) sets.Set[string] {
	resources := sets.New(read.ReleaseResource)
	for _, stream := range plan.Streams {
		candidates := []*kinds.Kind{stream.Kind}
		if stream.Resource == "" {
			candidates = r.kinds.Preferred()
		}
		for _, kind := range candidates {
			if kind != nil && r.deploys(kind, stream.Namespace) {
				resources.Insert(kind.Resource())
			}
		}
	}
	return resources
}

// addItem takes a selection that has a revision and nothing else for the deployers of the clone's repository.
func (r *round) addItem(item read.Item) {
	if item.Kind != "" || item.Labels != "" || !isNamed(item.Expect.Revision) {
		r.items = append(r.items, item)
		return
	}
	if err := r.options.Clone.Check(r.ctx); err != nil {
		r.fail(fmt.Errorf("cannot tell which deployers are meant: %w, or name them", err))
		return
	}
	goal, err := r.options.Clone.Resolve(r.ctx, item.Expect.Revision)
	if err != nil {
		r.fail(err)
		return
	}
	// A deployer that the commit removes is not missing: the next round does not select it.
	item.Expect.Presence = decide.Awaited
	for _, ref := range r.listDeployers(item.Namespace) {
		gaps := len(r.gaps)
		_, repositories := r.originOf(r.targets[ref], false)
		for i := range r.gaps[gaps:] {
			// It may be one of those that are meant.
			r.gaps[gaps+i].Blocks = true
		}
		if slices.ContainsFunc(repositories, func(repository repository) bool { return r.options.Clone.Deploys(r.ctx, repository, goal) }) {
			r.items = append(r.items, read.Item{Kind: ref.Resource, Namespace: ref.Namespace, Name: ref.Name, Expect: item.Expect})
		}
	}
}

// listDeployers lists their sources too, which would otherwise cost a request each.
func (r *round) listDeployers(namespace string) (deployers []decide.Ref) {
	for _, kind := range r.kinds.Preferred() {
		if !kind.Namespaced && namespace != "" || !r.deploys(kind, namespace) || !r.hasOrigin(kind, namespace) {
			continue
		}
		refs, err := r.list(kind, namespace)
		switch {
		case !r.hasEdges(kind, namespace, configv1alpha1.EdgeDeploys):
			// Whatever this list lacks, a get tells.
		case apierrors.IsForbidden(err):
			gap := decide.Gap{Reason: decide.ReasonForbidden, Subject: kind.Resource(), Err: err, Blocks: true}
			r.gaps, r.doubt = append(r.gaps, gap), r.doubt+err.Error()
		default:
			r.fail(err)
			deployers = append(deployers, refs...)
		}
	}
	return deployers
}
