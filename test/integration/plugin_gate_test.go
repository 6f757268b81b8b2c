package integration

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
)

// The permutations of a wait's decisions are in internal/shared/wait/decide and pkg/gate, and what concerns pods is in test/node.
func TestPluginGate(t *testing.T) {
	serve(t, setup{})
	widgets := newUnboundKind(t, kind{})
	caller := newObservedUser(t, "", everyPermission)
	caller.serverAnswer.Store(http.StatusNotFound)
	wait := func(t *testing.T, ns, args string) *command {
		return caller.plugin(t, "wait %s %s -n %s", widgets.resource(), args, ns)
	}

	t.Run("one list for many objects", func(t *testing.T) {
		ns := newNamespace(t)
		for _, name := range []string{"a", "b", "c"} {
			widgets.create(t, ns, name).setStatus(t, readyStatus)
		}
		wait(t, ns, "a b c").ends(t, 0, "3 of 3 synced")
		check(t, same(len(slices.DeleteFunc(caller.requestsFor("/widgets"), isWatch)), 1))
		getter := newUser(t, ns, fmt.Sprintf("{apiGroups: [%s], resources: [widgets], verbs: [get], resourceNames: [a, b]}", widgets.group))
		getter.shell(t, "kubectl syncstate wait %s a b c -n %s", widgets.resource(), ns).ends(t, 5, "c is unverified: you may not read it")
		getter.shell(t, "kubectl syncstate wait %[1]s a b c -n %[2]s --exclude %[1]s/c", widgets.resource(), ns).
			ends(t, 0, "2 of 2 synced", "Skipping what is excluded")
	})
	t.Run("the final check sees what the watch has not", func(t *testing.T) {
		ns := newNamespace(t)
		early := widgets.create(t, ns, "early")
		early.setStatus(t, readyStatus)
		waiting := caller.plugin(t, "wait %s configmap/late -n %s --await-creation --error-grace 0s", early.viewName(), ns)
		waiting.awaitOutput(t, "early is synced", "does not exist yet")
		caller.proxy.holdWatches(t)
		early.setStatus(t, failedStatus)
		kubectl(t, "create", "configmap", "late", "-n", ns)
		waiting.ends(t, 2, "early failed to sync")
	})
	t.Run("an error that passes within the grace", func(t *testing.T) {
		ns := newNamespace(t)
		one := widgets.create(t, ns, "one")
		one.setStatus(t, failedStatus)
		waiting := wait(t, ns, "one --error-grace 80s")
		waiting.awaitOutput(t, "one has an error")
		one.setStatus(t, readyStatus)
		waiting.ends(t, 0, "1 of 1 synced")
	})
	t.Run("a live set", func(t *testing.T) {
		ns := newNamespace(t)
		old := widgets.create(t, ns, "old")
		old.setStatus(t, workingStatus)
		waiting := wait(t, ns, "")
		waiting.awaitOutput(t, "old is in progress")
		replacement := widgets.create(t, ns, "new")
		old.delete(t)
		waiting.awaitOutput(t, "new has not reported yet")
		replacement.setStatus(t, readyStatus)
		waiting.ends(t, 0, "1 of 1 synced")
	})
	t.Run("a Job that its TTL removes", func(t *testing.T) {
		ns := newNamespace(t)
		// With no kubelet here, the test writes the status that the Job controller would. The TTL controller is the real one.
		apply(t, fmt.Sprintf(`{apiVersion: batch/v1, kind: Job, metadata: {name: migrate, namespace: %s}, spec: {managedBy: example.com/test,
			ttlSecondsAfterFinished: 0, template: {spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}}}`, ns))
		waiting := caller.plugin(t, "wait job/migrate configmap/late -n %s --await-creation", ns)
		waiting.awaitOutput(t, "migrate has not reported yet")
		eventually(t, func() error {
			return same(slices.ContainsFunc(caller.requestsFor("/jobs?fieldSelector"), isWatch), true)
		})
		kubectl(t, "patch", "job", "migrate", "-n", ns, "--subresource=status", "--type=merge", "-p", toJSON(t, `status: {succeeded: 1,
			startTime: "2025-01-01T00:00:00Z", completionTime: "2025-01-01T00:01:00Z", conditions: [
			{type: SuccessCriteriaMet, status: "True", reason: CompletionsReached, lastTransitionTime: "2025-01-01T00:01:00Z"},
			{type: Complete, status: "True", reason: CompletionsReached, lastTransitionTime: "2025-01-01T00:01:00Z"}]}`))
		waiting.awaitOutput(t, "removed after it had finished")
		kubectl(t, "create", "configmap", "late", "-n", ns)
		waiting.ends(t, 0, "2 of 2 synced")
		caller.plugin(t, "wait job/migrate -n %s", ns).ends(t, 1, "no state of it was seen")
	})
	t.Run("reports", func(t *testing.T) {
		ns := newNamespace(t)
		widgets.create(t, ns, "bad").setStatus(t, failedStatus)
		widgets.create(t, ns, "unproven").setStatus(t, "{phase: Ready}")
		type report struct {
			ExitCode int
			Objects  []struct{ Name, Outcome string }
		}
		want := report{ExitCode: 2, Objects: []struct{ Name, Outcome string }{{"bad", "Failed"}, {"unproven", "Pending"}}}
		check(t, same(*decode[report](t, wait(t, ns, "--timeout 0 -o json 2>/dev/null").ends(t, 2)), want))
		output := wait(t, ns, "--timeout 0 -o junit").ends(t, 2, `failures="2" errors="0" skipped="0"`, "no &lt;quota&gt; &amp;")
		check(t, lacks(output, "\x1b", "##["))
	})
	t.Run("deletion names the finalizer", func(t *testing.T) {
		ns := newNamespace(t)
		held := toys.create(t, ns, "held")
		held.patch(t, "metadata: {finalizers: [example.com/backup]}")
		held.delete(t)
		shell(t, "kubectl syncstate wait toy/held --for=delete -n %s --timeout 0", ns).ends(t, 3, "1 of 1 not deleted", "example.com/backup")
		waiting := caller.plugin(t, "wait toy/held toy/never --for=delete -n %s", ns)
		waiting.awaitOutput(t, "example.com/backup")
		held.patch(t, "metadata: {finalizers: null}")
		waiting.ends(t, 0, "2 of 2 deleted")
	})
	t.Run("a kind that comes and goes", func(t *testing.T) {
		ns, later := newNamespace(t), nameKind(kind{status: freeStatus})
		waiting := caller.plugin(t, "wait %s/one -n %s --await-creation", later.resource(), ns)
		waiting.awaitOutput(t, "has no kind")
		later.install(t)
		later.create(t, ns, "one").setStatus(t, readyStatus)
		waiting.ends(t, 0, "1 of 1 synced")
		waiting = caller.plugin(t, "wait %s/one -n %s --for=delete", later.resource(), ns)
		waiting.awaitOutput(t, "deletion has not been requested")
		later.uninstall(t)
		waiting.ends(t, 0, "1 of 1 deleted")
	})
	t.Run("a claim that waits for a first consumer", func(t *testing.T) {
		ns := newNamespace(t)
		for name, mode := range map[string]string{"late": "WaitForFirstConsumer", "now": "Immediate"} {
			apply(t, fmt.Sprintf(`{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: %s-%s},
				provisioner: example.com/disk, volumeBindingMode: %s}`, ns, name, mode))
			apply(t, fmt.Sprintf(`{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: %[2]s, namespace: %[1]s},
				spec: {storageClassName: %[1]s-%[2]s, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}`, ns, name))
		}
		caller.plugin(t, "wait pvc/late -n %s", ns).ends(t, 0, "first consumer", "0 of 1 synced, 1 unverified")
		caller.plugin(t, "wait pvc/now -n %s --timeout 0", ns).ends(t, 3)
	})
}

func TestPluginReportsWhenInterrupted(t *testing.T) {
	serve(t, setup{})
	ns := newNamespace(t)
	toys.create(t, ns, "robot")
	// Writing more than a pipe holds proves that the plugin is reading, and so has its signal handler.
	shell(t, `cd %s; mkfifo input; kubectl-syncstate wait -f - <input >output 2>&1 & exec 3>input
		head -c 1000000 /dev/zero | tr '\0' '\n' >&3; kill -INT $!; wait $!; echo "exit $? [$(<output)]"`, t.TempDir()).
		ends(t, 0, "exit 1 [error: interrupted]")
	for _, signal := range []string{"INT", "TERM"} {
		shell(t, `cd %s; mkfifo progress; kubectl-syncstate wait toy/robot -n %s -o json >report 2>progress & exec 3<progress
			read -r first <&3; kill -%s $!; cat <&3; wait $!; echo "exit $?"; cat report`, t.TempDir(), ns, signal).
			ends(t, 0, "exit 1", "interrupted with 1 of 1 not synced", `"outcome": "Pending"`, `"tree"`)
	}
}
