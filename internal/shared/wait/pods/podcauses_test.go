package pods

import (
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/follow"
)

func TestCausesOfCapturedPods(t *testing.T) {
	tests := []struct {
		name string
		// want is the start of the only cause, after the pod's name.
		want string
		// wantFatal is about a pod that fails in the same way a minute later.
		wantUp, wantFatal bool
	}{
		{name: "running", wantUp: true},
		{name: "probed", wantUp: true},
		{name: "recovered", wantUp: true},
		{name: "succeeded", wantUp: true},
		{name: "init-running"},
		{name: "crash-loop", want: ", container app: CrashLoopBackOff, exit code 7, 3 restarts", wantFatal: true},
		{name: "exits-zero", want: ", container app: CrashLoopBackOff, exit code 0, 3 restarts", wantFatal: true},
		{name: "init-crash", want: ", init container migrate: CrashLoopBackOff, exit code 7, 3 restarts", wantFatal: true},
		{name: "sidecar-crash", want: ", sidecar proxy: CrashLoopBackOff, exit code 7, 3 restarts", wantFatal: true},
		{name: "sidecar-killed", want: ", container app: Exited, exit code 7"},
		{name: "oom", want: ", container app: OOMKilled, exit code 137, 3 restarts", wantFatal: true},
		{name: "bad-command", want: ", container app: StartError, exit code 128, 3 restarts: unable to start container", wantFatal: true},
		{name: "liveness", want: ", container app: CrashLoopBackOff, exit code 137, 4 restarts: Liveness probe failed: not", wantFatal: true},
		{name: "hook", want: ", container app: CrashLoopBackOff, exit code 137, 3 restarts: PostStartHook failed", wantFatal: true},
		{name: "unpullable", want: `, container app: ImagePullBackOff: Back-off pulling image "localhost:5000/missing:1"`, wantFatal: true},
		{name: "invalid-image", want: `, container app: InvalidImageName: Failed to apply default image tag "localhost/UP`, wantFatal: true},
		{name: "missing-configmap", want: `, container app: CreateContainerConfigError: configmap "settings" not found`, wantFatal: true},
		{name: "missing-volume", want: `: FailedMount: MountVolume.SetUp failed for volume "tls" : secret "tls" not found`, wantFatal: true},
		{name: "unschedulable", want: ": Unschedulable: 0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector."},
		{name: "unready", want: ", container app: Unhealthy: Readiness probe failed: not warmed up"},
		{name: "gated", want: `: NotReady: corresponding condition of pod readiness gate "example.com/registered" does not exist.`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			captured := readCapture(t, test.name)
			f := newFixture(t, defaultOptions(), captured.objects()...)
			check := f.check(t, captured.Pod)
			if up := check.Waiting == ""; up != test.wantUp {
				t.Errorf("waiting for %q, want up to be %v", check.Waiting, test.wantUp)
			}
			lines := causeLines(check)
			matches := len(lines) == 1 && strings.HasPrefix(lines[0], "pod/"+test.name+test.want)
			if test.want == "" && len(lines) > 0 || test.want != "" && !matches {
				t.Errorf("causes are %q, want %q", lines, test.want)
			}
			if isFatal(check) {
				t.Errorf("%s is fatal at first sight, want it to get the grace", check.Causes[0])
			}
			captured.Pod = captured.Pod.DeepCopy()
			for _, statuses := range [][]corev1.ContainerStatus{captured.Pod.Status.InitContainerStatuses, captured.Pod.Status.ContainerStatuses} {
				for i := range statuses {
					statuses[i].RestartCount += min(statuses[i].RestartCount, 1)
				}
			}
			for i, e := range captured.Events {
				captured.Events[i] = again(e)
			}
			f.after(time.Minute, captured.objects()...)
			if fatal := isFatal(f.check(t, captured.Pod)); fatal != test.wantFatal {
				t.Errorf("fatal after a minute is %v, want %v", fatal, test.wantFatal)
			}
		})
	}
}

// restarted returns a pod whose container has just been started for the given time.
func restarted(t *testing.T, captured string, restarts int32) *corev1.Pod {
	t.Helper()
	p := readCapture(t, captured).Pod
	p.Status.ContainerStatuses[0].RestartCount = restarts
	return p
}

// crashedAfter returns a pod whose container is running again, after a run of some length.
func crashedAfter(t *testing.T, run time.Duration, restarts int32) *corev1.Pod {
	t.Helper()
	p := restarted(t, "recovered", restarts)
	ended := p.Status.ContainerStatuses[0].LastTerminationState.Terminated
	ended.StartedAt.Time = ended.FinishedAt.Add(-run)
	return p
}

func TestAPodMustStayUp(t *testing.T) {
	tests := []struct {
		name      string
		pod       *corev1.Pod
		stableFor *time.Duration
		want      time.Duration
	}{
		{name: "with no probe", pod: restarted(t, "running", 0), want: decide.DefaultStableFor},
		{name: "with a probe", pod: restarted(t, "probed", 0), want: decide.DefaultStableFor},
		{name: "with a probe, after a restart", pod: restarted(t, "probed", 1), want: decide.DefaultStableFor},
		{name: "after a crash", pod: crashedAfter(t, 20*time.Second, 1), want: 30 * time.Second},
		{name: "after three crashes", pod: crashedAfter(t, time.Second, 3), want: 21 * time.Second},
		{name: "after a crash that ended a long run", pod: crashedAfter(t, time.Hour, 1), want: 65 * time.Second},
		{name: "after a crash, with a chosen time", pod: crashedAfter(t, time.Hour, 9), stableFor: new(time.Second), want: time.Second},
		{name: "with a probe and a chosen time", pod: restarted(t, "probed", 0), stableFor: new(20 * time.Second), want: 20 * time.Second},
		{name: "with no probe and a chosen time of zero", pod: restarted(t, "running", 0), stableFor: new(time.Duration(0))},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			f := newFixture(t, Options{StableFor: test.stableFor})
			// The node's timestamps are a minute old, which must not count for a start that was seen as it happened.
			f.after(0, test.pod)
			if test.want > 0 {
				f.after(test.want - time.Millisecond)
				check := f.check(t, test.pod)
				if check.Waiting == "" || !check.RecheckAt.Equal(capturedAt.Add(test.want)) {
					t.Fatalf("just before %v the check is %+v, want it to wait until then", test.want, check)
				}
				f.after(time.Millisecond)
			}
			if waiting := f.check(t, test.pod).Waiting; waiting != "" {
				t.Errorf("after %v it waits for %q, want it up", test.want, waiting)
			}
		})
	}
}

func TestARestartBetweenTwoReadingsStartsTheTimeAgain(t *testing.T) {
	f := newFixture(t, defaultOptions())
	f.after(0, restarted(t, "recovered", 1))
	f.after(4*time.Second, restarted(t, "recovered", 2))
	f.after(4 * time.Second)
	if check := f.check(t, restarted(t, "recovered", 2)); check.Waiting == "" {
		t.Error("the pod is up 4 seconds after a restart, want it to wait")
	}
}

func TestRestartsBecomeFatal(t *testing.T) {
	f := newFixture(t, defaultOptions())
	for restarts := range int32(DefaultMaxRestarts + 1) {
		p := restarted(t, "crash-loop", restarts)
		f.after(time.Second, p)
		if fatal, want := isFatal(f.check(t, p)), restarts == DefaultMaxRestarts; fatal != want {
			t.Errorf("fatal after %d restarts is %v, want %v", restarts, fatal, want)
		}
	}
}

func TestOldRestartsAreNoFailure(t *testing.T) {
	p := restarted(t, "recovered", 40)
	f := newFixture(t, defaultOptions(), p)
	if check := f.check(t, p); check.Waiting != "" || len(check.Causes) > 0 {
		t.Errorf("the check is %+v, want a pod that has run for a minute to be up", check)
	}
}

func TestATerminatingPodIsNoFailure(t *testing.T) {
	p := restarted(t, "crash-loop", 9)
	p.DeletionTimestamp = new(metav1.NewTime(capturedAt))
	f := newFixture(t, defaultOptions())
	f.after(time.Minute, p)
	if check := f.check(t, p); isFatal(check) {
		t.Errorf("got the failure %s, want none", check.Causes[0])
	}
}

// The kubelet's status and events go on showing an error for a while after its cause has gone.
func TestAnErrorIsFatalWhenItHappensAgainAfterTheGrace(t *testing.T) {
	for _, name := range []string{"missing-configmap", "missing-volume", "unpullable"} {
		t.Run(name, func(t *testing.T) {
			captured := readCapture(t, name)
			f := newFixture(t, defaultOptions(), captured.objects()...)
			second := again(captured.Events[0])
			f.after(testGrace-time.Second, second)
			f.after(2 * time.Second)
			if check := f.check(t, captured.Pod); isFatal(check) {
				t.Errorf("got the failure %s with no attempt after the grace, want none", check.Causes[0])
			}
			f.after(time.Second, again(second))
			if !isFatal(f.check(t, captured.Pod)) {
				t.Error("got no failure after a failed attempt that followed the grace, want one")
			}
		})
	}
}

func TestAnotherImageGetsAGraceOfItsOwn(t *testing.T) {
	p := readCapture(t, "unpullable").Pod
	f := newFixture(t, defaultOptions(), p)
	p.Spec.Containers[0].Image = "localhost:5000/found:1"
	f.after(time.Minute, p)
	if check := f.check(t, p); isFatal(check) {
		t.Errorf("got the failure %s, want none", check.Causes[0])
	}
}

func TestTheCallersClockDoesNotAgeAContainer(t *testing.T) {
	p := readCapture(t, "running").Pod
	f := newFixture(t, defaultOptions())
	// By the cluster's clock the container is 2 seconds old.
	clusterNow := p.Status.ContainerStatuses[0].State.Running.StartedAt.Add(2 * time.Second)
	f.put(sighting{skew: follow.Skew(clusterNow.Sub(f.now)), at: f.now}, capture{Pod: p}.objects())
	if check := f.check(t, p); check.Waiting == "" {
		t.Error("the pod is up, want it to wait")
	}
}

func TestCrashesFromBeforeTheWaitAreNotFatal(t *testing.T) {
	p := restarted(t, "crash-loop", 9)
	f := newFixture(t, defaultOptions(), p)
	f.after(time.Minute)
	if check := f.check(t, p); isFatal(check) || !check.AwaitsAttempt {
		t.Errorf("the check is %+v, want it to await the next attempt, which a new ConfigMap may save", check)
	}
}
