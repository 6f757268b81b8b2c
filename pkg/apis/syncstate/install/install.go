// Package install registers every version of the syncstate.dev API.
package install

import (
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"

	"github.com/syncstate/syncstate/pkg/apis/syncstate"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Install adds the group's types and conversions to a scheme.
func Install(scheme *runtime.Scheme) {
	utilruntime.Must(syncstate.AddToScheme(scheme))
	utilruntime.Must(v1alpha1.AddToScheme(scheme))
	utilruntime.Must(scheme.SetVersionPriority(v1alpha1.SchemeGroupVersion))
}
