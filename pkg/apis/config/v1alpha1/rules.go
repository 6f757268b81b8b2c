package v1alpha1

// RulesConfig judges an object by ordered tests. The first of suspended, failed and working that has a
// passing test decides. Otherwise the object is Finished if it passes every test of synced, and
// Progressing if it does not.
//
// A path is field names joined by dots, from the object's root. A backslash before a dot makes the dot
// part of the name.
type RulesConfig struct {
	// generation says where the object records which generation its status describes.
	// +optional
	Generation *GenerationRule `json:"generation,omitempty"`
	// conditionsPath leads to the list of conditions. It defaults to "status.conditions".
	// +optional
	// +kubebuilder:validation:MaxLength=512
	ConditionsPath string `json:"conditionsPath,omitempty"`
	// passive says that nothing has to report on this kind. An object that passes no test of
	// suspended, failed or working is then synced because it exists.
	// +optional
	Passive bool `json:"passive,omitempty"`
	// passiveWhen picks the objects that nothing reconciles. One that passes any of these checks is
	// synced because it exists, whatever its status says.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=16
	PassiveWhen []Check `json:"passiveWhen,omitempty"`
	// suspended finds a paused object.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=32
	Suspended []Test `json:"suspended,omitempty"`
	// failed finds evidence of a failure.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=32
	Failed []Test `json:"failed,omitempty"`
	// working finds an object that looks synced and is not yet.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=32
	Working []Test `json:"working,omitempty"`
	// synced must all pass. It is required unless the kind is passive.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=32
	Synced []Test `json:"synced,omitempty"`
	// detail explains the state where the deciding test has neither a detail nor a condition's
	// message. "{path}" stands for a field's value. Every reader of the SyncState sees it.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Detail string `json:"detail,omitempty"`
	// revision leads to what the object has synced, in its source's terms. Of "a|b", and of the entries of a list on the
	// way, the first that is present counts. A list at the end is joined by ",". Every reader of the SyncState sees it.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	Revision string `json:"revision,omitempty"`
	// revisionExpression gives the revision as a CEL expression over "self".
	// +optional
	// +kubebuilder:validation:MaxLength=4096
	RevisionExpression string `json:"revisionExpression,omitempty"`
	// observedRevision is like revision, for the revision that the phase is about. Without a revision, it is that too
	// while the object is synced.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	ObservedRevision string `json:"observedRevision,omitempty"`
	// observedRevisionExpression gives the observed revision as a CEL expression over "self".
	// +optional
	// +kubebuilder:validation:MaxLength=4096
	ObservedRevisionExpression string `json:"observedRevisionExpression,omitempty"`
	// delegates says that the status can look synced before the workloads that the object owns are, so that the truth
	// lies in those.
	// +optional
	Delegates bool `json:"delegates,omitempty"`

	Links `json:",inline"`
}

// GenerationRule says where an object records which generation its status describes.
type GenerationRule struct {
	// from says which numbers the controller maintains. It defaults to "Both". Success is about the
	// lowest of those that are present.
	// +optional
	From GenerationSource `json:"from,omitempty"`
	// path leads to the field. It defaults to "status.observedGeneration".
	// +optional
	// +kubebuilder:validation:MaxLength=512
	Path string `json:"path,omitempty"`
	// separator ends the number in a field that holds more, such as the "-" of "3-9f2c".
	// +optional
	// +kubebuilder:validation:MaxLength=8
	Separator string `json:"separator,omitempty"`
	// successOnly says that the controller does not advance the field when it fails, so that a failure
	// beside an old number may be about the current generation.
	// +optional
	SuccessOnly bool `json:"successOnly,omitempty"`
	// early says that the controller can repeat its previous result under a new generation. The number then shows only
	// that the status was written after the spec.
	// +optional
	Early bool `json:"early,omitempty"`
	// optional lets a success that names no generation count, if something else ties it to the spec: the spec
	// has never changed, a check has proves, or the status was written no earlier than the spec.
	// +optional
	Optional bool `json:"optional,omitempty"`
	// except picks the objects whose generation the controller does not follow. One that passes any of
	// these checks is judged as if it named none, and that were optional.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=16
	Except []Check `json:"except,omitempty"`
	// provenBy, if set, picks the objects whose success is proof of a generation. One that passes none of
	// these checks only looks finished, and is at best Unknown.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=16
	ProvenBy []Check `json:"provenBy,omitempty"`
}

// GenerationSource says which generation numbers a controller maintains.
// +enum
// +kubebuilder:validation:Enum=Both;Field;Conditions;None
type GenerationSource string

const (
	// GenerationFromBoth is the field and the tested conditions' own observedGeneration.
	GenerationFromBoth GenerationSource = "Both"
	// GenerationFromField is the field alone.
	GenerationFromField GenerationSource = "Field"
	// GenerationFromConditions is the tested conditions' own observedGeneration alone.
	GenerationFromConditions GenerationSource = "Conditions"
	// GenerationFromNone is neither.
	GenerationFromNone GenerationSource = "None"
)

// Test is a Check, perhaps joined with others or applied to the entries of a list, and what to say of it.
type Test struct {
	Check `json:",inline"`
	// or holds checks that may pass in place of the test's own.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=16
	Or []Check `json:"or,omitempty"`
	// and holds checks that must pass too.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=16
	And []Check `json:"and,omitempty"`
	// every leads to a list that must have entries, all of which pass. The test's paths then start at
	// the entry, unless they start with "self.", and its conditions are the entry's "conditions".
	// +optional
	// +kubebuilder:validation:MaxLength=512
	Every string `json:"every,omitempty"`
	// some is like every, for a list in which one entry must pass.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	Some string `json:"some,omitempty"`
	// where is a CEL expression over "self" and "entry" that picks the entries that count.
	// +optional
	// +kubebuilder:validation:MaxLength=4096
	Where string `json:"where,omitempty"`
	// generationPath leads to a further generation that this test's outcome is about.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	GenerationPath string `json:"generationPath,omitempty"`
	// final, in failed, says that the controller has given up.
	// +optional
	Final bool `json:"final,omitempty"`
	// retry, in failed, says how long the failure stays on show after its cause has been fixed. In
	// synced, its minSeconds say how long a success without proof can outlast a change.
	// +optional
	Retry Retry `json:"retry,omitzero"`
	// inconclusive, in failed or working, says that the state shows the spec to be neither good nor bad.
	// +optional
	Inconclusive bool `json:"inconclusive,omitempty"`
	// since leads to the time at which the state that this test finds began, in place of its condition's
	// lastTransitionTime. Of "a|b", and of a list's entries, the first that is present counts.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	Since string `json:"since,omitempty"`
	// unlessSynced, in suspended, says that a paused object which proves its spec to be in effect is synced.
	// +optional
	UnlessSynced bool `json:"unlessSynced,omitempty"`
	// detail explains the state when this test decides it. "{path}" stands for a field's value.
	// +optional
	// +kubebuilder:validation:MaxLength=1024
	Detail string `json:"detail,omitempty"`
	// detailExpression gives the detail as a CEL expression over "self" and "entry".
	// +optional
	// +kubebuilder:validation:MaxLength=4096
	DetailExpression string `json:"detailExpression,omitempty"`
}

// Retry bounds a controller's pause before its next attempt.
type Retry struct {
	// minSeconds is the pause after a first failure, at most 3600.
	// +optional
	MinSeconds int32 `json:"minSeconds,omitempty"`
	// maxSeconds is the longest pause of a back-off, at most 3600.
	// +optional
	MaxSeconds int32 `json:"maxSeconds,omitempty"`
}

// Check is about one condition, one field or one expression. In its patterns "*" stands for any text.
type Check struct {
	// condition is a pattern for a condition's type. Of "A|B", the first that is present counts.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	Condition string `json:"condition,omitempty"`
	// status is the condition's, in quotes: "True" by default, or "*" for any.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	Status string `json:"status,omitempty"`
	// reasons are patterns, one of which the condition's reason must match.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=64
	// +kubebuilder:validation:items:MaxLength=256
	Reasons []string `json:"reasons,omitempty"`
	// severity is the condition's.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	Severity string `json:"severity,omitempty"`
	// field is a path, which by default must hold true. Of "a|b|0", the first that is present counts.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	Field string `json:"field,omitempty"`
	// values are patterns, one of which the field must match.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=64
	// +kubebuilder:validation:items:MaxLength=256
	Values []string `json:"values,omitempty"`
	// except are patterns that neither the reason nor the field may match.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=64
	// +kubebuilder:validation:items:MaxLength=256
	Except []string `json:"except,omitempty"`
	// present says whether the field must be there and not empty.
	// +optional
	Present *bool `json:"present,omitempty"`
	// equals is another field, or a number, that the field must equal.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	Equals string `json:"equals,omitempty"`
	// atLeast is another field, or a number, that the field must reach.
	// +optional
	// +kubebuilder:validation:MaxLength=512
	AtLeast string `json:"atLeast,omitempty"`
	// expression is CEL over "self" and "entry" that must give true.
	// +optional
	// +kubebuilder:validation:MaxLength=4096
	Expression string `json:"expression,omitempty"`
	// ifPresent passes the check when its condition or field is absent.
	// +optional
	IfPresent bool `json:"ifPresent,omitempty"`
	// not reverses the check.
	// +optional
	Not bool `json:"not,omitempty"`
	// proves, in failed or synced, says why a state that passes this check needs no generation: "Ended" if it is
	// the end of a run, and "Comparison" if the tests compare all of the spec that the status depends on.
	// +optional
	// +kubebuilder:validation:Enum=Ended;Comparison
	Proves string `json:"proves,omitempty"`
}
