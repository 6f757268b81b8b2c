//go:build linux

package node

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	realnode "github.com/syncstate/syncstate/hack/node"
)

// readinessGateSteps returns the guide's shell blocks, for a namespace and for the node's own image.
func readinessGateSteps(t *testing.T, namespace string) (steps []string, manifests string) {
	t.Helper()
	manifests = t.TempDir()
	localize := strings.NewReplacer("demo", namespace, "image: busybox", "image: "+realnode.BusyboxImage,
		"examples/readiness-gate", manifests, "kubectl wait", "kubectl wait --timeout="+(patience/2).String())
	read := func(path string) string {
		content, err := os.ReadFile(filepath.Join(plane.Root, path))
		check(t, err)
		return localize.Replace(string(content))
	}
	for _, name := range []string{"binding.yaml", "agent-rbac.yaml", "pod.yaml"} {
		check(t, os.WriteFile(filepath.Join(manifests, name), []byte(read("examples/readiness-gate/"+name)), 0o600))
	}
	guide := read("docs/guides/report-from-a-controller.md")
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(guide, -1) {
		steps = append(steps, block[1])
	}
	if len(steps) != 4 {
		t.Fatalf("the guide has %d shell blocks, want 4: bind, create, open and close", len(steps))
	}
	return steps, manifests
}

func TestAnAgentOpensAndClosesAReadinessGateAndCanDoNothingElse(t *testing.T) {
	withServer(t)
	namespace := newNamespace(t)
	steps, manifests := readinessGateSteps(t, namespace)
	t.Cleanup(func() { kubectl(t, "delete", "--ignore-not-found", "--wait=false", "-f", manifests) })
	ordinary := uniqueName("pods")
	apply(t, "", fmt.Sprintf(`{"apiVersion": "config.syncstate.dev/v1alpha1", "kind": "SyncStateBinding", "metadata": {"name": %q},
		"spec": {"resource": {"kind": "Pod", "namespace": %q}, "state": {"type": "auto"}}}`, ordinary, namespace))
	t.Cleanup(func() { kubectl(t, "delete", "syncstatebinding", ordinary) })

	agent := "--as=system:serviceaccount:" + namespace + ":lb-agent"
	run := func(step string) { shell(t, "set -e; agent=%s\n%s", agent, step).ends(t, 0) }
	views := "/apis/syncstate.dev/v1alpha1/namespaces/" + namespace
	awaitView := func(resource, want string) {
		eventually(t, func() error {
			view, err := plane.Kubectl(t.Context(), "", "get", "--raw", views+"/"+resource+"/web/syncstate")
			if err != nil {
				return err
			}
			return holds(view, want)
		})
	}
	const synced, notSynced = `"type":"Synced","status":"True"`, `"type":"Synced","status":"False"`

	run(steps[0])
	// The example's role also lets the agent list. This shows that the subresource alone is enough.
	kubectl(t, "patch", "role", "lb-agent", "--namespace", namespace, "--type=json", `--patch=[{"op": "remove", "path": "/rules/1"}]`)
	run(steps[1])
	awaitView("pods.core~lb", "NeverSynced")
	awaitView("pods.core", notSynced)
	before := conditionsBesideTheGate(t, namespace)

	run(steps[2])
	awaitView("pods.core~lb", synced)
	awaitView("pods.core", synced)

	// A view's conditions are computed, so a write to them reaches none of the Pod's.
	forged := `{"apiVersion": "syncstate.dev/v1alpha1", "kind": "SyncState", "metadata": {"name": "web"}, "status": {"phase": "Finished",
		"lastSyncedGeneration": 1, "conditions": [{"type": "PodScheduled", "status": "False"}]}}`
	kubectl(t, "patch", "role", "lb-agent", "--namespace", namespace, "--type=json",
		`--patch=[{"op": "add", "path": "/rules/0/verbs/-", "value": "update"}]`)
	eventually(t, func() error {
		_, err := plane.Kubectl(t.Context(), forged, "replace", agent, "--raw", views+"/pods.core~lb/web/syncstate", "-f", "-")
		return err
	})
	for _, denied := range []string{
		"get pod web",
		`patch pod web --subresource=status -p '{"status":{"conditions":[{"type":"Ready","status":"True"}]}}'`,
		"get --raw " + views + "/pods.core/web/syncstate",
	} {
		shell(t, "kubectl %s --namespace %s %s", agent, namespace, denied).ends(t, 1, "Forbidden")
	}

	run(steps[3])
	awaitView("pods.core~lb", "the health check failed")
	awaitView("pods.core", notSynced)

	kubectl(t, "label", "pod", "web", "--namespace", namespace, "example.com/load-balanced-")
	shell(t, "kubectl get %s --raw %s/pods.core~lb/web/syncstate", agent, views).ends(t, 1, "not bound for this object's labels")
	if diff := cmp.Diff(before, conditionsBesideTheGate(t, namespace)); diff != "" {
		t.Errorf("the Pod's other conditions have changed (-want +got):\n%s", diff)
	}
}

// conditionsBesideTheGate leaves out the gate's condition, and Ready, which follows it.
func conditionsBesideTheGate(t *testing.T, namespace string) map[corev1.PodConditionType]corev1.PodCondition {
	t.Helper()
	pod, err := plane.Client.CoreV1().Pods(namespace).Get(t.Context(), "web", metav1.GetOptions{})
	check(t, err)
	conditions := map[corev1.PodConditionType]corev1.PodCondition{}
	for _, condition := range pod.Status.Conditions {
		if condition.Type != corev1.PodReady && condition.Type != pod.Spec.ReadinessGates[0].ConditionType {
			conditions[condition.Type] = condition
		}
	}
	return conditions
}
