// Command run is `make run`: a local cluster that serves the example until it is interrupted.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/syncstate/syncstate/hack/cluster"
)

const tryThis = `
The cluster is up. In another terminal:

  . .local/env
  kubectl get syncstates -A --field-selector synced=false
  kubectl get --raw /apis/syncstate.dev/v1alpha1/namespaces/demo/toys.example.com/robot/syncstate
  kubectl syncstate get -A
  kubectl syncstate set toy/train -n demo --phase Finished --generation 1
  kubectl syncstate wait toy/train -n demo

Logs are in .local/cluster. Ctrl-C stops everything.
`

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	err := run(ctx)
	interrupted := ctx.Err() != nil
	stop()
	if err != nil && !interrupted {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(ctx context.Context) error {
	root, err := cluster.Root()
	if err != nil {
		return err
	}
	local := filepath.Join(root, ".local")
	held, err := lock(local)
	if err != nil {
		return err
	}
	defer held.Close()
	dir := filepath.Join(local, "cluster")
	if err := os.RemoveAll(dir); err != nil {
		return err
	}

	fmt.Println("Starting etcd, kube-apiserver, kube-controller-manager and the syncstate server: about 10 seconds.")
	c, err := cluster.Start(ctx, dir)
	if err != nil {
		return err
	}
	defer c.Stop()
	server, err := serveExample(ctx, c)
	if err != nil {
		return err
	}
	if err := writeClientFiles(c, local); err != nil {
		return err
	}
	if err := demonstrate(ctx, c); err != nil {
		return err
	}
	fmt.Print(tryThis)

	select {
	case <-ctx.Done():
		return nil
	case <-server.Exited():
		return fmt.Errorf("the syncstate server has exited:\n%s", server.LogTail(20))
	case <-c.APIServer.Exited():
		return fmt.Errorf("kube-apiserver has exited:\n%s", c.APIServer.LogTail(20))
	}
}

// lock keeps a second run from deleting the files of one that is still up.
func lock(dir string) (*os.File, error) {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return nil, err
	}
	file, err := os.Create(filepath.Join(dir, "run.lock"))
	if err != nil {
		return nil, err
	}
	if syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) != nil {
		return nil, errors.Join(errors.New("another `make run` is up in this checkout: stop it first"), file.Close())
	}
	return file, nil
}

func serveExample(ctx context.Context, c *cluster.Cluster) (*cluster.Replica, error) {
	address, err := cluster.FreeAddress()
	if err != nil {
		return nil, err
	}
	if err := c.Install(ctx, address.Port); err != nil {
		return nil, err
	}
	if err := c.LoadExample(ctx); err != nil {
		return nil, err
	}
	server, err := c.StartReplica(ctx, cluster.ReplicaOptions{Address: address, Args: []string{"--config=" + filepath.Join(c.Root, "artifacts", "example", "config.yaml")}})
	if err != nil {
		return nil, err
	}
	return server, server.AwaitAggregation(ctx)
}

func writeClientFiles(c *cluster.Cluster, local string) error {
	bin := filepath.Join(local, "bin")
	quoted := "'" + strings.ReplaceAll(local, "'", `'\''`) + "'"
	env := fmt.Sprintf("export KUBECONFIG=%[1]s/kubeconfig KUBECACHEDIR=%[1]s/cluster/kubectl-cache PATH=%[1]s/bin:\"$PATH\"\n", quoted)
	return errors.Join(
		os.RemoveAll(bin), os.MkdirAll(bin, 0o750),
		os.Symlink(filepath.Join(c.Assets, "kubectl"), filepath.Join(bin, "kubectl")),
		os.Symlink(filepath.Join(c.Root, "bin", "kubectl-syncstate"), filepath.Join(bin, "kubectl-syncstate")),
		os.Symlink("kubectl-syncstate", filepath.Join(bin, "kubectl_complete-syncstate")),
		cluster.WriteKubeconfig(filepath.Join(local, "kubeconfig"), c.Admin),
		os.WriteFile(filepath.Join(local, "env"), []byte(env), 0o600),
	)
}

func demonstrate(ctx context.Context, c *cluster.Cluster) error {
	for _, command := range []string{
		"get syncstates -n demo -o wide",
		`patch syncstate toys.example.com:robot -n demo -p '{"status":{"lastSyncedGeneration":1,"phase":"Finished"}}'`,
		"get toy robot -n demo -o jsonpath='{.status}'",
	} {
		output, err := c.Kubectl(ctx, "", strings.Fields(strings.ReplaceAll(command, "'", ""))...)
		if err != nil {
			return err
		}
		fmt.Printf("\n$ kubectl %s\n%s\n", command, strings.TrimSpace(output))
	}
	return nil
}
