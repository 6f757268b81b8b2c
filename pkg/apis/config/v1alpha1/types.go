package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// AggregateToServerLabel grants a ClusterRole's rules to the server, if it is "true".
const AggregateToServerLabel = "syncstate.dev/aggregate-to-server"

// +genclient
// +genclient:nonNamespaced
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Group",type=string,JSONPath=`.spec.resource.group`
// +kubebuilder:printcolumn:name="Kind",type=string,JSONPath=`.spec.resource.kind`
// +kubebuilder:printcolumn:name="Type",type=string,JSONPath=`.spec.state.type`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`

// SyncStateBinding says where one kind keeps its sync state. Creating one is an administrator's
// job: it decides which fields of that kind SyncState readers see and writers change.
type SyncStateBinding struct {
	metav1.TypeMeta `json:",inline"`
	// metadata is the standard object metadata. Of two overlapping bindings the older one wins.
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec names the kind and the place of its state.
	// +required
	Spec SyncStateBindingSpec `json:"spec"`
	// status says whether the binding works.
	// +optional
	Status SyncStateBindingStatus `json:"status,omitzero"`
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
// +kubebuilder:object:root=true

// SyncStateBindingList is a list of SyncStateBindings.
type SyncStateBindingList struct {
	metav1.TypeMeta `json:",inline"`
	// metadata is the standard list metadata.
	// +optional
	metav1.ListMeta `json:"metadata,omitempty"`

	// items are the bindings.
	Items []SyncStateBinding `json:"items"`
}

// SyncStateBindingSpec names a kind and the place of its state.
type SyncStateBindingSpec struct {
	// resource selects the targets.
	// +required
	Resource ResourceSelector `json:"resource"`
	// state says where the targets keep their sync state.
	// +required
	State State `json:"state"`
	// readOnly refuses writes to a binding of type "status" or "ownedCondition". The other types are
	// always read-only.
	// +optional
	ReadOnly bool `json:"readOnly,omitempty"`
	// reporter makes this a further, independent sync state of the same objects, served as
	// "<resource>~<reporter>" with RBAC of its own.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	Reporter string `json:"reporter,omitempty"`
}

// AnyKind is the kind with which a ResourceSelector selects every kind of a group, a group suffix or a category.
const AnyKind = "*"

// ResourceSelector selects the objects of one kind, or of many.
// +kubebuilder:validation:XValidation:rule="!has(self.category) || self.kind == '*'",message="category selects many kinds: set kind to '*', or remove category"
type ResourceSelector struct {
	// group is the kind's API group. Leave it out for the core group. With the kind "*" it may be a
	// suffix, such as "*.services.k8s.aws".
	// +optional
	// +kubebuilder:validation:MaxLength=253
	Group string `json:"group,omitempty"`
	// version is the API version to read and write. It defaults to the preferred one.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	Version string `json:"version,omitempty"`
	// kind is the kind, such as "Deployment", or "*" for every kind of the group or the category.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	Kind string `json:"kind"`
	// namespace limits the binding to one namespace. It defaults to all.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	Namespace string `json:"namespace,omitempty"`
	// category selects the kinds whose CRD lists it, such as "managed". It needs the kind "*".
	// +optional
	// +kubebuilder:validation:MaxLength=63
	Category string `json:"category,omitempty"`
	// labelSelector limits the binding to the objects that it matches. It defaults to all. It has no
	// part in which binding wins, so the other objects get no sync state of this reporter.
	// +optional
	LabelSelector *metav1.LabelSelector `json:"labelSelector,omitempty"`
}

// State says where a kind keeps its sync state.
// +kubebuilder:validation:XValidation:rule="has(self.statusConfig) == (self.type == 'status')",message="statusConfig is required for type status, and allowed for no other type"
// +kubebuilder:validation:XValidation:rule="has(self.celConfig) == (self.type == 'cel')",message="celConfig is required for type cel, and allowed for no other type"
// +kubebuilder:validation:XValidation:rule="!has(self.conditionsConfig) || self.type == 'conditions'",message="conditionsConfig is allowed only for type conditions"
// +kubebuilder:validation:XValidation:rule="has(self.rulesConfig) == (self.type == 'rules')",message="rulesConfig is required for type rules, and allowed for no other type"
// +kubebuilder:validation:XValidation:rule="has(self.ownedConditionConfig) == (self.type == 'ownedCondition')",message="ownedConditionConfig is required for type ownedCondition, and allowed for no other type"
// +kubebuilder:validation:XValidation:rule="has(self.verbosity) || !(self.type in ['status', 'annotation'])",message="verbosity is required for types status and annotation: set generation, phase or detail"
// +kubebuilder:validation:XValidation:rule="!has(self.statusConfig) || !has(self.verbosity) || self.verbosity == 'generation' || has(self.statusConfig.phasePath)",message="statusConfig.phasePath is required at this verbosity: set it, or lower verbosity to generation"
// +kubebuilder:validation:XValidation:rule="!has(self.statusConfig) || !has(self.verbosity) || self.verbosity != 'detail' || has(self.statusConfig.detailPath)",message="statusConfig.detailPath is required at this verbosity: set it, or lower verbosity to phase"
type State struct {
	// type is the source of the state. Only "status" and "ownedCondition" are writable.
	// +required
	Type StateType `json:"type"`
	// verbosity says which fields are carried: "generation", "phase" or "detail", each including
	// the ones before it. The types "status" and "annotation" require it, and the others default to "detail".
	// +optional
	Verbosity Verbosity `json:"verbosity,omitempty"`
	// trustPhase lets the phase Finished count as synced where there is no generation to compare.
	// Such an answer can be about an older spec, so set it only for kinds that report no generation.
	// +optional
	TrustPhase bool `json:"trustPhase,omitempty"`
	// statusConfig holds the paths of the type "status".
	// +optional
	StatusConfig *StatusConfig `json:"statusConfig,omitempty"`
	// conditionsConfig configures the type "conditions".
	// +optional
	ConditionsConfig *ConditionsConfig `json:"conditionsConfig,omitempty"`
	// celConfig holds the expressions of the type "cel".
	// +optional
	CELConfig *CELConfig `json:"celConfig,omitempty"`
	// rulesConfig holds the tests of the type "rules".
	// +optional
	RulesConfig *RulesConfig `json:"rulesConfig,omitempty"`
	// ownedConditionConfig names the condition of the type "ownedCondition".
	// +optional
	OwnedConditionConfig *OwnedConditionConfig `json:"ownedConditionConfig,omitempty"`
}

// StateType is the source of a kind's sync state.
// +enum
// +kubebuilder:validation:Enum=status;annotation;conditions;cel;rules;auto;ownedCondition
type StateType string

const (
	// StateTypeStatus reads and writes fields under .status.
	StateTypeStatus StateType = "status"
	// StateTypeAnnotation reads k8syncer's annotations.
	StateTypeAnnotation StateType = "annotation"
	// StateTypeConditions reads .status.conditions.
	StateTypeConditions StateType = "conditions"
	// StateTypeCEL evaluates expressions over the object.
	StateTypeCEL StateType = "cel"
	// StateTypeRules applies declarative tests to the object.
	StateTypeRules StateType = "rules"
	// StateTypeAuto applies the built-in catalog's rule for the kind, or else the generic rule.
	StateTypeAuto StateType = "auto"
	// StateTypeOwnedCondition reads and writes one entry of .status.conditions.
	StateTypeOwnedCondition StateType = "ownedCondition"
)

// Verbosity says which fields a binding carries.
// +enum
// +kubebuilder:validation:Enum=generation;phase;detail
type Verbosity string

const (
	// VerbosityGeneration carries the generations alone.
	VerbosityGeneration Verbosity = "generation"
	// VerbosityPhase carries the generations and the phase.
	VerbosityPhase Verbosity = "phase"
	// VerbosityDetail carries every field.
	VerbosityDetail Verbosity = "detail"
)

// StatusConfig holds paths relative to .status: field names joined by dots, without lists.
// A backslash before a dot makes the dot part of the name.
type StatusConfig struct {
	// generationPath leads to the last generation that was synced with success.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=512
	GenerationPath string `json:"generationPath"`
	// phasePath leads to the phase. It is required from verbosity "phase" on.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	PhasePath string `json:"phasePath,omitempty"`
	// detailPath leads to the detail. It is required at verbosity "detail".
	// +optional
	// +kubebuilder:validation:MaxLength=512
	DetailPath string `json:"detailPath,omitempty"`
	// observedGenerationPath leads to the generation that phase and detail describe. With it, an
	// error about an older spec is told from one about the current spec.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	ObservedGenerationPath string `json:"observedGenerationPath,omitempty"`
	// revisionPath leads to the last revision that was synced with success, such as a commit.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	RevisionPath string `json:"revisionPath,omitempty"`
	// observedRevisionPath leads to the revision that phase and detail describe.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	ObservedRevisionPath string `json:"observedRevisionPath,omitempty"`
}

// ConditionsConfig configures the state type "conditions".
type ConditionsConfig struct {
	// type is the condition that is True when the object is synced. It defaults to "Ready".
	// +optional
	// +kubebuilder:validation:MaxLength=316
	Type string `json:"type,omitempty"`
}

// OwnedConditionConfig configures the state type "ownedCondition".
type OwnedConditionConfig struct {
	// type is the entry of status.conditions that holds the state, such as "example.com/registered".
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=316
	Type string `json:"type"`
}

// CELConfig holds CEL expressions over the target, "self". Each may give null or an empty optional
// for "absent".
type CELConfig struct {
	// observedGeneration gives the generation that the phase describes, as an integer or a decimal
	// string. Leave it out if the kind reports none.
	// +optional
	// +kubebuilder:validation:MaxLength=4096
	ObservedGeneration string `json:"observedGeneration,omitempty"`
	// phase gives "Progressing", "Finished", "Error", "Deleting" or "ErrorDeleting".
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=4096
	Phase string `json:"phase"`
	// detail gives a string that explains the phase. Every reader of the SyncState sees it.
	// +optional
	// +kubebuilder:validation:MaxLength=4096
	Detail string `json:"detail,omitempty"`
}

// SyncStateBindingStatus says whether a binding works.
type SyncStateBindingStatus struct {
	// conditions holds "Ready", whose message says how to fix a binding that is not.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +patchStrategy=merge
	// +patchMergeKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty" patchStrategy:"merge" patchMergeKey:"type"`
	// servedKinds counts the kinds that the binding serves.
	// +optional
	ServedKinds int32 `json:"servedKinds,omitempty"`
	// unservedKinds names the selected kinds that the binding cannot serve, up to the first 100.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=100
	UnservedKinds []UnservedKind `json:"unservedKinds,omitempty"`
}

// UnservedKind is a kind that a binding selects and cannot serve.
type UnservedKind struct {
	// resource is the kind's "<plural>.<group>".
	// +required
	Resource string `json:"resource"`
	// reason is one of the Ready condition's reasons.
	// +required
	Reason string `json:"reason"`
	// message says how to fix it.
	// +required
	Message string `json:"message"`
}
