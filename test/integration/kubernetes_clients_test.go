package integration

import (
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	runtimeclient "sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	applyv1alpha1 "github.com/syncstate/syncstate/pkg/generated/applyconfiguration/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned/scheme"
)

func TestGeneratedClientset(t *testing.T) {
	serve(t, setup{})
	ctx, robot := t.Context(), toys.create(t, newNamespace(t), "robot")
	// A client that prefers protobuf must be answered in JSON.
	config := rest.CopyConfig(plane.Admin)
	config.AcceptContentTypes = runtime.ContentTypeProtobuf + "," + runtime.ContentTypeJSON
	states := clientset(config).SyncstateV1alpha1().SyncStates(robot.namespace)

	state := must(states.Get(ctx, robot.viewName(), metav1.GetOptions{}))(t)
	state.Status.Phase = v1alpha1.PhaseProgressing
	must(states.UpdateStatus(ctx, state, metav1.UpdateOptions{}))(t)
	check(t, is(errorOf(states.Update(ctx, state, metav1.UpdateOptions{})), apierrors.IsConflict))
	must(states.ApplyStatus(ctx, applyv1alpha1.SyncState(robot.viewName(), robot.namespace).WithStatus(applyv1alpha1.SyncStateStatus().WithDetail("applied")), metav1.ApplyOptions{FieldManager: "test"}))(t)
	check(t, robot.statusIs(t, "syncStatus: {phase: Progressing, detail: applied}"))

	state = must(states.For("toys.example.com").Get(ctx, "robot", metav1.GetOptions{}))(t)
	state.Status = v1alpha1.SyncStateStatus{LastSyncedGeneration: new(int64(1)), Phase: v1alpha1.PhaseFinished}
	check(t, same(verdict(must(states.For("toys.example.com").Update(ctx, state, metav1.UpdateOptions{}))(t)), "True/Synced"))
	check(t, same(verdict(&must(states.List(ctx, metav1.ListOptions{Limit: 1}))(t).Items[0]), "True/Synced"))

	global := newKind(t, kind{clusterScoped: true})
	global.bind(t, usualState)
	global.create(t, "", "one")
	patched := must(admin.SyncstateV1alpha1().ClusterSyncStates().For(global.resource()).Patch(ctx, "one", types.MergePatchType, []byte(toJSON(t, finished)), metav1.PatchOptions{}))(t)
	check(t, same(patched.Status.Phase, v1alpha1.PhaseFinished))
}

func TestDynamicAndMetadataClients(t *testing.T) {
	serve(t, setup{})
	ctx, robot := t.Context(), toys.create(t, newNamespace(t), "robot")
	subresource := objects.Resource(v1alpha1.SchemeGroupVersion.WithResource("toys.example.com")).Namespace(robot.namespace)
	state := must(subresource.Get(ctx, "robot", metav1.GetOptions{}, "syncstate"))(t)
	check(t, unstructured.SetNestedField(state.Object, "Error", "status", "phase"))
	must(subresource.Update(ctx, state, metav1.UpdateOptions{}, "syncstate"))(t)
	check(t, robot.statusIs(t, `syncStatus: {phase: Error, detail: ""}`))

	partial := metadata.NewForConfigOrDie(plane.Admin).Resource(v1alpha1.SchemeGroupVersion.WithResource("syncstates")).Namespace(robot.namespace)
	check(t, same(must(partial.Get(ctx, robot.viewName(), metav1.GetOptions{}))(t).UID, state.GetUID()))
	list := must(partial.List(ctx, metav1.ListOptions{}))(t)
	check(t, same(list.Items[0].Name, robot.viewName()))
	watcher := must(partial.Watch(ctx, metav1.ListOptions{ResourceVersion: list.ResourceVersion}))(t)
	defer watcher.Stop()
	robot.changeSpec(t)
	event := receive(t, watcher.ResultChan())
	check(t, same([]any{event.Type, event.Object.(*metav1.PartialObjectMetadata).Generation}, []any{watch.Modified, int64(2)}))
}

func TestControllerRuntimeStatusUpdate(t *testing.T) {
	serve(t, setup{})
	robot := toys.create(t, newNamespace(t), "robot")
	c := must(runtimeclient.New(plane.Admin, runtimeclient.Options{Scheme: scheme.Scheme}))(t)
	var state v1alpha1.SyncState
	check(t, c.Get(t.Context(), runtimeclient.ObjectKey{Namespace: robot.namespace, Name: robot.viewName()}, &state))
	state.Status.LastSyncedGeneration, state.Status.Phase = &state.Generation, v1alpha1.PhaseFinished
	check(t, c.Status().Update(t.Context(), &state))
	check(t, same(verdict(&state), "True/Synced"))
	check(t, robot.statusIs(t, `syncStatus: {lastSyncedGeneration: 1, phase: Finished, detail: ""}`))
}
