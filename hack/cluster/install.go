package cluster

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/syncstate/syncstate/internal/shared/apiservice"
)

// The names that artifacts/deploy uses.
const (
	Namespace  = "syncstate-system"
	Name       = "syncstate"
	APIService = apiservice.Name
	ServerName = Name + "." + Namespace + ".svc"
)

// Decode splits YAML into its objects.
func Decode(manifests string) ([]*unstructured.Unstructured, error) {
	var objects []*unstructured.Unstructured
	for decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(manifests)); ; {
		var object *unstructured.Unstructured
		switch err := decoder.Decode(&object); {
		case errors.Is(err, io.EOF):
			return objects, nil
		case err != nil:
			return nil, err
		case object != nil:
			objects = append(objects, object)
		}
	}
}

// Install applies artifacts/deploy. With no nodes, the Deployment only lends its arguments and
// environment to StartReplica, and the Service leads to a port on this machine.
func (c *Cluster) Install(ctx context.Context, port int) error {
	rendered, err := c.Kubectl(ctx, "", "kustomize", "artifacts/deploy")
	if err != nil {
		return err
	}
	objects, err := Decode(rendered)
	if err != nil {
		return err
	}
	var manifests strings.Builder
	for _, object := range objects {
		switch object.GetKind() {
		case "Deployment":
			var deployment appsv1.Deployment
			if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &deployment); err != nil {
				return err
			}
			c.server = deployment.Spec.Template.Spec.Containers[0]
			continue
		case "Service":
			object.Object["spec"] = map[string]any{"type": "ExternalName", "externalName": "localhost"}
		case "APIService":
			if err := unstructured.SetNestedField(object.Object, int64(port), "spec", "service", "port"); err != nil {
				return err
			}
		}
		data, err := object.MarshalJSON()
		if err != nil {
			return err
		}
		manifests.Write(data)
	}
	_, err = c.Kubectl(ctx, manifests.String(), "apply", "--server-side", "-f", "-")
	return err
}

// LoadExample applies artifacts/example, and waits until the server's role has its permissions on Toys.
func (c *Cluster) LoadExample(ctx context.Context) error {
	for _, command := range []string{
		"apply -f artifacts/example/crd.yaml -f artifacts/example/rbac.yaml",
		"wait --for=condition=Established crd/toys.example.com",
		"apply -f artifacts/example/toys.yaml",
		"apply -f artifacts/example/toys.yaml --server-side --subresource=status",
		"wait --for=jsonpath={.rules[0]} clusterrole/syncstate-targets --timeout=2m",
	} {
		// A new CRD has no conditions at first, which older kubectls take for an error.
		if err := c.APIServer.Await(ctx, func(ctx context.Context) error {
			_, err := c.Kubectl(ctx, "", strings.Fields(command)...)
			return err
		}); err != nil {
			return fmt.Errorf("loading the example: %w", err)
		}
	}
	return nil
}
