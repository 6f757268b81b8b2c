package integration

import (
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/anishathalye/porcupine"
	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// operation acts on a register that holds the detail. Every write has a detail of its own, so a detail
// stands for its resourceVersion.
type operation struct {
	read, conditional bool
	// expected is what a conditional write last read. value is what was read or written.
	expected, value string
	conflict        bool
}

var register = porcupine.Model{
	Init: func() any { return "" },
	Step: func(state, input, _ any) (bool, any) {
		switch op := input.(operation); {
		case op.read:
			return state == op.value, state
		case op.conflict:
			return state != op.expected, state
		default:
			return !op.conditional || state == op.expected, op.value
		}
	},
}

func TestGetsAndConditionalWritesAreLinearizable(t *testing.T) {
	d := serve(t, setup{replicas: 2, proxied: true})
	// Writes start from the cache, so it must lag for the test to mean something.
	d.proxy.delay.Store(int64(20e6))
	robot := toys.create(t, newNamespace(t), "robot")
	const clients, rounds = 6, 60

	var clock atomic.Int64
	histories := make([][]porcupine.Operation, clients)
	group, ctx := errgroup.WithContext(t.Context())
	for client := range clients {
		states := clientset(direct(t, d.replicas[client%2], plane.Admin)).SyncstateV1alpha1().SyncStates(robot.namespace).For("toys.example.com")
		timed := func(do func(*operation) error) error {
			op, called := operation{}, clock.Add(1)
			err := do(&op)
			histories[client] = append(histories[client], porcupine.Operation{ClientId: client, Input: op, Call: called, Return: clock.Add(1)})
			return err
		}
		group.Go(func() error {
			for round := range rounds {
				value := fmt.Sprintf("c%d-%d", client, round)
				var state *v1alpha1.SyncState
				if err := timed(func(op *operation) (err error) {
					state, err = states.Get(ctx, "robot", metav1.GetOptions{})
					op.read, op.value = true, state.Status.Detail
					return err
				}); err != nil {
					return err
				}
				if err := timed(func(op *operation) error {
					if op.value = value; (client+round)%6 == 0 {
						return errorOf(robot.tryPatch(ctx, "status: {syncStatus: {detail: "+value+"}}", "status"))
					}
					op.conditional, op.expected, state.Status.Detail = true, state.Status.Detail, value
					_, err := states.Update(ctx, state, metav1.UpdateOptions{})
					if op.conflict = apierrors.IsConflict(err); op.conflict {
						return nil
					}
					return err
				}); err != nil {
					return err
				}
			}
			return nil
		})
	}
	check(t, group.Wait())

	history := slices.Concat(histories...)
	for _, conflict := range []bool{true, false} {
		if !slices.ContainsFunc(history, func(o porcupine.Operation) bool {
			op := o.Input.(operation)
			return op.conditional && op.conflict == conflict
		}) {
			t.Fatalf("no conditional write had conflict=%t, so the history proves little", conflict)
		}
	}
	check(t, same(porcupine.CheckOperationsTimeout(register, history, patience), porcupine.Ok))
}
