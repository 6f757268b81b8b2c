//go:build linux

package node

import (
	"fmt"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// pods returns how many pods the pipeline's namespace has, terminating ones included.
func (p pipeline) pods(t *testing.T) int {
	t.Helper()
	list, err := plane.Client.CoreV1().Pods(p.namespace).List(t.Context(), metav1.ListOptions{})
	check(t, err)
	return len(list.Items)
}

// lingering is a Deployment whose pods ignore the signal to stop, and so run until releasePods.
func lingering(version string) string {
	return strings.Replace(deploymentOf(app("echo "+version+"; "+serve, "")), "GracePeriodSeconds: 1,", "GracePeriodSeconds: 600,", 1)
}

func (p pipeline) releasePods(t *testing.T) {
	t.Helper()
	for pod := range strings.FieldsSeq(p.kubectl(t, "get", "pods", "--output=jsonpath={.items[?(@.metadata.deletionTimestamp)].metadata.name}")) {
		p.kubectl(t, "delete", "pod", pod, "--force", "--grace-period=0")
	}
}

// proofScenarios are those in which a workload's own status says too little.
func proofScenarios(t *testing.T, source string) {
	scenario(t, source, "a crash 3 seconds after the probe has passed", func(t *testing.T, p pipeline) {
		const quickProbe = "readinessProbe: {exec: {command: [/busybox, 'true']}, periodSeconds: 1, timeoutSeconds: 10}"
		// The kubelet has 2 seconds to report the crash, and can miss that while all scenarios begin. A wait that trusted the probe
		// would pass in every attempt.
		var patient, impatient *command
		for range 4 {
			p.push(t, deploymentOf(app("sleep 3; "+crash, quickProbe)))
			patient, impatient = p.wait(t, "deploy/web"), p.wait(t, "deploy/web --fail-fast --max-restarts 1")
			<-impatient.exited
			if impatient.code != 0 && (patient.running() || patient.code != 0) {
				break
			}
			p.namespace = newNamespace(t)
		}
		impatient.ends(t, exitFailed, "exit code 7", lastLogLine)
		neverPasses(t, patient, lastLogLine)
	})

	scenario(t, source, "a push that fixes only a ConfigMap", func(t *testing.T, p pipeline) {
		release := func(database string) string {
			return fmt.Sprintf("---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {DATABASE: %s}}\n", database) +
				workload("Deployment", "web", app(`test "$DATABASE" = right && `+serve+"; "+crash, settingsFromConfigMap+", "+passingProbe+
					", startupProbe: {exec: {command: [/busybox, sleep, '1']}, timeoutSeconds: 10, periodSeconds: 2}"), "progressDeadlineSeconds: 5")
		}
		p.push(t, release("wrong"))
		p.wait(t, "deploy/web").ends(t, exitFailed, lastLogLine)
		// The kubelet's next attempt is now further off than the grace of an error.
		eventually(t, func() error {
			return holds(p.kubectl(t, "get", "pods", "--output=jsonpath=restarts={..restartCount} {..lastState..exitCode}"), "restarts=2 7")
		})
		p.push(t, release("right"))
		patient, impatient := p.wait(t, "deploy/web"), p.wait(t, "deploy/web --fail-fast --max-restarts 1")
		p.passes(t, patient)
		p.passes(t, impatient)
	})

	scenario(t, source, "old pods and deleted ones", func(t *testing.T, p pipeline) {
		p.push(t, lingering("1"))
		p.passes(t, p.wait(t, "deploy/web"))
		p.push(t, lingering("2"))
		drained := p.wait(t, "deploy/web --drained")
		p.wait(t, "deploy/web").ends(t, 0, "1 old pod not gone yet")
		drained.awaitOutput(t, "its old pods are not gone yet")
		p.releasePods(t)
		drained.ends(t, 0)
		if count := p.pods(t); count != 1 {
			t.Errorf("%d pods exist after --drained, want 1", count)
		}

		p.kubectl(t, "delete", "deploy/web")
		deleted := p.wait(t, "deploy/web --for=delete")
		deleted.awaitOutput(t, "it is gone, and its pods are not yet")
		eventually(t, func() error {
			return holds(p.kubectl(t, "get", "pods", "--output=jsonpath={.items[*].metadata}"), "deletionTimestamp")
		})
		p.releasePods(t)
		deleted.ends(t, 0)
		if count := p.pods(t); count != 0 {
			t.Errorf("%d pods exist after --for=delete, want none", count)
		}
	})

	scenario(t, source, "a password in a log", func(t *testing.T, p pipeline) {
		p.push(t, jobOf(app("echo cannot reach postgres://shop:hunter2@db; exit 7", "")))
		masked, silent := p.wait(t, "job/migrate"), p.wait(t, "job/migrate --log-lines 0")
		masked.ends(t, exitFailed, "> cannot reach postgres://shop:")
		silent.ends(t, exitFailed, "exit code 7")
		if strings.Contains(masked.printed(t), "hunter2") || strings.Contains(silent.printed(t), "cannot reach") {
			t.Errorf("want no password in:\n%s\nand no log line in:\n%s", masked.printed(t), silent.printed(t))
		}
	})

	scenario(t, source, "a Job that needs its whole backoffLimit", func(t *testing.T, p pipeline) {
		thirdRun := app("test -e /data/second && exit; test -e /data/first && touch /data/second; touch /data/first; "+crash,
			"volumeMounts: [{name: data, mountPath: /data}]")
		job := jobOf(thirdRun + ", volumes: [{name: data, emptyDir: {}}]")
		p.push(t, strings.NewReplacer("backoffLimit: 0", "backoffLimit: 3", "Never", "OnFailure").Replace(job))
		p.wait(t, "job/migrate --fail-fast --max-restarts 1").ends(t, 0, "exit code 7")
		check(t, holds(p.kubectl(t, "get", "pods", "--output=jsonpath=restarts={..restartCount}"), "restarts=2"))
	})

	scenario(t, source, "an operator's object that says Ready too early", ownedWorkloadScenario)
}

func ownedWorkloadScenario(t *testing.T, p pipeline) {
	group := p.namespace + ".example.com"
	apply(t, "", fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: caches.%s}, spec: {
  group: %[1]s, scope: Namespaced, names: {kind: Cache, plural: caches},
  versions: [{name: v1, served: true, storage: true, subresources: {status: {}},
    schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`, group))
	t.Cleanup(func() { kubectl(t, "delete", "crd", "caches."+group) })
	eventually(t, func() error {
		_, err := plane.Kubectl(t.Context(), "{apiVersion: "+group+"/v1, kind: Cache, metadata: {name: main}}", "apply", "-n", p.namespace, "-f", "-")
		return err
	})
	cache := "caches." + group + "/main"
	p.kubectl(t, "patch", cache, "--subresource=status", "--type=merge",
		`--patch={"status": {"observedGeneration": 1, "conditions": [{"type": "Ready", "status": "True"}]}}`)
	owner := fmt.Sprintf("metadata: {ownerReferences: [{apiVersion: %s/v1, kind: Cache, name: main, controller: true, uid: %s}], ",
		group, p.kubectl(t, "get", cache, "--output=jsonpath={.metadata.uid}"))
	owned := func(script string) string {
		return strings.Replace(deploymentOf(app(script, "")), "metadata: {", owner, 1)
	}
	// The server has no binding for the kind.
	cache += " --source auto --fail-fast --max-restarts 1"

	p.push(t, owned(crash))
	p.wait(t, cache).ends(t, exitFailed, "deployment/web", lastLogLine)
	p.wait(t, cache+" --shallow").ends(t, 0)
	p.push(t, owned(serve))
	p.passes(t, p.wait(t, cache))
}
