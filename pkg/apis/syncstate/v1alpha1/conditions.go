package v1alpha1

const (
	// ConditionSynced is always present. True is the good state.
	ConditionSynced = "Synced"
	// ConditionReconciling is present and True while Synced is not True, for kstatus.
	ConditionReconciling = "Reconciling"
)

// The reasons of the Synced condition.
const (
	// ReasonSynced (True): the current generation was synced.
	ReasonSynced = "Synced"
	// ReasonPhaseOnly (True): there is no generation to compare, the phase is Finished, and the
	// binding trusts the phase.
	ReasonPhaseOnly = "PhaseOnly"

	// ReasonDeleting (False): the target is being deleted.
	ReasonDeleting = "Deleting"
	// ReasonErrorDeleting (False): deleting the target failed.
	ReasonErrorDeleting = "ErrorDeleting"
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
	// ReasonNoGeneration (Unknown): there is no generation to compare.
	ReasonNoGeneration = "NoGeneration"
)
