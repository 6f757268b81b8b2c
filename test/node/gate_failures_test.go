//go:build linux

package node

import (
	"testing"

	realnode "github.com/syncstate/syncstate/hack/node"
)

const (
	exitFailed  = 2
	exitTimeout = 3
	lastLogLine = "> cannot reach the database"

	settingsFromConfigMap = "envFrom: [{configMapRef: {name: settings}}]"
)

var secretVolume = app(serve, "volumeMounts: [{name: tls, mountPath: /tls}]") + ", volumes: [{name: tls, secret: {secretName: tls}}]"

// neverPasses checks a wait without --fail-fast, once the cause has had time to show.
func neverPasses(t *testing.T, wait *command, cause string) {
	t.Helper()
	wait.awaitOutput(t, cause)
	if !wait.running() && wait.code != exitFailed {
		t.Errorf("%s: exited with %d, want it to fail or go on waiting:\n%s", wait.script, wait.code, wait.printed(t))
	}
}

// brokenScenarios end a wait that fails fast.
func brokenScenarios(t *testing.T, source string) {
	// Scenarios that are about a cause, and not about the defaults, end sooner and leave a busy kubelet time to report.
	const aboutCause = "--max-restarts 1 --stable-for 1m"
	tests := []struct {
		name, manifest, object, flags string
		// wantCause is printed as soon as it appears, and wantInTree at the end and by why.
		wantCause, wantInTree string
	}{
		{
			name: "a crash at once with no probe", manifest: deploymentOf(app(crash, "")), object: "deploy/web",
			wantCause: "exit code 7", wantInTree: lastLogLine,
		},
		{
			name: "a crash after 8 seconds", manifest: deploymentOf(app("sleep 8; "+crash, "")), object: "deploy/web", flags: "--stable-for 20s",
			wantCause: "exit code 7", wantInTree: lastLogLine,
		},
		{
			name: "a StatefulSet's crash", manifest: statefulSetOf(app(crash, "")), object: "statefulset/db",
			wantCause: "exit code 7", wantInTree: lastLogLine,
		},
		{
			name: "a failed Job", manifest: jobOf(app(crash, "")), object: "job/migrate",
			wantCause: "exit code 7", wantInTree: lastLogLine,
		},
		{
			name: "a DaemonSet's init container", object: "daemonset/agent", flags: aboutCause,
			manifest:  daemonSetOf("initContainers: [" + container("prepare", crash, "") + "], " + app(serve, "")),
			wantCause: "init container prepare", wantInTree: lastLogLine,
		},
		{
			name: "a bare Pod's sidecar", object: "pod/solo", flags: aboutCause,
			manifest:  podOf("initContainers: [" + container("proxy", crash, "restartPolicy: Always") + "], " + app(serve, "")),
			wantCause: "sidecar proxy", wantInTree: lastLogLine,
		},
		{
			name: "a command that does not exist", object: "deploy/web", flags: aboutCause,
			manifest:  deploymentOf(app(serve, "command: [/nothing]")),
			wantCause: "StartError", wantInTree: `"/nothing"`,
		},
		{
			name: "too little memory", object: "deploy/web", flags: aboutCause,
			manifest:  deploymentOf(app("tail /dev/zero", "resources: {limits: {memory: 32Mi}}")),
			wantCause: "exit code 137", wantInTree: "container app",
		},
		{
			name: "a failing liveness probe", object: "deploy/web", flags: aboutCause,
			manifest:  deploymentOf(app(serve, "livenessProbe: {tcpSocket: {port: 80}, periodSeconds: 2, failureThreshold: 1}")),
			wantCause: "exit code 137", wantInTree: "Liveness probe failed",
		},
		{
			name: "an image that cannot be pulled", manifest: deploymentOf(appWithImage(realnode.UnpullableImage, "")), object: "deploy/web",
			wantCause: realnode.UnpullableImage, wantInTree: "connection refused",
		},
		{
			name: "a Job's invalid image name", manifest: jobOf(appWithImage("localhost/Web:1", "")), object: "job/migrate",
			wantCause: "InvalidImageName", wantInTree: "localhost/Web:1",
		},
		{
			name: "a ConfigMap that never comes", manifest: deploymentOf(app(serve, settingsFromConfigMap)), object: "deploy/web",
			wantCause: `configmap "settings" not found`, wantInTree: "CreateContainerConfigError",
		},
		{
			name: "a Secret volume that never comes", manifest: deploymentOf(secretVolume), object: "deploy/web",
			wantCause: `secret "tls" not found`, wantInTree: "FailedMount",
		},
		{
			name: "an image that runs as root", manifest: deploymentOf(app(serve, "securityContext: {runAsNonRoot: true}")), object: "deploy/web",
			wantCause: "image will run as root", wantInTree: "CreateContainerConfigError",
		},
		{
			name: "a StatefulSet's missing ServiceAccount", manifest: statefulSetOf("serviceAccountName: db, " + app(serve, "")), object: "sts/db",
			wantCause: `serviceaccount "db" not found`, wantInTree: "FailedCreate",
		},
	}
	for _, test := range tests {
		scenario(t, source, test.name, func(t *testing.T, p pipeline) {
			p.push(t, test.manifest)
			patient := p.wait(t, test.object+" "+test.flags)
			p.wait(t, test.object+" --fail-fast "+test.flags).ends(t, exitFailed, test.wantCause, test.wantInTree)
			neverPasses(t, patient, test.wantCause)
			p.why(t, test.object).ends(t, 0, test.wantCause, test.wantInTree)
		})
	}

	scenario(t, source, "a CronJob's failed Job", func(t *testing.T, p pipeline) {
		p.push(t, cronJobOf(app(crash, "")))
		p.kubectl(t, "create", "job", "tonight", "--from=cronjob/nightly")
		p.wait(t, "job/tonight --fail-fast").ends(t, exitFailed, "exit code 7", lastLogLine)
		// The binding of its group skips a kind that only exists.
		p.why(t, "cronjob/nightly --source auto").ends(t, 0, "job/tonight", "exit code 7", lastLogLine)
	})
}

// stuckScenarios may pass without anybody's help, so they are explained and waited for.
func stuckScenarios(t *testing.T, source string) {
	tests := []struct{ name, manifest, want string }{
		{
			name: "an unschedulable pod", manifest: deploymentOf("nodeSelector: {disk: ssd}, " + app(serve, "")),
			want: "didn't match Pod's node affinity/selector",
		},
		{
			name: "a failing readiness probe", manifest: deploymentOf(app(serve, closedPortProbe)),
			want: "Readiness probe failed: dial tcp",
		},
		{
			name: "a claim that does not exist", want: `persistentvolumeclaim "data" not found`,
			manifest: deploymentOf("volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], " + app(serve, "")),
		},
		{
			name: "a closed readiness gate", manifest: deploymentOf("readinessGates: [{conditionType: example.com/lb}], " + app(serve, "")),
			want: `readiness gate "example.com/lb"`,
		},
	}
	for _, test := range tests {
		scenario(t, source, test.name, func(t *testing.T, p pipeline) {
			p.push(t, test.manifest)
			patient := p.wait(t, "deploy/web")
			patient.awaitOutput(t, test.want)
			// That is twice the grace.
			p.wait(t, "deploy/web --fail-fast --timeout 20s").ends(t, exitTimeout, test.want, "replicaset/web-")
			neverPasses(t, patient, test.want)
		})
	}
}
