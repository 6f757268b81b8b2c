package pods

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/syncstate/syncstate/internal/shared/wait/tree"
)

// kubeletRetryAllowance is longer than a kubelet takes to try a container again. Its status shows an error until then,
// even if the missing ConfigMap has arrived.
const kubeletRetryAllowance = 20 * time.Second

// startupReasons are those of the events of a pod whose containers cannot be started yet.
var startupReasons = []string{"FailedMount", "FailedAttachVolume", "FailedMapVolume", "FailedCreatePodSandBox", "NetworkNotReady"}

func (in *inspection) revisionCauses(r revision) []tree.Cause {
	if r.creator == nil || r.creator.complete {
		return nil
	}
	var causes []tree.Cause
	if cause := in.creationCause(r); cause != nil {
		causes = append(causes, *cause)
	}
	if cause := in.rejectionCause(r); cause != nil {
		causes = append(causes, *cause)
	}
	for _, p := range r.pods {
		if !p.succeeded() && !in.isUp(p) {
			causes = append(causes, in.podCauses(p)...)
		}
	}
	return causes
}

// creationCause says why a controller cannot create a pod.
func (in *inspection) creationCause(r revision) *tree.Cause {
	w := r.creator
	missing := len(r.pods) < r.wanted
	if w.kind == kindJob {
		missing = !w.failed && !w.suspended && !slices.ContainsFunc(r.pods, func(p *pod) bool { return !p.finished() })
	}
	if !missing {
		return nil
	}
	failures := in.warnings(w.id.uid).withReason("FailedCreate")
	message := w.createFailure
	// Only a ReplicaSet has a condition for this. Another controller's event is over once it has created a pod.
	if w.kind != kindReplicaSet && len(failures) > 0 {
		latest := failures[0]
		if !slices.ContainsFunc(r.pods, func(p *pod) bool { return p.created.After(latest.last) }) {
			message = latest.message
		}
	}
	if message == "" {
		return nil
	}
	// A quota is like a full node: other pods may be about to make room.
	broken := !strings.Contains(message, "exceeded quota")
	return &tree.Cause{
		Key: string(w.id.uid) + "/FailedCreate", Object: w.String(), Count: 1, Reason: "FailedCreate", Message: inertMessage(message),
		Fatal: broken && failures.outlast(in.options.ErrorGrace), Broken: broken,
	}
}

// podCauses returns the cause that is about the pod as a whole, if there is one, and then those of its containers.
func (in *inspection) podCauses(p *pod) []tree.Cause {
	warnings := in.warnings(p.id.uid)
	var causes []tree.Cause
	add := func(cause *tree.Cause) {
		if cause != nil {
			causes = append(causes, p.owning(*cause))
		}
	}
	add(in.wholePodCause(p, warnings))
	for _, c := range p.containers {
		// A sidecar is killed when the pod's work is done, and its exit code does not count.
		if c.role == roleSidecar && (p.finished() || p.terminating) {
			continue
		}
		cause := in.containerCause(c, warnings.about(c.name))
		if cause != nil {
			cause.Container, cause.Role = c.name, c.role
		}
		add(cause)
	}
	return causes
}

// owning completes a cause that was found in the pod.
func (p *pod) owning(c tree.Cause) tree.Cause {
	c.Key = strings.Join([]string{string(cmp.Or(p.id.parent, p.id.uid)), p.revisionHash, c.Container, c.Key}, "/")
	c.Object, c.Count = p.String(), 1
	c.Reason, c.Message = inertMessage(c.Reason), inertMessage(tidyKubeletMessage(c.Message))
	// A Job says for itself how often its containers may crash.
	c.Fatal = c.Fatal && !p.terminating && (p.owner.kind != kindJob || c.ExitCode == nil)
	return c
}

func (in *inspection) wholePodCause(p *pod, warnings events) *tree.Cause {
	switch {
	case p.failed() && p.reason != "":
		return &tree.Cause{Key: p.reason, Reason: p.reason, Message: p.message, Broken: true}
	case p.finished():
		return nil
	case p.unscheduled != nil:
		// What follows says what else the scheduler has tried in vain.
		message, _, _ := strings.Cut(p.unscheduled.Message, " preemption:")
		message = strings.TrimSuffix(message, " no new claims to deallocate,")
		return &tree.Cause{Key: p.unscheduled.Reason, Reason: p.unscheduled.Reason, Message: message}
	case p.unreadyMessage != "":
		return &tree.Cause{Key: "NotReady", Reason: "NotReady", Message: p.unreadyMessage}
	}
	failures := p.startupFailures(warnings)
	if len(failures) == 0 {
		return nil
	}
	missing := failures.where(isMissingConfiguration)
	if len(missing) == 0 {
		return &tree.Cause{Key: failures[0].reason, Reason: failures[0].reason, Message: failures[0].message}
	}
	return &tree.Cause{
		Key: string(blockedByConfiguration), Reason: missing[0].reason, Message: missing[0].message,
		Fatal: missing.outlast(in.options.ErrorGrace), Broken: true,
	}
}

// startupFailures returns the events that tell what keeps a pod's containers from being started now.
func (p *pod) startupFailures(warnings events) events {
	failures := warnings.withReason(startupReasons...)
	switch {
	case p.started(), len(failures) == 0:
		return nil
	case failures[0].reason == "FailedCreatePodSandBox":
		// The kubelet makes the sandbox once it has the volumes.
		return failures.withReason("FailedCreatePodSandBox")
	}
	return failures
}

// rejectionCause says why a revision's pods do not last, where the kubelet turns them away or evicts them. Each is replaced at
// once, so the pods that exist have no cause of their own.
func (in *inspection) rejectionCause(r revision) *tree.Cause {
	if r.creator.kind == kindJob || in.countUp(r.pods) >= r.wanted {
		return nil
	}
	var latest *pod
	for _, p := range in.cache.pods.childrenOf(r.creator.id.uid) {
		if p.failed() && p.reason != "" && (latest == nil || p.created.After(latest.created)) {
			latest = p
		}
	}
	isOver := func(p *pod) bool {
		return p.started() && !p.created.Before(latest.created) || !in.isUp(p) && len(in.podCauses(p)) > 0
	}
	if latest == nil || slices.ContainsFunc(r.pods, isOver) {
		return nil
	}
	return new(latest.owning(*in.wholePodCause(latest, nil)))
}

// isMissingConfiguration tells a volume whose ConfigMap, Secret or key does not exist from storage that is merely slow.
func isMissingConfiguration(e *event) bool {
	namesObject := strings.Contains(e.message, `configmap "`) || strings.Contains(e.message, `secret "`)
	notFound := namesObject && strings.Contains(e.message, `" not found`)
	return e.reason == "FailedMount" && (notFound || strings.Contains(e.message, "references non-existent"))
}

func (in *inspection) containerCause(c *container, warnings events) *tree.Cause {
	if c.blockage() != notBlocked {
		return in.blockageCause(c, warnings)
	}
	if cause := in.crashCause(c, warnings); cause != nil {
		return cause
	}
	probes := warnings.withReason("Unhealthy").since(c.lastStart())
	switch waiting := c.state.Waiting; {
	case c.state.Running != nil && !c.ready && len(probes) > 0:
		return &tree.Cause{Key: "Unhealthy", Reason: "Unhealthy", Message: probes[0].message}
	case waiting != nil && waiting.Message != "":
		return &tree.Cause{Key: waiting.Reason, Reason: waiting.Reason, Message: waiting.Message}
	}
	return nil
}

func (in *inspection) blockageCause(c *container, warnings events) *tree.Cause {
	waiting := c.state.Waiting
	cause := &tree.Cause{Key: string(c.blockage()) + "/" + c.image, Reason: waiting.Reason, Broken: true}
	cause.Message = tidyKubeletMessage(waiting.Message)
	if c.blockage() == blockedByImage && !strings.Contains(cause.Message, c.image) {
		cause.Message = strings.TrimSuffix(fmt.Sprintf("image %q: %s", c.image, cause.Message), ": ")
	}
	graceEnds := c.blockedSince.Add(in.options.ErrorGrace)
	failedAgain := warnings.attempts().recurredSince(graceEnds) || !c.pullFailed.Before(graceEnds)
	// A pull has a back-off of up to five minutes, and shows its last error while the next one runs.
	backsOff := waiting.Reason == "ErrImagePull" || waiting.Reason == "ImagePullBackOff"
	cause.Fatal = in.options.ErrorGrace == 0 || failedAgain || !backsOff && in.reached(graceEnds.Add(kubeletRetryAllowance))
	return cause
}
