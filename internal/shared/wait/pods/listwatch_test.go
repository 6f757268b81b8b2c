package pods

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
)

func podStore(t *testing.T, from source) *store[*pod] {
	from.resource = "pods"
	inspector := &Inspector{lifetime: t.Context(), clock: &clock{now: time.Now}, changed: make(chan struct{}, 1)}
	return newStore(inspector, testNamespace, from, newPod)
}

func podList(next string, names ...string) *corev1.PodList {
	list := &corev1.PodList{ListMeta: metav1.ListMeta{ResourceVersion: "7", Continue: next}}
	for _, name := range names {
		list.Items = append(list.Items, corev1.Pod{ObjectMeta: metadataOf(name)})
	}
	return list
}

func TestAStoreListsAgainWhenItsWatchEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var down atomic.Bool
		watcher := watch.NewFake()
		s := podStore(t, source{
			list: func(_ context.Context, options metav1.ListOptions) (runtime.Object, error) {
				switch {
				case down.Load():
					return nil, errors.New("connection refused")
				case options.Continue == "":
					return podList("more", "a"), nil
				}
				return podList("", "b"), nil
			},
			watch: func(_ context.Context, options metav1.ListOptions) (watch.Interface, error) {
				if options.ResourceVersion != "7" {
					t.Errorf("the watch starts at %q, want the list's version", options.ResourceVersion)
				}
				return watcher, nil
			},
		})
		if err := s.ready(t.Context()); err != nil || s.get("a", "") == nil || s.get("b", "") == nil {
			t.Fatalf("ready() = %v, want both pages and no error", err)
		}
		watcher.Delete(&corev1.Pod{ObjectMeta: metadataOf("a")})
		synctest.Wait()
		if s.get("a", "") != nil {
			t.Error("the deleted pod is still there")
		}

		down.Store(true)
		watcher.Stop()
		endedAt := time.Now()
		time.Sleep(time.Minute + relistInterval/2)
		if err := s.ready(t.Context()); err == nil || isUnavailable(err) || !s.knownAt().Equal(endedAt) {
			t.Errorf("in an outage ready() = %v and the content is known at %v, want a passing error and %v", err, s.knownAt(), endedAt)
		}
		down.Store(false)
		time.Sleep(relistInterval)
		if err := s.ready(t.Context()); err != nil || s.get("a", "") == nil {
			t.Errorf("after the outage ready() = %v, want the new list", err)
		}
	})
}

func TestAStoreWithoutPermission(t *testing.T) {
	forbidden := apierrors.NewForbidden(corev1.Resource("pods"), "", errors.New("no"))
	tests := []struct {
		name                   string
		listErr                error
		wantLists, wantWatches int64
	}{
		{name: "to list gives up", listErr: forbidden, wantLists: 1},
		{name: "to watch lists again", wantLists: 3, wantWatches: 1},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var lists, watches atomic.Int64
				s := podStore(t, source{
					list: func(context.Context, metav1.ListOptions) (runtime.Object, error) {
						lists.Add(1)
						return podList(""), test.listErr
					},
					watch: func(context.Context, metav1.ListOptions) (watch.Interface, error) {
						watches.Add(1)
						return nil, forbidden
					},
				})
				if err := s.ready(t.Context()); isUnavailable(err) != (test.listErr != nil) {
					t.Errorf("ready() = %v, want it unavailable only if the list is forbidden", err)
				}
				time.Sleep(2*relistInterval + relistInterval/2)
				if lists.Load() != test.wantLists || watches.Load() != test.wantWatches {
					t.Errorf("got %d lists and %d watches, want %d and %d", lists.Load(), watches.Load(), test.wantLists, test.wantWatches)
				}
			})
		})
	}
}

func TestAStoreOutlastsAWithdrawnPermission(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		forbidden := apierrors.NewForbidden(corev1.Resource("pods"), "", errors.New("no"))
		var withdrawn atomic.Bool
		s := podStore(t, source{
			list: func(context.Context, metav1.ListOptions) (runtime.Object, error) {
				if withdrawn.Load() {
					return nil, forbidden
				}
				return podList(""), nil
			},
			watch: func(context.Context, metav1.ListOptions) (watch.Interface, error) { return nil, forbidden },
		})
		if err := s.ready(t.Context()); err != nil {
			t.Fatal(err)
		}
		withdrawn.Store(true)
		time.Sleep(relistInterval + relistInterval/2)
		if err := s.ready(t.Context()); err == nil || isUnavailable(err) {
			t.Errorf("without the permission ready() = %v, want an error that holds a wait back", err)
		}
		withdrawn.Store(false)
		time.Sleep(relistInterval)
		if err := s.ready(t.Context()); err != nil {
			t.Errorf("with the permission back ready() = %v, want no error", err)
		}
	})
}
