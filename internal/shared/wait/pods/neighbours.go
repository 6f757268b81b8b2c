package pods

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Ref names a pod or a workload within a namespace.
type Ref struct{ Resource, Name string }

func refOf(k kind, name string) Ref {
	for resource, candidate := range workloadKinds {
		if candidate == k {
			return Ref{Resource: resource, Name: name}
		}
	}
	return Ref{}
}

// IsWorkload reports whether an Explanation describes what lies beneath the objects of a resource by itself.
func IsWorkload(resource string) bool { return workloadKinds[resource] != "" }

// Blocked is a pod that is not up, or that cannot be created. The cause may lie in an object that it needs.
type Blocked struct {
	// Ref is the pod, or else the workload that cannot create it.
	Ref
	Namespace string
	// Spec is nil for a pod that does not exist.
	Spec *corev1.PodSpec
	// Started says that its volumes and its sandbox are there.
	Started bool
	// Crashed says that one of its containers is to blame for having exited.
	Crashed bool
	// Said is what Kubernetes has said about it.
	Said string
}

// addNeeds puts what a blocked pod needs beneath its node.
func (e *Explanation) addNeeds(node *tree.Node, blocked Blocked) {
	if e.Needs == nil {
		return
	}
	node.Children = append(node.Children, e.Needs(blocked)...)
	node.TakeHealthOfChildren()
}

// PartOf returns the outermost workload that a pod, a ReplicaSet or a Job is part of. Any other object, and one whose owners
// cannot be read, is its own. superseded says that it is history: of an earlier revision, or a run that a later one has followed.
func (e *Explanation) PartOf(state *v1alpha1.SyncState) (whole Ref, superseded bool) {
	target := state.Spec.Target
	whole = Ref{Resource: target.Resource, Name: target.Name}
	switch kind := workloadKinds[target.Resource]; kind {
	case kindPod:
		if in := e.inspect(state.Namespace); in.await(in.cache.pods) == nil {
			if p := in.cache.pods.get(target.Name, target.UID); p != nil {
				return in.outermost(whole, p.owner), in.isPodSuperseded(p)
			}
		}
	case kindReplicaSet, kindJob:
		in := e.inspect(state.Namespace)
		if w, _ := in.workload(kind, target.Name, target.UID); w != nil {
			return in.outermost(whole, w.owner), in.isSuperseded(w)
		}
	}
	return whole, false
}

// outermost takes two steps at most, as from a pod to its Deployment, so that a cycle of owners ends.
func (in *inspection) outermost(part Ref, by owner) Ref {
	if in.cache.workloads[by.kind] == nil || by.kind == kindControllerRevision {
		return part
	}
	if by.kind == kindReplicaSet || by.kind == kindJob {
		if w, _ := in.workload(by.kind, by.name, ""); w != nil && (w.owner.kind == kindDeployment || w.owner.kind == kindCronJob) {
			by = w.owner
		}
	}
	return refOf(by.kind, by.name)
}

// AwaitsConsumer reports whether an object is a claim that is bound only once a pod uses it.
func (e *Explanation) AwaitsConsumer(state *v1alpha1.SyncState) bool {
	return isUnboundClaim(state) && e.inspect(state.Namespace).awaitsConsumer(state.Spec.Target.Name)
}

// Selection is what a label selector finds among the pods that have not ended.
type Selection struct {
	Pods, Up int
	// Behind are the workloads of the pods that are not up. Where there is no pod, they are those that would make one.
	Behind []Ref
	// Nearest, where there is neither, tells of the labels that come closest.
	Nearest string
}

// podIndex spares each selector a pass over all the pods of a namespace.
type podIndex struct {
	all     []*pod
	byLabel map[[2]string][]*pod
}

func (e *Explanation) podIndexOf(in *inspection) *podIndex {
	if e.podIndexes[in.namespace] == nil {
		index := &podIndex{byLabel: map[[2]string][]*pod{}}
		index.all = slices.DeleteFunc(in.cache.pods.all(), func(p *pod) bool { return p.finished() || p.terminating })
		for _, p := range index.all {
			for key, value := range p.labels {
				index.byLabel[[2]string{key, value}] = append(index.byLabel[[2]string{key, value}], p)
			}
		}
		e.podIndexes[in.namespace] = index
	}
	return e.podIndexes[in.namespace]
}

// Select applies a label selector to the pods of a namespace.
func (e *Explanation) Select(namespace string, selector labels.Selector) (Selection, error) {
	var found Selection
	in := e.inspect(namespace)
	if err := in.await(in.cache.pods); err != nil {
		return found, err
	}
	index, wanted := e.podIndexOf(in), exactLabels(selector)
	candidates := index.all
	for key, value := range wanted {
		if having := index.byLabel[[2]string{key, value}]; len(having) < len(candidates) {
			candidates = having
		}
	}
	for _, p := range candidates {
		if !selector.Matches(p.labels) {
			continue
		}
		found.Pods++
		if in.isUp(p) {
			found.Up++
		} else if whole := in.outermost(refOf(kindPod, p.id.name), p.owner); !slices.Contains(found.Behind, whole) {
			found.Behind = append(found.Behind, whole)
		}
	}
	if found.Pods == 0 {
		if found.Behind = in.workloadsMatching(selector); len(found.Behind) == 0 {
			found.Nearest = describeNearest(index.all, wanted)
		}
	}
	return found, nil
}

func exactLabels(selector labels.Selector) labels.Set {
	requirements, _ := selector.Requirements()
	exact := labels.Set{}
	for _, requirement := range requirements {
		if value, isExact := selector.RequiresExactMatch(requirement.Key()); isExact {
			exact[requirement.Key()] = value
		}
	}
	return exact
}

func (in *inspection) workloadsMatching(selector labels.Selector) []Ref {
	var found []Ref
	for _, kind := range operandKinds {
		// What cannot be read is not blamed.
		if in.await(in.cache.workloads[kind]) != nil {
			continue
		}
		for _, w := range in.cache.workloads[kind].all() {
			if selector.Matches(w.podLabels) {
				found = append(found, refOf(kind, w.id.name))
			}
		}
	}
	return found
}

// describeNearest names a pod that has all the wanted labels but one. If that is the only one, it must look like a slip.
func describeNearest(pods []*pod, wanted labels.Set) string {
	for _, slipOnly := range []bool{true, false} {
		for _, p := range pods {
			lacking := slices.DeleteFunc(slices.Collect(maps.Keys(wanted)), func(key string) bool { return p.labels[key] == wanted[key] })
			if len(lacking) != 1 {
				continue
			}
			key := lacking[0]
			for _, has := range slices.Sorted(maps.Keys(p.labels)) {
				if has == key && text.IsSlip(wanted[key], p.labels[has]) || p.labels[has] == wanted[key] && text.IsSlip(key, has) {
					return fmt.Sprintf("%s has %s=%s, and the selector asks for %s=%s", p, has, p.labels[has], key, wanted[key])
				}
			}
			if !slipOnly && len(wanted) > 1 {
				return fmt.Sprintf("%s has the other labels, but %s is %s", p, key, cmp.Or(p.labels[key], "not set"))
			}
		}
	}
	return ""
}

// all returns every record, sorted by name.
func (s *store[R]) all() []R {
	s.mutex.RLock()
	defer s.mutex.RUnlock()
	return slices.SortedFunc(maps.Values(s.byName), func(a, b R) int { return cmp.Compare(a.identity().name, b.identity().name) })
}
