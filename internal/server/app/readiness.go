package app

import (
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	genericserver "k8s.io/apiserver/pkg/server"
	"k8s.io/apiserver/pkg/server/healthz"
)

// initialLoad keeps a new replica out of the Service until it can answer lists.
type initialLoad struct {
	bindingsLoaded func() bool
	kindsLoading   func() int
	deadline       time.Time
	// done stays true: a kind that is bound later must not take every replica out of the Service at once.
	done atomic.Bool
}

func (l *initialLoad) checkBindings(*http.Request) error {
	if !l.bindingsLoaded() {
		return errors.New("the bindings have not been loaded yet")
	}
	return nil
}

func (l *initialLoad) checkKinds(req *http.Request) error {
	if l.done.Load() || time.Now().After(l.deadline) {
		return nil
	}
	if err := l.checkBindings(req); err != nil {
		return err
	}
	if count := l.kindsLoading(); count > 0 {
		return fmt.Errorf("%d bound kinds are still being loaded", count)
	}
	l.done.Store(true)
	return nil
}

// readinessChecks never ask whether a kind can be read: an unavailable APIService blocks every
// namespace deletion in the cluster.
func readinessChecks(load *initialLoad, authentication *genericserver.AuthenticationInfo) []healthz.HealthChecker {
	return []healthz.HealthChecker{
		healthz.NamedCheck("bindings-loaded", load.checkBindings),
		healthz.NamedCheck("kinds-loaded", load.checkKinds),
		healthz.NamedCheck("front-proxy-ca-loaded", func(*http.Request) error { return checkFrontProxyCA(authentication) }),
	}
}
