package read

import (
	"cmp"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// ItemOf selects the object of a manifest, and expects it to be what the manifest says. It has no name if that is generated.
func ItemOf(manifest *unstructured.Unstructured, defaultNamespace string) Item {
	gvk := manifest.GroupVersionKind()
	item := Item{
		Kind: gvk.Kind + "." + cmp.Or(gvk.Group, "core"), Namespace: cmp.Or(manifest.GetNamespace(), defaultNamespace), Name: manifest.GetName(),
		Expect: decide.Expect{Manifest: manifest},
	}
	switch annotations := manifest.GetAnnotations(); {
	case annotations[v1alpha1.WaitAnnotation] == v1alpha1.WaitSkip:
		item.Expect = decide.Expect{Presence: decide.Excluded}
	case annotations["helm.sh/hook"] != "", annotations["argocd.argoproj.io/hook"] != "":
		// Its deployer may have deleted it, or never have created it.
		item.Expect.Presence = decide.Optional
	}
	return item
}
