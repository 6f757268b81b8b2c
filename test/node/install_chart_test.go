//go:build linux

package node

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	realnode "github.com/syncstate/syncstate/hack/node"
)

// The steps share one install, of the packaged chart and the image archive of a release.
func TestTheLifeOfAHelmRelease(t *testing.T) {
	if _, err := exec.LookPath("helm"); err != nil {
		t.Fatalf("%v: install it, for example as conda-forge's kubernetes-helm", err)
	}
	withoutServer(t)
	const namespace = "platform"
	chart := filepath.Join(loadRelease(t, "v1.2.3"), "syncstate-1.2.3.tgz")
	shop := newRobot(t)
	values := filepath.Join(t.TempDir(), "values.yaml")
	check(t, os.WriteFile(values, fmt.Appendf(nil, "crd: {keep: false}\nbindings: {toys: {spec: %s, rules: %s}}", toySpec, toyRules), 0o600))

	t.Cleanup(func() {
		if t.Failed() {
			t.Log(kubectl(t, "describe", "pods", "--namespace", namespace))
			command := exec.Command("helm", "uninstall", "syncstate", "--ignore-not-found", "--namespace", namespace)
			command.Env = plane.Env(plane.Kubeconfig)
			check(t, command.Run())
		}
	})
	shell(t, "helm install syncstate %s --namespace %s --create-namespace --values %s", chart, namespace, values).ends(t, 0)
	pods := awaitServerPods(t, namespace, 2)
	ca := caIdentity(t, namespace)

	t.Run("a holder of the view role sees workloads with no further set-up", func(t *testing.T) {
		kubectl(t, "create", "deployment", "web", "--namespace", shop, "--image", realnode.BusyboxImage, "--replicas=0")
		kubectl(t, "create", "rolebinding", "viewer", "--namespace", shop, "--clusterrole=view", "--user=viewer")
		eventually(t, func() error {
			output, err := plane.Kubectl(t.Context(), "", "get", "--as=viewer", "--raw",
				"/apis/syncstate.dev/v1alpha1/namespaces/"+shop+"/deployments.apps/web/syncstate")
			return errors.Join(err, holds(output, `"reason":"Synced"`))
		})
		eventually(t, func() error {
			output, err := plane.Kubectl(t.Context(), "", "syncstate", "doctor")
			return errors.Join(holds(output, "2 pods are ready", "platform/syncstate has the permissions",
				"toys file Toy.example.com (all) status True Bound", "Found 0 problems."), err)
		})
	})

	t.Run("a killed pod comes back and loses no write", func(t *testing.T) {
		load := startLoad(t, shop)
		killContainer(t, &pods[0])
		shell(t, "kubectl wait pod/%s --namespace %s --timeout=5m --for=jsonpath='{.status.containerStatuses[0].restartCount}'=1",
			pods[0].Name, namespace).ends(t, 0)
		awaitServerPods(t, namespace, 2)
		// Requests that reach the dead pod fail until the kubelet has taken it out of the endpoints.
		if err := load.finish(t); errors.Is(err, errStale) {
			t.Errorf("want no stale answer: %v", err)
		}
	})

	t.Run("the disruption budget keeps one pod serving", func(t *testing.T) {
		shell(t, "kubectl wait pdb/syncstate --namespace %s --timeout=5m --for=jsonpath='{.status.disruptionsAllowed}'=1", namespace).ends(t, 0)
		load := startLoad(t, shop)
		// As in a drain, no replacement can start between the two evictions.
		kubectl(t, "cordon", realnode.Name)
		t.Cleanup(func() { kubectl(t, "uncordon", realnode.Name) })
		evict := func(name string) error {
			eviction := &policyv1.Eviction{ObjectMeta: metav1.ObjectMeta{Name: name, Namespace: namespace}}
			return plane.Client.PolicyV1().Evictions(namespace).Evict(t.Context(), eviction)
		}
		check(t, evict(pods[0].Name))
		if err := evict(pods[1].Name); !apierrors.HasStatusCause(err, policyv1.DisruptionBudgetCause) {
			t.Errorf("evicting the last pod gave %v, want a refusal by the budget", err)
		}
		kubectl(t, "uncordon", realnode.Name)
		awaitServerPods(t, namespace, 2)
		check(t, load.finish(t))
	})

	t.Run("an upgrade that binds more fails no request", func(t *testing.T) {
		load := startLoad(t, shop)
		shell(t, "helm upgrade syncstate %s --namespace %s --values %s --set catalog.flux=true", chart, namespace, values).ends(t, 0)
		awaitServerPods(t, namespace, 2)
		check(t, load.finish(t))
		shell(t, "kubectl syncstate doctor").ends(t, 0, "Kustomization.kustomize.toolkit.fluxcd.io (all) auto False KindNotServed")
		if caIdentity(t, namespace) != ca {
			t.Error("the CA's Secret has changed, want it kept")
		}
	})

	shell(t, "helm uninstall syncstate --namespace %[1]s --wait && kubectl delete namespace %[1]s", namespace).ends(t, 0)
	requireCleanCluster(t)
}
