//go:build linux

package node

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/hack/cluster"
)

// awaitServerPods waits until the server serves from exactly that many pods, all ready, and returns them.
func awaitServerPods(t *testing.T, namespace string, want int) []corev1.Pod {
	t.Helper()
	check(t, machine.AwaitServer(t.Context(), namespace, cluster.Name))
	var pods []corev1.Pod
	eventually(t, func() error {
		list, err := plane.Client.CoreV1().Pods(namespace).List(t.Context(), metav1.ListOptions{})
		if err != nil {
			return err
		}
		pods = list.Items
		for _, pod := range pods {
			if pod.DeletionTimestamp != nil || len(pod.Status.ContainerStatuses) == 0 || !pod.Status.ContainerStatuses[0].Ready {
				return fmt.Errorf("the pod %s is not ready, or is being deleted", pod.Name)
			}
		}
		if len(pods) != want {
			return fmt.Errorf("there are %d pods, want %d", len(pods), want)
		}
		return nil
	})
	return pods
}

// killContainer sends SIGKILL to a pod's server. The node's /proc shows no process but the node's own.
func killContainer(t *testing.T, pod *corev1.Pod) {
	t.Helper()
	id := strings.TrimPrefix(pod.Status.ContainerStatuses[0].ContainerID, "containerd://")
	files, err := filepath.Glob("/proc/[0-9]*/cgroup")
	check(t, err)
	for _, file := range files {
		// A process can end between the listing and the reading.
		if cgroups, err := os.ReadFile(file); err == nil && bytes.Contains(cgroups, []byte(id)) {
			pid, err := strconv.Atoi(filepath.Base(filepath.Dir(file)))
			check(t, err)
			check(t, syscall.Kill(pid, syscall.SIGKILL))
			return
		}
	}
	t.Fatalf("found no process of the container %s", id)
}

// caIdentity tells whether the CA's Secret is still the same one.
func caIdentity(t *testing.T, namespace string) string {
	t.Helper()
	return kubectl(t, "get", "secret", "syncstate-ca", "--namespace", namespace, `--output=jsonpath={.metadata.uid} {.data.tls\.crt}`)
}

// requireCleanCluster checks that an uninstall has left nothing that concerns the whole cluster, and that namespaces still delete.
func requireCleanCluster(t *testing.T) {
	t.Helper()
	left := kubectl(t, "get", "--output=name",
		"apiservices,crds,clusterroles,clusterrolebindings,flowschemas,prioritylevelconfigurations,priorityclasses")
	for line := range strings.Lines(left) {
		// kube-apiserver removes the CRD's own APIService a moment after the CRD.
		if strings.Contains(line, "syncstate") && !strings.Contains(line, "v1alpha1.config.syncstate.dev") {
			t.Errorf("%s is left, want it gone", strings.TrimSpace(line))
		}
	}
	shell(t, "kubectl create namespace %[1]s && kubectl delete namespace %[1]s", uniqueName("after-uninstall")).ends(t, 0)
}
