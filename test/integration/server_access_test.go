package integration

import (
	"net/http"
	"testing"

	"k8s.io/apimachinery/pkg/types"
)

func TestProblemsWithTheServersOwnAccessAreNamed(t *testing.T) {
	d := serve(t, setup{proxied: true})
	robot := toys.create(t, newNamespace(t), "robot")
	isAboutAccess := func(r *http.Request) bool { return isAboutTargets(r) || isAccessReview(r) || r.URL.Path == "/readyz" }
	for _, test := range []struct {
		name string
		// answer stands in for kube-apiserver.
		answer interceptor
		want   string
	}{
		{"an invalid token", func(w http.ResponseWriter, r *http.Request, forward http.Handler) {
			r.Header.Set("Authorization", "Bearer expired")
			forward.ServeHTTP(w, r)
		}, "server's own credentials"},
		{"a kube-apiserver that has not loaded its roles", func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			w.WriteHeader(http.StatusForbidden)
		}, "just after a restart"},
	} {
		t.Run(test.name, func(t *testing.T) {
			u := toyWriter(t, robot.namespace)
			d.proxy.intercept(t, isAboutAccess, test.answer)
			// The administrator needs no access review, so these come as far as the target.
			for _, answer := range []response{get(t, robot.subresource()), robot.write(t, finished)} {
				check(t, answer.is(http.StatusServiceUnavailable, test.want))
				check(t, lacks(answer.body, "apiGroups"))
			}
			reviewed := call(t, u.Config, http.MethodPatch, robot.subresource(), types.MergePatchType, toJSON(t, finished))
			check(t, reviewed.is(http.StatusInternalServerError, test.want))
		})
	}
}
