package gate

import (
	"time"

	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// Options say how a gate waits. The zero value has the plugin's defaults.
type Options struct {
	Policy
	// Timeout defaults to DefaultTimeout. With LookOnce there is no waiting at all.
	Timeout  time.Duration
	LookOnce bool
	// MaxRestarts is how many restarts end a wait that fails fast, by default 3.
	MaxRestarts *int32
	// LogLines is how many of a container's last lines a tree has, by default 10 and at most 1,000.
	LogLines *int

	Source Source
	// Bindings judge their kinds in place of the server and the built-in rules. One that selects no kind is an error.
	Bindings []configv1alpha1.SyncStateBinding
	// Exclude leaves out a Kind, or with a Name one object of it.
	Exclude []Item

	// OnProgress is called with each new Status, on the goroutine of Wait. It may call Add.
	OnProgress func(*Status)
	// OnWarning is told what is worth knowing and changes no result, on any goroutine.
	OnWarning func(string)
}

// DefaultTimeout is the default of Options.Timeout.
const DefaultTimeout = 5 * time.Minute

// Result is how a wait has ended.
type Result struct {
	Status
	// Trees lead from the first five objects that have failed or are pending down to their causes.
	Trees map[Ref]*Node
	// RootCauses are those of all such objects by cluster, the worst and widest first. Notes say what could not be read for them.
	RootCauses map[string][]RootCause
	Notes      []string
}

// What a gate is given.
type (
	// Item is one named object or a live set, in a cluster and with an expectation.
	Item = read.Item
	// Expect is what an object must come to.
	Expect = decide.Expect
	// Presence says what it means that an object does not exist.
	Presence = decide.Presence
	// Policy says how strict a wait is.
	Policy = decide.Policy
	// Source says who evaluates.
	Source = read.Source
)

// What a gate tells.
type (
	// Status is how a wait stands.
	Status = decide.Status
	// Verdict is how a wait has ended.
	Verdict = decide.Verdict
	// Ref names one sync state.
	Ref = decide.Ref
	// Object is how one object stands.
	Object = decide.Object
	// Outcome is one word for that.
	Outcome = decide.Outcome
	// Gap is something that a wait has not looked at.
	Gap = decide.Gap
	// Reason says why an object has its outcome, or a gap exists.
	Reason = decide.Reason
	// Cause is one reason why pods are not up.
	Cause = tree.Cause
	// Node is an object or a container, with what lies beneath it.
	Node = tree.Node
	// RootCause is an object that is wrong, with what it holds back.
	RootCause = tree.RootCause
)

// The values of Presence, Source, Verdict, Outcome and Reason. docs/go.md has their meanings.
const (
	Required, Awaited, Optional, Excluded = decide.Required, decide.Awaited, decide.Optional, decide.Excluded

	SourceAuto, SourceServer, SourceLocal = read.SourceAuto, read.SourceServer, read.SourceLocal

	Passed, SyncFailed, TimedOut, Unproven              = decide.Passed, decide.SyncFailed, decide.TimedOut, decide.Unproven
	NothingSelected, ObjectMissing, Unreadable, Aborted = decide.NothingSelected, decide.ObjectMissing, decide.Unreadable, decide.Aborted

	Pending, Synced, Deleted, Unverified = decide.Pending, decide.Synced, decide.Deleted, decide.Unverified
	Skipped, Failed, Missing             = decide.Skipped, decide.Failed, decide.Missing

	ReasonForbidden, ReasonNotBound, ReasonExcluded = decide.ReasonForbidden, decide.ReasonNotBound, decide.ReasonExcluded
	ReasonNoKind, ReasonNotFound, ReasonReplaced    = decide.ReasonNoKind, decide.ReasonNotFound, decide.ReasonReplaced
	ReasonGroupSilent, ReasonServerDown             = decide.ReasonGroupSilent, decide.ReasonServerDown
	ReasonPodsUnchecked, ReasonReporterForbidden    = decide.ReasonPodsUnchecked, decide.ReasonReporterForbidden
	ReasonUnmetNeed                                 = decide.ReasonUnmetNeed
)
