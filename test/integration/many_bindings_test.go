package integration

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// The file's name runs this test last: its CRDs keep the control plane busy for a while afterwards.
func TestTwoHundredBindings(t *testing.T) {
	serve(t, setup{replicas: 1})
	const count = 200
	group, ns := uniqueName("many")+".example.com", newNamespace(t)
	apply(t, `{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: `+group+`, labels: {syncstate.dev/aggregate-to-server: "true"}},
		rules: [{apiGroups: [`+group+`], resources: ["*"], verbs: [get, list, watch, patch]}]}`)
	t.Cleanup(func() {
		kubectl(t, "delete", "--raw", "/apis/config.syncstate.dev/v1alpha1/syncstatebindings")
		kubectl(t, "delete", "--raw", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions?labelSelector=many")
	})
	kinds := make([]*kind, count)
	for i := range kinds {
		kinds[i] = &kind{group: group, name: fmt.Sprint("Kind", i), plural: fmt.Sprintf("kind%ds", i)}
		apply(t, strings.Replace(kinds[i].crd(), "metadata: {", "metadata: {labels: {many: ''}, ", 1))
		setBinding(t, kinds[i].resource(), kinds[i].spec(usualState, ""))
	}
	eventually(t, func() error {
		ready := 0
		for _, binding := range must(admin.ConfigV1alpha1().SyncStateBindings().List(t.Context(), metav1.ListOptions{}))(t).Items {
			if meta.IsStatusConditionTrue(binding.Status.Conditions, configv1alpha1.ConditionReady) {
				ready++
			}
		}
		return same(ready, count)
	})
	var creations errgroup.Group
	for _, k := range kinds {
		// kube-apiserver holds back the first creations of a new kind for two seconds.
		creations.Go(func() error { return errorOf(object{k, ns, "one"}.tryCreate(t.Context())) })
	}
	check(t, creations.Wait())
	eventually(t, func() error {
		list := get(t, everything(ns))
		return errors.Join(list.is(http.StatusOK), same(strings.Count(list.body, `"type":"Synced"`), count), same(list.warnings(), ""))
	})

	from := cursor(t, ns)
	if len(from) > 4*count {
		t.Errorf("the cursor takes %d bytes", len(from))
	}
	watcher := openWatch(t, admin, ns, metav1.ListOptions{ResourceVersion: from})
	for _, k := range []*kind{kinds[0], kinds[count-1]} {
		check(t, object{k, ns, "one"}.write(t, finished).is(http.StatusOK))
		expect(t, watcher, "MODIFIED one True/Synced")
	}
}
