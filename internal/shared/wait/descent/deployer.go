package descent

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/revision"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// deployer is an object that has a revision or an inventory.
type deployer struct {
	decide.Deployer
	visit        visit
	target       *target
	sources      []*source
	repositories []repository
	goals        []goal
	// isPast says that it has synced its goals, and is at a later revision now.
	isPast bool
}

// goal is a revision that one of a deployer's repositories must reach.
type goal struct {
	*revision.Goal
	// repository is an index, or anyRepository.
	repository int
}

const anyRepository = -1

// study reads what a deployer's view does not tell.
func (r *round) study(v visit, kind *kinds.Kind, isReporter bool) *deployer {
	d := &deployer{Deployer: decide.Deployer{State: v.State}, visit: v, target: &target{}}
	hasLinks := !isReporter && r.deploys(kind, v.Namespace)
	if hasLinks {
		d.target = r.target(kind, v.Local())
		if err := r.unlinked[d.target.ref]; err != nil {
			r.fail(fmt.Errorf("cannot tell what %s has applied: %w", v.Ref, err))
		}
		d.sources, d.repositories = r.originOf(d.target, true)
		d.Unread = d.target.unread
	}
	status := &v.State.Status
	carries := status.Revision+status.ObservedRevision != "" || hasLinks && r.hasOrigin(kind, v.Namespace) ||
		!hasLinks && !isReporter && status.Evidence.Rule == v1alpha1.RuleBinding
	if carries {
		r.findGoals(d)
	}
	if r.options.Refresh && r.refreshAll(d) {
		d.Waiting, d.Poll = "it has been asked to fetch", true
	} else {
		r.judgeRevision(d)
	}
	return d
}

func (r *round) refreshAll(d *deployer) (asked bool) {
	for _, s := range slices.Backward(d.sources) {
		asked = r.refresh(s.target) || asked
	}
	return r.refresh(d.target) || asked
}

func (r *round) findGoals(d *deployer) {
	meant := d.visit.tracked == nil || slices.ContainsFunc(d.repositories, func(own repository) bool { return slices.Contains(d.visit.tracked, own) })
	switch {
	case d.visit.revision == decide.AnyRevision:
	case d.visit.revision != "" && meant:
		named, err := r.options.Clone.Resolve(r.ctx, d.visit.revision)
		if r.fail(err); err != nil {
			return
		}
		for i, repository := range d.repositories {
			if len(d.repositories) > 1 && r.options.Clone.Deploys(r.ctx, repository, named) {
				d.goals = append(d.goals, goal{named, i})
			}
		}
		if len(d.goals) == 0 {
			d.goals = []goal{{named, anyRepository}}
		}
	default:
		for i, repository := range d.repositories {
			tracked, err := r.options.Clone.Tracked(r.ctx, repository)
			if r.fail(err); tracked != nil {
				d.goals = append(d.goals, goal{tracked, i})
			}
		}
	}
	names := sets.New[string]()
	for _, g := range d.goals {
		if names.Insert(g.Name); g.PushedAt.After(d.PushedAt) {
			d.PushedAt = g.PushedAt
		}
	}
	d.Wanted = strings.Join(sets.List(names), " and ")
}

// counts reports whether some revisions reach every goal.
func (r *round) counts(d *deployer, revisions []revision.Part) bool {
	return !slices.ContainsFunc(d.goals, func(g goal) bool {
		// What one branch has does not count for another, to which it is being promoted.
		if i := g.repository; i != anyRepository && len(revisions) == len(d.repositories) {
			return !r.options.Clone.Counts(r.ctx, g.Goal, revisions[i:i+1], d.repositories[i:i+1])
		}
		return !r.options.Clone.Counts(r.ctx, g.Goal, revisions, d.repositories)
	})
}

// lineage adds to some revisions those of the sources that they have come from. behind is the first source that has moved on.
func (d *deployer) lineage(own []revision.Part) (all []revision.Part, behind *source) {
	all = own
	for _, s := range d.sources {
		// The first is the source's own, and the others are what that was made from.
		offered := s.revisions()
		if len(offered) == 0 {
			break
		}
		if !revision.HasTaken(own, offered[0]) {
			return all, s
		}
		// A source that is at work may have noted the next revision, and still offer what it has made of the last.
		if !views.HasSynced(s.state, 0) {
			break
		}
		all, own = slices.Concat(all, offered), offered
	}
	return all, nil
}

// judgeRevision's cases are the table "Which revision counts" in docs/plugin.md.
func (r *round) judgeRevision(d *deployer) {
	state := d.State
	synced, failed := views.HasSynced(state, 0), views.Failed(state)
	applied, attempted := revision.Parse(state.Status.Revision), revision.Parse(state.Status.ObservedRevision)
	current := attempted
	if synced && len(applied) > 0 {
		current = applied
	}
	lineage, behind := d.lineage(current)
	isDated := slices.ContainsFunc(current, revision.Part.IsExact)
	reached := r.counts(d, lineage)
	d.isPast = reached && !synced && len(applied) > 0 && slices.ContainsFunc(d.goals, func(g goal) bool { return !g.IsAmong(lineage) }) &&
		slices.ContainsFunc(attempted, func(p revision.Part) bool { return !revision.HasTaken(applied, p) }) && r.counts(d, applied)
	switch {
	case failed && !isDated && len(d.sources) == 0:
		d.Undated = len(d.goals) > 0
	case failed && !isDated && (d.sources[len(d.sources)-1].state == nil || r.counts(d, d.offered())):
		// Its source offers the revision, so it tries that within the grace of an error. A final error has no grace.
		d.Undated = len(d.goals) > 0 && views.Stalled(state)
	case !reached:
		d.Waiting = fmt.Sprintf("it is at %s, and not yet at %s", cmp.Or(short(current), "no revision"), d.Wanted) + d.sourceTrouble()
		// A commit that keeps a chart's version changes only the sources.
		d.Poll = len(d.sources) > 0 && !slices.ContainsFunc(current, func(p revision.Part) bool { return p.Commit != "" })
		if !synced && views.Explanation(state) != "" {
			d.Waiting += "; it says: " + views.Explanation(state)
		}
	case failed && isDated && d.isPast:
		d.Replaced = fmt.Sprintf("%s was synced, and the later revision %s has failed: %s", d.Wanted, short(attempted), views.Explanation(state))
	case behind != nil && isDated:
		d.Waiting = fmt.Sprintf("it is at %s, and its source %s has %s", short(current), behind.name(), text.ShortRevision(behind.state.Status.Revision))
		d.Poll = true
	case len(d.goals) == 0:
		d.judgeSources()
	case synced && !r.counts(d, current) && changedAt(state).Before(changedAt(d.sources[len(d.sources)-1].state)):
		d.Unproven = fmt.Sprintf("it has not changed since %s arrived: its source makes nothing new of a commit that keeps the version", d.Wanted)
	}
}

// judgeSources is for a wait that knows no revision, and so takes the latest that the sources can get.
func (d *deployer) judgeSources() {
	for _, s := range d.sources {
		switch {
		case s.state == nil, views.HasSynced(s.state, 0), views.Synced(s.state).Reason == v1alpha1.ReasonNoGeneration:
		case views.Synced(s.state).Reason == v1alpha1.ReasonSuspended:
			d.Unproven = "it may lack the latest revision" + d.sourceTrouble()
		case views.HasSynced(d.State, 0) || !views.Failed(s.state):
			d.Waiting, d.Poll = "it may lack the latest revision"+d.sourceTrouble(), !views.Failed(s.state)
		}
	}
}

func (d *deployer) offered() (all []revision.Part) {
	for _, s := range d.sources {
		all = append(all, s.revisions()...)
	}
	return all
}

// sourceTrouble names the farthest source that is not synced.
func (d *deployer) sourceTrouble() string {
	for _, s := range slices.Backward(d.sources) {
		if s.state != nil && !views.HasSynced(s.state, 0) {
			return strings.TrimSuffix(fmt.Sprintf("; its source %s %s: %s", s.name(), views.InWords(views.Synced(s.state).Reason),
				views.Explanation(s.state)), ": ")
		}
	}
	return ""
}

func (s *source) revisions() []revision.Part {
	if s.state == nil {
		return nil
	}
	return revision.Parse(s.state.Status.Revision)
}

func (s *source) name() string { return s.ref.Short(s.kind.Kind) }

func short(parts []revision.Part) string {
	var texts []string
	for _, part := range parts {
		texts = append(texts, text.ShortRevision(part.Text))
	}
	return strings.Join(texts, ",")
}

func changedAt(state *v1alpha1.SyncState) time.Time {
	if state == nil {
		return time.Time{}
	}
	return views.Synced(state).LastTransitionTime.Time
}
