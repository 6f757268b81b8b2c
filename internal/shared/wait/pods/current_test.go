package pods

import (
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func warningAbout(uid types.UID, ago time.Duration, reason, message string) *corev1.Event {
	return &corev1.Event{
		ObjectMeta: metav1.ObjectMeta{Name: reason, UID: types.UID(reason)}, InvolvedObject: corev1.ObjectReference{UID: uid},
		Reason: reason, Message: message, LastTimestamp: metav1.NewTime(capturedAt.Add(-ago)),
	}
}

func wantText(t *testing.T, got, want, unwanted string) {
	t.Helper()
	if !strings.Contains(got, want) || strings.Contains(got, unwanted) {
		t.Errorf("got:\n%s\nwant %q and not %q", got, want, unwanted)
	}
}

func TestAnObjectShowsOnlyTheEventsOfItsPresentTrouble(t *testing.T) {
	f := newFixture(t, defaultOptions(),
		warningAbout("shop", 10*time.Minute, "First", "long fixed"),
		warningAbout("shop", 2*time.Minute, "Second", "just fixed"),
		warningAbout("shop", time.Minute, "Third", aggregatedPrefix+"still wrong"))
	render := func(reason string) string {
		state := &v1alpha1.SyncState{ObjectMeta: metav1.ObjectMeta{Namespace: testNamespace}}
		state.Spec.Target = v1alpha1.TargetReference{Resource: "toys.example.com", Name: "shop", UID: "shop"}
		state.Status.Conditions = []metav1.Condition{{
			Type: v1alpha1.ConditionSynced, Status: metav1.ConditionFalse, Reason: reason, LastTransitionTime: metav1.NewTime(capturedAt.Add(-5 * time.Minute)),
		}}
		return tree.Render(f.tree(t, state), tree.Style{})
	}
	wantText(t, render(v1alpha1.ReasonProgressing), "just fixed", "long fixed")
	wantText(t, render(v1alpha1.ReasonError), "ago): still wrong", "fixed")
}

func TestAMountThatHasSucceededIsNoCause(t *testing.T) {
	p := readCapture(t, "unschedulable").Pod
	p.Spec.NodeName, p.Status.Conditions = "node1", nil
	f := newFixture(t, defaultOptions(), p,
		warningAbout(p.UID, time.Minute, "FailedMount", `secret "tls" not found`),
		warningAbout(p.UID, time.Second, "FailedCreatePodSandBox", "no addresses are left"))
	wantText(t, f.explain(t, p), "no addresses are left", "tls")
}

func TestPodsThatTheKubeletTurnsAwayAreACauseUntilOneHasStarted(t *testing.T) {
	web := deploymentOf("v2", 2)
	set := replicaSetOf(web, "v2", 1)
	rejected, running := ownedPod(t, "unschedulable", "web-a", set, ""), ownedPod(t, "running", "web-b", set, "")
	rejected.Status = corev1.PodStatus{Phase: corev1.PodFailed, Reason: "OutOfcpu", Message: "Pod was rejected: Node didn't have enough resource: cpu"}
	running.CreationTimestamp = metav1.NewTime(rejected.CreationTimestamp.Add(time.Second))

	f := newFixture(t, defaultOptions(), web, set, rejected)
	wantText(t, f.explain(t, web), "✗ pod/web-a: OutOfcpu", "✓")
	if check := f.check(t, web); len(check.Causes) != 1 || isFatal(check) {
		t.Errorf("the causes are %q, want one that does not end a wait", causeLines(check))
	}
	wantText(t, newFixture(t, defaultOptions(), web, set, rejected, running).explain(t, web), "pod/web-b", "OutOfcpu")
}

func TestCRIOsPullErrorsAreTidied(t *testing.T) {
	got := tidyKubeletMessage(`Back-off pulling image "example.com/web:2": ErrImagePull: unable to pull image or OCI artifact: pull image err: ` +
		`initializing source docker://example.com/web:2: reading manifest 2 in example.com/web: manifest unknown; artifact err: get manifest: the same again`)
	if want := `Back-off pulling image "example.com/web:2": ErrImagePull: reading manifest 2 in example.com/web: manifest unknown`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOneLookDoubtsOnlyTheYoungPodThatHasRestarted(t *testing.T) {
	for captured, wantUp := range map[string]bool{"running": true, "recovered": false} {
		p := readCapture(t, captured).Pod
		p.Status.ContainerStatuses[0].State.Running.StartedAt = metav1.NewTime(capturedAt)
		f := newFixture(t, Options{OneLook: true}, p)
		if up := f.inspector.inspect(testNamespace, f.now, nil).isUp(f.cache.pods.get(p.Name, "")); up != wantUp {
			t.Errorf("the %s pod is up: %v, want %v", captured, up, wantUp)
		}
	}
}
