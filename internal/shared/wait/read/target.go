package read

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

var errWholeSecret = errors.New("a Secret is never read whole")

// List returns the views of an item's live set, with those of the reporters that the caller can see. A part of them is an error.
func (r *Reader) List(ctx context.Context, item Item) ([]*v1alpha1.SyncState, error) {
	plan, err := r.Plan(ctx, []Item{item})
	if err != nil {
		return nil, err
	}
	var states []*v1alpha1.SyncState
	for _, update := range plan.ReadAll(ctx) {
		_, refused := errors.AsType[*decide.Refusal](update.Err)
		switch {
		case refused && update.Stream.ImpliedReporter:
		case update.Err != nil:
			return nil, update.Err
		case update.Snapshot.Refused["*"] != nil:
			return nil, update.Snapshot.Refused["*"]
		case update.Snapshot.Partial != "":
			return nil, errors.New(update.Snapshot.Partial)
		default:
			states = append(states, update.Snapshot.Items...)
		}
	}
	return states, nil
}

// Target returns a whole object as JSON.
func (r *Reader) Target(ctx context.Context, kind *kinds.Kind, namespace, name string) ([]byte, error) {
	if isSecret(kind) {
		return nil, errWholeSecret
	}
	result := r.request(kind.GVR, namespace).Name(name).SetHeader("Accept", runtime.ContentTypeJSON).Do(ctx)
	data, _ := result.Raw()
	return data, result.Error()
}

// EachTarget visits the whole objects of a kind, a page at a time.
func (r *Reader) EachTarget(ctx context.Context, kind *kinds.Kind, namespace string, visit func(object gjson.Result)) error {
	if isSecret(kind) {
		return errWholeSecret
	}
	for next := ""; ; {
		request := r.request(kind.GVR, namespace).SetHeader("Accept", runtime.ContentTypeJSON)
		result := request.Param("limit", strconv.Itoa(pageSize)).Param("continue", next).Do(ctx)
		if err := result.Error(); err != nil {
			return err
		}
		data, _ := result.Raw()
		items := gjson.GetBytes(data, "items")
		if !items.Exists() {
			return fmt.Errorf("the response for %s is not a list", kind.Resource())
		}
		for _, item := range items.Array() {
			visit(item)
		}
		if next = gjson.GetBytes(data, "metadata.continue").Str; next == "" {
			return nil
		}
	}
}

// Rule returns the rule of a user's that judges a kind, for its edges: that of the caller's bindings, or else that of the
// cluster's SyncStateBindings, if the caller may list them. It is nil if there is none.
func (r *Reader) Rule(ctx context.Context, kind *kinds.Kind, namespace string) *projection.Projector {
	find := func(sources []*binding.Source) *projection.Projector {
		for _, source := range binding.Select(sources, kind.CatalogKind(), namespace) {
			if source.Spec.Reporter == "" {
				return source.ProjectorFor(kind.CatalogKind())
			}
		}
		return nil
	}
	if own := find(r.options.Bindings); own != nil {
		return own
	}
	s, err := r.surveyed(ctx)
	if err != nil || s.bound == nil {
		return nil
	}
	if served, isBound := s.bound.Resources[kind.Resource()]; !isBound || served.Auto {
		return nil
	}
	r.clusterBindingsOnce.Do(func() {
		var list configv1alpha1.SyncStateBindingList
		// Few may list them, and the catalog's edges hold without.
		_ = getJSON(ctx, r.request(configv1alpha1.SchemeGroupVersion.WithResource("syncstatebindings"), ""), &list)
		for i := range list.Items {
			r.clusterBindings = append(r.clusterBindings, binding.FromObject(&list.Items[i]))
		}
	})
	return find(r.clusterBindings)
}
