package pods

import (
	"errors"
	"slices"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

const (
	crashing  = ", container app: CrashLoopBackOff, exit code 7, 3 restarts"
	noneOfOne = "0 of 1 pod is ready and staying up"
)

func TestOnlyTheCurrentRevisionCounts(t *testing.T) {
	web, three, db, agent := deploymentOf("v2", 1), deploymentOf("v2", 3), statefulSetOf(2, 0), daemonSetOf("v2")
	old, current := replicaSetOf(web, "v1", 1), replicaSetOf(web, "v2", 2)
	oldCrashing, oldRunning := ownedPod(t, "crash-loop", "web-v1-a", old, ""), ownedPod(t, "running", "web-v1-a", old, "")
	unobserved := statefulSetOf(1, 0)
	unobserved.Generation++
	migrate := jobOf("migrate")
	tests := []struct {
		name string
		// objects has the one that is checked first.
		objects     []runtime.Object
		wantWaiting string
		wantCauses  []string
	}{
		{
			name:    "a fix beside the old crash",
			objects: []runtime.Object{web, old, current, oldCrashing, ownedPod(t, "running", "a", current, "")},
		},
		{name: "a fix that has no ReplicaSet yet", objects: []runtime.Object{web, old, oldCrashing}, wantWaiting: noneOfOne},
		{
			name:        "a crash beside the old pod",
			objects:     []runtime.Object{web, old, current, oldRunning, ownedPod(t, "crash-loop", "a", current, "")},
			wantWaiting: noneOfOne, wantCauses: []string{"pod/a" + crashing},
		},
		{
			name:    "a rollback before the ReplicaSets are renumbered",
			objects: []runtime.Object{deploymentOf("v1", 1), old, current, oldRunning, ownedPod(t, "crash-loop", "a", current, "")},
		},
		{
			name: "identical pods",
			objects: []runtime.Object{
				three, current,
				ownedPod(t, "crash-loop", "a", current, ""), ownedPod(t, "crash-loop", "b", current, ""), ownedPod(t, "running", "c", current, ""),
			},
			wantWaiting: "1 of 3 pods are ready and staying up", wantCauses: []string{"pod/a and 1 more" + crashing},
		},
		{name: "no replicas", objects: []runtime.Object{deploymentOf("v2", 0)}},
		{
			name:        "a StatefulSet half way",
			objects:     []runtime.Object{db, ownedPod(t, "crash-loop", "db-0", db, "db-v1"), ownedPod(t, "running", "db-1", db, "db-v2")},
			wantWaiting: "1 of 2 pods are ready and staying up",
		},
		{
			name: "a StatefulSet's partition",
			objects: []runtime.Object{
				statefulSetOf(2, 1), ownedPod(t, "running", "db-0", db, "db-v1"), ownedPod(t, "running", "db-1", db, "db-v2"),
			},
		},
		{
			name: "a StatefulSet whose status is behind", objects: []runtime.Object{unobserved, ownedPod(t, "crash-loop", "db-0", db, "db-v2")},
			wantWaiting: "its controller has not seen the current spec yet",
		},
		{
			name:        "a DaemonSet's old pod",
			objects:     []runtime.Object{agent, controllerRevisionOf(t, agent, "v2"), ownedPod(t, "crash-loop", "a", agent, "v1")},
			wantWaiting: noneOfOne,
		},
		{
			name:    "a DaemonSet's pod that a rollback has kept",
			objects: []runtime.Object{agent, controllerRevisionOf(t, agent, "v2"), ownedPod(t, "running", "a", agent, "v2")},
		},
		{
			name: "a Job's failed attempt", objects: []runtime.Object{migrate, ownedPod(t, "sidecar-killed", "a", migrate, "")},
			wantCauses: []string{"pod/a, container app: Exited, exit code 7"},
		},
		{
			name:    "a complete Job's failed attempt",
			objects: []runtime.Object{jobOf("migrate", batchv1.JobComplete), ownedPod(t, "sidecar-killed", "a", migrate, "")},
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			check := newFixture(t, defaultOptions(), test.objects...).check(t, test.objects[0])
			if check.Waiting != test.wantWaiting || !slices.Equal(causeLines(check), test.wantCauses) {
				t.Errorf("waiting for %q with causes %q, want %q with %q", check.Waiting, causeLines(check), test.wantWaiting, test.wantCauses)
			}
		})
	}
}

func TestAnOperatorsObjectHasTheCausesOfItsWorkloads(t *testing.T) {
	db := statefulSetOf(1, 0)
	db.OwnerReferences = []metav1.OwnerReference{{APIVersion: "example.com/v1", Kind: "Database", Name: "orders", UID: "orders"}}
	tests := []struct {
		name     string
		status   metav1.ConditionStatus
		observed int64
		want     []string
	}{
		{name: "while it is not synced", status: metav1.ConditionFalse, observed: 2, want: []string{"pod/db-0" + crashing}},
		{name: "not before the operator has seen its spec", status: metav1.ConditionFalse, observed: 1},
		{name: "when it claims to be synced", status: metav1.ConditionTrue, observed: 2, want: []string{"pod/db-0" + crashing}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			f := newFixture(t, defaultOptions(), db, ownedPod(t, "crash-loop", "db-0", db, "db-v2"))
			state := viewOf(&metav1.PartialObjectMetadata{ObjectMeta: metadataOf("orders")}, test.status, "", "")
			state.Spec.Target.Resource, state.Status.ObservedGeneration = "databases.example.com", &test.observed
			if check := f.inspector.Check(state, f.now); !slices.Equal(causeLines(check), test.want) || (check.Waiting != "") != (test.want != nil) {
				t.Errorf("the check is %+v, want it to wait for the causes %q", check, test.want)
			}
		})
	}
}

func TestAClusterScopedObjectWaitsForItsWorkloads(t *testing.T) {
	db := statefulSetOf(1, 0)
	db.Namespace, db.OwnerReferences = testNamespace, []metav1.OwnerReference{{APIVersion: "example.com/v1", Kind: "Provider", Name: "sql", UID: "sql"}}
	f := newFixture(t, defaultOptions(), db, ownedPod(t, "crash-loop", "db-0", db, "db-v2"))
	takeOver(f.inspector.placements)
	f.inspector.placements.put(db, nil, sighting{})
	state := viewOf(&metav1.PartialObjectMetadata{ObjectMeta: metadataOf("sql")}, metav1.ConditionTrue, "", "")
	state.Namespace, state.Spec.Target.Resource, state.Status.Evidence.Delegates = "", "providers.example.com", true
	if check := f.inspector.Check(state, f.now); check.Waiting != "statefulset/db: "+noneOfOne {
		t.Errorf("the check is %+v, want it to wait for the StatefulSet", check)
	}
}

func TestSuperseded(t *testing.T) {
	web, db := deploymentOf("v2", 1), statefulSetOf(2, 0)
	old, current := replicaSetOf(web, "v1", 1), replicaSetOf(web, "v2", 2)
	retrying, failed := jobOf("retrying"), jobOf("failed", batchv1.JobFailed)
	earlier, latest := nightlyRun("earlier", time.Hour, batchv1.JobFailed), nightlyRun("latest", time.Minute, batchv1.JobFailed)
	tests := []struct {
		name   string
		object runtime.Object
		want   bool
	}{
		{name: "an old ReplicaSet", object: old, want: true},
		{name: "its pod", object: ownedPod(t, "crash-loop", "a", old, ""), want: true},
		{name: "the current ReplicaSet", object: current},
		{name: "a current pod", object: ownedPod(t, "crash-loop", "a", current, "")},
		{name: "a StatefulSet's old pod", object: ownedPod(t, "crash-loop", "db-0", db, "db-v1"), want: true},
		{name: "a StatefulSet's current pod", object: ownedPod(t, "crash-loop", "db-0", db, "db-v2")},
		{name: "an attempt that a Job retries", object: ownedPod(t, "sidecar-killed", "a", retrying, ""), want: true},
		{name: "an attempt of a failed Job", object: ownedPod(t, "sidecar-killed", "a", failed, "")},
		{name: "a CronJob's earlier run", object: earlier, want: true},
		{name: "a CronJob's latest run", object: latest},
		{name: "a pod with no owner", object: readCapture(t, "sidecar-killed").Pod},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			f := newFixture(t, defaultOptions(), web, old, current, db, retrying, failed, earlier, latest, test.object)
			if got := f.check(t, test.object).Superseded; got != test.want {
				t.Errorf("superseded is %v, want %v", got, test.want)
			}
		})
	}
}

func TestWhatARolloutHasYetToRemoveIsOutgoing(t *testing.T) {
	web, db := deploymentOf("v2", 1), statefulSetOf(2, 0)
	old, current, scaledDown := replicaSetOf(web, "v1", 2), replicaSetOf(web, "v2", 3), replicaSetOf(deploymentOf("v0", 0), "v0", 1)
	earlier, latest := nightlyRun("earlier", time.Hour, batchv1.JobSuspended), nightlyRun("latest", time.Minute, batchv1.JobComplete)
	terminating := ownedPod(t, "running", "a", old, "")
	terminating.DeletionTimestamp = new(metav1.NewTime(capturedAt))
	tests := []struct {
		name   string
		object runtime.Object
		want   bool
	}{
		{name: "an old ReplicaSet", object: old, want: true},
		{name: "its pod", object: ownedPod(t, "running", "a", old, ""), want: true},
		{name: "a StatefulSet's old pod", object: ownedPod(t, "running", "db-0", db, "db-v1"), want: true},
		{name: "a ReplicaSet that is scaled down", object: scaledDown},
		{name: "a pod that is terminating", object: terminating},
		{name: "a pod that has failed", object: ownedPod(t, "sidecar-killed", "a", old, "")},
		{name: "a current pod", object: ownedPod(t, "running", "a", current, "")},
		{name: "a pod of a CronJob's earlier run", object: ownedPod(t, "running", "a", earlier, "")},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			f := newFixture(t, defaultOptions(), web, old, current, db, earlier, latest, test.object)
			if got := f.check(t, test.object).Outgoing; got != test.want {
				t.Errorf("outgoing is %v, want %v", got, test.want)
			}
		})
	}
}

func TestPodsThatCannotBeCreated(t *testing.T) {
	tests := []struct {
		name, message string
		wantFatal     bool
	}{
		{name: "a missing ServiceAccount", message: `pods "web-v2-" is forbidden: serviceaccount "web" not found`, wantFatal: true},
		{name: "a quota", message: `pods "web-v2-8fk2c" is forbidden: exceeded quota: pods, requested: pods=1, used: pods=0, limited: pods=0`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			web := deploymentOf("v2", 1)
			set := replicaSetOf(web, "v2", 1)
			set.Status.Conditions = []appsv1.ReplicaSetCondition{
				{Type: appsv1.ReplicaSetReplicaFailure, Status: corev1.ConditionTrue, Message: test.message},
			}
			failure := failedCreate(set, "Error creating: "+test.message)
			f := newFixture(t, defaultOptions(), web, set, failure)
			f.after(time.Minute)
			check, want := f.check(t, web), []string{"replicaset/web-v2: FailedCreate: " + test.message}
			if !slices.Equal(causeLines(check), want) || isFatal(check) {
				t.Errorf("the check is %+v, want %q, and not fatal before another attempt", check, want)
			}
			f.after(0, again(failure))
			if fatal := isFatal(f.check(t, web)); fatal != test.wantFatal {
				t.Errorf("fatal after another attempt is %v, want %v", fatal, test.wantFatal)
			}
		})
	}
}

func TestAWorkloadIsNotUpOnWhatCannotBeTrusted(t *testing.T) {
	web := deploymentOf("v2", 1)
	set := replicaSetOf(web, "v2", 1)
	running := ownedPod(t, "running", "a", set, "")
	forbidden := apierrors.NewForbidden(corev1.Resource("pods"), "", errors.New("no"))
	tests := []struct {
		name          string
		change        func(*fixture)
		wantWaiting   string
		wantUnchecked bool
	}{
		{name: "nothing is wrong", change: func(*fixture) {}},
		{name: "the pod has gone", change: func(f *fixture) { f.remove(running) }, wantWaiting: noneOfOne},
		{
			name: "the view is of a later generation", wantWaiting: notReadYet,
			change: func(f *fixture) {
				earlier := web.DeepCopy()
				earlier.Generation--
				f.after(0, earlier)
			},
		},
		{
			name: "a list has failed", change: func(f *fixture) { fail(f.cache.pods, errors.New("connection refused"), true) },
			wantWaiting: "its pods cannot be read now",
		},
		{name: "pods become forbidden", change: func(f *fixture) { fail(f.cache.pods, forbidden, true) }, wantWaiting: "its pods cannot be read now"},
		{name: "pods are forbidden", change: func(f *fixture) { fail(f.cache.pods, forbidden, false) }, wantUnchecked: true},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			f := newFixture(t, defaultOptions(), web, set)
			f.after(0, running)
			test.change(f)
			f.after(time.Minute)
			if check := f.check(t, web); check.Waiting != test.wantWaiting || (check.Unchecked != nil) != test.wantUnchecked {
				t.Errorf("the check is %+v, want waiting %q and unchecked %v", check, test.wantWaiting, test.wantUnchecked)
			}
		})
	}
}

func TestAPushToACronJobSupersedesItsFailedRun(t *testing.T) {
	tests := []struct {
		name       string
		image      string
		generation int64
		outcome    batchv1.JobConditionType
		want       bool
	}{
		{name: "a failed run of an earlier spec", image: "v2", generation: 2, outcome: batchv1.JobFailed, want: true},
		{name: "a failed run of the current spec", image: "v1", generation: 2, outcome: batchv1.JobFailed},
		{name: "a failed run that admission has changed", image: "v2", generation: 1, outcome: batchv1.JobFailed},
		{name: "a complete run of an earlier spec", image: "v2", generation: 2, outcome: batchv1.JobComplete},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			cronJob, run := nightly(), nightlyRun("latest", time.Minute, test.outcome)
			cronJob.Generation, cronJob.Spec.JobTemplate.Spec.Template = test.generation, templateOf(test.image)
			run.Spec.Template = templateOf("v1")
			run.Spec.Template.Labels[batchv1.JobNameLabel] = run.Name
			if got := newFixture(t, defaultOptions(), cronJob, run).check(t, run).Superseded; got != test.want {
				t.Errorf("superseded is %v, want %v", got, test.want)
			}
		})
	}
}
