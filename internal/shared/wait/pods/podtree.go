package pods

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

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
		if p.succeeded() {
			succeeded = append(succeeded, p)
			continue
		}
		causes := in.causesToShow(ctx, p)
		if len(causes) == 0 && in.isUp(p) {
			up = append(up, p)
			continue
		}
		var key strings.Builder
		for _, cause := range causes {
			key.WriteString(cause.Key + "\n")
		}
		if allRecovered(causes) {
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
		node := &Node{Name: g.example.String(), Health: Healthy}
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
	if p == nil || p.succeeded() {
		return nil
	}
	if causes := in.causesToShow(ctx, p); len(causes) > 0 || !in.isUp(p) {
		e.describePod(ctx, in, node, p, causes)
	}
	return nil
}

func allRecovered(causes []Cause) bool {
	return !slices.ContainsFunc(causes, func(cause Cause) bool { return !cause.recovered })
}

func (c Cause) health() Health {
	switch {
	case c.broken:
		return Failing
	case c.recovered:
		return Healthy
	}
	return Waiting
}

func (e *explanation) describePod(ctx context.Context, in *inspection, node *Node, p *pod, causes []Cause) {
	warnings := in.warnings(ctx, p.id.uid)
	if node.Health == Healthy && !in.isUp(p) {
		node.Health = Waiting
	}
	if allRecovered(causes) {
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
	case in.isUp(p):
		return "Ready"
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
