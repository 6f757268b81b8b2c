package gate

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/graph"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	maxTrees = 5
	// explainTimeout bounds the search for causes or for warnings.
	explainTimeout = 30 * time.Second
	// lingerTime is how long that goes on after the wait's context has ended. It is less than CI runners leave between SIGTERM and
	// SIGKILL.
	lingerTime = 7 * time.Second
)

// inEachCluster looks at the objects of all clusters side by side. Each call has the objects that are present, and their states.
func (d *driver) inEachCluster(objects []*Object, look func(context.Context, *graph.Graph, []*Object, []*v1alpha1.SyncState)) {
	ctx, cancel := context.WithTimeout(d.lifetime, explainTimeout)
	defer cancel()
	byCluster, states := map[string][]*Object{}, map[string][]*v1alpha1.SyncState{}
	for _, o := range objects {
		if o.Present && !slices.Contains([]Reason{decide.ReasonOutgoing, ReasonNotApplied}, o.Reason) && o.Resource != HelmRelease {
			byCluster[o.Cluster], states[o.Cluster] = append(byCluster[o.Cluster], o), append(states[o.Cluster], o.State)
		}
	}
	var group sync.WaitGroup
	for cluster, objects := range byCluster {
		group.Go(func() { look(ctx, graph.New(d.readers[cluster], d.inspectors[cluster]), objects, states[cluster]) })
	}
	group.Wait()
}

// explain finds the causes of what has failed or is behind.
func (d *driver) explain(result *Result) {
	objects := append(result.With(Failed), result.With(Pending)...)
	trees := map[Ref]*Node{}
	result.Trees, result.RootCauses = map[Ref]*Node{}, map[string][]RootCause{}
	var mutex sync.Mutex
	d.inEachCluster(objects, func(ctx context.Context, g *graph.Graph, objects []*Object, states []*v1alpha1.SyncState) {
		explanation := g.Explain(ctx, states...)
		mutex.Lock()
		defer mutex.Unlock()
		result.RootCauses[objects[0].Cluster], result.Notes = explanation.Causes, append(result.Notes, explanation.Notes...)
		for i, o := range objects {
			trees[o.Ref] = explanation.Trees[i]
		}
	})
	for _, o := range objects {
		if trees[o.Ref] != nil && len(result.Trees) < maxTrees {
			result.Trees[o.Ref] = trees[o.Ref]
		}
	}
}

// addWarnings makes unverified what has passed and lacks something that it needs. That may come later, so it is no failure.
func (d *driver) addWarnings(status *Status) {
	// OnProgress may have kept the objects.
	status.Objects = slices.Clone(status.Objects)
	passed := status.With(Synced, Unverified)
	d.inEachCluster(passed, func(ctx context.Context, g *graph.Graph, objects []*Object, states []*v1alpha1.SyncState) {
		warnings := g.Warnings(ctx, states)
		for _, o := range objects {
			if warning := warnings[o.State]; warning != "" {
				o.Outcome, o.Reason, o.Message, o.Blocks = Unverified, ReasonUnmetNeed, warning, d.options.Strict
			}
		}
	})
	for _, o := range passed {
		if o.Blocks {
			status.Verdict = Unproven
		}
	}
}
