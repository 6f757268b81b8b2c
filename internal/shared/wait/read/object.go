package read

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// ErrNotFound says that a named object does not exist.
var ErrNotFound = errors.New("not found")

// Lacking says why a snapshot does not have one of the stream's names.
func (s *Stream) Lacking(found *snapshot, name string) error {
	switch {
	case found.Refused[name] != nil:
		return found.Refused[name]
	case s.Namespace == "":
		return fmt.Errorf("%s %q %w", s.Resource, name, ErrNotFound)
	}
	return fmt.Errorf("%s %q %w in namespace %s", s.Resource, name, ErrNotFound, s.Namespace)
}

// Get returns the views of one named object: the one that the item names and, unless that is a reporter's, those of the
// reporters that the caller can see.
func (r *Reader) Get(ctx context.Context, item Item) ([]*v1alpha1.SyncState, error) {
	plan, err := r.Plan(ctx, []Item{item})
	if err != nil {
		return nil, err
	}
	if plan.Incomplete != nil && !plan.Streams[0].Bound {
		return nil, plan.Incomplete
	}
	if slices.ContainsFunc(plan.Gaps, func(gap decide.Gap) bool { return gap.Reason == decide.ReasonServerDown }) {
		r.options.Warn("the syncstate server is not answering, so the catalog's rules stand in for its bindings")
	}
	var states []*v1alpha1.SyncState
	for _, update := range plan.ReadAll(ctx) {
		_, refused := errors.AsType[*decide.Refusal](update.Err)
		switch {
		case refused && update.Stream.ImpliedReporter:
		case update.Err != nil:
			return nil, update.Err
		case len(update.Snapshot.Items) == 0 && !update.Stream.ImpliedReporter:
			return nil, update.Stream.Lacking(update.Snapshot, item.Name)
		default:
			states = append(states, update.Snapshot.Items...)
		}
	}
	return states, nil
}

// ListMetadata returns the metadata of up to limit objects of a kind.
func (r *Reader) ListMetadata(ctx context.Context, kind *kinds.Kind, namespace string, limit int) (*metav1.PartialObjectMetadataList, error) {
	request := r.request(kind.GVR, namespace).Param("limit", strconv.Itoa(limit))
	list := &metav1.PartialObjectMetadataList{}
	return list, getJSON(ctx, request.SetHeader("Accept", acceptMetadata("PartialObjectMetadataList")), list)
}

// Finalizers returns what holds a target's deletion, or nothing if the caller may not read the target.
func (r *Reader) Finalizers(ctx context.Context, state *v1alpha1.SyncState) []string {
	resource, _ := v1alpha1.SplitReporter(state.Spec.Target.Resource)
	var target metav1.PartialObjectMetadata
	if served, err := r.Kinds(ctx); err == nil && served.Resource(resource) != nil {
		request := r.request(served.Resource(resource).GVR, state.Namespace).Name(state.Spec.Target.Name)
		// The finalizers only add to an explanation.
		_ = getJSON(ctx, request.SetHeader("Accept", acceptMetadata("PartialObjectMetadata")), &target)
	}
	return target.Finalizers
}
