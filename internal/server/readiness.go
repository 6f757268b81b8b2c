package server

import (
	"errors"
	"net/http"

	genericserver "k8s.io/apiserver/pkg/server"
	"k8s.io/apiserver/pkg/server/healthz"

	"github.com/syncstate/syncstate/internal/cache"
)

// readinessChecks never ask whether a kind can be read: an unavailable APIService blocks every
// namespace deletion in the cluster.
func readinessChecks(views *cache.Cache, authentication *genericserver.AuthenticationInfo) []healthz.HealthChecker {
	checks := []healthz.HealthChecker{healthz.NamedCheck("bindings-loaded", func(*http.Request) error {
		if !views.Loaded() {
			return errors.New("the bindings have not been loaded yet")
		}
		return nil
	})}
	if frontProxy := authentication.RequestHeaderConfig; frontProxy != nil {
		checks = append(checks, healthz.NamedCheck("front-proxy-ca-loaded", func(*http.Request) error {
			// It is loaded after the port opens. Until then, kube-apiserver's requests would be anonymous.
			if _, loaded := frontProxy.CAContentProvider.VerifyOptions(); !loaded {
				return errors.New("the front proxy's CA has not been read from kube-system/extension-apiserver-authentication")
			}
			return nil
		}))
	}
	return checks
}
