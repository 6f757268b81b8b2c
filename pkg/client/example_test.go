package client_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned/fake"
)

var toys = schema.GroupResource{Group: "example.com", Resource: "toys"}

// robot is the view of a Toy at generation 4. The fake stores what it is given, and computes no conditions.
func robot(status v1alpha1.SyncStateStatus) *v1alpha1.SyncState {
	return &v1alpha1.SyncState{
		ObjectMeta: metav1.ObjectMeta{Namespace: "demo", Name: "toys.example.com:robot", Generation: 4},
		Spec:       v1alpha1.SyncStateSpec{Target: v1alpha1.TargetReference{Resource: "toys.example.com", Name: "robot", UID: "1234"}},
		Status:     status,
	}
}

func ExampleClient_MarkSynced() {
	ctx := context.Background()
	states := client.New(fake.NewClientset(robot(v1alpha1.SyncStateStatus{}))) // In a cluster: client.NewForConfig.

	// toy is the copy whose spec the controller is about to process.
	toy := &metav1.ObjectMeta{Namespace: "demo", Name: "robot", UID: "1234", Generation: 4}
	target := client.TargetOf(toys, toy)
	if err := states.MarkProgressing(ctx, target, "painting"); err != nil {
		log.Fatal(err)
	}
	if err := states.MarkSynced(ctx, target); err != nil {
		log.Fatal(err)
	}

	state, err := states.Get(ctx, target)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s %d %q\n", state.Status.Phase, *state.Status.LastSyncedGeneration, state.Status.Detail)
	// Output: Finished 4 ""
}

func ExampleClient_Wait() {
	states := client.New(fake.NewClientset(robot(v1alpha1.SyncStateStatus{
		Phase: v1alpha1.PhaseError, Detail: "push rejected", ObservedGeneration: new(int64(4)),
		Conditions: []metav1.Condition{{Type: v1alpha1.ConditionSynced, Status: metav1.ConditionFalse, Reason: v1alpha1.ReasonError}},
	})))

	target := client.Target{Resource: "toys.example.com", Namespace: "demo", Name: "robot", Generation: 4}
	err := states.Wait(context.Background(), target, client.WaitOptions{})
	var failure *client.SyncError
	switch {
	case err == nil:
		fmt.Println("synced")
	case errors.As(err, &failure):
		fmt.Println("failed:", failure.Detail)
	case errors.Is(err, client.ErrTargetGone):
		fmt.Println("deleted or replaced")
	default:
		log.Fatal(err)
	}
	// Output: failed: push rejected
}
