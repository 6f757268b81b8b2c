package integration

import (
	"net/http"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/shared/views"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	onlyGated = "labelSelector: {matchLabels: {gated: 'yes'}}"
	gated     = "metadata: {labels: {gated: 'yes'}}"
	notGated  = "metadata: {labels: {gated: 'no'}}"
)

func boundList(t *testing.T, config *rest.Config, namespace string) *views.BoundList {
	t.Helper()
	answer := call(t, config, http.MethodGet, apiPath+"?"+views.BoundNamespaceParameter+"="+namespace, "", "", "Accept", views.BoundListMediaType)
	check(t, answer.is(http.StatusOK, views.BoundListKind))
	return decode[views.BoundList](t, answer.body)
}

func TestACallerWithNoRoleLearnsWhatIsBound(t *testing.T) {
	serve(t, setup{})
	widgets, ns, other := newKind(t, kind{}), newNamespace(t), newNamespace(t)
	nobody := newUser(t, other)
	name := createBinding(t, widgets.spec("{type: auto}", ""))
	type resource = views.BoundResource
	await := func(namespace string, want resource) {
		t.Helper()
		eventually(t, func() error { return same(boundList(t, nobody.Config, namespace).Resources[widgets.resource()], want) })
	}
	for _, row := range []struct {
		state, more          string
		wantAll, wantInScope resource
	}{
		{"{type: auto, verbosity: phase}", "", resource{Namespaced: true, Auto: true}, resource{Namespaced: true, Auto: true}},
		{"{type: auto, trustPhase: true}", "", resource{Namespaced: true}, resource{Namespaced: true}},
		{"{type: auto}", onlyGated, resource{Namespaced: true, Auto: true, SomeObjects: true}, resource{Namespaced: true, Auto: true, SomeObjects: true}},
		{usualState, "namespace: " + ns, resource{Namespaced: true, Writable: true, SomeObjects: true}, resource{Namespaced: true, Writable: true}},
	} {
		setBinding(t, name, widgets.spec(row.state, row.more))
		await("", row.wantAll)
		await(ns, row.wantInScope)
	}
	await(other, resource{})
	check(t, same(boundList(t, nobody.Config, "").Incomplete, false))
	check(t, call(t, nobody.Config, http.MethodGet, apiPath, "", "").is(http.StatusOK, "APIResourceList"))

	// This is a new CRD in a group that `bind --all` has covered: the server has no role for it.
	setBinding(t, name, "resource: {group: "+widgets.group+", kind: '*'}, state: {type: auto}")
	await(ns, resource{Namespaced: true, Auto: true})
	gadgets := &kind{group: widgets.group, name: "Gadget", plural: "gadgets"}
	gadgets.install(t)
	eventually(t, func() error {
		return same(boundList(t, nobody.Config, ns).Resources[gadgets.resource()], resource{Namespaced: true, Auto: true, Unservable: true})
	})
	await(ns, resource{Namespaced: true, Auto: true})
	list := get(t, kindPath(ns, widgets.resource()))
	check(t, list.is(http.StatusOK))
	check(t, same(list.warnings(), ""))
}

func TestALabelSelectorDecidesWhichObjectsHaveAView(t *testing.T) {
	serve(t, setup{})
	widgets, ns := newKind(t, kind{}), newNamespace(t)
	in, out := widgets.create(t, ns, "in"), widgets.create(t, ns, "out")
	in.patch(t, gated)
	name := createBinding(t, widgets.spec(usualState, onlyGated))
	awaitBinding(t, name, configv1alpha1.ReasonBound)
	// A reporter of all objects must not share the upstream watch of one that has a selector.
	awaitBinding(t, createBinding(t, widgets.spec("{type: auto}", "")+", reporter: all"), configv1alpha1.ReasonBound)
	eventually(t, func() error {
		return get(t, kindPath(ns, widgets.resource()+"~all")).is(http.StatusOK, `"in"`, `"out"`)
	})

	hasNoView := func(o object) {
		t.Helper()
		for _, answer := range []response{get(t, o.subresource()), get(t, o.inCollection()), o.write(t, finished), o.write(t, "status: {phase: Error}")} {
			check(t, answer.is(http.StatusNotFound, string(v1alpha1.CauseKindNotBound), "labelSelector"))
		}
		check(t, o.statusIs(t, "null"))
		check(t, same(get(t, widgets.collection(ns)+",spec.target.name%3D"+o.name).reasons(t), map[string]string{}))
	}
	lists := func(want object) {
		t.Helper()
		for _, query := range []string{"", "&labelSelector=gated"} {
			check(t, same(get(t, widgets.collection(ns)+query).reasons(t), map[string]string{want.viewName(): "NeverSynced"}))
		}
	}
	lists(in)
	hasNoView(out)
	check(t, get(t, out.subresource()+"?resourceVersion=0").is(http.StatusNotFound, string(v1alpha1.CauseKindNotBound)))
	check(t, lacks(get(t, object{widgets, ns, "missing"}.subresource()).body, string(v1alpha1.CauseKindNotBound)))

	watcher := openWatch(t, admin, ns, metav1.ListOptions{FieldSelector: v1alpha1.FieldTargetResource + "=" + widgets.resource()})
	expect(t, watcher, "ADDED in False/NeverSynced")
	out.changeSpec(t)
	in.patch(t, notGated)
	hasNoView(in)
	out.patch(t, gated)
	lists(out)
	check(t, out.write(t, "status: {lastSyncedGeneration: 2, phase: Finished}").is(http.StatusOK))
	expect(t, watcher, "DELETED in False/NeverSynced", "ADDED out False/NeverSynced", "MODIFIED out True/Synced")

	rest := createBinding(t, "resource: {group: "+widgets.group+", kind: '*'}, state: {type: auto}")
	awaitBinding(t, rest, configv1alpha1.ReasonOverlap, "does not split a kind")
	setBinding(t, name, widgets.spec(usualState, "labelSelector: {matchExpressions: [{key: gated, operator: Is}]}"))
	awaitBinding(t, name, configv1alpha1.ReasonInvalidSpec, "labelSelector.matchExpressions[0].operator")
}
