//go:build realcrds

package integration

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

func installedKinds(t *testing.T, own ownCluster) sets.Set[schema.GroupKind] {
	t.Helper()
	kinds := sets.New[schema.GroupKind]()
	for _, list := range must(own.Client.Discovery().ServerPreferredResources())(t) {
		for _, resource := range list.APIResources {
			kinds.Insert(schema.FromAPIVersionAndKind(list.GroupVersion, resource.Kind).GroupKind())
		}
	}
	return kinds
}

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
		installed := installedKinds(t, own)
		eventually(t, func() error {
			// The catalog knows more projects than the folder holds.
			bindings := slices.DeleteFunc(own.bindings(t), func(b configv1alpha1.SyncStateBinding) bool {
				return !installed.Has(schema.GroupKind{Group: b.Spec.Resource.Group, Kind: b.Spec.Resource.Kind})
			})
			if len(bindings) < wantKinds {
				t.Fatalf("the kinds of %d shipped bindings are installed, want at least %d", len(bindings), wantKinds)
			}
			err := allAreReady(bindings)
			if err == nil {
				t.Logf("the kinds of %d shipped bindings are installed, and all of those are Ready", len(bindings))
			}
			return err
		})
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
			err := errors.Join(allAreReady(bindings), own.nothingBuiltInIsUnsynced(t))
			if err == nil {
				t.Logf("%d bindings serve %d kinds", len(bindings), served)
			}
			return err
		})
	})
}
