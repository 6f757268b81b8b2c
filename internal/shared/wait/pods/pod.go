package pods

import (
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	"github.com/syncstate/syncstate/internal/shared/wait/decide"
)

const templateGenerationLabel = "pod-template-generation"

// pod is the record of a Pod.
type pod struct {
	id                               identity
	owner                            owner
	created                          time.Time
	revisionHash, templateGeneration string
	// templateHash ends the name of a Deployment's ReplicaSet.
	templateHash string
	terminating  bool
	labels       labels.Set
	// spec is kept only while the pod is not ready, to find what it needs.
	spec *corev1.PodSpec

	phase           corev1.PodPhase
	reason, message string
	scheduled       bool
	// unscheduled is the PodScheduled condition while that is False.
	unscheduled *corev1.PodCondition
	// readySince is zero unless the pod is ready. Like every "since" here, it is a local time.
	readySince time.Time
	// readyChanged is the cluster's time for that, which shows a break that fell between two lists.
	readyChanged time.Time
	// unreadyMessage is set if the containers are ready and the pod is not, as with a closed readiness gate.
	unreadyMessage string
	// containers has the init containers first.
	containers []*container
}

const (
	roleOrdinary = "container"
	roleInit     = "init container"
	roleSidecar  = "sidecar"
)

type container struct {
	name, image, role string
	// finishes is whether exit code 0 is the end of its work.
	finishes bool
	ready    bool
	restarts int32
	// state is the current one, and previous how the run before it ended.
	state    corev1.ContainerState
	previous *corev1.ContainerStateTerminated

	// runningSince is zero unless it is running.
	runningSince time.Time
	// blockedSince is when it was first seen waiting with its present image or configuration error.
	blockedSince time.Time
	// pullFailed is when a pull was last seen to fail.
	pullFailed time.Time
	// earlierRuns counts the runs that had begun when the Inspector first looked.
	earlierRuns int32
}

func (p *pod) identity() identity { return p.id }

func (p *pod) String() string { return objectName(kindPod, p.id.name) }

func (p *pod) failed() bool { return p.phase == corev1.PodFailed }

func (p *pod) succeeded() bool { return p.phase == corev1.PodSucceeded }

func (p *pod) finished() bool { return p.failed() || p.succeeded() }

// started is whether any container has run, which shows that the volumes and the sandbox are there.
func (p *pod) started() bool {
	return slices.ContainsFunc(p.containers, func(c *container) bool {
		return c.state.Running != nil || c.state.Terminated != nil || c.previous != nil || !c.blockedSince.IsZero()
	})
}

func newPod(object runtime.Object, previous *pod, seen sighting) *pod {
	o := object.(*corev1.Pod)
	if previous == nil {
		previous = &pod{}
	}
	p := &pod{
		created: o.CreationTimestamp.Time, terminating: o.DeletionTimestamp != nil, scheduled: o.Spec.NodeName != "",
		revisionHash: o.Labels[appsv1.ControllerRevisionHashLabelKey], templateGeneration: o.Labels[templateGenerationLabel],
		templateHash: o.Labels[appsv1.DefaultDeploymentUniqueLabelKey], phase: o.Status.Phase, reason: o.Status.Reason, message: o.Status.Message,
	}
	p.id, p.owner = identify(o)
	p.readConditions(o.Status.Conditions, previous, seen)
	if p.labels = o.Labels; p.readySince.IsZero() && !p.finished() {
		p.spec = new(o.Spec)
	}

	statuses := slices.Concat(o.Status.InitContainerStatuses, o.Status.ContainerStatuses)
	for index, spec := range slices.Concat(o.Spec.InitContainers, o.Spec.Containers) {
		c := &container{name: spec.Name, image: spec.Image, role: roleOrdinary}
		switch {
		case index >= len(o.Spec.InitContainers):
			c.finishes = o.Spec.RestartPolicy == corev1.RestartPolicyNever || o.Spec.RestartPolicy == corev1.RestartPolicyOnFailure
		case ptr.Deref(spec.RestartPolicy, "") == corev1.ContainerRestartPolicyAlways:
			c.role = roleSidecar
		default:
			c.role, c.finishes = roleInit, true
		}
		if at := slices.IndexFunc(statuses, func(status corev1.ContainerStatus) bool { return status.Name == spec.Name }); at >= 0 {
			status := statuses[at]
			c.ready, c.restarts, c.state, c.previous = status.Ready, status.RestartCount, status.State, status.LastTerminationState.Terminated
		}
		// A pod's containers never change their number or order.
		var before *container
		if index < len(previous.containers) {
			before = previous.containers[index]
		}
		c.continueHistory(before, seen)
		p.containers = append(p.containers, c)
	}
	return p
}

func (p *pod) readConditions(conditions []corev1.PodCondition, previous *pod, seen sighting) {
	containersReady := slices.ContainsFunc(conditions, func(condition corev1.PodCondition) bool {
		return condition.Type == corev1.ContainersReady && condition.Status == corev1.ConditionTrue
	})
	for _, condition := range conditions {
		isTrue := condition.Status == corev1.ConditionTrue
		switch {
		case condition.Type == corev1.PodScheduled && !isTrue:
			p.unscheduled = &condition
		case condition.Type != corev1.PodReady:
		case isTrue:
			p.readySince, p.readyChanged = previous.readySince, condition.LastTransitionTime.Time
			if p.readySince.IsZero() || !p.readyChanged.Equal(previous.readyChanged) {
				p.readySince = seen.since(p.readyChanged)
			}
		case containersReady:
			p.unreadyMessage = condition.Message
		}
	}
}

// continueHistory sets what only a series of readings can tell. before is nil for the first.
func (c *container) continueHistory(before *container, seen sighting) {
	if before == nil {
		before = &container{image: c.image}
		if !seen.live {
			before.earlierRuns = c.runs()
		}
	}
	c.earlierRuns, c.pullFailed = before.earlierRuns, before.pullFailed
	if seen.live && c.waitsFor("ErrImagePull") && !before.waitsFor("ErrImagePull") {
		c.pullFailed = seen.at
	}

	switch {
	case c.state.Running == nil:
	case before.state.Running != nil && before.restarts == c.restarts:
		c.runningSince = before.runningSince
	default:
		c.runningSince = seen.since(c.state.Running.StartedAt.Time)
	}
	switch {
	case c.blockage() == notBlocked:
	case c.blockage() == before.blockage() && c.image == before.image:
		c.blockedSince = before.blockedSince
	default:
		c.blockedSince = seen.at
	}
}

func (c *container) waitsFor(reason string) bool {
	return c.state.Waiting != nil && c.state.Waiting.Reason == reason
}

// blockage is the class of error that keeps a container from being created.
type blockage string

const (
	notBlocked             blockage = ""
	blockedByImage         blockage = "image"
	blockedByConfiguration blockage = "configuration"
)

func (c *container) blockage() blockage {
	if c.state.Waiting == nil {
		return notBlocked
	}
	switch c.state.Waiting.Reason {
	case "ErrImagePull", "ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull", "ImageInspectError",
		"RegistryUnavailable", "SignatureValidationFailed":
		return blockedByImage
	case "CreateContainerConfigError", "CreateContainerError":
		return blockedByConfiguration
	}
	return notBlocked
}

// stableAt returns when a running container will have run for long enough.
func (c *container) stableAt(stableFor *time.Duration) time.Time {
	return c.runningSince.Add(ptr.Deref(stableFor, decide.DefaultStableFor+c.probation()))
}

// upAt returns when the pod will have been up for long enough if nothing changes. It is false if the pod is not ready.
func (p *pod) upAt(stableFor *time.Duration) (time.Time, bool) {
	if p.readySince.IsZero() || p.terminating || p.finished() {
		return time.Time{}, false
	}
	at := p.readySince.Add(ptr.Deref(stableFor, 0))
	for _, c := range p.containers {
		if c.role == roleInit {
			continue
		}
		if c.state.Running == nil {
			return time.Time{}, false
		}
		if stable := c.stableAt(stableFor); stable.After(at) {
			at = stable
		}
	}
	return at, true
}
