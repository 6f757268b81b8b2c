package integration

import (
	"strings"
	"testing"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func TestPluginPrintsRolesAndAsksAccessReviews(t *testing.T) {
	serve(t, setup{})
	ns := newNamespace(t)
	toys.create(t, ns, "robot")
	u := newUser(t, ns)
	canI := func(question string) *command { return u.shell(t, "kubectl syncstate can-i %s -n %s", question, ns) }
	canI("get toys").ends(t, 1, "no")
	refusal := u.shell(t, "kubectl syncstate get toy/robot -n %s", ns).ends(t, 1, "kubectl syncstate rbac toys.example.com")
	check(t, same(strings.Count(refusal, "error: "), 1))

	for _, role := range []struct{ flags, name, verb string }{{"toys", "reader", "get"}, {"toy/robot --writer", "writer", "patch"}} {
		canI(role.verb+" toy/robot").ends(t, 1, "no")
		shell(t, "kubectl syncstate rbac %s -n %s | kubectl apply -f -", role.flags, ns).ends(t, 0)
		kubectl(t, "create", "rolebinding", role.name, "-n", ns, "--role", "toys.example.com-syncstate-"+role.name,
			"--serviceaccount", "default:"+u.account())
		awaitAccess(t, u.name, access{
			Namespace: ns, Verb: role.verb, Group: "syncstate.dev", Resource: "toys.example.com", Subresource: "syncstate", Name: "robot",
		}, true)
		canI(role.verb+" toy/robot").ends(t, 0, "yes")
	}
	canI("patch toy/ball").ends(t, 1, "no")
	canI("list toys").ends(t, 0, "yes")
	canI("list toys --reporter lb").ends(t, 1, "no")
	canI("list toys -A").ends(t, 1, "no")
	newUser(t, ns, rule("syncstates", "list")).shell(t, "kubectl syncstate can-i list toys -n %s", ns).ends(t, 0, "yes")
	shell(t, "kubectl syncstate can-i patch toy/robot -n %s --as %s", ns, u.name).ends(t, 0, "yes")
	u.shell(t, "kubectl syncstate set toy/robot -n %s --phase Progressing", ns).ends(t, 0)
	shell(t, "kubectl syncstate rbac namespaces").ends(t, 0, "kind: ClusterRole", "namespaces.core/syncstate")
}

func TestANamespacesAdminCanWaitForADeploymentAndGrantThat(t *testing.T) {
	serve(t, setup{})
	for _, name := range applyBindings(t, "artifacts/bindings/kubernetes.yaml") {
		awaitBinding(t, name, configv1alpha1.ReasonBound)
	}
	ns := newNamespace(t)
	tenant, pipeline := newUser(t, ns), newUser(t, ns)
	kubectl(t, "create", "rolebinding", "tenant", "-n", ns, "--clusterrole", "admin", "--serviceaccount", "default:"+tenant.account())
	watching := access{Namespace: ns, Verb: "watch", Group: v1alpha1.GroupName, Resource: "deployments.apps"}
	awaitAccess(t, tenant.name, watching, true)
	const wait = "kubectl syncstate wait deploy/web -n %s --source=server --timeout 60s"

	// With no replicas it needs no kubelet.
	tenant.shell(t, "kubectl create deployment web -n %s --image web --replicas 0", ns).ends(t, 0)
	tenant.shell(t, wait, ns).ends(t, 0, "is synced")
	tenant.shell(t, "kubectl syncstate can-i list deploy -n default").ends(t, 1, "no")

	pipeline.shell(t, "kubectl syncstate can-i watch deploy -n %s", ns).ends(t, 1, "no")
	tenant.shell(t, `kubectl syncstate rbac deploy -n %[1]s | kubectl apply -f - &&
		kubectl create rolebinding pipeline -n %[1]s --role deployments.apps-syncstate-reader --serviceaccount default:%[2]s`,
		ns, pipeline.account()).ends(t, 0)
	awaitAccess(t, pipeline.name, watching, true)
	pipeline.shell(t, wait, ns).ends(t, 0, "is synced")
	pipeline.shell(t, "kubectl get deploy web -n %s", ns).ends(t, 1, "Forbidden")

	tenant.shell(t, "kubectl syncstate rbac deploy --writer -n %s", ns).ends(t, 0, "is read-only", "--own-condition")
	tenant.shell(t, "kubectl syncstate can-i patch deploy -n %s", ns).ends(t, 1, "is read-only")
}
