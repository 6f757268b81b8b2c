package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/hack/cluster"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
)

// measureVerdict times how long a wait goes on after the last pod of a manifest has been up for the stable time.
func (f *fixture) measureVerdict(ctx context.Context, plane *cluster.Cluster, rounds int) error {
	kubeconfig := filepath.Join(plane.Dir, "verdict.kubeconfig")
	if err := cluster.WriteKubeconfig(kubeconfig, plane.Admin); err != nil {
		return err
	}
	delays := make([]time.Duration, rounds)
	for round := range delays {
		var err error
		if delays[round], err = f.verdictDelay(ctx, plane, kubeconfig, fmt.Sprint("late-", round)); err != nil {
			return err
		}
	}
	slices.Sort(delays)
	fmt.Printf("\nThose objects and a Deployment: the verdict follows its pod's start and the stable time by %.2f s, and by %.2f s at most\n",
		delays[rounds/2].Seconds(), delays[rounds-1].Seconds())
	return nil
}

func (f *fixture) verdictDelay(ctx context.Context, plane *cluster.Cluster, kubeconfig, name string) (time.Duration, error) {
	workload := fmt.Sprintf(whyWorkload, name, namespace, 1)
	if _, err := plane.Kubectl(ctx, workload, "apply", "-f", "-"); err != nil {
		return 0, err
	}
	command := exec.CommandContext(ctx, filepath.Join(plane.Root, "bin", "kubectl-syncstate"), "wait", "-f", f.manifest, "-f", "-")
	command.Env, command.Stdin, command.Stderr = plane.Env(kubeconfig), strings.NewReader(workload), os.Stderr
	output, err := command.StdoutPipe()
	if err != nil {
		return 0, err
	}
	if err := command.Start(); err != nil {
		return 0, err
	}
	// Its first line about the Deployment shows that it is under way.
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if strings.Contains(lines.Text(), "deployment/"+name) {
			break
		}
	}
	up, err := startPod(ctx, plane, name)
	if err != nil {
		return 0, errors.Join(err, command.Process.Kill(), command.Wait())
	}
	_, err = io.Copy(io.Discard, output)
	err = errors.Join(err, command.Wait())
	return time.Since(up) - decide.DefaultStableFor, err
}

// startPod reports as a kubelet that a workload's pod runs, and returns when it began to.
func startPod(ctx context.Context, plane *cluster.Cluster, name string) (time.Time, error) {
	pods := plane.Client.CoreV1().Pods(namespace)
	created, err := pods.Watch(ctx, metav1.ListOptions{LabelSelector: "app=" + name})
	if err != nil {
		return time.Time{}, err
	}
	defer created.Stop()
	pod, isPod := (<-created.ResultChan()).Object.(metav1.Object)
	if !isPod {
		return time.Time{}, fmt.Errorf("the watch has ended before %s had a pod", name)
	}
	now := time.Now()
	status := strings.ReplaceAll(runningPod, "2026-01-01T00:00:00Z", now.UTC().Format(time.RFC3339))
	_, err = pods.Patch(ctx, pod.GetName(), types.MergePatchType, []byte(status), metav1.PatchOptions{}, "status")
	return now, err
}
