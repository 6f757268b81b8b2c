package pods

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
)

const (
	// recentCrash is how long a container must run before the kubelet, too, forgets that it has crashed.
	recentCrash  = 10 * time.Minute
	maxProbation = time.Minute
)

// lastCrash returns nil unless the container's last run ended when it should not have.
func (c *container) lastCrash() *corev1.ContainerStateTerminated {
	ended := cmp.Or(c.state.Terminated, c.previous)
	if ended == nil || c.finishes && ended.ExitCode == 0 {
		return nil
	}
	return ended
}

// probation is how much longer than others a container must run if it has crashed. The next crash is likely to come as late as the
// last, and each restart is another chance that the kubelet is slow to report it.
func (c *container) probation() time.Duration {
	ended := c.lastCrash()
	if ended == nil {
		return 0
	}
	lastRun := ended.FinishedAt.Sub(ended.StartedAt.Time)
	if ended.StartedAt.Unix() <= 0 || lastRun < 0 {
		// It could not be started, or the runtime has lost its times.
		lastRun = 0
	}
	return min(lastRun+time.Duration(c.restarts)*decide.DefaultStableFor, maxProbation)
}

// lastStart is the cluster's time at which the run began that explains the container's state. What happened before it is over.
func (c *container) lastStart() time.Time {
	if ended := c.lastCrash(); ended != nil {
		return ended.StartedAt.Time
	}
	if c.state.Running != nil {
		return c.state.Running.StartedAt.Time
	}
	return time.Time{}
}

// crashedAgain is whether a run has crashed that began after we first looked. The push may have fixed what ended earlier ones.
func (c *container) crashedAgain() bool {
	ended := c.runs()
	if c.state.Running != nil {
		ended--
	}
	return c.lastCrash() != nil && ended > c.earlierRuns
}

// runs counts how often the container has been started.
func (c *container) runs() int32 {
	if c.state.Running == nil && c.state.Terminated == nil && c.previous == nil {
		return c.restarts
	}
	return c.restarts + 1
}

// crashCause returns nil unless the container has crashed, and has not recovered since.
func (in *inspection) crashCause(c *container, warnings events) *tree.Cause {
	if c.lastCrash() == nil {
		return nil
	}
	running := c.state.Running != nil
	if running && in.reached(c.stableAt(in.options.StableFor)) && (c.ready || !c.crashedAgain()) {
		return nil
	}
	cause := describeCrash(c, warnings)
	cause.Fatal = c.restarts >= in.options.MaxRestarts && (c.restarts == 0 || c.crashedAgain())
	cause.Broken = true
	return &cause
}

func describeCrash(c *container, warnings events) tree.Cause {
	ended := c.lastCrash()
	cause := tree.Cause{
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
func (in *inspection) causesToShow(p *pod) []tree.Cause {
	var causes []tree.Cause
	if !in.isUp(p) {
		causes = in.podCauses(p)
	}
	for _, c := range p.containers {
		age := in.now.Sub(c.runningSince)
		hasCause := slices.ContainsFunc(causes, func(cause tree.Cause) bool { return cause.Container == c.name })
		if hasCause || c.state.Running == nil || c.lastCrash() == nil || age >= recentCrash {
			continue
		}
		cause := describeCrash(c, in.warnings(p.id.uid).about(c.name))
		cause.Key, cause.Reason = "recovered/"+cause.Key, fmt.Sprintf("%s %s ago", cause.Reason, duration.HumanDuration(age))
		cause.Container, cause.Role, cause.Recovered = c.name, c.role, true
		causes = append(causes, p.owning(cause))
	}
	return causes
}
