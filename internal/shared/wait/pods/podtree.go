package pods

import (
	"fmt"
	"slices"
	"strings"

	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// podNodes returns one node for each set of pods with the same causes, and one for all that are healthy.
func (e *Explanation) podNodes(in *inspection, pods []*pod) []*tree.Node {
	type group struct {
		example *pod
		causes  []tree.Cause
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
		causes := in.causesToShow(p)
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
		// A pod whose containers all look ready may be on a node that has stopped reporting.
		if p.spec != nil && !slices.ContainsFunc(p.containers, func(c *container) bool { return !c.ready }) {
			key.WriteString(p.spec.NodeName)
		}
		if byKey[key.String()] == nil {
			byKey[key.String()] = &group{example: p, causes: causes}
			groups = append(groups, byKey[key.String()])
		}
		byKey[key.String()].count++
	}

	var nodes []*tree.Node
	for _, g := range groups {
		node := &tree.Node{Name: g.example.String(), Health: tree.Healthy}
		if g.count > 1 {
			node.Count = g.count
		}
		e.describePod(in, node, g.example, g.causes)
		nodes = append(nodes, node)
	}
	return slices.Concat(nodes, foldPods(up, "Ready"), foldPods(succeeded, "Succeeded"))
}

func foldPods(pods []*pod, reason string) []*tree.Node {
	switch len(pods) {
	case 0:
		return nil
	case 1:
		return []*tree.Node{{Name: pods[0].String(), Health: tree.Healthy, Reason: reason}}
	}
	return []*tree.Node{{Name: tree.Plural(len(pods), "pod"), Health: tree.Healthy, Reason: reason}}
}

func (e *Explanation) describeRootPod(in *inspection, node *tree.Node, target v1alpha1.TargetReference) error {
	if err := in.await(in.cache.pods); err != nil {
		return err
	}
	p := in.cache.pods.get(target.Name, target.UID)
	if p == nil || p.succeeded() {
		return nil
	}
	if causes := in.causesToShow(p); len(causes) > 0 || !in.isUp(p) {
		e.describePod(in, node, p, causes)
	}
	return nil
}

func allRecovered(causes []tree.Cause) bool {
	return !slices.ContainsFunc(causes, func(cause tree.Cause) bool { return !cause.Recovered })
}

func healthOf(c tree.Cause) tree.Health {
	switch {
	case c.Broken:
		return tree.Failing
	case c.Recovered:
		return tree.Healthy
	}
	return tree.Waiting
}

func (e *Explanation) describePod(in *inspection, node *tree.Node, p *pod, causes []tree.Cause) {
	warnings := in.warnings(p.id.uid)
	if p.failed() {
		node.Health = tree.Failing
	} else if node.Health == tree.Healthy && !in.isUp(p) {
		node.Health = tree.Waiting
	}
	if allRecovered(causes) {
		node.Reason = in.describeProgress(p)
	}
	var children []*tree.Node
	for _, cause := range causes {
		if cause.Broken {
			node.Health = tree.Failing
		}
		if cause.Container == "" {
			node.Reason, node.Message = cause.Reason, cause.Message
			continue
		}
		child := &tree.Node{
			Name: fmt.Sprintf("%s %s", cause.Role, cause.Container), Health: healthOf(cause),
			Reason: cause.Reason, Message: cause.Message, ExitCode: cause.ExitCode, Restarts: cause.Restarts,
		}
		c := p.containers[slices.IndexFunc(p.containers, func(c *container) bool { return c.name == cause.Container })]
		e.addEvents(child, warnings.about(c.name).since(c.lastStart()))
		e.noteLog(child, in.namespace, p, c)
		children = append(children, child)
	}
	node.SetChildren(children)
	if p.spec != nil {
		blocked := Blocked{Ref: refOf(kindPod, p.id.name), Namespace: in.namespace, Spec: p.spec, Started: p.started()}
		for _, cause := range causes {
			blocked.Said = strings.TrimSpace(blocked.Said + " " + cause.Message)
			blocked.Crashed = blocked.Crashed || cause.ExitCode != nil && cause.Broken
		}
		e.addNeeds(node, blocked)
	}
	// The scheduler's message is in the pod's status, and the failures on the way to a start are over once it has started.
	e.addEvents(node, warnings.about("").where(func(warning *event) bool {
		over := slices.Contains(startupReasons, warning.reason) && !slices.Contains(p.startupFailures(warnings), warning)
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
