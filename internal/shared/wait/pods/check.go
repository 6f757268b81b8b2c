package pods

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// maxCauses bounds the causes of one Check.
const maxCauses = 10

// Check is what an object's pods add to its sync state.
type Check struct {
	// Waiting says why a workload must not pass yet, even if its view is Synced.
	Waiting string
	// Skipped says why the pods could not be checked, where waiting would not help. It is the same for a whole namespace.
	Skipped string
	// Superseded is set for a Pod, ReplicaSet or Job that its owner has replaced, or is replacing.
	Superseded bool
	// Outgoing is set as well while a rollout has yet to remove the Pod or to scale the ReplicaSet down.
	Outgoing bool
	// Causes are what holds the current revision back, the fatal ones first.
	Causes []Cause
	// RecheckAt, unless it is zero, is when the result changes even if no object does.
	RecheckAt time.Time
}

// Failure returns the cause that ends a wait that fails fast, or nil.
func (c Check) Failure() *Cause {
	if len(c.Causes) == 0 || !c.Causes[0].Fatal {
		return nil
	}
	return &c.Causes[0]
}

// Check looks at the pods beneath an object. It answers from memory, once the namespace's first lists have arrived.
func (i *Inspector) Check(ctx context.Context, state *v1alpha1.SyncState) Check {
	kind, isWorkload := workloadKinds[state.Spec.Target.Resource]
	if kind == kindCronJob || !isWorkload && !mayAwaitWorkloads(state) {
		return Check{}
	}
	i.Prefetch(state)
	in := i.inspect(state.Namespace)
	var check Check
	var err error
	switch {
	case !isWorkload:
		check.Causes = in.ownedCauses(ctx, state)
	case kind == kindPod:
		check, err = in.checkPod(ctx, state)
	default:
		check, err = in.checkWorkload(ctx, kind, state)
	}
	switch {
	case err == nil:
	case kind == kindJob:
		// A Job's own status is the proof. Its pods only explain.
	case isUnavailable(err):
		check.Skipped = "pods were not checked: " + err.Error()
	default:
		check.Waiting = text.Inert(err.Error())
	}
	check.Causes, check.RecheckAt = mergeCauses(check.Causes), in.recheckAt
	return check
}

func isSynced(state *v1alpha1.SyncState) bool {
	return meta.IsStatusConditionTrue(state.Status.Conditions, v1alpha1.ConditionSynced)
}

// mayAwaitWorkloads is whether an object of another kind can be held back by workloads that it owns. Kubernetes' own other
// kinds own none. Until an operator has seen the current generation, what it owns is of an earlier one.
func mayAwaitWorkloads(state *v1alpha1.SyncState) bool {
	resource, reporter := v1alpha1.SplitReporter(state.Spec.Target.Resource)
	_, group, _ := strings.Cut(resource, ".")
	builtIn := !strings.Contains(group, ".") || strings.HasSuffix(group, ".k8s.io")
	behind := state.Status.ObservedGeneration != nil && *state.Status.ObservedGeneration < state.Generation
	return state.Namespace != "" && reporter == "" && !builtIn && !behind && !isSynced(state)
}

const notReadYet = "its pods have not been read yet"

func (in *inspection) checkPod(ctx context.Context, state *v1alpha1.SyncState) (Check, error) {
	if err := in.cache.pods.ready(ctx); err != nil {
		return Check{}, err
	}
	p := in.cache.pods.get(state.Spec.Target.Name, state.Spec.Target.UID)
	if p == nil {
		return Check{Waiting: "its containers have not been read yet"}, nil
	}
	check := Check{Superseded: in.isPodSuperseded(ctx, p)}
	check.Outgoing = check.Superseded && p.owner.kind != kindJob && !p.terminating && !p.finished()
	if p.succeeded() || in.isUp(p) {
		return check, nil
	}
	check.Waiting = in.describeWait(p)
	if !check.Superseded {
		check.Causes = in.podCauses(ctx, p)
	}
	return check, nil
}

func (in *inspection) describeWait(p *pod) string {
	if _, ready := p.upAt(in.options.StableFor); ready {
		return "ready, but not up for long enough yet"
	}
	return "not ready"
}

func (in *inspection) checkWorkload(ctx context.Context, kind kind, state *v1alpha1.SyncState) (Check, error) {
	// Without pods nothing else matters, so theirs is the permission to name.
	if err := in.cache.pods.ready(ctx); err != nil {
		return Check{}, err
	}
	w, err := in.workload(ctx, kind, state.Spec.Target.Name, state.Spec.Target.UID)
	if err != nil {
		return Check{}, err
	}
	// The view comes through another watch, which can be ahead of ours.
	if w == nil || w.generation < state.Generation {
		if kind == kindJob {
			return Check{}, nil
		}
		return Check{Waiting: notReadYet}, nil
	}
	if in.isSuperseded(ctx, w) {
		return Check{Superseded: true, Outgoing: kind == kindReplicaSet && w.replicas > 0}, nil
	}
	r, err := in.currentRevision(ctx, w)
	if err != nil {
		return Check{}, err
	}
	if kind == kindJob {
		return Check{Causes: in.revisionCauses(ctx, r)}, nil
	}
	up := in.countUp(r.pods)
	switch {
	case !w.observed && kind != kindDeployment:
		return Check{Waiting: "its controller has not seen the current spec yet"}, nil
	case up >= r.wanted:
		return Check{}, nil
	}
	return Check{Waiting: describeCount(up, r.wanted), Causes: in.revisionCauses(ctx, r)}, nil
}

func describeCount(up, wanted int) string {
	if wanted == 1 {
		return fmt.Sprintf("%d of 1 pod is ready and staying up", up)
	}
	return fmt.Sprintf("%d of %d pods are ready and staying up", up, wanted)
}

// ownedCauses returns the causes of the workloads that an operator's object owns.
func (in *inspection) ownedCauses(ctx context.Context, state *v1alpha1.SyncState) []Cause {
	kinds := []kind{kindDeployment, kindStatefulSet, kindDaemonSet}
	for _, kind := range kinds {
		in.cache.workloads[kind].start()
	}
	var causes []Cause
	for _, kind := range kinds {
		// What cannot be read gives no cause. Explain says what that is.
		owned, _ := in.ownedWorkloads(ctx, kind, state.Spec.Target.UID)
		for _, w := range owned {
			r, err := in.currentRevision(ctx, w)
			if err == nil && in.countUp(r.pods) < r.wanted {
				causes = append(causes, in.revisionCauses(ctx, r)...)
			}
		}
	}
	return causes
}

// mergeCauses counts the causes that have one key, and keeps the worst of each.
func mergeCauses(causes []Cause) []Cause {
	var merged []Cause
	indexes := map[string]int{}
	for _, cause := range causes {
		index, seen := indexes[cause.Key]
		if !seen {
			indexes[cause.Key] = len(merged)
			merged = append(merged, cause)
			continue
		}
		count := merged[index].Count + cause.Count
		if cause.Fatal && !merged[index].Fatal {
			merged[index] = cause
		}
		merged[index].Count = count
	}
	fatal := slices.DeleteFunc(slices.Clone(merged), func(cause Cause) bool { return !cause.Fatal })
	others := slices.DeleteFunc(merged, func(cause Cause) bool { return cause.Fatal })
	merged = slices.Concat(fatal, others)
	return merged[:min(len(merged), maxCauses)]
}
