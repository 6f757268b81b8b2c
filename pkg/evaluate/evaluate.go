// Package evaluate says whether an object's latest spec has been synced, by syncstate's built-in rules and with no
// cluster. It can stand in for kstatus's Compute.
package evaluate

import (
	"errors"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/syncstate/syncstate/internal/shared/offline"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Object returns the SyncState that a binding of type auto gives an object: by the catalog's entry for its kind, or else by
// the generic rule. The result's Synced condition is the answer. It is safe for concurrent use, and does not change the object.
//
// A status that cannot be read gives a Synced condition that is Unknown. The error is for an object without an apiVersion or
// a kind, or with malformed metadata.
//
// With no discovery to ask, the resource in the result's name is inferred from the kind, and Crossplane's categories from
// the spec. The result is a SyncState for a cluster-scoped object too.
func Object(object *unstructured.Unstructured) (*v1alpha1.SyncState, error) {
	if object == nil {
		return nil, errors.New("the object is nil")
	}
	return offline.View(object, offline.CatalogRule(object))
}
