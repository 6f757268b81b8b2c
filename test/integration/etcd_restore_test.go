package integration

import (
	"fmt"
	"net/http"
	"testing"

	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/hack/cluster"
)

// This test has a cluster of its own, since a restore leaves the controller manager with a wrong cache.
func TestAfterEtcdIsRestoredNoListShowsWhatWasUndone(t *testing.T) {
	own := must(cluster.StartWith(t.Context(), t.TempDir(), cluster.Options{Assets: plane.Assets}))(t)
	t.Cleanup(own.Stop)
	address := must(cluster.FreeAddress())(t)
	check(t, own.Install(t.Context(), address.Port))
	check(t, own.LoadExample(t.Context()))
	options := cluster.ReplicaOptions{Address: address, Args: []string{"--config=" + own.Root + "/artifacts/example/config.yaml"}}
	replica := must(own.StartReplica(t.Context(), options))(t)
	server := direct(t, replica, own.Admin)

	robot := object{kind: toys, namespace: "demo", name: "robot"}
	patchTarget := func(subresource, patch string) {
		path := "/apis/example.com/v1/namespaces/demo/toys/robot" + subresource
		check(t, call(t, own.Admin, http.MethodPatch, path, types.MergePatchType, toJSON(t, patch)).is(http.StatusOK))
	}
	listed := func(query string) (reason string) {
		eventually(t, func() error {
			list := call(t, server, http.MethodGet, toys.collection("demo")+query, "", "")
			if list.code == http.StatusOK {
				reason = list.reasons(t)[robot.viewName()]
			}
			return list.is(http.StatusOK)
		})
		return reason
	}
	patchTarget("/status", "status: {syncStatus: {lastSyncedGeneration: 1, phase: Finished}}")
	patchTarget("", "spec: {color: changed}")
	backup := must(own.BackUpEtcd())(t)

	// These keep the cache ahead of the writes that kube-apiserver makes as it starts.
	for i := range 200 {
		patchTarget("/status", fmt.Sprintf("status: {syncStatus: {lastSyncedGeneration: 2, detail: step %d}}", i))
	}
	check(t, same(listed(""), "Synced"))

	revision := func() uint64 {
		return number(call(t, own.Admin, http.MethodGet, "/api/v1/namespaces/demo/pods", "", "").list(t).ResourceVersion)
	}
	before := revision()
	check(t, own.RestoreEtcd(t.Context(), backup))
	if after := revision(); after >= before {
		t.Fatalf("the revision went from %d to %d, want it to go back", before, after)
	}
	check(t, same(listed(""), "GenerationBehind"))
	check(t, same(listed("&resourceVersion=0"), "GenerationBehind"))
}
