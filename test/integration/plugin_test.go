package integration

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// toyWriter has the one right that everything about single objects must work with.
func toyWriter(t *testing.T, namespace string) *user {
	return newUser(t, namespace, rule("toys.example.com/syncstate", "get, patch"))
}

func writeFile(t *testing.T, content string) string {
	file := filepath.Join(t.TempDir(), "file.yaml")
	check(t, os.WriteFile(file, []byte(content), 0o600))
	return file
}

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
	check(t, lacks(shell(t, "kubectl syncstate get toys --unsynced -o wide -n %s", ns).ends(t, 0, "rusty", "PHASE", "1 of 3 synced, 1 failed, 1 pending"), "ball", "\x1b", "\a", "\u009b"))
	check(t, same(len(decode[v1alpha1.SyncStateList](t, shell(t, "kubectl syncstate get toy ball kite -n %s -o json", ns).ends(t, 0)).Items), 2))
	shell(t, "kubectl syncstate get %s -o yaml", one.viewName()).ends(t, 0, "kind: ClusterSyncState")
	shell(t, "kubectl get toys -n %s -o json | kubectl syncstate get -f - -o name", ns).ends(t, 0, "syncstate.syncstate.dev/toys.example.com:kite")
	shell(t, "kubectl syncstate get toy/ball toy/ghost -n %s", ns).ends(t, 1, "toys.example.com:ball", `"ghost" not found`)

	toyWriter(t, ns).shell(t, "kubectl syncstate get toy/ball -n %s", ns).ends(t, 0, "1 of 1 synced")
	newUser(t, ns, rule("syncstates", "get")).shell(t, "kubectl syncstate get toy/ball -n %s", ns).ends(t, 0, "1 of 1 synced")
	newUser(t, "", rule("syncstates", "list")).shell(t, "kubectl syncstate get -A").ends(t, 1, "toys.example.com:ball", `cannot list resource "clustersyncstates"`)

	for script, want := range map[string]string{"get toys": "toys.example.com\n", "wait -n " + ns + " toy/k": "toy/kite\n", "set toy/ball --phase Fin": "Finished"} {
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
			wait("--timeout 0").ends(t, 3, "1 of 1 not synced", "toys.example.com:robot Error (generation 1): old failure")
			strict, patient := wait(""), wait("--through-errors")
			strict.awaitOutput(t, "old failure")
			patient.awaitOutput(t, "old failure")
			robot.setStatus(t, `{syncStatus: {detail: "new failure\e[2J"}}`)
			check(t, lacks(strict.ends(t, 2, "failed to sync: new failure"), "\x1b"))
			patient.awaitOutput(t, "new failure")
			robot.markSynced(t)
			patient.ends(t, 0, "1 of 1 synced")

			robot.changeSpec(t)
			wait("--timeout 1s").ends(t, 3, "GenerationBehind (generation 2)")
			wait("--generation 1").ends(t, 0)
			replaced := wait("")
			replaced.awaitOutput(t, "GenerationBehind")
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
	waiting.awaitOutput(t, "GenerationBehind")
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
	output := u.shell(t, "kubectl syncstate wait -f %s -n %s --timeout 0", manifest, ns).ends(t, 3, "not bound: configmaps.core", "1 of 2 not synced", "error: "+ns+"/toys.example.com:kite")
	check(t, lacks(output, "error: "+ns+"/toys.example.com:ball"))
	object{toys, ns, "kite"}.markSynced(t)
	u.shell(t, "kubectl syncstate wait -f %s -n %s", manifest, ns).ends(t, 0, "2 of 2 synced")
	shell(t, "kubectl syncstate wait -l set=a -n %s", ns).ends(t, 0, "2 of 2 synced")

	u.shell(t, "kubectl syncstate wait -f %s -n %s", writeFile(t, configMap), ns).ends(t, 4, "nothing to wait for")
	u.shell(t, "kubectl syncstate wait cm/settings -n %s", ns).ends(t, 4, "configmaps.core is not bound")
	shell(t, "kubectl syncstate wait toys -l set=b -n %s", ns).ends(t, 4)
	shell(t, "kubectl syncstate wait toy/ghost -n %s", ns).ends(t, 1, "not found")
	shell(t, "kubectl syncstate wait").ends(t, 1, "say what to wait for")
}

func TestPluginWaitFailsIfAnObjectLosesItsBinding(t *testing.T) {
	serve(t, setup{})
	widgets, ns := newKind(t, kind{}), newNamespace(t)
	name := widgets.bind(t, usualState)
	widgets.create(t, ns, "one")
	toys.create(t, ns, "robot").markSynced(t)
	waiting := shell(t, "kubectl get toys,%s -n %s -o json | kubectl syncstate wait -f - --timeout 80s", widgets.resource(), ns)
	waiting.awaitOutput(t, "NeverSynced")
	deleteBinding(t, name)
	waiting.ends(t, 1, "is not bound")
}

func TestPluginSet(t *testing.T) {
	serve(t, setup{})
	robot := toys.create(t, newNamespace(t), "robot")
	u := toyWriter(t, robot.namespace)
	set := func(flags string) *command {
		return u.shell(t, "kubectl syncstate set toy/robot -n %s %s", robot.namespace, flags)
	}

	set("--phase Finished").ends(t, 1, "requires --generation")
	set("--phase Done").ends(t, 1, "Progressing, Finished")
	set("--phase Finished --generation 2").ends(t, 1, "above metadata.generation")
	set("--phase Finished --generation 1 --uid other").ends(t, 1, "another uid")
	set("--phase Finished --generation 1 --dry-run").ends(t, 0, "Dry run", "True")
	check(t, robot.statusIs(t, "null"))
	check(t, lacks(set("--phase Error --detail 'no glue'").ends(t, 0, "no glue"), "Warning"))
	check(t, robot.statusIs(t, "syncStatus: {phase: Error, detail: no glue}"))
	set("--phase Finished --generation 1").ends(t, 0)
	check(t, robot.statusIs(t, `syncStatus: {lastSyncedGeneration: 1, phase: Finished, detail: ""}`))
}

func TestPluginProposesBindingsThatBecomeReady(t *testing.T) {
	serve(t, setup{})
	const conditions = "conditions: {type: array, items: {type: object, properties: {type: {type: string}, status: {type: string}}}}"
	for _, row := range []struct {
		kind         kind
		synced, want string
		writes       bool
	}{
		{kind{}, "{syncStatus: {lastSyncedGeneration: 1, phase: Finished}}", "observedGenerationPath: syncStatus.observedGeneration", true},
		{kind{status: "{type: object, properties: {" + conditions + "}}"}, "{conditions: [{type: Ready, status: 'True'}]}", "trustPhase: true", false},
		{kind{status: "{type: object, properties: {observedGeneration: {type: integer}, state: {type: string, enum: [Active, Failed, Starting]}}}"}, "{observedGeneration: 1, state: Active}", `in ["Active"]`, false},
	} {
		k := nameKind(row.kind)
		k.install(t)
		o := k.create(t, newNamespace(t), "one")
		o.setStatus(t, row.synced)
		proposal := shell(t, "kubectl syncstate bind %s", k.resource()).ends(t, 0, row.want)
		check(t, same(strings.Contains(proposal, "widgets/status"), row.writes))
		file := writeFile(t, proposal)
		previewed := shell(t, "kubectl get %s -n %s -o json | kubectl syncstate preview --binding %s -f - -o json", k.resource(), o.namespace, file).ends(t, 0)

		kubectl(t, "apply", "-f", file)
		t.Cleanup(func() { deleteBinding(t, k.resource()) })
		awaitBinding(t, k.resource(), "Bound")
		check(t, holds(verdict(o.view(t)), "True"))
		// The preview is what the server then serves.
		check(t, same(&decode[v1alpha1.SyncStateList](t, previewed).Items[0], get(t, o.inCollection()).view(t)))
	}
	shell(t, "kubectl syncstate bind configmaps").ends(t, 1, "declares no")
}

func TestPluginPrintsRolesAndAsksAccessReviews(t *testing.T) {
	serve(t, setup{})
	ns := newNamespace(t)
	toys.create(t, ns, "robot")
	u := newUser(t, ns)
	canI := func(question string) *command { return u.shell(t, "kubectl syncstate can-i %s -n %s", question, ns) }
	canI("get toys").ends(t, 1, "no")
	refusal := u.shell(t, "kubectl syncstate get toy/robot -n %s", ns).ends(t, 1, "kubectl syncstate rbac toys.example.com")
	check(t, same(strings.Count(refusal, "\n"), 1))

	for _, role := range []struct{ flags, name, verb string }{{"toys", "reader", "get"}, {"toy/robot --writer", "writer", "patch"}} {
		canI(role.verb+" toy/robot").ends(t, 1, "no")
		shell(t, "kubectl syncstate rbac %s -n %s | kubectl apply -f -", role.flags, ns).ends(t, 0)
		kubectl(t, "create", "rolebinding", role.name, "-n", ns, "--role", "toys.example.com-syncstate-"+role.name, "--serviceaccount", "default:"+u.account())
		awaitAccess(t, u.name, access{Namespace: ns, Verb: role.verb, Group: "syncstate.dev", Resource: "toys.example.com", Subresource: "syncstate", Name: "robot"}, true)
		canI(role.verb+" toy/robot").ends(t, 0, "yes")
	}
	canI("patch toy/ball").ends(t, 1, "no")
	canI("list toys").ends(t, 1, "no")
	shell(t, "kubectl syncstate can-i patch toy/robot -n %s --as %s", ns, u.name).ends(t, 0, "yes")
	u.shell(t, "kubectl syncstate set toy/robot -n %s --phase Progressing", ns).ends(t, 0)
	shell(t, "kubectl syncstate rbac namespaces").ends(t, 0, "kind: ClusterRole", "namespaces.core/syncstate")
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
