package decide

import (
	"cmp"
	"path"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/internal/shared/wait/follow"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// The defaults of Policy.
const (
	DefaultErrorGrace = 10 * time.Second
	DefaultStableFor  = 5 * time.Second
)

// Policy says how strict a wait is. The zero value has the defaults.
type Policy struct {
	// Strict passes nothing that is unverified or was not covered.
	Strict bool
	// FailFast ends the wait when a container keeps crashing, or its image or configuration is wrong.
	FailFast bool
	// ThroughErrors keeps waiting whatever a view reports.
	ThroughErrors bool
	// Drained also waits until a workload's old pods are gone.
	Drained bool
	// ErrorGrace is how long an error that is not final must stand. By default that is 10 seconds, and then until the controller
	// has tried again.
	ErrorGrace *time.Duration
	// StableFor is how long every pod must have been ready. By default every container must have run for 5 seconds, or
	// longer after a crash.
	StableFor *time.Duration
}

// Ref names one sync state.
type Ref struct {
	Cluster string
	// Resource is spelled like "pods.core", or for a reporter like "pods.core~lb".
	Resource, Namespace, Name string
}

// String returns "<cluster>/<namespace>/<resource>:<name>", without the parts that are empty.
func (r Ref) String() string {
	return path.Join(r.Cluster, r.Namespace, v1alpha1.JoinName(r.Resource, r.Name))
}

// Local returns the ref without its cluster.
func (r Ref) Local() Ref {
	r.Cluster = ""
	return r
}

// Short spells the object as kubectl's arguments do, such as "deployment/web". kind may be empty.
func (r Ref) Short(kind string) string {
	resource, reporter := v1alpha1.SplitReporter(r.Resource)
	return v1alpha1.JoinReporter(strings.ToLower(cmp.Or(kind, resource)), reporter) + "/" + r.Name
}

// AnyRevision is the Expect.Revision that asks for no particular one.
const AnyRevision = "any"

// Expect is what an object must come to. The zero value asks for its current generation to be synced.
type Expect struct {
	// Generation, unless it is 0, asks for that generation or a later one.
	Generation int64
	// UID, if set, keeps another object of the same name from standing in.
	UID types.UID
	// Manifest, if set, must be what the live object is. It holds only what decoding JSON gives, and must not change during the wait.
	Manifest *unstructured.Unstructured
	// Revision asks for a commit, a name in the clone, a digest or a version. By default, a deployer of the clone's repository must
	// reach its branch as the clone last saw it.
	Revision string
	// Deleted asks for the object, and its pods, to be gone.
	Deleted  bool
	Presence Presence
}

// Presence says what it means that an object, or its kind, does not exist.
type Presence int

const (
	// Required makes it an error.
	Required Presence = iota
	// Awaited waits for its creation.
	Awaited
	// Optional skips it, as for a hook.
	Optional
	// Excluded skips it whether it exists or not.
	Excluded
)

// Plan is how one cluster is read in one round.
type Plan struct {
	Scopes []*Scope
	// Gaps are what the scopes leave out.
	Gaps []Gap
	// Excluded are the objects to skip, by resource and name.
	Excluded map[Ref]bool
	Skew     follow.Skew
	// Pods is nil for a wait that looks at views alone.
	Pods Pods
	Descent
}

// Scope is the objects that one list and one watch deliver.
type Scope struct {
	// Selection stays the same from round to round, however its objects are spread over scopes.
	Selection string
	// Resource is empty for all that the server has bound, and Namespace for all namespaces.
	Resource, Namespace string
	// KindName is empty unless the scope has one kind, which the cluster serves.
	KindName string
	// Names are empty for a live set, whose members come and go.
	Names []string
	// Expect has an entry for each name, and for a live set one for "".
	Expect map[string]Expect
	// Implied says that the kind was not named, and ImpliedReporter that the reporter was not.
	Implied, ImpliedReporter bool
	// Passive says that nothing ever reports on the kind.
	Passive bool
}

// Selects reports whether an object of the scope's kind can belong to it.
func (s *Scope) Selects(name string) bool {
	_, named := s.Expect[name]
	return named || len(s.Names) == 0
}

// Update is news of a scope.
type Update = follow.Update[*v1alpha1.SyncState]

// Refusal is an error that says why objects will not be read.
type Refusal struct {
	Reason Reason
	Cause  error
}

func (r *Refusal) Error() string { return r.Cause.Error() }

func (r *Refusal) Unwrap() error { return r.Cause }

// Pods answers from memory what has been seen beneath an object. It never blocks.
type Pods interface {
	// Check looks at an object's pods as they stand at a time.
	Check(state *v1alpha1.SyncState, at time.Time) Check
	// Remaining looks for the pods of a workload that is gone, or that another of its name has replaced.
	Remaining(ref Ref, replaced bool) Check
}

// Check is what an object's pods add to its sync state.
type Check struct {
	// Stale says that not all of it has been read in this round.
	Stale bool
	// Err says why the pods cannot be read now, and Unchecked why they will not be.
	Err, Unchecked error
	// Waiting says why a workload must not pass yet, even if its view is Synced.
	Waiting string
	// OldPods counts a workload's pods that are terminating, or that its rollout has yet to remove.
	OldPods int
	// AwaitsAttempt says that a workload's pods have not failed since the wait began, and that it would be seen if they did.
	AwaitsAttempt bool
	// FailedAgain says that they have.
	FailedAgain bool
	// Superseded is set for a Pod, ReplicaSet or Job that its owner has replaced, or is replacing.
	Superseded bool
	// Outgoing is set as well while a rollout has yet to remove the Pod or to scale the ReplicaSet down.
	Outgoing bool
	// AwaitsConsumer is set for a claim that is not bound until a pod uses it.
	AwaitsConsumer bool
	// Causes are what holds the current pods back, the fatal ones first.
	Causes []tree.Cause
	// RecheckAt, unless it is zero, is when the result changes even if no object does.
	RecheckAt time.Time
}
