//go:build linux

package operators

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/syncstate/syncstate/hack/recording"
)

// story is a test with a namespace of its own. One that follows an object, its subject, through acts is audited and recorded.
type story struct {
	*testing.T
	operator *operator
	name     string
	// namespace is the story's own.
	namespace string
	// dir is where the plugin runs: an empty folder, until newRepository makes it a clone.
	dir string
	// scene names the part of the story that is under way, in failures.
	scene string

	subject  subject
	observer *observer
	// reached is the subject's resourceVersion at which the current act's change reached it.
	reached uint64
	// revision is the new one that the current act's change has brought, if it has.
	revision  string
	recording recording.Recording
}

// namespaces counts how often each story has run, for -count.
var namespaces = struct {
	sync.Mutex
	uses map[string]int
}{uses: map[string]int{}}

func newStory(t *testing.T, o *operator, name string) *story {
	s := &story{T: t, operator: o, name: name, namespace: o.project + "-" + name, dir: t.TempDir(), scene: name}
	s.recording.Release = strings.Join(o.fetched.Releases, ", ")
	namespaces.Lock()
	namespaces.uses[s.namespace]++
	if uses := namespaces.uses[s.namespace]; uses > 1 {
		s.namespace += fmt.Sprint("-", uses)
	}
	namespaces.Unlock()
	s.createNamespace(s.namespace)
	t.Cleanup(func() {
		if t.Failed() {
			// The other events would bury the failure.
			for _, args := range [][]string{{"get", "pods"}, {"events", "--types=Warning"}} {
				t.Log(plane.Kubectl(context.Background(), "", append(args, "--namespace="+s.namespace)...))
			}
		}
	})
	return s
}

// createNamespace makes a namespace in which pods can be created. It ends with the node.
func (s *story) createNamespace(name string) {
	s.Helper()
	core := plane.Client.CoreV1()
	_, err := core.Namespaces().Create(s.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.CreateOptions{})
	s.check(err)
	s.eventually(func(ctx context.Context) error {
		if _, err := core.ServiceAccounts(name).Get(ctx, "default", metav1.GetOptions{}); err != nil {
			return err
		}
		_, err := core.ConfigMaps(name).Get(ctx, "kube-root-ca.crt", metav1.GetOptions{})
		return err
	})
}

func (s *story) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *story) eventually(condition func(context.Context) error) {
	s.Helper()
	var last error
	if wait.PollUntilContextTimeout(s.Context(), 250*time.Millisecond, *patience, true, func(context.Context) (bool, error) {
		last = condition(s.Context())
		return last == nil, nil
	}) != nil {
		s.Fatalf("still failing after %v: %v", *patience, last)
	}
}

// kubectl runs as the administrator, in the story's namespace unless the arguments name another, and must succeed.
func (s *story) kubectl(args ...string) string {
	s.Helper()
	printed, err := plane.Kubectl(s.Context(), "", append([]string{"--namespace=" + s.namespace}, args...)...)
	s.check(err)
	return printed
}

// apply applies YAML documents, in the story's namespace.
func (s *story) apply(manifest string) {
	s.Helper()
	_, err := plane.Kubectl(s.Context(), manifest, "apply", "--server-side", "--namespace="+s.namespace, "--filename=-")
	s.check(err)
}

// end audits every view against the truth, and saves the recording if asked to. It saves that of a story with wrong
// answers too, so that the rule can be fixed against it.
func (s *story) end() {
	s.Helper()
	if len(s.recording.Acts) == 0 {
		return
	}
	if *record {
		s.save()
	}
	if err := s.recording.Audit(s.observer.serverView); err != nil {
		s.Errorf("the server's views are wrong:\n%v", err)
	}
}

// text returns a string field of an object, or "".
func text(object *unstructured.Unstructured, path ...string) string {
	value, _, _ := unstructured.NestedString(object.Object, path...)
	return value
}
