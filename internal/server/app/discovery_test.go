package app

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"k8s.io/apiserver/pkg/endpoints/filters"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/internal/shared/views"
)

func TestDiscoveryHasOneEntryForAllBindingsOfAResource(t *testing.T) {
	writable := projection.Kind{Resource: "toys.example.com", Namespaced: true}
	readOnly := projection.Kind{Resource: "toys.example.com", Namespaced: true, ReadOnly: true}
	for _, test := range []struct {
		name                      string
		bindings                  []*binding.Binding
		wantVerbs, wantCategories []string
	}{
		{name: "read-only", bindings: []*binding.Binding{{Kind: readOnly}}, wantVerbs: []string{"get"}},
		{name: "writable somewhere", bindings: []*binding.Binding{{Kind: readOnly}, {Kind: writable, Namespace: "a"}}, wantVerbs: singleVerbs},
		{
			name: "some namespaces", bindings: []*binding.Binding{{Kind: writable, Namespace: "a"}, {Kind: writable, Namespace: "b"}},
			wantVerbs: singleVerbs, wantCategories: []string{views.CategorySomeNamespaces},
		},
		{
			name: "unservable somewhere", bindings: []*binding.Binding{{Kind: writable}, {Kind: writable, Namespace: "a", Unservable: "gone"}},
			wantVerbs: singleVerbs, wantCategories: []string{views.CategoryUnservable},
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			got := discoveredResources(&binding.Set{Bindings: test.bindings})[len(collections):]
			if len(got) != 1 || !slices.Equal(got[0].Verbs, test.wantVerbs) || !slices.Equal(got[0].Categories, test.wantCategories) {
				t.Errorf("got %v, want one entry with the verbs %v and the categories %v", got, test.wantVerbs, test.wantCategories)
			}
		})
	}
}

func TestDiscoveryWarnsWhileBindingsMayBeMissing(t *testing.T) {
	for _, test := range []struct {
		name        string
		set         *binding.Set
		wantWarning bool
	}{
		{name: "not loaded", wantWarning: true},
		{name: "incomplete", set: &binding.Set{Incomplete: "forbidden"}, wantWarning: true},
		{name: "complete", set: &binding.Set{}},
	} {
		t.Run(test.name, func(t *testing.T) {
			d := &discovery{legacy: http.NotFoundHandler(), bindings: binding.NewTable()}
			if test.set != nil {
				d.bindings.Replace(test.set)
			}
			recorder := httptest.NewRecorder()
			filters.WithWarningRecorder(d).ServeHTTP(recorder, httptest.NewRequest(http.MethodGet, groupVersionPath, nil))
			if got := recorder.Header().Get("Warning"); (got != "") != test.wantWarning {
				t.Errorf("got the Warning %q, want one: %t", got, test.wantWarning)
			}
		})
	}
}
