// Package pods looks beneath an object's sync state, with the caller's own permissions. Check says whether a
// workload's current pods are ready and staying up, and what keeps them from it. Explain builds the tree from any object
// down to the cause, and Render prints it.
//
// An Inspector lists and watches each kind once for each namespace, however many objects it is asked about. It never
// requests a Secret.
package pods

import (
	"context"
	"net/http"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	// DefaultMaxRestarts is the usual value of Options.MaxRestarts.
	DefaultMaxRestarts = 3
	// DefaultStableFor is how long a container must have run if it has no readiness probe, or has restarted.
	DefaultStableFor = 5 * time.Second
)

// Options say how strict an Inspector is.
type Options struct {
	// StableFor is how long every pod must have been up. If it is nil, DefaultStableFor applies.
	StableFor *time.Duration
	// ErrorGrace is how long an image or configuration error must last to be fatal.
	ErrorGrace time.Duration
	// MaxRestarts is the number of restarts that makes a crash fatal.
	MaxRestarts int32
	// Evaluate gives the sync state of an owned object in a tree. It may be nil, or return nil.
	Evaluate func(context.Context, schema.GroupVersionResource, *unstructured.Unstructured) *v1alpha1.SyncState
}

// Inspector answers questions about what objects own. It is safe for concurrent use.
type Inspector struct {
	options  Options
	client   kubernetes.Interface
	dynamic  dynamic.Interface
	metadata metadata.Interface
	clock    *clock
	// lifetime ends the watches, which outlive the calls that start them.
	lifetime context.Context
	changed  chan struct{}

	mutex      sync.Mutex
	namespaces map[string]*namespaceCache

	ownership ownershipCache
}

// NewInspector returns an Inspector whose watches end with ctx. It makes no request.
func NewInspector(ctx context.Context, config *rest.Config, options Options) (*Inspector, error) {
	i := &Inspector{
		options: options, lifetime: ctx, clock: &clock{now: time.Now},
		changed: make(chan struct{}, 1), namespaces: map[string]*namespaceCache{},
	}
	config = rest.CopyConfig(config)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return &dateReader{next: next, clock: i.clock} })
	// The search for owned objects lists deprecated kinds too, which the caller did not ask about.
	config.WarningHandlerWithContext = rest.NoWarnings{}
	httpClient, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, err
	}
	if i.dynamic, err = dynamic.NewForConfigAndClient(config, httpClient); err != nil {
		return nil, err
	}
	if i.metadata, err = metadata.NewForConfigAndClient(config, httpClient); err != nil {
		return nil, err
	}
	config.AcceptContentTypes = runtime.ContentTypeProtobuf + "," + runtime.ContentTypeJSON
	if i.client, err = kubernetes.NewForConfigAndClient(config, httpClient); err != nil {
		return nil, err
	}
	return i, nil
}

// Changed receives a value when a Check may have a new result. Changes that come close together are sent as one.
func (i *Inspector) Changed() <-chan struct{} { return i.changed }

func (i *Inspector) notify() {
	select {
	case i.changed <- struct{}{}:
	default:
	}
}

// Prefetch starts the lists that a Check of the object will wait for, so that those of many objects run side by side.
func (i *Inspector) Prefetch(state *v1alpha1.SyncState) {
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
}

func (i *Inspector) namespace(name string) *namespaceCache {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	if cache := i.namespaces[name]; cache != nil {
		return cache
	}
	core, apps, batch := i.client.CoreV1(), i.client.AppsV1(), i.client.BatchV1()
	everything, warnings := metav1.ListOptions{}, metav1.ListOptions{FieldSelector: "type=Warning"}
	workloads := func(from source) *store[*workload] { return newStore(i, name, from, newWorkload) }
	cache := &namespaceCache{
		pods:   newStore(i, name, sourceOf("pods", core.Pods(name), everything), newPod),
		events: newStore(i, name, sourceOf("events", core.Events(name), warnings), newEvent),
		workloads: map[kind]*store[*workload]{
			kindDeployment:            workloads(sourceOf("deployments", apps.Deployments(name), everything)),
			kindReplicaSet:            workloads(sourceOf("replicasets", apps.ReplicaSets(name), everything)),
			kindStatefulSet:           workloads(sourceOf("statefulsets", apps.StatefulSets(name), everything)),
			kindDaemonSet:             workloads(sourceOf("daemonsets", apps.DaemonSets(name), everything)),
			kindControllerRevision:    workloads(sourceOf("controllerrevisions", apps.ControllerRevisions(name), everything)),
			kindJob:                   workloads(sourceOf("jobs", batch.Jobs(name), everything)),
			kindCronJob:               workloads(sourceOf("cronjobs", batch.CronJobs(name), everything)),
			kindReplicationController: workloads(sourceOf("replicationcontrollers", core.ReplicationControllers(name), everything)),
		},
	}
	i.namespaces[name] = cache
	return cache
}
