package pods

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/duration"
)

// recentCrash is how long a container must run before the kubelet, too, forgets that it has crashed.
const recentCrash = 10 * time.Minute

// lastCrash returns nil unless the container's last run ended when it should not have.
func (c *container) lastCrash() *corev1.ContainerStateTerminated {
	ended := cmp.Or(c.state.Terminated, c.previous)
	if ended == nil || c.finishes && ended.ExitCode == 0 {
		return nil
	}
	return ended
}

// crashCause returns nil unless the container has crashed, and has not recovered since.
func (in *inspection) crashCause(c *container, warnings events) *Cause {
	if c.lastCrash() == nil {
		return nil
	}
	running := c.state.Running != nil
	if running && in.reached(c.stableAt(in.options.StableFor)) && (c.ready || !c.restartSeen) {
		return nil
	}
	cause := describeCrash(c, warnings)
	// Restarts from before we looked get the grace: the push that is being waited for may be about to replace the pod.
	tooMany := c.restarts >= in.options.MaxRestarts
	cause.Fatal = tooMany && (c.restartSeen || !running && (c.restarts == 0 || in.reached(c.firstSeen.Add(in.options.ErrorGrace))))
	cause.broken = true
	return &cause
}

func describeCrash(c *container, warnings events) Cause {
	ended := c.lastCrash()
	cause := Cause{
		Key: fmt.Sprint("exit/", ended.ExitCode), Reason: ended.Reason, Message: ended.Message, ExitCode: &ended.ExitCode, Restarts: c.restarts,
	}
	switch {
	case ended.Reason != "Error" && ended.Reason != "Completed" && ended.Reason != "":
		// OOMKilled and StartError say more than what the kubelet is doing about it.
	case c.state.Waiting != nil:
		cause.Reason = c.state.Waiting.Reason
	case c.state.Running != nil:
		cause.Reason = "Restarted"
	default:
		cause.Reason = "Exited"
	}
	killers := warnings.where(func(e *event) bool {
		return e.reason == "FailedPostStartHook" || e.reason == "Unhealthy" && !strings.HasPrefix(e.message, "Readiness")
	})
	if cause.Message == "" && len(killers) > 0 {
		cause.Message = killers[0].message
	}
	return cause
}

// causesToShow adds to a pod's causes the recent crashes of containers that are running again. Those hold nothing back, but
// one look at a slow crash loop would otherwise find it healthy.
func (in *inspection) causesToShow(ctx context.Context, p *pod) []Cause {
	var causes []Cause
	if !in.isUp(p) {
		causes = in.podCauses(ctx, p)
	}
	for _, c := range p.containers {
		age := in.now.Sub(c.runningSince)
		hasCause := slices.ContainsFunc(causes, func(cause Cause) bool { return cause.Container == c.name })
		if hasCause || c.state.Running == nil || c.lastCrash() == nil || age >= recentCrash {
			continue
		}
		cause := describeCrash(c, in.warnings(ctx, p.id.uid).about(c.name))
		cause.Key, cause.Reason = "recovered/"+cause.Key, fmt.Sprintf("%s %s ago", cause.Reason, duration.HumanDuration(age))
		cause.Container, cause.role, cause.recovered = c.name, c.role, true
		causes = append(causes, cause.in(p))
	}
	return causes
}
