//go:build linux

package node

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"

	"github.com/syncstate/syncstate/hack/cluster"
)

// ServerImage is the image that artifacts/deploy names, as containerd spells it.
const ServerImage = "docker.io/library/syncstate:dev"

// Build runs `make build`. It suits Options.Prepare.
func Build(ctx context.Context, root string) error {
	if output, err := exec.CommandContext(ctx, "make", "-C", root, "build").CombinedOutput(); err != nil {
		return fmt.Errorf("make build: %w\n%s", err, output)
	}
	return nil
}

// LoadServerImage gives the node what hack/Containerfile makes of a static server named apiserver.
func (n *Node) LoadServerImage(ctx context.Context, name, server string) error {
	return n.LoadImage(ctx, Image{Name: name, Program: server, User: "65532:65532", Entrypoint: []string{"/apiserver"}})
}

// InstallServer runs bin/apiserver in pods, through `kubectl apply -k artifacts/deploy`, and waits until it serves.
func (n *Node) InstallServer(ctx context.Context) error {
	if err := n.LoadServerImage(ctx, ServerImage, filepath.Join(n.Cluster.Root, "bin", "apiserver")); err != nil {
		return err
	}
	if _, err := n.Cluster.Kubectl(ctx, "", "apply", "-k", "artifacts/deploy"); err != nil {
		return err
	}
	return n.AwaitServer(ctx, cluster.Namespace, cluster.Name)
}

// AwaitServer waits until a Deployment of the server has rolled out, however it was installed, and kube-apiserver serves the API.
func (n *Node) AwaitServer(ctx context.Context, namespace, deployment string) error {
	_, err := n.Cluster.Kubectl(ctx, "", "rollout", "status", "--namespace", namespace, "deployment/"+deployment, "--timeout=5m")
	if err != nil {
		pods, podsErr := n.Cluster.Kubectl(ctx, "", "describe", "pods", "--namespace", namespace)
		return errors.Join(err, errors.New(pods), podsErr)
	}
	return n.Cluster.APIServer.Await(ctx, n.Cluster.CheckAggregation)
}

// UninstallServer runs `make uninstall`.
func (n *Node) UninstallServer(ctx context.Context) error {
	command := exec.CommandContext(ctx, "make", "-C", n.Cluster.Root, "uninstall")
	command.Env = n.Cluster.Env(n.Cluster.Kubeconfig)
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("make uninstall: %w\n%s", err, output)
	}
	return nil
}
