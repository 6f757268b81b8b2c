package read

import (
	"context"
	"encoding/json"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/shared/kinds"
)

func rootOf(resource schema.GroupVersionResource) string {
	if resource.Group == "" {
		return "/api"
	}
	return "/apis"
}

func address(request *rest.Request, resource schema.GroupVersionResource, namespace string) *rest.Request {
	request.AbsPath(rootOf(resource), resource.Group, resource.Version)
	return request.NamespaceIfScoped(namespace, namespace != "").Resource(resource.Resource)
}

func (r *Reader) request(resource schema.GroupVersionResource, namespace string) *rest.Request {
	return address(r.raw.Get(), resource, namespace)
}

func (r *Reader) patch(format types.PatchType, resource schema.GroupVersionResource, namespace, name string, options *metav1.PatchOptions) *rest.Request {
	request := address(r.raw.Patch(format), resource, namespace).Name(name)
	return request.SpecificallyVersionedParams(options, metav1.ParameterCodec, metav1.SchemeGroupVersion)
}

// Annotate is the only write that a Reader makes.
func (r *Reader) Annotate(ctx context.Context, kind *kinds.Kind, namespace, name, key, value string) error {
	body, err := json.Marshal(map[string]metav1.ObjectMeta{"metadata": {Annotations: map[string]string{key: value}}})
	if err == nil {
		_, err = rawOf(ctx, r.patch(types.MergePatchType, kind.GVR, namespace, name, &metav1.PatchOptions{FieldManager: "syncstate"}).Body(body))
	}
	return err
}

// rawOf returns the Status of a failure as its error, which DoRaw does not.
func rawOf(ctx context.Context, request *rest.Request) ([]byte, error) {
	result := request.Do(ctx)
	if err := result.Error(); err != nil {
		return nil, err
	}
	return result.Raw()
}

func getJSON[T any](ctx context.Context, request *rest.Request, into *T) error {
	data, err := rawOf(ctx, request)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}
