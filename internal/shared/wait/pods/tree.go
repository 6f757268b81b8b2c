package pods

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// The limits of one tree.
const (
	maxDepth        = 8
	maxChildren     = 10
	maxEvents       = 3
	maxOwnedObjects = 200
	maxLogRequests  = 10
)

// Health is how a node stands.
type Health string

const (
	// Healthy nodes need no attention.
	Healthy Health = "Healthy"
	// Unknown nodes cannot be judged.
	Unknown Health = "Unknown"
	// Waiting nodes may become healthy by themselves.
	Waiting Health = "Waiting"
	// Failing nodes have an error, or have one beneath them.
	Failing Health = "Failing"
)

func (h Health) rank() int { return slices.Index([]Health{Healthy, Unknown, Waiting, Failing}, h) }

// Node is an object, a container, or several identical ones, with what lies beneath. Its text is inert.
type Node struct {
	// Name is spelled "pod/web-0" or "container app". Folded healthy objects have a name such as "3 pods".
	Name string `json:"name"`
	// Namespace is set at the root, and where it differs from the parent's.
	Namespace string `json:"namespace,omitempty"`
	// Count, if it is above 1, is how many identical pods the named one stands for.
	Count   int    `json:"count,omitempty"`
	Health  Health `json:"health"`
	Reason  string `json:"reason,omitempty"`
	Message string `json:"message,omitempty"`
	// ExitCode is that of a container's last run, if it has crashed.
	ExitCode *int32 `json:"exitCode,omitempty"`
	Restarts int32  `json:"restarts,omitempty"`
	// Events are the latest Warning events, and Logs a container's last lines.
	Events []Event  `json:"events,omitempty"`
	Logs   []string `json:"logs,omitempty"`
	// Notes say what could not be read, what was left out, and what to do.
	Notes    []string `json:"notes,omitempty"`
	Children []*Node  `json:"children,omitempty"`
}

// Event is a Warning event.
type Event struct {
	Reason  string `json:"reason"`
	Message string `json:"message"`
	Count   int32  `json:"count"`
	// AgeSeconds is the time since it last happened.
	AgeSeconds int64 `json:"ageSeconds"`
}

// explanation is the building of one tree.
type explanation struct {
	inspector *Inspector
	root      *Node
	// visited keeps a cycle of owner references from being followed.
	visited     map[types.UID]bool
	logRequests int
}

// Explain returns the tree from an object down to what holds it back. What cannot be read becomes a note in the tree.
func (i *Inspector) Explain(ctx context.Context, state *v1alpha1.SyncState) *Node {
	e := &explanation{inspector: i, root: &Node{}, visited: map[types.UID]bool{state.Spec.Target.UID: true}}
	i.Prefetch(state)
	root := e.objectNode(ctx, state, 0)
	root.Namespace, root.Notes = inertMessage(state.Namespace), append(root.Notes, e.root.Notes...)
	return root
}

// note says once, for the whole tree, what is missing from it.
func (e *explanation) note(message string) {
	message = inertMessage(message)
	if !slices.Contains(e.root.Notes, message) {
		e.root.Notes = append(e.root.Notes, message)
	}
}

func (e *explanation) objectNode(ctx context.Context, state *v1alpha1.SyncState, depth int) *Node {
	node := stateNode(state)
	target := state.Spec.Target
	in := e.inspector.inspect(state.Namespace)
	kind, isWorkload := workloadKinds[target.Resource]
	_, reporter := v1alpha1.SplitReporter(target.Resource)
	var err error
	switch {
	case reporter != "":
		// What an object owns does not explain what a reporter says about it.
		return node
	case kind == kindPod:
		err = e.describeRootPod(ctx, in, node, target)
	case kind == kindCronJob:
		err = e.describeCronJob(ctx, in, node, target.UID)
	case isWorkload:
		err = e.describeWorkload(ctx, in, node, kind, target)
	case node.Health != Healthy || depth == 0:
		e.describeOwned(ctx, node, state, depth)
	}
	if err != nil {
		e.note(err.Error())
	}
	for _, child := range node.Children {
		if child.Health != Unknown && child.Health.rank() > node.Health.rank() {
			node.Health = child.Health
		}
	}
	if node.Health != Healthy && kind != kindPod {
		if isSynced(state) {
			node.Notes = append(node.Notes, node.Name+" reports that it is synced, but not everything beneath it is healthy")
		}
		e.addObjectEvents(ctx, node, state)
	}
	if in.eventsErr != nil {
		e.note(in.eventsErr.Error())
	}
	if saidBeneath(node, node.Message) {
		node.Message = ""
	}
	return node
}

// saidBeneath finds a message that an object has only passed on, as a Deployment does its ReplicaSet's.
func saidBeneath(node *Node, message string) bool {
	return slices.ContainsFunc(node.Children, func(child *Node) bool { return child.Message == message || saidBeneath(child, message) })
}

func (e *explanation) addObjectEvents(ctx context.Context, node *Node, state *v1alpha1.SyncState) {
	namespace := state.Namespace
	if namespace == "" {
		// That is where the events of cluster-scoped objects are kept.
		namespace = "default"
	}
	in := e.inspector.inspect(namespace)
	// creationCause shows FailedCreate for as long as it holds.
	warnings := in.warnings(ctx, state.Spec.Target.UID).where(func(warning *event) bool {
		kind := workloadKinds[state.Spec.Target.Resource]
		return warning.reason != "FailedCreate" || kind == "" || kind == kindCronJob
	})
	e.addEvents(node, warnings)
	if in.eventsErr != nil {
		e.note(in.eventsErr.Error())
	}
}

func stateNode(state *v1alpha1.SyncState) *Node {
	target := state.Spec.Target
	resource, reporter := v1alpha1.SplitReporter(target.Resource)
	if target.Kind != "" {
		resource = strings.ToLower(target.Kind)
	}
	node := &Node{
		Name: inertMessage(v1alpha1.JoinReporter(resource, reporter) + "/" + target.Name), Health: Unknown,
		Message: inertMessage(state.Status.Detail),
	}
	synced := meta.FindStatusCondition(state.Status.Conditions, v1alpha1.ConditionSynced)
	if synced == nil {
		return node
	}
	node.Reason = inertMessage(synced.Reason)
	switch {
	case isSynced(state):
		node.Health = Healthy
	case synced.Reason == v1alpha1.ReasonError || synced.Reason == v1alpha1.ReasonErrorDeleting:
		node.Health = Failing
	case synced.Status == "False" || state.Status.Phase == v1alpha1.PhaseProgressing:
		node.Health = Waiting
	}
	// The detail of an earlier generation must not pass for the cause.
	behind := state.Status.ObservedGeneration != nil && *state.Status.ObservedGeneration < state.Generation
	if node.Health != Healthy && (node.Message == "" || behind) {
		node.Message = inertMessage(synced.Message)
	}
	return node
}

// addEvents adds the latest event of each reason, unless the node says the same already.
func (e *explanation) addEvents(node *Node, warnings events) {
	reasons := map[string]bool{}
	for _, warning := range warnings {
		message := inertMessage(tidyKubeletMessage(warning.message))
		if reasons[warning.reason] || addsNothing(message, node) || len(node.Events) == maxEvents {
			continue
		}
		reasons[warning.reason] = true
		age := max(e.inspector.clock.age(warning.last), 0)
		node.Events = append(node.Events, Event{
			Reason: inertMessage(warning.reason), Message: message, Count: warning.count, AgeSeconds: int64(age / time.Second),
		})
	}
}

// addsNothing is whether an event's message says what a node does, apart from an opening such as "Error: ".
func addsNothing(message string, node *Node) bool {
	substance := message
	if _, rest, found := strings.Cut(message, ": "); found {
		substance = rest
	}
	// The kubelet follows each failed pull's own event with these.
	return strings.Contains(node.Message, substance) || slices.Contains([]string{node.Reason, "ErrImagePull", "ImagePullBackOff"}, substance)
}

// setChildren keeps the worst children, in that order.
func setChildren(node *Node, children []*Node) {
	slices.SortStableFunc(children, func(a, b *Node) int { return b.Health.rank() - a.Health.rank() })
	if len(children) > maxChildren {
		node.Notes = append(node.Notes, fmt.Sprintf("%d more beneath it are left out", len(children)-maxChildren))
		children = children[:maxChildren]
	}
	node.Children = children
}
