package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
)

const acceptMetadata = "application/vnd.kubernetes.protobuf;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"

// metadataLister asks for what proves a consistent list, which can therefore be no faster.
func (b *bench) metadataLister(path string) work {
	return b.user.getter(path, "Accept", acceptMetadata, "Accept-Encoding", "identity")
}

func (b *bench) lists(ctx context.Context) error {
	widgets := b.widgets()
	if err := b.serve(ctx, pathsState, widgets); err != nil {
		return err
	}
	times, err := latencies(ctx, b.options.sized(11), 1, b.user.getter(benchViews+cached), b.user.getter(widgets.targets()+cached),
		b.user.getter(benchViews), b.user.getter(widgets.targets()), b.metadataLister(widgets.targets()))
	if err != nil {
		return err
	}
	reportSpeedup("list from the cache", times[0], times[1])
	reportSpeedup("consistent list", times[2], times[3])
	reportSpeedup("kube-apiserver's metadata list alone", times[4], times[3])

	table := func(resource string) work {
		return func(ctx context.Context, _ int) error {
			_, err := b.kubectl(ctx, b.userKubeconfig(), "get", resource, "-n", namespace)
			return err
		}
	}
	times, err = latencies(ctx, b.options.sized(5), 1, table("syncstates"), table(widgets.resource()))
	if err != nil {
		return err
	}
	reportSpeedup("kubectl get", times[0], times[1])
	return errors.Join(
		b.reportBytes(ctx, "bytes of a get", "identity", widgets.view(0), widgets.target(0)),
		b.reportBytes(ctx, "bytes of a list", "identity", benchViews, widgets.targets()),
		b.reportBytes(ctx, "bytes of a list with gzip", "gzip", benchViews, widgets.targets()),
	)
}

func (b *bench) reportBytes(ctx context.Context, name, encoding, ours, direct string) error {
	ourBytes, ourErr := b.user.count(ctx, http.MethodGet, ours, "", "Accept-Encoding", encoding)
	directBytes, directErr := b.user.count(ctx, http.MethodGet, direct, "", "Accept-Encoding", encoding)
	if err := errors.Join(ourErr, directErr); err != nil {
		return err
	}
	report(name, "%d beside %d", ourBytes, directBytes)
	return nil
}

// kubectl returns the standard output.
func (b *bench) kubectl(ctx context.Context, kubeconfig string, args ...string) (string, error) {
	command := exec.CommandContext(ctx, filepath.Join(b.cluster.Assets, "kubectl"), args...)
	var stderr strings.Builder
	command.Env, command.Stderr = b.cluster.Env(kubeconfig), &stderr
	stdout, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("kubectl %s: %w: %s", strings.Join(args, " "), err, stderr.String())
	}
	return string(stdout), nil
}
