// Package integration tests the built programs from outside, through a real kube-apiserver and etcd,
// with real RBAC and real kubectl. The tests share one control plane and run one after another.
package integration

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"testing"

	"github.com/go-logr/logr"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	runtimelog "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/syncstate/syncstate/hack/cluster"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned"
)

var (
	plane *cluster.Cluster
	// front stands in for the Service.
	front *cluster.Balancer
	// admin and objects act as the administrator, through kube-apiserver.
	admin   versioned.Interface
	objects dynamic.Interface
)

func TestMain(m *testing.M) {
	klog.SetLogger(logr.Discard())
	runtimelog.SetLogger(logr.Discard())
	rest.SetDefaultWarningHandler(rest.NoWarnings{})
	if err := runTests(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runTests(m *testing.M) error {
	ctx := context.Background()
	if output, err := exec.CommandContext(ctx, "make", "-C", "../..", "build").CombinedOutput(); err != nil {
		return fmt.Errorf("make build: %w\n%s", err, output)
	}
	dir, err := os.MkdirTemp("", "syncstate-test-")
	if err != nil {
		return err
	}
	if plane, err = cluster.Start(ctx, dir); err != nil {
		return err
	}
	defer plane.Stop()
	if front, err = cluster.NewBalancer(); err != nil {
		return err
	}
	if err := plane.Install(ctx, front.Port()); err != nil {
		return err
	}
	if err := plane.LoadExample(ctx); err != nil {
		return err
	}
	admin, objects = versioned.NewForConfigOrDie(plane.Admin), dynamic.NewForConfigOrDie(plane.Admin)
	version, err := admin.Discovery().ServerVersion()
	if err != nil {
		return err
	}
	fmt.Println("Kubernetes", version)

	code := m.Run()
	plane.Stop()
	if races := plane.DataRaces(); code != 0 || races != nil {
		return errors.Join(races, fmt.Errorf("the cluster's logs are in %s", dir))
	}
	return os.RemoveAll(dir)
}
