package pods

import (
	"slices"
	"strings"
)

// revision is the part of a workload that its current spec asks for.
type revision struct {
	// creator makes the pods: the workload itself, or a Deployment's ReplicaSet. It is nil until the controller has seen
	// the current spec, since the pods that exist before that may be the ones that the spec replaces.
	creator *workload
	// pods are the current ones. Only a Job's include those that have finished.
	pods []*pod
	// earlier are the pods of a StatefulSet or DaemonSet that are still of another revision.
	earlier []*pod
	// wanted is how many pods must be up.
	wanted int
}

func (in *inspection) currentRevision(w *workload) (revision, error) {
	r := revision{wanted: w.toUpdate}
	if err := in.await(in.cache.pods); err != nil {
		return r, err
	}
	switch {
	case w.kind == kindDeployment:
		set, err := in.withSameTemplate(kindReplicaSet, w)
		if err != nil || set == nil {
			return r, err
		}
		r.creator = set
	case w.observed:
		r.creator = w
	default:
		return r, nil
	}
	for _, p := range in.cache.pods.childrenOf(r.creator.id.uid) {
		if w.kind != kindJob && (p.terminating || p.finished()) {
			continue
		}
		current, err := in.isCurrent(w, p)
		switch {
		case err != nil:
			return r, err
		case current:
			r.pods = append(r.pods, p)
		default:
			r.earlier = append(r.earlier, p)
		}
	}
	// Pods that the controller would have left alone count too, once they are current.
	r.wanted = min(max(w.toUpdate, w.updated, len(r.pods)), w.replicas)
	return r, nil
}

// countOldPods counts the pods that are terminating, and those of a Deployment's earlier ReplicaSets.
func (in *inspection) countOldPods(w *workload, r revision) int {
	count := 0
	for _, creator := range append(in.cache.workloads[kindReplicaSet].childrenOf(w.id.uid), w) {
		for _, p := range in.cache.pods.childrenOf(creator.id.uid) {
			if !p.finished() && (p.terminating || creator != w && creator != r.creator) {
				count++
			}
		}
	}
	return count
}

// isOf goes by names, since the owners between a pod and a deleted workload are gone too.
func (p *pod) isOf(kind kind, name string) bool {
	switch kind {
	case kindDeployment:
		return p.owner == owner{kind: kindReplicaSet, name: name + "-" + p.templateHash}
	case kindCronJob:
		// A run is named after the minute for which it was scheduled.
		minute, isRun := strings.CutPrefix(p.owner.name, name+"-")
		return p.owner.kind == kindJob && isRun && len(minute) == 8 && strings.Trim(minute, "0123456789") == ""
	}
	return p.owner == owner{kind: kind, name: name}
}

// withSameTemplate finds a workload's current ReplicaSet or ControllerRevision as the controllers do, by its template. That
// holds after a rollback too, and before the controller has renumbered anything.
func (in *inspection) withSameTemplate(kind kind, w *workload) (*workload, error) {
	owned, err := in.ownedWorkloads(kind, w.id.uid)
	var found *workload
	for _, candidate := range owned {
		if candidate.template == w.template && (found == nil || candidate.revision > found.revision) {
			found = candidate
		}
	}
	return found, err
}

// isCurrent is about a pod that a workload's current creator owns.
func (in *inspection) isCurrent(w *workload, p *pod) (bool, error) {
	switch {
	case w.kind == kindStatefulSet:
		return p.revisionHash == w.revisionHash, nil
	case w.kind != kindDaemonSet || p.templateGeneration == w.templateGeneration:
		return true, nil
	}
	// After a rollback, a DaemonSet keeps the pods that never left the revision that it returns to.
	current, err := in.withSameTemplate(kindControllerRevision, w)
	if isUnavailable(err) {
		return w.updated >= w.replicas, nil
	}
	return current != nil && p.revisionHash == current.revisionHash, err
}

// isPodSuperseded is whether a pod's controller has replaced it, or will.
func (in *inspection) isPodSuperseded(p *pod) bool {
	if in.cache.workloads[p.owner.kind] == nil {
		return false
	}
	if p.owner.kind != kindJob && (p.terminating || p.finished()) {
		return true
	}
	controller, err := in.workload(p.owner.kind, p.owner.name, p.id.parent)
	if err != nil || controller == nil {
		return false
	}
	switch controller.kind {
	case kindJob:
		retried := (p.failed() || p.terminating) && !controller.failed
		return retried || in.isSuperseded(controller)
	case kindStatefulSet, kindDaemonSet:
		if !controller.observed {
			return false
		}
		// A partition or OnDelete keeps pods of earlier revisions for good.
		current, err := in.isCurrent(controller, p)
		return err == nil && !current && controller.toUpdate == controller.replicas
	}
	return in.isSuperseded(controller)
}

// isSuperseded is whether a ReplicaSet is of an earlier revision of its Deployment, or a Job an earlier run of its CronJob.
func (in *inspection) isSuperseded(w *workload) bool {
	switch {
	case w.kind == kindReplicaSet && w.owner.kind == kindDeployment:
		deployment, err := in.workload(kindDeployment, w.owner.name, w.id.parent)
		return err == nil && deployment != nil && deployment.template != w.template
	case w.kind == kindJob && w.owner.kind == kindCronJob:
		runs := in.cache.workloads[kindJob].childrenOf(w.id.parent)
		return slices.ContainsFunc(runs, func(run *workload) bool { return run.created.After(w.created) }) || in.failedBeforePush(w)
	}
	return false
}

// failedBeforePush is whether a run has failed with pods that its CronJob no longer asks for. The next run may be a day away.
func (in *inspection) failedBeforePush(run *workload) bool {
	if !run.failed {
		return false
	}
	cronJob, err := in.workload(kindCronJob, run.owner.name, run.id.parent)
	return err == nil && cronJob != nil && cronJob.generation > 1 && cronJob.template != run.template
}
