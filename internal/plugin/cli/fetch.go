package cli

import (
	"context"
	"errors"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/syncstate/syncstate/internal/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Fetch returns a selector's views, under their names in the collections.
func (e *Env) Fetch(ctx context.Context, s Selector) (*v1alpha1.SyncStateList, error) {
	if s.Name == "" {
		return views.Of(e.Clientset, s.Namespaced, s.Namespace).List(ctx, s.ListOptions())
	}
	state, err := e.States.Get(ctx, s.Target())
	if err != nil {
		return nil, err
	}
	state.Name = v1alpha1.JoinName(s.Resource, s.Name)
	return &v1alpha1.SyncStateList{Items: []v1alpha1.SyncState{*state}}, nil
}

// FetchAll returns what it can get, and an error for the rest.
func (e *Env) FetchAll(ctx context.Context, selectors []Selector) ([]*v1alpha1.SyncStateList, error) {
	lists := make([]*v1alpha1.SyncStateList, len(selectors))
	var lines []string
	for i, s := range selectors {
		var err error
		if lists[i], err = e.Fetch(ctx, s); err != nil {
			lists[i] = &v1alpha1.SyncStateList{}
			if line := Explain(err); !apierrors.IsForbidden(err) || len(lines) == 0 {
				lines = append(lines, line)
			}
		}
	}
	if len(lines) > 0 {
		return lists, errors.New(strings.Join(lines, "\n"))
	}
	return lists, nil
}

// ItemsOf joins the items of lists.
func ItemsOf(lists []*v1alpha1.SyncStateList) []v1alpha1.SyncState {
	var items []v1alpha1.SyncState
	for _, list := range lists {
		items = append(items, list.Items...)
	}
	return items
}
