package diagnosis

import (
	"context"
	"fmt"
	"slices"
	"strings"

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

// podNodes returns one node for each set of pods with the same causes, and one for all that are healthy.
func (e *explanation) podNodes(ctx context.Context, in *inspection, pods []*pod) []*Node {
	type group struct {
		example *pod
		causes  []Cause
		count   int
	}
	var groups []*group
	byKey := map[string]*group{}
	var up, succeeded []*pod
	for _, p := range pods {
		switch {
		case p.succeeded():
			succeeded = append(succeeded, p)
			continue
		case in.isUp(p):
			up = append(up, p)
			continue
		}
		causes := in.podCauses(ctx, p)
		var key strings.Builder
		for _, cause := range causes {
			key.WriteString(cause.Key + "\n")
		}
		if len(causes) == 0 {
			key.WriteString(in.describeProgress(p))
		}
		if byKey[key.String()] == nil {
			byKey[key.String()] = &group{example: p, causes: causes}
			groups = append(groups, byKey[key.String()])
		}
		byKey[key.String()].count++
	}

	var nodes []*Node
	for _, g := range groups {
		node := &Node{Name: g.example.String(), Health: Waiting}
		if g.count > 1 {
			node.Count = g.count
		}
		e.describePod(ctx, in, node, g.example, g.causes)
		nodes = append(nodes, node)
	}
	return slices.Concat(nodes, foldPods(up, "Ready"), foldPods(succeeded, "Succeeded"))
}

func foldPods(pods []*pod, reason string) []*Node {
	switch len(pods) {
	case 0:
		return nil
	case 1:
		return []*Node{{Name: pods[0].String(), Health: Healthy, Reason: reason}}
	}
	return []*Node{{Name: plural(len(pods), "pod"), Health: Healthy, Reason: reason}}
}

func (e *explanation) describeRootPod(ctx context.Context, in *inspection, node *Node, target v1alpha1.TargetReference) error {
	if err := in.cache.pods.ready(ctx); err != nil {
		return err
	}
	p := in.cache.pods.get(target.Name, target.UID)
	if p == nil || p.succeeded() || in.isUp(p) {
		return nil
	}
	if node.Health == Healthy {
		node.Health = Waiting
	}
	e.describePod(ctx, in, node, p, in.podCauses(ctx, p))
	return nil
}

func (c Cause) health() Health {
	if c.broken {
		return Failing
	}
	return Waiting
}

func (e *explanation) describePod(ctx context.Context, in *inspection, node *Node, p *pod, causes []Cause) {
	warnings := in.warnings(ctx, p.id.uid)
	if len(causes) == 0 {
		node.Reason = in.describeProgress(p)
	}
	var children []*Node
	for _, cause := range causes {
		if cause.broken {
			node.Health = Failing
		}
		if cause.Container == "" {
			node.Reason, node.Message = cause.Reason, cause.Message
			continue
		}
		child := &Node{
			Name: fmt.Sprintf("%s %s", cause.role, cause.Container), Health: cause.health(),
			Reason: cause.Reason, Message: cause.Message, ExitCode: cause.ExitCode, Restarts: cause.Restarts,
		}
		e.addEvents(child, warnings.about(cause.Container))
		index := slices.IndexFunc(p.containers, func(c *container) bool { return c.name == cause.Container })
		e.addLogs(ctx, child, in.namespace, p, p.containers[index])
		children = append(children, child)
	}
	setChildren(node, children)
	// The scheduler's message is in the pod's status, and the failures on the way to a start are over once it has started.
	e.addEvents(node, warnings.about("").where(func(warning *event) bool {
		over := p.started() && slices.Contains(startupReasons, warning.reason)
		return warning.reason != "FailedScheduling" && !over
	}))
}

// describeProgress says where a pod with no known cause has got to.
func (in *inspection) describeProgress(p *pod) string {
	switch {
	case p.terminating:
		return "Terminating"
	case p.failed():
		return "Failed"
	case !p.scheduled:
		return "not scheduled yet"
	case !p.started():
		return "creating its containers"
	}
	for _, c := range p.containers {
		switch {
		case c.role == roleInit && c.state.Running != nil:
			return fmt.Sprintf("%s %s is running", c.role, c.name)
		case c.role != roleInit && c.state.Running != nil && !c.ready:
			return fmt.Sprintf("%s %s is not ready", c.role, c.name)
		}
	}
	return in.describeWait(p)
}
