package integration

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const idlePod = "containers: [{name: app, image: app}]"

// startRun creates a run of the CronJob nightly, and returns its pod. No kubelet runs it.
func startRun(t *testing.T, namespace, name string) *corev1.Pod {
	t.Helper()
	kubectl(t, "create", "job", name, "--from=cronjob/nightly", "-n", namespace)
	var pods *corev1.PodList
	eventually(t, func() error {
		pods = must(plane.Client.CoreV1().Pods(namespace).List(t.Context(), metav1.ListOptions{LabelSelector: batchv1.JobNameLabel + "=" + name}))(t)
		return same(len(pods.Items), 1)
	})
	return &pods.Items[0]
}

// failedRunFollowedByAnother gives a namespace the CronJob nightly, whose run "first" has failed, and whose run "second" has succeeded.
func failedRunFollowedByAnother(t *testing.T, namespace string, between func()) {
	t.Helper()
	apply(t, fmt.Sprintf(`{apiVersion: batch/v1, kind: CronJob, metadata: {name: nightly, namespace: %s}, spec: {schedule: '@yearly',
		jobTemplate: {spec: {backoffLimit: 0, template: {spec: {restartPolicy: Never, %s}}}}}}`, namespace, idlePod))
	end := func(pod *corev1.Pod, phase corev1.PodPhase, condition string) {
		kubectl(t, "patch", "pod", pod.Name, "-n", namespace, "--subresource=status", "--type=merge", "-p", fmt.Sprintf(`{"status": {"phase": %q}}`, phase))
		kubectl(t, "wait", "job", pod.Labels[batchv1.JobNameLabel], "-n", namespace, "--for=condition="+condition)
	}
	first := startRun(t, namespace, "first")
	end(first, corev1.PodFailed, "Failed")
	between()
	// Runs are ordered by times that have whole seconds.
	eventually(t, func() error { return same(time.Since(first.CreationTimestamp.Time) > time.Second, true) })
	end(startRun(t, namespace, "second"), corev1.PodSucceeded, "Complete")
}

func TestAWorkloadRaisesOneAlertAndAnOldRunNone(t *testing.T) {
	var entries []string
	for _, kind := range []string{"apps/deployments/Deployment", "apps/replicasets/ReplicaSet", "/pods/Pod", "batch/jobs/Job"} {
		parts := strings.Split(kind, "/")
		entries = append(entries, fmt.Sprintf("- {id: %s, resource: {group: '%s', kind: %s}, state: {type: auto}}\n", parts[1], parts[0], parts[2]))
	}
	role := uniqueName("workloads")
	apply(t, `{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: `+role+`, labels: {syncstate.dev/aggregate-to-server: "true"}},
		rules: [{apiGroups: ["", apps, batch], resources: [deployments, replicasets, pods, jobs], verbs: [get, list, watch]}]}`)
	t.Cleanup(func() { kubectl(t, "delete", "clusterrole", role) })
	replica := serve(t, setup{entries: entries}).replicas[0]
	namespace := newNamespace(t)
	series := regexp.MustCompile(`(?m)^syncstate_oldest_unsynced_timestamp_seconds\{namespace="` + namespace + `",reason="\w+",resource="([\w.]+)"`)
	alertsFor := func(want ...string) {
		t.Helper()
		eventually(t, func() error {
			var resources []string
			for _, match := range series.FindAllStringSubmatch(call(t, direct(t, replica, plane.Admin), http.MethodGet, "/metrics", "", "").body, -1) {
				resources = append(resources, match[1])
			}
			slices.Sort(resources)
			return same(slices.Compact(resources), want)
		})
	}

	apply(t, fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: %s}, spec: {
		selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {%s}}}}`, namespace, idlePod))
	eventually(t, func() error {
		return holds(get(t, everything(namespace)).body, "pods.core:web-", "replicasets.apps:web-")
	})
	failedRunFollowedByAnother(t, namespace, func() { alertsFor("deployments.apps", "jobs.batch") })
	alertsFor("deployments.apps")

	kubectl(t, "run", "bare", "--image=app", "-n", namespace)
	alertsFor("deployments.apps", "pods.core")
}
