//go:build realcrds

package integration

import (
	"errors"
	"fmt"
	"os"
	"testing"
)

// The operators' CRDs are not part of this project, so this test needs the build tag realcrds and OPERATOR_CRDS.
func TestRealCRDsAreServed(t *testing.T) {
	const wantKinds = 200
	folder := os.Getenv("OPERATOR_CRDS")
	if folder == "" {
		t.Fatal("OPERATOR_CRDS is not set: with the build tag realcrds it must name a folder of operators' CRDs")
	}
	own := startOwnCluster(t)
	must(own.Kubectl(t.Context(), "", "apply", "--server-side", "--force-conflicts", "--validate=false", "--recursive", "-f", folder))(t)
	eventually(t, func() error {
		return lacks(must(own.Kubectl(t.Context(), "", "get", "crds", "--no-headers",
			`-o=custom-columns=:.status.conditions[?(@.type=="Established")].status`))(t), "False", "<none>")
	})

	t.Run("by the shipped bindings", func(t *testing.T) {
		own.shell(t, "kubectl apply -k artifacts/bindings").ends(t, 0)
		eventually(t, func() error { return own.bindingsAreReady(t) })
		t.Logf("%d bindings are Ready", len(own.bindings(t)))
		own.shell(t, "kubectl delete -k artifacts/bindings --wait=false").ends(t, 0)
	})

	t.Run("by bind --all", func(t *testing.T) {
		check(t, lacks(own.bindAll(t), `"secrets"`, `"configmaps"`, "*"))
		eventually(t, func() error {
			served, bindings := 0, own.bindings(t)
			for _, binding := range bindings {
				served += int(binding.Status.ServedKinds)
			}
			if served < wantKinds {
				return fmt.Errorf("%d kinds are served, want at least %d", served, wantKinds)
			}
			err := errors.Join(own.bindingsAreReady(t), own.nothingBuiltInIsUnsynced(t))
			if err == nil {
				t.Logf("%d bindings serve %d kinds", len(bindings), served)
			}
			return err
		})
	})
}
