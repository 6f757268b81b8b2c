package integration

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/syncstate/syncstate/hack/cluster"
)

// overlay writes a kustomization whose resources and components are given relative to the repository,
// or as absolute paths. kustomize takes neither as it is.
func overlay(t *testing.T, head string, resource string, components ...string) string {
	dir := t.TempDir()
	relative := func(path string) string {
		if !filepath.IsAbs(path) {
			path = filepath.Join(plane.Root, path)
		}
		return must(filepath.Rel(must(filepath.EvalSymlinks(dir))(t), must(filepath.EvalSymlinks(path))(t)))(t)
	}
	for i, component := range components {
		components[i] = relative("artifacts/components/" + component)
	}
	content := fmt.Sprintf("%s\nresources: [%s]\ncomponents: [%s]\n", head, relative(resource), strings.Join(components, ", "))
	check(t, os.WriteFile(filepath.Join(dir, "kustomization.yaml"), []byte(content), 0o600))
	return dir
}

func TestNothingTurnsTLSVerificationOff(t *testing.T) {
	shell(t, `grep -riE 'insecureSkip\w*(:| =) +true' artifacts cmd internal pkg --exclude='*_test.go'`).ends(t, 1)
}

func TestKubernetesAcceptsTheManifestsAndAdmitsTheirPodAsRestricted(t *testing.T) {
	for _, dir := range []string{"artifacts/deploy", overlay(t, "", "artifacts/deploy", "network-policy", "host-network")} {
		// The harness has turned the Service into one of another type.
		for _, object := range must(cluster.Decode(kubectl(t, "kustomize", dir)))(t) {
			if object.GetKind() == "Deployment" || object.GetKind() == "NetworkPolicy" {
				must(plane.Kubectl(t.Context(), string(must(object.MarshalJSON())(t)), "create", "--dry-run=server", "-f", "-"))(t)
			}
			if object.GetKind() != "Deployment" {
				continue
			}
			pod, _, _ := unstructured.NestedMap(object.Object, "spec", "template")
			pod["apiVersion"], pod["kind"], pod["metadata"] = "v1", "Pod", map[string]any{"name": "probe"}
			answer := call(t, plane.Admin, http.MethodPost, "/api/v1/namespaces/"+cluster.Namespace+"/pods?dryRun=All", "application/json", string(must(json.Marshal(pod))(t)))
			if dir == "artifacts/deploy" {
				check(t, answer.is(http.StatusCreated, `"priority":1000000000`))
			} else {
				check(t, answer.is(http.StatusForbidden, "restricted", "hostNetwork"))
			}
		}
	}
}

func TestTheServerHasLeastPrivilegeAndALevelOfItsOwn(t *testing.T) {
	server := userOf(t, cluster.Namespace, cluster.Name)
	for _, denied := range []access{
		{Verb: "get", Resource: "secrets", Namespace: "demo"},
		{Verb: "list", Resource: "secrets", Namespace: cluster.Namespace},
		{Verb: "get", Resource: "secrets", Namespace: cluster.Namespace, Name: "other"},
		{Verb: "get", Resource: "configmaps", Namespace: "kube-system", Name: "other"},
		{Verb: "impersonate", Resource: "users"},
		{Verb: "patch", Group: "example.com", Resource: "toys"},
		{Verb: "update", Group: "example.com", Resource: "toys", Subresource: "status"},
		{Verb: "patch", Group: "apiregistration.k8s.io", Resource: "apiservices", Name: "v1.apps"},
		{Verb: "create", Group: "config.syncstate.dev", Resource: "syncstatebindings"},
	} {
		awaitAccess(t, server.name, denied, false)
	}
	check(t, lacks(kubectl(t, "get", "clusterrole", "view", "edit", "admin", "-o", "yaml"), "syncstate.dev"))
	level := call(t, server.Config, http.MethodGet, "/apis/example.com/v1/toys", "", "").header.Get("X-Kubernetes-PF-PriorityLevel-UID")
	check(t, same(level, kubectl(t, "get", "prioritylevelconfiguration", "syncstate", "-o=jsonpath={.metadata.uid}")))
}

func TestInstallAndUninstallInAnotherNamespace(t *testing.T) {
	own := must(cluster.Start(t.Context(), t.TempDir()))(t)
	defer own.Stop()
	moved := overlay(t, "namespace: elsewhere", "artifacts/deploy")
	run := func(script string) *command { return startShell(t, own.Kubeconfig, script) }
	check(t, lacks(run("kubectl apply -k "+moved).ends(t, 0), "Warning"))
	eventually(t, func() error {
		return same(strings.Count(must(own.Kubectl(t.Context(), "", "get", "pods", "-n", "elsewhere", "-o", "name"))(t), "pod/"), 2)
	})
	// No pod runs, so the APIService is unavailable, and would keep the namespace from going.
	eventually(t, func() error {
		return holds(run("kubectl syncstate doctor").ends(t, 1), "no namespace can finish deleting", "no pod is ready", "-n elsewhere",
			"elsewhere/syncstate has the permissions")
	})
	run("kubectl scale deployment/syncstate --replicas 0 -n elsewhere").ends(t, 0)
	eventually(t, func() error { return holds(run("kubectl syncstate doctor").ends(t, 1), "the server has no pods") })
	run("kubectl create configmap bystander -n elsewhere").ends(t, 0)
	leavesOnlyTheNamespace := func() {
		run("kubectl syncstate doctor").ends(t, 1, "syncstate is not installed")
		eventually(t, func() error {
			return lacks(run("kubectl get apiservices,clusterroles,clusterrolebindings,crds,flowschemas,priorityclasses,deployments -A -o name").ends(t, 0), "syncstate")
		})
		run("kubectl get namespace/elsewhere configmap/bystander -n elsewhere --no-headers").ends(t, 0, "Active", "bystander")
	}
	output := run("make -s uninstall DEPLOY="+moved).ends(t, 0)
	check(t, holds(strings.SplitN(output, "\n", 2)[0], "apiservice"))
	leavesOnlyTheNamespace()

	rendered := writeFile(t, run("kubectl kustomize "+moved).ends(t, 0))
	manual := string(must(os.ReadFile("../../docs/operations.md"))(t))
	commands := regexp.MustCompile("`(kubectl delete -[kf] [^`]*)`").FindAllStringSubmatch(manual, -1)
	check(t, same(len(commands), 2))
	for _, command := range commands {
		run("kubectl apply -k "+moved).ends(t, 0)
		run(strings.NewReplacer("mine", moved, "install.yaml", rendered).Replace(command[1])).ends(t, 0)
		leavesOnlyTheNamespace()
	}
}
