package graph

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
)

const admissionGroup = "admissionregistration.k8s.io"

// kube-apiserver's and the scheduler's words for what no field of the object refers to.
var (
	webhookFailure   = regexp.MustCompile(`failed calling webhook \\?"([^"\\]+)`)
	quotaExceeded    = regexp.MustCompile(`exceeded quota: ([a-z0-9.-]+), .*(used: .*)`)
	nodesUnavailable = regexp.MustCompile(`were unschedulable|untolerated taint`)
)

// needsOfPod returns the objects in trouble that keep a pod back.
func (w *walk) needsOfPod(pod pods.Blocked) []*tree.Node {
	w.blockedPods++
	var needs []*tree.Node
	for _, edge := range w.edgesOfPod(pod) {
		r, resolves := w.resolve(edge)
		if !resolves || !isInTheWay(edge, pod) {
			continue
		}
		states, err := w.views.lookUp(w.ctx, r)
		// Few may read Secrets, but the kubelet may.
		saidMissing := strings.Contains(pod.Said, fmt.Sprintf("%s %q not found", strings.ToLower(edge.Kind), edge.Name))
		switch {
		case errors.Is(err, read.ErrNotFound), err != nil && saidMissing:
			needs = append(needs, as(relationOf(edge), w.missingNode(r))...)
		case edge.Kind == "Node" && err == nil && views.Synced(states[0]).Status == metav1.ConditionTrue:
			// A cordon does nothing to the pods that a node has.
		case edge.Kind == "Node" && err != nil && pod.Said != "":
			// Few may read nodes, and the pod has a cause of its own.
		default:
			needs = append(needs, troubled(as(relationOf(edge), w.existingNode(r)))...)
		}
	}
	switch {
	case pod.Spec == nil:
		return append(needs, w.refusers(pod.Said, pod.Namespace)...)
	case len(needs) == 0 && pod.Spec.NodeName == "" && pod.Said != "":
		return w.unavailableNodes(pod)
	}
	return needs
}

func (w *walk) edgesOfPod(pod pods.Blocked) []projection.Edge {
	kind := w.served.Resource(pod.Resource)
	switch {
	case kind == nil:
		return nil
	case pod.Spec == nil:
		return w.targetOf(newRef(kind, pod.Namespace, pod.Name)).edges
	}
	// Neither can fail for a pod that was decoded.
	object, _ := json.Marshal(&corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: pod.Namespace, Name: pod.Name}, Spec: *pod.Spec})
	links, _ := catalog.Links(kind.CatalogKind(), w.reader.Rule(w.ctx, kind, pod.Namespace), object)
	return links.Edges
}

// isInTheWay picks the edges that can explain a pod's state. A container that crashes is not explained by a ConfigMap that has
// been deleted since it started.
func isInTheWay(edge projection.Edge, pod pods.Blocked) bool {
	switch {
	case edge.Name == "":
		return false
	case edge.Doubtful:
		return strings.Contains(pod.Said, "image")
	case edge.Kind == "Node":
		return !pod.Crashed
	case mentions(pod.Said, edge.Name):
		return true
	case pod.Spec == nil, pod.Started:
		return false
	}
	// Only events tell of a volume that cannot be mounted, and they may be forbidden or have expired.
	return strings.HasSuffix(edge.Kind, "Claim") || pod.Said == "" && pod.Spec.NodeName != ""
}

// refusers returns the webhook configuration or the quota that a refusal of kube-apiserver's names.
func (w *walk) refusers(message, namespace string) []*tree.Node {
	if match := quotaExceeded.FindStringSubmatch(message); match != nil {
		return as(tree.Needs, w.build(idOf("resourcequotas.core", namespace, match[1])+" (used up)", func(id string) *tree.Node {
			w.leadsToCause[id] = true
			return &tree.Node{
				ID: id, Name: "resourcequota/" + match[1], Namespace: text.Inert(namespace), Health: tree.Waiting, RootCause: true,
				Reason: "Exceeded", Message: "there is no room: " + match[2],
			}
		}))
	}
	match := webhookFailure.FindStringSubmatch(message)
	if match == nil {
		return nil
	}
	var found []*tree.Node
	for _, name := range []string{"MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"} {
		kind := w.kindOf(schema.GroupKind{Group: admissionGroup, Kind: name})
		if kind == nil {
			continue
		}
		all, err := w.targets.all(w.ctx, ref{kind: kind})
		if err != nil {
			w.noteUnreadable(ref{kind: kind}, err)
			continue
		}
		for _, r := range sortedRefs(all) {
			if slices.Contains(all[r].webhooks, match[1]) {
				found = append(found, as(tree.Needs, w.existingNode(r))...)
			}
		}
	}
	return found
}

func (w *walk) listClusterNodesOnce() func() ([]corev1.Node, error) {
	return sync.OnceValues(func() ([]corev1.Node, error) {
		list, err := w.reader.Client.CoreV1().Nodes().List(w.ctx, metav1.ListOptions{})
		if err != nil {
			return nil, err
		}
		return list.Items, nil
	})
}

// unavailableNodes returns the cordoned or unready nodes that a pod asks for. They are to blame only if it could have no other.
func (w *walk) unavailableNodes(pod pods.Blocked) []*tree.Node {
	kind := w.served.Resource("nodes.core")
	if kind == nil {
		return nil
	}
	all, err := w.clusterNodes()
	if err != nil && nodesUnavailable.MatchString(pod.Said) {
		w.noteUnreadable(ref{kind: kind}, err)
	}
	affinity, relation := nodeaffinity.GetRequiredNodeAffinity(&corev1.Pod{Spec: *pod.Spec}), tree.Needs
	var unavailable []*tree.Node
	for i := range all {
		node := &all[i]
		if matches, _ := affinity.Match(node); !matches || isReservedFrom(node, pod.Spec) {
			continue
		}
		if found := w.existingNode(ref{kind: kind, name: node.Name}); found != nil && found.Health.IsTrouble() {
			unavailable = append(unavailable, found)
		} else {
			relation = tree.Related
		}
	}
	if relation == tree.Related && !nodesUnavailable.MatchString(pod.Said) {
		return nil
	}
	return as(relation, unavailable...)
}

// isReservedFrom reports whether a node has a taint that keeps a pod off it even while it is healthy, as a control plane's does.
func isReservedFrom(node *corev1.Node, spec *corev1.PodSpec) bool {
	return slices.ContainsFunc(node.Spec.Taints, func(taint corev1.Taint) bool {
		if taint.Effect == corev1.TaintEffectPreferNoSchedule || strings.HasPrefix(taint.Key, "node.kubernetes.io/") {
			return false
		}
		return !slices.ContainsFunc(spec.Tolerations, func(toleration corev1.Toleration) bool {
			return toleration.ToleratesTaint(logr.Discard(), &taint, true)
		})
	})
}
