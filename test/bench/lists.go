package main

import (
	"context"
	"net/http"
	"os/exec"
	"path/filepath"
)

const acceptMetadata = "application/vnd.kubernetes.protobuf;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"

func (b *bench) lists(ctx context.Context) error {
	get := func(path string, headers ...string) work {
		return func(ctx context.Context, _ int) error { return b.user.send(ctx, http.MethodGet, path, "", headers...) }
	}
	for _, list := range []struct {
		name   string
		pair   pair
		rounds int
		goal   goal
	}{
		{"list, resourceVersion 0", pair{get(ourList + "?resourceVersion=0"), get(widgets.directList() + "?resourceVersion=0")}, 2 * b.rounds, atLeast(12)},
		{"list, most recent", pair{get(ourList), get(widgets.directList())}, 5 * b.rounds, atLeast(3.5)},
		// A consistent list has to wait for this one, so it can be no faster.
		{"kube-apiserver's metadata list alone", pair{get(widgets.directList(), "Accept", acceptMetadata, "Accept-Encoding", "identity"), get(widgets.directList())}, 5 * b.rounds, goal{}},
	} {
		times, err := b.latencies(ctx, list.rounds, list.pair)
		if err != nil {
			return err
		}
		b.report.speedup(list.name, times, list.goal)
	}

	for _, wire := range []struct {
		name, encoding string
		paths          [2]string
	}{
		{"get", "identity", [2]string{widgets.ours(0), widgets.direct(0)}},
		{"list", "identity", [2]string{ourList, widgets.directList()}},
		{"list, gzip", "gzip", [2]string{ourList, widgets.directList()}},
	} {
		var bytes [2]int64
		for side, path := range wire.paths {
			var err error
			if bytes[side], err = b.user.count(ctx, http.MethodGet, path, "", "Accept-Encoding", wire.encoding); err != nil {
				return err
			}
		}
		b.report.note("bytes on the wire, %s: %d, direct %d", wire.name, bytes[ours], bytes[direct])
	}
	return nil
}

func (b *bench) tables(ctx context.Context) error {
	table := func(resource string) work {
		return func(ctx context.Context, _ int) error {
			command := exec.CommandContext(ctx, filepath.Join(b.cluster.Assets, "kubectl"), "get", resource, "-n", namespace)
			command.Env = b.cluster.Env(b.user.kubeconfig)
			return command.Run()
		}
	}
	times, err := b.latencies(ctx, b.rounds, pair{table("syncstates"), table(widgets.plural)})
	if err == nil {
		b.report.speedup("kubectl get", times, goal{})
	}
	return err
}
