package pods

import (
	"encoding/json"
	"strconv"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

func metadataOf(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Name: name, UID: types.UID(name), Generation: 2}
}

func appsKind(name kind) metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: "apps/v1", Kind: string(name)}
}

func templateOf(image string) corev1.PodTemplateSpec {
	return corev1.PodTemplateSpec{
		ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{"app": "web"}},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "app", Image: image}}},
	}
}

func deploymentOf(image string, replicas int32) *appsv1.Deployment {
	return &appsv1.Deployment{
		TypeMeta: appsKind(kindDeployment), ObjectMeta: metadataOf("web"),
		Spec:   appsv1.DeploymentSpec{Replicas: &replicas, Template: templateOf(image)},
		Status: appsv1.DeploymentStatus{ObservedGeneration: 2},
	}
}

func replicaSetOf(deployment *appsv1.Deployment, image string, revision int) *appsv1.ReplicaSet {
	set := &appsv1.ReplicaSet{
		TypeMeta: appsKind(kindReplicaSet), ObjectMeta: metadataOf("web-" + image),
		Spec:   appsv1.ReplicaSetSpec{Replicas: deployment.Spec.Replicas, Template: templateOf(image)},
		Status: appsv1.ReplicaSetStatus{ObservedGeneration: 2},
	}
	set.OwnerReferences, set.Annotations = ownedBy(deployment), map[string]string{"deployment.kubernetes.io/revision": strconv.Itoa(revision)}
	set.Spec.Template.Labels[appsv1.DefaultDeploymentUniqueLabelKey] = image
	return set
}

// statefulSetOf has the update revision "db-v2".
func statefulSetOf(replicas, partition int32) *appsv1.StatefulSet {
	strategy := appsv1.StatefulSetUpdateStrategy{RollingUpdate: &appsv1.RollingUpdateStatefulSetStrategy{Partition: &partition}}
	return &appsv1.StatefulSet{
		TypeMeta: appsKind(kindStatefulSet), ObjectMeta: metadataOf("db"),
		Spec:   appsv1.StatefulSetSpec{Replicas: &replicas, UpdateStrategy: strategy},
		Status: appsv1.StatefulSetStatus{ObservedGeneration: 2, UpdateRevision: "db-v2"},
	}
}

// daemonSetOf runs on one node.
func daemonSetOf(image string) *appsv1.DaemonSet {
	set := &appsv1.DaemonSet{
		TypeMeta: appsKind(kindDaemonSet), ObjectMeta: metadataOf("agent"), Spec: appsv1.DaemonSetSpec{Template: templateOf(image)},
		Status: appsv1.DaemonSetStatus{ObservedGeneration: 2, DesiredNumberScheduled: 1},
	}
	set.Annotations = map[string]string{appsv1.DeprecatedTemplateGeneration: "2"}
	return set
}

// controllerRevisionOf has the image for its hash.
func controllerRevisionOf(t *testing.T, set *appsv1.DaemonSet, image string) *appsv1.ControllerRevision {
	t.Helper()
	revision := &appsv1.ControllerRevision{TypeMeta: appsKind(kindControllerRevision), ObjectMeta: metadataOf("agent-" + image)}
	revision.OwnerReferences, revision.Labels = ownedBy(set), map[string]string{appsv1.ControllerRevisionHashLabelKey: image}
	var err error
	if revision.Data.Raw, err = json.Marshal(daemonSetOf(image)); err != nil {
		t.Fatal(err)
	}
	return revision
}

func jobOf(name string, conditions ...batchv1.JobConditionType) *batchv1.Job {
	job := &batchv1.Job{TypeMeta: metav1.TypeMeta{APIVersion: "batch/v1", Kind: string(kindJob)}, ObjectMeta: metadataOf(name)}
	for _, condition := range conditions {
		job.Status.Conditions = append(job.Status.Conditions, batchv1.JobCondition{Type: condition, Status: corev1.ConditionTrue})
	}
	return job
}

func nightly() *batchv1.CronJob {
	return &batchv1.CronJob{TypeMeta: metav1.TypeMeta{APIVersion: "batch/v1", Kind: string(kindCronJob)}, ObjectMeta: metadataOf("nightly")}
}

func nightlyRun(name string, age time.Duration, outcome batchv1.JobConditionType) *batchv1.Job {
	job := jobOf(name, outcome)
	job.OwnerReferences, job.CreationTimestamp = ownedBy(nightly()), metav1.NewTime(capturedAt.Add(-age))
	return job
}

func failedCreate(creator metav1.Object, message string) *corev1.Event {
	return &corev1.Event{
		ObjectMeta:     metav1.ObjectMeta{Name: "failed-create", ResourceVersion: "1"},
		InvolvedObject: corev1.ObjectReference{UID: creator.GetUID()},
		Reason:         "FailedCreate", Message: message, Count: 1, LastTimestamp: metav1.NewTime(capturedAt),
	}
}
