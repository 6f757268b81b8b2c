package integration

import (
	"strings"
	"testing"
)

func TestPluginPrintsRolesAndAsksAccessReviews(t *testing.T) {
	serve(t, setup{})
	ns := newNamespace(t)
	toys.create(t, ns, "robot")
	u := newUser(t, ns)
	canI := func(question string) *command { return u.shell(t, "kubectl syncstate can-i %s -n %s", question, ns) }
	canI("get toys").ends(t, 1, "no")
	refusal := u.shell(t, "kubectl syncstate get toy/robot -n %s", ns).ends(t, 1, "kubectl syncstate rbac toys.example.com")
	check(t, same(strings.Count(refusal, "\n"), 1))

	for _, role := range []struct{ flags, name, verb string }{{"toys", "reader", "get"}, {"toy/robot --writer", "writer", "patch"}} {
		canI(role.verb+" toy/robot").ends(t, 1, "no")
		shell(t, "kubectl syncstate rbac %s -n %s | kubectl apply -f -", role.flags, ns).ends(t, 0)
		kubectl(t, "create", "rolebinding", role.name, "-n", ns, "--role", "toys.example.com-syncstate-"+role.name, "--serviceaccount", "default:"+u.account())
		awaitAccess(t, u.name, access{Namespace: ns, Verb: role.verb, Group: "syncstate.dev", Resource: "toys.example.com", Subresource: "syncstate", Name: "robot"}, true)
		canI(role.verb+" toy/robot").ends(t, 0, "yes")
	}
	canI("patch toy/ball").ends(t, 1, "no")
	canI("list toys").ends(t, 1, "no")
	shell(t, "kubectl syncstate can-i patch toy/robot -n %s --as %s", ns, u.name).ends(t, 0, "yes")
	u.shell(t, "kubectl syncstate set toy/robot -n %s --phase Progressing", ns).ends(t, 0)
	shell(t, "kubectl syncstate rbac namespaces").ends(t, 0, "kind: ClusterRole", "namespaces.core/syncstate")
}
