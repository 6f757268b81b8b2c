package integration

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestThePipelineGuideWorksWithItsRole(t *testing.T) {
	const guide = "docs/guides/gate-a-pipeline.md"
	serve(t, setup{})
	ns := newNamespace(t)
	// There is no kubelet here, so the Deployment has no replicas.
	manifest := writeFile(t, `
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, labels: {app.kubernetes.io/version: 2.4.0}}
spec:
  replicas: 0
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: web}]}}
---
{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80}]}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: web}}
`)
	pipeline := newUser(t, ns)
	scripts := codeBlocks(t, guide, "bash")
	grant := scripts[slices.IndexFunc(scripts, func(script string) bool { return strings.HasPrefix(script, "kubectl syncstate rbac") })]
	localize := strings.NewReplacer("app.yaml", manifest, "-n shop", "-n "+ns, "--serviceaccount shop:pipeline", "--user "+pipeline.name)
	shell(t, "set -e\n%s", localize.Replace(grant)).ends(t, 0)
	awaitAccess(t, pipeline.name, access{Namespace: ns, Verb: "list", Resource: "pods"}, true)

	for line := range strings.Lines(strings.Join(codeBlocks(t, guide, "sh"), "")) {
		line = strings.ReplaceAll(strings.TrimSpace(line), "app.yaml", manifest) + " -n " + ns
		if strings.HasPrefix(line, "kubectl syncstate") {
			check(t, lacks(pipeline.shell(t, "%s", line).ends(t, 0), "nverified", "not checked"))
		} else {
			shell(t, "%s", line).ends(t, 0)
		}
	}
}

func TestThePluginHasTheFlagsThatItsPageNames(t *testing.T) {
	help := shell(t, "kubectl syncstate get --help; kubectl syncstate wait --help").ends(t, 0)
	page := string(must(os.ReadFile("../../docs/plugin.md"))(t))
	for _, flag := range regexp.MustCompile("`(--[a-z-]+)").FindAllStringSubmatch(page, -1) {
		check(t, holds(help, flag[1]+" "))
	}
}
