package pods

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func (e *Explanation) describeWorkload(in *inspection, node *tree.Node, kind kind, target v1alpha1.TargetReference) error {
	if err := in.await(in.cache.pods); err != nil {
		return err
	}
	w, err := in.workload(kind, target.Name, target.UID)
	if err != nil || w == nil {
		return err
	}
	r, err := in.currentRevision(w)
	if err != nil || r.creator == nil {
		return err
	}
	if kind != kindDeployment {
		e.describeRevision(in, node, r)
		return nil
	}
	set := &tree.Node{Name: r.creator.String(), Health: tree.Healthy, Reason: fmt.Sprintf("revision %d", r.creator.revision)}
	e.describeRevision(in, set, r)
	node.Children = []*tree.Node{set}
	return nil
}

// describeCronJob shows the latest run only.
func (e *Explanation) describeCronJob(in *inspection, node *tree.Node, uid types.UID) error {
	runs, err := in.ownedWorkloads(kindJob, uid)
	if err != nil || len(runs) == 0 {
		return err
	}
	job := slices.MaxFunc(runs, func(a, b *workload) int { return a.created.Compare(b.created) })
	child := &tree.Node{Name: job.String(), Health: tree.Waiting, Reason: "Running", Message: inertMessage(job.outcome)}
	node.Children = []*tree.Node{child}
	switch {
	case job.complete:
		child.Health, child.Reason = tree.Healthy, "Complete"
		return nil
	case job.failed:
		child.Health, child.Reason = tree.Failing, "Failed"
	case job.suspended:
		child.Reason = "Suspended"
	}
	r, err := in.currentRevision(job)
	if err == nil {
		e.describeRevision(in, child, r)
	}
	return err
}

// describeRevision puts a revision's pods beneath the node of their creator.
func (e *Explanation) describeRevision(in *inspection, node *tree.Node, r revision) {
	if r.creator.complete {
		return
	}
	children := e.podNodes(in, r.pods)
	if cause := in.creationCause(r); cause != nil {
		newPod := &tree.Node{Name: "a new pod", Health: healthOf(*cause), Reason: cause.Reason, Message: cause.Message}
		e.addNeeds(newPod, Blocked{Ref: refOf(r.creator.kind, r.creator.id.name), Namespace: in.namespace, Said: cause.Message})
		children = append(children, newPod)
	}
	if cause := in.rejectionCause(r); cause != nil {
		children = append(children, &tree.Node{Name: cause.Object, Health: tree.Failing, Reason: cause.Reason, Message: cause.Message})
	}
	node.SetChildren(children)
	if len(r.pods) < r.wanted && node.Health == tree.Healthy {
		node.Health = tree.Waiting
	}
	if len(children) > 0 {
		node.Health = node.Health.Worst(children[0].Health)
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
