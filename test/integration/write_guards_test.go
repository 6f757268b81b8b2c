package integration

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"k8s.io/apimachinery/pkg/types"
)

// The owner writes between each of the server's reads and its patch, which is the worst that a busy one can do.
func TestWritesBesideABusyOwnerLandAtTheFirstTry(t *testing.T) {
	d := serve(t, setup{proxied: true})
	widgets, ns := newKind(t, kind{status: keyedConditionsStatus}), newNamespace(t)
	widgets.bind(t, ownedConditionState("Painted"))
	for _, test := range []struct {
		name          string
		target        object
		status, owner string
	}{
		{"status", toys.create(t, ns, "robot"), "{owner: nursery}", "/status/owner"},
		{
			"ownedCondition", widgets.create(t, ns, "one"),
			"{conditions: [" + conditionEntry("Ready", "True", "") + "]}", "/status/conditions/0/message",
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			o := test.target
			o.setStatus(t, test.status)
			// The cache catches up, since a plan from before there was a status would rightly take a second try.
			get(t, o.collection(ns)).list(t)
			var patches atomic.Int64
			d.proxy.intercept(t, isTargetPatch, func(w http.ResponseWriter, r *http.Request, forward http.Handler) {
				path := fmt.Sprintf("/apis/%s/v1/namespaces/%s/%s/%s/status", o.group, ns, o.plural, o.name)
				body := fmt.Sprintf(`[{"op":"replace","path":%q,"value":"write %d"}]`, test.owner, patches.Add(1))
				answer, err := tryCall(r.Context(), plane.Admin, http.MethodPatch, path, types.JSONPatchType, body)
				if err != nil || answer.code != http.StatusOK {
					t.Errorf("the owner's write got %d, %v, want 200", answer.code, err)
				}
				forward.ServeHTTP(w, r)
			})
			const writes = 10
			for i := range writes {
				o.write(t, fmt.Sprintf("status: {phase: Error, detail: '<%d> & é'}", i)).view(t)
			}
			check(t, same(patches.Load(), writes))
			check(t, holds(fmt.Sprint(o.get(t).Object["status"]), "write 10", "<9> & é"))
		})
	}
}

// Each case changes something that the write depends on, where the cache cannot see it.
func TestAWriteRestsOnNothingThatHasChanged(t *testing.T) {
	d := serve(t, setup{proxied: true})
	ns := newNamespace(t)
	const progressing = "{syncStatus: {lastSyncedGeneration: 1, phase: Progressing, detail: old}}"
	const untouched = `syncStatus: {lastSyncedGeneration: 1, phase: Progressing, detail: old}`
	const setDetail = `{"op":"add","path":"/status/detail","value":"new"}`
	addLabel := func(t *testing.T, o object) { o.patch(t, "metadata: {labels: {a: b}}") }
	setOwner := func(t *testing.T, o object) { o.setStatus(t, "{owner: x}") }

	tests := []struct {
		name       string
		change     func(*testing.T, object)
		patchType  types.PatchType
		body       string
		wantCode   int
		wantStatus string
	}{
		{
			name:      "a field that seemed to need no change",
			change:    func(t *testing.T, o object) { o.setStatus(t, "{syncStatus: {lastSyncedGeneration: 0}}") },
			patchType: types.MergePatchType, body: `{"status":{"lastSyncedGeneration":1,"phase":"Finished"}}`,
			wantCode: http.StatusOK, wantStatus: "syncStatus: {lastSyncedGeneration: 1, phase: Finished, detail: old}",
		},
		{
			name:      "the parent of the fields",
			change:    func(t *testing.T, o object) { o.setStatus(t, "{owner: x, syncStatus: null}") },
			patchType: types.MergePatchType, body: `{"status":{"phase":"Error"}}`,
			wantCode: http.StatusOK, wantStatus: `{owner: x, syncStatus: {phase: Error, detail: ""}}`,
		},
		{
			name:      "the uid, where the caller names none",
			change:    func(t *testing.T, o object) { o.delete(t); toys.create(t, ns, o.name) },
			patchType: types.MergePatchType, body: `{"status":{"phase":"Error"}}`,
			wantCode: http.StatusOK, wantStatus: `syncStatus: {phase: Error, detail: ""}`,
		},
		{
			name: "the resourceVersion of a merge patch", change: setOwner,
			patchType: types.MergePatchType, body: `{"metadata":{"resourceVersion":"VERSION"},"status":{"detail":"new"}}`,
			wantCode: http.StatusConflict, wantStatus: "{owner: x, " + untouched + "}",
		},
		{
			name: "a tested resourceVersion", change: setOwner,
			patchType: types.JSONPatchType, body: `[{"op":"test","path":"/metadata/resourceVersion","value":"VERSION"},` + setDetail + "]",
			wantCode: http.StatusUnprocessableEntity, wantStatus: "{owner: x, " + untouched + "}",
		},
		{
			name: "tested labels", change: addLabel,
			patchType: types.JSONPatchType, body: `[{"op":"test","path":"/metadata/labels","value":null},` + setDetail + "]",
			wantCode: http.StatusUnprocessableEntity, wantStatus: untouched,
		},
		{
			name: "a tested generation", change: func(t *testing.T, o object) { o.changeSpec(t) },
			patchType: types.JSONPatchType, body: `[{"op":"test","path":"/metadata/generation","value":1},` + setDetail + "]",
			wantCode: http.StatusUnprocessableEntity, wantStatus: untouched,
		},
	}
	targets, versions := make([]object, len(tests)), make([]string, len(tests))
	for i := range tests {
		targets[i] = toys.create(t, ns, uniqueName("toy"))
		versions[i] = targets[i].setStatus(t, progressing).GetResourceVersion()
	}
	get(t, toys.collection(ns)).list(t)
	d.proxy.holdWatches(t)

	for i, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			test.change(t, targets[i])
			body := strings.Replace(test.body, "VERSION", versions[i], 1)
			check(t, call(t, plane.Admin, http.MethodPatch, targets[i].subresource(), test.patchType, body).is(test.wantCode))
			check(t, targets[i].statusIs(t, test.wantStatus))
		})
	}
}
