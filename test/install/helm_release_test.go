package install

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/syncstate/syncstate/hack/cluster"
)

// The control plane has no node, so the test runs a replica in place of the release's pods.
func TestAReleaseServesItsCatalogAndCanBeUpgraded(t *testing.T) {
	plane, err := cluster.Start(t.Context(), t.TempDir())
	check(t, err)
	t.Cleanup(plane.Stop)
	helm := func(command string, args ...string) {
		t.Helper()
		mustRun(t, "helm", append([]string{command, "syncstate", "artifacts/chart", "--namespace", cluster.Namespace,
			"--kubeconfig", plane.Kubeconfig}, args...)...)
	}
	caBundle := func() []byte {
		t.Helper()
		bundle, err := plane.CABundle(t.Context())
		check(t, err)
		return bundle
	}

	helm("install", "--create-namespace")
	replica, err := plane.StartReplica(t.Context(), cluster.ReplicaOptions{Args: []string{"--catalog=kubernetes"}})
	check(t, err)
	check(t, replica.Await(t.Context(), func(ctx context.Context) error {
		loaded, err := replica.Get(ctx, "/apis/syncstate.dev/v1alpha1/loadedbindings")
		if err == nil && (!strings.Contains(loaded, `"deployments.apps"`) || strings.Contains(loaded, `"status":"False"`)) {
			return fmt.Errorf("want Deployments bound, and every binding Ready: %s", loaded)
		}
		return err
	}))

	managed := caBundle()
	helm("upgrade", "--set", "catalog.flux=true")
	if !bytes.Equal(caBundle(), managed) {
		t.Error("an upgrade has changed the caBundle, want the server's kept")
	}

	// Helm 4 applies on the server's side, and so refuses to change a field that another manager owns.
	replica.Kill()
	helm("upgrade", "--set", "certificate.source=secret,certificate.secretName=mine",
		"--set-file", "certificate.caBundle="+writeFile(t, t.TempDir(), "ca.crt", string(plane.CA.Cert)))
	if !bytes.Equal(caBundle(), plane.CA.Cert) {
		t.Errorf("the caBundle is %s, want the one in the values", caBundle())
	}
}
