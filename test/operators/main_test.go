//go:build linux

package operators

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/hack/cluster"
	"github.com/syncstate/syncstate/hack/node"
)

var (
	chosenNames = flag.String("operators", "", "the operators to run, with commas between them, or all; by default those of CI")
	record      = flag.Bool("record", false, "save what the controllers write, for the catalog's tests")
	patience    = flag.Duration("patience", 4*time.Minute, "the bound on every wait, which is no assertion about speed")
)

var (
	machine *node.Node
	plane   *cluster.Cluster
	objects *dynamic.DynamicClient
	chosen  []*operator
)

func TestMain(m *testing.M) {
	flag.Parse()
	var err error
	if chosen, err = choose(*chosenNames); err != nil {
		os.Exit(exitCode(err))
	}
	os.Exit(node.Run(node.Options{Prepare: prepare}, func(ctx context.Context, n *node.Node) int {
		machine, plane = n, n.Cluster
		if err := setUp(ctx); err != nil {
			return exitCode(err)
		}
		return m.Run()
	}))
}

func exitCode(err error) int {
	if err == nil {
		return 0
	}
	fmt.Fprintln(os.Stderr, err)
	return 1
}

// prepare runs in the outer process, which still has a network.
func prepare(ctx context.Context, root string) error {
	return errors.Join(node.Build(ctx, root), fetchAll(ctx, root))
}

// setUp starts all that the stories share. It ends with the node.
func setUp(ctx context.Context) (err error) {
	config := rest.CopyConfig(plane.Admin)
	// kube-apiserver warns about the name of Argo CD's finalizer.
	config.WarningHandler = rest.NoWarnings{}
	if objects, err = dynamic.NewForConfig(config); err != nil {
		return err
	}
	if err := serveGit(); err != nil {
		return err
	}
	var installing, starting errgroup.Group
	installing.Go(func() error { return machine.InstallServer(ctx) })
	for _, o := range chosen {
		installing.Go(func() error { return o.installCRDs(ctx) })
	}
	if err := installing.Wait(); err != nil {
		return err
	}
	if err := plane.APIServer.Await(ctx, buildOpenAPI); err != nil {
		return err
	}
	for _, o := range chosen {
		starting.Go(func() error {
			if err := errors.Join(o.bind(ctx), o.start(ctx, o)); err != nil {
				return fmt.Errorf("starting %s: %w", o.project, err)
			}
			return nil
		})
	}
	return starting.Wait()
}

// buildOpenAPI has kube-apiserver build its documents, which it does at the first request. While all stories begin, that takes
// longer than kubectl and Argo CD wait.
func buildOpenAPI(context.Context) error {
	discovery := plane.Client.Discovery()
	_, v2Err := discovery.OpenAPISchema()
	_, v3Err := discovery.OpenAPIV3().Paths()
	return errors.Join(v2Err, v3Err)
}

func TestStories(t *testing.T) {
	for project := range told {
		if registered[project] == nil {
			t.Errorf("there are stories of %q, and no such operator", project)
		}
	}
	for _, o := range chosen {
		for name, unfold := range told[o.project] {
			t.Run(o.project+"/"+name, func(t *testing.T) {
				t.Parallel()
				s := newStory(t, o, name)
				unfold(s)
				s.end()
			})
		}
	}
}
