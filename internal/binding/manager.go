package binding

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilcache "k8s.io/apimachinery/pkg/util/cache"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned"
)

const (
	checkTimeout = 30 * time.Second
	// minCheckGap turns a burst of changes into a few checks.
	minCheckGap = 100 * time.Millisecond
	// maxUnreadyHoldOff bounds how long an unready kube-apiserver delays a change.
	maxUnreadyHoldOff = 30 * time.Second
)

// Manager keeps the set of bindings current. It polls discovery, the OpenAPI index and its own rights,
// which takes a few small requests however many bindings there are, and no right to watch CRDs or RBAC.
type Manager struct {
	file     []*Source
	interval time.Duration
	resolver resolver
	objects  objects
	root     rest.Interface
	wake     chan struct{}

	published   map[string]summary
	heldOffFrom time.Time
}

// summary is all about an outcome that can change.
type summary struct {
	name      string
	fromFile  bool
	ready     readiness
	id, types string
}

// NewManager returns a Manager for the config file's sources and the cluster's SyncStateBindings.
func NewManager(config *rest.Config, file []*Source, interval time.Duration) (*Manager, error) {
	httpClient, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, err
	}
	client, err := versioned.NewForConfigAndClient(config, httpClient)
	if err != nil {
		return nil, err
	}
	authorization, err := authorizationclient.NewForConfigAndClient(config, httpClient)
	if err != nil {
		return nil, err
	}
	host, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return nil, err
	}
	m := &Manager{file: file, interval: interval, root: client.Discovery().RESTClient(), wake: make(chan struct{}, 1)}
	m.resolver = resolver{
		catalog: &catalog{client: httpClient, host: strings.TrimSuffix(host.String(), "/"), roots: map[string]*discoveryRoot{}},
		schemas: NewSchemas(m.root),
		rights:  &rights{client: authorization, reviews: utilcache.NewExpiring()},
	}
	m.objects.client, m.objects.onChange = client, m.checkSoon
	return m, nil
}

func (m *Manager) checkSoon() {
	select {
	case m.wake <- struct{}{}:
	default:
	}
}

// Run calls publish with the first complete set and with every changed one, until ctx ends.
func (m *Manager) Run(ctx context.Context, publish func(*Set)) {
	for {
		if err := m.check(ctx, publish); err != nil && ctx.Err() == nil {
			klog.FromContext(ctx).Error(err, "Cannot check the bindings; they stay as they are")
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

func (m *Manager) check(lifetime context.Context, publish func(*Set)) error {
	ctx, cancel := context.WithTimeout(lifetime, checkTimeout)
	defer cancel()
	set, outcomes, err := m.survey(lifetime, ctx)
	if err != nil {
		return err
	}
	if m.published == nil || !maps.Equal(m.published, summarize(set, outcomes)) {
		if !m.clusterSettled(ctx) {
			return nil
		}
		// What was read before the cluster said that it is ready may have been incomplete.
		if set, outcomes, err = m.survey(lifetime, ctx); err != nil {
			return err
		}
		publish(set)
		current := summarize(set, outcomes)
		announce(klog.FromContext(ctx), m.published, current)
		m.published = current
	}
	m.objects.report(ctx, outcomes)
	return nil
}

func (m *Manager) survey(lifetime, ctx context.Context) (*Set, []*outcome, error) {
	if err := m.resolver.catalog.refresh(ctx); err != nil {
		return nil, nil, err
	}
	set := &Set{}
	_, notInstalled := m.resolver.catalog.find(&configv1alpha1.ResourceSelector{Group: configv1alpha1.GroupName, Version: configv1alpha1.SchemeGroupVersion.Version, Kind: "SyncStateBinding"})
	fromObjects, err := m.objects.sources(lifetime, ctx, notInstalled == nil)
	if errors.Is(err, errObjectsForbidden) {
		set.Incomplete = err.Error()
	} else if err != nil {
		return nil, nil, err
	}
	outcomes, err := m.resolver.resolve(ctx, slices.Concat(m.file, fromObjects))
	for _, o := range outcomes {
		if o.binding != nil {
			set.Bindings = append(set.Bindings, o.binding)
		}
	}
	slices.SortFunc(set.Bindings, func(a, b *Binding) int {
		return cmp.Or(cmp.Compare(a.Resource, b.Resource), cmp.Compare(a.Namespace, b.Namespace))
	})
	return set, outcomes, err
}

// clusterSettled is false while kube-apiserver is starting. It answers discovery before it has loaded
// CRDs and RBAC, and believing that would make every view of a custom kind vanish for a moment.
func (m *Manager) clusterSettled(ctx context.Context) bool {
	var code int
	m.root.Get().AbsPath("/readyz").MaxRetries(0).Do(ctx).StatusCode(&code)
	if code != 0 && code < http.StatusInternalServerError {
		m.heldOffFrom = time.Time{}
		return true
	}
	if m.heldOffFrom.IsZero() {
		m.heldOffFrom = time.Now()
	}
	return time.Since(m.heldOffFrom) > maxUnreadyHoldOff
}

func summarize(set *Set, outcomes []*outcome) map[string]summary {
	summaries := make(map[string]summary, len(outcomes))
	for _, o := range outcomes {
		s := summary{ready: o.ready, name: o.source.Name, fromFile: o.source.FromFile}
		if o.binding != nil {
			s.id, s.types = o.binding.ID, fmt.Sprint(o.binding.GenerationTypes)
		}
		summaries[o.source.String()] = s
	}
	if set.Incomplete != "" {
		summaries["every SyncStateBinding"] = summary{name: "*", ready: readiness{metav1.ConditionFalse, configv1alpha1.ReasonMissingPermission, set.Incomplete}}
	}
	return summaries
}
