package registry

import (
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/syncstate/syncstate/internal/server/bindings"
	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func TestOnlyAKindThatIsKnownToHaveNoBindingIsNotBound(t *testing.T) {
	toys := projection.Kind{Resource: "toys.example.com", Namespaced: true}
	notBound := func(err error) bool { return apierrors.HasStatusCause(err, v1alpha1.CauseKindNotBound) }
	for _, test := range []struct {
		name string
		set  binding.Set
		want func(error) bool
	}{
		{name: "no binding", want: notBound},
		{name: "another namespace", set: binding.Set{Bindings: []*binding.Binding{{Kind: toys, Namespace: "other"}}}, want: notBound},
		{
			name: "unservable", set: binding.Set{Bindings: []*binding.Binding{{Kind: toys, Unservable: "gone"}}},
			want: apierrors.IsServiceUnavailable,
		},
		{name: "an incomplete set", set: binding.Set{Incomplete: "forbidden"}, want: apierrors.IsServiceUnavailable},
		{
			name: "bound in an incomplete set", set: binding.Set{Bindings: []*binding.Binding{{Kind: toys}}, Incomplete: "forbidden"},
			want: func(err error) bool { return err == nil },
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			table := bindings.NewTable()
			table.Replace(&test.set)
			storage := &viewStorage{backend: &backend{bindings: table}, namespaced: true}
			if _, err := storage.findBinding(t.Context(), toys.Resource, &target{namespace: "demo"}); !test.want(err) {
				t.Errorf("got the wrong outcome: %v", err)
			}
		})
	}
}
