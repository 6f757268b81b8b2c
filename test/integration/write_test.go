package integration

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func TestEveryKindOfWriteOnEveryRoute(t *testing.T) {
	d := serve(t, setup{})
	robot := toys.create(t, newNamespace(t), "robot")
	robot.setStatus(t, "{owner: nursery, syncStatus: {lastSyncedGeneration: 1, phase: Error}}")
	const whole = `{"apiVersion":"syncstate.dev/v1alpha1","kind":"SyncState","metadata":{"name":"NAME"},"status":{%s"detail":"DETAIL"}}`

	for path, name := range map[string]string{robot.subresource(): "robot", robot.inCollection(): robot.viewName(), robot.inCollection() + "/status": robot.viewName()} {
		for contentType, body := range map[types.PatchType]string{
			"application/json":            fmt.Sprintf(whole, `"lastSyncedGeneration":1,"phase":"Error",`),
			types.ApplyYAMLPatchType:      fmt.Sprintf(whole, ""),
			types.MergePatchType:          `{"status":{"detail":"DETAIL"}}`,
			types.StrategicMergePatchType: `{"status":{"detail":"DETAIL"}}`,
			types.JSONPatchType:           `[{"op":"add","path":"/status/detail","value":"DETAIL"}]`,
		} {
			method, detail, before := http.MethodPatch, uniqueName("detail"), robot.get(t)
			if contentType == "application/json" {
				method = http.MethodPut
			}
			body = strings.NewReplacer("NAME", name, "DETAIL", detail).Replace(body)
			send := func(query string) *v1alpha1.SyncState {
				return call(t, plane.Admin, method, path+"?fieldManager="+uniqueName("m")+query, contentType, body).view(t)
			}
			check(t, same(send("&dryRun=All").Status.Detail, detail))
			check(t, same(robot.get(t), before))
			state := send("")
			check(t, robot.statusIs(t, "{owner: nursery, syncStatus: {lastSyncedGeneration: 1, phase: Error, detail: "+detail+"}}"))
			check(t, same(len(state.ManagedFields), 0))
			check(t, same(send("").ResourceVersion, state.ResourceVersion))

			check(t, call(t, plane.Admin, method, strings.Replace(path, "robot", "ghost", 1)+"?fieldManager=m", contentType, strings.Replace(body, "robot", "ghost", 1)).is(http.StatusNotFound, "ghost", "syncstate.dev"))
		}
	}

	index := slices.IndexFunc(robot.get(t).GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool { return entry.Manager == "syncstate" })
	check(t, same(robot.get(t).GetManagedFields()[index].Subresource, "status"))
	auditID := robot.write(t, "status: {detail: logged}").header.Get("Audit-Id")
	check(t, holds(d.replicas[0].Log(), `"Write" caller="admin" resource="toys.example.com" target="`+robot.namespace+`/robot" auditID="`+auditID+`"`))
}

func TestWriteValidation(t *testing.T) {
	serve(t, setup{})
	robot := toys.create(t, newNamespace(t), "robot")
	for patch, cause := range map[string]string{
		"status: {phase: Done}":                                   "status.phase: Unsupported value",
		"status: {lastSyncedGeneration: -1}":                      "must not be negative",
		"status: {lastSyncedGeneration: 2, phase: Finished}":      "above metadata.generation, which is 1",
		"status: {detail: " + strings.Repeat("é", 16<<10+1) + "}": "32768 bytes",
		"spec: {readOnly: true}":                                  "spec.readOnly",
	} {
		check(t, robot.write(t, patch).is(http.StatusUnprocessableEntity, cause))
	}
	check(t, robot.statusIs(t, "null"))
	check(t, call(t, plane.Admin, http.MethodPatch, robot.subresource()+"?fieldManager=m", types.ApplyYAMLPatchType,
		"apiVersion: syncstate.dev/v1alpha1\nkind: SyncState\nmetadata: {name: robot}\nstatus: {fase: Error}").is(http.StatusBadRequest, "fase"))
	check(t, holds(robot.write(t, "status: {observedGeneration: 1}").warnings(), "no observedGenerationPath"))

	// The longest detail, with every byte escaped, fits.
	longest := strings.Repeat("<", v1alpha1.MaxDetailBytes)
	check(t, same(robot.write(t, "status: {detail: '"+longest+"'}").view(t).Status.Detail, longest))

	// Only what changes is validated, so a broken state can be repaired piece by piece.
	robot.setStatus(t, "{syncStatus: {lastSyncedGeneration: 7, phase: Bogus, detail: x"+longest+"}}")
	check(t, holds(robot.write(t, "status: {phase: null}").warnings(), "still invalid", "status.syncStatus.phase"))
	check(t, same(verdict(robot.write(t, "status: {phase: Finished}").view(t)), "False/GenerationBehind"))
	check(t, robot.statusIs(t, "syncStatus: {lastSyncedGeneration: 7, phase: Finished, detail: x"+longest+"}"))
	check(t, same(verdict(robot.write(t, "status: {lastSyncedGeneration: 1, detail: null}").view(t)), "True/Synced"))
	check(t, same(*robot.write(t, "status: {lastSyncedGeneration: 0}").view(t).Status.LastSyncedGeneration, 0))
	check(t, robot.statusIs(t, `syncStatus: {lastSyncedGeneration: 0, phase: Finished, detail: ""}`))
}

func TestStalePreconditionsConflict(t *testing.T) {
	serve(t, setup{})
	robot := toys.create(t, newNamespace(t), "robot")
	old := robot.view(t)
	robot.setStatus(t, "{owner: nursery}")
	check(t, robot.write(t, "{metadata: {resourceVersion: '"+old.ResourceVersion+"'}, "+finished+"}").is(http.StatusConflict))

	robot.delete(t)
	toys.create(t, robot.namespace, "robot")
	check(t, robot.write(t, "{metadata: {uid: "+string(old.UID)+"}, "+finished+"}").is(http.StatusConflict, "TargetReplaced"))
	check(t, robot.write(t, "{spec: {target: {uid: "+string(old.Spec.Target.UID)+"}}, "+finished+"}").is(http.StatusConflict, "TargetReplaced"))
	check(t, robot.statusIs(t, "null"))
}

func TestWriteStaysOffATargetRecreatedAfterOurRead(t *testing.T) {
	d := serve(t, setup{proxied: true})
	robot := toys.create(t, newNamespace(t), "robot")
	var once sync.Once
	d.proxy.intercept(t, isTargetPatch, func(w http.ResponseWriter, r *http.Request, forward http.Handler) {
		once.Do(func() {
			if err := errors.Join(toys.client(robot.namespace).Delete(r.Context(), "robot", metav1.DeleteOptions{}), errorOf(robot.tryCreate(r.Context()))); err != nil {
				t.Error(err)
			}
		})
		forward.ServeHTTP(w, r)
	})
	check(t, robot.write(t, finished).is(http.StatusConflict, "deleted and created again"))
	check(t, robot.statusIs(t, "null"))
	check(t, same(verdict(robot.write(t, finished).view(t)), "True/Synced"))
}

func TestWhatALaggingCacheDecidesIsDecidedAgainLive(t *testing.T) {
	d := serve(t, setup{proxied: true})
	ns := newNamespace(t)
	noOp, refused, recreated := toys.create(t, ns, "no-op"), toys.create(t, ns, "refused"), toys.create(t, ns, "recreated")
	noOp.markSynced(t)
	get(t, toys.collection(ns)).list(t)
	d.proxy.holdWatches(t)

	noOp.setStatus(t, "{syncStatus: {phase: Error}}")
	check(t, same(verdict(noOp.write(t, finished).view(t)), "True/Synced"))
	check(t, noOp.statusIs(t, `syncStatus: {lastSyncedGeneration: 1, phase: Finished, detail: ""}`))

	refused.changeSpec(t)
	check(t, same(verdict(refused.write(t, "status: {lastSyncedGeneration: 2, phase: Finished}").view(t)), "True/Synced"))

	recreated.delete(t)
	uid := toys.create(t, ns, "recreated").get(t).GetUID()
	check(t, same(verdict(recreated.write(t, "{spec: {target: {uid: "+string(uid)+"}}, "+finished+"}").view(t)), "True/Synced"))
	check(t, same(verdict(toys.create(t, ns, "uncached").write(t, finished).view(t)), "True/Synced"))
}

// Each writer appends to the detail under a resourceVersion, and the owner to its own field. Beside them,
// unconditional patches of another field must neither fail nor undo anything.
func TestRacingWritersLoseNothing(t *testing.T) {
	serve(t, setup{replicas: 2})
	robot := toys.create(t, newNamespace(t), "robot")
	states := admin.SyncstateV1alpha1().SyncStates(robot.namespace).For("toys.example.com")
	const writers, ownerWrites = 32, 40

	var group errgroup.Group
	for i := range writers {
		group.Go(func() error {
			phase := []v1alpha1.Phase{v1alpha1.PhaseProgressing, v1alpha1.PhaseError}[i%2]
			if _, err := states.Patch(t.Context(), "robot", types.MergePatchType, fmt.Appendf(nil, `{"status":{"phase":%q}}`, phase), metav1.PatchOptions{}); err != nil {
				return err
			}
			return retry.RetryOnConflict(wait.Backoff{Steps: 1000, Duration: 20 * time.Millisecond, Jitter: 10}, func() error {
				state, err := states.Get(t.Context(), "robot", metav1.GetOptions{})
				if err != nil {
					return err
				}
				state.Status.Detail += fmt.Sprintf("<%d>", i)
				return errorOf(states.Update(t.Context(), state, metav1.UpdateOptions{}))
			})
		})
	}
	for i := range ownerWrites {
		if i > 0 {
			check(t, same(robot.get(t).Object["status"].(map[string]any)["owner"], any(fmt.Sprint("owner", i-1))))
		}
		robot.setStatus(t, fmt.Sprintf("{owner: owner%d}", i))
	}
	check(t, group.Wait())

	detail := robot.view(t).Status.Detail
	for i := range writers {
		check(t, same(strings.Count(detail, fmt.Sprintf("<%d>", i)), 1))
	}
	check(t, same(robot.get(t).Object["status"].(map[string]any)["owner"], any(fmt.Sprint("owner", ownerWrites-1))))
}
