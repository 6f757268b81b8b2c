package integration

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/openapi3"
	"k8s.io/kube-openapi/pkg/util/proto"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func TestKubectlReadsAndReplacesTheRawSubresource(t *testing.T) {
	serve(t, setup{})
	robot := toys.create(t, newNamespace(t), "robot")
	robot.setStatus(t, "{owner: nursery}")
	before := robot.get(t)

	state := decode[v1alpha1.SyncState](t, kubectl(t, "get", "--raw", robot.subresource()))
	check(t, same([]string{state.Kind, state.Name, verdict(state)}, []string{"SyncState", "robot", "False/NeverSynced"}))
	state.Status.LastSyncedGeneration, state.Status.Phase = new(int64(1)), v1alpha1.PhaseFinished
	answer := must(plane.Kubectl(t.Context(), string(must(json.Marshal(state))(t)), "replace", "--raw", robot.subresource(), "-f", "-"))(t)

	check(t, same(verdict(decode[v1alpha1.SyncState](t, answer)), "True/Synced"))
	check(t, robot.statusIs(t, `{owner: nursery, syncStatus: {lastSyncedGeneration: 1, phase: Finished, detail: ""}}`))
	after := robot.get(t)
	check(t, same([]any{after.Object["spec"], after.GetGeneration()}, []any{before.Object["spec"], before.GetGeneration()}))
}

func TestKubectlGet(t *testing.T) {
	serve(t, setup{})
	ns := newNamespace(t)
	toys.create(t, ns, "ball").markSynced(t)
	kite := toys.create(t, ns, "kite")
	kite.patch(t, "metadata: {labels: {flies: high}}")
	kite.setStatus(t, `{syncStatus: {phase: Error, detail: "torn\e[31m\nsecond line"}}`)

	check(t, holds(squeeze(kubectl(t, "get", "syncstates", "-n", ns)), "NAME SYNCED PHASE GENERATION LAST-SYNCED AGE\n", "toys.example.com:ball True Finished 1 1 ", "toys.example.com:kite False Error 1 "))
	wide := squeeze(kubectl(t, "get", "syncstate", "toys.example.com:kite", "-n", ns, "-o", "wide"))
	check(t, holds(wide, "AGE REASON REVISION DETAIL", "Error torn"))
	check(t, lacks(wide, "\x1b", "second line"))
	check(t, holds(kubectl(t, "get", "syncstate", "toys.example.com:ball", "-n", ns, "-o", "yaml"), "kind: SyncState", "lastSyncedGeneration: 1", "readOnly: false"))
	check(t, holds(squeeze(kubectl(t, "get", "syncstates", "-A")), ns+" toys.example.com:kite", "demo toys.example.com:robot"))
	check(t, holds(kubectl(t, "get", "toys", "-n", ns), "COLOR", secret))

	for selector, want := range map[string]string{
		"--selector=flies=high":                                      "kite",
		"--selector=!flies":                                          "ball",
		"--field-selector=synced=false":                              "kite",
		"--field-selector=synced!=false":                             "ball",
		"--field-selector=status.phase=Finished":                     "ball",
		"--field-selector=spec.target.name=kite":                     "kite",
		"--field-selector=spec.target.resource=toys.example.com":     "ball kite",
		"--field-selector=spec.target.resource!=toys.example.com":    "",
		"--field-selector=metadata.name=toys.example.com:ball":       "ball",
		"--field-selector=metadata.name=ball":                        "",
		"--field-selector=metadata.namespace=demo":                   "",
		"--field-selector=metadata.namespace=" + ns + ",synced=true": "ball",
	} {
		if got := kubectl(t, "get", "syncstates", "-n", ns, selector, "-o=jsonpath={.items[*].spec.target.name}"); got != want {
			t.Errorf("%s selects %q, want %q", selector, got, want)
		}
	}
	check(t, get(t, apiPath+"/syncstates?fieldSelector=status.detail%3Dx").is(http.StatusBadRequest, "use one of"))
	check(t, get(t, apiPath+"/syncstates?fieldSelector=synced%3DFalse").is(http.StatusBadRequest, "true, false or unknown"))
	check(t, holds(get(t, apiPath+"/syncstates?fieldSelector=spec.target.resource%3Dtoys").warnings(), "no resource that is bound"))
	shell(t, "kubectl get syncstate kite -n %s", ns).ends(t, 1, "toys.example.com:robot")
}

func TestKubectlWrites(t *testing.T) {
	serve(t, setup{})
	robot := toys.create(t, newNamespace(t), "robot")
	const manifest = `echo '{"apiVersion":"syncstate.dev/v1alpha1","kind":"SyncState","metadata":{"name":"toys.example.com:robot"},"status":{"detail":"DETAIL"}}' | `
	for _, step := range []struct{ detail, script string }{
		{"strategic", `kubectl patch syncstate toys.example.com:robot -p '{"status":{"phase":"Progressing","detail":"DETAIL"}}'`},
		{"status", `kubectl patch syncstate toys.example.com:robot --subresource status --type merge -p '{"status":{"detail":"DETAIL"}}'`},
		{"applied", manifest + `kubectl apply -f -`},
		{"reapplied", manifest + `kubectl apply -f -`},
		{"server-side", manifest + `kubectl apply --server-side -f -`},
		{"edited", `KUBE_EDITOR="sed -i.bak s/server-side/DETAIL/" kubectl edit syncstate toys.example.com:robot`},
	} {
		shell(t, "%s -n %s", strings.ReplaceAll(step.script, "DETAIL", step.detail), robot.namespace).ends(t, 0)
		check(t, robot.statusIs(t, "syncStatus: {phase: Progressing, detail: "+step.detail+"}"))
	}
	check(t, same(len(robot.get(t).GetAnnotations()), 0))
	shell(t, "kubectl delete syncstate toys.example.com:robot -n %s", robot.namespace).ends(t, 1, "MethodNotAllowed")
}

func TestDiscoveryAndOpenAPIWithSeveralKinds(t *testing.T) {
	widgets, global := newKind(t, kind{}), newKind(t, kind{clusterScoped: true})
	serve(t, setup{entries: []string{widgets.entry(usualState, ""), global.entry(usualState, "")}})

	check(t, same(squeeze(kubectl(t, "api-resources", "--api-group=syncstate.dev", "--no-headers")),
		"clustersyncstates syncstate.dev/v1alpha1 false ClusterSyncState\nsyncstates syncstate.dev/v1alpha1 true SyncState"))
	check(t, get(t, apiPath).is(http.StatusOK, `"toys.example.com/syncstate"`, `"`+widgets.resource()+`/syncstate"`, `"`+global.resource()+`/syncstate"`))
	eventually(t, func() error { return aggregatedDiscoveryHas(t, global.resource()) })
	check(t, holds(kubectl(t, "get", "syncstate", "-n", "demo"), "toys.example.com:robot"))

	eventually(t, func() error { return errorOf(plane.Kubectl(t.Context(), "", "explain", "syncstates.status")) })
	check(t, holds(kubectl(t, "explain", "syncstates.status"), "lastSyncedGeneration", "Absent"))
	v3 := must(openapi3.NewRoot(admin.Discovery().OpenAPIV3()).GVSpec(schema.GroupVersion{Group: "syncstate.dev", Version: "v1alpha1"}))(t)
	check(t, same(v3.Components.Schemas[v1alpha1.ClusterSyncState{}.OpenAPIModelName()] != nil, true))
	eventually(t, func() error {
		models := must(proto.NewOpenAPIData(must(admin.Discovery().OpenAPISchema())(t)))(t)
		return same(slices.Contains(models.ListModels(), v1alpha1.SyncState{}.OpenAPIModelName()), true)
	})
}

func aggregatedDiscoveryHas(t *testing.T, resource string) error {
	_, lists, err := admin.Discovery().ServerGroupsAndResources()
	if err != nil {
		return err
	}
	return holds(string(must(json.Marshal(lists))(t)), resource+"/syncstate")
}
