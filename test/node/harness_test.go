//go:build linux

package node

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
)

// patience bounds every wait. It is no assertion about speed.
const patience = 5 * time.Minute

// serverInstalled saves tests that follow each other from installing the server again.
var serverInstalled bool

// withServer makes sure that artifacts/deploy runs on the node.
func withServer(t *testing.T) {
	t.Helper()
	if !serverInstalled {
		serverInstalled = true
		check(t, machine.InstallServer(t.Context()))
	}
}

// withoutServer removes what withServer has installed. A test that installs the server in its own way calls this first, and
// removes its own.
func withoutServer(t *testing.T) {
	t.Helper()
	if serverInstalled {
		check(t, machine.UninstallServer(t.Context()))
		serverInstalled = false
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t *testing.T, condition func() error) {
	t.Helper()
	var last error
	err := wait.PollUntilContextTimeout(t.Context(), 500*time.Millisecond, patience, true, func(context.Context) (bool, error) {
		last = condition()
		return last == nil, nil
	})
	if err != nil {
		t.Fatalf("still failing after %v: %v", patience, last)
	}
}

// holds returns an error unless the text has every part. Any white space matches any other.
func holds(text string, parts ...string) error {
	squeezed := strings.Join(strings.Fields(text), " ")
	for _, part := range parts {
		if !strings.Contains(squeezed, strings.Join(strings.Fields(part), " ")) {
			return fmt.Errorf("%q is missing from:\n%s", part, text)
		}
	}
	return nil
}

// kubectl runs as the administrator, in the repository, and must succeed. It can be used in a clean-up.
func kubectl(t *testing.T, args ...string) string {
	t.Helper()
	output, err := plane.Kubectl(context.WithoutCancel(t.Context()), "", args...)
	check(t, err)
	return output
}

// apply applies YAML documents. The namespace may be empty.
func apply(t *testing.T, namespace, manifest string) {
	t.Helper()
	_, err := plane.Kubectl(t.Context(), manifest, "apply", "--namespace="+namespace, "--validate=false", "--filename=-")
	check(t, err)
}

var nameCount atomic.Int64

func uniqueName(prefix string) string { return fmt.Sprintf("%s-%d", prefix, nameCount.Add(1)) }

// newNamespace returns a namespace in which pods can be created. It is deleted when the test ends.
func newNamespace(t *testing.T) string {
	t.Helper()
	core, name := plane.Client.CoreV1(), uniqueName("ns")
	_, err := core.Namespaces().Create(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.CreateOptions{})
	check(t, err)
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(kubectl(t, "get", "pods,events", "--namespace", name))
		}
		// A test may have deleted it.
		if err := core.Namespaces().Delete(context.Background(), name, metav1.DeleteOptions{}); !apierrors.IsNotFound(err) {
			check(t, err)
		}
	})
	eventually(t, func() error {
		if _, err := core.ServiceAccounts(name).Get(t.Context(), "default", metav1.GetOptions{}); err != nil {
			return err
		}
		// Every pod mounts this ConfigMap.
		_, err := core.ConfigMaps(name).Get(t.Context(), "kube-root-ca.crt", metav1.GetOptions{})
		return err
	})
	return name
}
