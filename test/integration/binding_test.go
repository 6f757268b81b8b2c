package integration

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

func TestEveryProblemOfABindingIsNamedAndRecovers(t *testing.T) {
	serve(t, setup{})
	widgets := newKind(t, kind{status: `{type: object, properties: {
		generation: {type: integer}, phase: {type: string}, flag: {type: boolean}, stage: {type: string, enum: [Finished, Error]},
		history: {type: array, items: {type: object, properties: {phase: {type: string}}}},
		free: ` + freeStatus + `, byName: {type: object, additionalProperties: {type: string}}}}`})
	withPhaseAt := func(path string) string {
		return widgets.spec("{type: status, verbosity: phase, statusConfig: {generationPath: generation, phasePath: '"+path+"'}}", "")
	}
	withExpression := func(phase string) string { return widgets.spec("{type: cel, celConfig: {phase: '"+phase+"'}}", "") }
	good := withPhaseAt("phase")
	name := createBinding(t, good)
	ns := newNamespace(t)
	o, bystander := widgets.create(t, ns, "one"), toys.create(t, ns, "robot")

	for _, row := range []struct {
		spec, reason, fix string
		writeCode         int
	}{
		{strings.Replace(good, "Widget", "Wiget", 1),
			configv1alpha1.ReasonKindNotServed, "nearest kind in that group is Widget", http.StatusNotFound},
		{strings.Replace(good, "Widget,", "Widget, version: v9", 1),
			configv1alpha1.ReasonVersionNotServed, "one of v1", http.StatusServiceUnavailable},
		{withPhaseAt("fase"), configv1alpha1.ReasonFieldNotInSchema, "nearest field is status.phase", http.StatusServiceUnavailable},
		{withPhaseAt("status.phase"), configv1alpha1.ReasonFieldNotInSchema, `remove the leading "status."`, http.StatusServiceUnavailable},
		{withPhaseAt("flag"), configv1alpha1.ReasonWrongFieldType, "has type boolean and must have type string", http.StatusServiceUnavailable},
		{withPhaseAt("flag.phase"), configv1alpha1.ReasonWrongFieldType, "has no fields", http.StatusServiceUnavailable},
		{withPhaseAt("stage"),
			configv1alpha1.ReasonEnumExcludesValue, "excludes Progressing, Deleting, ErrorDeleting", http.StatusServiceUnavailable},
		{withPhaseAt("history.phase"), configv1alpha1.ReasonPathIntoList, "status.history is a list", http.StatusServiceUnavailable},
		{withPhaseAt("generation"), configv1alpha1.ReasonInvalidSpec, "collides", http.StatusServiceUnavailable},
		{withPhaseAt("free.any.depth"), configv1alpha1.ReasonBound, "", http.StatusOK},
		{withPhaseAt("byName.anything"), configv1alpha1.ReasonBound, "", http.StatusOK},
		{withExpression("self.status.phase +"), configv1alpha1.ReasonInvalidExpression, "line 1, column", http.StatusMethodNotAllowed},
		{withExpression("self.?status.?fase"),
			configv1alpha1.ReasonFieldNotInSchema, "nearest field is status.phase", http.StatusMethodNotAllowed},
		{widgets.spec("{type: rules, rulesConfig: {synced: [{every: status.history, field: fase}]}}", ""),
			configv1alpha1.ReasonFieldNotInSchema, "nearest field is status.history.[].phase", http.StatusMethodNotAllowed},
		{widgets.spec("{type: conditions}", ""), configv1alpha1.ReasonFieldNotInSchema, "status.conditions", http.StatusMethodNotAllowed},
	} {
		setBinding(t, name, row.spec)
		ready := awaitBinding(t, name, row.reason, row.fix)
		check(t, same(ready.Status == metav1.ConditionTrue, row.reason == configv1alpha1.ReasonBound))
		answer := o.write(t, finished, "dryRun=All")
		check(t, answer.is(row.writeCode))
		if row.writeCode == http.StatusServiceUnavailable {
			check(t, holds(decode[metav1.Status](t, answer.body).Message, ready.Message))
		}
		check(t, bystander.write(t, finished, "dryRun=All").is(http.StatusOK))

		setBinding(t, name, good)
		awaitBinding(t, name, configv1alpha1.ReasonBound)
		check(t, o.write(t, finished, "dryRun=All").is(http.StatusOK))
	}
	check(t, holds(squeeze(kubectl(t, "get", "syncstatebinding", name)), "GROUP KIND TYPE READY REASON", "Widget status True Bound"))

	// The typo makes every object look finished.
	setBinding(t, name, widgets.spec(`{type: cel, trustPhase: true, celConfig: {phase: 'self.?status.?fase.orValue("Finished")'}}`, ""))
	awaitBinding(t, name, configv1alpha1.ReasonFieldNotInSchema)
	check(t, same(verdict(o.view(t)), "Unknown/InvalidState"))
}

func TestABindingFollowsItsKindsSchemaAndPermissions(t *testing.T) {
	d := serve(t, setup{proxied: true})
	widgets, ns := nameKind(kind{noStatusSubresource: true}), newNamespace(t)
	name := createBinding(t, widgets.spec(usualState, ""))
	awaitBinding(t, name, configv1alpha1.ReasonKindNotServed, "install its CRD")

	restore := d.proxy.intercept(t, func(r *http.Request) bool { return strings.HasPrefix(r.URL.Path, "/openapi/v3/apis/"+widgets.group) },
		func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { w.WriteHeader(http.StatusBadGateway) })
	widgets.install(t)
	awaitBinding(t, name, configv1alpha1.ReasonNoStatusSubresource, "subresources: {status: {}}")
	widgets.noStatusSubresource = false
	widgets.install(t)
	awaitBinding(t, name, configv1alpha1.ReasonSchemaUnavailable)
	restore()
	awaitBinding(t, name, configv1alpha1.ReasonMissingPermission,
		`resources: ["widgets"], verbs: [get, list, watch]`, configv1alpha1.AggregateToServerLabel)
	widgets.grant(t, false)
	eventually(t, func() error {
		return lacks(awaitBinding(t, name, configv1alpha1.ReasonMissingPermission, "widgets/status").Message, "list")
	})
	widgets.grant(t, true)
	awaitBinding(t, name, configv1alpha1.ReasonBound)
	eventually(t, func() error { return aggregatedDiscoveryHas(t, widgets.resource()) })
	o := widgets.create(t, ns, "one")
	check(t, o.write(t, finished).is(http.StatusOK))
	eventually(t, func() error { return get(t, widgets.collection(ns)).is(http.StatusOK, `"reason":"Synced"`) })

	// The field vanishes from the target without a new resourceVersion, and must vanish from the cache too.
	widgets.status = strings.Replace(usualStatus, "phase:", "stage:", 1)
	widgets.install(t)
	awaitBinding(t, name, configv1alpha1.ReasonFieldNotInSchema, "status.syncStatus.phase")
	check(t, o.write(t, finished).is(http.StatusServiceUnavailable, "prune"))
	eventually(t, func() error {
		return get(t, widgets.collection(ns)+"&resourceVersion=0").is(http.StatusOK, "NeverSynced")
	})

	deleteBinding(t, name)
	check(t, get(t, o.subresource()).is(http.StatusNotFound, "is not bound"))
	check(t, lacks(get(t, apiPath).body, widgets.resource()))
}

func TestOverlaps(t *testing.T) {
	serve(t, setup{})
	widgets := newKind(t, kind{})
	special, usual := widgets.create(t, newNamespace(t), "special"), widgets.create(t, newNamespace(t), "usual")
	const generationOnly = "{type: status, verbosity: generation, statusConfig: {generationPath: syncStatus.lastSyncedGeneration}}"

	awaitBinding(t, createBinding(t, toys.spec(generationOnly, "")), configv1alpha1.ReasonOverlap, `config entry "toys"`)
	// Creation times have whole seconds, and names break the tie: these sort in the order of creation.
	bind := func(suffix, spec string) string {
		name := widgets.group + "-" + suffix
		setBinding(t, name, spec)
		t.Cleanup(func() { deleteBinding(t, name) })
		return name
	}
	oldest := bind("a", widgets.spec(generationOnly, "namespace: "+special.namespace))
	wide, newest := bind("b", widgets.spec(usualState, "")), bind("c", widgets.spec(usualState, "namespace: "+usual.namespace))
	awaitBinding(t, oldest, configv1alpha1.ReasonBound)
	awaitBinding(t, wide, configv1alpha1.ReasonPartlyOverlapped, special.namespace, oldest)
	awaitBinding(t, newest, configv1alpha1.ReasonOverlap, wide)

	verbosities := map[string]string{}
	list := get(t, widgets.collection("")).list(t)
	for _, item := range list.Items {
		verbosities[item.Spec.Target.Name] += string(item.Spec.Verbosity)
	}
	check(t, same(verbosities, map[string]string{"special": "generation", "usual": "detail"}))
	// Two caches have no common order, so an object's version is no position in them.
	expect(t, openWatch(t, admin, "", metav1.ListOptions{
		FieldSelector: "spec.target.resource=" + widgets.resource(), ResourceVersion: usual.get(t).GetResourceVersion(),
	}), "ERROR 410")

	deleteBinding(t, wide)
	awaitBinding(t, newest, configv1alpha1.ReasonBound)
}

func TestChangedBindingsAndDeletedCRDsEndTheWatchesTheyTouch(t *testing.T) {
	serve(t, setup{})
	widgets, ns := newKind(t, kind{}), newNamespace(t)
	widgets.create(t, ns, "one")
	fromNow := func(selector string) metav1.ListOptions {
		return metav1.ListOptions{ResourceVersion: cursor(t, ns), FieldSelector: selector}
	}
	untouched, wide := openWatch(t, admin, ns, fromNow("spec.target.resource=toys.example.com")), openWatch(t, admin, ns, fromNow(""))
	name := widgets.bind(t, usualState)
	expect(t, wide, "ADDED one False/NeverSynced")
	setBinding(t, name, widgets.spec(observedState, ""))
	expect(t, wide, "ERROR 410", "END")

	informed, narrow := startInformer(t, admin, ns), openWatch(t, admin, ns, fromNow("spec.target.resource="+widgets.resource()))
	check(t, same(len(informed()), 1))
	widgets.uninstall(t)
	expect(t, narrow, "DELETED one False/NeverSynced", "ERROR 410", "END")
	awaitBinding(t, name, configv1alpha1.ReasonKindNotServed)
	robot := toys.create(t, ns, "robot")
	expect(t, untouched, "ADDED robot False/NeverSynced")
	eventually(t, func() error { return same(informed(), map[string]string{robot.viewName(): "False/NeverSynced"}) })

	widgets.install(t)
	widgets.create(t, ns, "two")
	eventually(t, func() error { return same(len(informed()), 2) })
}

func TestReplicasThatDisagreeDoNotFightOverABinding(t *testing.T) {
	widgets := newKind(t, kind{})
	d := serve(t, setup{proxied: true})
	name := widgets.bind(t, usualState)
	// As in a rollout, the second replica has another config file, and so another verdict.
	file := filepath.Join(t.TempDir(), "config.yaml")
	check(t, os.WriteFile(file, []byte("syncConfigs:\n"+widgets.entry(usualState, "")), 0o600))
	var checks, writes atomic.Int64
	d.proxy.intercept(t, func(r *http.Request) bool {
		if r.URL.Path == "/api" {
			checks.Add(1)
		} else if r.Method == http.MethodPut && strings.Contains(r.URL.Path, name) {
			writes.Add(1)
		}
		return false
	}, nil)
	defer d.start(t, "--config="+file).Stop()

	awaitBinding(t, name, configv1alpha1.ReasonOverlap)
	start := checks.Load()
	eventually(t, func() error { return same(checks.Load() > start+12, true) })
	check(t, same(writes.Load(), 1))
}

func TestTheCRDRefusesWhatCannotWork(t *testing.T) {
	for state, message := range map[string]string{
		"{type: status, verbosity: detail}":                                   "statusConfig is required",
		"{type: status, statusConfig: {generationPath: a}}":                   "verbosity is required",
		"{type: status, verbosity: phase, statusConfig: {generationPath: a}}": "phasePath is required",
		"{type: conditions, celConfig: {phase: x}}":                           "celConfig is required for type cel, and allowed for no other",
		"{type: cel, celConfig: {phase: " + strings.Repeat("x", 4097) + "}}":  "4096",
		"{type: none}": "Unsupported value",
	} {
		manifest := toJSON(t, "{apiVersion: config.syncstate.dev/v1alpha1, kind: SyncStateBinding, metadata: {name: refused}, "+
			"spec: {"+toys.spec(state, "")+"}}")
		check(t, call(t, plane.Admin, http.MethodPost, "/apis/config.syncstate.dev/v1alpha1/syncstatebindings", "application/json", manifest).
			is(http.StatusUnprocessableEntity, message))
	}
}

func TestTheServerRunsWithoutTheBindingCRD(t *testing.T) {
	const crd = "artifacts/deploy/config.syncstate.dev_syncstatebindings.yaml"
	kubectl(t, "delete", "-f", crd)
	defer kubectl(t, "apply", "--server-side", "-f", crd)
	d := serve(t, setup{replicas: 1})
	check(t, toys.create(t, newNamespace(t), "robot").write(t, finished).is(http.StatusOK))
	check(t, lacks("\n"+d.replicas[0].Log(), "\nE"))

	kubectl(t, "apply", "--server-side", "-f", crd)
	eventually(t, func() error {
		return errorOf(admin.ConfigV1alpha1().SyncStateBindings().List(t.Context(), metav1.ListOptions{}))
	})
	newKind(t, kind{}).bind(t, usualState)
}

func TestComputedStateTypes(t *testing.T) {
	serve(t, setup{})
	byConditions, byExpression := newKind(t, kind{status: freeStatus}), newKind(t, kind{status: freeStatus})
	byConditions.bind(t, "{type: conditions, conditionsConfig: {type: Available}}")
	byExpression.bind(t, `{type: cel, celConfig: {observedGeneration: self.status.at, phase: 'self.status.phases[self.spec.color]'}}`)
	ns := newNamespace(t)

	available, silent := byConditions.create(t, ns, "available"), byConditions.create(t, ns, "silent")
	available.setStatus(t, `{observedGeneration: 1, conditions: [{type: Available, status: true, observedGeneration: "1"}]}`)
	working, failing := byExpression.create(t, ns, "working"), byExpression.create(t, ns, "failing")
	working.setStatus(t, "{at: 1, phases: {"+secret+": Finished}}")
	// This one's error, "no such key", names the key.
	failing.setStatus(t, "{at: 1, phases: {}}")
	check(t, same(get(t, everything(ns)).reasons(t), map[string]string{
		available.viewName(): "Synced", silent.viewName(): "NeverSynced", working.viewName(): "Synced", failing.viewName(): "InvalidState",
	}))
}
