package pods

import (
	"context"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/syncstate/syncstate/internal/shared/wait/follow"
)

const (
	// maxStoredObjects bounds the objects of one kind in one namespace.
	maxStoredObjects = 50000
	pageSize         = 2000
)

// source is where a store's objects come from.
type source struct {
	resource string
	read     func(context.Context) (*follow.Snapshot[runtime.Object], error)
}

type typedClient[List runtime.Object] interface {
	List(context.Context, metav1.ListOptions) (List, error)
	Watch(context.Context, metav1.ListOptions) (watch.Interface, error)
}

func sourceOf[List runtime.Object](resource string, client typedClient[List], selector string) source {
	return source{resource: resource, read: func(ctx context.Context) (*follow.Snapshot[runtime.Object], error) {
		snapshot := &follow.Snapshot[runtime.Object]{}
		for options := (metav1.ListOptions{FieldSelector: selector, Limit: pageSize}); ; {
			page, err := client.List(ctx, options)
			if err != nil {
				return nil, err
			}
			items, err := meta.ExtractList(page)
			if err != nil {
				return nil, err
			}
			for _, item := range items {
				// They are a third of a pod.
				item.(metav1.Object).SetManagedFields(nil)
			}
			metadata := runtime.Object(page).(metav1.ListInterface)
			snapshot.Items, options.Continue = append(snapshot.Items, items...), metadata.GetContinue()
			if version := metadata.GetResourceVersion(); options.Continue == "" || len(snapshot.Items) > maxStoredObjects {
				snapshot.Watch = func(ctx context.Context) (watch.Interface, error) {
					return client.Watch(ctx, metav1.ListOptions{FieldSelector: selector, ResourceVersion: version})
				}
				return snapshot, nil
			}
		}
	}}
}

// neverChanges is the watch of what is read again only when the Inspector is refreshed.
func neverChanges(context.Context) (watch.Interface, error) { return watch.NewFake(), nil }
