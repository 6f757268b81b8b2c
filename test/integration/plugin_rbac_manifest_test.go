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

// grantRoles applies roles, binds them to a user, and waits until they hold.
func grantRoles(t *testing.T, u *user, manifests string) {
	applyUntilTheTestEnds(t, writeFile(t, manifests))
	for _, object := range must(cluster.Decode(manifests))(t) {
		role := decode[rbacv1.Role](t, string(must(object.MarshalJSON())(t)))
		applyUntilTheTestEnds(t, writeFile(t, toJSON(t, fmt.Sprintf(`{apiVersion: rbac.authorization.k8s.io/v1, kind: %[1]sBinding,
			metadata: {name: %[2]s, namespace: %[3]q}, roleRef: {apiGroup: rbac.authorization.k8s.io, kind: %[1]s, name: %[2]s},
			subjects: [{kind: User, name: %[4]q}]}`, role.Kind, role.Name, role.Namespace, u.name))))
		rule := role.Rules[0]
		awaitAccess(t, u.name, access{
			Namespace: role.Namespace, Verb: rule.Verbs[0], Group: rule.APIGroups[0], Resource: rule.Resources[0], Name: strings.Join(rule.ResourceNames, ""),
		}, true)
	}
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
		"Role " + other + "[] [configmaps] [] [get list watch]",
		"Role " + ns + "[] [events pods] [] [list watch]",
		"Role " + ns + "[] [services] [] [get list watch]",
		"Role " + ns + "[] [pods/log] [] [get]",
		"Role " + ns + "[] [secrets] [a b] [get]",
		"Role " + ns + "[apps] [controllerrevisions replicasets] [] [list watch]",
		"Role " + ns + "[apps] [daemonsets deployments statefulsets] [] [get list watch]",
		"Role " + ns + "[example.com] [toys] [] [get list watch]",
		"Role " + ns + "[syncstate.dev] [toys.example.com] [] [list watch]",
	} {
		check(t, holds(describeRoles(t, roles), line))
	}
	check(t, same(strings.Count(describeRoles(t, roles), "\n"), 9))

	const wait = "kubectl syncstate wait --strict --fail-fast --timeout 2m -f %s -n %s"
	u.shell(t, wait, file, ns).ends(t, 5)
	grantRoles(t, u, roles)
	check(t, lacks(u.shell(t, wait, file, ns).ends(t, 0), "may not", "Warning", secret))

	// It also says why a workload fails, down to the pod.
	kubectl(t, "scale", "deployment/web", "--replicas=1", "-n", ns)
	eventually(t, func() error { return holds(kubectl(t, "get", "pods", "-n", ns), "web-") })
	check(t, lacks(u.shell(t, "kubectl syncstate wait deployment/web --strict --timeout 0 -n %s", ns).ends(t, 3, "pod/web-"), "may not"))
}

func TestRolesCoverWhatLiesBeneathADeployerAndAnOperatorsObject(t *testing.T) {
	serve(t, setup{})
	repositories := &kind{group: "source.toolkit.fluxcd.io", name: "GitRepository", plural: "gitrepositories", status: freeStatus}
	kustomizations := &kind{group: "kustomize.toolkit.fluxcd.io", name: "Kustomization", plural: "kustomizations", status: freeStatus}
	// The truth about an EventBus lies in the workloads that it owns.
	buses := &kind{group: "argoproj.io", name: "EventBus", plural: "eventbus", status: freeStatus}
	for _, k := range []*kind{repositories, kustomizations, buses} {
		k.install(t)
	}
	flux, shop := newNamespace(t), newNamespace(t)
	file := writeFile(t, toJSON(t, `{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: shop},
		spec: {sourceRef: {kind: GitRepository, name: shop}}}`))
	u := newUser(t, flux)
	printRoles := fmt.Sprintf("kubectl syncstate rbac -f %s -n %s --name %s-wait", file, flux, u.account())
	shell(t, "%s", printRoles).ends(t, 0, "gitrepositories", "the roles lack what kustomizations.kustomize.toolkit.fluxcd.io/shop will apply")

	const ready = `observedGeneration: 1, conditions: [{type: Ready, status: "True", observedGeneration: 1}]`
	revision := "main@sha1:" + strings.Repeat("a", 40)
	repositories.create(t, flux, "shop").setStatus(t, fmt.Sprintf("{%s, artifact: {revision: %q}}", ready, revision))
	buses.create(t, shop, "default").setStatus(t, `{conditions: [{type: Configured, status: "True"}, {type: Deployed, status: "True"}]}`)
	kubectl(t, "apply", "-f", file, "-n", flux)
	object{kustomizations, flux, "shop"}.setStatus(t, fmt.Sprintf(`{%s, lastAppliedRevision: %[2]q, lastAttemptedRevision: %[2]q, inventory: {entries: [
		{id: %[3]s_default_argoproj.io_EventBus, v: v1}, {id: %[3]s_password__Secret, v: v1}]}}`, ready, revision, shop))

	roles := shell(t, "%s", printRoles).ends(t, 0)
	check(t, holds(describeRoles(t, roles), "Role "+flux+"[source.toolkit.fluxcd.io] [gitrepositories] [shop] [get]"))
	check(t, lacks(roles, "secrets"))
	grantRoles(t, u, roles)
	check(t, lacks(u.shell(t, "kubectl syncstate wait --strict --timeout 2m -f %s -n %s", file, flux).ends(t, 0, "eventbus/default"), "may not"))
}

func TestRolesCoverTheKindsThatADeployerSelectsByLabel(t *testing.T) {
	serve(t, setup{})
	apps := &kind{group: "kappctrl.k14s.io", name: "App", plural: "apps", status: freeStatus}
	apps.install(t)
	ns, shop := newNamespace(t), newNamespace(t)
	apply(t, `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: `+shop+`, labels: {kapp.k14s.io/app: "1"}}, spec: {
		replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: a, image: a}]}}}}`)
	file := writeFile(t, toJSON(t, `{apiVersion: kappctrl.k14s.io/v1, kind: App, metadata: {name: shop}, spec: {}}`))
	kubectl(t, "apply", "-f", file, "-n", ns)
	object{apps, ns, "shop"}.setStatus(t, `{observedGeneration: 1, conditions: [{type: ReconcileSucceeded, status: "True"}], deploy: {kapp: {
		associatedResources: {label: kapp.k14s.io/app=1, namespaces: [`+shop+`], groupKinds: [{group: apps, kind: Deployment}, {kind: Secret}]}}}}`)

	u := newUser(t, ns)
	roles := shell(t, "kubectl syncstate rbac -f %s -n %s --name %s-wait", file, ns, u.account()).ends(t, 0)
	check(t, lacks(roles, "secrets"))
	grantRoles(t, u, roles)
	check(t, lacks(u.shell(t, "kubectl syncstate wait --strict --timeout 2m -f %s -n %s", file, ns).ends(t, 0, "deployment/web"), "may not"))
}

func TestRolesCoverTheKindsThatAManifestDefines(t *testing.T) {
	serve(t, setup{})
	k := nameKind(kind{})
	widget := "{apiVersion: " + k.group + "/v1, kind: Widget, metadata: {name: a}}"
	shell(t, "kubectl syncstate rbac -f %s", writeFile(t, widget)).ends(t, 1, "the cluster has no kind")
	roles := shell(t, "kubectl syncstate rbac -n shop -f - < %s", writeFile(t, toJSON(t, k.crd())+toJSON(t, widget))).ends(t, 0, "name: syncstate-wait")
	check(t, same(describeRoles(t, roles), "ClusterRole [apiextensions.k8s.io] [customresourcedefinitions] ["+k.resource()+"] [get]\n"+
		"Role shop["+k.group+"] [widgets] [] [get list watch]"))

	// Flux's bootstrap has a deployer beside its CRD.
	deployer := &kind{group: "helm.toolkit.fluxcd.io", name: "HelmRelease", plural: "helmreleases"}
	bootstrap := toJSON(t, deployer.crd()) + toJSON(t, "{apiVersion: helm.toolkit.fluxcd.io/v1, kind: HelmRelease, metadata: {name: a}}")
	shell(t, "kubectl syncstate rbac -f %s", writeFile(t, bootstrap)).ends(t, 0, "- helmreleases", "the roles lack what")

	shell(t, "kubectl syncstate rbac -k artifacts/deploy").ends(t, 0, "namespace: syncstate-system", "poddisruptionbudgets")
	shell(t, "kubectl syncstate rbac").ends(t, 1, "either a KIND")
	shell(t, "kubectl syncstate rbac -k artifacts/deploy --writer").ends(t, 1, "are for one KIND")
}
