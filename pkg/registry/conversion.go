package registry

import (
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"

	"github.com/syncstate/syncstate/pkg/apis/syncstate"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Projections are v1alpha1 and are served as they are. The stock write handlers work on the internal
// version, whose conversions share memory and cannot fail.

func toInternal(view *v1alpha1.SyncState) *syncstate.SyncState {
	internal := &syncstate.SyncState{}
	utilruntime.Must(v1alpha1.Convert_v1alpha1_SyncState_To_syncstate_SyncState(view, internal, nil))
	return internal
}

// internal returns a view as the internal type of the storage's scope.
func (s *viewStorage) internal(view *v1alpha1.SyncState) runtime.Object {
	if s.namespaced {
		return toInternal(view)
	}
	return (*syncstate.ClusterSyncState)(toInternal(view))
}

// asView takes a view of either scope and version.
func asView(object runtime.Object) (*v1alpha1.SyncState, bool) {
	switch object := object.(type) {
	case *v1alpha1.SyncState:
		return object, true
	case *v1alpha1.ClusterSyncState:
		return (*v1alpha1.SyncState)(object), true
	case *syncstate.ClusterSyncState:
		return asView((*syncstate.SyncState)(object))
	case *syncstate.SyncState:
		view := &v1alpha1.SyncState{}
		utilruntime.Must(v1alpha1.Convert_syncstate_SyncState_To_v1alpha1_SyncState(object, view, nil))
		return view, true
	}
	return nil, false
}
