package integration

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

func bindingStatus(t *testing.T, name string) configv1alpha1.SyncStateBindingStatus {
	t.Helper()
	return must(admin.ConfigV1alpha1().SyncStateBindings().Get(t.Context(), name, metav1.GetOptions{}))(t).Status
}

func TestABindingOfManyKindsFollowsNewCRDs(t *testing.T) {
	serve(t, setup{})
	suffix, category, ns := uniqueName("family")+".example.com", uniqueName("category"), newNamespace(t)
	bySuffix := createBinding(t, fmt.Sprintf(`resource: {group: "*.%s", kind: "*"}, state: {type: auto}`, suffix))
	awaitBinding(t, bySuffix, configv1alpha1.ReasonKindNotServed)

	// A kind without a status only exists, and needs no permission.
	notes := &kind{group: "a." + suffix, name: "Note", plural: "notes", status: freeStatus, noStatusSubresource: true}
	apply(t, strings.Replace(notes.crd(), ", status: "+freeStatus, "", 1))
	widgets := &kind{group: "b." + suffix, name: "Widget", plural: "widgets", status: freeStatus}
	apply(t, strings.Replace(widgets.crd(), "names: {", "names: {categories: ["+category+"], ", 1))
	awaitBinding(t, bySuffix, configv1alpha1.ReasonMissingPermission, "1 of 1 kinds are not served ("+widgets.resource()+")")
	unserved := bindingStatus(t, bySuffix).UnservedKinds
	check(t, same(len(unserved), 1))
	check(t, holds(unserved[0].Message, `resources: ["widgets"], verbs: [get, list, watch]`))
	check(t, holds(get(t, everything(ns)).warnings(), widgets.resource()))

	widgets.grant(t, false)
	awaitBinding(t, bySuffix, configv1alpha1.ReasonBound)
	check(t, same(bindingStatus(t, bySuffix).ServedKinds, 1))
	o := widgets.create(t, ns, "one")
	o.setStatus(t, "{observedGeneration: 1, conditions: [{type: Ready, status: 'True'}]}")
	check(t, same(verdict(o.view(t)), "True/Synced"))

	// The newest binding wins, since it is the most specific.
	byCategory := createBinding(t, fmt.Sprintf(`resource: {category: %s, kind: "*"}, state: {type: auto, verbosity: phase}`, category))
	byKind := widgets.bind(t, "{type: rules, rulesConfig: {synced: [{condition: Ready}, {field: status.warm}]}}")
	awaitBinding(t, bySuffix, configv1alpha1.ReasonPartlyOverlapped, byKind)
	awaitBinding(t, byCategory, configv1alpha1.ReasonPartlyOverlapped, byKind)
	check(t, same(verdict(o.view(t)), "False/Progressing"))

	deleteBinding(t, byKind)
	deleteBinding(t, bySuffix)
	awaitBinding(t, byCategory, configv1alpha1.ReasonBound)
	check(t, get(t, o.subresource()).is(http.StatusOK, `"verbosity":"phase"`, `"reason":"Synced"`))
}
