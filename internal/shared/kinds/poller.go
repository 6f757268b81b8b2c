package kinds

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

// Poller follows the cluster's aggregated discovery. client-go's discovery client would fetch the whole
// document at every check; with its ETag an unchanged one costs nothing. It is not safe for concurrent use.
type Poller struct {
	client *http.Client
	host   string

	core, named discoveryDocument
	latest      *Set
	// outdated is true from the change of a document until latest is made from it.
	outdated bool
}

type discoveryDocument struct {
	etag   string
	groups []apidiscoveryv2.APIGroupDiscovery
}

// NewPoller returns a client that has read nothing yet.
func NewPoller(config *rest.Config) (*Poller, error) {
	client, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, err
	}
	host, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return nil, err
	}
	return &Poller{client: client, host: strings.TrimSuffix(host.String(), "/")}, nil
}

// Get returns what the cluster serves now.
func (p *Poller) Get(ctx context.Context) (*Set, error) {
	if err := p.refresh(ctx, "/api", &p.core); err != nil {
		return nil, fmt.Errorf("reading discovery at /api: %w", err)
	}
	if err := p.refresh(ctx, "/apis", &p.named); err != nil {
		return nil, fmt.Errorf("reading discovery at /apis: %w", err)
	}
	if p.outdated {
		groups, resources, stale := discovery.SplitGroupsAndResources(apidiscoveryv2.APIGroupDiscoveryList{
			Items: slices.Concat(p.core.groups, p.named.groups),
		})
		p.latest, p.outdated = NewSet(groups, resources, stale, p.latest), false
	}
	return p.latest, nil
}

func (p *Poller) refresh(ctx context.Context, path string, document *discoveryDocument) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, p.host+path, nil)
	if err != nil {
		return err
	}
	request.Header.Set("Accept", discovery.AcceptV2)
	if document.etag != "" {
		request.Header.Set("If-None-Match", document.etag)
	}
	response, err := p.client.Do(request)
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
	*document, p.outdated = discoveryDocument{etag: response.Header.Get("ETag"), groups: list.Items}, true
	return nil
}
