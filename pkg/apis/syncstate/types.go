package syncstate

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// SyncState is the view of a namespaced target.
type SyncState struct {
	metav1.TypeMeta
	metav1.ObjectMeta

	Spec   SyncStateSpec
	Status SyncStateStatus
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// SyncStateList is a list of SyncStates.
type SyncStateList struct {
	metav1.TypeMeta
	metav1.ListMeta

	Items []SyncState
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// ClusterSyncState is the view of a cluster-scoped target. It has SyncState's fields, so Go
// converts one into the other and the server handles both with the same code.
type ClusterSyncState struct {
	metav1.TypeMeta
	metav1.ObjectMeta

	Spec   SyncStateSpec
	Status SyncStateStatus
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// ClusterSyncStateList is a list of ClusterSyncStates.
type ClusterSyncStateList struct {
	metav1.TypeMeta
	metav1.ListMeta

	Items []ClusterSyncState
}

// SyncStateSpec says what is being viewed.
type SyncStateSpec struct {
	Target    TargetReference
	Verbosity Verbosity
	ReadOnly  bool
}

// TargetReference identifies the viewed object.
type TargetReference struct {
	Resource string
	Kind     string
	Name     string
	UID      types.UID
}

// SyncStateStatus is the sync state itself.
type SyncStateStatus struct {
	LastSyncedGeneration *int64
	Phase                Phase
	Detail               string
	ObservedGeneration   *int64
	Revision             string
	ObservedRevision     string
	Conditions           []metav1.Condition
	Evidence             Evidence
}

// Evidence says what a verdict rests on.
type Evidence struct {
	Rule           RuleOrigin
	Proof          Proof
	MayNeverReport bool
	Inconclusive   bool
	Delegates      bool
	Caveat         string
	SpecChangeTime metav1.Time
	Retry          Retry
}

// Retry bounds a controller's pause before its next attempt.
type Retry struct {
	MinSeconds, MaxSeconds int32
}

// RuleOrigin says who made a rule.
type RuleOrigin string

// Proof is what ties a state to the current spec.
type Proof string

// Verbosity says which status fields a binding carries.
type Verbosity string

// Each verbosity includes the ones before it.
const (
	VerbosityGeneration Verbosity = "generation"
	VerbosityPhase      Verbosity = "phase"
	VerbosityDetail     Verbosity = "detail"
)

// Phase is what the target's controller last reported.
type Phase string

// The phases.
const (
	PhaseProgressing   Phase = "Progressing"
	PhaseFinished      Phase = "Finished"
	PhaseError         Phase = "Error"
	PhaseDeleting      Phase = "Deleting"
	PhaseErrorDeleting Phase = "ErrorDeleting"
)

// Phases returns every valid phase.
func Phases() []Phase {
	return []Phase{PhaseProgressing, PhaseFinished, PhaseError, PhaseDeleting, PhaseErrorDeleting}
}
