package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// +genclient
// +genclient:skipVerbs=create,delete,deleteCollection
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// SyncState says whether the latest spec of a namespaced object, its target, has been synced.
// It is a view: it exists exactly as long as the target does, and writes to it change the
// target's status.
type SyncState struct {
	metav1.TypeMeta `json:",inline"`
	// metadata is read-only. The name is "<resource>:<name>" in the collection and the target's
	// name on the subresource. resourceVersion, generation, labels and timestamps are the target's.
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says what is being viewed. It is read-only, and a write may leave it out.
	// +optional
	Spec SyncStateSpec `json:"spec,omitzero"`
	// status is the target's sync state.
	// +optional
	Status SyncStateStatus `json:"status,omitempty"`
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// SyncStateList is a list of SyncStates, sorted by namespace and name.
type SyncStateList struct {
	metav1.TypeMeta `json:",inline"`
	// metadata holds an opaque resourceVersion from which a watch can start.
	// +optional
	metav1.ListMeta `json:"metadata,omitempty"`

	// items are the SyncStates.
	Items []SyncState `json:"items"`
}

// +genclient
// +genclient:nonNamespaced
// +genclient:skipVerbs=create,delete,deleteCollection
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// ClusterSyncState says whether the latest spec of a cluster-scoped object, its target, has been
// synced. In all else it is a SyncState.
type ClusterSyncState struct {
	metav1.TypeMeta `json:",inline"`
	// metadata is read-only, and derived from the target's as a SyncState's is.
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says what is being viewed. It is read-only, and a write may leave it out.
	// +optional
	Spec SyncStateSpec `json:"spec,omitzero"`
	// status is the target's sync state.
	// +optional
	Status SyncStateStatus `json:"status,omitempty"`
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// ClusterSyncStateList is a list of ClusterSyncStates, sorted by name.
type ClusterSyncStateList struct {
	metav1.TypeMeta `json:",inline"`
	// metadata holds an opaque resourceVersion from which a watch can start.
	// +optional
	metav1.ListMeta `json:"metadata,omitempty"`

	// items are the ClusterSyncStates.
	Items []ClusterSyncState `json:"items"`
}

// SyncStateSpec says what is being viewed.
type SyncStateSpec struct {
	// target is the viewed object.
	// +optional
	Target TargetReference `json:"target,omitempty"`
	// verbosity says which status fields the binding carries: "generation" has the generations,
	// "phase" adds the phase, and "detail" adds the detail.
	// +optional
	Verbosity Verbosity `json:"verbosity,omitempty"`
	// readOnly is true if the binding refuses writes.
	// +optional
	ReadOnly bool `json:"readOnly"`
}

// TargetReference identifies the viewed object. It is in the view's namespace.
type TargetReference struct {
	// resource is the target's "<plural>.<group>", with "core" for the empty group.
	// +optional
	Resource string `json:"resource,omitempty"`
	// kind is the target's kind.
	// +optional
	Kind string `json:"kind,omitempty"`
	// name is the target's name.
	// +optional
	Name string `json:"name,omitempty"`
	// uid is the target's uid. A write that names another uid is refused with a conflict, which
	// keeps it off a recreated target.
	// +optional
	UID types.UID `json:"uid,omitempty"`
}

// SyncStateStatus is the sync state of a target.
type SyncStateStatus struct {
	// lastSyncedGeneration is the last generation that was synced with success. Absent is not 0.
	// It cannot be set above metadata.generation.
	// +optional
	LastSyncedGeneration *int64 `json:"lastSyncedGeneration,omitempty"`
	// phase is what the target's controller last reported.
	// +optional
	Phase Phase `json:"phase,omitempty"`
	// detail explains the phase to a person, in at most 32 KiB.
	// +optional
	Detail string `json:"detail,omitempty"`
	// observedGeneration is the generation that phase and detail describe. It is present only
	// where the binding carries it, and cannot be set above metadata.generation.
	// +optional
	ObservedGeneration *int64 `json:"observedGeneration,omitempty"`
	// revision is what the target last synced with success, in its source's own terms: a commit, a digest or a version.
	// The revisions of several sources are joined by ",". It has at most 4 KiB, and a longer one is left out.
	// +optional
	Revision string `json:"revision,omitempty"`
	// observedRevision is the revision that phase and detail describe, in the same form.
	// +optional
	ObservedRevision string `json:"observedRevision,omitempty"`
	// conditions are computed, and writes to them are ignored. "Synced" is True only if the target
	// proves that its current generation is synced. While it is not, "Reconciling" is True.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +patchStrategy=merge
	// +patchMergeKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty" patchStrategy:"merge" patchMergeKey:"type"`
	// evidence says what the conditions rest on. Like them it is computed, and writes to it are ignored.
	// +optional
	Evidence Evidence `json:"evidence,omitzero"`
}

// Evidence says what a verdict rests on.
type Evidence struct {
	// rule says who made the rule that judged the target.
	// +optional
	Rule RuleOrigin `json:"rule,omitempty"`
	// proof is what ties a success or a failure to the current spec. It is absent if nothing does.
	// +optional
	Proof Proof `json:"proof,omitempty"`
	// mayNeverReport says that a healthy controller of this kind may write no status.
	// +optional
	MayNeverReport bool `json:"mayNeverReport,omitempty"`
	// inconclusive says that the state depends on something else than the spec, as that of an
	// autoscaler with no metrics does. It shows the spec to be neither good nor bad.
	// +optional
	Inconclusive bool `json:"inconclusive,omitempty"`
	// delegates says that the truth lies in the workloads that the target owns, which may lag behind its status.
	// +optional
	Delegates bool `json:"delegates,omitempty"`
	// caveat tells a person what a success under the catalog's rule does not prove. Only a synced target has one.
	// +optional
	Caveat string `json:"caveat,omitempty"`
	// specChangeTime is when the spec last changed. It is absent if the target does not tell.
	// +optional
	SpecChangeTime metav1.Time `json:"specChangeTime,omitzero"`
	// retry says how long a failure stays on show after its cause has been fixed, or a success
	// without proof after a change.
	// +optional
	Retry Retry `json:"retry,omitzero"`
}

// Retry bounds a controller's pause before its next attempt. Between the bounds, the pause is no
// longer than the failure has lasted, as with any back-off that doubles.
type Retry struct {
	// minSeconds is the pause after a first failure.
	// +optional
	MinSeconds int32 `json:"minSeconds,omitempty"`
	// maxSeconds is the longest pause, if that is above minSeconds.
	// +optional
	MaxSeconds int32 `json:"maxSeconds,omitempty"`
}

// RuleOrigin says who made a rule.
// +enum
type RuleOrigin string

const (
	// RuleCatalog is the built-in rule for the kind.
	RuleCatalog RuleOrigin = "Catalog"
	// RuleGeneric is the built-in guess for kinds that the catalog does not know.
	RuleGeneric RuleOrigin = "Generic"
	// RuleBinding is a rule of a binding's author.
	RuleBinding RuleOrigin = "Binding"
)

// Proof is what ties a state to the current spec.
// +enum
type Proof string

const (
	// ProofGeneration means that the state names the current generation.
	ProofGeneration Proof = "Generation"
	// ProofExistence means that nothing reconciles the target.
	ProofExistence Proof = "Existence"
	// ProofFirstSpec means that the spec has never changed.
	ProofFirstSpec Proof = "FirstSpec"
	// ProofEnded means that the target is a run that has ended.
	ProofEnded Proof = "Ended"
	// ProofComparison means that the rule has compared the status with the spec.
	ProofComparison Proof = "Comparison"
	// ProofWriteOrder means that the status was written no earlier than the spec. Those times have
	// whole seconds, and some changes move neither.
	ProofWriteOrder Proof = "WriteOrder"
	// ProofTrust means that a binding's author has set trustPhase.
	ProofTrust Proof = "Trust"
)

// Verbosity says which status fields a binding carries.
// +enum
type Verbosity string

const (
	// VerbosityGeneration carries the generations alone.
	VerbosityGeneration Verbosity = "generation"
	// VerbosityPhase carries the generations and the phase.
	VerbosityPhase Verbosity = "phase"
	// VerbosityDetail carries every field.
	VerbosityDetail Verbosity = "detail"
)

// Phase is what the target's controller last reported.
// +enum
type Phase string

const (
	// PhaseProgressing means that a sync is under way.
	PhaseProgressing Phase = "Progressing"
	// PhaseFinished means that the last sync succeeded.
	PhaseFinished Phase = "Finished"
	// PhaseError means that the last sync failed.
	PhaseError Phase = "Error"
	// PhaseDeleting means that what was synced is being removed.
	PhaseDeleting Phase = "Deleting"
	// PhaseErrorDeleting means that removing what was synced failed.
	PhaseErrorDeleting Phase = "ErrorDeleting"
)

// Phases returns every valid phase.
func Phases() []Phase {
	return []Phase{PhaseProgressing, PhaseFinished, PhaseError, PhaseDeleting, PhaseErrorDeleting}
}

// MaxDetailBytes is the limit of status.detail.
const MaxDetailBytes = 32 << 10

// MaxRevisionBytes is the limit of status.revision, and of status.observedRevision.
const MaxRevisionBytes = 4 << 10

// RevisionSeparator joins the revisions of a target that has several sources.
const RevisionSeparator = ","
