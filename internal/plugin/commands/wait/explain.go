package wait

import (
	"context"
	"strings"
	"sync"
	"time"

	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	maxTrees       = 5
	explainTimeout = 10 * time.Second
)

// explain prints the trees of what has failed or is behind.
func (r *runner) explain(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, explainTimeout)
	defer cancel()
	var objects []*object
	for _, o := range append(r.gate.with(outcomeFailed), r.gate.with(outcomePending)...) {
		if o.state != nil && !o.absent && o.stream.err == nil && !o.judgement.outgoing && len(objects) < maxTrees {
			objects = append(objects, o)
		}
	}
	trees := make([]*pods.Node, len(objects))
	var group sync.WaitGroup
	for i, o := range objects {
		group.Go(func() { trees[i] = r.explainOne(ctx, o.state) })
	}
	group.Wait()
	r.trees = map[*object]*pods.Node{}
	for i, tree := range trees {
		r.trees[objects[i]] = tree
		// A bare root says no more than the error does.
		if len(tree.Children)+len(tree.Events)+len(tree.Notes) > 0 {
			r.progress.printTree(tree)
		}
	}
}

func (r *runner) explainOne(ctx context.Context, state *v1alpha1.SyncState) *pods.Node {
	tree := r.inspector.Explain(ctx, state)
	if state.DeletionTimestamp == nil {
		return tree
	}
	// The catalog's rules name the finalizers in the detail, and other bindings do not.
	finalizers := strings.Join(r.reader.Finalizers(ctx, state), ", ")
	if !strings.Contains(state.Status.Detail, finalizers) {
		tree.Notes = append(tree.Notes, text.Inert("waiting for finalizers: "+finalizers))
	}
	return tree
}
