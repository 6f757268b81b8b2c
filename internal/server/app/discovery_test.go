package app

import (
	"slices"
	"testing"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
)

func TestDiscoveryHasOneEntryForAllBindingsOfAResource(t *testing.T) {
	writable := projection.Kind{Resource: "toys.example.com", Namespaced: true}
	readOnly := projection.Kind{Resource: "toys.example.com", Namespaced: true, ReadOnly: true}
	for _, test := range []struct {
		name      string
		bindings  []*binding.Binding
		wantVerbs []string
	}{
		{name: "read-only", bindings: []*binding.Binding{{Kind: readOnly}}, wantVerbs: []string{"get"}},
		{name: "writable somewhere", bindings: []*binding.Binding{{Kind: readOnly}, {Kind: writable, Namespace: "a"}}, wantVerbs: singleVerbs},
	} {
		t.Run(test.name, func(t *testing.T) {
			got := discoveredResources(&binding.Set{Bindings: test.bindings})[len(collections):]
			if len(got) != 1 || !slices.Equal(got[0].Verbs, test.wantVerbs) {
				t.Errorf("got %v, want one entry with the verbs %v", got, test.wantVerbs)
			}
		})
	}
}
