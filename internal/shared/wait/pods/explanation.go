package pods

import (
	"context"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// The limits of one tree.
const (
	maxEvents      = 3
	maxLogRequests = 10
	maxNotes       = 20
)

// eventLead allows for a controller that sends its event before it writes its status.
const eventLead = 2 * time.Second

// Explanation is the building of one tree. It waits for what it needs to read, until its context ends.
type Explanation struct {
	ctx       context.Context
	inspector *Inspector
	// Notes say what is missing from the tree.
	Notes []string
	// Needs, if set, returns the nodes of the objects that keep a pod back. It may call the Explanation.
	Needs func(Blocked) []*tree.Node

	// logs are read only for the containers that come to be shown.
	logs       map[*tree.Node]containerLog
	podIndexes map[string]*podIndex
}

// Explain starts a tree.
func (i *Inspector) Explain(ctx context.Context) *Explanation {
	return &Explanation{ctx: ctx, inspector: i, logs: map[*tree.Node]containerLog{}, podIndexes: map[string]*podIndex{}}
}

// Note says once, for the whole tree, what is missing from it.
func (e *Explanation) Note(message string) {
	if len(e.Notes) >= maxNotes {
		message = "further notes are left out"
	}
	if message = inertMessage(message); !slices.Contains(e.Notes, message) {
		e.Notes = append(e.Notes, message)
	}
}

func (e *Explanation) inspect(namespace string) *inspection {
	return e.inspector.inspect(namespace, e.inspector.now(), e.ctx.Done())
}

// Pods returns the nodes of some pods, which an object of any kind owns. It is false if pods cannot be read.
func (e *Explanation) Pods(namespace string, owner types.UID) ([]*tree.Node, bool) {
	in := e.inspect(namespace)
	if in.await(in.cache.pods) != nil {
		return nil, false
	}
	return e.podNodes(in, slices.DeleteFunc(in.cache.pods.childrenOf(owner), func(p *pod) bool { return p.terminating })), true
}

// Node returns the tree from an object down. For a kind that is no workload, addChildren gives the node its children.
func (e *Explanation) Node(state *v1alpha1.SyncState, addChildren func(*tree.Node)) *tree.Node {
	e.inspector.prefetch(state)
	node := stateNode(state)
	target := state.Spec.Target
	in := e.inspect(state.Namespace)
	kind, isWorkload := workloadKinds[target.Resource]
	_, reporter := v1alpha1.SplitReporter(target.Resource)
	var err error
	switch {
	case reporter != "":
		// What an object owns does not explain what a reporter says about it.
		return node
	case kind == kindPod:
		err = e.describeRootPod(in, node, target)
	case kind == kindCronJob:
		err = e.describeCronJob(in, node, target.UID)
	case isWorkload:
		err = e.describeWorkload(in, node, kind, target)
	default:
		addChildren(node)
	}
	if err != nil {
		e.Note(err.Error())
	}
	node.TakeHealthOfChildren()
	if node.Health != tree.Healthy && kind != kindPod {
		if isSynced(state) && node.OwnHealth != tree.Warning {
			node.Reason = "reports no error itself"
		}
		e.addObjectEvents(node, state)
	}
	if in.eventsErr != nil {
		e.Note(in.eventsErr.Error())
	}
	if !node.RootCause && saidBeneath(node, node.Message) {
		node.Message = ""
	}
	return node
}

// saidBeneath finds a message that an object has only passed on, as a Deployment does its ReplicaSet's.
func saidBeneath(node *tree.Node, message string) bool {
	return slices.ContainsFunc(node.Children, func(child *tree.Node) bool {
		return child.ID == "" && (child.Message == message || saidBeneath(child, message))
	})
}

func (e *Explanation) addObjectEvents(node *tree.Node, state *v1alpha1.SyncState) {
	namespace := state.Namespace
	if namespace == "" {
		// That is where the events of cluster-scoped objects are kept.
		namespace = "default"
	}
	in := e.inspect(namespace)
	// creationCause shows FailedCreate for as long as it holds.
	warnings := in.warnings(state.Spec.Target.UID).where(func(warning *event) bool {
		kind := workloadKinds[state.Spec.Target.Resource]
		return warning.reason != "FailedCreate" || kind == "" || kind == kindCronJob
	})
	// An event stays for an hour after its failure has been fixed. Of an object that says what is wrong now, only the latest can add to that.
	warnings = warnings.since(state.Status.Evidence.SpecChangeTime.Time).since(views.Synced(state).LastTransitionTime.Add(-eventLead))
	if views.Failed(state) {
		warnings = warnings[:min(len(warnings), 1)]
	}
	e.addEvents(node, warnings)
	if in.eventsErr != nil {
		e.Note(in.eventsErr.Error())
	}
}

func stateNode(state *v1alpha1.SyncState) *tree.Node {
	target := state.Spec.Target
	resource, reporter := v1alpha1.SplitReporter(target.Resource)
	if target.Kind != "" {
		resource = strings.ToLower(target.Kind)
	}
	node := &tree.Node{
		Name: inertMessage(v1alpha1.JoinReporter(resource, reporter) + "/" + target.Name), Health: tree.Unknown,
		Message: inertMessage(state.Status.Detail),
	}
	synced := meta.FindStatusCondition(state.Status.Conditions, v1alpha1.ConditionSynced)
	if synced == nil {
		return node
	}
	node.Reason = inertMessage(synced.Reason)
	switch {
	case isSynced(state):
		node.Health = tree.Healthy
	case synced.Reason == v1alpha1.ReasonError || synced.Reason == v1alpha1.ReasonErrorDeleting:
		node.Health = tree.Failing
	case synced.Status == "False" || state.Status.Phase == v1alpha1.PhaseProgressing:
		node.Health = tree.Waiting
	}
	// The detail of an earlier generation must not pass for the cause.
	behind := state.Status.ObservedGeneration != nil && *state.Status.ObservedGeneration < state.Generation
	if node.Health != tree.Healthy && (node.Message == "" || behind) {
		node.Message = inertMessage(synced.Message)
	}
	return node
}

// addEvents adds the latest event of each reason, unless the node says the same already.
func (e *Explanation) addEvents(node *tree.Node, warnings events) {
	reasons := map[string]bool{}
	for _, warning := range warnings {
		message := inertMessage(tidyKubeletMessage(warning.message))
		if reasons[warning.reason] || addsNothing(message, node) || len(node.Events) == maxEvents {
			continue
		}
		reasons[warning.reason] = true
		age := max(e.inspector.clock.Skew().Age(warning.last, e.inspector.now()), 0)
		node.Events = append(node.Events, tree.Event{
			Reason: inertMessage(warning.reason), Message: message, Count: warning.count, AgeSeconds: int64(age / time.Second),
		})
	}
}

// addsNothing is whether an event's message says what a node does, apart from an opening such as "Error: ".
func addsNothing(message string, node *tree.Node) bool {
	substance := message
	if _, rest, found := strings.Cut(message, ": "); found {
		substance = rest
	}
	// The kubelet follows each failed pull's own event with these.
	return strings.Contains(node.Message, substance) || slices.Contains([]string{node.Reason, "ErrImagePull", "ImagePullBackOff"}, substance)
}
