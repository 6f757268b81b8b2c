package upstream

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/client-go/rest"
)

// ErrStarting stands for a 403 from a kube-apiserver that is not ready. Just after it starts, it forbids
// everything until it has loaded its RBAC rules.
var ErrStarting = errors.New("kube-apiserver is not ready and refuses requests, as it does just after a restart: try again shortly")

const rejectedCredentials = "kube-apiserver rejects the syncstate server's own credentials, not the caller's: " +
	"check the server's service account token or its --kubeconfig"

// ExplainOwnAccess returns a config whose requests fail with ErrStarting where a 403 is only passing.
func ExplainOwnAccess(config *rest.Config) (*rest.Config, error) {
	server, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return nil, err
	}
	config = rest.CopyConfig(config)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper {
		return &startDetector{next: next, readyz: server.JoinPath("/readyz")}
	})
	return config, nil
}

// ExplainReviewError rewords the failure of an access review, which callers would take to be about themselves.
func ExplainReviewError(err error) error {
	switch {
	case errors.Is(err, ErrStarting):
		return fmt.Errorf("the request cannot be authorized: %w", ErrStarting)
	case apierrors.IsUnauthorized(err):
		return errors.New("the request cannot be authorized: " + rejectedCredentials)
	default:
		return err
	}
}

// startDetector asks for kube-apiserver's readiness after each 403.
type startDetector struct {
	next   http.RoundTripper
	readyz *url.URL
}

var _ utilnet.RoundTripperWrapper = (*startDetector)(nil)

func (d *startDetector) WrappedRoundTripper() http.RoundTripper { return d.next }

func (d *startDetector) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := d.next.RoundTrip(request)
	if err != nil || response.StatusCode != http.StatusForbidden {
		return response, err
	}
	if d.isReady(request) {
		return response, nil
	}
	response.Body.Close()
	return nil, ErrStarting
}

// isReady asks with the refused request's credentials. The default roles let everyone read /readyz, so a
// 403 here means that they are not loaded yet.
func (d *startDetector) isReady(refused *http.Request) bool {
	probe, err := http.NewRequestWithContext(refused.Context(), http.MethodGet, d.readyz.String(), nil)
	if err != nil {
		return false
	}
	probe.Header = refused.Header.Clone()
	response, err := d.next.RoundTrip(probe)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.StatusCode == http.StatusOK
}
