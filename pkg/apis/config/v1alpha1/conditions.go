package v1alpha1

// ConditionReady is True while a binding works as written. A binding that is not Ready refuses
// writes with the condition's message.
const ConditionReady = "Ready"

// The reasons of the Ready condition.
const (
	// ReasonBound (True): every check passed.
	ReasonBound = "Bound"
	// ReasonPartlyOverlapped (True): every check passed, but other bindings hold some namespaces or kinds.
	ReasonPartlyOverlapped = "PartlyOverlapped"

	// ReasonInvalidSpec (False): the binding contradicts itself or its kind's scope.
	ReasonInvalidSpec = "InvalidSpec"
	// ReasonInvalidExpression (False): an expression does not compile.
	ReasonInvalidExpression = "InvalidExpression"
	// ReasonKindNotServed (False): the cluster has no such kind.
	ReasonKindNotServed = "KindNotServed"
	// ReasonVersionNotServed (False): the kind exists, but not in this version.
	ReasonVersionNotServed = "VersionNotServed"
	// ReasonDiscoveryStale (False): the aggregated API server of the kind does not answer.
	ReasonDiscoveryStale = "DiscoveryStale"
	// ReasonLimitExceeded (False): the server serves as many kinds as it can.
	ReasonLimitExceeded = "LimitExceeded"
	// ReasonOverlap (False): another binding holds everything that this one covers, or another reporter writes the same field.
	ReasonOverlap = "Overlap"
	// ReasonNoStatusSubresource (False): the binding is writable and the kind has no /status.
	ReasonNoStatusSubresource = "NoStatusSubresource"
	// ReasonSchemaUnavailable (False): the kind's OpenAPI v3 schema could not be read.
	ReasonSchemaUnavailable = "SchemaUnavailable"
	// ReasonFieldNotInSchema (False): the schema would prune a bound field.
	ReasonFieldNotInSchema = "FieldNotInSchema"
	// ReasonWrongFieldType (False): the schema gives a bound field another type.
	ReasonWrongFieldType = "WrongFieldType"
	// ReasonEnumExcludesValue (False): an enum in the schema excludes a phase or the condition type.
	ReasonEnumExcludesValue = "EnumExcludesValue"
	// ReasonRequiredField (False): the schema requires a field of a condition that a sync state cannot fill.
	ReasonRequiredField = "RequiredField"
	// ReasonPathIntoList (False): a path leads through a list.
	ReasonPathIntoList = "PathIntoList"
	// ReasonMissingPermission (False): the server lacks a permission on the kind.
	ReasonMissingPermission = "MissingPermission"
)
