package v1alpha1

const (
	// ConditionSynced is always present. True is the good state.
	ConditionSynced = "Synced"
	// ConditionReconciling is present and True while Synced is not True, for kstatus.
	ConditionReconciling = "Reconciling"
	// ConditionStalled is present and True, ahead of Reconciling, when the target's controller has given up.
	ConditionStalled = "Stalled"
)

// The reasons of the Synced condition.
const (
	// ReasonSynced (True): the current generation was synced.
	ReasonSynced = "Synced"
	// ReasonPhaseOnly (True): there is no generation to compare, the phase is Finished, and the
	// evidence says what ties it to the spec.
	ReasonPhaseOnly = "PhaseOnly"
	// ReasonExists (True): nothing reconciles the target, so being stored is all that it can prove.
	ReasonExists = "Exists"

	// ReasonDeleting (False): the target is being deleted.
	ReasonDeleting = "Deleting"
	// ReasonErrorDeleting (False): deleting the target failed.
	ReasonErrorDeleting = "ErrorDeleting"
	// ReasonSuspended (False): the target is paused, and its spec is not in effect.
	ReasonSuspended = "Suspended"
	// ReasonGenerationBehind (False): the reported state is about another generation.
	ReasonGenerationBehind = "GenerationBehind"
	// ReasonError (False): the last sync failed.
	ReasonError = "Error"
	// ReasonProgressing (False): a sync is under way.
	ReasonProgressing = "Progressing"
	// ReasonNeverSynced (False): no sync has been reported.
	ReasonNeverSynced = "NeverSynced"

	// ReasonUnreadable (Unknown): the kind cannot be read now, and this is its last known state.
	ReasonUnreadable = "Unreadable"
	// ReasonInvalidState (Unknown): a bound field holds something that is not a sync state.
	ReasonInvalidState = "InvalidState"
	// ReasonNoGeneration (Unknown): there is no generation to compare, and nothing else ties the state to the spec.
	ReasonNoGeneration = "NoGeneration"
)
