package client

import (
	"context"
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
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
// It decides as package gate does, from the view alone. A failure of the current spec ends it with a *SyncError, and a target
// that cannot prove its sync with ErrUnverified. Wait outlasts outages. When ctx ends, the error wraps ctx's.
func (c *Client) Wait(ctx context.Context, target Target, options WaitOptions) error {
	w := &waiter{
		client: c, target: target, options: options, follower: &follow.Follower{Interval: options.PollInterval},
		machine: decide.New(decide.Policy{ThroughErrors: options.ThroughErrors}, time.Time{}),
	}
	if raw := c.restClient(); raw != nil {
		w.follower.Ready = follow.Readiness(raw)
	}
	var d decide.Decision
	for d.Verdict == "" {
		d = w.runRound(ctx)
	}
	switch {
	case ctx.Err() != nil && d.Verdict == decide.Aborted:
		return errors.Join(fmt.Errorf("waiting for %s: %w", target, ctx.Err()), w.outage)
	case d.Verdict == decide.Aborted:
		return d.Problems[0]
	}
	switch object := d.Objects[0]; object.Outcome {
	case decide.Synced:
		return nil
	case decide.Failed:
		return &SyncError{Target: target, Detail: object.State.Status.Detail}
	case decide.Missing:
		return errors.Join(fmt.Errorf("%w: %s: %s", ErrTargetGone, target, object.Message), w.notFound)
	default:
		return fmt.Errorf("%w: %s: %s", ErrUnverified, target, object.Message)
	}
}

// waiter is one call of Wait.
type waiter struct {
	client   *Client
	target   Target
	options  WaitOptions
	follower *follow.Follower
	machine  *decide.Machine
	// outage and notFound are the errors of the last read.
	outage, notFound error
}

func (w *waiter) runRound(ctx context.Context) decide.Decision {
	t := w.target
	scope := &decide.Scope{
		Resource: t.Resource, Namespace: t.Namespace, Names: []string{t.Name},
		Expect: map[string]decide.Expect{t.Name: {Generation: t.Generation, UID: t.UID}},
	}
	w.machine.BeginRound(time.Now(), "")
	w.machine.Planned("", decide.Plan{Scopes: []*decide.Scope{scope}})
	round, stop := context.WithCancel(ctx)
	defer stop()
	updates := make(chan decide.Update)
	go func() {
		for update := range follow.Updates(round, w.follower, w.read) {
			select {
			case updates <- update:
			case <-round.Done():
			}
		}
	}()
	for {
		w.machine.Abort(ctx.Err())
		d := w.machine.Decide(time.Now())
		if d.Verdict != "" || d.NewRound {
			return d
		}
		select {
		case update := <-updates:
			w.observe(scope, update)
		case <-time.After(time.Until(d.RecheckAt)):
		case <-ctx.Done():
		}
	}
}

func (w *waiter) observe(scope *decide.Scope, update decide.Update) {
	state := update.Object
	switch w.outage = update.Err; {
	case errors.Is(update.Err, ErrTargetGone):
		w.outage, w.notFound, update = nil, update.Err, decide.Update{Snapshot: &follow.Snapshot[*v1alpha1.SyncState]{}}
	case apierrors.IsNotFound(update.Err), apierrors.IsForbidden(update.Err):
		w.machine.Abort(update.Err)
	case update.Snapshot != nil:
		state = update.Snapshot.Items[0]
	}
	w.machine.Observe(scope, update, time.Now())
	if state != nil && !update.Deleted && w.options.OnState != nil {
		w.options.OnState(state)
	}
}

func (w *waiter) read(ctx context.Context) (*follow.Snapshot[*v1alpha1.SyncState], error) {
	state, err := w.client.Get(ctx, w.target)
	if err != nil {
		return nil, err
	}
	return &follow.Snapshot[*v1alpha1.SyncState]{Items: []*v1alpha1.SyncState{w.own(state)}, Watch: w.watch}, nil
}

// watch starts at the current state, since a quiet object's resourceVersion may be too old to start from.
func (w *waiter) watch(ctx context.Context) (watch.Interface, error) {
	t := w.target
	named := func(name string) metav1.ListOptions {
		return metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector(v1alpha1.FieldName, name).String()}
	}
	collection := w.client.collection(t)
	watcher, err := collection.WatchKind(ctx, t.Resource, named(t.Name))
	if lacksPermission(err) {
		watcher, err = collection.Watch(ctx, named(t.viewName()))
	}
	if err != nil {
		return nil, err
	}
	return watch.Filter(watcher, func(event watch.Event) (watch.Event, bool) {
		state, isView := views.From(event.Object)
		if !isView {
			return event, true
		}
		// The fake ignores field selectors.
		return watch.Event{Type: event.Type, Object: w.own(state)}, state.Name == t.Name || state.Name == t.viewName()
	}), nil
}

// own completes a view that a test has given to the fake.
func (w *waiter) own(state *v1alpha1.SyncState) *v1alpha1.SyncState {
	state = state.DeepCopy()
	state.Spec.Target.Resource, state.Spec.Target.Name = w.target.Resource, w.target.Name
	// The annotation is for gates on a selection, and this object was asked for.
	delete(state.Annotations, v1alpha1.WaitAnnotation)
	return state
}
