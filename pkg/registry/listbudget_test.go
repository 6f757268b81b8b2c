package registry

import (
	"testing"
	"testing/synctest"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

func TestListsBeyondTheBudgetWaitAndThenGet429(t *testing.T) {
	const viewsInBudget = builtListBytes / builtViewBytes
	hugeTable, streamed := listSize{views: 10 * viewsInBudget}, listSize{views: 10 * viewsInBudget, streamed: true}
	for _, test := range []struct {
		name         string
		size         listSize
		wantInFlight int
		// other is a list that must not wait for those.
		other listSize
	}{
		{name: "Tables", size: listSize{views: viewsInBudget / 4}, wantInFlight: 4, other: listSize{views: 10}},
		{name: "Tables with long details", size: listSize{views: 1, textBytes: builtListBytes / builtTextCopies / 3}, wantInFlight: 2},
		{name: "Tables larger than the budget", size: hugeTable, wantInFlight: 1, other: streamed},
		{name: "streamed lists", size: streamed, wantInFlight: maxStreamedLists, other: hugeTable},
	} {
		t.Run(test.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				budget, written := newListBudget(), make(chan struct{})
				for i := range test.wantInFlight {
					if err := budget.reserve(t.Context(), test.size, written); err != nil {
						t.Errorf("list %d: got %v, want room for it", i, err)
					}
				}
				if err := budget.reserve(t.Context(), test.size, written); !apierrors.IsTooManyRequests(err) {
					t.Errorf("one list more: got %v, want 429", err)
				}
				if err := budget.reserve(t.Context(), test.other, written); err != nil {
					t.Errorf("a list of another kind: got %v, want room for it", err)
				}
				time.AfterFunc(time.Second, func() { close(written) })
				if err := budget.reserve(t.Context(), test.size, written); err != nil {
					t.Errorf("a list that waits for the others to be written: got %v, want room for it", err)
				}
			})
		})
	}
}
