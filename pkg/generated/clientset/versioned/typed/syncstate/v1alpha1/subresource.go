// This file and the two *_expansion.go files beside it are not generated: client-gen cannot express a
// subresource whose parent resource is only known at run time.

package v1alpha1

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned/scheme"
)

// SubresourceInterface reaches the "syncstate" subresource of one kind, where a view has its target's
// name. It needs a permission on "<resource>/syncstate" alone. To apply, Patch with types.ApplyYAMLPatchType.
type SubresourceInterface[View runtime.Object] interface {
	Get(ctx context.Context, name string, options metav1.GetOptions) (View, error)
	Update(ctx context.Context, view View, options metav1.UpdateOptions) (View, error)
	Patch(ctx context.Context, name string, patchType types.PatchType, data []byte, options metav1.PatchOptions) (View, error)
}

type namedObject interface {
	runtime.Object
	GetName() string
}

type subresource[View namedObject] struct {
	client rest.Interface
	// namespace is nil for cluster-scoped kinds.
	namespace *string
	resource  string
	newView   func() View
}

func (s subresource[View]) do(ctx context.Context, request *rest.Request, name string, options runtime.Object) (View, error) {
	if s.namespace != nil {
		request.Namespace(*s.namespace)
	}
	view := s.newView()
	return view, request.Resource(s.resource).Name(name).SubResource(v1alpha1.Subresource).VersionedParams(options, scheme.ParameterCodec).Do(ctx).Into(view)
}

func (s subresource[View]) Get(ctx context.Context, name string, options metav1.GetOptions) (View, error) {
	return s.do(ctx, s.client.Get(), name, &options)
}

func (s subresource[View]) Update(ctx context.Context, view View, options metav1.UpdateOptions) (View, error) {
	return s.do(ctx, s.client.Put().Body(view), view.GetName(), &options)
}

func (s subresource[View]) Patch(ctx context.Context, name string, patchType types.PatchType, data []byte, options metav1.PatchOptions) (View, error) {
	return s.do(ctx, s.client.Patch(patchType).Body(data), name, &options)
}
