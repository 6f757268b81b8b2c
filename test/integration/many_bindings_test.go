package integration

import (
	"context"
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

func TestTwoHundredBindings(t *testing.T) {
	serve(t, setup{replicas: 1})
	const count = 200
	group, ns := uniqueName("many")+".example.com", newNamespace(t)
	apply(t, `{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: `+group+`, labels: {syncstate.dev/aggregate-to-server: "true"}},
		rules: [{apiGroups: [`+group+`], resources: ["*"], verbs: [get, list, watch, patch]}]}`)
	t.Cleanup(func() {
		kubectl(t, "delete", "--raw", "/apis/config.syncstate.dev/v1alpha1/syncstatebindings?labelSelector=many")
		// Their going must not reach the next test's lists.
		eventually(t, func() error {
			return lacks(must(serving.replicas[0].Get(context.Background(), "/metrics"))(t), `binding="kind0s.`+group)
		})
		kubectl(t, "delete", "--raw", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions?labelSelector=many")
	})
	kinds := make([]*kind, count)
	for i := range kinds {
		kinds[i] = &kind{group: group, name: fmt.Sprint("Kind", i), plural: fmt.Sprintf("kind%ds", i)}
		apply(t, strings.Replace(kinds[i].crd(), "metadata: {", "metadata: {labels: {many: ''}, ", 1))
		apply(t, fmt.Sprintf(`{apiVersion: config.syncstate.dev/v1alpha1, kind: SyncStateBinding,
			metadata: {name: %s, labels: {many: ''}}, spec: {%s}}`, kinds[i].resource(), kinds[i].spec(usualState, "")))
	}
	eventually(t, func() error {
		ready := 0
		for _, binding := range must(admin.ConfigV1alpha1().SyncStateBindings().List(t.Context(), metav1.ListOptions{LabelSelector: "many"}))(t).Items {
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

	// However many callers ask at once, and about whichever namespaces, they share their requests.
	const callers, metadataLists = 50, `syncstate_upstream_request_duration_seconds_count{verb="list-metadata"}`
	before := metric(t, serving.replicas[0], metadataLists)
	var lists errgroup.Group
	for i := range callers {
		lists.Go(func() error {
			list, err := tryCall(t.Context(), plane.Admin, http.MethodGet, everything(fmt.Sprint("empty", i)), "", "")
			return errors.Join(err, list.is(http.StatusOK), same(list.warnings(), ""))
		})
	}
	check(t, lists.Wait())
	perKind := (metric(t, serving.replicas[0], metadataLists) - before) / count
	t.Logf("%d consistent lists took %.1f upstream requests a kind", callers, perKind)
	if perKind < 1 || perKind > 6 {
		t.Errorf("got %.1f upstream requests a kind, want 1 to 6", perKind)
	}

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
