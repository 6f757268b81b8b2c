package main

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/syncstate/syncstate/hack/cluster"
)

//go:embed manifests.yaml
var manifests string

// bench is a control plane, and what its sections share.
type bench struct {
	options options
	cluster *cluster.Cluster
	// address is where kube-apiserver expects the server.
	address *net.TCPAddr
	server  *cluster.Replica
	// serverConfig is the config file of the running server.
	serverConfig string

	admin, user, bystander *caller
	background             *background
	// created holds the resources of the kinds that exist.
	created map[string]bool
	// writes makes each write differ from what is stored.
	writes atomic.Int64
}

func runStage(ctx context.Context, o options, sections []section) error {
	dir, err := os.MkdirTemp("", "syncstate-bench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	progress("starting a control plane")
	b := &bench{options: o, created: map[string]bool{}}
	b.cluster, err = cluster.Start(ctx, dir)
	if err != nil {
		return err
	}
	defer b.cluster.Stop()
	if err := b.prepare(ctx); err != nil {
		return err
	}
	b.background = startBackground(ctx, b.renewLease)
	err = b.measure(ctx, sections)
	b.hold(ctx, err)
	return errors.Join(err, b.background.stop())
}

func (b *bench) prepare(ctx context.Context) (err error) {
	b.address, err = cluster.FreeAddress()
	if err != nil {
		return err
	}
	if err := b.cluster.Install(ctx, b.address.Port); err != nil {
		return err
	}
	if err := b.apply(ctx, manifests); err != nil {
		return err
	}
	_, err = b.cluster.Kubectl(ctx, "", "wait", "--for=jsonpath={.rules[0]}", "clusterrole/syncstate-targets", "--timeout=2m")
	if err != nil {
		return err
	}
	var adminErr, userErr, bystanderErr error
	b.admin, adminErr = newCaller(b.cluster.Admin)
	b.user, userErr = b.serviceAccount(ctx, "user")
	b.bystander, bystanderErr = b.serviceAccount(ctx, "bystander")
	if err := errors.Join(adminErr, userErr, bystanderErr); err != nil {
		return err
	}
	return cluster.WriteKubeconfig(b.userKubeconfig(), b.user.config)
}

func (b *bench) userKubeconfig() string { return filepath.Join(b.cluster.Dir, "user.kubeconfig") }

func (b *bench) serviceAccount(ctx context.Context, name string) (*caller, error) {
	config, err := b.cluster.ServiceAccount(ctx, namespace, name)
	if err != nil {
		return nil, err
	}
	return newCaller(config)
}

func (b *bench) apply(ctx context.Context, manifests string) error {
	_, err := b.cluster.Kubectl(ctx, manifests, "apply", "--server-side", "--validate=false", "-f", "-")
	return err
}

func (b *bench) measure(ctx context.Context, sections []section) error {
	version, err := b.cluster.Client.Discovery().ServerVersion()
	if err != nil {
		return err
	}
	for _, s := range sections {
		fmt.Printf("\n== %s (Kubernetes %s, %s, %d cores)\n", s.name, version, runtime.Version(), runtime.NumCPU())
		if err := s.measure(b, ctx); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		progress("%s is measured", s.name)
	}
	return nil
}

func (b *bench) hold(ctx context.Context, failure error) {
	if b.options.hold == 0 {
		return
	}
	if failure != nil {
		progress("%v", failure)
	}
	progress("holding for %v: the kubeconfigs and logs are in %s, and the server has /debug/pprof on %s",
		b.options.hold, b.cluster.Dir, b.address)
	pause(ctx, b.options.hold)
}

// pause spaces out what is measured. It never stands in for waiting until something has happened.
func pause(ctx context.Context, duration time.Duration) {
	select {
	case <-time.After(duration):
	case <-ctx.Done():
	}
}
