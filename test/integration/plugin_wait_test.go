package integration

import (
	"fmt"
	"testing"
	"time"
)

func TestPluginWait(t *testing.T) {
	serve(t, setup{})
	for name, caller := range map[string]func(string) *user{
		"polling":  func(ns string) *user { return toyWriter(t, ns) },
		"watching": func(ns string) *user { return newUser(t, ns, rule("syncstates", "get, list, watch")) },
	} {
		ns := newNamespace(t)
		u, robot := caller(ns), toys.create(t, ns, "robot")
		t.Run(name, func(t *testing.T) {
			wait := func(flags string) *command {
				return u.shell(t, "exec kubectl-syncstate wait toy/robot -n %s --timeout 80s %s", ns, flags)
			}
			// This binding cannot tell which generation an error is about, so an old one is waited through.
			robot.setStatus(t, "{syncStatus: {phase: Error, detail: old failure}}")
			failedAt := time.Now().Unix()
			// Writes within one second have no order.
			eventually(t, func() error { return same(time.Now().Unix() > failedAt, true) })
			robot.changeSpec(t)
			wait("--timeout 0").ends(t, 2, "robot failed to sync: old failure")
			strict, patient := wait(""), wait("--through-errors")
			strict.awaitOutput(t, "old failure")
			patient.awaitOutput(t, "old failure")
			robot.setStatus(t, `{syncStatus: {detail: "new failure\e[2J"}}`)
			check(t, lacks(strict.ends(t, 2, "failed to sync: new failure"), "\x1b"))
			patient.awaitOutput(t, "new failure")
			robot.markSynced(t)
			patient.ends(t, 0, "1 of 1 synced")

			robot.changeSpec(t)
			wait("--timeout 1s").ends(t, 3, "is behind its spec")
			wait("--generation 2").ends(t, 0)
			replaced := wait("")
			replaced.awaitOutput(t, "is behind its spec")
			robot.delete(t)
			toys.create(t, ns, "robot").markSynced(t)
			replaced.ends(t, 1)
		})
	}
}

func TestPluginWaitTellsWhichGenerationAnErrorIsAbout(t *testing.T) {
	serve(t, setup{})
	widgets := newKind(t, kind{})
	widgets.bind(t, observedState)
	o := widgets.create(t, newNamespace(t), "one")
	plugin := func(args string) *command {
		return shell(t, "exec kubectl-syncstate %s %s/one -n %s", args, widgets.resource(), o.namespace)
	}
	plugin("set --phase Error --detail 'about one'").ends(t, 0)
	plugin("wait").ends(t, 2, "about one")

	o.changeSpec(t)
	waiting := plugin("wait")
	waiting.awaitOutput(t, "is behind its spec")
	plugin("set --phase Error --generation 1 --detail 'still about one'").ends(t, 0)
	waiting.awaitOutput(t, "still about one")
	plugin("set --phase Finished --generation 2").ends(t, 0)
	waiting.ends(t, 0)
}

func TestPluginWaitsForManifestsAndSelections(t *testing.T) {
	serve(t, setup{})
	ns := newNamespace(t)
	const configMap = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}\n"
	const toy = "---\napiVersion: example.com/v1\nkind: Toy\nmetadata: {name: %s, labels: {set: a}}\n"
	manifest := writeFile(t, configMap+fmt.Sprintf(toy, "ball")+fmt.Sprintf(toy, "kite"))
	kubectl(t, "apply", "-n", ns, "-f", manifest)
	u := toyWriter(t, ns)

	object{toys, ns, "ball"}.markSynced(t)
	output := u.shell(t, "kubectl syncstate wait -f %s -n %s --timeout 0 --stable-for 0s --source server", manifest, ns).
		ends(t, 3, "not bound: configmaps.core", "1 of 2 not synced", "error: toy/kite")
	check(t, lacks(output, "error: toy/ball"))
	object{toys, ns, "kite"}.markSynced(t)
	u.shell(t, "kubectl syncstate wait -f %s -n %s --source server", manifest, ns).ends(t, 0, "2 of 2 synced")
	u.shell(t, "kubectl syncstate wait -f %s -n %s", manifest, ns).
		ends(t, 0, "configmap/settings is unverified", "2 of 3 synced, 1 unverified")
	u.shell(t, "kubectl syncstate wait -f %s -n %s --strict", manifest, ns).ends(t, 5, "configmap/settings")
	shell(t, `kubectl syncstate wait -n %[2]s "$(kubectl apply -n %[2]s -f %[1]s -o name)"`, manifest, ns).ends(t, 0, "3 of 3 synced")
	hook := "---\n{apiVersion: batch/v1, kind: Job, metadata: {name: migrate, annotations: {helm.sh/hook: pre-upgrade}}}\n"
	shell(t, "kubectl syncstate wait -f %s -n %s", writeFile(t, configMap+hook), ns).ends(t, 0, "hooks that do not exist", "job/migrate", "1 of 1 synced")
	shell(t, "kubectl syncstate wait -l set=a -n %s", ns).ends(t, 0, "2 of 2 synced")

	u.shell(t, "kubectl syncstate wait -f %s -n %s", writeFile(t, configMap), ns).ends(t, 4, "nothing to wait for")
	u.shell(t, "kubectl syncstate wait cm/settings -n %s --source server", ns).ends(t, 4, "configmaps.core is not bound")
	u.shell(t, "kubectl syncstate wait cm/settings -n %s --strict", ns).ends(t, 5, "forbidden")
	shell(t, "kubectl syncstate wait toys -l set=b -n %s", ns).ends(t, 4)
	shell(t, "kubectl syncstate wait toy/ghost -n %s", ns).ends(t, 1, "not found")
	shell(t, "kubectl syncstate wait").ends(t, 1, "say what to wait for")
	shell(t, "kubectl syncstate wait toy/Robot --await-creation").ends(t, 1, "cannot be the name of a Toy")
	shell(t, "kubectl syncstate wait toy/robot -n No_Such").ends(t, 1, "cannot be the name of a namespace")
}

func TestPluginWaitFailsIfAnObjectLosesItsBinding(t *testing.T) {
	serve(t, setup{})
	widgets, ns := newKind(t, kind{}), newNamespace(t)
	name := widgets.bind(t, usualState)
	widgets.create(t, ns, "one")
	toys.create(t, ns, "robot").markSynced(t)
	waiting := shell(t, "kubectl get toys,%s -n %s -o json | kubectl syncstate wait -f - --timeout 80s", widgets.resource(), ns)
	waiting.awaitOutput(t, "has not reported yet")
	deleteBinding(t, name)
	waiting.ends(t, 1, "is not bound")
}
