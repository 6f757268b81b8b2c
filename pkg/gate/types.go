package gate

import (
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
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

	// IgnoredFields are paths that are left out where an object is compared with its manifest. With IgnoreReleaseContent, the objects
	// of a Helm release are not compared at all.
	IgnoredFields        []string
	IgnoreReleaseContent bool
	// Clone is a folder, in which git is asked about commits if that is in a repository.
	Clone string
	// Shallow leaves out what deployers have applied, and the workloads that operators' objects own.
	Shallow bool
	// Refresh asks each deployer and its sources to fetch now, by an annotation.
	Refresh bool
	// Until, if set, takes the place of the rules. The wait is then shallow, and looks at no pods.
	Until *Until

	// OnLog is given the last lines of a container when it crashes, on any goroutine. With FollowLogs, it is also given each line
	// of the Jobs and hooks that are waited for.
	OnLog      func(Log)
	FollowLogs bool
	// OnProgress is called with each new Status, on the goroutine of Wait. It may call Add.
	OnProgress func(*Status)
	// OnWarning is told what is worth knowing and changes no result, on any goroutine.
	OnWarning func(string)
}

const (
	// DefaultTimeout is the default of Options.Timeout.
	DefaultTimeout = 5 * time.Minute
	// AnyRevision is the Expect.Revision that asks for no particular one.
	AnyRevision = decide.AnyRevision
	// HelmRelease is the Item.Kind that selects the latest revision of a release that Helm itself has installed.
	HelmRelease = read.ReleaseResource
)

// ItemOf selects the object of a manifest, and expects it to be created and to be what the manifest says.
func ItemOf(manifest *unstructured.Unstructured, defaultNamespace string) Item {
	// A manifest that a program has built may hold Go types that JSON does not give, such as int.
	decoded := &unstructured.Unstructured{}
	if data, err := manifest.MarshalJSON(); err == nil && decoded.UnmarshalJSON(data) == nil {
		manifest = decoded
	}
	item := read.ItemOf(manifest, defaultNamespace)
	if item.Expect.Presence == Required {
		item.Expect.Presence = Awaited
	}
	return item
}

// ParseUntil takes what `kubectl wait --for` does: "create", "condition=NAME[=STATUS]" or "jsonpath={PATH}[=VALUE]".
func ParseUntil(text string) (*Until, error) { return read.ParseUntil(text) }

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
	// Until is a condition, a JSONPath or the creation of an object.
	Until = read.Until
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
	// Log is some lines of one container, masked and inert.
	Log = pods.Log
	// Node is an object or a container, with what lies beneath it.
	Node = tree.Node
	// RootCause is an object that is wrong, with what it holds back.
	RootCause = tree.RootCause
)
