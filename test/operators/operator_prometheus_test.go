//go:build linux

package operators

import (
	"context"

	"github.com/syncstate/syncstate/hack/node"
)

func init() {
	const module = "github.com/prometheus-operator/prometheus-operator"
	register(&operator{
		project: "prometheus-operator", outsideCI: true,
		module: "extra", tool: module + "/cmd/operator",
		crds: []moduleFiles{{module, "example/prometheus-operator-crd/*.yaml"}},
		start: func(ctx context.Context, o *operator) error {
			return o.run(ctx, program{
				name: "prometheus-operator", binary: "operator", listens: "127.0.0.1:8120",
				args: []string{"--web.listen-address=127.0.0.1:8120", "--prometheus-config-reloader=" + node.BusyboxImage},
			})
		},
	})
	tell("prometheus-operator", stories{"prometheus": prometheusStory})
}

// The operator never talks to its pods, so busybox stands in for Prometheus, and answers the probes.
const prometheus = `
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
spec:
  image: ` + node.BusyboxImage + `
  podMetadata: {labels: {app: shop, version: v1}}
  terminationGracePeriodSeconds: 1
  initContainers:
  - {name: init-config-reloader, command: [/busybox, sh, -c, /busybox sleep 1]}
  containers:
  - {name: config-reloader, command: [/busybox, sh, -c, /busybox sleep 3600]}
  - name: prometheus
    command: [/busybox, sh, -c, "cd /prometheus; /busybox mkdir ./-; : >./-/ready; : >./-/healthy; /busybox httpd -f -p 9090"]
    startupProbe: {periodSeconds: 1}
`

func prometheusStory(s *story) {
	s.follow(subject{"prometheuses.v1.monitoring.coreos.com", s.namespace, "shop"})
	release := func(version, fields string) func() {
		return s.edit("spec: {podMetadata: {labels: {version: " + version + "}}, " + fields + "}")
	}
	scrape := func(secret string) string { return "additionalScrapeConfigs: {name: " + secret + ", key: jobs}" }
	supply := func() { s.kubectl("create", "secret", "generic", "late", "--from-literal=jobs=[]") }
	s.play(
		act{name: "create", change: s.create(prometheus), want: succeeds, truth: s.runs("v1")},
		act{name: "healthy edit", change: release("v2", ""), want: succeeds, truth: s.runs("v2")},
		act{name: "idle edit", change: s.edit("spec: {probeSelector: {}}"), want: succeeds, truth: s.runs("v2")},
		act{name: "broken edit", change: release("v3", scrape("missing")), want: fails, says: []string{"missing"}},
		// The removal of a field moves no time in managedFields.
		act{name: "fix", change: s.edit("spec: {additionalScrapeConfigs: null}"), continues: true, want: recovers, truth: s.runs("v3")},
		act{name: "name a missing Secret", change: release("v4", scrape("late")), want: fails, says: []string{"late"}},
		act{name: "retry", change: supply, continues: true, want: recovers, truth: s.runs("v4")},
		act{name: "suspend", change: release("v5", "paused: true"), want: waits, truth: s.runs("v5"), says: []string{"spec.paused"}},
		act{name: "resume", change: s.edit("spec: {paused: false}"), want: succeeds, truth: s.runs("v5")},
		act{name: "delete", change: s.delete(), want: vanishes, truth: s.subjectIsGone},
	)
}
