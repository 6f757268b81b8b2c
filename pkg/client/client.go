// Package client reads, reports and waits for sync states. It is what a controller calls.
//
// Calls about one object use its kind's subresource, so the permission "<resource>/syncstate" is enough.
// If that is forbidden they try the collection. The sync state of a cluster-scoped target is returned
// as a SyncState without a namespace.
package client

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned"
	"github.com/syncstate/syncstate/pkg/generated/clientset/versioned/scheme"
)

// Client is safe for concurrent use.
type Client struct {
	clientset versioned.Interface
	dryRun    []string
}

// New returns a Client over a clientset, which may be the generated fake.
func New(clientset versioned.Interface) *Client { return &Client{clientset: clientset} }

// NewForConfig returns a Client for a cluster.
func NewForConfig(config *rest.Config) (*Client, error) {
	clientset, err := versioned.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	return New(clientset), nil
}

// DryRun returns a Client whose marks are checked by the server and the target, and not stored.
func (c *Client) DryRun() *Client {
	return &Client{clientset: c.clientset, dryRun: []string{metav1.DryRunAll}}
}

// Target is an object as the caller saw it.
type Target struct {
	// Resource is spelled like "toys.example.com" or "pods.core", or "pods.core~lb" for a reporter.
	Resource string
	// Namespace is empty for a cluster-scoped object.
	Namespace, Name string
	// UID, if set, keeps a call off another object of the same name.
	UID types.UID
	// Generation is the one that a mark is about, or that Wait waits for.
	Generation int64
	// Revision, if set, is the one that a mark is about, such as a commit.
	Revision string
}

// TargetOf describes an object. Pass the very copy whose spec was processed: a fresher one would claim
// a generation that has not been synced.
func TargetOf(resource schema.GroupResource, object metav1.Object) Target {
	return Target{
		Resource: v1alpha1.TargetResource(resource), Namespace: object.GetNamespace(), Name: object.GetName(),
		UID: object.GetUID(), Generation: object.GetGeneration(),
	}
}

// ForReporter returns the same object as the target of a reporter: a further sync state, with a binding and
// permissions of its own. The empty reporter is the kind's ordinary sync state.
func (t Target) ForReporter(reporter string) Target {
	resource, _ := v1alpha1.SplitReporter(t.Resource)
	t.Resource = v1alpha1.JoinReporter(resource, reporter)
	return t
}

// AtRevision returns the same object as the target of marks about a revision of its source, such as a commit.
func (t Target) AtRevision(revision string) Target {
	t.Revision = revision
	return t
}

// String returns "<namespace>/<resource>:<name>".
func (t Target) String() string {
	if t.Namespace == "" {
		return t.viewName()
	}
	return t.Namespace + "/" + t.viewName()
}

func (t Target) viewName() string { return v1alpha1.JoinName(t.Resource, t.Name) }

func (c *Client) collection(t Target) views.Collection {
	return views.Of(c.clientset, t.Namespace != "", t.Namespace)
}

// Get returns a target's sync state, from a consistent read.
func (c *Client) Get(ctx context.Context, target Target) (*v1alpha1.SyncState, error) {
	state, err := c.byEitherRoute(target, func(route views.Route, name string) (*v1alpha1.SyncState, error) {
		return route.Get(ctx, name, metav1.GetOptions{})
	})
	if err == nil && target.replacedBy(state) {
		return nil, target.gone("replaced")
	}
	return state, err
}

// IsSynced reports whether a state's current generation is synced.
func IsSynced(state *v1alpha1.SyncState) bool { return views.HasSynced(state, 0) }

// IsFailed reports whether a state is that of a failed sync or deletion.
func IsFailed(state *v1alpha1.SyncState) bool { return views.Failed(state) }

// IsStalled reports whether the target's controller has given up.
func IsStalled(state *v1alpha1.SyncState) bool { return views.Stalled(state) }

func (t Target) replacedBy(state *v1alpha1.SyncState) bool {
	return t.UID != "" && state.Spec.Target.UID != t.UID
}

// routeCall is one request, which can be made on either route.
type routeCall func(route views.Route, name string) (*v1alpha1.SyncState, error)

func (c *Client) byEitherRoute(target Target, call routeCall) (*v1alpha1.SyncState, error) {
	collection := c.collection(target)
	state, err := call(collection.For(target.Resource), target.Name)
	if lacksPermission(err) {
		other, otherErr := call(collection.Route, target.viewName())
		if !lacksPermission(otherErr) {
			state, err = other, otherErr
		}
	}
	if err != nil {
		return nil, classify(err)
	}
	state.Name = target.Name
	return state, nil
}

// List returns the sync states of every bound kind in a namespace, or with "" in all. It needs the permission
// to list syncstates. If a kind cannot be read, it returns what there is and an error that wraps ErrPartialList:
// that kind has only its last known entries, with the reason Unreadable.
func (c *Client) List(ctx context.Context, namespace string, options metav1.ListOptions) ([]v1alpha1.SyncState, error) {
	return c.list(ctx, true, namespace, options)
}

// ListClusterScoped is List for cluster-scoped kinds. It needs the permission to list clustersyncstates.
func (c *Client) ListClusterScoped(ctx context.Context, options metav1.ListOptions) ([]v1alpha1.SyncState, error) {
	return c.list(ctx, false, "", options)
}

func (c *Client) list(ctx context.Context, namespaced bool, namespace string, options metav1.ListOptions) ([]v1alpha1.SyncState, error) {
	raw := c.restClient()
	if raw == nil {
		list, err := views.Of(c.clientset, namespaced, namespace).List(ctx, options)
		if err != nil {
			return nil, classify(err)
		}
		return list.Items, nil
	}
	// The generated clients do not return the warnings.
	result := raw.Get().NamespaceIfScoped(namespace, namespace != "").Resource(views.CollectionResource(namespaced)).
		VersionedParams(&options, scheme.ParameterCodec).Do(ctx)
	if err := result.Error(); err != nil {
		return nil, classify(err)
	}
	var list v1alpha1.SyncStateList
	data, _ := result.Raw()
	errs := []error{json.Unmarshal(data, &list)}
	for _, warning := range result.Warnings() {
		if cause, partial := strings.CutPrefix(warning.Text, v1alpha1.PartialListWarning); partial {
			errs = append(errs, fmt.Errorf("%w%s", ErrPartialList, cause))
		}
	}
	return list.Items, errors.Join(errs...)
}

// restClient is nil for the fake.
func (c *Client) restClient() *rest.RESTClient {
	raw, _ := c.clientset.SyncstateV1alpha1().RESTClient().(*rest.RESTClient)
	return raw
}
