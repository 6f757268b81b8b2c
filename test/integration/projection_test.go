package integration

import (
	"fmt"
	"net/http"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func TestViewMirrorsTheTargetAndNothingElse(t *testing.T) {
	d := serve(t, setup{replicas: 2})
	robot := toys.create(t, newNamespace(t), "robot")
	target := robot.patch(t, "metadata: {labels: {team: a}, annotations: {note: "+secret+"}, finalizers: [example.com/hold]}")

	state := get(t, robot.inCollection()).view(t)
	check(t, same(state.ObjectMeta, metav1.ObjectMeta{
		Name: "toys.example.com:robot", Namespace: robot.namespace, UID: state.UID, ResourceVersion: target.GetResourceVersion(), Generation: 1,
		CreationTimestamp: target.GetCreationTimestamp(), Labels: map[string]string{"team": "a"},
		OwnerReferences: []metav1.OwnerReference{{APIVersion: "example.com/v1", Kind: "Toy", Name: "robot", UID: target.GetUID()}},
	}))
	check(t, same(state.Spec, v1alpha1.SyncStateSpec{
		Target: v1alpha1.TargetReference{Resource: "toys.example.com", Kind: "Toy", Name: "robot", UID: target.GetUID()}, Verbosity: v1alpha1.VerbosityDetail,
	}))
	if state.UID == "" || state.UID == target.GetUID() {
		t.Errorf("the view needs a uid of its own, and has %q", state.UID)
	}
	for _, replica := range d.replicas {
		check(t, same(call(t, direct(t, replica, plane.Admin), http.MethodGet, robot.inCollection(), "", "").view(t), state))
	}
}

func TestConditionsTable(t *testing.T) {
	free, services := newKind(t, kind{status: freeStatus}), &kind{group: "core", plural: "services"}
	ns, trusting := newNamespace(t), newNamespace(t)
	apply(t, `{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: services, labels: {syncstate.dev/aggregate-to-server: "true"}},
		rules: [{apiGroups: [""], resources: [services], verbs: [get, list, watch]}]}`)
	awaitAccess(t, "system:serviceaccount:syncstate-system:syncstate", access{Verb: "list", Resource: "services"}, true)
	const serviceEntry = "- {id: %[1]s, resource: {version: v1, kind: Service, namespace: %[1]s}, state: {type: annotation, verbosity: phase, trustPhase: %[2]t}}\n"
	serve(t, setup{entries: []string{free.entry(observedState, ""), fmt.Sprintf(serviceEntry, ns, false), fmt.Sprintf(serviceEntry, trusting, true)}})

	// Every target is at generation 2.
	for _, row := range []struct{ status, want string }{
		{"{lastSyncedGeneration: [" + secret + "], phase: Finished}", "Unknown/InvalidState"},
		{"{lastSyncedGeneration: 2, phase: " + secret + "}", "Unknown/InvalidState"},
		{"{lastSyncedGeneration: 2, phase: Deleting}", "False/Deleting"},
		{"{observedGeneration: 1, phase: ErrorDeleting}", "False/ErrorDeleting"},
		{"{lastSyncedGeneration: 1, observedGeneration: 1, phase: Error}", "False/GenerationBehind"},
		{"{lastSyncedGeneration: 1, observedGeneration: 2, phase: Error}", "False/Error"},
		{"{lastSyncedGeneration: 2, phase: Progressing}", "False/Progressing"},
		{"{lastSyncedGeneration: 2}", "False/NeverSynced"},
		{"{lastSyncedGeneration: -1, phase: Finished}", "False/NeverSynced"},
		{"{lastSyncedGeneration: 1, phase: Finished}", "False/GenerationBehind"},
		{"{lastSyncedGeneration: 3, phase: Finished}", "False/GenerationBehind"},
		{"{lastSyncedGeneration: 2, observedGeneration: 1, phase: Finished}", "True/Synced"},
		{`{lastSyncedGeneration: "2", phase: Finished}`, "True/Synced"},
	} {
		o := free.create(t, ns, uniqueName("o"))
		o.changeSpec(t)
		o.setStatus(t, "{syncStatus: "+row.status+"}")
		state := o.view(t)
		if verdict(state) != row.want || meta.IsStatusConditionTrue(state.Status.Conditions, "Reconciling") == (row.want == "True/Synced") {
			t.Errorf("%s gives %+v, want %s", row.status, state.Status.Conditions, row.want)
		}
	}

	held := free.create(t, ns, "held")
	held.patch(t, "metadata: {finalizers: [example.com/hold]}")
	held.delete(t)
	held.markSynced(t)
	check(t, same(verdict(held.view(t)), "False/Deleting"))

	for namespace, want := range map[string]string{ns: "Unknown/NoGeneration", trusting: "True/PhaseOnly"} {
		apply(t, `{apiVersion: v1, kind: Service, metadata: {name: web, namespace: `+namespace+`, annotations: {state.k8syncer.gardener.cloud/phase: Finished}},
			spec: {type: ExternalName, externalName: `+secret+`}}`)
		check(t, same(verdict(object{services, namespace, "web"}.view(t)), want))
	}
}

func TestPathsAndVerbosities(t *testing.T) {
	free := newKind(t, kind{status: freeStatus})
	const write = "status: {lastSyncedGeneration: 1, phase: Finished, detail: done}"
	rows := []struct{ namespace, verbosity, path, want, warning string }{
		{verbosity: "generation", path: `a.b.c`, want: `{a: {b: {c: 1}}}`, warning: "status.phase was not written"},
		{verbosity: "phase", path: `a\.b.c`, want: `{a.b: {c: 1}, p: Finished}`, warning: "status.detail was not written"},
		{verbosity: "detail", path: `a\\.b.c`, want: `{'a\': {b: {c: 1}}, p: Finished, d: done}`},
		{verbosity: "detail", path: `a\a.b.c\`, want: `{'a\a': {b: {'c\': 1}}, p: Finished, d: done}`},
	}
	var entries []string
	for i, row := range rows {
		rows[i].namespace = newNamespace(t)
		entries = append(entries, free.entry(fmt.Sprintf("{type: status, verbosity: %s, statusConfig: {generationPath: '%s', phasePath: p, detailPath: d}}", row.verbosity, row.path), "namespace: "+rows[i].namespace))
	}
	serve(t, setup{entries: entries})

	for _, row := range rows {
		o := free.create(t, row.namespace, "one")
		if row.warning != "" {
			check(t, o.write(t, write, "fieldValidation=Strict").is(http.StatusUnprocessableEntity, "verbosity is "+row.verbosity))
			check(t, o.statusIs(t, "null"))
		}
		answer := o.write(t, write)
		check(t, same(verdict(answer.view(t)), "True/Synced"))
		check(t, holds(answer.warnings(), row.warning))
		check(t, same(answer.warnings() == "", row.warning == ""))
		check(t, o.statusIs(t, row.want))
	}
	check(t, same(len(get(t, free.collection("")).list(t).Items), len(rows)))
	check(t, get(t, free.create(t, newNamespace(t), "elsewhere").subresource()).is(http.StatusNotFound, "KindNotBound", "in namespace"))
}

func TestClusterScopedTargetsAndTextGenerations(t *testing.T) {
	global := newKind(t, kind{clusterScoped: true, status: `{type: object, properties: {at: {type: string}}}`})
	serve(t, setup{entries: []string{global.entry("{type: status, verbosity: generation, statusConfig: {generationPath: at}}", "")}})
	o := global.create(t, "", "one")

	state := o.write(t, "status: {lastSyncedGeneration: 1}").view(t)
	check(t, same([]string{state.Kind, verdict(state)}, []string{"ClusterSyncState", "True/Synced"}))
	check(t, o.statusIs(t, `{at: "1"}`))
	check(t, same(get(t, global.collection("")).reasons(t), map[string]string{o.viewName(): "Synced"}))
	check(t, call(t, plane.Admin, http.MethodPatch, o.inCollection()+"/status", types.MergePatchType, `{"status":{"lastSyncedGeneration":null}}`).is(http.StatusOK, "NeverSynced"))
	check(t, get(t, object{global, "demo", "one"}.subresource()).is(http.StatusNotFound, "is cluster-scoped"))
	check(t, get(t, object{toys, "", "robot"}.subresource()).is(http.StatusNotFound, "is namespaced"))
}
