package integration

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// disturbOnce gives another answer to the first list of a resource.
func (o *observedUser) disturbOnce(t *testing.T, resource string, answer http.HandlerFunc) *atomic.Bool {
	t.Helper()
	var done atomic.Bool
	o.proxy.intercept(t, func(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/"+resource) && !done.Swap(true) },
		func(w http.ResponseWriter, r *http.Request, _ http.Handler) { answer(w, r) })
	return &done
}

func refuse(code int, reason metav1.StatusReason) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(code)
		fmt.Fprintf(w, `{"kind": "Status", "apiVersion": "v1", "status": "Failure", "reason": %q, "code": %d}`, reason, code)
	}
}

// The simulation in pkg/gate has these faults in every order.
func TestPluginVerdictsOutlastFaults(t *testing.T) {
	serve(t, setup{})
	widgets := newUnboundKind(t, kind{})
	run := func(name string, test func(t *testing.T, caller *observedUser, one object)) {
		caller, one := newObservedUser(t, "", everyPermission), widgets.create(t, newNamespace(t), "one")
		kubectl(t, "create", "configmap", "settings", "-n", one.namespace)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, caller, one)
		})
	}
	wait := func(t *testing.T, caller *observedUser, one object, flags string) *command {
		return caller.plugin(t, "wait %s configmap/settings -n %s --timeout 80s %s", one.viewName(), one.namespace, flags)
	}

	run("a passing 403 hides no failure", func(t *testing.T, caller *observedUser, one object) {
		one.setStatus(t, failedStatus)
		refused := caller.disturbOnce(t, "widgets", refuse(http.StatusForbidden, metav1.StatusReasonForbidden))
		wait(t, caller, one, "--error-grace 0s").ends(t, 2, "one failed to sync")
		check(t, same(refused.Load(), true))
	})
	run("a passing 403 hides no workload that an object owns", func(t *testing.T, caller *observedUser, one object) {
		one.setStatus(t, readyStatus)
		kubectl(t, "create", "deployment", "web", "--image=app", "-n", one.namespace)
		kubectl(t, "patch", "deployment", "web", "-n", one.namespace, "-p", "metadata: {"+ownerReference(t, one)+"}")
		refused := caller.disturbOnce(t, "deployments", refuse(http.StatusForbidden, metav1.StatusReasonForbidden))
		wait(t, caller, one, "--timeout 3s").ends(t, 3, "deployment/web")
		check(t, same(refused.Load(), true))
	})
	for name, answer := range map[string]http.HandlerFunc{
		"one 401":            refuse(http.StatusUnauthorized, metav1.StatusReasonUnauthorized),
		"an unanswered list": func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
	} {
		run(name+" fails nothing", func(t *testing.T, caller *observedUser, one object) {
			one.setStatus(t, readyStatus)
			disturbed := caller.disturbOnce(t, "widgets", answer)
			wait(t, caller, one, "").ends(t, 0, "2 of 2 synced")
			check(t, same(disturbed.Load(), true))
		})
	}
	run("a stalled watch does not hide a recovery", func(t *testing.T, caller *observedUser, one object) {
		one.setStatus(t, failedStatus)
		caller.proxy.holdWatches(t)
		waiting := wait(t, caller, one, "--error-grace 20s")
		waiting.awaitOutput(t, "has an error")
		one.setStatus(t, readyStatus)
		waiting.ends(t, 0, "2 of 2 synced")
	})
	run("watches that are dropped or expire", func(t *testing.T, caller *observedUser, one object) {
		one.setStatus(t, workingStatus)
		waiting := wait(t, caller, one, "")
		for _, expire := range []bool{false, true} {
			eventually(t, func() error {
				open, _ := caller.proxy.watchCounts()
				return same(open, 1)
			})
			caller.proxy.breakWatches(expire)
		}
		one.setStatus(t, readyStatus)
		waiting.ends(t, 0, "2 of 2 synced")
	})
	run("the catalog stands in for a server that is down", func(t *testing.T, caller *observedUser, one object) {
		caller.serverAnswer.Store(http.StatusServiceUnavailable)
		script := "kubectl syncstate wait configmap/settings -n " + one.namespace
		usual, strict := caller.user.shell(t, "%s", script), caller.user.shell(t, "%s --strict", script)
		usual.ends(t, 0, "1 of 1 synced", "not answering")
		strict.ends(t, 5)
	})
	run("a forbidden workload beside a ConfigMap", func(t *testing.T, _ *observedUser, one object) {
		kubectl(t, "create", "deployment", "web", "--image=app", "-n", one.namespace)
		narrow := newUser(t, one.namespace, `{apiGroups: [""], resources: [configmaps], verbs: [get, list, watch]}`)
		narrow.shell(t, "kubectl syncstate wait deploy/web cm/settings -n %s", one.namespace).ends(t, 5, "you may not read it")
		narrow.shell(t, "kubectl syncstate wait deploy/web cm/gone -n %s --for=delete", one.namespace).ends(t, 5, "you may not read it")
	})
	run("pods that may not be listed", func(t *testing.T, _ *observedUser, one object) {
		kubectl(t, "create", "deployment", "web", "--image=app", "--replicas=0", "-n", one.namespace)
		narrow := newUser(t, one.namespace, `{apiGroups: [apps], resources: [deployments], verbs: [get, list, watch]}`)
		script := "kubectl syncstate wait deploy/web --stable-for 0s -n " + one.namespace
		narrow.shell(t, "%s --fail-fast", script).ends(t, 0, "pods were not checked", "--fail-fast and --stable-for cannot act")
		narrow.shell(t, "%s --strict", script).ends(t, 5, "pods were not checked")
	})
	run("a hook that kubectl applied has failed", func(t *testing.T, _ *observedUser, one object) {
		manifest := writeFile(t, `{apiVersion: batch/v1, kind: Job, metadata: {name: migrate, annotations: {helm.sh/hook: pre-upgrade}},
			spec: {activeDeadlineSeconds: 1, template: {spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}}}`)
		shell(t, "kubectl apply -f %[1]s -n %[2]s && kubectl syncstate wait -f %[1]s -n %[2]s", manifest, one.namespace).
			ends(t, 2, "migrate failed to sync")
	})
	run("an autoscaler with no metrics", func(t *testing.T, _ *observedUser, one object) {
		shell(t, `kubectl create deployment web --image=app -n %[1]s && kubectl autoscale deployment web --max=2 -n %[1]s &&
			kubectl syncstate wait hpa/web -n %[1]s`, one.namespace).ends(t, 0, "1 unverified")
	})
	run("a binding that would be ignored", func(t *testing.T, caller *observedUser, one object) {
		const binding = "{apiVersion: config.syncstate.dev/v1alpha1, kind: %s, metadata: {name: mine}, spec: {%s}}"
		misspelt := writeFile(t, fmt.Sprintf(binding, "SyncStateBinding", strings.Replace(widgets.spec(usualState, ""), "Widget", "Wigdet", 1)))
		wait(t, caller, one, "--binding "+misspelt).ends(t, 1, "selects no kind")
		unknown := writeFile(t, fmt.Sprintf(binding, "SyncStateBindings", widgets.spec(usualState, "")))
		wait(t, caller, one, "--binding "+unknown).ends(t, 1, "holds neither a SyncStateBinding")
	})
}

func TestPluginWaitCoversAKindThatIsInstalledMeanwhile(t *testing.T) {
	serve(t, setup{})
	ns, later := newNamespace(t), nameKind(kind{status: freeStatus})
	robot := toys.create(t, ns, "robot")
	robot.patch(t, "metadata: {labels: {app: shop}}")
	// As after `bind --all`, the kind is bound, and the server has no permission on it.
	createBinding(t, later.spec("{type: auto}", ""))
	waiting := shell(t, "exec kubectl-syncstate wait -l app=shop -n %s --timeout 80s", ns)
	waiting.awaitOutput(t, "has not reported yet")
	later.install(t)
	awaitDiscovery(t, later)
	one := later.create(t, ns, "one")
	one.patch(t, "metadata: {labels: {app: shop}}")
	one.setStatus(t, workingStatus)
	robot.markSynced(t)
	waiting.awaitOutput(t, "one is in progress")
	one.setStatus(t, readyStatus)
	waiting.ends(t, 0, "2 of 2 synced")
}

func TestPluginTakesNoRestartForADeletion(t *testing.T) {
	d := serve(t, setup{})
	widgets, ns := newUnboundKind(t, kind{}), newNamespace(t)
	widgets.create(t, ns, "one")
	manifest := writeFile(t, fmt.Sprintf("{apiVersion: %s/v1, kind: Widget, metadata: {name: one}}", widgets.group))
	plane.APIServer.Kill()
	started := make(chan error, 1)
	go func() { started <- plane.StartAPIServer(t.Context()) }()
	// Waits begin in every phase of the start, each as soon as the last has had its first answer.
	var waits []*command
	for len(started) == 0 && len(waits) < 20 {
		waits = append(waits, shell(t, "exec kubectl-syncstate wait -f %s -n %s --for=delete --source local --timeout 80s", manifest, ns))
		waits[len(waits)-1].awaitOutput(t, "\n")
	}
	check(t, receive(t, started))
	for _, waiting := range waits {
		waiting.awaitOutput(t, "deletion has not been requested")
	}
	kubectl(t, "delete", "-f", manifest, "-n", ns)
	for _, waiting := range waits {
		waiting.ends(t, 0, "1 of 1 deleted")
	}
	check(t, d.replicas[0].AwaitAggregation(t.Context()))
}
