package integration

import (
	"fmt"
	"testing"

	"github.com/syncstate/syncstate/internal/shared/wait/graph"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// ownerReference returns the YAML of an object's ownerReferences that name the owner.
func ownerReference(t *testing.T, owner object) string {
	t.Helper()
	return fmt.Sprintf("ownerReferences: [{apiVersion: %s/v1, kind: %s, name: %s, uid: %s, controller: true}]",
		owner.group, owner.kind.name, owner.name, owner.get(t).GetUID())
}

func createOwned(t *testing.T, k *kind, owner object, name, conditions string) object {
	t.Helper()
	o := k.create(t, owner.namespace, name)
	o.patch(t, "metadata: {"+ownerReference(t, owner)+"}")
	o.setStatus(t, "{conditions: ["+conditions+"]}")
	return o
}

// explains waits for a tree, since a new kind takes a moment to reach discovery.
func explains(t *testing.T, kubeconfig, args string, parts ...string) (tree string) {
	t.Helper()
	eventually(t, func() error {
		command := startShell(t, kubeconfig, "kubectl syncstate why "+args)
		code := receive(t, command.exited)
		tree = command.printed(t)
		if code != 0 {
			return fmt.Errorf("exited with %d, want 0:\n%s", code, tree)
		}
		return holds(tree, parts...)
	})
	return tree
}

func TestWhyLeadsFromACertificateToItsCurrentRequest(t *testing.T) {
	serve(t, setup{})
	certificates := &kind{group: "cert-manager.io", name: "Certificate", plural: "certificates", status: freeStatus}
	requests := &kind{group: "cert-manager.io", name: "CertificateRequest", plural: "certificaterequests", status: freeStatus}
	for _, k := range []*kind{certificates, requests} {
		k.install(t)
		t.Cleanup(func() { k.uninstall(t) })
	}
	namespace := newNamespace(t)
	shop := certificates.create(t, namespace, "shop")
	shop.setStatus(t, `{conditions: [
		{type: Ready, status: "False", reason: DoesNotExist, message: no Secret yet, observedGeneration: 1},
		{type: Issuing, status: "True", reason: DoesNotExist, message: no Secret yet, observedGeneration: 1}]}`)
	revisions := map[int]string{1: "reason: Failed, message: long ago", 2: "reason: Pending, message: the issuer is missing"}
	for revision, ready := range revisions {
		request := createOwned(t, requests, shop, fmt.Sprint("shop-", revision), `{type: Ready, status: "False", `+ready+`}`)
		request.patch(t, fmt.Sprintf(`metadata: {annotations: {cert-manager.io/certificate-revision: "%d"}}`, revision))
	}
	apply(t, fmt.Sprintf(`{apiVersion: v1, kind: Secret, metadata: {name: shop-key, namespace: %s, %s}}`, namespace, ownerReference(t, shop)))
	apply(t, fmt.Sprintf(`{apiVersion: v1, kind: Event, metadata: {name: retry, namespace: %[1]s}, type: Warning, reason: Retrying,
		message: the third attempt, involvedObject: {namespace: %[1]s, name: shop, uid: %s}}`, namespace, shop.get(t).GetUID()))

	tree := explains(t, plane.Kubeconfig, "certificate/shop -n "+namespace,
		"… certificate/shop in "+namespace, "Warning Retrying", "the third attempt", "└─… certificaterequest/shop-2", "the issuer is missing")
	check(t, lacks(tree, "shop-1", "shop-key", "Note:"))
}

func TestWhyFollowsOwnerReferences(t *testing.T) {
	serve(t, setup{})
	widgets, namespace := newKind(t, kind{status: freeStatus}), newNamespace(t)
	t.Cleanup(func() { widgets.uninstall(t) })
	const ready = `{type: Ready, status: "True", observedGeneration: 1}`
	root := widgets.create(t, namespace, "root")
	root.setStatus(t, `{conditions: [{type: Ready, status: "False", reason: Reconciling, observedGeneration: 1}]}`)
	createOwned(t, widgets, root, "fine-1", ready)
	createOwned(t, widgets, root, "fine-2", ready)
	broken := createOwned(t, widgets, root, "broken",
		`{type: Stalled, status: "True", message: "the disk is \e[2Jfull", observedGeneration: 1}`)
	// A cycle must not be followed.
	root.patch(t, "metadata: {"+ownerReference(t, broken)+"}")
	apply(t, fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: %s, %s}, spec: {replicas: 3,
		selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: web}]}}}}`,
		namespace, ownerReference(t, broken)))
	args := widgets.resource() + "/root -n " + namespace

	t.Run("as the administrator", func(t *testing.T) {
		tree := explains(t, plane.Kubeconfig, args, "✗ widget/root", "├─✗ widget/broken", "the disk is \ufffd[2Jfull",
			"│ └─… deployment/web", "replicaset/web-", "and 2 more: not scheduled yet", "└─✓ 2 objects: widget")
		check(t, lacks(tree, "fine-1", "Note:", secret))
	})

	t.Run("as JSON", func(t *testing.T) {
		output := decode[graph.Explanation](t, explains(t, plane.Kubeconfig, args+" -o json"))
		check(t, same(output.Trees[0].Children[0].Name, "widget/broken"))
	})

	t.Run("with permission on the kind alone", func(t *testing.T) {
		reader := newUser(t, namespace, fmt.Sprintf("{apiGroups: [%s], resources: [widgets], verbs: [get, list]}", widgets.group))
		tree := explains(t, reader.kubeconfig, args,
			"widget/broken", "Note: it may own objects that you may not list", "Note: you may not list events in namespace "+namespace)
		check(t, lacks(tree, "deployment/web"))
	})

	t.Run("with no permission on pods", func(t *testing.T) {
		reader := newUser(t, namespace, "{apiGroups: [apps], resources: [deployments], verbs: [get]}")
		explains(t, reader.kubeconfig, "deploy web -n "+namespace, "… deployment/web", "Note: you may not list pods in namespace "+namespace)
		reader.shell(t, "kubectl syncstate why %s", args).ends(t, 1, "forbidden")
	})
}

func TestWhyTakesItsStateFromTheChosenSource(t *testing.T) {
	serve(t, setup{})
	namespace := newNamespace(t)
	robot := toys.create(t, namespace, "robot")
	robot.setStatus(t, "{syncStatus: {phase: Error, detail: out of batteries}}")
	const failing = "✗ toy/robot"
	args := "toy/robot -n " + namespace

	explains(t, toyWriter(t, namespace).kubeconfig, args, failing, "out of batteries")
	check(t, lacks(explains(t, plane.Kubeconfig, args+" --source local", "toy/robot"), failing))
	explains(t, plane.Kubeconfig, args+" --source local --binding artifacts/example/config.yaml", failing, "out of batteries")

	tests := []struct {
		name, args string
		want       []string
	}{
		{name: "an unknown format", args: "toy/robot -o wide", want: []string{"must be json"}},
		{name: "a missing object beside another", args: "toy/ghost toy/robot", want: []string{`"ghost" not found`, failing}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			shell(t, "kubectl syncstate why -n %s %s", namespace, test.args).ends(t, 1, test.want...)
		})
	}
}

func TestOnlyABindingThatIsWrongIsACause(t *testing.T) {
	serve(t, setup{})
	early := createBinding(t, nameKind(kind{}).spec(usualState, ""))
	awaitBinding(t, early, configv1alpha1.ReasonKindNotServed)
	wrong := createBinding(t, newUnboundKind(t, kind{}).spec(`{type: cel, celConfig: {phase: "self.("}}`, ""))
	awaitBinding(t, wrong, configv1alpha1.ReasonInvalidExpression)
	why := shell(t, "kubectl syncstate why syncstatebindings")
	why.ends(t, 0, wrong)
	check(t, lacks(why.printed(t), early))
	shell(t, "kubectl syncstate wait syncstatebinding/%s", wrong).ends(t, 2, "failed to sync")
}
