package graph

import (
	"context"
	"strings"

	"github.com/tidwall/gjson"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// target is what is kept of a whole object.
type target struct {
	edges []projection.Edge
	// edgesErr says why there may be more edges.
	edgesErr error
	remark   remark
	// webhooks are the names of a webhook configuration's entries.
	webhooks []string
}

func (g *Graph) newTarget(ctx context.Context, r ref, object []byte) *target {
	links, err := catalog.Links(r.kind.CatalogKind(), g.reader.Rule(ctx, r.kind, r.namespace), object)
	t := &target{edges: links.Edges, edgesErr: err}
	if remarkOn := remarks[r.kind.Resource()]; remarkOn != nil {
		t.remark = remarkOn(gjson.ParseBytes(object))
	}
	if r.kind.GVR.Group == admissionGroup {
		for _, name := range gjson.GetBytes(object, "webhooks.#.name").Array() {
			t.webhooks = append(t.webhooks, name.Str)
		}
	}
	return t
}

func (g *Graph) getTarget(ctx context.Context, r ref) (*target, error) {
	object, err := g.reader.Target(ctx, r.kind, r.namespace, r.name)
	switch {
	case apierrors.IsNotFound(err):
		return nil, read.ErrNotFound
	case err != nil:
		return nil, err
	}
	return g.newTarget(ctx, r, object), nil
}

func (g *Graph) listTargets(ctx context.Context, scope ref) (map[ref]*target, error) {
	all := map[ref]*target{}
	return all, g.reader.EachTarget(ctx, scope.kind, scope.namespace, func(object gjson.Result) {
		metadata := object.Get("metadata")
		r := newRef(scope.kind, strings.Clone(metadata.Get("namespace").Str), strings.Clone(metadata.Get("name").Str))
		all[r] = g.newTarget(ctx, r, []byte(object.Raw))
	})
}

func (g *Graph) getViews(ctx context.Context, r ref) ([]*v1alpha1.SyncState, error) {
	return g.reader.Get(ctx, read.Item{Kind: r.kind.Resource(), Namespace: r.namespace, Name: r.name})
}

func (g *Graph) listViews(ctx context.Context, scope ref) (map[ref][]*v1alpha1.SyncState, error) {
	states, err := g.reader.List(ctx, read.Item{Kind: scope.kind.Resource(), Namespace: scope.namespace})
	all := map[ref][]*v1alpha1.SyncState{}
	for _, state := range states {
		r := newRef(scope.kind, state.Namespace, state.Spec.Target.Name)
		all[r] = append(all[r], state)
	}
	return all, err
}
