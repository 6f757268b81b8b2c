package get

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

const pollInterval = time.Second

// follower prints the changes of one selector, for `get -w`.
type follower struct {
	env      *cli.Env
	selector cli.Selector
	known    map[types.NamespacedName]*v1alpha1.SyncState
	print    func(before, after *v1alpha1.SyncState) error
}

func followAll(ctx context.Context, env *cli.Env, selectors []cli.Selector, lists []*v1alpha1.SyncStateList, o *getOptions) error {
	var mutex sync.Mutex
	printChange := func(before, after *v1alpha1.SyncState) error {
		// With --unsynced, the change that ends the trouble is still shown.
		if o.unsynced && printer.SeverityOf(after) == printer.Synced && (before == nil || printer.SeverityOf(before) == printer.Synced) {
			return nil
		}
		mutex.Lock()
		defer mutex.Unlock()
		return o.output.Print([]v1alpha1.SyncState{*after}, false)
	}
	group, ctx := errgroup.WithContext(ctx)
	for i, s := range selectors {
		f := &follower{env: env, selector: s, known: map[types.NamespacedName]*v1alpha1.SyncState{}, print: printChange}
		for j := range lists[i].Items {
			f.known[keyOf(&lists[i].Items[j])] = &lists[i].Items[j]
		}
		group.Go(func() error { return f.run(ctx, lists[i].ResourceVersion) })
	}
	return group.Wait()
}

func keyOf(state *v1alpha1.SyncState) types.NamespacedName {
	return types.NamespacedName{Namespace: state.Namespace, Name: state.Name}
}

// run alternates between watching and reading anew, which is polling where watching is forbidden.
func (f *follower) run(ctx context.Context, resourceVersion string) error {
	for mayWatch := true; ; {
		if mayWatch {
			options := f.selector.ListOptions()
			options.ResourceVersion = resourceVersion
			watcher, err := views.Of(f.env.Clientset, f.selector.Namespaced, f.selector.Namespace).Watch(ctx, options)
			if mayWatch = !apierrors.IsForbidden(err); err == nil {
				if err := f.drain(watcher); err != nil {
					return err
				}
			}
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(pollInterval):
		}

		list, err := f.env.Fetch(ctx, f.selector)
		if errors.Is(err, client.ErrTargetGone) {
			list, err = &v1alpha1.SyncStateList{}, nil
		}
		switch {
		case err == nil:
			resourceVersion = list.ResourceVersion
			if err := f.replace(list.Items); err != nil {
				return err
			}
		case apierrors.IsForbidden(err), apierrors.IsUnauthorized(err), apierrors.IsNotFound(err):
			return err
		case ctx.Err() == nil:
			f.env.Warn(cli.Explain(err) + "; trying again")
		}
	}
}

func (f *follower) drain(watcher watch.Interface) error {
	defer watcher.Stop()
	for event := range watcher.ResultChan() {
		state, ok := views.From(event.Object)
		if !ok {
			return nil
		}
		apply := f.put
		if event.Type == watch.Deleted {
			apply = f.remove
		}
		if err := apply(state); err != nil {
			return err
		}
	}
	return nil
}

func (f *follower) replace(states []v1alpha1.SyncState) error {
	present := map[types.NamespacedName]bool{}
	var errs []error
	for i := range states {
		present[keyOf(&states[i])] = true
		errs = append(errs, f.put(&states[i]))
	}
	for key, state := range f.known {
		if !present[key] {
			errs = append(errs, f.remove(state))
		}
	}
	return errors.Join(errs...)
}

func (f *follower) put(state *v1alpha1.SyncState) error {
	before := f.known[keyOf(state)]
	f.known[keyOf(state)] = state
	if before != nil && before.ResourceVersion == state.ResourceVersion && views.Synced(before).Reason == views.Synced(state).Reason {
		return nil
	}
	return f.print(before, state)
}

// remove does not print the last state as it was, which could read as synced.
func (f *follower) remove(state *v1alpha1.SyncState) error {
	delete(f.known, keyOf(state))
	gone := state.DeepCopy()
	gone.Status = v1alpha1.SyncStateStatus{Conditions: []metav1.Condition{{
		Type: v1alpha1.ConditionSynced, Status: metav1.ConditionUnknown, Reason: "Gone", Message: "deleted, or no longer selected",
	}}}
	return f.print(state, gone)
}
