package catalog

import (
	"reflect"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes/scheme"
)

func TestEveryBuiltInKindThatCanBeListedHasAnEntry(t *testing.T) {
	// These two are served by kube-apiserver, and are not in client-go's scheme.
	kinds := []Kind{
		{Group: "apiextensions.k8s.io", Version: "v1", Kind: "CustomResourceDefinition"},
		{Group: "apiregistration.k8s.io", Version: "v1", Kind: "APIService"},
	}
	for gvk, goType := range scheme.Scheme.AllKnownTypes() {
		_, isObject := reflect.New(goType).Interface().(metav1.Object)
		list, err := scheme.Scheme.New(gvk.GroupVersion().WithKind(gvk.Kind + "List"))
		// The group extensions has not been served since Kubernetes 1.22.
		if isObject && err == nil && meta.IsListType(list) && gvk.Group != "extensions" {
			kinds = append(kinds, Kind{Group: gvk.Group, Version: gvk.Version, Kind: gvk.Kind})
		}
	}
	if len(kinds) < 100 {
		t.Fatalf("found %d kinds in all versions, want at least 100", len(kinds))
	}
	for _, kind := range kinds {
		if entry := Lookup(kind); entry.Project != "kubernetes" {
			t.Errorf("%v is judged by the entry for %s, want one in kubernetes.yaml", kind, entry)
		}
	}
}
