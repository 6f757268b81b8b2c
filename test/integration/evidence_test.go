package integration

import (
	"fmt"
	"net/http"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func TestAnEditOutdatesAStatusWithNoGeneration(t *testing.T) {
	serve(t, setup{})
	widgets, ns := newKind(t, kind{status: freeStatus}), newNamespace(t)
	widgets.bind(t, "{type: rules, rulesConfig: {generation: {from: None, optional: true}, synced: [{field: status.ready}]}}")
	reads := func(o object, want string) error {
		view := o.view(t)
		return same(fmt.Sprintf("%s by %q", verdict(view), view.Status.Evidence.Proof), want)
	}
	selected := func(selector string) map[string]string {
		return get(t, widgets.collection(ns)+",synced"+selector).reasons(t)
	}
	edited, untouched := widgets.create(t, ns, "edited"), widgets.create(t, ns, "untouched")
	widgets.create(t, ns, "new")
	for _, o := range []object{edited, untouched} {
		o.setStatus(t, "{ready: true}")
		o.patch(t, "metadata: {labels: {app: shop}}")
	}
	check(t, reads(edited, `True/PhaseOnly by "FirstSpec"`))

	// The times have whole seconds, so the edits go on until one falls into a later second than the report.
	eventually(t, func() error {
		edited.changeSpec(t)
		if edited.view(t).Status.Evidence.SpecChangeTime.IsZero() {
			return fmt.Errorf("no edit of %s has moved a time yet", edited.name)
		}
		return reads(edited, `Unknown/NoGeneration by ""`)
	})
	unknown := map[string]string{edited.viewName(): "NoGeneration"}
	check(t, same(selected("%3Dunknown"), unknown))
	check(t, same(len(selected("%3Dfalse")), 2))
	check(t, same(len(selected("!%3Dunknown")), 2))

	edited.setStatus(t, "{seen: true}")
	check(t, reads(edited, `True/PhaseOnly by "WriteOrder"`))

	removed := widgets.create(t, ns, "removed")
	removed.setStatus(t, "{ready: true}")
	must(widgets.client(ns).Patch(t.Context(), removed.name, types.JSONPatchType, []byte(`[{"op": "remove", "path": "/spec/color"}]`), metav1.PatchOptions{}))(t)
	check(t, reads(removed, `Unknown/NoGeneration by ""`))
}

func TestAWriteChangesNeitherTheEvidenceNorTheAnnotation(t *testing.T) {
	serve(t, setup{})
	robot := toys.create(t, newNamespace(t), "robot")
	robot.patch(t, "metadata: {annotations: {syncstate.dev/wait: skip, other: "+secret+"}}")
	skip := map[string]string{v1alpha1.WaitAnnotation: v1alpha1.WaitSkip}

	written := robot.write(t, "status: {phase: Error, evidence: {rule: Catalog, proof: Trust, inconclusive: true}}").view(t)
	check(t, same(written.Annotations, skip))
	check(t, same(written.Status.Evidence, v1alpha1.Evidence{
		Rule: v1alpha1.RuleBinding, Proof: v1alpha1.ProofFirstSpec, SpecChangeTime: written.CreationTimestamp,
	}))
	for _, value := range []string{"never", "null"} {
		check(t, robot.write(t, "metadata: {annotations: {syncstate.dev/wait: "+value+"}}").is(http.StatusUnprocessableEntity, "metadata.annotations"))
	}
	for _, annotations := range []string{"{}", "{syncstate.dev/wait: skip}"} {
		body := toJSON(t, "{apiVersion: syncstate.dev/v1alpha1, kind: SyncState, metadata: {name: robot, annotations: "+annotations+"}, "+finished+"}")
		check(t, same(call(t, plane.Admin, http.MethodPut, robot.subresource(), "application/json", body).view(t).Annotations, skip))
	}
}
