package integration

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

const (
	firstCommit  = "1111111111111111111111111111111111111111"
	secondCommit = "2222222222222222222222222222222222222222"
)

func TestAnAgentReportsRevisionsThatReadersSelect(t *testing.T) {
	serve(t, setup{})
	widgets := newKind(t, kind{status: freeStatus})
	widgets.bind(t, `{type: status, verbosity: detail, statusConfig: {`+usualPaths+`, revisionPath: git.synced, observedRevisionPath: git.tried}}`)
	namespace := newNamespace(t)
	robot := widgets.create(t, namespace, "robot")
	widgets.create(t, namespace, "kite")
	agent := newUser(t, namespace, rule(widgets.resource()+"/syncstate", "get, patch"))
	set := func(flags string) *command {
		return agent.shell(t, "kubectl syncstate set %s/robot -n %s %s", widgets.resource(), namespace, flags)
	}
	atSecond := openWatch(t, clientset(plane.Admin), namespace, metav1.ListOptions{FieldSelector: "status.revision=" + secondCommit})

	set("--phase Finished --generation 1 --revision "+firstCommit).ends(t, 0, "REVISION", " 1111111")
	set("--phase Error --revision "+secondCommit).ends(t, 0)
	check(t, robot.statusIs(t, `{git: {synced: "`+firstCommit+`", tried: "`+secondCommit+`"},
		syncStatus: {lastSyncedGeneration: 1, phase: Error, detail: ""}}`))
	selected := func(selector string) int {
		return len(get(t, widgets.collection(namespace)+","+selector).list(t).Items)
	}
	check(t, same(selected("status.revision="+secondCommit), 0))
	check(t, same(selected("status.observedRevision="+secondCommit), 1))

	set("--phase Finished --generation 1 --revision "+secondCommit).ends(t, 0)
	check(t, same(receive(t, atSecond.ResultChan()).Object.(*v1alpha1.SyncState).Spec.Target.Name, "robot"))
	check(t, holds(kubectl(t, "get", "syncstates", "-n", namespace, "-o", "wide"), "REVISION", " 2222222 "))

	check(t, robot.write(t, `status: {revision: "a\nb"}`).is(http.StatusUnprocessableEntity, "status.revision", "printable"))
	check(t, robot.write(t, "status: {revision: "+strings.Repeat("a", v1alpha1.MaxRevisionBytes+1)+"}").is(http.StatusUnprocessableEntity, "Too long"))

	// A success that names no revision must not leave the claim of an earlier one standing.
	set("--phase Finished --generation 1").ends(t, 0)
	check(t, same(robot.view(t).Status.Revision, ""))
}

func TestARevisionThatTheBindingCannotHoldIsNotLostSilently(t *testing.T) {
	serve(t, setup{})
	widgets := newKind(t, kind{})
	widgets.bind(t, usualState)
	robot := widgets.create(t, newNamespace(t), "robot")

	check(t, holds(robot.write(t, "status: {revision: a}").warnings(), "status.revision was not written", "revisionPath"))
	check(t, robot.write(t, "status: {observedRevision: a}", "fieldValidation=Strict").is(http.StatusUnprocessableEntity, "observedRevisionPath"))
	target := client.Target{Resource: widgets.resource(), Namespace: robot.namespace, Name: robot.name, UID: robot.get(t).GetUID(), Generation: 1}
	if err := client.New(clientset(plane.Admin)).MarkSynced(t.Context(), target.AtRevision(firstCommit)); !errors.Is(err, client.ErrRevisionNotStored) {
		t.Errorf("got %v, want ErrRevisionNotStored", err)
	}
}

func TestAViewShowsARulesRevisionsAndNoneOfItsLinks(t *testing.T) {
	serve(t, setup{})
	widgets := newKind(t, kind{status: freeStatus})
	widgets.bind(t, `{type: rules, rulesConfig: {synced: [{condition: Ready}], delegates: true,
		revision: status.applied, observedRevisionExpression: 'self.?status.?tried',
		edges: [{type: Needs, kind: Secret, name: "{spec.password}"}], repositories: [{url: "{spec.repository}"}]}}`)
	robot := widgets.create(t, newNamespace(t), "robot")
	robot.patch(t, "spec: {password: "+secret+", repository: "+secret+"}")
	robot.setStatus(t, "{applied: [a, b], tried: c}")

	for _, status := range []v1alpha1.SyncStateStatus{robot.view(t).Status, get(t, widgets.collection(robot.namespace)).list(t).Items[0].Status} {
		check(t, same([]any{status.Revision, status.ObservedRevision, status.Evidence.Delegates}, []any{"a,b", "c", true}))
	}
}

func TestAReaderOfSyncStatesWaitsForAReportedCommit(t *testing.T) {
	serve(t, setup{})
	widgets := newKind(t, kind{status: freeStatus})
	widgets.bind(t, `{type: status, verbosity: detail, statusConfig: {`+usualPaths+`, revisionPath: git.synced, observedRevisionPath: git.tried}}`)
	namespace := newNamespace(t)
	widgets.create(t, namespace, "robot")
	robot := fmt.Sprintf("%s/robot -n %s", widgets.resource(), namespace)
	agent := newUser(t, namespace, rule(widgets.resource()+"/syncstate", "get, patch"))
	reader := newUser(t, namespace, rule(widgets.resource()+"/syncstate", "get, list, watch"))
	report := func(phase, commit string) {
		agent.shell(t, "kubectl syncstate set %s --generation 1 --phase %s --revision %s", robot, phase, commit).ends(t, 0)
	}
	wait := func(flags string) *command {
		return reader.shell(t, "cd %s && kubectl syncstate wait %s --error-grace 0 %s", t.TempDir(), robot, flags)
	}

	report("Error", firstCommit)
	wait("--timeout 0 --revision "+secondCommit).ends(t, 3, "it is at 1111111, and not yet at 2222222")
	wait("--revision "+firstCommit).ends(t, 2, "failed to sync at 1111111")
	report("Finished", firstCommit)
	waiting := wait("--revision " + secondCommit[:7])
	waiting.awaitOutput(t, "not yet at 2222222")
	report("Finished", secondCommit)
	waiting.ends(t, 0, "at revision 2222222")
	wait("--revision HEAD").ends(t, 1, "run this in a clone")
}

func TestAWaitCoversWhatADeployerSelects(t *testing.T) {
	serve(t, setup{})
	deployers, widgets := newKind(t, kind{status: freeStatus}), newKind(t, kind{})
	widgets.bind(t, usualState)
	deployers.bind(t, fmt.Sprintf(`{type: rules, rulesConfig: {synced: [{condition: Ready}],
		edges: [{type: Deploys, group: %s, kind: %s, selector: "part-of={metadata.name}"}]}}`, widgets.group, widgets.name))
	namespace := newNamespace(t)
	deployers.create(t, namespace, "shop").setStatus(t, `{observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}`)
	widgets.create(t, namespace, "kite")
	robot := widgets.create(t, namespace, "robot")
	robot.patch(t, "metadata: {labels: {part-of: shop}}")

	reader := newUser(t, "", readEverything)
	waiting := reader.shell(t, "kubectl syncstate wait %s/shop -n %s", deployers.resource(), namespace)
	waiting.awaitOutput(t, "/robot has not reported yet")
	robot.markSynced(t)
	waiting.ends(t, 0, "2 of 2 synced")
}
