package pods

import (
	"context"
	"errors"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
)

// source is where a store's objects come from.
type source struct {
	resource string
	options  metav1.ListOptions
	list     func(context.Context, metav1.ListOptions) (runtime.Object, error)
	watch    func(context.Context, metav1.ListOptions) (watch.Interface, error)
}

type typedClient[List runtime.Object] interface {
	List(context.Context, metav1.ListOptions) (List, error)
	Watch(context.Context, metav1.ListOptions) (watch.Interface, error)
}

func sourceOf[List runtime.Object](resource string, client typedClient[List], options metav1.ListOptions) source {
	list := func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return client.List(ctx, options)
	}
	return source{resource: resource, options: options, list: list, watch: client.Watch}
}

// run lists and watches until ctx ends, or until the kind turns out to be unavailable.
func (s *store[R]) run(ctx context.Context) {
	markAttempted := sync.OnceFunc(func() { close(s.attempted) })
	mayWatch, listed := true, false
	for {
		version, err := s.list(ctx)
		listed = listed || err == nil
		if listed && apierrors.IsForbidden(err) {
			// A check that has begun is never skipped. kube-apiserver also refuses everybody for a moment when it restarts.
			err = errors.New("you may no longer list them")
		}
		if err != nil {
			err = s.fail(err)
		}
		markAttempted()
		s.inspector.notify()
		if isUnavailable(err) {
			return
		}
		if err == nil && mayWatch {
			mayWatch = !apierrors.IsForbidden(s.watch(ctx, version))
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(relistInterval):
		}
	}
}

func (s *store[R]) fail(err error) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.err = s.describe(err)
	return s.err
}

func (s *store[R]) list(ctx context.Context) (resourceVersion string, err error) {
	ctx, cancel := context.WithTimeout(ctx, listTimeout)
	defer cancel()
	var records []R
	options := s.source.options
	options.Limit = pageSize
	for {
		page, err := s.source.list(ctx, options)
		if err != nil {
			return "", err
		}
		// Only this goroutine writes byName.
		seen := sighting{clock: s.inspector.clock, at: s.inspector.clock.now(), live: s.byName != nil}
		if err := meta.EachListItem(page, func(object runtime.Object) error {
			records = append(records, s.recordOf(object, seen))
			return nil
		}); err != nil {
			return "", err
		}
		if len(records) > maxStoredObjects {
			return "", s.tooMany()
		}
		listMeta, err := meta.ListAccessor(page)
		if err != nil {
			return "", err
		}
		options.Continue = listMeta.GetContinue()
		if options.Continue == "" {
			s.replace(records)
			return listMeta.GetResourceVersion(), nil
		}
	}
}

func (s *store[R]) recordOf(object runtime.Object, seen sighting) R {
	accessor := object.(metav1.Object)
	return s.convert(object, s.get(accessor.GetName(), accessor.GetUID()), seen)
}

func (s *store[R]) replace(records []R) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.byName, s.byParent = make(map[string]R, len(records)), map[types.UID]map[string]R{}
	s.err, s.listedAt = nil, s.inspector.clock.now()
	for _, r := range records {
		s.put(r)
	}
}

// watch applies changes until the watch ends. From then on time stands still for the content, until the next list.
func (s *store[R]) watch(ctx context.Context, resourceVersion string) error {
	options := s.source.options
	options.ResourceVersion = resourceVersion
	watcher, err := s.source.watch(ctx, options)
	if err != nil {
		return err
	}
	defer watcher.Stop()
	s.setListedAt(time.Time{})
	defer func() { s.setListedAt(s.inspector.clock.now()) }()
	for change := range watcher.ResultChan() {
		if change.Type == watch.Error {
			return apierrors.FromObject(change.Object)
		}
		if s.apply(change) > maxStoredObjects {
			return s.tooMany()
		}
		s.inspector.notify()
	}
	return nil
}

func (s *store[R]) setListedAt(at time.Time) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.listedAt = at
	s.inspector.notify()
}

// apply returns the number of objects after the change.
func (s *store[R]) apply(change watch.Event) int {
	r := s.recordOf(change.Object, sighting{clock: s.inspector.clock, at: s.inspector.clock.now(), live: true})
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if change.Type == watch.Deleted {
		s.remove(r.identity().name)
	} else {
		s.put(r)
	}
	return len(s.byName)
}
