package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/internal/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// watchRenewal bounds how long a deletion can go unseen that fell between a read and its watch.
const watchRenewal = 30 * time.Second

// WaitOptions change how Wait waits. The zero value is fine.
type WaitOptions struct {
	// ThroughErrors keeps waiting when a sync fails, for controllers that retry.
	ThroughErrors bool
	// PollInterval is the time between reads where watching is forbidden or fails. It defaults to a second.
	PollInterval time.Duration
	// OnState, if set, is called with each state that Wait sees.
	OnState func(*v1alpha1.SyncState)
}

// Wait returns nil once the target's generation, or a later one, has been synced. If target.Generation
// is 0, that is whichever generation is current. If target.UID is empty, it is the uid first seen.
//
// A reported failure ends the wait with a *SyncError if it is about the current generation or, where the
// binding cannot tell, appeared after the wait began. Wait outlasts outages of the server. When ctx ends,
// the error wraps ctx's.
func (c *Client) Wait(ctx context.Context, target Target, options WaitOptions) error {
	w := &waiter{client: c, target: target, options: options}
	var outage error
	for {
		state, err := c.Get(ctx, w.target)
		switch {
		case err == nil:
			outage = nil
			if done, err := w.see(state); done {
				return err
			}
			if done, err := w.watch(ctx); done {
				return err
			}
		case isFinal(err):
			return err
		case ctx.Err() == nil:
			outage = err
		}
		select {
		case <-time.After(cmp.Or(options.PollInterval, time.Second)):
		case <-ctx.Done():
			return errors.Join(fmt.Errorf("waiting for %s: %w", target, ctx.Err()), outage)
		}
	}
}

func isFinal(err error) bool {
	return errors.Is(err, ErrTargetGone) || apierrors.IsNotFound(err) || apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err) || apierrors.IsBadRequest(err)
}

type waiter struct {
	client  *Client
	target  Target
	options WaitOptions

	begun, watchForbidden bool
	// oldFailure is the detail of a failure that was there at the start and has been ever since.
	oldFailure *string
}

// watch follows the target until the wait is over or the watch ends.
func (w *waiter) watch(ctx context.Context) (done bool, err error) {
	if w.watchForbidden {
		return false, nil
	}
	ctx, cancel := context.WithTimeout(ctx, watchRenewal)
	defer cancel()
	watcher, err := w.client.collection(w.target).Watch(ctx, metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector(v1alpha1.FieldName, w.target.viewName()).String()})
	if err != nil {
		w.watchForbidden = apierrors.IsForbidden(err)
		return false, nil
	}
	defer watcher.Stop()
	for {
		select {
		case <-ctx.Done():
			return false, nil
		case event := <-watcher.ResultChan():
			state, ok := views.From(event.Object)
			switch {
			case !ok:
				return false, nil
			case state.Name != w.target.viewName():
				// The fake ignores field selectors.
			case event.Type == watch.Deleted:
				return true, w.target.gone("deleted")
			default:
				if done, err := w.see(state); done {
					return true, err
				}
			}
		}
	}
}

func (w *waiter) see(state *v1alpha1.SyncState) (done bool, err error) {
	if w.target.replacedBy(state) {
		return true, w.target.gone("replaced")
	}
	w.target.UID = state.Spec.Target.UID
	if w.options.OnState != nil {
		w.options.OnState(state)
	}

	synced := views.Synced(state)
	failed := views.Failed(state)
	switch {
	case failed && !w.begun:
		w.oldFailure = new(state.Status.Detail)
	case w.oldFailure != nil && (!failed || *w.oldFailure != state.Status.Detail):
		w.oldFailure = nil
	}
	w.begun = true

	observed := state.Status.ObservedGeneration
	switch {
	case state.Generation < w.target.Generation:
		return false, nil
	case synced.Status == metav1.ConditionTrue, w.passed(state, synced):
		return true, nil
	case failed && !w.options.ThroughErrors && (observed != nil && *observed >= state.Generation || w.oldFailure == nil):
		return true, &SyncError{Target: w.target, Detail: state.Status.Detail}
	}
	return false, nil
}

// passed is true if the wanted generation was synced and the spec has moved on since.
func (w *waiter) passed(state *v1alpha1.SyncState, synced metav1.Condition) bool {
	last := state.Status.LastSyncedGeneration
	return w.target.Generation > 0 && last != nil && w.target.Generation <= *last && *last < state.Generation &&
		(synced.Reason == v1alpha1.ReasonGenerationBehind || synced.Reason == v1alpha1.ReasonProgressing || synced.Reason == v1alpha1.ReasonError)
}
