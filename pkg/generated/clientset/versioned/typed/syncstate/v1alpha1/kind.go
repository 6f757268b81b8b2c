// This file is not generated: client-gen cannot express a resource that is only known at run time.

package v1alpha1

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
)

// KindInterface lists and watches the views of one kind, or of one of its reporters. The views have their
// targets' names. It needs list and watch on that resource in the group syncstate.dev, and nothing else.
type KindInterface[List runtime.Object] interface {
	List(ctx context.Context, options metav1.ListOptions) (List, error)
	Watch(ctx context.Context, options metav1.ListOptions) (watch.Interface, error)
}
