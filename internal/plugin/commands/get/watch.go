package get

import (
	"context"
	"errors"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/listing"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

// watcher prints changes, for `get -w`.
type watcher struct {
	env     *cli.Env
	options *options
	known   map[*read.Stream]map[types.NamespacedName]*v1alpha1.SyncState
	// partial is set once something may have been missed.
	partial bool
}

// watch prints one table of every stream's first read, and then each change.
func watch(ctx context.Context, env *cli.Env, plan *read.Plan, first *listing.Listing, o *options) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	updates := make(chan read.Update)
	plan.Follow(ctx, updates)
	w := &watcher{env: env, options: o, known: map[*read.Stream]map[types.NamespacedName]*v1alpha1.SyncState{}}
	var early []read.Update
	for len(w.known) < len(plan.Streams) {
		select {
		case <-ctx.Done():
			return nil
		case update := <-updates:
			if w.known[update.Stream] != nil {
				early = append(early, update)
			} else {
				w.addFirstRead(update, first)
			}
		}
	}
	if err := o.output.Print(printer.InContext(env.Context, o.shown(first.States)...), false); err != nil {
		return err
	}
	first.PrintCoverage(env.ErrOut)
	if first.Err() != nil && !w.partial && plan.Incomplete == nil {
		return first.Err()
	}
	for _, problem := range first.Problems {
		env.Warn(problem)
	}

	for _, update := range early {
		if err := w.apply(update); err != nil {
			return err
		}
	}
	for {
		select {
		case <-ctx.Done():
			if w.partial {
				return errors.New(v1alpha1.PartialListWarning)
			}
			return nil
		case update := <-updates:
			if err := w.apply(update); err != nil {
				return err
			}
		}
	}
}

func (w *watcher) addFirstRead(update read.Update, first *listing.Listing) {
	first.Add(update)
	known := map[types.NamespacedName]*v1alpha1.SyncState{}
	w.known[update.Stream] = known
	if update.Snapshot == nil {
		return
	}
	w.partial = w.partial || update.Snapshot.Partial != ""
	for _, state := range update.Snapshot.Items {
		known[keyOf(state)] = state
	}
}

func keyOf(state *v1alpha1.SyncState) types.NamespacedName {
	return types.NamespacedName{Namespace: state.Namespace, Name: state.Name}
}

func (w *watcher) apply(update read.Update) error {
	err := update.Err
	switch {
	case apierrors.IsForbidden(err), apierrors.IsUnauthorized(err), errors.Is(err, client.ErrNotBound):
		return err
	case err != nil:
		w.env.Warn(cli.Explain(err) + "; trying again")
		return nil
	case update.Snapshot != nil:
		return w.replace(update)
	case update.Deleted:
		return w.remove(update.Stream, update.Object)
	default:
		return w.put(update.Stream, update.Object)
	}
}

func (w *watcher) replace(update read.Update) error {
	present := map[types.NamespacedName]bool{}
	var errs []error
	for _, state := range update.Snapshot.Items {
		present[keyOf(state)] = true
		errs = append(errs, w.put(update.Stream, state))
	}
	if update.Snapshot.Partial != "" {
		w.partial = true
		for line := range strings.SplitSeq(update.Snapshot.Partial, "\n") {
			w.env.Warn(line)
		}
		return errors.Join(errs...)
	}
	for key, state := range w.known[update.Stream] {
		if !present[key] {
			errs = append(errs, w.remove(update.Stream, state))
		}
	}
	return errors.Join(errs...)
}

func (w *watcher) put(stream *read.Stream, state *v1alpha1.SyncState) error {
	before := w.known[stream][keyOf(state)]
	w.known[stream][keyOf(state)] = state
	unchanged := before != nil && before.ResourceVersion == state.ResourceVersion && views.Synced(before).Reason == views.Synced(state).Reason
	if unchanged || listing.ReportsNothing(stream, state) {
		return nil
	}
	return w.print(before, state)
}

// remove does not print the last state as it was, which could read as synced.
func (w *watcher) remove(stream *read.Stream, state *v1alpha1.SyncState) error {
	delete(w.known[stream], keyOf(state))
	if listing.ReportsNothing(stream, state) {
		return nil
	}
	gone := state.DeepCopy()
	gone.Status = v1alpha1.SyncStateStatus{Conditions: []metav1.Condition{{
		Type: v1alpha1.ConditionSynced, Status: metav1.ConditionUnknown, Reason: "Gone", Message: "deleted, or no longer selected",
	}}}
	return w.print(state, gone)
}

func (w *watcher) print(before, after *v1alpha1.SyncState) error {
	wasSynced := before == nil || printer.SeverityOf(before) == printer.Synced
	// With --unsynced, the change that makes an object synced is still shown.
	if w.options.unsynced && wasSynced && printer.SeverityOf(after) == printer.Synced {
		return nil
	}
	return w.options.output.Print(printer.InContext(w.env.Context, *after), false)
}
