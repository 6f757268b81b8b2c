package pods

import (
	"crypto/sha256"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"
)

// kind is one of Kubernetes' own kinds that run pods.
type kind string

const (
	kindPod                   kind = "Pod"
	kindDeployment            kind = "Deployment"
	kindReplicaSet            kind = "ReplicaSet"
	kindReplicationController kind = "ReplicationController"
	kindStatefulSet           kind = "StatefulSet"
	kindDaemonSet             kind = "DaemonSet"
	kindControllerRevision    kind = "ControllerRevision"
	kindJob                   kind = "Job"
	kindCronJob               kind = "CronJob"
)

// workloadKinds is keyed by a view's resource. A reporter's view, such as that of pods.core~lb, says nothing about pods.
var workloadKinds = map[string]kind{
	"pods.core":                   kindPod,
	"deployments.apps":            kindDeployment,
	"replicasets.apps":            kindReplicaSet,
	"replicationcontrollers.core": kindReplicationController,
	"statefulsets.apps":           kindStatefulSet,
	"daemonsets.apps":             kindDaemonSet,
	"jobs.batch":                  kindJob,
	"cronjobs.batch":              kindCronJob,
}

// DeploymentRevisionAnnotation numbers the ReplicaSets of a Deployment.
const DeploymentRevisionAnnotation = "deployment.kubernetes.io/revision"

// objectName spells an object as kubectl's arguments do.
func objectName(kind kind, name string) string { return strings.ToLower(string(kind)) + "/" + name }

// owner is an object's controller, or else its first owner.
type owner struct {
	// kind is empty unless it is one of Kubernetes' own.
	kind kind
	name string
}

func identify(object metav1.Object) (identity, owner) {
	id := identity{name: object.GetName(), uid: object.GetUID()}
	references := object.GetOwnerReferences()
	if len(references) == 0 {
		return id, owner{}
	}
	reference := ptr.Deref(metav1.GetControllerOfNoCopy(object), references[0])
	id.parent = reference.UID
	if !slices.Contains([]string{"v1", "apps/v1", "batch/v1"}, reference.APIVersion) {
		return id, owner{}
	}
	return id, owner{kind: kind(reference.Kind), name: reference.Name}
}

// workload is the record of an object that makes pods, or of a ControllerRevision.
type workload struct {
	id         identity
	owner      owner
	kind       kind
	created    time.Time
	generation int64
	// observed is whether the status is about the current generation.
	observed bool
	// replicas is how many pods there should be, and toUpdate how many of those the controller replaces by itself.
	replicas, toUpdate int
	// updated is the controller's count of current pods.
	updated int

	template [sha256.Size]byte
	// podLabels are those of the template of a Deployment, a StatefulSet or a DaemonSet.
	podLabels labels.Set
	// revision orders the ReplicaSets of a Deployment, and ControllerRevisions.
	revision int64
	// revisionHash is the controller-revision-hash label of the current pods.
	revisionHash string
	// templateGeneration is the pod-template-generation label of a DaemonSet's new pods.
	templateGeneration string

	// createFailure is the message of a ReplicaFailure condition.
	createFailure string
	// ordered is set for a StatefulSet that waits for each pod to be ready before it touches the next.
	ordered bool
	// complete, failed and suspended are about a Job, and outcome is the message of its final condition.
	complete, failed, suspended bool
	outcome                     string
}

func (w *workload) identity() identity { return w.id }

func (w *workload) String() string { return objectName(w.kind, w.id.name) }

func newWorkload(object runtime.Object, _ *workload, _ sighting) *workload {
	metadata := object.(metav1.Object)
	w := &workload{created: metadata.GetCreationTimestamp().Time, generation: metadata.GetGeneration()}
	w.id, w.owner = identify(metadata)
	switch o := object.(type) {
	case *appsv1.Deployment:
		w.kind, w.template, w.podLabels = kindDeployment, hashTemplate(o.Spec.Template), o.Spec.Template.Labels
		w.setReplicas(o.Spec.Replicas, o.Status.ObservedGeneration)
	case *appsv1.ReplicaSet:
		w.readReplicaSet(o)
	case *corev1.ReplicationController:
		w.kind = kindReplicationController
		w.setReplicas(o.Spec.Replicas, o.Status.ObservedGeneration)
	case *appsv1.StatefulSet:
		w.readStatefulSet(o)
	case *appsv1.DaemonSet:
		w.readDaemonSet(o)
	case *appsv1.ControllerRevision:
		w.readControllerRevision(o)
	case *batchv1.Job:
		w.readJob(o)
	case *batchv1.CronJob:
		w.kind, w.template = kindCronJob, hashPodSpec(o.Spec.JobTemplate.Spec.Template.Spec)
	}
	return w
}

func (w *workload) setReplicas(replicas *int32, observedGeneration int64) {
	w.replicas = int(ptr.Deref(replicas, 1))
	w.toUpdate = w.replicas
	w.observed = observedGeneration >= w.generation
}

func (w *workload) readReplicaSet(set *appsv1.ReplicaSet) {
	w.kind, w.template = kindReplicaSet, hashTemplate(set.Spec.Template)
	w.setReplicas(set.Spec.Replicas, set.Status.ObservedGeneration)
	// A ReplicaSet that no Deployment made has no revision.
	w.revision, _ = strconv.ParseInt(set.Annotations[DeploymentRevisionAnnotation], 10, 64)
	for _, condition := range set.Status.Conditions {
		if condition.Type == appsv1.ReplicaSetReplicaFailure && condition.Status == corev1.ConditionTrue {
			w.createFailure = condition.Message
		}
	}
}

func (w *workload) readStatefulSet(set *appsv1.StatefulSet) {
	w.kind, w.revisionHash, w.updated = kindStatefulSet, set.Status.UpdateRevision, int(set.Status.UpdatedReplicas)
	w.setReplicas(set.Spec.Replicas, set.Status.ObservedGeneration)
	w.podLabels = set.Spec.Template.Labels
	w.ordered = set.Spec.PodManagementPolicy != appsv1.ParallelPodManagement
	switch strategy := set.Spec.UpdateStrategy; {
	case strategy.Type == appsv1.OnDeleteStatefulSetStrategyType:
		w.toUpdate = 0
	case strategy.RollingUpdate != nil:
		w.toUpdate = max(w.replicas-int(ptr.Deref(strategy.RollingUpdate.Partition, 0)), 0)
	}
}

func (w *workload) readDaemonSet(set *appsv1.DaemonSet) {
	w.kind, w.template, w.updated = kindDaemonSet, hashTemplate(set.Spec.Template), int(set.Status.UpdatedNumberScheduled)
	w.setReplicas(&set.Status.DesiredNumberScheduled, set.Status.ObservedGeneration)
	w.podLabels = set.Spec.Template.Labels
	w.templateGeneration = set.Annotations[appsv1.DeprecatedTemplateGeneration]
	if set.Spec.UpdateStrategy.Type == appsv1.OnDeleteDaemonSetStrategyType {
		w.toUpdate = 0
	}
}

func (w *workload) readControllerRevision(revision *appsv1.ControllerRevision) {
	w.kind, w.revision = kindControllerRevision, revision.Revision
	w.revisionHash = revision.Labels[appsv1.ControllerRevisionHashLabelKey]
	// A DaemonSet's revision is a patch that holds its whole template. Other controllers store anything here.
	var patch appsv1.DaemonSet
	if w.owner.kind == kindDaemonSet && json.Unmarshal(revision.Data.Raw, &patch) == nil {
		w.template = hashTemplate(patch.Spec.Template)
	}
}

func (w *workload) readJob(job *batchv1.Job) {
	w.kind, w.observed, w.suspended = kindJob, true, ptr.Deref(job.Spec.Suspend, false)
	w.template = hashPodSpec(job.Spec.Template.Spec)
	for _, condition := range job.Status.Conditions {
		if condition.Status != corev1.ConditionTrue {
			continue
		}
		switch condition.Type {
		case batchv1.JobComplete, batchv1.JobSuccessCriteriaMet:
			w.complete = true
		case batchv1.JobFailed, batchv1.JobFailureTarget:
			w.failed, w.outcome = true, condition.Message
		}
	}
}

// hashPodSpec leaves out a template's metadata, to which each Job adds labels of its own.
func hashPodSpec(spec corev1.PodSpec) [sha256.Size]byte {
	return hashTemplate(corev1.PodTemplateSpec{Spec: spec})
}

// hashTemplate gives equal results for the templates that the Deployment controller takes for one revision.
func hashTemplate(template corev1.PodTemplateSpec) [sha256.Size]byte {
	template.Labels = maps.Clone(template.Labels)
	delete(template.Labels, appsv1.DefaultDeploymentUniqueLabelKey)
	// Generated protobuf code sorts map keys, and does not fail on a value that was decoded.
	data, _ := template.Marshal()
	return sha256.Sum256(data)
}
