//go:build linux

package node

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/syncstate/syncstate/hack/cluster"
	realnode "github.com/syncstate/syncstate/hack/node"
)

func loadCurrentImage(t *testing.T) {
	t.Helper()
	check(t, machine.LoadServerImage(t.Context(), realnode.ServerImage, filepath.Join(plane.Root, "bin", "apiserver")))
}

// uninstallIfFailed leaves the node fit for the next test. A test that passes has uninstalled as its last step.
func uninstallIfFailed(t *testing.T, kustomization string) {
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(kubectl(t, "describe", "pods", "--all-namespaces", "--selector=app.kubernetes.io/name=syncstate"))
			kubectl(t, "delete", "apiservice", cluster.APIService, "--ignore-not-found")
			kubectl(t, "delete", "--kustomize", kustomization, "--ignore-not-found")
		}
	})
}

func TestAnUpgradeFromThePreviousReleaseFailsNoRequest(t *testing.T) {
	withoutServer(t)
	previous := loadPreviousRelease(t)
	loadCurrentImage(t)
	shop := newRobot(t)
	uninstallIfFailed(t, "artifacts/deploy")
	kubectl(t, "apply", "--kustomize", previous)
	awaitServerPods(t, cluster.Namespace, 2)

	kubectl(t, "apply", "--filename", filepath.Join(previous, "artifacts", "bindings", "kubernetes.yaml"))
	apply(t, "", fmt.Sprintf(`
{apiVersion: config.syncstate.dev/v1alpha1, kind: SyncStateBinding, metadata: {name: toys}, spec: %s}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: syncstate-target-toys, labels: {syncstate.dev/aggregate-to-server: "true"}}
rules: %s`, toySpec, toyRules))
	removeRoles := func() { kubectl(t, "delete", "clusterroles", "--selector=syncstate.dev/aggregate-to-server") }
	t.Cleanup(removeRoles)
	kubectl(t, "wait", "syncstatebindings", "--all", "--for=condition=Ready", "--timeout=5m")
	kept := func() map[string]string {
		return map[string]string{
			"the CA's Secret": caIdentity(t, cluster.Namespace),
			"the bindings": kubectl(t, "get", "syncstatebindings",
				`--output=jsonpath={range .items[*]}{.metadata.uid} {.spec} {.status.conditions[0].status}{"\n"}{end}`),
			"the server's permissions on targets": kubectl(t, "get", "clusterrole", "syncstate-targets", "--output=jsonpath={.rules}"),
		}
	}
	before := kept()

	load := startLoad(t, shop)
	kubectl(t, "apply", "--kustomize", "artifacts/deploy")
	for _, pod := range awaitServerPods(t, cluster.Namespace, 2) {
		if image := pod.Spec.Containers[0].Image; image != "syncstate:dev" {
			t.Errorf("the pod %s runs %s, want the new image", pod.Name, image)
		}
	}
	check(t, load.finish(t))
	for name, after := range kept() {
		if after != before[name] {
			t.Errorf("the upgrade changed %s to\n%s\nwant\n%s", name, after, before[name])
		}
	}
	shell(t, "kubectl syncstate doctor").ends(t, 0, "deployments.apps object Deployment.apps (all) cel True Bound")

	check(t, machine.UninstallServer(t.Context()))
	removeRoles()
	requireCleanCluster(t)
}

func TestOneOverlayInstallsComponentsInAnotherNamespace(t *testing.T) {
	withoutServer(t)
	loadCurrentImage(t)
	overlay := t.TempDir()
	check(t, os.CopyFS(filepath.Join(overlay, "artifacts"), os.DirFS(filepath.Join(plane.Root, "artifacts"))))
	// One node has room for one pod on the host's network.
	check(t, os.WriteFile(filepath.Join(overlay, "kustomization.yaml"), []byte(`
namespace: elsewhere
resources: [artifacts/deploy]
components: [artifacts/components/workloads, artifacts/components/host-network, artifacts/components/network-policy]
replicas: [{name: syncstate, count: 1}]
`), 0o600))
	uninstallIfFailed(t, overlay)
	kubectl(t, "apply", "--kustomize", overlay)
	if address := awaitServerPods(t, "elsewhere", 1)[0].Status.PodIP; address != realnode.IP {
		t.Errorf("the pod has the address %s, want the node's", address)
	}
	eventually(t, func() error {
		output, err := plane.Kubectl(t.Context(), "", "get", "syncstate", "deployments.apps:syncstate", "--namespace=elsewhere")
		return errors.Join(err, holds(output, "deployments.apps:syncstate True"))
	})
	shell(t, "make uninstall DEPLOY=%s", overlay).ends(t, 0)
	requireCleanCluster(t)
}
