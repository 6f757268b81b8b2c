package integration

import (
	"context"
	"net/http"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/syncstate/syncstate/hack/cluster"
)

func TestTheExampleAgent(t *testing.T) {
	serve(t, setup{})
	resetExample(t)
	dir := t.TempDir()
	agent := userOf(t, "demo", "toy-agent")
	check(t, call(t, agent.Config, http.MethodPatch, "/apis/example.com/v1/namespaces/demo/toys/robot/status", "application/merge-patch+json", "{}").is(http.StatusForbidden))
	robot := object{toys, "demo", "robot"}
	wait := func() *command { return shell(t, "exec kubectl-syncstate wait toy/robot -n demo --timeout 80s") }
	fileIs := func(want string) error { return same(string(must(os.ReadFile(filepath.Join(dir, "robot")))(t)), want) }

	running := must(cluster.StartProcess(filepath.Join(plane.Dir, "agent.log"), "env", "KUBECONFIG="+agent.kubeconfig, filepath.Join(plane.Root, "bin", "toy-agent"), "-dir", dir))(t)
	defer running.Kill()
	wait().ends(t, 0)
	check(t, fileIs("silver\n"))

	// The example's binding has no observedGeneration, so the error must appear while the wait is on.
	running.Signal(syscall.SIGSTOP)
	robot.patch(t, "spec: {color: '#12'}")
	failing := wait()
	failing.awaitOutput(t, "is behind its spec")
	running.Signal(syscall.SIGCONT)
	failing.ends(t, 2, "spec.color must match")
	check(t, fileIs("silver\n"))

	robot.patch(t, "{metadata: {annotations: {example.com/commit: 5eed}}, spec: {color: gold}}")
	wait().ends(t, 0, "is synced at 5eed")
	check(t, fileIs("gold\n"))
	check(t, robot.statusIs(t, `{owner: nursery, syncStatus: {lastSyncedGeneration: 3, phase: Finished, detail: "", revision: 5eed, observedRevision: 5eed}}`))
	robot.delete(t)
	eventually(t, func() error { return is(errorOf(os.Stat(filepath.Join(dir, "robot"))), os.IsNotExist) })
}

func resetExample(t *testing.T) {
	reset := func() {
		kubectl(t, "delete", "toys", "--all", "-n", "demo")
		check(t, plane.LoadExample(context.WithoutCancel(t.Context())))
	}
	reset()
	t.Cleanup(reset)
}
