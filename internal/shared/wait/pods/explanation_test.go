package pods

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func (f *fixture) explain(t *testing.T, object runtime.Object) string {
	t.Helper()
	state := viewOf(object, metav1.ConditionFalse, v1alpha1.ReasonProgressing, "the view's detail")
	return tree.Render(f.tree(t, state), tree.Style{Width: 80})
}

func (f *fixture) tree(t *testing.T, state *v1alpha1.SyncState) *tree.Node {
	t.Helper()
	e := f.inspector.Explain(t.Context())
	root := e.Node(state, func(*tree.Node) {})
	e.AddLogs([]*tree.Node{root})
	root.Namespace, root.Notes = state.Namespace, append(root.Notes, e.Notes...)
	return root
}

func TestTrees(t *testing.T) {
	web, db := deploymentOf("v2", 5), statefulSetOf(1, 0)
	old, current := replicaSetOf(web, "v1", 1), replicaSetOf(web, "v2", 2)
	backOff := readCapture(t, "crash-loop").Events[0]
	backOff.InvolvedObject.UID = "web-a"
	earlier, latest := nightlyRun("earlier", time.Hour, batchv1.JobComplete), nightlyRun("latest", time.Minute, batchv1.JobFailed)
	tests := []struct {
		name string
		// objects has the root first.
		objects []runtime.Object
		want    string
	}{
		{
			name: "a Deployment",
			objects: []runtime.Object{
				web, old, current, backOff, ownedPod(t, "oom", "web-old", old, ""),
				ownedPod(t, "crash-loop", "web-a", current, ""), ownedPod(t, "crash-loop", "web-b", current, ""),
				ownedPod(t, "running", "web-c", current, ""), ownedPod(t, "running", "web-d", current, ""),
				ownedPod(t, "unschedulable", "web-e", current, ""),
			},
			want: `
✗ deployment/web in shop: Progressing
│ the view's detail
└─✗ replicaset/web-v2: revision 2
  ├─✗ pod/web-a and 1 more
  │ └─✗ container app: CrashLoopBackOff, exit code 7, 3 restarts
  │     Warning BackOff (5 times, last 15s ago): Back-off restarting failed
  │       container app
  │     Last log lines:
  │     > starting
  │     > cannot reach the database
  ├─… pod/web-e: Unschedulable
  │   0/1 nodes are available: 1 node(s) didn't match Pod's node
  │   affinity/selector.
  └─✓ 2 pods: Ready
`,
		},
		{
			name: "a StatefulSet that is stuck on its old pod", objects: []runtime.Object{db, ownedPod(t, "crash-loop", "db-0", db, "db-v1")},
			want: `
… statefulset/db in shop: Progressing
  the view's detail
Note: pod/db-0 is of an earlier revision and is not ready, and a StatefulSet
      does not replace such a pod: delete it
`,
		},
		{
			name: "a CronJob", objects: []runtime.Object{nightly(), earlier, latest, ownedPod(t, "sidecar-killed", "latest-a", latest, "")},
			want: `
✗ cronjob/nightly in shop: Progressing
│ the view's detail
└─✗ job/latest: Failed
  └─✗ pod/latest-a
    └─✗ container app: Exited, exit code 7
        Last log lines:
        > starting
        > cannot reach the database
`,
		},
		{
			name: "a container that is running again",
			objects: []runtime.Object{
				deploymentOf("v2", 2), current, ownedPod(t, "recovered", "web-a", current, ""), ownedPod(t, "running", "web-b", current, ""),
			},
			want: `
… deployment/web in shop: Progressing
│ the view's detail
└─✓ replicaset/web-v2: revision 2
  ├─✓ pod/web-a: Ready
  │ └─✓ container app: Restarted 71s ago, exit code 7, 1 restart
  │     Last log lines:
  │     > starting
  │     > cannot reach the database
  └─✓ pod/web-b: Ready
`,
		},
		{
			name: "an image that cannot be pulled", objects: readCapture(t, "unpullable").objects(),
			want: `
✗ pod/unpullable in shop: Progressing
│ the view's detail
└─✗ container app: ImagePullBackOff
    Back-off pulling image "localhost:5000/missing:1": ErrImagePull: failed to
    do request: Head "http://localhost:5000/v2/missing/manifests/1": dial tcp
    127.0.0.1:5000: connect: connection refused
`,
		},
		{
			name: "a missing ConfigMap", objects: readCapture(t, "missing-configmap").objects(),
			want: `
✗ pod/missing-configmap in shop: Progressing
│ the view's detail
└─✗ container app: CreateContainerConfigError
    configmap "settings" not found
`,
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			got := newFixture(t, defaultOptions(), test.objects...).explain(t, test.objects[0])
			if diff := cmp.Diff(strings.TrimPrefix(test.want, "\n"), got); diff != "" {
				t.Errorf("-want +got:\n%s", diff)
			}
		})
	}
}

func TestAnOldCrashIsNotShown(t *testing.T) {
	p := readCapture(t, "recovered").Pod
	f := newFixture(t, defaultOptions(), p)
	f.after(recentCrash)
	if got := f.explain(t, p); strings.Contains(got, "exit code") {
		t.Errorf("got:\n%s\nwant no container", got)
	}
}

func TestASyncedObjectAboveACrash(t *testing.T) {
	web := deploymentOf("v2", 1)
	set := replicaSetOf(web, "v2", 1)
	f := newFixture(t, defaultOptions(), web, set, ownedPod(t, "crash-loop", "web-a", set, ""))
	root := f.tree(t, viewOf(web, metav1.ConditionTrue, v1alpha1.ReasonSynced, ""))
	if root.Health != tree.Failing || root.Reason != "reports no error itself" {
		t.Errorf("the root is %s with the reason %q, want it failing, and not called synced", root.Health, root.Reason)
	}
}

func TestAMessageIsShownOnlyWhereItArose(t *testing.T) {
	const message = `configmap "settings" not found`
	p := readCapture(t, "missing-configmap").Pod
	root := newFixture(t, defaultOptions(), p).tree(t, viewOf(p, metav1.ConditionFalse, v1alpha1.ReasonError, message))
	if root.Message != "" || root.Children[0].Message != message {
		t.Errorf("got:\n%s\nwant the message at the container alone", tree.Render(root, tree.Style{}))
	}
}

func TestATreeSaysWhatItCannotRead(t *testing.T) {
	forbidden := apierrors.NewForbidden(corev1.Resource("pods"), "", errors.New("no"))
	tests := []struct {
		name   string
		change func(*fixture)
		want   string
	}{
		{name: "pods", change: func(f *fixture) { fail(f.cache.pods, forbidden, false) }, want: "Note: you may not list pods in namespace shop"},
		{name: "events", change: func(f *fixture) { fail(f.cache.events, forbidden, false) }, want: "Note: you may not list events in namespace"},
		{
			name: "logs", want: "Note: you may not get pods/log in namespace shop",
			change: func(f *fixture) {
				f.serveLog = func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) }
			},
		},
		{
			name: "a log that has gone", want: "Note: cannot read its log: the kubelet has removed it",
			change: func(f *fixture) {
				f.serveLog = func(w http.ResponseWriter, _ *http.Request) {
					fmt.Fprint(w, "unable to retrieve container logs for containerd://4f1c")
				}
			},
		},
		{
			name: "a run that has become the previous one", want: "> the run before",
			change: func(f *fixture) {
				f.serveLog = func(w http.ResponseWriter, r *http.Request) {
					if r.URL.Query().Get("previous") == "true" {
						fmt.Fprintln(w, "the run before")
					}
				}
			},
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			captured := readCapture(t, "crash-loop")
			f := newFixture(t, defaultOptions(), captured.objects()...)
			test.change(f)
			if got := f.explain(t, captured.Pod); !strings.Contains(got, test.want) {
				t.Errorf("got:\n%s\nwant it to hold %q", got, test.want)
			}
		})
	}
}
