package integration

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
)

func TestPluginNeedsNoServer(t *testing.T) {
	serve(t, setup{})
	widgets, settings := newUnboundKind(t, kind{}), newUnboundKind(t, kind{noStatusSubresource: true})
	ns := newNamespace(t)
	widgets.create(t, ns, "good").setStatus(t, readyStatus)
	bad := widgets.create(t, ns, "bad")
	bad.setStatus(t, failedStatus)
	settings.create(t, ns, "plain")
	kubectl(t, "create", "secret", "generic", "token", "-n", ns, "--from-literal=key="+secret)
	caller := newObservedUser(t, ns, everyPermission)
	caller.serverAnswer.Store(http.StatusNotFound)

	t.Run("get covers every kind that reports", func(t *testing.T) {
		output := caller.plugin(t, "get -n %s", ns).
			ends(t, 0, bad.viewName(), "UNSYNCED-FOR", "1 of 2 synced, 1 failed", "Not covered, no state reported: "+settings.resource())
		check(t, lacks(output, "plain", "token", "\x1b"))
		check(t, same(len(caller.requestsFor("secrets")), 0))
		check(t, lacks(caller.plugin(t, "get -n %s --older-than 1h", ns).ends(t, 0), bad.viewName()))
		caller.plugin(t, "get -n %s --older-than 1ns --cached", ns).ends(t, 0, bad.viewName())
	})
	t.Run("a Secret is asked for as metadata", func(t *testing.T) {
		for _, args := range []string{"get secrets", "wait secret/token"} {
			caller.plugin(t, "%s -n %s", args, ns).ends(t, 0, "1 of 1 synced")
			requests := caller.requestsFor("secrets")
			if byName := caller.requestsFor("secrets?fieldSelector=metadata.name%3Dtoken"); args != "get secrets" && len(byName) < len(requests) {
				t.Errorf("%s made %d requests for Secrets, and only %d by name", args, len(requests), len(byName))
			}
			wholeObjects := slices.ContainsFunc(requests, func(r *http.Request) bool {
				return !strings.HasPrefix(r.Header.Get("Accept"), "application/json;as=PartialObjectMetadata")
			})
			if len(requests) == 0 || wholeObjects {
				t.Errorf("%s made %d requests for Secrets, and some were for whole objects: %v", args, len(requests), wholeObjects)
			}
		}
	})
	t.Run("custom columns", func(t *testing.T) {
		output := caller.plugin(t, "get %s -n %s -o custom-columns=N:.spec.target.name,P:status.phase,X:.spec.none", widgets.resource(), ns)
		check(t, same(squeeze(output.ends(t, 0)), "N P X\nbad Error <none>\ngood Finished <none>"))
	})
	t.Run("what needs the server says so", func(t *testing.T) {
		caller.plugin(t, "set toy/robot --phase Error -n %s", ns).ends(t, 1, "needs the server")
		caller.plugin(t, "get --source server -n %s", ns).ends(t, 1, "not installed")
	})
	t.Run("a binding of the caller's", func(t *testing.T) {
		toys.create(t, ns, "robot").markSynced(t)
		caller.plugin(t, "wait toy/robot -n %s --timeout 0", ns).ends(t, 3)
		caller.plugin(t, "wait toy/robot -n %s --binding artifacts/example/config.yaml", ns).ends(t, 0, "1 of 1 synced")
		file := writeFile(t, fmt.Sprintf("\ufeffapiVersion: config.syncstate.dev/v1alpha1\r\nkind: SyncStateBinding\r\n"+
			"metadata: {name: mine}\r\nspec: {%s}\r\n", toys.spec(usualState, "")))
		caller.plugin(t, "get toys -n %s --binding %s", ns, file).ends(t, 0, "1 of 1 synced")
	})
	t.Run("get -w", func(t *testing.T) {
		watching := caller.plugin(t, "get -w --unsynced -n %s", ns)
		watching.awaitOutput(t, "Error")
		bad.setStatus(t, readyStatus)
		watching.awaitOutput(t, "True")
		bad.delete(t)
		watching.awaitOutput(t, "Gone")
	})
}

func TestPluginChoosesASourceForEachKind(t *testing.T) {
	ns, other := newNamespace(t), newNamespace(t)
	widgets := newKind(t, kind{status: freeStatus})
	serve(t, setup{entries: []string{widgets.entry(usualState, "namespace: "+ns)}})
	awaitDiscovery(t, widgets)
	// The binding and the generic rule disagree about these, which shows who has judged.
	for _, o := range []object{widgets.create(t, ns, "bound"), widgets.create(t, other, "unbound")} {
		o.setStatus(t, readyStatus)
	}
	reasons := func(u *user, args string) string {
		const columns = `-o 'custom-columns=N:.spec.target.name,R:.status.conditions[0].reason'`
		return squeeze(u.shell(t, "kubectl syncstate get %s %s 2>/dev/null | grep -E '^(un)?bound '", args, columns).ends(t, 0))
	}
	administrator := &user{kubeconfig: plane.Kubeconfig}
	targetReader := newUser(t, "", fmt.Sprintf("{apiGroups: [%s], resources: [widgets], verbs: [get, list]}", widgets.group))
	kindReader := newUser(t, ns, rule(widgets.resource(), "list, watch"))
	for _, test := range []struct {
		name       string
		caller     *user
		args, want string
	}{
		{"auto for one kind", administrator, widgets.resource() + " -A", "bound NeverSynced\nunbound Synced"},
		{"auto for every kind", administrator, "-A", "bound NeverSynced\nunbound Synced"},
		{"auto where it is not bound", administrator, widgets.resource() + "/unbound -n " + other, "unbound Synced"},
		{"server", administrator, widgets.resource() + " -A --source server", "bound NeverSynced"},
		{"server under a grant for the kind", kindReader, widgets.resource() + " -n " + ns, "bound NeverSynced"},
		{"local", administrator, widgets.resource() + " -A --source local", "bound Synced\nunbound Synced"},
	} {
		t.Run(test.name, func(t *testing.T) { check(t, same(reasons(test.caller, test.args), test.want)) })
	}
	// The generic rule must not take the place of the administrator's.
	targetReader.shell(t, "kubectl syncstate wait %s/bound -n %s", widgets.resource(), ns).ends(t, 5, "kubectl syncstate rbac")
	shell(t, "kubectl syncstate get -n %s --source server", other).ends(t, 0, "0 of 0 synced", "Not covered, not bound:", "deployments.apps")
	kindReader.shell(t, "kubectl syncstate get -n %s", ns).ends(t, 1, "0 of 1 synced", "Not covered, forbidden:", "syncstate-reader")

	caller := newObservedUser(t, "", everyPermission)
	caller.plugin(t, "get -A --unsynced --cached --source server -o name").ends(t, 0, ":bound")
	check(t, same(len(caller.requestsFor("syncstates?fieldSelector=synced%3Dfalse&resourceVersion=0")), 1))
	var paths []string
	for _, request := range caller.requestsFor("") {
		paths = append(paths, request.URL.Path)
	}
	check(t, same(slices.Sorted(slices.Values(paths)), []string{
		"/api", "/apis", "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews", apiPath,
		// The widgets have a list of their own, since only some are bound.
		apiPath + "/syncstates", apiPath + "/syncstates",
	}))
}

func TestPluginWaitsForAServerThatIsDown(t *testing.T) {
	serve(t, setup{})
	ns := newNamespace(t)
	toys.create(t, ns, "robot").markSynced(t)
	caller := newObservedUser(t, ns, everyPermission)
	caller.serverAnswer.Store(http.StatusServiceUnavailable)
	caller.plugin(t, "get toys -n %s", ns).ends(t, 1, "not answering")
	caller.plugin(t, "wait toy/robot -n %s --timeout 1ms", ns).ends(t, 1, "could not be read", "not answering")
	waiting := caller.plugin(t, "wait toy/robot -n %s --timeout 80s", ns)
	waiting.awaitOutput(t, "trying again")
	caller.serverAnswer.Store(0)
	waiting.ends(t, 0, "1 of 1 synced")
}

func TestAKindThatCannotBeServedPassesNoGate(t *testing.T) {
	serve(t, setup{})
	widgets, ns := newKind(t, kind{status: freeStatus}), newNamespace(t)
	// The generic rule would pass this one.
	widget, robot := widgets.create(t, ns, "one"), toys.create(t, ns, "robot")
	widget.setStatus(t, readyStatus)
	robot.markSynced(t)
	for _, o := range []object{widget, robot} {
		o.patch(t, "metadata: {labels: {app: shop}}")
	}
	awaitBinding(t, createBinding(t, widgets.spec(usualState, "version: v2")), "VersionNotServed")
	awaitDiscovery(t, widgets)
	eventually(t, func() error { return holds(get(t, everything(ns)).warnings(), "the list is partial") })
	targetReader := newUser(t, ns, fmt.Sprintf("{apiGroups: [%s], resources: [widgets], verbs: [get, list]}", widgets.group))

	named := fmt.Sprintf("kubectl syncstate wait toy/robot %s/one -n %s --timeout 1s", widgets.resource(), ns)
	for _, waiting := range []*command{
		shell(t, "%s", named), shell(t, "kubectl syncstate wait -l app=shop -n %s --timeout 1s", ns),
	} {
		waiting.ends(t, 1, widgets.resource())
	}
	targetReader.shell(t, "%s", named).ends(t, 5, "widget/one is unverified")
	shell(t, "kubectl syncstate get --unsynced -n %s", ns).ends(t, 1, "the list is partial")
	shell(t, "kubectl syncstate wait toy/robot -n %s", ns).ends(t, 0)
}

func TestPluginWaitsForEveryReporterThatTheCallerCanSee(t *testing.T) {
	widgets, ns := newKind(t, kind{status: freeStatus}), newNamespace(t)
	reporter := fmt.Sprintf("- {id: dns, reporter: dns, %s}\n", widgets.spec("{type: ownedCondition, ownedConditionConfig: {type: DNS}}", ""))
	serve(t, setup{entries: []string{widgets.entry(usualState, ""), reporter}})
	awaitDiscovery(t, widgets)
	widgets.create(t, ns, "one").markSynced(t)
	one := widgets.resource() + "/one -n " + ns

	shell(t, "kubectl syncstate get %s", one).ends(t, 0, "~dns:one", "1 of 2 synced")
	shell(t, "kubectl syncstate wait %s --reporter nobody", one).ends(t, 4, "~nobody is not bound")
	narrow := newUser(t, ns, rule(widgets.resource()+"/syncstate", "get"))
	narrow.shell(t, "kubectl syncstate wait %s --stable-for 0s", one).ends(t, 0, "1 of 1 synced", "~dns was not checked")
	narrow.shell(t, "kubectl syncstate wait %s --stable-for 0s --strict", one).ends(t, 5, "~dns was not checked")
	both, named := shell(t, "exec kubectl-syncstate wait %s", one), shell(t, "exec kubectl-syncstate wait %s --reporter dns", one)
	both.awaitOutput(t, "~dns/one has not reported yet")
	named.awaitOutput(t, "~dns/one has not reported yet")
	shell(t, "kubectl syncstate set %s --reporter dns --phase Finished --generation 1", one).ends(t, 0)
	both.ends(t, 0, "2 of 2 synced")
	named.ends(t, 0, "1 of 1 synced")
}
