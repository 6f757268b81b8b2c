// Package apiservice reads and patches the server's own APIService. It uses the dynamic client: a few
// fields are not worth a dependency on kube-aggregator.
package apiservice

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Name is fixed by Kubernetes: an APIService is named for its version and group.
const Name = "v1alpha1." + v1alpha1.GroupName

const fieldManager = "syncstate"

// ErrNoService means that the APIService has no spec.service.
var ErrNoService = errors.New("the APIService " + Name + " names no service: set spec.service")

// APIService is the part of that object which the server and the plugin read.
type APIService struct {
	Metadata metav1.ObjectMeta `json:"metadata"`
	Spec     struct {
		Service struct {
			Namespace string `json:"namespace"`
			Name      string `json:"name"`
		} `json:"service"`
		CABundle              []byte `json:"caBundle"`
		InsecureSkipTLSVerify bool   `json:"insecureSkipTLSVerify"`
	} `json:"spec"`
	Status struct {
		Conditions []metav1.Condition `json:"conditions"`
	} `json:"status"`
}

// Client reaches the APIService.
type Client struct {
	resource dynamic.ResourceInterface
}

// NewClient returns a Client that acts as the config's user.
func NewClient(config *rest.Config) (*Client, error) {
	objects, err := dynamic.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	return &Client{objects.Resource(schema.GroupVersionResource{Group: "apiregistration.k8s.io", Version: "v1", Resource: "apiservices"})}, nil
}

// Get returns the APIService, which must name a service.
func (c *Client) Get(ctx context.Context) (*APIService, error) {
	return decode(c.resource.Get(ctx, Name, metav1.GetOptions{}))
}

func decode(object *unstructured.Unstructured, err error) (*APIService, error) {
	if err != nil {
		return nil, err
	}
	service := &APIService{}
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, service); err != nil {
		return nil, err
	}
	if service.Spec.Service.Name == "" {
		return nil, ErrNoService
	}
	return service, nil
}

// SetCABundle fails with a conflict if the APIService has changed since it was read.
func (c *Client) SetCABundle(ctx context.Context, read *APIService, bundle []byte) (*APIService, error) {
	return c.patch(ctx, `{"metadata":{"resourceVersion":%q},"spec":{"caBundle":%q}}`,
		read.Metadata.ResourceVersion, base64.StdEncoding.EncodeToString(bundle))
}

// DisownCABundle leaves the caBundle with no field manager. Otherwise a server-side apply that brings a CA of its own, such
// as Helm 4's, would fail on this one field, and kube-apiserver would not trust the pods that it has just started.
func (c *Client) DisownCABundle(ctx context.Context, read *APIService) error {
	others := slices.DeleteFunc(slices.Clone(read.Metadata.ManagedFields), func(entry metav1.ManagedFieldsEntry) bool {
		return entry.Manager == fieldManager && entry.FieldsV1 != nil && strings.Contains(entry.FieldsV1.GetRawString(), `"f:caBundle"`)
	})
	if len(others) == len(read.Metadata.ManagedFields) || len(others) == 0 {
		return nil
	}
	entries, err := json.Marshal(others)
	if err == nil {
		_, err = c.patch(ctx, `{"metadata":{"resourceVersion":%q,"managedFields":%s}}`, read.Metadata.ResourceVersion, entries)
	}
	return err
}

// RefreshDiscovery changes an annotation, at which kube-apiserver fetches the server's discovery again.
// It otherwise does so only once a minute.
func (c *Client) RefreshDiscovery(ctx context.Context) error {
	_, err := c.patch(ctx, `{"metadata":{"annotations":{"syncstate.dev/discovery-changed":%q}}}`, time.Now().UTC().Format(time.RFC3339Nano))
	return err
}

func (c *Client) patch(ctx context.Context, format string, args ...any) (*APIService, error) {
	options := metav1.PatchOptions{FieldManager: fieldManager}
	return decode(c.resource.Patch(ctx, Name, types.MergePatchType, fmt.Appendf(nil, format, args...), options))
}
