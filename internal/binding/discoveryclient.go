package binding

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	apidiscoveryv2 "k8s.io/api/apidiscovery/v2"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
)

var errCredentialsRejected = errors.New("kube-apiserver does not accept the credentials (401 Unauthorized): " +
	"check that the service account exists and that its token, or the kubeconfig, is valid")

// DiscoveryClient follows the cluster's aggregated discovery. client-go's discovery client would fetch the whole
// document at every check; with its ETag an unchanged one costs nothing. It is not safe for concurrent use.
type DiscoveryClient struct {
	client *http.Client
	host   string

	core, named discoveryDocument
	latest      *Discovery
	// outdated is true from the change of a document until latest is made from it.
	outdated bool
}

type discoveryDocument struct {
	etag   string
	groups []apidiscoveryv2.APIGroupDiscovery
}

// NewDiscoveryClient returns a client that has read nothing yet.
func NewDiscoveryClient(config *rest.Config) (*DiscoveryClient, error) {
	client, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, err
	}
	host, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return nil, err
	}
	return &DiscoveryClient{client: client, host: strings.TrimSuffix(host.String(), "/")}, nil
}

// Get returns what the cluster serves now.
func (c *DiscoveryClient) Get(ctx context.Context) (*Discovery, error) {
	if err := c.refresh(ctx, "/api", &c.core); err != nil {
		return nil, fmt.Errorf("reading discovery at /api: %w", err)
	}
	if err := c.refresh(ctx, "/apis", &c.named); err != nil {
		return nil, fmt.Errorf("reading discovery at /apis: %w", err)
	}
	if c.outdated {
		c.latest = newDiscovery(apidiscoveryv2.APIGroupDiscoveryList{Items: slices.Concat(c.core.groups, c.named.groups)}, c.latest)
		c.outdated = false
	}
	return c.latest, nil
}

func (c *DiscoveryClient) refresh(ctx context.Context, path string, document *discoveryDocument) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.host+path, nil)
	if err != nil {
		return err
	}
	request.Header.Set("Accept", discovery.AcceptV2)
	if document.etag != "" {
		request.Header.Set("If-None-Match", document.etag)
	}
	response, err := c.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusOK:
	case http.StatusNotModified:
		return nil
	case http.StatusUnauthorized:
		return errCredentialsRejected
	case http.StatusForbidden:
		return errors.New("kube-apiserver answered 403 Forbidden, as it does for a moment while it starts; " +
			"if that lasts, restore the ClusterRoleBinding system:discovery")
	case http.StatusNotAcceptable:
		return errors.New("the cluster has no aggregated discovery, which takes Kubernetes 1.30 or later")
	default:
		return fmt.Errorf("kube-apiserver answered %s", response.Status)
	}
	var list apidiscoveryv2.APIGroupDiscoveryList
	if err := json.NewDecoder(response.Body).Decode(&list); err != nil {
		return err
	}
	*document, c.outdated = discoveryDocument{etag: response.Header.Get("ETag"), groups: list.Items}, true
	return nil
}
