package integration

import (
	"strings"
	"testing"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func TestPluginProposesBindingsThatBecomeReady(t *testing.T) {
	serve(t, setup{})
	const conditions = "conditions: {type: array, items: {type: object, properties: {type: {type: string}, status: {type: string}}}}"
	for _, row := range []struct {
		kind         kind
		synced, want string
		writes       bool
	}{
		{kind{}, "{syncStatus: {lastSyncedGeneration: 1, phase: Finished}}", "observedGenerationPath: syncStatus.observedGeneration", true},
		{kind{status: "{type: object, properties: {" + conditions + "}}"}, "{conditions: [{type: Ready, status: 'True'}]}", "trustPhase: true", false},
		{kind{status: "{type: object, properties: {observedGeneration: {type: integer}, state: {type: string, enum: [Active, Failed, Starting]}}}"}, "{observedGeneration: 1, state: Active}", `in ["Active"]`, false},
	} {
		k := nameKind(row.kind)
		k.install(t)
		o := k.create(t, newNamespace(t), "one")
		o.setStatus(t, row.synced)
		proposal := shell(t, "kubectl syncstate bind %s", k.resource()).ends(t, 0, row.want)
		check(t, same(strings.Contains(proposal, "widgets/status"), row.writes))
		file := writeFile(t, proposal)
		previewed := shell(t, "kubectl get %s -n %s -o json | kubectl syncstate preview --binding %s -f - -o json", k.resource(), o.namespace, file).ends(t, 0)

		kubectl(t, "apply", "-f", file)
		t.Cleanup(func() { deleteBinding(t, k.resource()) })
		awaitBinding(t, k.resource(), "Bound")
		check(t, holds(verdict(o.view(t)), "True"))
		// The preview is what the server then serves.
		check(t, same(&decode[v1alpha1.SyncStateList](t, previewed).Items[0], get(t, o.inCollection()).view(t)))
	}
	shell(t, "kubectl syncstate bind configmaps").ends(t, 1, "declares no")
}
