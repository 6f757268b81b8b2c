//go:build linux

package node

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// passes checks that a wait for the Deployment succeeds, and that it was right to.
func (p pipeline) passes(t *testing.T, wait *command) {
	t.Helper()
	wait.ends(t, 0)
	check(t, holds(p.kubectl(t, "rollout", "status", "deploy/web", "--watch=false"), "successfully rolled out"))
}

// goodScenarios pass, although some stumble on the way.
func goodScenarios(t *testing.T, source string) {
	scenario(t, source, "a good rollout with a probe", func(t *testing.T, p pipeline) {
		for _, version := range []string{"1", "2"} {
			p.push(t, deploymentOf(app("echo version "+version+"; "+serve, passingProbe)))
			p.passes(t, p.wait(t, "deploy/web --fail-fast"))
		}
		p.why(t, "deploy/web").ends(t, 0, "✓ deployment/web", "revision 2", "Ready")
	})

	scenario(t, source, "every other kind", func(t *testing.T, p pipeline) {
		helpers := "initContainers: [" + container("prepare", "true", "") + ", " + container("proxy", serve, "restartPolicy: Always") + "], "
		p.push(t, statefulSetOf(app(serve, ""))+daemonSetOf(app(serve, ""))+podOf(helpers+app(serve, ""))+jobOf(helpers+app("true", "")))
		p.wait(t, "statefulset/db daemonset/agent pod/solo job/migrate --fail-fast --strict").ends(t, 0)
	})

	scenario(t, source, "one crash, then running", func(t *testing.T, p pipeline) {
		crashOnce := app("test -e /data/ran && "+serve+"; touch /data/ran; "+crash, "volumeMounts: [{name: data, mountPath: /data}]")
		p.push(t, deploymentOf(crashOnce+", volumes: [{name: data, emptyDir: {}}]"))
		p.passes(t, p.wait(t, "deploy/web --fail-fast"))
		check(t, holds(p.kubectl(t, "get", "pods", "--output=jsonpath=restarts={..restartCount}"), "restarts=1"))
	})

	// What comes late is created once the wait has seen that it is missing, and without the time that starting kubectl takes.
	scenario(t, source, "a ConfigMap that comes late", func(t *testing.T, p pipeline) {
		p.push(t, deploymentOf(app(serve, settingsFromConfigMap)))
		wait := p.wait(t, "deploy/web --fail-fast")
		wait.awaitOutput(t, `configmap "settings" not found`)
		settings := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: "settings"}}
		_, err := plane.Client.CoreV1().ConfigMaps(p.namespace).Create(t.Context(), settings, metav1.CreateOptions{})
		check(t, err)
		p.passes(t, wait)
	})

	scenario(t, source, "a Secret volume that comes late", func(t *testing.T, p pipeline) {
		p.push(t, deploymentOf(secretVolume))
		wait := p.wait(t, "deploy/web --fail-fast")
		wait.awaitOutput(t, `secret "tls" not found`)
		secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: "tls"}}
		_, err := plane.Client.CoreV1().Secrets(p.namespace).Create(t.Context(), secret, metav1.CreateOptions{})
		check(t, err)
		p.passes(t, wait)
	})

	scenario(t, source, "a PriorityClass that comes late", func(t *testing.T, p pipeline) {
		class := &schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: p.namespace}}
		p.push(t, deploymentOf("priorityClassName: "+class.Name+", "+app(serve, "")))
		// The ReplicaSet controller doubles its pause each time, so a slow start of the wait would use up the default grace.
		wait := p.wait(t, "deploy/web --fail-fast --error-grace 1m")
		wait.awaitOutput(t, "no PriorityClass with name")
		_, err := plane.Client.SchedulingV1().PriorityClasses().Create(t.Context(), class, metav1.CreateOptions{})
		check(t, err)
		t.Cleanup(func() { kubectl(t, "delete", "priorityclass", class.Name) })
		p.passes(t, wait)
	})

	scenario(t, source, "a second push that fixes a crash", func(t *testing.T, p pipeline) {
		p.push(t, deploymentOf(app(crash, closedPortProbe)))
		wait := p.wait(t, "deploy/web --fail-fast")
		wait.awaitOutput(t, "exit code 7")
		p.push(t, deploymentOf(app(serve, "")))
		p.passes(t, wait)
	})
}

// fixingScenarios push a fix after a wait has failed. What the old revision left behind must not fail the next wait.
func fixingScenarios(t *testing.T, source string) {
	requests := func(memory string) string { return app(serve, "resources: {requests: {memory: "+memory+"}}") }
	const quota = "---\n{apiVersion: v1, kind: ResourceQuota, metadata: {name: memory}, spec: {hard: {requests.memory: 64Mi}}}\n"
	tests := []struct{ name, broken, wantCause, fixed, selection string }{
		{
			name: "a corrected ServiceAccount", broken: deploymentOf("serviceAccountName: wbe, " + app(serve, "")),
			wantCause: `serviceaccount "wbe" not found`, selection: "deploy/web",
			// Leaving the field out would keep the old name, in its deprecated twin.
			fixed: deploymentOf("serviceAccountName: default, " + app(serve, "")),
		},
		{
			name: "a request corrected to fit a quota", broken: quota + deploymentOf(requests("64Gi")),
			wantCause: "exceeded quota", fixed: deploymentOf(requests("16Mi")), selection: "deploy/web",
		},
		{
			name: "a selector that matches the old revision's pod", broken: deploymentOf(app(crash, "")),
			wantCause: "exit code 7", fixed: deploymentOf(app(serve, "")), selection: "deployments,replicasets,pods -l app=web",
		},
	}
	const impatient = " --fail-fast --max-restarts 1"
	for _, test := range tests {
		scenario(t, source, test.name, func(t *testing.T, p pipeline) {
			p.push(t, test.broken)
			p.wait(t, "deploy/web --stable-for 1m"+impatient).ends(t, exitFailed, test.wantCause)
			p.push(t, test.fixed)
			p.passes(t, p.wait(t, test.selection+impatient))
		})
	}

	scenario(t, source, "rollout undo", func(t *testing.T, p pipeline) {
		p.push(t, deploymentOf(app(serve, passingProbe)))
		p.passes(t, p.wait(t, "deploy/web"))
		p.push(t, workload("Deployment", "web", app(crash, closedPortProbe), "progressDeadlineSeconds: 5"))
		p.wait(t, "deploy/web").ends(t, exitFailed)
		p.kubectl(t, "rollout", "undo", "deploy/web")
		p.passes(t, p.wait(t, "deploy/web"+impatient))
	})
}
