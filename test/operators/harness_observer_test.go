//go:build linux

package operators

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"

	"github.com/syncstate/syncstate/hack/recording"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// observer watches a subject and the server's view of it.
type observer struct {
	subject subject

	mutex sync.Mutex
	truth truth
	// writes have not been given to an act yet.
	writes []observedWrite
	// version is that of the last write, and exists says that it was no deletion.
	version uint64
	exists  bool
	// views are by the subject's resourceVersion.
	views       map[uint64]*v1alpha1.SyncState
	viewVersion uint64
	err         error
}

type observedWrite struct {
	recording.Write
	object  *unstructured.Unstructured
	version uint64
}

func now() time.Time { return time.Now().UTC().Truncate(time.Millisecond) }

func observe(s *story) *observer {
	s.Helper()
	o := &observer{subject: s.subject, truth: never, views: map[uint64]*v1alpha1.SyncState{}}
	resource := v1alpha1.TargetResource(s.subject.groupVersionResource().GroupResource())
	views := objects.Resource(v1alpha1.SchemeGroupVersion.WithResource(resource)).Namespace(s.subject.namespace)
	o.watch(s, s.subject.client(), "metadata.name="+s.subject.name, o.addWrite)
	o.watch(s, views, v1alpha1.FieldTargetName+"="+s.subject.name, o.addView)
	return o
}

// watch handles each event from now until the story ends. At first it waits for the server to have bound the kind.
func (o *observer) watch(s *story, client dynamic.ResourceInterface, selector string, handle eventHandler) {
	s.Helper()
	var list *unstructured.UnstructuredList
	s.eventually(func(ctx context.Context) (err error) {
		list, err = client.List(ctx, metav1.ListOptions{FieldSelector: selector})
		return err
	})
	ctx, version := s.Context(), list.GetResourceVersion()
	go func() {
		err := watchFrom(ctx, client, selector, version, handle)
		// A replica of the server that has bound the kind later than the one that listed it knows no earlier changes.
		for apierrors.IsResourceExpired(err) {
			if version, err = listAgain(ctx, client, selector, handle); err == nil {
				err = watchFrom(ctx, client, selector, version, handle)
			}
		}
		o.mutex.Lock()
		defer o.mutex.Unlock()
		o.err = errors.Join(o.err, err)
	}()
}

type eventHandler func(context.Context, watch.Event) error

// watchFrom lasts until the context ends, or until the first error.
func watchFrom(ctx context.Context, client dynamic.ResourceInterface, selector, version string, handle eventHandler) error {
	watcher, err := watchtools.NewRetryWatcherWithContext(ctx, version, &cache.ListWatch{
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			options.FieldSelector = selector
			return client.Watch(ctx, options)
		},
	})
	if err != nil {
		return err
	}
	defer watcher.Stop()
	for event := range watcher.ResultChan() {
		if event.Type == watch.Error {
			return apierrors.FromObject(event.Object)
		}
		if err := handle(ctx, event); err != nil {
			return err
		}
	}
	return nil
}

func listAgain(ctx context.Context, client dynamic.ResourceInterface, selector string, handle eventHandler) (version string, err error) {
	list, err := client.List(ctx, metav1.ListOptions{FieldSelector: selector})
	if err != nil {
		return "", err
	}
	for i := range list.Items {
		err = errors.Join(err, handle(ctx, watch.Event{Type: watch.Modified, Object: &list.Items[i]}))
	}
	return list.GetResourceVersion(), err
}

// addWrite looks at the truth after the event. A change that is not live by then was not live at the write.
func (o *observer) addWrite(ctx context.Context, event watch.Event) (err error) {
	object := event.Object.(*unstructured.Unstructured)
	write := observedWrite{Write: recording.Write{At: now()}, object: object, version: versionOf(object)}
	if event.Type != watch.Deleted {
		write.Object, err = object.MarshalJSON()
	}
	o.mutex.Lock()
	truth := o.truth
	o.mutex.Unlock()
	write.Live = truth(ctx) == nil

	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.writes, o.version, o.exists = append(o.writes, write), write.version, event.Type != watch.Deleted
	return err
}

func (o *observer) addView(_ context.Context, event watch.Event) error {
	if event.Type == watch.Deleted {
		return nil
	}
	view := &v1alpha1.SyncState{}
	err := runtime.DefaultUnstructuredConverter.FromUnstructured(event.Object.(*unstructured.Unstructured).Object, view)
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.viewVersion = versionOf(view)
	o.views[o.viewVersion] = view
	return err
}

func (o *observer) setTruth(t truth) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.truth = t
}

func (o *observer) pending() []observedWrite {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return slices.Clone(o.writes)
}

// showsFailure reports whether the server has shown an Error at a resourceVersion or later.
func (o *observer) showsFailure(from uint64) bool {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	for version, view := range o.views {
		if version >= from && view.Status.Phase == v1alpha1.PhaseError {
			return true
		}
	}
	return false
}

// take returns the pending writes, once both watches have reached the subject's present state.
func (o *observer) take(s *story) (writes []observedWrite) {
	s.Helper()
	version, exists := s.currentVersion()
	s.eventually(func(context.Context) error {
		o.mutex.Lock()
		defer o.mutex.Unlock()
		s.check(o.err)
		if o.version < version || exists && o.viewVersion < version || !exists && o.exists {
			return fmt.Errorf("%s is at version %d, its watch at %d, and its view's at %d", o.subject.name, version, o.version, o.viewVersion)
		}
		writes, o.writes = o.writes, nil
		return nil
	})
	return writes
}

func (o *observer) serverView(write recording.Write) *v1alpha1.SyncState {
	var object unstructured.Unstructured
	if object.UnmarshalJSON(write.Object) != nil {
		return nil
	}
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.views[versionOf(&object)]
}

func (s *story) currentVersion() (version uint64, exists bool) {
	s.Helper()
	object, err := s.subject.client().Get(s.Context(), s.subject.name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return 0, false
	}
	s.check(err)
	return versionOf(object), true
}
