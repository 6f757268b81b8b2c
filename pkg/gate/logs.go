package gate

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/syncstate/syncstate/internal/shared/wait/pods"
)

const (
	// maxLoggedCauses and maxFollowedJobs bound the logs that one wait reads as it goes.
	maxLoggedCauses, maxFollowedJobs = 10, 50
	// maxReadsOfCause bounds the runs of one cause whose logs are asked for, until one has lines.
	maxReadsOfCause = 3
	// drainTime is how long the end of a wait leaves to the logs that are being read.
	drainTime = 2 * time.Second
)

// logger reads the logs of causes and of Jobs while the wait goes on.
type logger struct {
	*driver
	ctx     context.Context
	stop    context.CancelFunc
	last    chan struct{}
	readers sync.WaitGroup
	causes  causeLogs
	jobs    sets.Set[string]
}

// causeLogs has an entry for the key of each cause whose log was asked for.
type causeLogs map[string]*causeLog

type causeLog struct {
	// runs has the restart counts at which it was.
	runs  sets.Set[int32]
	given atomic.Bool
}

// due returns nil unless a cause's log is to be read now. The kubelet can remove a container just as it is asked for its log, so
// the next runs get a read too.
func (logs causeLogs) due(cause *Cause) *causeLog {
	if logs[cause.Key] == nil && len(logs) < maxLoggedCauses {
		logs[cause.Key] = &causeLog{runs: sets.New[int32]()}
	}
	log := logs[cause.Key]
	if log == nil || log.given.Load() || log.runs.Has(cause.Restarts) || len(log.runs) >= maxReadsOfCause {
		return nil
	}
	log.runs.Insert(cause.Restarts)
	return log
}

func newLogger(d *driver) *logger {
	l := &logger{driver: d, last: make(chan struct{}), causes: causeLogs{}, jobs: sets.New[string]()}
	l.ctx, l.stop = context.WithCancel(d.lifetime)
	return l
}

func (l *logger) notice(status *Status) {
	if l.options.OnLog == nil {
		return
	}
	for _, o := range status.Objects {
		isHookPod := o.Resource == "pods.core" && o.Expect.Presence == Optional
		inspector, followed := l.inspectors[o.Cluster], l.options.FollowLogs && (o.Resource == "jobs.batch" || isHookPod)
		if followed && o.Present && o.Reason != ReasonNotApplied && o.Outcome != Skipped &&
			len(l.jobs) < maxFollowedJobs && !l.jobs.Has(string(o.State.Spec.Target.UID)) {
			l.jobs.Insert(string(o.State.Spec.Target.UID))
			l.readers.Go(func() { inspector.Follow(l.ctx, l.last, o.State, l.options.OnLog, l.warn) })
		}
		for _, cause := range o.Causes {
			if cause.ExitCode == nil || followed || o.Outcome != Pending || ptr.Deref(l.options.LogLines, pods.DefaultLogLines) == 0 {
				continue
			}
			if due := l.causes.due(&cause); due != nil {
				l.readers.Go(func() {
					if log := inspector.LastLines(l.ctx, o.Namespace, cause); len(log.Lines) > 0 && !due.given.Swap(true) {
						l.options.OnLog(log)
					}
				})
			}
		}
	}
}

// finish returns once OnLog is not called any more.
func (l *logger) finish() {
	close(l.last)
	defer l.stop()
	defer time.AfterFunc(drainTime, l.stop).Stop()
	l.readers.Wait()
}
