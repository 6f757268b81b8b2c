package certificates

import (
	"context"
	"encoding/base64"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
)

// APIServices is reached through the dynamic client: three fields are not worth a dependency on
// kube-aggregator.
var APIServices = schema.GroupVersionResource{Group: "apiregistration.k8s.io", Version: "v1", Resource: "apiservices"}

type apiService struct {
	Metadata metav1.ObjectMeta `json:"metadata"`
	Spec     struct {
		Service struct {
			Namespace string `json:"namespace"`
			Name      string `json:"name"`
		} `json:"service"`
		CABundle []byte `json:"caBundle"`
	} `json:"spec"`
}

type apiServiceClient struct {
	client dynamic.ResourceInterface
	name   string
}

func (c apiServiceClient) get(ctx context.Context) (*apiService, error) {
	object, err := c.client.Get(ctx, c.name, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	service := &apiService{}
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, service); err != nil {
		return nil, err
	}
	if service.Spec.Service.Name == "" {
		return nil, fmt.Errorf("the APIService %s names no service: set spec.service", c.name)
	}
	return service, nil
}

func (c apiServiceClient) setCABundle(ctx context.Context, read *apiService, bundle []byte) error {
	patch := fmt.Appendf(nil, `{"metadata":{"resourceVersion":%q},"spec":{"caBundle":%q}}`, read.Metadata.ResourceVersion, base64.StdEncoding.EncodeToString(bundle))
	_, err := c.client.Patch(ctx, c.name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: "syncstate"})
	return err
}
