package pods

import (
	"cmp"
	"context"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/follow"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// operandKinds are the workloads that an operator's object can own.
var operandKinds = []kind{kindDeployment, kindStatefulSet, kindDaemonSet}

// mayAwaitWorkloads is whether an object of another kind can be held back by workloads that it owns. Until an operator has seen the
// current generation, what it owns is of an earlier one.
func (i *Inspector) mayAwaitWorkloads(state *v1alpha1.SyncState) bool {
	behind := state.Status.ObservedGeneration != nil && *state.Status.ObservedGeneration < state.Generation
	return !behind && i.mayOwnWorkloads(state.Spec.Target.Resource, state.Namespace, state.Status.Evidence.Delegates)
}

// mayOwnWorkloads knows that Kubernetes' own other kinds own none.
func (i *Inspector) mayOwnWorkloads(joined, namespace string, delegates bool) bool {
	resource, reporter := v1alpha1.SplitReporter(joined)
	_, group, _ := strings.Cut(resource, ".")
	builtIn := !strings.Contains(group, ".") || strings.HasSuffix(group, ".k8s.io") && resource != "gateways.gateway.networking.k8s.io"
	return (delegates || namespace != "" && !builtIn) && reporter == "" && !i.options.Shallow
}

// Expect starts to read what a kind's objects may own, so that this runs beside the read of those.
func (i *Inspector) Expect(resource, namespace string) {
	if i.mayOwnWorkloads(resource, namespace, false) {
		i.namespace(namespace).startOperands()
	}
}

func (c *namespaceCache) startOperands() {
	for _, kind := range operandKinds {
		c.workloads[kind].start()
	}
}

// checkOwned looks at the workloads that an operator's object owns and, if its truth lies there, at its own pods.
func (in *inspection) checkOwned(state *v1alpha1.SyncState) (check decide.Check, err error) {
	uid := state.Spec.Target.UID
	in.cache.startOperands()
	add := func(name string, owned decide.Check, ownedErr error) {
		check.Causes, check.OldPods, err = append(check.Causes, owned.Causes...), check.OldPods+owned.OldPods, cmp.Or(err, ownedErr)
		if check.Waiting == "" && owned.Waiting != "" {
			check.Waiting = name + ": " + owned.Waiting
		}
	}
	for _, kind := range operandKinds {
		// Most kinds own none, and their callers have no reason to be allowed to list them.
		if !state.Status.Evidence.Delegates && in.cache.workloads[kind].isForbidden() {
			continue
		}
		owned, listErr := in.ownedWorkloads(kind, uid)
		if state.Status.Evidence.Delegates || !isUnavailable(listErr) {
			add("", decide.Check{}, listErr)
		}
		for _, w := range owned {
			rollout, err := in.checkRollout(w)
			add(w.String(), rollout, err)
		}
	}
	if state.Status.Evidence.Delegates {
		add("", decide.Check{}, in.await(in.cache.pods))
		for _, p := range in.cache.pods.childrenOf(uid) {
			if !p.terminating && !p.finished() && !in.isUp(p) {
				add(p.String(), decide.Check{Waiting: in.describeWait(p), Causes: in.podCauses(p)}, nil)
			}
		}
	}
	return check, err
}

// placement is the record of a workload that has an owner, anywhere in the cluster.
type placement struct {
	id        identity
	namespace string
}

func (p *placement) identity() identity { return p.id }

func newPlacement(object runtime.Object, _ *placement, _ sighting) *placement {
	id, _ := identify(object.(metav1.Object))
	return &placement{id: id, namespace: object.(metav1.Object).GetNamespace()}
}

// readPlacements is not watched: the next round lists again, and the namespaces that it finds have watches of their own.
func (i *Inspector) readPlacements(ctx context.Context) (*follow.Snapshot[runtime.Object], error) {
	apps, all := i.client.AppsV1(), &follow.Snapshot[runtime.Object]{Watch: neverChanges}
	for _, from := range []source{
		sourceOf("deployments", apps.Deployments(""), ""), sourceOf("statefulsets", apps.StatefulSets(""), ""), sourceOf("daemonsets", apps.DaemonSets(""), ""),
	} {
		found, err := from.read(ctx)
		if err != nil {
			return nil, err
		}
		for _, item := range found.Items {
			if object := item.(metav1.Object); len(object.GetOwnerReferences()) > 0 {
				// A store's names must be unique.
				object.SetName(string(object.GetUID()))
				all.Items = append(all.Items, item)
			}
		}
	}
	return all, nil
}

// checkOwnedAnywhere is checkOwned for a cluster-scoped object. It returns the first namespace's that holds the object back.
func (in *inspection) checkOwnedAnywhere(state *v1alpha1.SyncState) (check decide.Check, err error) {
	placements, namespaces := in.inspector.placements, sets.New[string]()
	if err := in.await(placements); err != nil {
		return check, err
	}
	for _, p := range placements.childrenOf(state.Spec.Target.UID) {
		namespaces.Insert(p.namespace)
	}
	for _, in.namespace = range sets.List(namespaces) {
		in.cache = in.inspector.namespace(in.namespace)
		if check, err = in.checkOwned(state); err != nil || check.Waiting != "" {
			break
		}
	}
	return check, err
}
