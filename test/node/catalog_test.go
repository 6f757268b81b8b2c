//go:build linux

package node

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	realnode "github.com/syncstate/syncstate/hack/node"
	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/projection"
)

// builtInObjects has a healthy object of each kind that a controller of the node reports on. POD stands for a pod's template.
const builtInObjects = `
apiVersion: v1
kind: List
items:
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: deployment}, spec: {selector: {matchLabels: {app: lamp}}, template: POD}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: statefulset}, spec: {selector: {matchLabels: {app: lamp}}, template: POD}}
- {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: daemonset}, spec: {selector: {matchLabels: {app: lamp}}, template: POD}}
- {apiVersion: v1, kind: ReplicationController, metadata: {name: replicationcontroller}, spec: {template: POD}}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: job}
  spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: IMAGE, args: ["true"]}]}}}
- {apiVersion: v1, kind: Service, metadata: {name: lamp}, spec: {selector: {app: lamp}, ports: [{port: 80}]}}
- {apiVersion: v1, kind: ResourceQuota, metadata: {name: quota}, spec: {hard: {pods: "20", requests.storage: 1024Mi}}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: lamp}, spec: {minAvailable: 9, selector: {matchLabels: {app: lamp}}}}
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: idle}, spec: {replicas: 0, selector: {matchLabels: {app: lamp}}, template: POD}}
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: idle}
  spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: idle}}
`

func withPodTemplate(manifest, serviceAccount string) string {
	pod := fmt.Sprintf(`{metadata: {labels: {app: lamp}}, spec: {serviceAccountName: %s, terminationGracePeriodSeconds: 0,
  containers: [{name: main, image: IMAGE, args: [sleep, "3600"]}]}}`, serviceAccount)
	manifest = strings.ReplaceAll(manifest, "POD", strings.ReplaceAll(pod, "\n", ""))
	return strings.ReplaceAll(manifest, "IMAGE", realnode.BusyboxImage)
}

func readObject(t *testing.T, args ...string) *unstructured.Unstructured {
	t.Helper()
	output := kubectl(t, append([]string{"get", "--output=json", "--show-managed-fields"}, args...)...)
	// Warnings about deprecated kinds may surround the object.
	output = output[strings.Index(output, "{") : strings.LastIndex(output, "}")+1]
	object := &unstructured.Unstructured{}
	check(t, object.UnmarshalJSON([]byte(output)))
	return object
}

func projectByCatalog(t *testing.T, object *unstructured.Unstructured) *projection.Record {
	t.Helper()
	data, err := object.MarshalJSON()
	check(t, err)
	record, err := catalog.Lookup(catalog.KindOf(object)).Projector().Project(data)
	check(t, err)
	return record
}

func TestEveryBuiltInObjectOfAHealthyClusterIsSynced(t *testing.T) {
	namespace := newNamespace(t)
	apply(t, namespace, withPodTemplate(builtInObjects, "default"))
	resources := strings.Fields(kubectl(t, "api-resources", "--verbs=list,watch", "--output=name"))
	resources = slices.DeleteFunc(resources, func(name string) bool { return strings.HasSuffix(name, "syncstate.dev") })
	resources = append(resources, "horizontalpodautoscalers.v1.autoscaling")

	eventually(t, func() error {
		list, err := readObject(t, strings.Join(resources, ","), "--namespace", namespace).ToList()
		check(t, err)
		var unsynced []error
		for _, object := range list.Items {
			// Other tests leave namespaces that are being deleted, and kinds of their own.
			if object.GetDeletionTimestamp() != nil || catalog.Lookup(catalog.KindOf(&object)).Project != "kubernetes" {
				continue
			}
			if record := projectByCatalog(t, &object); !record.Synced() {
				unsynced = append(unsynced, fmt.Errorf("%s %s %s is %s (%s), want it synced",
					object.GetAPIVersion(), object.GetKind(), object.GetName(), record.Verdict.Reason, record.Detail))
			}
		}
		if len(list.Items) < 100 {
			return fmt.Errorf("got %d objects, want the hundreds that every cluster has", len(list.Items))
		}
		return errors.Join(unsynced...)
	})
}

func TestAFixedDeploymentIsNoErrorWhileItsOldReplicaSetStillFails(t *testing.T) {
	// The new pods stay unavailable, so the old ReplicaSet and its failure stay too.
	const manifest = `
apiVersion: apps/v1
kind: Deployment
metadata: {name: lamp}
spec: {replicas: 3, minReadySeconds: 500, selector: {matchLabels: {app: lamp}}, template: POD}`
	namespace := newNamespace(t)
	awaitVerdict := func(want, detail string) {
		t.Helper()
		eventually(t, func() error {
			record := projectByCatalog(t, readObject(t, "deployment/lamp", "--namespace", namespace))
			return holds(record.Verdict.Reason+": "+record.Detail, want+":", detail)
		})
	}
	apply(t, namespace, withPodTemplate(manifest, "missing"))
	awaitVerdict("Error", `serviceaccount "missing" not found`)
	apply(t, namespace, withPodTemplate(manifest, "default"))
	awaitVerdict("Progressing", "1 of 3 replicas updated, 0 of them available")

	deployment, err := plane.Client.AppsV1().Deployments(namespace).Get(t.Context(), "lamp", metav1.GetOptions{})
	check(t, err)
	check(t, holds(fmt.Sprint(deployment.Status.Conditions), "ReplicaFailure True"))
}
