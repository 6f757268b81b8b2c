package gate

import (
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/syncstate/syncstate/internal/shared/wait/pods"
)

const (
	// maxLoggedCauses and maxFollowedJobs bound the logs that one wait reads as it goes.
	maxLoggedCauses, maxFollowedJobs = 10, 50
	// drainTime is how long the end of a wait leaves to the logs that are being read.
	drainTime = 2 * time.Second
)

// logger reads the logs of causes and of Jobs while the wait goes on.
type logger struct {
	*driver
	ctx          context.Context
	stop         context.CancelFunc
	last         chan struct{}
	readers      sync.WaitGroup
	causes, jobs sets.Set[string]
}

func newLogger(d *driver) *logger {
	l := &logger{driver: d, last: make(chan struct{}), causes: sets.New[string](), jobs: sets.New[string]()}
	l.ctx, l.stop = context.WithCancel(d.lifetime)
	return l
}

func (l *logger) notice(status *Status) {
	if l.options.OnLog == nil {
		return
	}
	isNew := func(seen sets.Set[string], key string, limit int) bool {
		return len(seen) < limit && !seen.Has(key) && seen.Insert(key) != nil
	}
	for _, o := range status.Objects {
		isHookPod := o.Resource == "pods.core" && o.Expect.Presence == Optional
		inspector, followed := l.inspectors[o.Cluster], l.options.FollowLogs && (o.Resource == "jobs.batch" || isHookPod)
		if followed && o.Present && o.Reason != ReasonNotApplied && o.Outcome != Skipped &&
			isNew(l.jobs, string(o.State.Spec.Target.UID), maxFollowedJobs) {
			l.readers.Go(func() { inspector.Follow(l.ctx, l.last, o.State, l.options.OnLog, l.warn) })
		}
		for _, cause := range o.Causes {
			wanted := cause.ExitCode != nil && !followed && ptr.Deref(l.options.LogLines, pods.DefaultLogLines) > 0
			if wanted && o.Outcome == Pending && isNew(l.causes, cause.Key, maxLoggedCauses) {
				l.readers.Go(func() {
					if log := inspector.LastLines(l.ctx, o.Namespace, cause); len(log.Lines) > 0 {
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
