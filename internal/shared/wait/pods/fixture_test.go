package pods

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/follow"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	testNamespace = "shop"
	testGrace     = 10 * time.Second
)

// capturedAt is when the files in testdata were read from a kubelet of Kubernetes 1.34, 75 seconds after the pods were created.
var capturedAt = time.Date(2026, 12, 26, 6, 29, 22, 0, time.UTC)

// capture is a pod and its Warning events.
type capture struct {
	Pod    *corev1.Pod     `json:"pod"`
	Events []*corev1.Event `json:"events"`
}

func readCapture(t *testing.T, name string) capture {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name+".yaml"))
	if err != nil {
		t.Fatal(err)
	}
	var c capture
	if err := yaml.UnmarshalStrict(data, &c); err != nil {
		t.Fatal(err)
	}
	return c
}

func (c capture) objects() []runtime.Object {
	objects := []runtime.Object{c.Pod}
	for _, e := range c.Events {
		objects = append(objects, e)
	}
	return objects
}

// ownedPod is a captured pod under another name, as a controller would have made it.
func ownedPod(t *testing.T, captured, name string, controller runtime.Object, revisionHash string) *corev1.Pod {
	t.Helper()
	p := readCapture(t, captured).Pod
	p.Name, p.UID, p.OwnerReferences = name, types.UID(name), ownedBy(controller)
	p.Labels = map[string]string{appsv1.ControllerRevisionHashLabelKey: revisionHash}
	return p
}

func ownedBy(controller runtime.Object) []metav1.OwnerReference {
	return []metav1.OwnerReference{*metav1.NewControllerRef(controller.(metav1.Object), controller.GetObjectKind().GroupVersionKind())}
}

// fixture is an Inspector whose stores and clock a test drives. Only logs come over HTTP.
type fixture struct {
	inspector *Inspector
	cache     *namespaceCache
	now       time.Time
	serveLog  http.HandlerFunc
}

func defaultOptions() Options {
	return Options{ErrorGrace: testGrace, MaxRestarts: DefaultMaxRestarts, LogLines: DefaultLogLines}
}

// newFixture returns a fixture whose first lists held the objects.
func newFixture(t *testing.T, options Options, objects ...runtime.Object) *fixture {
	t.Helper()
	f := &fixture{now: capturedAt}
	f.serveLog = func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "starting\ncannot reach the database\n") }
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { f.serveLog(w, r) }))
	t.Cleanup(server.Close)
	client := kubernetes.NewForConfigOrDie(&rest.Config{Host: server.URL, QPS: -1})
	f.inspector = NewInspector(t.Context(), client, &follow.Follower{}, &follow.Clock{}, options)
	f.inspector.now = func() time.Time { return f.now }
	f.cache = f.inspector.namespace(testNamespace)
	takeOver(f.cache.pods)
	takeOver(f.cache.events)
	for _, workloads := range f.cache.workloads {
		takeOver(workloads)
	}
	f.put(sighting{at: f.now}, objects)
	return f
}

// takeOver makes a store look as if it had listed nothing, and were watching.
func takeOver[R record](s *store[R]) {
	s.once.Do(func() {})
	s.apply(context.Background(), follow.Update[runtime.Object]{Snapshot: &follow.Snapshot[runtime.Object]{}})
}

// fail makes a store's next list fail. Unless it has listed, that is its first.
func fail[R record](s *store[R], err error, listed bool) {
	if !listed {
		s.byName = nil
	}
	s.apply(context.Background(), follow.Update[runtime.Object]{Err: err})
}

func (f *fixture) put(seen sighting, objects []runtime.Object) {
	for _, object := range objects {
		switch object.(type) {
		case *corev1.Pod:
			f.cache.pods.put(object, f.cache.pods.byName, seen)
		case *corev1.Event:
			f.cache.events.put(object, f.cache.events.byName, seen)
		default:
			workloads := f.cache.workloads[kind(object.GetObjectKind().GroupVersionKind().Kind)]
			workloads.put(object, workloads.byName, seen)
		}
	}
}

// after lets time pass, and then delivers the objects as a watch would.
func (f *fixture) after(elapsed time.Duration, objects ...runtime.Object) {
	f.now = f.now.Add(elapsed)
	f.put(sighting{at: f.now, live: true}, objects)
}

func (f *fixture) remove(p *corev1.Pod) {
	f.cache.pods.remove(p.Name)
}

// again returns an event's next occurrence.
func again(e *corev1.Event) *corev1.Event {
	e = e.DeepCopy()
	e.Count++
	e.ResourceVersion += "1"
	return e
}

// viewOf returns an object's view with the given verdict.
func viewOf(object runtime.Object, status metav1.ConditionStatus, reason, detail string) *v1alpha1.SyncState {
	metadata, objectKind := object.(metav1.Object), kind(object.GetObjectKind().GroupVersionKind().Kind)
	if objectKind == "" {
		objectKind = kindPod
	}
	state := &v1alpha1.SyncState{ObjectMeta: metav1.ObjectMeta{Namespace: testNamespace, Generation: metadata.GetGeneration()}}
	state.Spec.Target = v1alpha1.TargetReference{Kind: string(objectKind), Name: metadata.GetName(), UID: metadata.GetUID()}
	for resource, candidate := range workloadKinds {
		if candidate == objectKind {
			state.Spec.Target.Resource = resource
		}
	}
	state.Status.Detail = detail
	state.Status.Conditions = []metav1.Condition{{Type: v1alpha1.ConditionSynced, Status: status, Reason: reason}}
	return state
}

// check asks about an object whose view says Synced, which must not be taken on trust.
func (f *fixture) check(t *testing.T, object runtime.Object) decide.Check {
	t.Helper()
	return f.inspector.Check(viewOf(object, metav1.ConditionTrue, v1alpha1.ReasonSynced, ""), f.now)
}

func causeLines(check decide.Check) []string {
	var lines []string
	for _, cause := range check.Causes {
		lines = append(lines, cause.String())
	}
	return lines
}

func isFatal(check decide.Check) bool { return len(check.Causes) > 0 && check.Causes[0].Fatal }
