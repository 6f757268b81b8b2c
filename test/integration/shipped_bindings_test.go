package integration

import (
	"net/http"
	"os"
	"slices"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// applyBindings applies ready-made bindings until the test ends.
func applyBindings(t *testing.T, path string) []configv1alpha1.SyncStateBinding {
	kubectl(t, "apply", "-f", path)
	bindings := must(admin.ConfigV1alpha1().SyncStateBindings().List(t.Context(), metav1.ListOptions{}))(t).Items
	t.Cleanup(func() {
		kubectl(t, "delete", "-f", path)
		for _, binding := range bindings {
			deleteBinding(t, binding.Name)
		}
	})
	return bindings
}

// The operators' CRDs are not part of this project. Where OPERATOR_CRDS names a folder that holds them
// all, their bindings must become Ready too; otherwise they must be waiting for their kinds alone.
func TestReadyMadeBindingsBecomeReady(t *testing.T) {
	serve(t, setup{})
	crds := os.Getenv("OPERATOR_CRDS")
	if crds != "" {
		kubectl(t, "apply", "--server-side", "--recursive", "-f", crds)
	}
	bindings := applyBindings(t, "artifacts/bindings")
	check(t, same(len(bindings), 24))
	for _, binding := range bindings {
		reason := configv1alpha1.ReasonKindNotServed
		if crds != "" || slices.Contains([]string{"", "apps", "batch"}, binding.Spec.Resource.Group) {
			reason = configv1alpha1.ReasonBound
		}
		awaitBinding(t, binding.Name, reason)
	}
}

func TestADeploymentUnderTheRealControllerManager(t *testing.T) {
	serve(t, setup{})
	for _, binding := range applyBindings(t, "artifacts/bindings/kubernetes.yaml") {
		awaitBinding(t, binding.Name, configv1alpha1.ReasonBound)
	}
	ns := newNamespace(t)
	web := object{&kind{group: "apps", plural: "deployments"}, ns, "web"}
	await := func(parts ...string) {
		t.Helper()
		eventually(t, func() error { return get(t, web.subresource()).is(http.StatusOK, parts...) })
	}

	kubectl(t, "create", "deployment", "web", "-n", ns, "--image", secret)
	await(`"reason":"Progressing"`, "1 of 1 replicas updated, 0 available")
	// With no kubelet, the test says that the pod is ready.
	shell(t, `kubectl patch -n %[1]s $(kubectl get pods -n %[1]s -o name) --subresource status -p '{"status":{"phase":"Running","conditions":[{"type":"Ready","status":"True"}]}}'`, ns).ends(t, 0)
	shell(t, "kubectl syncstate wait deploy/web -n %s --timeout 80s", ns).ends(t, 0, "deployments.apps:web Synced")

	web.patch(t, "spec: {progressDeadlineSeconds: 1, template: {metadata: {labels: {version: two}}}}")
	check(t, lacks(verdict(web.view(t)), "True"))
	shell(t, "kubectl syncstate wait deploy/web -n %s --timeout 80s", ns).ends(t, 2, "timed out progressing")
	kubectl(t, "rollout", "pause", "deployment/web", "-n", ns)
	await("Paused.")
	check(t, web.write(t, finished).is(http.StatusMethodNotAllowed))
}
