package v1alpha1

import (
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/pkg/apis/syncstate"
)

// GroupName is the API group.
const GroupName = "syncstate.dev"

var (
	// SchemeGroupVersion is the group and version of this package's types.
	SchemeGroupVersion = schema.GroupVersion{Group: GroupName, Version: "v1alpha1"}

	// The generated conversions add themselves to localSchemeBuilder.
	localSchemeBuilder = runtime.NewSchemeBuilder(addKnownTypes, addFieldSelectors)

	// AddToScheme registers this package's types.
	AddToScheme = localSchemeBuilder.AddToScheme
)

// Resource qualifies a resource name with the group.
func Resource(resource string) schema.GroupResource {
	return SchemeGroupVersion.WithResource(resource).GroupResource()
}

func addKnownTypes(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(SchemeGroupVersion, &SyncState{}, &SyncStateList{}, &ClusterSyncState{}, &ClusterSyncStateList{})
	metav1.AddToGroupVersion(scheme, SchemeGroupVersion)
	return nil
}

func addFieldSelectors(scheme *runtime.Scheme) error {
	for _, kind := range []string{"SyncState", "ClusterSyncState"} {
		if err := scheme.AddFieldLabelConversionFunc(SchemeGroupVersion.WithKind(kind), checkFieldSelector); err != nil {
			return err
		}
	}
	return nil
}

// checkFieldSelector refuses values that can never match, because an empty answer to a mistyped
// "synced=False" would read as "everything is synced".
func checkFieldSelector(label, value string) (string, string, error) {
	labels := []string{FieldName, FieldNamespace, FieldTargetResource, FieldTargetName, FieldPhase, FieldRevision, FieldObservedRevision, FieldSynced}
	phases := syncstate.Phases()
	switch {
	case !slices.Contains(labels, label):
		return "", "", fmt.Errorf("field label not supported: %q; use one of %s", label, strings.Join(labels, ", "))
	case label == FieldSynced && value != "true" && value != "false" && value != "unknown":
		return "", "", fmt.Errorf("field selector %s takes true, false or unknown, not %q", label, value)
	case label == FieldPhase && value != "" && !slices.Contains(phases, syncstate.Phase(value)):
		return "", "", fmt.Errorf("field selector %s takes one of %v or nothing, not %q", label, phases, value)
	}
	return label, value, nil
}
