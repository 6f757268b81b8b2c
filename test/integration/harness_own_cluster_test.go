package integration

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/hack/cluster"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// ownCluster is a control plane with one replica, for a test about a whole cluster. The shared one holds what other tests have left.
type ownCluster struct {
	*cluster.Cluster
}

func startOwnCluster(t *testing.T) ownCluster {
	t.Helper()
	// The processes must outlast the test's other clean-ups.
	ctx := context.WithoutCancel(t.Context())
	own := must(cluster.StartWith(ctx, t.TempDir(), cluster.Options{Assets: plane.Assets}))(t)
	t.Cleanup(func() {
		own.Stop()
		check(t, own.DataRaces())
	})
	address := must(cluster.FreeAddress())(t)
	check(t, own.Install(ctx, address.Port))
	replica := must(own.StartReplica(ctx, cluster.ReplicaOptions{Address: address, Args: []string{"--binding-check-interval=1s"}}))(t)
	check(t, replica.AwaitAggregation(ctx))
	return ownCluster{own}
}

func (c ownCluster) shell(t *testing.T, script string) *command {
	t.Helper()
	return startShell(t, c.Kubeconfig, script)
}

// bindAll does the whole set-up, and returns the rules of the role that it gave the server.
func (c ownCluster) bindAll(t *testing.T) string {
	t.Helper()
	check(t, lacks(c.shell(t, "kubectl syncstate bind --all | kubectl apply -f -").ends(t, 0), "Warning"))
	return c.shell(t, "kubectl get clusterrole syncstate-target-all -o jsonpath={.rules}").ends(t, 0)
}

func (c ownCluster) bindings(t *testing.T) []configv1alpha1.SyncStateBinding {
	t.Helper()
	return must(clientset(c.Admin).ConfigV1alpha1().SyncStateBindings().List(t.Context(), metav1.ListOptions{}))(t).Items
}

func allAreReady(bindings []configv1alpha1.SyncStateBinding) error {
	var errs []error
	for _, binding := range bindings {
		if !meta.IsStatusConditionTrue(binding.Status.Conditions, configv1alpha1.ConditionReady) {
			errs = append(errs, fmt.Errorf("the binding %s has the conditions %+v, want it Ready", binding.Name, binding.Status.Conditions))
		}
	}
	return errors.Join(errs...)
}

// nothingBuiltInIsUnsynced also requires complete lists. The example's Toys have no controller here.
func (c ownCluster) nothingBuiltInIsUnsynced(t *testing.T) error {
	t.Helper()
	var errs []error
	wantListed := map[string]string{"syncstates": "services.core:kubernetes", "clustersyncstates": "namespaces.core:default"}
	for collection, present := range wantListed {
		list := call(t, c.Admin, http.MethodGet, apiPath+"/"+collection, "", "")
		if err := errors.Join(list.is(http.StatusOK, present), same(list.warnings(), "")); err != nil {
			return fmt.Errorf("%.1000s", err.Error())
		}
		for _, state := range list.list(t).Items {
			if state.Spec.Target.Kind != "Toy" && !strings.HasPrefix(verdict(&state), "True") {
				errs = append(errs, fmt.Errorf("%s reads %s (%s), want it synced", state.Name, verdict(&state), state.Status.Detail))
			}
		}
	}
	return errors.Join(errs...)
}
