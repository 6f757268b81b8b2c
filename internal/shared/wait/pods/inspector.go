// Package pods looks beneath an object's sync state, with the caller's own permissions. Check says whether a workload's
// current pods are ready and staying up, and what keeps them from it. Explain builds their part of a tree.
//
// An Inspector lists and watches each kind once for each namespace, however many objects it is asked about.
package pods

import (
	"context"
	"slices"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/internal/shared/wait/follow"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// The usual values of Options.
const (
	DefaultMaxRestarts = 3
	DefaultLogLines    = 10
	// MaxLogLines is the limit of Options.LogLines.
	MaxLogLines = 1000
)

// Options say how strict an Inspector is.
type Options struct {
	// StableFor is as in decide.Policy.
	StableFor *time.Duration
	// ErrorGrace is how long an image or configuration error must last to be fatal.
	ErrorGrace time.Duration
	// MaxRestarts is the number of restarts that makes a crash fatal.
	MaxRestarts int32
	// Shallow keeps the workloads that an operator's object owns from holding it back.
	Shallow bool
	// LogLines is how many of a container's last lines a tree shows.
	LogLines int
	// OneLook counts a ready pod as up at once unless it has restarted, for a caller who does not wait to see whether it stays so.
	OneLook bool
	// ClusterWide lists each kind once for all namespaces, and follows no change. It is for one look at a whole cluster.
	ClusterWide bool
	// OnChange, if set, is called when a Check may have a new result. It must not block.
	OnChange func()
}

// Inspector answers questions about the pods of one cluster. It is safe for concurrent use.
type Inspector struct {
	options  Options
	client   kubernetes.Interface
	follower *follow.Follower
	clock    *follow.Clock
	now      func() time.Time
	// lifetime ends the watches, which outlive the calls that start them.
	lifetime   context.Context
	placements *store[*placement]

	mutex            sync.Mutex
	namespaces       map[string]*namespaceCache
	started          []anyStore
	clusterWideLists map[string]clusterWideList
}

var _ decide.Pods = (*Inspector)(nil)

// NewInspector returns an Inspector whose watches end with ctx. It makes no request.
func NewInspector(ctx context.Context, client kubernetes.Interface, follower *follow.Follower, clock *follow.Clock, options Options) *Inspector {
	i := &Inspector{
		options: options, client: client, follower: follower, clock: clock, now: time.Now, lifetime: ctx,
		namespaces: map[string]*namespaceCache{}, clusterWideLists: map[string]clusterWideList{},
	}
	i.placements = newStore(i, metav1.NamespaceAll, source{resource: "workloads", read: i.readPlacements}, newPlacement)
	return i
}

// Refresh lists everything again. Until that has been answered, a Check is stale.
func (i *Inspector) Refresh() {
	i.mutex.Lock()
	started := slices.Clone(i.started)
	i.mutex.Unlock()
	for _, s := range started {
		s.restart()
	}
}

func (i *Inspector) startStore(s anyStore) {
	s.restart()
	i.mutex.Lock()
	defer i.mutex.Unlock()
	i.started = append(i.started, s)
}

func (i *Inspector) changed() {
	if i.options.OnChange != nil {
		i.options.OnChange()
	}
}

// prefetch starts the lists that a look at the object will need, so that they run side by side.
func (i *Inspector) prefetch(state *v1alpha1.SyncState) {
	kind, isWorkload := workloadKinds[state.Spec.Target.Resource]
	if !isWorkload || kind == kindCronJob {
		return
	}
	cache := i.namespace(state.Namespace)
	cache.pods.start()
	if kind != kindPod {
		cache.workloads[kind].start()
	}
	if kind == kindDeployment {
		cache.workloads[kindReplicaSet].start()
	}
}

// namespaceCache holds a namespace's stores. Each starts when it is first read.
type namespaceCache struct {
	pods      *store[*pod]
	events    *store[*event]
	workloads map[kind]*store[*workload]
	// claims is guarded by the Inspector's mutex.
	claims map[string]*store[*waitingClaim]
}

func (i *Inspector) namespace(name string) *namespaceCache {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	if cache := i.namespaces[name]; cache != nil {
		return cache
	}
	core, apps, batch := i.client.CoreV1(), i.client.AppsV1(), i.client.BatchV1()
	scope := i.scopeOf(name)
	workloads := func(from source) *store[*workload] { return newStore(i, name, i.narrow(from, name), newWorkload) }
	cache := &namespaceCache{
		pods:   newStore(i, name, i.narrow(sourceOf("pods", core.Pods(scope), ""), name), newPod),
		events: newStore(i, name, i.narrow(sourceOf("events", core.Events(scope), "type=Warning"), name), newEvent),
		workloads: map[kind]*store[*workload]{
			kindDeployment:            workloads(sourceOf("deployments", apps.Deployments(scope), "")),
			kindReplicaSet:            workloads(sourceOf("replicasets", apps.ReplicaSets(scope), "")),
			kindStatefulSet:           workloads(sourceOf("statefulsets", apps.StatefulSets(scope), "")),
			kindDaemonSet:             workloads(sourceOf("daemonsets", apps.DaemonSets(scope), "")),
			kindControllerRevision:    workloads(sourceOf("controllerrevisions", apps.ControllerRevisions(scope), "")),
			kindJob:                   workloads(sourceOf("jobs", batch.Jobs(scope), "")),
			kindCronJob:               workloads(sourceOf("cronjobs", batch.CronJobs(scope), "")),
			kindReplicationController: workloads(sourceOf("replicationcontrollers", core.ReplicationControllers(scope), "")),
		},
		claims: map[string]*store[*waitingClaim]{},
	}
	for _, kind := range operandKinds {
		workloads := cache.workloads[kind]
		workloads.isDenied = func(ctx context.Context) bool { return i.mayNotList(ctx, workloads.source.resource, scope) }
	}
	i.namespaces[name] = cache
	return cache
}
