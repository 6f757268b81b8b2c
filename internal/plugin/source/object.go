package source

import (
	"context"
	"errors"
	"fmt"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

// NotFound is the error for a named object that does not exist.
func NotFound(target client.Target) error {
	if target.Namespace == "" {
		return fmt.Errorf("%s %q not found", target.Resource, target.Name)
	}
	return fmt.Errorf("%s %q not found in namespace %s", target.Resource, target.Name, target.Namespace)
}

// Get returns the views of one named object: the one that the selector names and, unless that is a reporter's, those of the
// reporters that the caller can see.
func (r *Reader) Get(ctx context.Context, selector cli.Selector) ([]v1alpha1.SyncState, error) {
	plan, err := r.Plan(ctx, []cli.Selector{selector}, Options{})
	if err != nil {
		return nil, err
	}
	if len(plan.Partial) > 0 && !plan.Streams[0].Bound {
		return nil, errors.New(plan.Partial[0])
	}
	var states []v1alpha1.SyncState
	for _, update := range ReadAll(ctx, plan.Streams) {
		_, notCovered := errors.AsType[*NotCoveredError](update.Err)
		switch {
		case notCovered && update.Stream.Optional:
		case update.Err != nil:
			return nil, update.Err
		case len(update.Snapshot.States) == 0 && !update.Stream.Optional:
			return nil, NotFound(selector.Target())
		default:
			states = append(states, update.Snapshot.States...)
		}
	}
	return states, nil
}

// Evaluate returns the view of an object that the caller has read already, or nil if there is none to be had. It is a
// pods.Options.Evaluate.
func (r *Reader) Evaluate(ctx context.Context, gvr schema.GroupVersionResource, object *unstructured.Unstructured) *v1alpha1.SyncState {
	name := v1alpha1.TargetResource(gvr.GroupResource())
	d, err := r.env.Discover(ctx)
	if err != nil || d.Kinds[name] == nil {
		return nil
	}
	bound, err := r.serverBindings(ctx)
	if err != nil {
		return nil
	}
	kind := *d.Kinds[name]
	kind.Resource = gvr
	e := r.newEvaluator(&kind, "", object.GetNamespace())
	if bound.Resources.Has(name) && e.bindingFor(object.GetNamespace()) == nil {
		state, err := r.env.States.Get(ctx, client.Target{Resource: name, Namespace: object.GetNamespace(), Name: object.GetName()})
		if err == nil {
			return state
		}
	}
	data, err := object.MarshalJSON()
	if err != nil || r.mode == modeServer {
		return nil
	}
	state, _ := e.evaluate(data)
	return state
}

// Finalizers returns what holds a target's deletion, or nothing if the caller may not read the target.
func (r *Reader) Finalizers(ctx context.Context, state *v1alpha1.SyncState) []string {
	resource, _ := v1alpha1.SplitReporter(state.Spec.Target.Resource)
	d, err := r.env.Discover(ctx)
	if err != nil || d.Kinds[resource] == nil {
		return nil
	}
	request := r.targetRequest(d.Kinds[resource].Resource, state.Namespace).Name(state.Spec.Target.Name)
	data, err := readBody(ctx, request.SetHeader("Accept", acceptMetadata("PartialObjectMetadata")))
	if err != nil {
		return nil
	}
	var finalizers []string
	for _, finalizer := range gjson.GetBytes(data, "metadata.finalizers").Array() {
		finalizers = append(finalizers, finalizer.Str)
	}
	return finalizers
}
