package integration

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"testing"

	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/syncstate/syncstate/hack/cluster"
)

func TestPluginWaitsForWhatKubectlWaitDoes(t *testing.T) {
	widgets, ns := newUnboundKind(t, kind{}), newNamespace(t)
	one := widgets.create(t, ns, "one")
	wait := func(goal, flags string) *command {
		return shell(t, "exec kubectl-syncstate wait %s -n %s '--for=%s' %s", one.viewName(), ns, goal, flags)
	}
	const status = `{observedGeneration: %d, replicas: 3, conditions: [{type: Serving, status: "True"}, {type: Degraded, status: "False"}]}`
	goals := []string{
		"condition=serving", "condition=Degraded=false", "jsonpath={.status.replicas}=3", "jsonpath=.status.replicas",
		`jsonpath={.status.conditions[?(@.type=="Serving")].status}=True`,
	}
	one.setStatus(t, fmt.Sprintf(status, 1))
	for _, goal := range []string{"condition=Degraded", "condition=Missing", "jsonpath={.status.replicas}=4", "jsonpath={.status.conditions[5].type}"} {
		wait(goal, "--timeout 0").ends(t, 3, "does not hold")
	}
	one.changeSpec(t)
	var waits []*command
	for _, goal := range goals {
		waits = append(waits, wait(goal, "--timeout 80s"))
		waits[len(waits)-1].awaitOutput(t, "is behind its spec")
	}
	one.setStatus(t, fmt.Sprintf(status, 2))
	for i, waiting := range waits {
		kubectl(t, "wait", widgets.resource()+"/one", "-n", ns, "--for="+goals[i], "--timeout=0")
		waiting.ends(t, 0, "1 of 1 as expected")
	}
	wait("jsonpath={.status[}", "").ends(t, 1, "invalid")
	wait("ready", "").ends(t, 1, "must be sync, delete, create")
	created := shell(t, "exec kubectl-syncstate wait %s/two -n %s --for=create", widgets.resource(), ns)
	created.awaitOutput(t, "does not exist yet")
	widgets.create(t, ns, "two")
	created.ends(t, 0)
}

// fleetKubeconfig has a context for each cluster, and the context silent, whose server never answers.
func fleetKubeconfig(t *testing.T, clusters map[string]*cluster.Cluster) string {
	t.Helper()
	silent := must(net.Listen("tcp", "127.0.0.1:0"))(t)
	t.Cleanup(func() { _ = silent.Close() })
	config := clientcmdapi.NewConfig()
	config.Clusters["silent"] = &clientcmdapi.Cluster{Server: "http://" + silent.Addr().String()}
	config.Contexts["silent"] = &clientcmdapi.Context{Cluster: "silent"}
	for name, c := range clusters {
		own := must(clientcmd.LoadFromFile(c.Kubeconfig))(t)
		context := own.Contexts[own.CurrentContext]
		config.Clusters[name], config.AuthInfos[name] = own.Clusters[context.Cluster], own.AuthInfos[context.AuthInfo]
		config.Contexts[name] = &clientcmdapi.Context{Cluster: name, AuthInfo: name, Namespace: "fleet"}
	}
	path := filepath.Join(t.TempDir(), "kubeconfig")
	check(t, clientcmd.WriteToFile(*config, path))
	return path
}

func TestPluginCoversSeveralClusters(t *testing.T) {
	serve(t, setup{})
	clusters := map[string]*cluster.Cluster{"prod/eu": plane}
	for _, name := range []string{"prod/us", "prod/asia"} {
		clusters[name] = must(cluster.StartWith(t.Context(), t.TempDir(), cluster.Options{Assets: plane.Assets}))(t)
		defer clusters[name].Stop()
	}
	// Only one cluster has the server. In the others, the plugin evaluates the same rule.
	widgets := nameKind(kind{status: freeStatus})
	binding := writeFile(t, fmt.Sprintf(`{apiVersion: config.syncstate.dev/v1alpha1, kind: SyncStateBinding, metadata: {name: mine}, spec: {%s}}`,
		widgets.spec(`{type: rules, rulesConfig: {revision: status.commit, observedRevision: status.commit,
			failed: [{field: status.phase, values: [Broken], final: true}], synced: [{field: status.phase, values: [Done]}]}}`, "")))
	const old, pushed = "1111111111111111111111111111111111111111", "2222222222222222222222222222222222222222"
	report := func(context, commit, phase string) {
		startShell(t, clusters[context].Kubeconfig, fmt.Sprintf(`kubectl patch %s shop -n fleet --subresource=status --type=merge -p '%s'`,
			widgets.resource(), toJSON(t, fmt.Sprintf("status: {observedGeneration: 1, commit: '%s', phase: %s}", commit, phase)))).ends(t, 0)
	}
	for name, c := range clusters {
		must(c.Kubectl(t.Context(), "{apiVersion: v1, kind: Namespace, metadata: {name: fleet}}", "apply", "-f", "-"))(t)
		must(c.Kubectl(t.Context(), toJSON(t, widgets.crd()), "apply", "-f", "-"))(t)
		eventually(t, func() error {
			return errorOf(c.Kubectl(t.Context(), toJSON(t, fmt.Sprintf("{apiVersion: %s/v1, kind: Widget, metadata: {name: shop}}", widgets.group)),
				"apply", "-n", "fleet", "-f", "-"))
		})
		report(name, old, "Done")
	}
	kubeconfig, dir := fleetKubeconfig(t, clusters), t.TempDir()
	plugin := func(command, flags string) *command {
		return startShell(t, kubeconfig, fmt.Sprintf("cd %s; exec kubectl-syncstate %s %s/shop --binding %s %s", dir, command, widgets.resource(), binding, flags))
	}

	unreachable := plugin("get", "--contexts 'prod/*,silent'")
	waiting := plugin("wait", "--contexts 'prod*' --revision 2222222 --timeout 80s --report report.json --report report.xml --report report.md")
	withSilent := plugin("wait", "--contexts '*' --revision any --timeout 0")
	withSilent.awaitOutput(t, "[prod/us] 1 of 1 synced")
	waiting.awaitOutput(t, "[prod/asia]", "it is at 1111111", "not yet at 2222222")
	report("prod/eu", pushed, "Done")
	report("prod/us", pushed, "Broken")
	waiting.awaitOutput(t, "[prod/eu] 1 of 1 synced")
	report("prod/asia", pushed, "Done")
	check(t, holds(squeeze(waiting.ends(t, 2, "error: [prod/us] widget/shop failed to sync at 2222222")),
		"CLUSTER REVISION OUTCOME\nprod/asia 2222222", "passed: 1 of 1 synced\nprod/us 2222222", "failed: 0 of 1 synced"))
	for file, parts := range map[string][]string{
		"report.json": {`"context": "prod/us"`, `"revision": "` + pushed, `"exitCode": 2`},
		"report.xml":  {`name="prod/us/fleet/shop"`, `failures="1"`},
		"report.md":   {"## ✗ syncstate: failed", "| prod/eu | 2222222", "Where the time went"},
	} {
		check(t, holds(string(must(os.ReadFile(filepath.Join(dir, file)))(t)), parts...))
	}
	check(t, holds(squeeze(plugin("get", "--contexts 'prod*'").ends(t, 0, "2 of 3 synced")), "CONTEXT NAME", "DETAIL\nprod/us "))
	plugin("why", "--contexts 'prod*'").ends(t, 0, "In prod/us:\n✗ widget/shop", "In prod/eu:\n✓ widget/shop")
	plugin("wait", "--contexts 'stage*'").ends(t, 1, "matches no context")
	plugin("wait", "--contexts 'prod*' --report report.txt").ends(t, 1, "must end in .json")
	unreachable.ends(t, 1, "prod/asia", "error: [silent]")
	check(t, holds(squeeze(withSilent.ends(t, 1)), "silent - error"))
}
