// Package bindings keeps the server's bindings current: it follows the SyncStateBindings, the cluster's kinds and the
// server's own permissions, and reports what has become of each binding.
package bindings

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned"
)

const (
	checkTimeout = 30 * time.Second
	// schemaTimeout keeps one slow aggregated API from holding up every other binding.
	schemaTimeout = 5 * time.Second
	// minCheckGap turns a burst of changes into a few checks.
	minCheckGap = 100 * time.Millisecond
	// maxUnreadyHoldOff bounds how long an unready kube-apiserver delays a change.
	maxUnreadyHoldOff = 30 * time.Second
	// maxUncheckedTime is how long checks may fail before the set counts as incomplete.
	maxUncheckedTime = time.Minute
)

// Manager keeps the set of bindings current. It polls discovery, the OpenAPI index and its own permissions, which takes
// a few small requests however many kinds are bound, and no permission to watch CRDs or RBAC.
type Manager struct {
	file     []*binding.Source
	interval time.Duration
	wake     chan struct{}

	root        rest.Interface
	discovery   *kinds.Poller
	schemas     *binding.SchemaClient
	permissions *permissions
	objects     *bindingObjects

	published    *binding.Set
	heldOffSince time.Time
	failingSince time.Time
}

// NewManager returns a Manager for the config file's sources and the cluster's SyncStateBindings.
func NewManager(config *rest.Config, file []*binding.Source, interval time.Duration) (*Manager, error) {
	client, err := versioned.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	authorization, err := authorizationclient.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	discovery, err := kinds.NewPoller(config)
	if err != nil {
		return nil, err
	}
	root := client.Discovery().RESTClient()
	m := &Manager{
		file: file, interval: interval, wake: make(chan struct{}, 1),
		root: root, discovery: discovery, schemas: binding.NewSchemaClient(root, schemaTimeout), permissions: newPermissions(authorization),
	}
	m.objects = &bindingObjects{client: client, onChange: m.checkSoon}
	return m, nil
}

func (m *Manager) checkSoon() {
	select {
	case m.wake <- struct{}{}:
	default:
	}
}

// Run calls publish with the first set and with every changed one, until ctx ends.
func (m *Manager) Run(ctx context.Context, publish func(*binding.Set)) {
	for {
		err := m.check(ctx, publish)
		if err == nil {
			m.failingSince = time.Time{}
		} else if ctx.Err() == nil {
			m.handleFailure(ctx, err, publish)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(m.interval):
		case <-m.wake:
			time.Sleep(minCheckGap)
		}
	}
}

func (m *Manager) check(lifetime context.Context, publish func(*binding.Set)) error {
	ctx, cancel := context.WithTimeout(lifetime, checkTimeout)
	defer cancel()
	current, err := m.resolve(lifetime, ctx)
	if err != nil {
		return err
	}
	if current.Equal(m.published) {
		m.heldOffSince = time.Time{}
	} else {
		if m.holdsOff(ctx) {
			// Its denials must not outlast the start.
			clear(m.permissions.reviews)
			return nil
		}
		// What was read before the cluster said that it is ready may have been incomplete.
		current, err = m.resolve(lifetime, ctx)
		if err != nil {
			return err
		}
		m.activate(ctx, current, publish)
	}
	m.objects.writeStatuses(ctx, current.Declared[len(m.file):])
	return nil
}

// resolve reads the cluster, and works out the bindings from it.
func (m *Manager) resolve(lifetime, ctx context.Context) (*binding.Set, error) {
	d, err := m.discovery.Get(ctx)
	if err != nil {
		return nil, err
	}
	unlisted := m.objects.refresh(lifetime, ctx, d)
	m.permissions.expire(time.Now())
	set, err := binding.Resolve(slices.Concat(m.file, m.objects.sources()), d, binding.Cluster{
		Schemas: func(needed []schema.GroupVersionKind) binding.Schemas {
			schemas, err := m.schemas.Get(ctx, needed)
			if err != nil {
				klog.FromContext(ctx).V(2).Info("Keeping the known schemas", "err", err)
			}
			return schemas
		},
		Allows: func(rule rbacv1.PolicyRule, namespace string) (bool, error) {
			return m.permissions.allows(ctx, rule, namespace)
		},
	})
	if err == nil && unlisted != nil {
		set.Incomplete = unlisted.Error()
	}
	return set, err
}

func (m *Manager) activate(ctx context.Context, current *binding.Set, publish func(*binding.Set)) {
	if !current.Equal(m.published) {
		publish(current)
	}
	reportChanges(klog.FromContext(ctx), readinesses(m.published), readinesses(current))
	m.published = current
}

// holdsOff is true while kube-apiserver is starting. It answers before it has loaded CRDs and RBAC, and believing it
// would make custom kinds vanish for a moment and permissions look missing. Until RBAC is loaded, /readyz is a 403 too.
func (m *Manager) holdsOff(ctx context.Context) bool {
	var code int
	m.root.Get().AbsPath("/readyz").MaxRetries(0).Do(ctx).StatusCode(&code)
	if code == http.StatusOK {
		m.heldOffSince = time.Time{}
		return false
	}
	if m.heldOffSince.IsZero() {
		m.heldOffSince = time.Now()
	}
	return time.Since(m.heldOffSince) < maxUnreadyHoldOff
}

// handleFailure keeps the bindings. After a while it says that there may be others by now.
func (m *Manager) handleFailure(ctx context.Context, err error, publish func(*binding.Set)) {
	klog.FromContext(ctx).Error(err, "Cannot check the bindings; they stay as they are")
	// The informer would back off for up to a minute, and miss changes meanwhile.
	m.objects.stopWatch()
	// A kube-apiserver that comes back gets the whole hold-off.
	m.heldOffSince = time.Time{}
	if m.failingSince.IsZero() {
		m.failingSince = time.Now()
	}
	if m.published == nil || m.published.Incomplete != "" || time.Since(m.failingSince) < maxUncheckedTime {
		return
	}
	set := *m.published
	set.Incomplete = fmt.Sprintf("the syncstate server cannot check its bindings: %v", err)
	m.activate(ctx, &set, publish)
}
