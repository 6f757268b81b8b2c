package plugin

import (
	"context"
	"errors"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/syncstate/syncstate/internal/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// fetch returns a selector's views, under their names in the collections.
func (p *plugin) fetch(ctx context.Context, s selector) (*v1alpha1.SyncStateList, error) {
	if s.name == "" {
		return views.Of(p.clientset, s.namespaced, s.namespace).List(ctx, s.listOptions())
	}
	state, err := p.states.Get(ctx, s.target())
	if err != nil {
		return nil, err
	}
	state.Name = v1alpha1.JoinName(s.resource, s.name)
	return &v1alpha1.SyncStateList{Items: []v1alpha1.SyncState{*state}}, nil
}

// fetchAll returns what it can get, and an error for the rest.
func (p *plugin) fetchAll(ctx context.Context, selectors []selector) ([]*v1alpha1.SyncStateList, error) {
	lists := make([]*v1alpha1.SyncStateList, len(selectors))
	var lines []string
	for i, s := range selectors {
		var err error
		if lists[i], err = p.fetch(ctx, s); err != nil {
			lists[i] = &v1alpha1.SyncStateList{}
			if line := explain(err); !apierrors.IsForbidden(err) || len(lines) == 0 {
				lines = append(lines, line)
			}
		}
	}
	if len(lines) > 0 {
		return lists, errors.New(strings.Join(lines, "\n"))
	}
	return lists, nil
}

func itemsOf(lists []*v1alpha1.SyncStateList) []v1alpha1.SyncState {
	var items []v1alpha1.SyncState
	for _, list := range lists {
		items = append(items, list.Items...)
	}
	return items
}
