//go:build linux

package node

import (
	"context"
	"errors"
	"os"
	"testing"

	"github.com/syncstate/syncstate/hack/cluster"
	realnode "github.com/syncstate/syncstate/hack/node"
)

var (
	machine *realnode.Node
	plane   *cluster.Cluster
)

func TestMain(m *testing.M) {
	os.Exit(realnode.Run(realnode.Options{Prepare: prepare}, func(_ context.Context, n *realnode.Node) int {
		machine, plane = n, n.Cluster
		return m.Run()
	}))
}

// prepare runs in the outer process, which still has a network. It can leave files for the tests, but no variables.
func prepare(ctx context.Context, root string) error {
	return errors.Join(realnode.Build(ctx, root), prepareReleases(ctx, root))
}
