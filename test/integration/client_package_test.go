package integration

import (
	"errors"
	"strings"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/hack/cluster"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

func wraps(target error) func(error) bool {
	return func(err error) bool { return errors.Is(err, target) }
}

func (o object) target(t *testing.T) client.Target {
	return client.TargetOf(schema.GroupResource{Group: o.group, Resource: o.plural}, o.get(t))
}

func TestGoClientMarksWhatWasProcessed(t *testing.T) {
	serve(t, setup{})
	ctx, robot := t.Context(), toys.create(t, newNamespace(t), "robot")
	states := must(client.NewForConfig(toyWriter(t, robot.namespace).Config))(t)
	processed := robot.target(t)

	check(t, states.MarkFailed(ctx, processed, "x"+strings.Repeat("é", v1alpha1.MaxDetailBytes)))
	check(t, same(robot.view(t).Status.Detail, "x"+strings.Repeat("é", v1alpha1.MaxDetailBytes/2-1)))
	robot.changeSpec(t)
	check(t, states.MarkSynced(ctx, processed))
	check(t, robot.statusIs(t, `syncStatus: {lastSyncedGeneration: 1, phase: Finished, detail: ""}`))
	check(t, same(verdict(must(states.Get(ctx, processed))(t)), "False/GenerationBehind"))
	check(t, states.Wait(ctx, processed, client.WaitOptions{}))

	done := make(chan error)
	current := robot.target(t)
	go func() { done <- states.Wait(ctx, current, client.WaitOptions{PollInterval: 20 * time.Millisecond}) }()
	check(t, states.MarkProgressing(ctx, current, "painting"))
	check(t, states.MarkSynced(ctx, current))
	check(t, receive(t, done))
	check(t, states.MarkDeleting(ctx, current, ""))
	check(t, same(verdict(robot.view(t)), "False/Deleting"))

	robot.delete(t)
	check(t, is(states.MarkSynced(ctx, processed), wraps(client.ErrTargetGone)))
	toys.create(t, robot.namespace, "robot")
	check(t, is(states.MarkSynced(ctx, processed), wraps(client.ErrTargetGone)))
	check(t, is(states.Wait(ctx, processed, client.WaitOptions{}), wraps(client.ErrTargetGone)))
	check(t, robot.statusIs(t, "null"))
	check(t, is(errorOf(states.List(ctx, robot.namespace, metav1.ListOptions{})), apierrors.IsForbidden))
}

func TestGoClientOnClusterScopedAndUnboundKinds(t *testing.T) {
	serve(t, setup{})
	ctx, states, global := t.Context(), client.New(admin), newKind(t, kind{clusterScoped: true})
	target := global.create(t, "", "one").target(t)
	check(t, is(states.Wait(ctx, target, client.WaitOptions{}), wraps(client.ErrNotBound)))

	global.bind(t, observedState)
	check(t, states.MarkFailed(ctx, target, "no glue"))
	var failure *client.SyncError
	check(t, same(errors.As(states.Wait(ctx, target, client.WaitOptions{}), &failure), true))
	check(t, same(failure.Detail, "no glue"))
	check(t, same(verdict(&must(states.ListClusterScoped(ctx, metav1.ListOptions{}))(t)[0]), "False/Error"))
}

func TestAMissingServerIsNamed(t *testing.T) {
	d := serve(t, setup{replicas: 1})
	d.replicas[0].Stop()
	down := shell(t, "kubectl syncstate get toy/robot -n demo").ends(t, 1, "is not answering", "kubectl describe apiservice")
	check(t, holds(down, "Unreadable", "0 of 1 synced"))

	kubectl(t, "delete", "apiservice", cluster.APIService)
	defer func() {
		check(t, plane.Install(t.Context(), front.Port()))
		serve(t, setup{})
	}()
	eventually(t, func() error {
		return is(errorOf(client.New(admin).Get(t.Context(), client.Target{Resource: "toys.example.com", Namespace: "demo", Name: "robot"})), wraps(client.ErrNotInstalled))
	})
	check(t, is(errorOf(client.New(admin).List(t.Context(), "", metav1.ListOptions{})), wraps(client.ErrNotInstalled)))
	missing := shell(t, "kubectl syncstate wait toy/robot -n demo --source=server").ends(t, 1, "is not installed", "kubectl apply -k")
	check(t, same(strings.Count(missing, "\n"), 1))
}

func TestClientPackagesLinkNoServerCode(t *testing.T) {
	dependencies := shell(t, "go list -deps ./pkg/client ./pkg/generated/clientset/...").ends(t, 0, "k8s.io/client-go/rest")
	check(t, lacks(dependencies, "k8s.io/apiserver", "controller-runtime", "cel-go"))
}
