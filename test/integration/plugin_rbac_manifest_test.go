package integration

import (
	"fmt"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/syncstate/syncstate/hack/cluster"
)

// describeRoles gives each rule a line.
func describeRoles(t *testing.T, manifests string) string {
	var lines []string
	for _, object := range must(cluster.Decode(manifests))(t) {
		role := decode[rbacv1.Role](t, string(must(object.MarshalJSON())(t)))
		for _, rule := range role.Rules {
			lines = append(lines, fmt.Sprint(role.Kind, " ", role.Namespace, rule.APIGroups, rule.Resources, rule.ResourceNames, rule.Verbs))
		}
	}
	return strings.Join(lines, "\n")
}

func TestAStrictWaitPassesWithExactlyThePrintedRoles(t *testing.T) {
	serve(t, setup{})
	ns, other := newNamespace(t), newNamespace(t)
	// With no kubelet, only workloads that want no pod can sync. The wait reads their pods all the same.
	const template = `selector: {matchLabels: {app: %[1]s}}, template: {metadata: {labels: {app: %[1]s}}, spec: {containers: [{name: a, image: a}]}}`
	file := writeFile(t, "---\n"+strings.Join([]string{
		`{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: 0, ` + fmt.Sprintf(template, "web") + `}}`,
		`{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {replicas: 0, ` + fmt.Sprintf(template, "db") + `}}`,
		`{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: agent}, spec: {` + fmt.Sprintf(template, "agent") + `}}`,
		`{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80}]}}`,
		`{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {password: ` + secret + `}}`,
		`{apiVersion: v1, kind: Secret, metadata: {name: b}}`,
		`{apiVersion: v1, kind: ServiceAccount, metadata: {name: skipped, annotations: {syncstate.dev/wait: skip}}}`,
		`{apiVersion: example.com/v1, kind: Toy, metadata: {name: robot}, spec: {color: red}}`,
		`{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: ` + other + `}, data: {a: b}}`,
		`{apiVersion: v1, kind: Namespace, metadata: {name: ` + other + `}}`,
	}, "\n---\n"))
	u := newUser(t, ns)
	// The default namespace comes from the kubeconfig, since kubectl takes no -n beside a manifest's other namespace.
	shell(t, `kubectl config view --raw > %[1]s.config && export KUBECONFIG=%[1]s.config &&
		kubectl config set-context --current --namespace %[2]s && kubectl apply -f %[1]s`, file, ns).ends(t, 0)
	object{toys, ns, "robot"}.markSynced(t)

	roles := u.shell(t, "kubectl syncstate rbac -f %s -n %s --name %s", file, ns, u.account()+"-wait").ends(t, 0)
	for _, line := range []string{
		"ClusterRole [] [namespaces] [" + other + "] [get]",
		"Role " + other + "[] [configmaps] [] [list watch]",
		"Role " + ns + "[] [events pods services] [] [list watch]",
		"Role " + ns + "[] [pods/log] [] [get]",
		"Role " + ns + "[] [secrets] [a b] [get]",
		"Role " + ns + "[apps] [controllerrevisions daemonsets deployments replicasets statefulsets] [] [list watch]",
		"Role " + ns + "[example.com] [toys] [] [list watch]",
		"Role " + ns + "[syncstate.dev] [toys.example.com] [] [list watch]",
	} {
		check(t, holds(describeRoles(t, roles), line))
	}
	check(t, same(strings.Count(describeRoles(t, roles), "\n"), 7))

	const wait = "kubectl syncstate wait --strict --fail-fast --timeout 2m -f %s -n %s"
	u.shell(t, wait, file, ns).ends(t, 5)
	applyUntilTheTestEnds(t, writeFile(t, roles))
	role, account := u.account()+"-wait", "--serviceaccount=default:"+u.account()
	kubectl(t, "create", "clusterrolebinding", role, "--clusterrole", role, account)
	t.Cleanup(func() { kubectl(t, "delete", "clusterrolebinding", role) })
	for _, namespace := range []string{ns, other} {
		kubectl(t, "create", "rolebinding", role, "--role", role, account, "-n", namespace)
	}
	awaitAccess(t, u.name, access{Verb: "get", Resource: "namespaces", Name: other}, true)
	awaitAccess(t, u.name, access{Namespace: other, Verb: "list", Resource: "configmaps"}, true)
	check(t, lacks(u.shell(t, wait, file, ns).ends(t, 0), "may not", "Warning", secret))

	// It also says why a workload fails, down to the pod.
	kubectl(t, "scale", "deployment/web", "--replicas=1", "-n", ns)
	eventually(t, func() error { return holds(kubectl(t, "get", "pods", "-n", ns), "web-") })
	check(t, lacks(u.shell(t, "kubectl syncstate wait deployment/web --strict --timeout 0 -n %s", ns).ends(t, 3, "pod/web-"), "may not"))
}

func TestRolesCoverTheKindsThatAManifestDefines(t *testing.T) {
	serve(t, setup{})
	k := nameKind(kind{})
	widget := "{apiVersion: " + k.group + "/v1, kind: Widget, metadata: {name: a}}"
	shell(t, "kubectl syncstate rbac -f %s", writeFile(t, widget)).ends(t, 1, "the cluster has no kind")
	roles := shell(t, "kubectl syncstate rbac -n shop -f - < %s", writeFile(t, toJSON(t, k.crd())+toJSON(t, widget))).ends(t, 0, "name: syncstate-wait")
	check(t, same(describeRoles(t, roles), "ClusterRole [apiextensions.k8s.io] [customresourcedefinitions] ["+k.resource()+"] [get]\n"+
		"Role shop["+k.group+"] [widgets] [] [list watch]"))

	shell(t, "kubectl syncstate rbac -k artifacts/deploy").ends(t, 0, "namespace: syncstate-system", "poddisruptionbudgets")
	shell(t, "kubectl syncstate rbac").ends(t, 1, "either a KIND")
	shell(t, "kubectl syncstate rbac -k artifacts/deploy --writer").ends(t, 1, "are for one KIND")
}
