package main

import (
	"context"
	"crypto/tls"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/hack/cluster"
	"github.com/syncstate/syncstate/pkg/client"
)

//go:embed manifests.yaml
var manifests string

const (
	namespace = "gatebench"
	widget    = `---
apiVersion: gatebench.example.com/v1
kind: Widget
metadata:
  name: widget-%d
  namespace: gatebench
spec:
  image: registry.example.com/widget:1.2.3
  replicas: 3
`
	syncedStatus = `status:
  observedGeneration: 1
  conditions: [{type: Ready, status: "True", reason: Reconciled, observedGeneration: 1, lastTransitionTime: "2026-01-01T00:00:00Z"}]
`
)

var widgets = schema.GroupVersionResource{Group: "gatebench.example.com", Version: "v1", Resource: "widgets"}

// fixture is a cluster with the server, synced objects, and a pipeline's account.
type fixture struct {
	manifest string
	// countedKubeconfig leads through counter, a proxy that counts requests and is left out of the timed runs.
	kubeconfig, countedKubeconfig string
	counter                       *httptest.Server
	requests, latency             atomic.Int64
}

func newFixture(ctx context.Context, plane *cluster.Cluster, objects int) (*fixture, error) {
	f := &fixture{
		manifest:   filepath.Join(plane.Dir, "widgets.yaml"),
		kubeconfig: filepath.Join(plane.Dir, "pipeline.kubeconfig"), countedKubeconfig: filepath.Join(plane.Dir, "counted.kubeconfig"),
	}
	server, err := startServer(ctx, plane)
	if err != nil {
		return nil, err
	}
	if err := f.createObjects(ctx, plane, objects); err != nil {
		return nil, err
	}
	pipeline, err := plane.ServiceAccount(ctx, namespace, "pipeline")
	if err != nil {
		return nil, err
	}
	states, err := client.NewForConfig(pipeline)
	if err != nil {
		return nil, err
	}
	err = server.Await(ctx, func(ctx context.Context) error {
		list, err := states.List(ctx, namespace, metav1.ListOptions{FieldSelector: "synced=true"})
		if len(list) != objects {
			return errors.Join(err, fmt.Errorf("the server has %d of %d synced objects", len(list), objects))
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if err := f.startCounter(plane); err != nil {
		return nil, err
	}
	counted := rest.CopyConfig(pipeline)
	counted.Host = f.counter.URL
	return f, errors.Join(cluster.WriteKubeconfig(f.kubeconfig, pipeline), cluster.WriteKubeconfig(f.countedKubeconfig, counted))
}

func startServer(ctx context.Context, plane *cluster.Cluster) (*cluster.Replica, error) {
	address, err := cluster.FreeAddress()
	if err != nil {
		return nil, err
	}
	if err := plane.Install(ctx, address.Port); err != nil {
		return nil, err
	}
	if _, err := plane.Kubectl(ctx, manifests, "apply", "-f", "-"); err != nil {
		return nil, err
	}
	if _, err := plane.Kubectl(ctx, "", "wait", "--for=condition=Established", "crd/"+widgets.GroupResource().String()); err != nil {
		return nil, err
	}
	server, err := plane.StartReplica(ctx, cluster.ReplicaOptions{Address: address})
	if err != nil {
		return nil, err
	}
	return server, server.AwaitAggregation(ctx)
}

func (f *fixture) createObjects(ctx context.Context, plane *cluster.Cluster, objects int) error {
	var manifest, stored strings.Builder
	for i := range objects {
		fmt.Fprintf(&manifest, widget, i)
		fmt.Fprintf(&stored, widget+syncedStatus, i)
	}
	decoded, err := cluster.Decode(stored.String())
	if err != nil {
		return err
	}
	targets := dynamic.NewForConfigOrDie(plane.Admin).Resource(widgets).Namespace(namespace)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(8)
	for _, object := range decoded {
		group.Go(func() error {
			_, err := targets.Create(ctx, object, metav1.CreateOptions{})
			return err
		})
	}
	return errors.Join(group.Wait(), os.WriteFile(f.manifest, []byte(manifest.String()), 0o600))
}

func (f *fixture) startCounter(plane *cluster.Cluster) error {
	upstream, err := url.Parse(plane.Admin.Host)
	if err != nil {
		return err
	}
	forward := httputil.NewSingleHostReverseProxy(upstream)
	forward.FlushInterval, forward.ErrorLog = -1, log.New(io.Discard, "", 0)
	forward.Transport, err = rest.TransportFor(rest.AnonymousClientConfig(plane.Admin))
	if err != nil {
		return err
	}
	pair, err := cluster.ServingCertificate(plane.CA)
	if err != nil {
		return err
	}
	certificate, err := tls.X509KeyPair(pair.Cert, pair.Key)
	if err != nil {
		return err
	}
	f.counter = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		f.requests.Add(1)
		time.Sleep(time.Duration(f.latency.Load()))
		forward.ServeHTTP(w, r)
	}))
	f.counter.TLS = &tls.Config{Certificates: []tls.Certificate{certificate}, MinVersion: tls.VersionTLS12}
	f.counter.EnableHTTP2, f.counter.Config.ErrorLog = true, forward.ErrorLog
	f.counter.StartTLS()
	return nil
}
