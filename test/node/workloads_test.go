//go:build linux

package node

import (
	"fmt"
	"testing"

	realnode "github.com/syncstate/syncstate/hack/node"
)

// Scripts for containers.
const (
	serve = "exec sleep 3600"
	crash = "echo starting; echo cannot reach the database; exit 7"
)

// Readiness probes.
const (
	passingProbe    = "readinessProbe: {exec: {command: [/busybox, 'true']}, periodSeconds: 5, timeoutSeconds: 10}"
	closedPortProbe = "readinessProbe: {tcpSocket: {port: 80}, periodSeconds: 3}"
)

// container returns a container in YAML's flow style, with any further fields.
func container(name, script, fields string) string {
	return fmt.Sprintf("{name: %s, image: %q, args: [sh, -c, %q], %s}", name, realnode.BusyboxImage, script, fields)
}

// app returns the fields of a pod's spec for one container.
func app(script, fields string) string {
	return "containers: [" + container("app", script, fields) + "]"
}

func appWithImage(image, fields string) string {
	return fmt.Sprintf("containers: [{name: app, image: %q, %s}]", image, fields)
}

// podFields returns the metadata and spec of a pod or a template.
func podFields(name, spec string) string {
	return fmt.Sprintf("metadata: {name: %s, labels: {app: %[1]s}}, spec: {terminationGracePeriodSeconds: 1, %s}", name, spec)
}

// workload returns a manifest of a kind of the group apps, with any further fields of its spec.
func workload(kind, name, podSpec, fields string) string {
	return fmt.Sprintf(`---
{apiVersion: apps/v1, kind: %s, metadata: {name: %s, labels: {app: %[2]s}},
  spec: {selector: {matchLabels: {app: %[2]s}}, template: {%s}, %s}}
`, kind, name, podFields(name, podSpec), fields)
}

func deploymentOf(podSpec string) string { return workload("Deployment", "web", podSpec, "") }

func statefulSetOf(podSpec string) string { return workload("StatefulSet", "db", podSpec, "") }

func daemonSetOf(podSpec string) string { return workload("DaemonSet", "agent", podSpec, "") }

func podOf(podSpec string) string {
	return "---\n{apiVersion: v1, kind: Pod, " + podFields("solo", podSpec) + "}\n"
}

func jobSpec(podSpec string) string {
	return "spec: {backoffLimit: 0, template: {" + podFields("migrate", "restartPolicy: Never, "+podSpec) + "}}"
}

func jobOf(podSpec string) string {
	return "---\n{apiVersion: batch/v1, kind: Job, metadata: {name: migrate}, " + jobSpec(podSpec) + "}\n"
}

// cronJobOf returns a CronJob that runs only when it is told to.
func cronJobOf(podSpec string) string {
	return fmt.Sprintf(`---
{apiVersion: batch/v1, kind: CronJob, metadata: {name: nightly}, spec: {schedule: '@yearly', suspend: true, jobTemplate: {%s}}}
`, jobSpec(podSpec))
}

// pipeline deploys to a namespace of its own.
type pipeline struct {
	namespace string
	// source is the value of --source.
	source string
}

// scenario runs a subtest beside the others.
func scenario(t *testing.T, source, name string, run func(*testing.T, pipeline)) {
	t.Helper()
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		run(t, pipeline{namespace: newNamespace(t), source: source})
	})
}

func (p pipeline) push(t *testing.T, manifest string) {
	t.Helper()
	apply(t, p.namespace, manifest)
}

func (p pipeline) kubectl(t *testing.T, args ...string) string {
	t.Helper()
	return kubectl(t, append(args, "--namespace", p.namespace)...)
}

// wait starts a wait, whose arguments can override its timeout.
func (p pipeline) wait(t *testing.T, args string) *command {
	t.Helper()
	// Dozens start at once, and must not keep the kubelet from reporting.
	return shell(t, "nice -n 5 kubectl-syncstate wait --namespace %s --source %s --timeout 4m %s", p.namespace, p.source, args)
}

func (p pipeline) why(t *testing.T, object string) *command {
	t.Helper()
	return shell(t, "kubectl-syncstate why --namespace %s --source %s %s", p.namespace, p.source, object)
}
