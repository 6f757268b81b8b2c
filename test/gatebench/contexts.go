package main

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"k8s.io/client-go/tools/clientcmd"

	"github.com/syncstate/syncstate/hack/cluster"
)

const (
	contexts = 20
	// latency is that of a cluster on another continent.
	latency = 100 * time.Millisecond
)

// measureContexts waits for one object in contexts that all lead to the one cluster, each on connections of its own.
func (f *fixture) measureContexts(ctx context.Context, plane *cluster.Cluster, rounds int) error {
	config, err := clientcmd.LoadFromFile(f.countedKubeconfig)
	if err != nil {
		return err
	}
	current := config.Contexts[config.CurrentContext]
	for i := range contexts {
		name, own := fmt.Sprint("prod-", i), current.DeepCopy()
		own.Cluster, config.Contexts[name], config.Clusters[name] = name, own, config.Clusters[current.Cluster].DeepCopy()
		// client-go shares a transport among equal TLS settings.
		config.Clusters[name].CertificateAuthorityData = append(config.Clusters[name].CertificateAuthorityData, slices.Repeat([]byte("\n"), i+1)...)
	}
	kubeconfig := filepath.Join(plane.Dir, "fleet.kubeconfig")
	if err := clientcmd.WriteToFile(*config, kubeconfig); err != nil {
		return err
	}
	f.latency.Store(int64(latency))
	fmt.Printf("\nOne object, with %v added to each request\n", latency)
	for pattern, count := range map[string]int{"prod-0": 1, "prod-*": contexts} {
		c := &contender{name: pattern, command: []string{
			filepath.Join(plane.Root, "bin", "kubectl-syncstate"), "wait", "widget/widget-0", "-n", namespace, "--contexts", pattern,
		}}
		for range rounds {
			elapsed, err := c.run(ctx, plane.Env(kubeconfig))
			if err != nil {
				return err
			}
			c.times = append(c.times, elapsed)
		}
		slices.Sort(c.times)
		fmt.Printf("%2d contexts: %.2f s\n", count, c.times[rounds/2].Seconds())
	}
	return nil
}
