package integration

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const conditionsStatus = `{type: object, properties: {conditions: {type: array, items: {type: object, properties: {
	type: {type: string}, status: {type: string}, reason: {type: string}, message: {type: string}}}}}}`

func TestPluginProposesBindingsThatBecomeReady(t *testing.T) {
	serve(t, setup{})
	tests := []struct {
		name         string
		kind         *kind
		synced       string
		want         []string
		wantWritable bool
	}{{
		name: "by paths", kind: nameKind(kind{}), synced: "{syncStatus: {lastSyncedGeneration: 1, phase: Finished}}",
		want: []string{"observedGenerationPath: syncStatus.observedGeneration"}, wantWritable: true,
	}, {
		name: "by the condition that objects have", kind: nameKind(kind{status: conditionsStatus}),
		synced: "{conditions: [{type: Available, status: 'True'}]}",
		want:   []string{"the condition Available: 1 True", "condition: Available", "optional: true"},
	}, {
		name:   "by a phase",
		kind:   nameKind(kind{status: "{type: object, properties: {observedGeneration: {type: integer}, state: {type: string}}}"}),
		synced: "{observedGeneration: 1, state: Active}", want: []string{"status.state: 1 Active", "type: rules"},
	}}
	// kube-apiserver holds back the first creations of a new kind for two seconds, so they all start now.
	for _, test := range tests {
		test.kind.install(t)
	}
	ns := newNamespace(t)
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			k := test.kind
			o := k.create(t, ns, "one")
			o.setStatus(t, test.synced)
			proposal := shell(t, "kubectl syncstate bind %s", k.resource()).ends(t, 0, test.want...)
			check(t, same(strings.Contains(proposal, "widgets/status"), test.wantWritable))
			file := writeFile(t, proposal)
			previewed := shell(t, "kubectl get %s -n %s -o json | kubectl syncstate preview --binding %s -f - -o json",
				k.resource(), ns, file).ends(t, 0)

			applyBindings(t, file)
			awaitBinding(t, k.resource(), configv1alpha1.ReasonBound)
			check(t, holds(verdict(o.view(t)), "True"))
			// The preview is what the server then serves.
			check(t, same(&decode[v1alpha1.SyncStateList](t, previewed).Items[0], get(t, o.inCollection()).view(t)))
		})
	}
}

func TestPluginBindsFromTheCatalogOrSaysWhyNot(t *testing.T) {
	for _, test := range []struct {
		args     string
		wantCode int
		want     string
	}{
		{"deploy", 0, "type: auto"},
		{"nodes --own-condition example.com/Tuned --reporter tuner", 1, "pass --trust-phase"},
		{"nodes --own-condition example.com/Tuned --reporter tuner --trust-phase", 0, "trustPhase: true"},
		{"pods --own-condition Registered", 0, "Warning: without --reporter"},
		{"secrets", 1, "needs no binding"},
		{"toys --own-condition Registered", 1, "has no field status.conditions"},
		{"pods --own-condition 'not a type'", 1, "is not the type of a condition"},
		{"pods/web", 1, "is not one kind"},
		{"pods --all", 1, "but not both"},
	} {
		t.Run(test.args, func(t *testing.T) { shell(t, "kubectl syncstate bind %s", test.args).ends(t, test.wantCode, test.want) })
	}
}

func TestPluginBindsAnOwnedConditionWithItsRoles(t *testing.T) {
	serve(t, setup{})
	widgets, ns := nameKind(kind{status: conditionsStatus}), newNamespace(t)
	widgets.install(t)
	printed := shell(t, "kubectl syncstate bind %s --own-condition example.com/registered --reporter lb --trust-phase", widgets.resource()).ends(t, 0)
	applyBindings(t, writeFile(t, printed))
	awaitBinding(t, "lb."+widgets.resource(), configv1alpha1.ReasonBound)

	agent, resource := newUser(t, ns), widgets.resource()+"~lb"
	kubectl(t, "create", "rolebinding", "agent", "-n", ns, "--clusterrole", resource+"-syncstate-writer",
		"--serviceaccount", "default:"+agent.account())
	awaitAccess(t, agent.name, access{Namespace: ns, Verb: "list", Group: v1alpha1.GroupName, Resource: resource}, true)
	o := widgets.create(t, ns, "one")
	check(t, same(agent.shell(t, "kubectl syncstate can-i patch %s --reporter lb -n %s", widgets.resource(), ns).ends(t, 0), "yes\n"))
	agent.shell(t, "kubectl syncstate can-i patch %s -n %s", widgets.resource(), ns).ends(t, 1, "no", "is not bound")
	agent.shell(t, "kubectl syncstate set %s/one -n %s --phase Progressing", resource, ns).ends(t, 0)
	check(t, holds(fmt.Sprint(o.get(t).Object["status"]), "type:example.com/registered", "reason:Progressing"))

	const sameCondition = "{type: ownedCondition, trustPhase: true, ownedConditionConfig: {type: example.com/registered}}"
	// Creation times have whole seconds, and names break the tie: this one sorts after the reporter's.
	rival := uniqueName("rival")
	setBinding(t, rival, widgets.spec(sameCondition, ""))
	t.Cleanup(func() { deleteBinding(t, rival) })
	awaitBinding(t, rival, configv1alpha1.ReasonOverlap, "two reporters must not write the same field")
	check(t, o.write(t, "status: {phase: Error}").is(http.StatusServiceUnavailable))
}

func TestPluginBindsTheWholeCluster(t *testing.T) {
	own := startOwnCluster(t)
	check(t, own.LoadExample(t.Context()))
	role := own.bindAll(t)
	check(t, holds(role, `"deployments"`, `"namespaces"`, `"toys"`))
	check(t, lacks(role, "secrets", "configmaps", "events", "*", "patch", "/status"))
	eventually(t, func() error { return errors.Join(allAreReady(own.bindings(t)), own.nothingBuiltInIsUnsynced(t)) })
	own.shell(t, "kubectl syncstate bind --all | kubectl diff -f -").ends(t, 0)
}
