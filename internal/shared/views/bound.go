package views

import (
	"context"
	"encoding/json"
	"errors"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// The server says what it has bound where every caller may ask: at the discovery path of its group version, to a request that
// accepts BoundListMediaType. With the parameter BoundNamespaceParameter, the answer is about that namespace alone. It never
// names a namespace or a label.
const (
	BoundListKind           = "BoundResourceList"
	BoundListMediaType      = "application/json;as=" + BoundListKind + ";g=syncstate.dev;v=v1alpha1"
	BoundNamespaceParameter = "namespace"
)

// NotBoundWarning starts the Warning on a list whose one resource has no binding in the list's namespace.
const NotBoundWarning = "the selector names no resource that is bound here"

// ErrOlderServer says that the server cannot tell who judges a kind.
var ErrOlderServer = errors.New("the syncstate server does not describe its bindings: upgrade it, or choose the source local")

// ReadBound asks the server about a namespace, or with "" about all.
func ReadBound(ctx context.Context, client rest.Interface, namespace string) (*BoundList, error) {
	request := client.Get().AbsPath("/apis", v1alpha1.SchemeGroupVersion.String()).SetHeader("Accept", BoundListMediaType).MaxRetries(0)
	if namespace != "" {
		request.Param(BoundNamespaceParameter, namespace)
	}
	result := request.Do(ctx)
	data, _ := result.Raw()
	list := &BoundList{}
	switch err := result.Error(); {
	case apierrors.IsNotAcceptable(err), err == nil && (json.Unmarshal(data, list) != nil || list.Kind != BoundListKind):
		return nil, ErrOlderServer
	case err != nil:
		return nil, err
	}
	return list, nil
}

// BoundList is what the server has bound.
type BoundList struct {
	Kind string `json:"kind"`
	// Incomplete says that a resource which is not listed may be bound all the same.
	Incomplete bool `json:"incomplete,omitempty"`
	// Resources are keyed like "pods.core", or for a reporter like "pods.core~lb".
	Resources map[string]BoundResource `json:"resources"`
}

// BoundResource sums up the bindings of one resource.
type BoundResource struct {
	Namespaced bool `json:"namespaced,omitempty"`
	// Auto says that each of them gives the verdicts of the built-in rule, so that a client can come to the same.
	Auto bool `json:"auto,omitempty"`
	// SomeObjects says that they are limited to some namespaces or labels.
	SomeObjects bool `json:"someObjects,omitempty"`
	// Unservable says that one of them cannot be served, for lack of a permission too.
	Unservable bool `json:"unservable,omitempty"`
	// Writable says that one of them takes writes.
	Writable bool `json:"writable,omitempty"`
}
