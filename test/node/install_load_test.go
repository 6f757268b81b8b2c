//go:build linux

package node

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned"
	syncstateclient "github.com/syncstate/syncstate/pkg/generated/clientset/versioned/typed/syncstate/v1alpha1"
)

const (
	// robotView is the view of the Toy that newRobot creates.
	robotView = "toys.example.com:robot"
	toySpec   = `{resource: {group: example.com, version: v1, kind: Toy}, state: {type: status, verbosity: detail, statusConfig: ` +
		`{generationPath: syncStatus.lastSyncedGeneration, phasePath: syncStatus.phase, detailPath: syncStatus.detail}}}`
	toyRules = `[{apiGroups: [example.com], resources: [toys], verbs: [get, list, watch]}, ` +
		`{apiGroups: [example.com], resources: [toys/status], verbs: [patch]}]`
)

// newRobot installs the example's kind, and returns a new namespace with one Toy.
func newRobot(t *testing.T) string {
	t.Helper()
	kubectl(t, "apply", "--filename=artifacts/example/crd.yaml")
	t.Cleanup(func() { kubectl(t, "delete", "--filename=artifacts/example/crd.yaml") })
	namespace := newNamespace(t)
	eventually(t, func() error {
		_, err := plane.Kubectl(t.Context(), `{apiVersion: example.com/v1, kind: Toy, metadata: {name: robot}}`,
			"apply", "--validate=false", "--namespace", namespace, "--filename=-")
		return err
	})
	return namespace
}

// steadyLoad counts up in the detail of one view, and reads, lists and watches it, with the client that users have.
type steadyLoad struct {
	views syncstateclient.SyncStateInterface
	// written is the last number whose write succeeded, and watched is the last that the watcher has seen.
	written, watched atomic.Int64
	requests         atomic.Int64

	stop     func()
	mutex    sync.Mutex
	failures []error
}

func startLoad(t *testing.T, namespace string) *steadyLoad {
	t.Helper()
	l := &steadyLoad{views: versioned.NewForConfigOrDie(plane.Admin).SyncstateV1alpha1().SyncStates(namespace)}
	eventually(t, func() error { return errors.Join(l.write(t.Context()), l.list(t.Context())) })

	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	l.stop = func() {
		cancel()
		running.Wait()
	}
	t.Cleanup(l.stop)
	for name, request := range map[string]func(context.Context) error{"write": l.write, "get": l.get, "list": l.list, "watch": l.watch} {
		running.Go(func() {
			wait.UntilWithContext(ctx, func(ctx context.Context) {
				l.requests.Add(1)
				if err := request(ctx); err != nil && ctx.Err() == nil {
					l.mutex.Lock()
					defer l.mutex.Unlock()
					l.failures = append(l.failures, fmt.Errorf("%s %s: %w", time.Now().Format(time.StampMilli), name, err))
				}
			}, 50*time.Millisecond)
		})
	}
	return l
}

var errStale = errors.New("a write that had succeeded is missing")

// numberIn returns the number in a view, which must be at least the one given.
func numberIn(view *v1alpha1.SyncState, least int64) (int64, error) {
	number, err := strconv.ParseInt(view.Status.Detail, 10, 64)
	if err != nil || number < least {
		return least, fmt.Errorf("%w: the detail is %q, want at least %d", errStale, view.Status.Detail, least)
	}
	return number, nil
}

func (l *steadyLoad) write(ctx context.Context) error {
	next := l.written.Load() + 1
	patch := fmt.Appendf(nil, `{"status":{"phase":"Progressing","detail":"%d"}}`, next)
	if _, err := l.views.Patch(ctx, robotView, types.MergePatchType, patch, metav1.PatchOptions{}); err != nil {
		return err
	}
	l.written.Store(next)
	return nil
}

func (l *steadyLoad) get(ctx context.Context) error {
	least := l.written.Load()
	view, err := l.views.Get(ctx, robotView, metav1.GetOptions{})
	if err == nil {
		_, err = numberIn(view, least)
	}
	return err
}

var onlyRobot = metav1.ListOptions{FieldSelector: "metadata.name=" + robotView}

func (l *steadyLoad) listRobot(ctx context.Context) (resourceVersion string, number int64, err error) {
	least := l.written.Load()
	list, err := l.views.List(ctx, onlyRobot)
	if err != nil {
		return "", 0, err
	}
	if len(list.Items) != 1 {
		return "", 0, fmt.Errorf("%w: the list has %d items, want 1", errStale, len(list.Items))
	}
	number, err = numberIn(&list.Items[0], least)
	return list.ResourceVersion, number, err
}

func (l *steadyLoad) list(ctx context.Context) error {
	_, _, err := l.listRobot(ctx)
	return err
}

// watch lists and then watches until the watch ends. An end is no failure, and nor is 410, which asks for a new list.
func (l *steadyLoad) watch(ctx context.Context) error {
	resourceVersion, seen, err := l.listRobot(ctx)
	if err != nil {
		return err
	}
	options := onlyRobot
	options.ResourceVersion = resourceVersion
	watcher, err := l.views.Watch(ctx, options)
	if err != nil {
		return ignoreExpired(err)
	}
	defer watcher.Stop()
	for event := range watcher.ResultChan() {
		view, isView := event.Object.(*v1alpha1.SyncState)
		if !isView || event.Type == watch.Deleted {
			return ignoreExpired(apierrors.FromObject(event.Object))
		}
		if seen, err = numberIn(view, seen); err != nil {
			return err
		}
		l.watched.Store(seen)
	}
	return nil
}

func ignoreExpired(err error) error {
	if apierrors.IsResourceExpired(err) || apierrors.IsGone(err) {
		return nil
	}
	return err
}

// finish waits until the watcher has seen a write that is made from now on, and returns every failure.
func (l *steadyLoad) finish(t *testing.T) error {
	t.Helper()
	want := l.written.Load() + 2
	eventually(t, func() error {
		if got := l.watched.Load(); got < want {
			return fmt.Errorf("the watcher has seen write %d, want %d", got, want)
		}
		return nil
	})
	l.stop()
	t.Logf("%d requests, of which %d failed", l.requests.Load(), len(l.failures))
	return errors.Join(l.failures...)
}
