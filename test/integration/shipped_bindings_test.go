package integration

import (
	"net/http"
	"strings"
	"testing"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// applyBindings applies a file of bindings and roles until the test ends, and returns the names of the bindings.
func applyBindings(t *testing.T, path string) []string {
	t.Helper()
	var names []string
	for _, applied := range strings.Fields(kubectl(t, "apply", "-f", path, "-o", "name")) {
		if name, isBinding := strings.CutPrefix(applied, "syncstatebinding.config.syncstate.dev/"); isBinding {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		t.Fatalf("%s holds no binding", path)
	}
	t.Cleanup(func() {
		kubectl(t, "delete", "-f", path, "--wait=false")
		for _, name := range names {
			deleteBinding(t, name)
		}
	})
	return names
}

func TestBindingsStoredByThePreviousReleaseKeepWorking(t *testing.T) {
	serve(t, setup{})
	kustomizations := &kind{group: "kustomize.toolkit.fluxcd.io", name: "Kustomization", plural: "kustomizations", status: freeStatus}
	dummies := &kind{group: "k8syncer.gardener.cloud", name: "Dummy", plural: "dummies"}
	for _, k := range []*kind{kustomizations, dummies} {
		k.install(t)
		k.grant(t, true)
	}
	for _, name := range applyBindings(t, "test/integration/testdata/bindings-55d7f2c.yaml") {
		awaitBinding(t, name, configv1alpha1.ReasonBound)
	}

	ns := newNamespace(t)
	kubectl(t, "create", "deployment", "web", "-n", ns, "--image", secret, "--replicas", "0")
	kubectl(t, "create", "service", "clusterip", "web", "-n", ns, "--tcp", "80")
	kustomizations.create(t, ns, "apps").setStatus(t,
		"{observedGeneration: 1, conditions: [{type: Ready, status: 'False', reason: BuildFailed, observedGeneration: 1}]}")
	check(t, dummies.create(t, ns, "one").write(t, finished).is(http.StatusOK))
	eventually(t, func() error {
		return same(get(t, everything(ns)).reasons(t), map[string]string{
			"deployments.apps:web": "Synced", "services.core:web": "PhaseOnly",
			kustomizations.resource() + ":apps": "Error", dummies.resource() + ":one": "Synced",
		})
	})
}

func TestADeploymentUnderTheRealControllerManager(t *testing.T) {
	serve(t, setup{})
	for _, name := range applyBindings(t, "artifacts/bindings/kubernetes.yaml") {
		awaitBinding(t, name, configv1alpha1.ReasonBound)
	}
	ns := newNamespace(t)
	web := object{&kind{group: "apps", plural: "deployments"}, ns, "web"}
	await := func(parts ...string) {
		t.Helper()
		eventually(t, func() error { return get(t, web.subresource()).is(http.StatusOK, parts...) })
	}

	kubectl(t, "create", "deployment", "web", "-n", ns, "--image", secret)
	await(`"reason":"Progressing"`, "1 of 1 replicas updated, 0 of them available")
	// With no kubelet, the test says that the pod is ready. The gate would see through that, so test/node tests it.
	shell(t, `kubectl patch -n %[1]s $(kubectl get pods -n %[1]s -o name) --subresource status \
		-p '{"status":{"phase":"Running","conditions":[{"type":"Ready","status":"True"}]}}'`, ns).ends(t, 0)
	await(`"reason":"Synced"`, "1 of 1 replicas available")

	web.patch(t, "spec: {progressDeadlineSeconds: 1, template: {metadata: {labels: {version: two}}}}")
	check(t, lacks(verdict(web.view(t)), "True"))
	await(`"reason":"Error"`, "timed out progressing")
	kubectl(t, "rollout", "pause", "deployment/web", "-n", ns)
	await(`"reason":"Suspended"`)
	check(t, web.write(t, finished).is(http.StatusMethodNotAllowed))
}
