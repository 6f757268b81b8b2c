package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"text/tabwriter"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/hack/cluster"
)

const (
	whyCauses       = 10
	podsPerWorkload = 5
	// Each namespace of broken workloads lacks one Secret. The healthy ones get further namespaces as they grow.
	healthyPerNamespace = 10

	whyWorkload = `---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: %[1]s, namespace: %[2]s}, spec: {replicas: %[3]d, selector: {matchLabels: {app: %[1]s}},
  template: {metadata: {labels: {app: %[1]s}}, spec: {containers: [{name: app, image: "registry.example.com/app:1.2.3",
    envFrom: [{secretRef: {name: db}}], resources: {requests: {cpu: 100m, memory: 64Mi}}}]}}}}
---
{apiVersion: v1, kind: Service, metadata: {name: %[1]s, namespace: %[2]s}, spec: {clusterIP: None, selector: {app: %[1]s}, ports: [{port: 80}]}}
`
	// No kubelet runs, so the benchmark writes what one would.
	runningPod = `{"status": {"phase": "Running", "observedGeneration": 1,
  "conditions": [{"type": "Ready", "status": "True", "observedGeneration": 1, "lastTransitionTime": "2026-01-01T00:00:00Z"}],
  "containerStatuses": [{"name": "app", "ready": true, "state": {"running": {"startedAt": "2026-01-01T00:00:00Z"}}}]}}`
	blockedPod = `{"status": {"observedGeneration": 1, "conditions": [{"type": "Ready", "status": "False", "observedGeneration": 1}],
  "containerStatuses": [{"name": "app", "state": {"waiting": {"reason": "CreateContainerConfigError", "message": "secret \"db\" not found"}}}]}}`
)

// runWhy measures `why -A` beside `kubectl get pods -A -o json`, at a tenth of some pods and then at all. Half the workloads are broken.
func runWhy(ctx context.Context, pods, rounds int) error {
	dir, err := os.MkdirTemp("", "syncstate-whybench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	plane, err := cluster.Start(ctx, dir)
	if err != nil {
		return err
	}
	defer plane.Stop()
	f, err := newWhyFixture(ctx, plane)
	if err != nil {
		return err
	}
	defer f.counter.Close()

	fmt.Printf("%d causes, %d rounds, %d cores\n\n", whyCauses, rounds, runtime.NumCPU())
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "PODS\tBROKEN WORKLOADS\tCONTENDER\tMEDIAN\tSLOWEST\tPEAK MEMORY\tREQUESTS")
	created, broken := 0, max(pods/podsPerWorkload/2, 10*whyCauses)
	for _, pairs := range []int{broken / 10, broken} {
		if err := addWorkloads(ctx, plane, created, pairs); err != nil {
			return err
		}
		created = pairs
		if err := f.measureWhy(ctx, plane, rounds, func(row string) { fmt.Fprintf(table, "%d\t%d\t%s\n", 2*pairs*podsPerWorkload, pairs, row) }); err != nil {
			return err
		}
	}
	return table.Flush()
}

func newWhyFixture(ctx context.Context, plane *cluster.Cluster) (*fixture, error) {
	f := &fixture{kubeconfig: filepath.Join(plane.Dir, "why.kubeconfig"), countedKubeconfig: filepath.Join(plane.Dir, "counted.kubeconfig")}
	if _, err := startServer(ctx, plane); err != nil {
		return nil, err
	}
	for _, command := range []string{
		"apply --server-side -f artifacts/bindings/kubernetes.yaml",
		"create clusterrolebinding why --clusterrole=cluster-admin --serviceaccount=" + namespace + ":pipeline",
	} {
		if _, err := plane.Kubectl(ctx, "", strings.Fields(command)...); err != nil {
			return nil, err
		}
	}
	config, err := plane.ServiceAccount(ctx, namespace, "pipeline")
	if err := errors.Join(err, f.startCounter(plane)); err != nil {
		return nil, err
	}
	counted := rest.CopyConfig(config)
	counted.Host = f.counter.URL
	return f, errors.Join(cluster.WriteKubeconfig(f.kubeconfig, config), cluster.WriteKubeconfig(f.countedKubeconfig, counted))
}

// addWorkloads adds pairs of a broken and a healthy workload, and waits until their controllers have seen the pods' states.
func addWorkloads(ctx context.Context, plane *cluster.Cluster, from, to int) error {
	var manifest strings.Builder
	for i := from; i < to; i++ {
		for _, namespace := range []string{fmt.Sprint("broken-", i%whyCauses), fmt.Sprint("healthy-", i/healthyPerNamespace)} {
			if declaration := "---\n{apiVersion: v1, kind: Namespace, metadata: {name: " + namespace + "}}\n"; !strings.Contains(manifest.String(), declaration) {
				manifest.WriteString(declaration)
			}
			fmt.Fprintf(&manifest, whyWorkload, fmt.Sprint("app-", i), namespace, podsPerWorkload)
		}
	}
	if _, err := plane.Kubectl(ctx, manifest.String(), "apply", "--server-side", "--validate=false", "-f", "-"); err != nil {
		return err
	}
	for reported := 2 * from * podsPerWorkload; reported < 2*to*podsPerWorkload; {
		pending, err := plane.Client.CoreV1().Pods("").List(ctx, metav1.ListOptions{LabelSelector: "!reported", Limit: 500})
		if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		var group errgroup.Group
		group.SetLimit(8)
		for _, pod := range pending.Items {
			group.Go(func() error { return reportAsKubelet(ctx, plane, &pod) })
		}
		if err := group.Wait(); err != nil {
			return err
		}
		reported += len(pending.Items)
	}
	return nil
}

func reportAsKubelet(ctx context.Context, plane *cluster.Cluster, pod *corev1.Pod) error {
	status := runningPod
	if strings.HasPrefix(pod.Namespace, "broken-") {
		status = blockedPod
	}
	patch := `{"metadata": {"labels": {"reported": "true"}}, ` + status[1:]
	_, err := plane.Client.CoreV1().Pods(pod.Namespace).Patch(ctx, pod.Name, types.MergePatchType, []byte(patch), metav1.PatchOptions{}, "status")
	return err
}

func (f *fixture) measureWhy(ctx context.Context, plane *cluster.Cluster, rounds int, printRow func(string)) error {
	plugin := filepath.Join(plane.Root, "bin", "kubectl-syncstate")
	commands := [][]string{
		{plugin, "why", "-A"}, {plugin, "why", "-A", "--source=local"}, {filepath.Join(plane.Assets, "kubectl"), "get", "pods", "-A", "-o", "json"},
	}
	start := func(args []string, kubeconfig string) *exec.Cmd {
		command := exec.CommandContext(ctx, args[0], args[1:]...)
		command.Env = plane.Env(kubeconfig)
		return command
	}
	// A wrong answer is no result, and the controllers take a while to catch up.
	for _, args := range commands[:2] {
		for found := 0; found != whyCauses; {
			var answer struct{ Causes []json.RawMessage }
			printed, err := start(append(slices.Clone(args), "-o", "json"), f.kubeconfig).Output()
			if ctx.Err() != nil {
				return errors.Join(err, fmt.Errorf("%v finds %d causes, and there are %d", args[1:], found, whyCauses))
			}
			if json.Unmarshal(printed, &answer) == nil && err == nil {
				found = len(answer.Causes)
			}
		}
	}
	times, peaks := make([][]time.Duration, len(commands)), make([]int64, len(commands))
	for range rounds {
		for i, args := range commands {
			command, started := start(args, f.kubeconfig), time.Now()
			if err := command.Run(); err != nil {
				return fmt.Errorf("%v: %w", args, err)
			}
			times[i], peaks[i] = append(times[i], time.Since(started)), max(peaks[i], peakBytes(command.ProcessState))
		}
	}
	for i, args := range commands {
		f.requests.Store(0)
		if err := start(args, f.countedKubeconfig).Run(); err != nil {
			return fmt.Errorf("%v: %w", args, err)
		}
		slices.Sort(times[i])
		printRow(fmt.Sprintf("%s %s\t%.2f s\t%.2f s\t%d MiB\t%d", filepath.Base(args[0]), strings.Join(args[1:], " "),
			times[i][rounds/2].Seconds(), times[i][rounds-1].Seconds(), peaks[i]>>20, f.requests.Load()))
	}
	return nil
}

func peakBytes(process *os.ProcessState) int64 {
	peak := process.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak << 10
}
