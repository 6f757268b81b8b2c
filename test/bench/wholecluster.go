package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"path/filepath"
	"strings"
	"sync/atomic"

	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/hack/cluster"
)

// asker finds what in a cluster is not synced. Its answer names each such object once.
type asker struct {
	name string
	ask  func(ctx context.Context, kubeconfig string) (string, error)
}

func (b *bench) askers() []asker {
	plugin := func(flags ...string) asker {
		args := append([]string{"syncstate", "get", "-A", "--unsynced"}, flags...)
		return asker{name: strings.Join(args[1:], " "), ask: func(ctx context.Context, kubeconfig string) (string, error) {
			return b.kubectl(ctx, kubeconfig, args...)
		}}
	}
	return []asker{{name: "client-go and kstatus", ask: askKstatus}, plugin("--source=local"), plugin(), plugin("--cached")}
}

// wholeCluster measures the question "what is not synced?", while controllers write to the bound kinds.
func (b *bench) wholeCluster(ctx context.Context) (err error) {
	kinds, bound, err := b.serveManyKinds(ctx, b.options.sized(300))
	if err != nil {
		return err
	}
	report("the cluster", "%d custom kinds with %d objects; %d kinds are bound", len(kinds), totalObjects(kinds), bound)
	controllers := startBackground(ctx, b.statusWriter(kinds...))
	defer func() { err = errors.Join(err, controllers.stop()) }()

	askers := b.askers()
	bytes, sides := make([]int64, len(askers)), make([]work, len(askers))
	for i, a := range askers {
		bytes[i], err = b.countBytes(ctx, func(kubeconfig string) error { return a.askAndCheck(ctx, kubeconfig, kinds) })
		if err != nil {
			return err
		}
		sides[i] = func(ctx context.Context, _ int) error { return a.askAndCheck(ctx, b.userKubeconfig(), kinds) }
	}
	metadataLists := func(ctx context.Context, _ int) error {
		return forEach(ctx, len(kinds), 64, func(ctx context.Context, i int) error { return b.metadataLister(kinds[i].allTargets())(ctx, i) })
	}
	startPlugin := func(ctx context.Context, _ int) error {
		_, err := b.kubectl(ctx, b.userKubeconfig(), "syncstate", "--help")
		return err
	}
	times, err := latencies(ctx, b.options.sized(7), 1, append(sides, metadataLists, startPlugin)...)
	if err != nil {
		return err
	}
	for i, a := range askers {
		report(a.name, "%v, %.1f times as fast; %d bytes, 1/%.0f", times[i], times[0].median()/times[i].median(),
			bytes[i], float64(bytes[0])/float64(bytes[i]))
	}
	reportSpeedup("kube-apiserver's metadata lists alone", times[len(askers)], times[0])
	reportSpeedup("starting kubectl and the plugin alone", times[len(askers)+1], times[0])
	return nil
}

func (a asker) askAndCheck(ctx context.Context, kubeconfig string, kinds []kind) error {
	answer, err := a.ask(ctx, kubeconfig)
	if err != nil {
		return err
	}
	want := 0
	for _, k := range kinds {
		want += k.unsynced()
	}
	// Each of these kinds has one unsynced object, with the same name.
	named, right := strings.Count(answer, ":object-"), strings.Count(answer, ":"+objectName(1))
	if named != want || right != want {
		return fmt.Errorf("%s named %d objects, of which %d are among the %d that are not synced", a.name, named, right, want)
	}
	return nil
}

// countBytes gives run a kubeconfig that leads through a relay, and returns the bytes that came back, TLS included.
func (b *bench) countBytes(ctx context.Context, run func(kubeconfig string) error) (int64, error) {
	listener, err := (&net.ListenConfig{}).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	defer func() { _ = listener.Close() }()
	var received byteCounter
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go relay(client, strings.TrimPrefix(b.user.config.Host, "https://"), &received)
		}
	}()
	config, kubeconfig := rest.CopyConfig(b.user.config), filepath.Join(b.cluster.Dir, "relay.kubeconfig")
	config.Host = "https://" + listener.Addr().String()
	if err := cluster.WriteKubeconfig(kubeconfig, config); err != nil {
		return 0, err
	}
	err = run(kubeconfig)
	return received.total.Load(), err
}

type byteCounter struct {
	total atomic.Int64
}

func (c *byteCounter) Write(data []byte) (int, error) {
	c.total.Add(int64(len(data)))
	return len(data), nil
}

// relay leaves its errors to the client, which sees its connection end.
func relay(client net.Conn, address string, received io.Writer) {
	defer client.Close()
	server, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	go func() {
		defer server.Close()
		_, _ = io.Copy(server, client)
	}()
	_, _ = io.Copy(io.MultiWriter(received, client), server)
}
