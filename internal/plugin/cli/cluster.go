package cli

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/discovery"

	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

// Discover returns what the cluster served when it was first asked.
func (e *Env) Discover(ctx context.Context) (*kinds.Set, error) {
	err := e.Connect()
	if err == nil && e.kinds == nil {
		e.kinds, err = kinds.Discover(ctx, discovery.NewDiscoveryClient(e.Clientset.Discovery().RESTClient()), e.Warn)
	}
	return e.kinds, err
}

// FindKind takes what kubectl does (toy, toys.example.com, deploy) and this API's own pods.core.
func (e *Env) FindKind(word string) (*kinds.Kind, error) {
	served, err := e.Discover(e.lifetime)
	if err != nil {
		return nil, err
	}
	return served.Find(e.lifetime, word)
}

// Bound asks the server what it has bound, which needs no permission.
func (e *Env) Bound(ctx context.Context) (*views.BoundList, error) {
	bound, err := views.ReadBound(ctx, e.Clientset.Discovery().RESTClient(), "")
	if apierrors.IsNotFound(err) {
		return nil, client.ErrNotInstalled
	}
	return bound, err
}

// Selector is an argument whose kind has been looked up.
type Selector struct {
	client.Target
	Kind *kinds.Kind
}

// ArgumentSelectors is ParseArguments for the commands that need no sync state, and so no reader.
func (e *Env) ArgumentSelectors(args []string, reporter string) ([]Selector, error) {
	items, err := ParseArguments(args, reporter)
	var selectors []Selector
	for _, item := range items {
		word, reporter := v1alpha1.SplitReporter(item.Kind)
		kind, err := e.FindKind(word)
		if err != nil {
			return nil, err
		}
		if kind.Namespaced {
			item.Namespace = e.Namespace
		}
		if err := item.Validate(); err != nil {
			return nil, err
		}
		target := client.Target{Resource: v1alpha1.JoinReporter(kind.Resource(), reporter), Namespace: item.Namespace, Name: item.Name}
		selectors = append(selectors, Selector{Target: target, Kind: kind})
	}
	return selectors, err
}
