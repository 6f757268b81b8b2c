package integration

import (
	"fmt"
	"strings"
	"testing"

	"github.com/syncstate/syncstate/internal/shared/wait/graph"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
)

const (
	linkedRule = `{type: rules, rulesConfig: {synced: [{condition: Ready}], failed: [{condition: Stalled}], edges: [
		{type: Needs, each: spec.needs, group: "{group}", kind: "{kind}", name: "{name}"},
		{type: Needs, each: spec.likes, doubtful: true, group: "{group}", kind: "{kind}", name: "{name}"},
		{type: Deploys, each: spec.deploys, group: "{group}", kind: "{kind}", name: "{name}"},
		{type: Produces, kind: Secret, name: "{spec.writes}"}]}}`
	isReady   = `{type: Ready, status: "True", observedGeneration: 1}`
	isWaiting = `{type: Ready, status: "False", message: waiting, observedGeneration: 1}`
)

func hasFailed(message string) string {
	return fmt.Sprintf(`{type: Stalled, status: "True", message: %q, observedGeneration: 1}`, message)
}

// linked is a namespace of Widgets whose rule has edges.
type linked struct {
	*kind
	t         *testing.T
	namespace string
}

func newLinked(t *testing.T) linked {
	serve(t, setup{})
	l := linked{kind: newKind(t, kind{status: freeStatus}), t: t, namespace: newNamespace(t)}
	t.Cleanup(func() { l.uninstall(t) })
	l.bind(t, linkedRule)
	return l
}

// widget takes a spec in which "widget:" starts a reference to another.
func (l linked) widget(name, spec, condition string) {
	spec = strings.ReplaceAll(spec, "widget:", fmt.Sprintf("group: %s, kind: Widget, name:", l.group))
	apply(l.t, fmt.Sprintf("{apiVersion: %s/v1, kind: Widget, metadata: {name: %s, namespace: %s}, spec: {%s}}", l.group, name, l.namespace, spec))
	object{l.kind, l.namespace, name}.setStatus(l.t, "{conditions: ["+condition+"]}")
}

func (l linked) why(args string, parts ...string) string {
	l.t.Helper()
	return explains(l.t, plane.Kubeconfig, args+" -n "+l.namespace, parts...)
}

func TestWhyGroupsByRootCauseAlongARulesEdges(t *testing.T) {
	l := newLinked(t)
	l.widget("vault", "", hasFailed("the vault is sealed"))
	l.widget("db", "writes: db, needs: [{widget: vault}]", hasFailed("no answer"))
	for _, name := range []string{"cart", "checkout", "search", "web"} {
		l.widget(name, "needs: [{kind: Secret, name: db}]", isWaiting)
	}
	l.widget("lone", "likes: [{widget: vault}]", hasFailed(`a "quoted" <b>`))

	printed := l.why("", "✗ widget/vault in "+l.namespace, "the vault is sealed\n└─ holds back widget/db, so secret/db is missing\n"+
		"   └─ holds back 4 widgets: cart, checkout, search and 1 more\n\n✗ widget/lone", "2 root causes")
	check(t, same(strings.HasPrefix(printed, "✗ widget/vault"), true))
	l.why(l.resource()+"/web", "✗ widget/web", "└─✗ secret/db: Missing", "└─✗ widget/db (which produces it)", "└─✗ widget/vault")
	check(t, lacks(l.why(l.resource()+"/lone -o json", `"relation": "related"`), `"holdsBack"`))

	explanation := decode[graph.Explanation](t, l.why("-o json"))
	check(t, same([]int{len(explanation.Causes), len(explanation.Graph.Nodes), len(explanation.Graph.Edges)}, []int{2, 8, 7}))
	id := func(name string) string { return l.namespace + "/" + l.resource() + ":" + name }
	check(t, same(explanation.Graph.Edges[0], tree.GraphEdge{From: l.namespace + "/secrets.core:db", To: id("db"), Relation: tree.ProducedBy}))
	l.why("-o mermaid", "flowchart LR", `["✗ widget/vault in `+l.namespace+`<br>Error"]:::rootCause`, "-->|producedBy|", "-.->|related|")
}

func TestWhyDoesNotHideOneFailureBehindAnother(t *testing.T) {
	l := newLinked(t)
	l.widget("app", "", hasFailed("it crashes"))
	l.widget("checks-health", "deploys: [{widget: app}]", hasFailed("the health check failed"))
	l.widget("cannot-build", "deploys: [{widget: app}]", hasFailed("the path does not exist"))
	l.widget("looks-fine", "deploys: [{widget: app}]", isReady)
	l.why("", "it crashes\n└─ holds back 3 widgets", "the path does not exist", "2 root causes")
	l.why(l.resource()+"/looks-fine", "✗ widget/looks-fine in "+l.namespace+": reports no error itself", "└─✗ widget/app")
}

func TestWhyEndsACycleOfNeeds(t *testing.T) {
	l := newLinked(t)
	l.widget("egg", "needs: [{widget: hen}]", isWaiting)
	l.widget("hen", "needs: [{widget: egg}]", isWaiting)
	l.why("", "it needs widget/egg, which leads back to it", "1 root cause")
}

func TestWhyRequestsNoSecretsDataAndNamesWhatItMayNotRead(t *testing.T) {
	l := newLinked(t)
	const count = 12
	for i := range count {
		l.widget(fmt.Sprint("w", i), fmt.Sprintf("needs: [{kind: Secret, name: there}, {kind: Secret, name: gone}, {kind: ConfigMap, name: c%d}]", i), isWaiting)
	}
	kubectl(t, "create", "secret", "generic", "there", "-n", l.namespace, "--from-literal=password="+secret)
	own := fmt.Sprintf("{apiGroups: [%s], resources: [widgets], verbs: [get, list]}", l.group)
	args := fmt.Sprintf("why %s -n %s --source local --binding %s", l.resource(), l.namespace, writeFile(t, "syncConfigs:\n"+l.entry(linkedRule, "")))

	reader := newObservedUser(t, l.namespace, own, `{apiGroups: [""], resources: [secrets, configmaps], verbs: [get, list]}`)
	reader.plugin(t, "%s", args).ends(t, 0, "✗ secret/gone", "holds back 12 widgets", "✗ configmap/c11")
	requests := reader.requestsFor("/secrets")
	check(t, same(len(requests), 2))
	for _, request := range requests {
		check(t, holds(request.Header.Get("Accept")+request.URL.Query().Get("fieldSelector"), "as=PartialObjectMetadata", "metadata.name="))
	}
	if got := len(reader.requestsFor("/configmaps")); got >= count/2 {
		t.Errorf("%d ConfigMaps took %d requests", count, got)
	}

	blind := newObservedUser(t, l.namespace, own).plugin(t, "%s", args)
	check(t, lacks(blind.ends(t, 0, "you may not read secrets.core in namespace "+l.namespace), "secret/gone", "configmap/"))
}

func TestWhatLacksItsBackendIsAWarningEverywhere(t *testing.T) {
	serve(t, setup{})
	namespace := newNamespace(t)
	apply(t, fmt.Sprintf(`{apiVersion: v1, kind: Service, metadata: {name: web, namespace: %s}, spec: {selector: {app: web}, ports: [{port: 80}]}}`, namespace))
	apply(t, fmt.Sprintf(`{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: shop, namespace: %s},
		spec: {defaultBackend: {service: {name: api, port: {number: 80}}}}}`, namespace))
	kubectl(t, "patch", "ingress/shop", "-n", namespace, "--subresource=status", "--type=merge", "-p", `{"status": {"loadBalancer": {"ingress": [{"ip": "192.0.2.1"}]}}}`)
	run := func(args string) *command { return shell(t, "kubectl syncstate %s -n %s", args, namespace) }
	const noPod, noService = "no pod has the labels app=web", "service/api is missing"

	run("why service/web").ends(t, 0, "! service/web", noPod)
	run("why ingress/shop").ends(t, 0, "! ingress/shop", "! service/api: Missing")
	run("get service/web ingress/shop").ends(t, 0, "Warning", noPod, noService)
	run("wait service/web ingress/shop").ends(t, 0, "2 unverified", noPod, noService)
	run("wait service/web --strict").ends(t, 5, noPod)

	kubectl(t, "run", "web", "--image=web", "-l", "app=web", "-n", namespace)
	check(t, lacks(run("wait service/web --strict").ends(t, 0), noPod))
}

func TestGetFoldsWhatBelongsToAWorkload(t *testing.T) {
	serve(t, setup{})
	namespace := newNamespace(t)
	apply(t, fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: %s}, spec: {replicas: 2,
		selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {%s}}}}`, namespace, idlePod))
	kubectl(t, "run", "bare", "--image=app", "-n", namespace)
	run := func(args string) string { return shell(t, "kubectl syncstate %s -n %s", args, namespace).ends(t, 0) }
	failedRunFollowedByAnother(t, namespace, func() {
		check(t, lacks(run("get --unsynced"), "pods.core:first-"))
		check(t, holds(run("get --unsynced")+run("why"), "jobs.batch:first", "✗ cronjob/nightly"))
	})
	eventually(t, func() error {
		return holds(run("get --unsynced"), "deployments.apps:web", "pods.core:bare", "Not listed: 5 pods")
	})
	check(t, lacks(run("get --unsynced")+run("why"), "replicasets.apps", "pods.core:web", "first", "nightly"))
	check(t, holds(run("get pods --unsynced"), "pods.core:web-"))
	check(t, holds(run("get --unsynced -o name"), "pods.core:web-", "replicasets.apps:web-", "jobs.batch:first"))
}
