package integration

import (
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// awaitUnservable checks that a failing object's kind is reported as unreadable, and not just left out.
func awaitUnservable(t *testing.T, o object, binding, reason, fix string) {
	t.Helper()
	awaitBinding(t, binding, reason, fix)
	check(t, get(t, o.subresource()).is(http.StatusServiceUnavailable, fix))
	check(t, holds(get(t, everything(o.namespace)).warnings(), v1alpha1.PartialListWarning, o.resource()))
	check(t, holds(must(serving.replicas[0].Get(t.Context(), "/metrics"))(t),
		`syncstate_binding_ready{binding="`+binding+`",reason="`+reason+`",source="api"} 0`))
	shell(t, "kubectl syncstate get --unsynced -n %s", o.namespace).ends(t, 1, "partial")
}

func TestABoundKindNeverVanishes(t *testing.T) {
	serve(t, setup{})
	widgets := newKind(t, kind{})
	o := widgets.create(t, newNamespace(t), "failing")
	o.setStatus(t, "{syncStatus: {phase: Error}}")
	name := createBinding(t, widgets.spec(usualState, "version: v1"))
	awaitServed := func(t *testing.T) {
		t.Helper()
		awaitBinding(t, name, configv1alpha1.ReasonBound)
		eventually(t, func() error { return get(t, everything(o.namespace)).is(http.StatusOK, `"reason":"Error"`) })
	}
	awaitServed(t)

	t.Run("its version is gone", func(t *testing.T) {
		v2 := "{name: v2, served: true, storage: false, schema: {openAPIV3Schema: " + freeStatus + "}}, "
		apply(t, strings.Replace(widgets.crd(), "{name: v1, served: true", v2+"{name: v1, served: false", 1))
		defer awaitServed(t)
		defer widgets.install(t)
		awaitUnservable(t, o, name, configv1alpha1.ReasonVersionNotServed, "set resource.version to one of v2")
	})

	t.Run("its API server is down", func(t *testing.T) {
		// Without the label, kube-apiserver lets the group be served elsewhere. It recreates the APIService once that is deleted.
		kubectl(t, "patch", "apiservice", "v1."+widgets.group, "--type=merge", "-p", toJSON(t,
			`{metadata: {labels: null}, spec: {service: {namespace: default, name: absent, port: 443}}}`))
		defer awaitServed(t)
		defer kubectl(t, "delete", "apiservice", "v1."+widgets.group, "--wait=false")
		awaitUnservable(t, o, name, configv1alpha1.ReasonDiscoveryStale, "kubectl describe apiservice v1."+widgets.group)
	})
}

func answerWith(code int) interceptor {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { w.WriteHeader(code) }
}

func TestTheServerSaysWhyItCannotCheckItsBindings(t *testing.T) {
	d := serve(t, setup{proxied: true})
	widgets := newKind(t, kind{})
	o := widgets.create(t, newNamespace(t), "one")
	name := widgets.bind(t, usualState)

	t.Run("it may not list them", func(t *testing.T) {
		restore := d.proxy.intercept(t, func(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/syncstatebindings") },
			answerWith(http.StatusForbidden))
		replica := d.start(t)
		defer replica.Stop()
		ask := func(path string) response {
			return call(t, direct(t, replica, plane.Admin), http.MethodGet, path, "", "")
		}
		const incomplete = `syncstate_binding_ready{binding="*",reason="Incomplete",source="api"} 0`

		check(t, holds(ask(everything(o.namespace)).warnings(), v1alpha1.PartialListWarning))
		check(t, ask(o.subresource()).is(http.StatusServiceUnavailable))
		eventually(t, func() error { return holds(ask("/metrics").body, incomplete) })
		check(t, holds(replica.Log(), "SyncStateBindings cannot be listed", "add the rule"))

		restore()
		eventually(t, func() error { return lacks(ask("/metrics").body, incomplete) })
		check(t, ask(o.subresource()).is(http.StatusOK))
	})

	t.Run("kube-apiserver has not loaded RBAC yet", func(t *testing.T) {
		before := len(d.replicas[0].Log())
		var probes atomic.Int64
		d.proxy.intercept(t, func(r *http.Request) bool {
			return r.URL.Path == "/readyz" || strings.HasSuffix(r.URL.Path, "rulesreviews")
		},
			func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
				if r.URL.Path == "/readyz" {
					probes.Add(1)
					w.WriteHeader(http.StatusForbidden)
					return
				}
				w.Header().Set("Content-Type", "application/json")
				_, _ = io.WriteString(w, `{"apiVersion": "authorization.k8s.io/v1", "kind": "SelfSubjectRulesReview", "status": {}}`)
			})
		eventually(t, func() error { return same(probes.Load() >= 3, true) })
		check(t, lacks(d.replicas[0].Log()[before:], "add the rule"))
		check(t, same(kubectl(t, "get", "syncstatebinding", name, "-o=jsonpath={.status.conditions[0].reason}"), configv1alpha1.ReasonBound))
	})

	t.Run("its token is invalid", func(t *testing.T) {
		d.proxy.intercept(t, func(r *http.Request) bool { return r.URL.Path == "/api" },
			func(w http.ResponseWriter, r *http.Request, forward http.Handler) {
				r.Header.Set("Authorization", "Bearer invalid")
				forward.ServeHTTP(w, r)
			})
		eventually(t, func() error { return holds(d.replicas[0].Log(), "does not accept the credentials", "its token") })
		check(t, get(t, o.subresource()).is(http.StatusOK))
	})
}
