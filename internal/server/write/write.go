// Package write changes the sync state of targets. A write is one loop: find a state of the target,
// plan a guarded patch from it, and send that, until one lands.
package write

import (
	"context"
	"errors"
	"math"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/utils/lru"

	"github.com/syncstate/syncstate/internal/server/metrics"
	"github.com/syncstate/syncstate/internal/server/upstream"
	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const lastSeenSize = 256

// Targets reads and patches targets, with the errors of package upstream.
type Targets interface {
	Get(ctx context.Context, b *binding.Binding, namespace, name string) (*projection.Record, error)
	PatchStatus(ctx context.Context, patch upstream.Patch) (*projection.Record, error)
}

// Cache knows states of targets that may be stale.
type Cache interface {
	Lookup(b *binding.Binding, namespace, name string, notOlderThan uint64) (record *projection.Record, usable bool)
}

// Writer is safe for concurrent use.
type Writer struct {
	targets   Targets
	cache     Cache
	admission Admission
	locks     targetLocks
	// lastSeen holds what recent writes found or left, which the cache may not have caught up with.
	lastSeen *lru.Cache
}

// New returns a Writer.
func New(targets Targets, cache Cache, admission Admission) *Writer {
	return &Writer{targets: targets, cache: cache, admission: admission, lastSeen: lru.New(lastSeenSize)}
}

// Result is the outcome of a write that succeeded.
type Result struct {
	Record   *projection.Record
	Warnings []string
}

// Write carries out a request and logs it. Its errors are API statuses.
func (w *Writer) Write(ctx context.Context, request *Request) (*Result, error) {
	record, last, err := w.write(ctx, request)
	logWrite(ctx, request, last, err)
	if err != nil {
		return nil, err
	}
	result := &Result{Record: record, Warnings: last.warnings}
	if record.Verdict.Reason == v1alpha1.ReasonInvalidState {
		// A malformed field is already absent from the view, so a request to remove it changes nothing.
		result.Warnings = append(result.Warnings,
			"the state is still invalid, and only a valid value replaces a malformed one: "+record.Verdict.Message)
	}
	return result, nil
}

// write also returns its last plan, if it came as far as one.
func (w *Writer) write(ctx context.Context, request *Request) (*projection.Record, *plan, error) {
	if err := request.checkWritable(); err != nil {
		return nil, nil, err
	}
	unlock, err := w.locks.lock(ctx, request.key())
	if err != nil {
		return nil, nil, err
	}
	defer unlock()

	backoff := wait.Backoff{Duration: time.Millisecond, Factor: 2, Jitter: 1, Steps: math.MaxInt, Cap: 20 * time.Millisecond}
	var failed *attempt
	for {
		p, err := w.nextPlan(ctx, request, failed)
		if err != nil {
			return nil, p, err
		}
		if p.change.Empty() {
			return p.from, p, nil
		}
		written, err := w.targets.PatchStatus(ctx, request.patch(p.change))
		if err == nil {
			if !request.isDryRun() {
				w.lastSeen.Add(request.key(), written)
			}
			return written, p, request.checkKept(p.change, written)
		}
		if !errors.Is(err, upstream.ErrConflict) && !errors.Is(err, upstream.ErrNotFound) {
			return nil, p, request.explainRefusal(err)
		}
		failed = &attempt{plan: p, err: err}
		if p.fromCache {
			continue
		}
		// The pause comes before the next read. After it, it would only give the state time to go stale.
		select {
		case <-time.After(backoff.Step()):
		case <-ctx.Done():
			return nil, p, apierrors.NewTimeoutError("nothing was written: the target kept changing", 1)
		}
	}
}

// attempt is a plan whose patch did not apply.
type attempt struct {
	plan *plan
	err  error
}

// nextPlan returns an admitted plan. With an error, it returns the plan that was denied, if any.
func (w *Writer) nextPlan(ctx context.Context, request *Request, failed *attempt) (*plan, error) {
	needsAdmission := w.admission.Active()
	if failed == nil && !needsAdmission {
		if p := w.planFromCache(request); p != nil {
			return p, nil
		}
	}

	live, err := w.targets.Get(ctx, request.Binding, request.Namespace, request.Name)
	if errors.Is(err, upstream.ErrNotFound) {
		return nil, apierrors.NewNotFound(request.Asked, request.AskedName)
	}
	if err != nil {
		return nil, err
	}
	w.lastSeen.Add(request.key(), live)
	if failed != nil {
		if err := request.checkRetry(failed, live); err != nil {
			return failed.plan, err
		}
		metrics.WriteRetries.WithLabelValues(request.Binding.Resource).Inc()
	}

	p, err := request.plan(live)
	if err != nil || !needsAdmission {
		return p, err
	}
	return p, w.admit(ctx, request, p, failed)
}

// planFromCache saves a read, or returns nil. Only a patch can rest on a state that may be stale, since
// its guards prove that state. A refusal, or a write that changes nothing, is decided on the live one.
func (w *Writer) planFromCache(request *Request) *plan {
	known, usable := w.cache.Lookup(request.Binding, request.Namespace, request.Name, 0)
	if !usable || known == nil {
		return nil
	}
	value, _ := w.lastSeen.Get(request.key())
	if seen, found := value.(*projection.Record); found {
		order, err := resourceversion.CompareResourceVersion(seen.ResourceVersion, known.ResourceVersion)
		if err == nil && order > 0 {
			known = seen
		}
	}
	p, err := request.plan(known)
	if err != nil || p.change.Empty() {
		return nil
	}
	// Success must not carry over to a target that is created during the request. Without the caller's
	// uid, only a live read tells that from a target that was created before it.
	if p.reportsSuccess() && !p.namesUID {
		return nil
	}
	p.fromCache = true
	return p
}
