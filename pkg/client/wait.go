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

	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/follow"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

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
// binding cannot tell, appeared after the wait began. A state of a lower generation than one that was seen
// is ignored. Wait outlasts outages of the server. When ctx ends, the error wraps ctx's.
func (c *Client) Wait(ctx context.Context, target Target, options WaitOptions) error {
	w := &waiter{client: c, target: target, options: options}
	var outage error
	for update := range follow.Updates(ctx, w, cmp.Or(options.PollInterval, follow.DefaultInterval)) {
		outage = update.Err
		state := update.State
		switch {
		case isFinal(update.Err):
			return update.Err
		case update.Err != nil:
			continue
		case update.Snapshot != nil:
			state = &update.Snapshot.States[0]
		case state.Name != w.watchedName:
			// The fake ignores field selectors.
			continue
		case update.Deleted:
			return w.target.gone("deleted")
		}
		if done, err := w.observe(state); done {
			return err
		}
	}
	return errors.Join(fmt.Errorf("waiting for %s: %w", target, ctx.Err()), outage)
}

func isFinal(err error) bool {
	return errors.Is(err, ErrTargetGone) || apierrors.IsNotFound(err) || apierrors.IsForbidden(err) ||
		apierrors.IsUnauthorized(err) || apierrors.IsBadRequest(err)
}

// waiter is one call of Wait, and the follow.Source of its target.
type waiter struct {
	client  *Client
	target  Target
	options WaitOptions
	history views.History
	// watchedName is what the target's view is called on the route that is being watched.
	watchedName string
}

func (w *waiter) Read(ctx context.Context) (*follow.Snapshot, error) {
	state, err := w.client.Get(ctx, w.target)
	if err != nil {
		return nil, err
	}
	// The renewal also finds a deletion that fell between this read and its watch.
	return &follow.Snapshot{States: []v1alpha1.SyncState{*state}, RenewAfter: follow.WaitRenewal}, nil
}

// Watch starts at the current state, since a quiet object's resourceVersion may be too old to start from.
// It tries the collection first, since older servers cannot watch one kind.
func (w *waiter) Watch(ctx context.Context, _ string) (watch.Interface, error) {
	t := w.target
	w.watchedName = t.viewName()
	watcher, err := w.client.collection(t).Watch(ctx, w.watchOptions())
	if !lacksPermission(err) {
		return watcher, err
	}
	w.watchedName = t.Name
	return views.OfKind(w.client.clientset, t.Resource, t.Namespace != "", t.Namespace).Watch(ctx, w.watchOptions())
}

func (w *waiter) watchOptions() metav1.ListOptions {
	return metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector(v1alpha1.FieldName, w.watchedName).String()}
}

func (w *waiter) observe(state *v1alpha1.SyncState) (done bool, err error) {
	if w.target.replacedBy(state) {
		return true, w.target.gone("replaced")
	}
	w.target.UID = state.Spec.Target.UID
	if fresh := w.history.Add(state); !fresh {
		return false, nil
	}
	if w.options.OnState != nil {
		w.options.OnState(state)
	}
	switch {
	case state.Generation < w.target.Generation:
		return false, nil
	case views.HasSynced(state, w.target.Generation):
		return true, nil
	case w.history.FailureIsCurrent(state) && !w.options.ThroughErrors:
		return true, &SyncError{Target: w.target, Detail: state.Status.Detail}
	}
	return false, nil
}
