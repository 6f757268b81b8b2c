package integration

import (
	"fmt"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func TestPluginGet(t *testing.T) {
	global := newKind(t, kind{clusterScoped: true})
	serve(t, setup{entries: []string{global.entry(usualState, "")}})
	ns := newNamespace(t)
	ball, kite, robot, one := toys.create(t, ns, "ball"), toys.create(t, ns, "kite"), toys.create(t, ns, "robot"), global.create(t, "", "one")
	ball.markSynced(t)
	robot.setStatus(t, `{syncStatus: {phase: Error, detail: "rusty\e]0;title\a\u009b"}}`)
	for _, o := range []object{ball, kite, robot, one} {
		o.patch(t, "metadata: {labels: {of: "+ns+"}}")
	}

	table := squeeze(shell(t, "kubectl syncstate get -A -l of=%s | cut -c1-200 | awk '{print $1, $2, $3, $4}'", ns).ends(t, 0))
	check(t, same(table, fmt.Sprintf(`NAMESPACE NAME SYNCED REASON
%[1]s toys.example.com:robot False Error
- %[2]s False NeverSynced
%[1]s toys.example.com:kite False NeverSynced
%[1]s toys.example.com:ball True Synced

1 of 4 synced,`, ns, one.viewName())))
	check(t, lacks(shell(t, "kubectl syncstate get toys --unsynced -o wide -n %s", ns).
		ends(t, 0, "rusty", "PHASE", "1 of 3 synced, 1 failed, 1 pending"), "ball", "\x1b", "\a", "\u009b"))
	asJSON := shell(t, "kubectl syncstate get toy ball kite -n %s -o json", ns).ends(t, 0)
	check(t, same(len(decode[v1alpha1.SyncStateList](t, asJSON).Items), 2))
	shell(t, "kubectl syncstate get %s -o yaml", one.viewName()).ends(t, 0, "kind: ClusterSyncState")
	shell(t, "kubectl get toys -n %s -o json | kubectl syncstate get -f - -o name", ns).
		ends(t, 0, "syncstate.syncstate.dev/toys.example.com:kite")
	shell(t, "kubectl syncstate get toy/ball toy/ghost -n %s", ns).ends(t, 1, "toys.example.com:ball", `"ghost" not found`)

	toyWriter(t, ns).shell(t, "kubectl syncstate get toy/ball -n %s", ns).ends(t, 0, "1 of 1 synced")
	newUser(t, ns, rule("syncstates", "get")).shell(t, "kubectl syncstate get toy/ball -n %s", ns).ends(t, 0, "1 of 1 synced")
	newUser(t, "", rule("syncstates", "list")).shell(t, "kubectl syncstate get -A").
		ends(t, 1, "toys.example.com:ball", `cannot list resource "clustersyncstates"`)

	for script, want := range map[string]string{
		"get toys": "toys.example.com\n", "wait -n " + ns + " toy/k": "toy/kite\n", "set toy/ball --phase Fin": "Finished",
	} {
		shell(t, "kubectl syncstate __complete %s", script).ends(t, 0, want)
	}
	shell(t, "exec -a kubectl_complete-syncstate kubectl-syncstate wa").ends(t, 0, "wait")
}

func TestPluginWatchesOrPolls(t *testing.T) {
	serve(t, setup{})
	ns := newNamespace(t)
	robot := toys.create(t, ns, "robot")
	commands := []*command{
		shell(t, "exec kubectl-syncstate get -w --unsynced -n %s", ns),
		shell(t, "exec kubectl-syncstate get toy/robot -w -n %s", ns),
		toyWriter(t, ns).shell(t, "exec kubectl-syncstate get toy/robot -w -n %s", ns),
	}
	for _, step := range []struct {
		change func(testing.TB)
		want   string
	}{{func(testing.TB) {}, "NeverSynced"}, {robot.markSynced, "True"}, {robot.changeSpec, "GenerationBehind"}, {robot.delete, "Gone"}} {
		step.change(t)
		for _, c := range commands {
			c.awaitOutput(t, step.want)
			check(t, same(strings.Count(c.printed(t), step.want), 1))
		}
	}
}

func TestPluginOnATerminal(t *testing.T) {
	if _, err := exec.LookPath("script"); err != nil {
		t.Fatal("this test needs script(1) for a pseudo-terminal: install bsdutils or util-linux")
	}
	serve(t, setup{})
	robot := toys.create(t, newNamespace(t), "robot")
	robot.setStatus(t, `{syncStatus: {phase: Progressing, detail: "\e]0;title\a"}}`)
	onTerminal := func(environment, args string) *command {
		wrapper := "script -qec %q /dev/null"
		if runtime.GOOS == "darwin" {
			wrapper = "script -q /dev/null sh -c %q"
		}
		return shell(t, "env -u NO_COLOR TERM=xterm %s "+wrapper, environment, "kubectl-syncstate "+args+" toy/robot -n "+robot.namespace)
	}
	check(t, lacks(onTerminal("", "get").ends(t, 0, "\x1b[33mFalse"), "\x1b]"))
	check(t, lacks(onTerminal("NO_COLOR=1", "get").ends(t, 0, "False"), "\x1b"))
	check(t, lacks(onTerminal("", "get -o jsonpath={.status.detail}").ends(t, 0, "title"), "\x1b", "\a"))

	waiting := onTerminal("", "wait --timeout 80s")
	waiting.awaitOutput(t, "waiting for 1 of 1")
	robot.markSynced(t)
	check(t, lacks(waiting.ends(t, 0, "\x1b[2A\x1b[J", "1 of 1 synced"), "\x1b]"))
}
