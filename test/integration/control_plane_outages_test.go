package integration

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// requireAnswers fails on a request that ran into the client's own patience instead of getting an error.
func requireAnswers(t *testing.T, failures []error) {
	t.Helper()
	check(t, is(errors.Join(failures...), func(err error) bool { return !errors.Is(err, context.DeadlineExceeded) }))
}

func TestAReplicaKilledInMidWrite(t *testing.T) {
	d := serve(t, setup{replicas: 2, proxied: true})
	l := startLoad(t)
	robot := toys.create(t, newNamespace(t), "robot")

	// The write reaches the target, and the replica dies before it hears of that.
	victim := d.replicas[0]
	restore := d.proxy.intercept(t, func(r *http.Request) bool { return isTargetPatch(r) && strings.Contains(r.URL.Path, "/robot/") }, func(_ http.ResponseWriter, r *http.Request, forward http.Handler) {
		forward.ServeHTTP(httptest.NewRecorder(), r)
		victim.Kill()
	})
	if answer, err := tryCall(t.Context(), direct(t, victim, plane.Admin), http.MethodPatch, robot.subresource(), "application/merge-patch+json", toJSON(t, finished)); err == nil {
		t.Fatalf("a dead replica answered %d", answer.code)
	}
	restore()
	check(t, robot.statusIs(t, `syncStatus: {lastSyncedGeneration: 1, phase: Finished, detail: ""}`))

	front.Route(d.replicas[1])
	l.awaitProgress(t)
	d.replicas[0] = d.start(t)
	front.Route(d.replicas...)
	requireAnswers(t, l.finish(t))
}

func TestAKubeAPIServerRestart(t *testing.T) {
	d := serve(t, setup{replicas: 2})
	l := startLoad(t)
	plane.APIServer.Kill()
	check(t, plane.StartAPIServer(t.Context()))
	requireAnswers(t, l.finish(t))
	for _, replica := range d.replicas {
		// A kube-apiserver that has not loaded its CRDs and RBAC yet must not be believed.
		check(t, lacks(replica.Log(), "KindNotServed", "MissingPermission"))
		check(t, errorOf(replica.Get(t.Context(), "/readyz")))
	}
}

func TestAnEtcdPause(t *testing.T) {
	d := serve(t, setup{replicas: 2})
	l := startLoad(t)
	robot := toys.create(t, newNamespace(t), "robot")
	config := direct(t, d.replicas[0], plane.Admin)
	get(t, toys.collection("")).list(t)

	plane.Etcd.Signal(syscall.SIGSTOP)
	resume := sync.OnceFunc(func() { plane.Etcd.Signal(syscall.SIGCONT) })
	defer resume()
	check(t, call(t, config, http.MethodGet, robot.subresource()+"?timeout=1s", "", "").is(http.StatusGatewayTimeout))
	check(t, call(t, config, http.MethodPatch, robot.subresource()+"?timeout=1s", "application/merge-patch+json", toJSON(t, finished)).is(http.StatusGatewayTimeout))
	check(t, call(t, config, http.MethodGet, robot.subresource()+"?resourceVersion=0", "", "").is(http.StatusOK))
	check(t, call(t, config, http.MethodGet, "/readyz", "", "").is(http.StatusOK))
	resume()

	requireAnswers(t, l.finish(t))
	check(t, same(verdict(robot.write(t, finished).view(t)), "True/Synced"))
}

func TestUpstreamThrottlingAndSlowAnswers(t *testing.T) {
	d := serve(t, setup{replicas: 2, proxied: true})
	l := startLoad(t)
	robot := toys.create(t, newNamespace(t), "robot")

	restore := d.proxy.intercept(t, isAboutTargets, func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.Header().Set("Retry-After", "2")
		http.Error(w, secret, http.StatusTooManyRequests)
	})
	for _, answer := range []response{get(t, robot.subresource()), get(t, everything(robot.namespace)), robot.write(t, finished)} {
		check(t, answer.is(http.StatusTooManyRequests))
		check(t, same(answer.header.Get("Retry-After"), "2"))
	}
	check(t, robot.statusIs(t, "null"))
	restore()
	l.awaitProgress(t)

	// The server's own limit ends a read whose caller has set none.
	restore = d.proxy.intercept(t, func(r *http.Request) bool { return strings.Contains(r.URL.Path, "/toys/robot") }, func(_ http.ResponseWriter, r *http.Request, _ http.Handler) {
		<-r.Context().Done()
	})
	check(t, robot.write(t, finished, "timeout=1s").is(http.StatusGatewayTimeout))
	check(t, get(t, robot.subresource()).is(http.StatusGatewayTimeout, "did not answer in time"))
	restore()

	restore = d.proxy.intercept(t, isTargetPatch, func(w http.ResponseWriter, r *http.Request, forward http.Handler) {
		forward.ServeHTTP(httptest.NewRecorder(), r)
		http.Error(w, secret, http.StatusBadGateway)
	})
	check(t, robot.write(t, finished).is(http.StatusServiceUnavailable, "may or may not have been applied"))
	restore()
	requireAnswers(t, l.finish(t))
}
