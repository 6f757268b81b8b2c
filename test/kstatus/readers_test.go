// Package kstatus tests the StatusReaders in their users' real code: Helm's SDK, and kstatus's own poller and watcher.
// The control plane is real too. The tests write the status that KEDA would.
package kstatus

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	fluxengine "github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	fluxevent "github.com/fluxcd/cli-utils/pkg/kstatus/polling/event"
	fluxstatus "github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/chart/common"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/kube"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/dynamic"
	"sigs.k8s.io/cli-utils/pkg/kstatus/polling"
	"sigs.k8s.io/cli-utils/pkg/kstatus/polling/engine"
	"sigs.k8s.io/cli-utils/pkg/kstatus/polling/event"
	"sigs.k8s.io/cli-utils/pkg/kstatus/status"
	"sigs.k8s.io/cli-utils/pkg/kstatus/watcher"
	"sigs.k8s.io/cli-utils/pkg/object"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/syncstate/syncstate/hack/cluster"
	"github.com/syncstate/syncstate/kstatus/cliutils"
	"github.com/syncstate/syncstate/kstatus/flux"
)

const (
	namespace = "default"
	// timeout only ends a test that has gone wrong.
	timeout = 2 * time.Minute

	// kstatus takes an object with no status for Current, and so passes a new ScaledObject before KEDA has seen it.
	crd = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: scaledobjects.keda.sh}
spec:
  group: keda.sh
  scope: Namespaced
  names: {kind: ScaledObject, plural: scaledobjects}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources: {status: {}}
    schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
`
	scaledObject = "apiVersion: keda.sh/v1alpha1\nkind: ScaledObject\nmetadata: {name: %s}\nspec: {maxReplicaCount: %d}\n"
)

var scaledObjects = schema.GroupKind{Group: "keda.sh", Kind: "ScaledObject"}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type fixture struct {
	*cluster.Cluster
	flags *genericclioptions.ConfigFlags
}

func (f fixture) reportReady(ctx context.Context, name string) error {
	_, err := f.Kubectl(ctx, "", "patch", "scaledobject", name, "--namespace", namespace, "--subresource=status", "--type=merge",
		`--patch={"status":{"conditions":[{"type":"Ready","status":"True","reason":"ScaledObjectReady"}]}}`)
	return err
}

func TestTheReadersWaitForWhatKstatusAlonePasses(t *testing.T) {
	plane, err := cluster.Start(t.Context(), t.TempDir())
	check(t, err)
	t.Cleanup(plane.Stop)
	_, err = plane.Kubectl(t.Context(), crd, "apply", "--filename=-")
	check(t, err)
	check(t, plane.APIServer.Await(t.Context(), func(ctx context.Context) error {
		_, err := plane.Kubectl(ctx, "", "get", "scaledobjects")
		return err
	}))
	f := fixture{plane, &genericclioptions.ConfigFlags{KubeConfig: &plane.Kubeconfig, CacheDir: new(t.TempDir()), Namespace: new(namespace)}}

	t.Run("Helm", f.testHelm)
	t.Run("cli-utils", f.testPollerAndWatcher)
}

// spy calls a function when its reader first says InProgress.
type spy struct {
	fluxengine.StatusReader
	inProgress func()
}

func (s spy) ReadStatusForObject(
	ctx context.Context, cluster fluxengine.ClusterReader, u *unstructured.Unstructured,
) (*fluxevent.ResourceStatus, error) {
	result, err := s.StatusReader.ReadStatusForObject(ctx, cluster, u)
	if err == nil && result.Status == fluxstatus.InProgressStatus {
		s.inProgress()
	}
	return result, err
}

func (f fixture) testHelm(t *testing.T) {
	helm := action.NewConfiguration()
	check(t, helm.Init(f.flags, namespace, "secret"))
	mapper, err := f.flags.ToRESTMapper()
	check(t, err)
	chartOf := func(name string, replicas int) *chart.Chart {
		return &chart.Chart{
			Metadata:  &chart.Metadata{APIVersion: chart.APIVersionV2, Name: "shop", Version: "1.0.0"},
			Templates: []*common.File{{Name: "templates/scaler.yaml", Data: fmt.Appendf(nil, scaledObject, name, replicas)}},
		}
	}
	installsAfterTheReport := func(name string, options ...kube.WaitOption) bool {
		install := action.NewInstall(helm)
		install.ReleaseName, install.Namespace, install.Timeout = name, namespace, timeout
		install.WaitStrategy, install.WaitOptions = kube.StatusWatcherStrategy, options
		_, err := install.RunWithContext(t.Context(), chartOf(name, 1), nil)
		check(t, err)
		stored, err := f.Kubectl(t.Context(), "", "get", "scaledobject", name, "--namespace", namespace, "--output=json")
		check(t, err)
		return strings.Contains(stored, "ScaledObjectReady")
	}

	if installsAfterTheReport("alone") {
		t.Error("there is a report, want Helm alone to pass without one")
	}
	reader := spy{flux.NewStatusReader(mapper), sync.OnceFunc(func() {
		if err := f.reportReady(t.Context(), "shop"); err != nil {
			t.Error(err)
		}
	})}
	if !installsAfterTheReport("shop", kube.WithKStatusReaders(reader)) {
		t.Error("the install has passed with no report, want it to wait for one")
	}

	// KEDA writes nothing after such an edit, so no event ends the wait.
	upgrade := action.NewUpgrade(helm)
	upgrade.Namespace, upgrade.Timeout, upgrade.WaitStrategy = namespace, timeout, kube.StatusWatcherStrategy
	upgrade.WaitOptions = []kube.WaitOption{kube.WithKStatusReaders(flux.NewStatusReader(mapper))}
	_, err = upgrade.RunWithContext(t.Context(), "shop", chartOf("shop", 2), nil)
	check(t, err)
}

func (f fixture) testPollerAndWatcher(t *testing.T) {
	mapper, err := f.flags.ToRESTMapper()
	check(t, err)
	objects, err := client.New(f.Admin, client.Options{Mapper: mapper})
	check(t, err)
	// Each uses kstatus's own readers if it is given none.
	for name, follow := range map[string]func(context.Context, object.ObjMetadataSet, ...engine.StatusReader) <-chan event.Event{
		"poller": func(ctx context.Context, ids object.ObjMetadataSet, readers ...engine.StatusReader) <-chan event.Event {
			poller := polling.NewStatusPoller(objects, mapper, polling.Options{CustomStatusReaders: readers})
			return poller.Poll(ctx, ids, polling.PollOptions{PollInterval: 100 * time.Millisecond})
		},
		"watcher": func(ctx context.Context, ids object.ObjMetadataSet, readers ...engine.StatusReader) <-chan event.Event {
			w := watcher.NewDefaultStatusWatcher(dynamic.NewForConfigOrDie(f.Admin), mapper)
			for _, reader := range readers {
				w.StatusReader = reader
			}
			return w.Watch(ctx, ids, watcher.Options{})
		},
	} {
		t.Run(name, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), timeout)
			defer cancel()
			_, err := f.Kubectl(ctx, fmt.Sprintf(scaledObject, name, 1), "create", "--namespace", namespace, "--filename=-")
			check(t, err)
			ids := object.ObjMetadataSet{{GroupKind: scaledObjects, Namespace: namespace, Name: name}}

			wantNext(t, follow(ctx, ids), status.CurrentStatus)
			events := follow(ctx, ids, cliutils.NewStatusReader(mapper))
			wantNext(t, events, status.InProgressStatus)
			check(t, f.reportReady(ctx, name))
			wantNext(t, events, status.CurrentStatus)
		})
	}
}

func wantNext(t *testing.T, events <-chan event.Event, want status.Status) {
	t.Helper()
	for e := range events {
		check(t, e.Error)
		if e.Type != event.ResourceUpdateEvent {
			continue
		}
		if e.Resource.Status != want {
			t.Fatalf("the status is %s (%s), want %s", e.Resource.Status, e.Resource.Message, want)
		}
		return
	}
	t.Fatalf("the events have ended, want the status %s", want)
}
