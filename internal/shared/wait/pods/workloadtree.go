package pods

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func (e *explanation) describeWorkload(ctx context.Context, in *inspection, node *Node, kind kind, target v1alpha1.TargetReference) error {
	if err := in.cache.pods.ready(ctx); err != nil {
		return err
	}
	w, err := in.workload(ctx, kind, target.Name, target.UID)
	if err != nil || w == nil {
		return err
	}
	r, err := in.currentRevision(ctx, w)
	if err != nil || r.creator == nil {
		return err
	}
	if kind != kindDeployment {
		e.describeRevision(ctx, in, node, r)
		return nil
	}
	set := &Node{Name: r.creator.String(), Health: Healthy, Reason: fmt.Sprintf("revision %d", r.creator.revision)}
	e.describeRevision(ctx, in, set, r)
	node.Children = []*Node{set}
	return nil
}

// describeCronJob shows the latest run only.
func (e *explanation) describeCronJob(ctx context.Context, in *inspection, node *Node, uid types.UID) error {
	runs, err := in.ownedWorkloads(ctx, kindJob, uid)
	if err != nil || len(runs) == 0 {
		return err
	}
	job := slices.MaxFunc(runs, func(a, b *workload) int { return a.created.Compare(b.created) })
	child := &Node{Name: job.String(), Health: Waiting, Reason: "Running", Message: inertMessage(job.outcome)}
	node.Children = []*Node{child}
	switch {
	case job.complete:
		child.Health, child.Reason = Healthy, "Complete"
		return nil
	case job.failed:
		child.Health, child.Reason = Failing, "Failed"
	case job.suspended:
		child.Reason = "Suspended"
	}
	r, err := in.currentRevision(ctx, job)
	if err == nil {
		e.describeRevision(ctx, in, child, r)
	}
	return err
}

// describeRevision puts a revision's pods beneath the node of their creator.
func (e *explanation) describeRevision(ctx context.Context, in *inspection, node *Node, r revision) {
	if r.creator.complete {
		return
	}
	children := e.podNodes(ctx, in, r.pods)
	if cause := in.creationCause(ctx, r); cause != nil {
		children = append(children, &Node{Name: "a new pod", Health: cause.health(), Reason: cause.Reason, Message: cause.Message})
	}
	setChildren(node, children)
	if len(r.pods) < r.wanted && node.Health == Healthy {
		node.Health = Waiting
	}
	if len(children) > 0 && children[0].Health.rank() > node.Health.rank() {
		node.Health = children[0].Health
	}
	if r.creator.failed && len(r.pods) == 0 {
		node.Notes = append(node.Notes, "its pods are gone, and their logs with them")
	}
	stuck := slices.IndexFunc(r.earlier, func(p *pod) bool { return p.readySince.IsZero() })
	if r.creator.ordered && stuck >= 0 && len(r.pods) < r.wanted {
		node.Notes = append(node.Notes, fmt.Sprintf(
			"%s is of an earlier revision and is not ready, and a StatefulSet does not replace such a pod: delete it", r.earlier[stuck]))
	}
}
