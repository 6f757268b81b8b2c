package pods

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// maxCauses bounds the causes of one Check.
const maxCauses = 10

// Check implements decide.Pods. It starts the reads that it needs.
func (i *Inspector) Check(state *v1alpha1.SyncState, at time.Time) decide.Check {
	kind, isWorkload := workloadKinds[state.Spec.Target.Resource]
	if kind == kindCronJob || !isWorkload && !i.mayAwaitWorkloads(state) && !isUnboundClaim(state) {
		return decide.Check{}
	}
	i.prefetch(state)
	in := i.inspect(state.Namespace, at, nil)
	var check decide.Check
	var err error
	switch {
	case isUnboundClaim(state):
		check.AwaitsConsumer = in.awaitsConsumer(state.Spec.Target.Name)
	case !isWorkload && state.Namespace == "":
		check, err = in.checkOwnedAnywhere(state)
	case !isWorkload:
		check, err = in.checkOwned(state)
	case kind == kindPod:
		check, err = in.checkPod(state)
	default:
		check, err = in.checkWorkload(kind, state)
	}
	if kind == kindJob && !isUnavailable(err) {
		// A Job's own status is the proof. Its pods only explain.
		err = nil
	}
	return in.complete(check, err)
}

// Remaining implements decide.Pods.
func (i *Inspector) Remaining(ref decide.Ref, replaced bool) decide.Check {
	kind, isWorkload := workloadKinds[ref.Resource]
	if !isWorkload || kind == kindPod {
		return decide.Check{}
	}
	var check decide.Check
	in := i.inspect(ref.Namespace, i.now(), nil)
	err := in.await(in.cache.pods)
	if err == nil {
		check.OldPods = in.cache.pods.count(func(p *pod) bool { return p.isOf(kind, ref.Name) && (p.terminating || !replaced) })
	}
	if check.OldPods > 0 {
		check.Waiting = "it is gone, and its pods are not yet"
	}
	return in.complete(check, err)
}

func (in *inspection) complete(check decide.Check, err error) decide.Check {
	switch {
	case errors.Is(err, errUnread):
		check.Waiting = notReadYet
	case isUnavailable(err):
		check.Unchecked = err
	case err != nil:
		check.Waiting, check.Err = "its pods cannot be read now", err
	}
	check.Causes, check.RecheckAt, check.Stale = mergeCauses(check.Causes), in.recheckAt, in.stale
	return check
}

func isSynced(state *v1alpha1.SyncState) bool {
	return meta.IsStatusConditionTrue(state.Status.Conditions, v1alpha1.ConditionSynced)
}

const notReadYet = "its pods have not been read yet"

func (in *inspection) checkPod(state *v1alpha1.SyncState) (decide.Check, error) {
	if err := in.await(in.cache.pods); err != nil {
		return decide.Check{}, err
	}
	p := in.cache.pods.get(state.Spec.Target.Name, state.Spec.Target.UID)
	if p == nil {
		return decide.Check{Waiting: "its containers have not been read yet"}, nil
	}
	check := decide.Check{Superseded: in.isPodSuperseded(p)}
	check.Outgoing = check.Superseded && p.owner.kind != kindJob && !p.terminating && !p.finished()
	if p.succeeded() || in.isUp(p) {
		return check, nil
	}
	check.Waiting = in.describeWait(p)
	in.noteAttempts(&check, revision{pods: []*pod{p}})
	if !check.Superseded {
		check.Causes = in.podCauses(p)
	}
	return check, nil
}

func (in *inspection) describeWait(p *pod) string {
	if _, ready := p.upAt(in.options.StableFor); ready {
		return "ready, but not up for long enough yet"
	}
	return "not ready"
}

func (in *inspection) checkWorkload(kind kind, state *v1alpha1.SyncState) (decide.Check, error) {
	// Without pods nothing else matters, so theirs is the permission to name.
	if err := in.await(in.cache.pods); err != nil {
		return decide.Check{}, err
	}
	w, err := in.workload(kind, state.Spec.Target.Name, state.Spec.Target.UID)
	if err != nil {
		return decide.Check{}, err
	}
	// The view comes through another watch, which can be ahead of ours.
	if w == nil || w.generation < state.Generation {
		if kind == kindJob {
			return decide.Check{}, nil
		}
		return decide.Check{Waiting: notReadYet}, nil
	}
	if in.isSuperseded(w) {
		return decide.Check{Superseded: true, Outgoing: kind == kindReplicaSet && w.replicas > 0}, nil
	}
	return in.checkRollout(w)
}

func (in *inspection) checkRollout(w *workload) (decide.Check, error) {
	r, err := in.currentRevision(w)
	if err != nil {
		return decide.Check{}, err
	}
	if w.kind == kindJob {
		return decide.Check{Causes: in.revisionCauses(r)}, nil
	}
	up := in.countUp(r.pods)
	check := decide.Check{OldPods: in.countOldPods(w, r)}
	switch {
	case !w.observed && w.kind != kindDeployment:
		check.Waiting = "its controller has not seen the current spec yet"
	case up < r.wanted:
		check.Waiting, check.Causes = describeCount(up, r.wanted), in.revisionCauses(r)
		in.noteAttempts(&check, r)
	}
	return check, nil
}

// noteAttempts says whether a revision's pods have failed while we looked. Most failures show only in events.
func (in *inspection) noteAttempts(check *decide.Check, r revision) {
	recurred := func(uid types.UID) bool { return in.warnings(uid).attempts().recurredSince(time.Time{}) }
	check.FailedAgain = r.creator != nil && recurred(r.creator.id.uid) || slices.ContainsFunc(r.pods, func(p *pod) bool {
		return !in.isUp(p) && (recurred(p.id.uid) || slices.ContainsFunc(p.containers, func(c *container) bool {
			return c.crashedAgain() || !c.pullFailed.IsZero()
		}))
	})
	// With no pod and no ReplicaSet, the error is the workload's own.
	check.AwaitsAttempt = !check.FailedAgain && !isUnavailable(in.eventsErr) && (r.creator != nil || len(r.pods) > 0)
}

func describeCount(up, wanted int) string {
	if wanted == 1 {
		return fmt.Sprintf("%d of 1 pod is ready and staying up", up)
	}
	return fmt.Sprintf("%d of %d pods are ready and staying up", up, wanted)
}

// mergeCauses counts the causes that have one key, and keeps the worst of each.
func mergeCauses(causes []tree.Cause) []tree.Cause {
	var merged []tree.Cause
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
	fatal := slices.DeleteFunc(slices.Clone(merged), func(cause tree.Cause) bool { return !cause.Fatal })
	others := slices.DeleteFunc(merged, func(cause tree.Cause) bool { return cause.Fatal })
	merged = slices.Concat(fatal, others)
	return merged[:min(len(merged), maxCauses)]
}
