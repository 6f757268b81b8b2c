package gate

import (
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
)

// The values of Presence. docs/go.md has their meanings.
const (
	Required = decide.Required
	Awaited  = decide.Awaited
	Optional = decide.Optional
	Excluded = decide.Excluded
)

// The values of Source.
const (
	SourceAuto   = read.SourceAuto
	SourceServer = read.SourceServer
	SourceLocal  = read.SourceLocal
)

// The values of Verdict. docs/go.md has their meanings.
const (
	Passed          = decide.Passed
	SyncFailed      = decide.SyncFailed
	TimedOut        = decide.TimedOut
	NothingSelected = decide.NothingSelected
	Unproven        = decide.Unproven
	ChangeReplaced  = decide.ChangeReplaced
	ObjectMissing   = decide.ObjectMissing
	Unreadable      = decide.Unreadable
	Aborted         = decide.Aborted
)

// The values of Outcome.
const (
	Pending    = decide.Pending
	Synced     = decide.Synced
	Deleted    = decide.Deleted
	Unverified = decide.Unverified
	Skipped    = decide.Skipped
	Failed     = decide.Failed
	Missing    = decide.Missing
	Replaced   = decide.Replaced
)

// The values of Reason.
const (
	ReasonExcluded          = decide.ReasonExcluded
	ReasonForbidden         = decide.ReasonForbidden
	ReasonGroupSilent       = decide.ReasonGroupSilent
	ReasonLinksUnread       = decide.ReasonLinksUnread
	ReasonNoKind            = decide.ReasonNoKind
	ReasonNotApplied        = decide.ReasonNotApplied
	ReasonNotBound          = decide.ReasonNotBound
	ReasonNotCompared       = decide.ReasonNotCompared
	ReasonNotFound          = decide.ReasonNotFound
	ReasonOtherCluster      = decide.ReasonOtherCluster
	ReasonPodsUnchecked     = decide.ReasonPodsUnchecked
	ReasonReleaseUnread     = decide.ReasonReleaseUnread
	ReasonReplaced          = decide.ReasonReplaced
	ReasonReporterForbidden = decide.ReasonReporterForbidden
	ReasonRevisionBehind    = decide.ReasonRevisionBehind
	ReasonServerDown        = decide.ReasonServerDown
	ReasonUnmetNeed         = decide.ReasonUnmetNeed
)
