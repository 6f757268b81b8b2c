package read

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	goruntime "runtime"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// pageSize bounds the targets that are in memory whole, for each list in flight.
const pageSize = 1000

// route is one way to read a stream, under a permission of its own: by a list and a watch, or name by name.
type route struct {
	*Stream
	local    bool
	resource schema.GroupVersionResource
	// namePrefix comes before a target's name.
	namePrefix   string
	metadataOnly bool
	// decode returns nil for an object that has no view.
	decode func([]byte) (*v1alpha1.SyncState, error)

	selector    fields.Set
	byName      bool
	subresource string
}

// serverRoutes are the collection's list, the kind's own list, and for named objects the gets of both.
func (s *Stream) serverRoutes() []route {
	collection := s.collectionRoute()
	ofKind := route{Stream: s, resource: v1alpha1.SchemeGroupVersion.WithResource(s.Resource), decode: decodeView}
	if len(s.Names) == 0 {
		return []route{collection, ofKind}
	}
	routes := []route{collection, ofKind, collection, ofKind}
	routes[2].byName, routes[3].byName, routes[3].subresource = true, true, v1alpha1.Subresource
	return routes
}

func (s *Stream) collectionRoute() route {
	r := route{Stream: s, resource: v1alpha1.SchemeGroupVersion.WithResource(views.CollectionResource(s.namespaced)), decode: decodeView}
	if s.Kind != nil {
		r.selector, r.namePrefix = fields.Set{v1alpha1.FieldTargetResource: s.Resource}, v1alpha1.JoinName(s.Resource, "")
	} else if s.reader.options.Unsynced {
		r.selector = fields.Set{v1alpha1.FieldSynced: "false"}
	}
	return r
}

func decodeView(data []byte) (*v1alpha1.SyncState, error) {
	state := &v1alpha1.SyncState{}
	return state, json.Unmarshal(data, state)
}

// localRoutes are the targets' list, and for named objects their gets.
func (s *Stream) localRoutes() []route {
	e := s.newEvaluator()
	routes := slices.Repeat([]route{{Stream: s, local: true, resource: e.kind.GVR, metadataOnly: e.metadataOnly, decode: e.evaluate}}, 2)
	routes[1].byName = true
	return routes[:1+min(len(s.Names), 1)]
}

// view decodes an object and, if that is a whole target, compares it while it is at hand.
func (r *route) view(ctx context.Context, data []byte) (*v1alpha1.SyncState, error) {
	state, err := r.decode(data)
	if err != nil || state == nil || !r.selects(state) {
		return nil, err
	}
	if r.local && !r.metadataOnly {
		err = r.compareTarget(ctx, r.resource.Version, data)
	}
	return state, err
}

// acceptMetadata has no second choice, so that a server that does not know it cannot send whole objects.
func acceptMetadata(kind string) string { return "application/json;as=" + kind + ";g=meta.k8s.io;v=v1" }

// request asks for whole objects, or for metadataKind if their metadata is all that is needed.
func (r *route) request(metadataKind string) *rest.Request {
	accept := runtime.ContentTypeJSON
	if r.metadataOnly {
		accept = acceptMetadata(metadataKind)
	}
	return r.reader.request(r.resource, r.Namespace).SetHeader("Accept", accept)
}

func (r *route) listRequest(metadataKind string, options metav1.ListOptions) *rest.Request {
	selector := r.selector
	if len(r.Names) == 1 {
		selector = fields.Set{v1alpha1.FieldName: r.namePrefix + r.Names[0]}
	}
	options.LabelSelector, options.FieldSelector = r.labels, selector.AsSelector().String()
	return r.request(metadataKind).SpecificallyVersionedParams(&options, metav1.ParameterCodec, metav1.SchemeGroupVersion)
}

// do returns a response and the server's warnings that make it partial, or the Status in it as an error.
func (r *route) do(ctx context.Context, request *rest.Request) (data []byte, partial []string, err error) {
	result := request.Do(ctx)
	if err := result.Error(); apierrors.HasStatusCause(err, v1alpha1.CauseKindNotBound) && r.byName && r.someObjects {
		return nil, nil, apierrors.NewNotFound(r.resource.GroupResource(), "")
	} else if apierrors.HasStatusCause(err, v1alpha1.CauseKindNotBound) {
		return nil, nil, NotBoundError{Resource: r.Resource}
	}
	for _, warning := range result.Warnings() {
		switch {
		case r.local:
		case strings.HasPrefix(warning.Text, v1alpha1.PartialListWarning):
			partial = append(partial, warning.Text)
		case strings.HasPrefix(warning.Text, views.NotBoundWarning):
			return nil, nil, NotBoundError{Resource: r.Resource}
		default:
			r.reader.options.Warn(warning.Text)
		}
	}
	data, _ = result.Raw()
	return data, partial, result.Error()
}

func (r *route) read(ctx context.Context) (*snapshot, error) {
	if r.byName {
		return r.getEach(ctx)
	}
	found, version := &snapshot{Refused: map[string]error{}}, ""
	found.Watch = func(ctx context.Context) (watch.Interface, error) { return r.watch(ctx, version) }
	options := metav1.ListOptions{}
	if r.local {
		options.Limit = pageSize
	}
	if r.reader.options.Cached {
		options.ResourceVersion = "0"
	}
	for {
		data, partial, err := r.do(ctx, r.listRequest("PartialObjectMetadataList", options))
		if err != nil {
			return nil, err
		}
		if err := r.addItems(ctx, found, gjson.GetBytes(data, "items")); err != nil {
			return nil, err
		}
		metadata := gjson.GetBytes(data, "metadata")
		found.Partial, version = strings.Join(partial, "\n"), cmp.Or(version, metadata.Get("resourceVersion").Str)
		if options.Continue, options.ResourceVersion = metadata.Get("continue").Str, ""; options.Continue == "" {
			return found, nil
		}
	}
}

func (r *route) addItems(ctx context.Context, found *snapshot, items gjson.Result) error {
	if !items.Exists() {
		return fmt.Errorf("the response for %s is not a list", r.resource.Resource)
	}
	// Judging a page takes as long as fetching it, so every core helps.
	all := items.Array()
	states := make([]*v1alpha1.SyncState, len(all))
	group, ctx := errgroup.WithContext(ctx)
	for first, workers := 0, goruntime.GOMAXPROCS(0); first < min(workers, len(all)); first++ {
		group.Go(func() (err error) {
			for i := first; i < len(all) && err == nil; i += workers {
				if !r.local || r.Selects(all[i].Get("metadata.name").Str) {
					states[i], err = r.view(ctx, []byte(all[i].Raw))
				}
			}
			return err
		})
	}
	err := group.Wait()
	found.Items = append(found.Items, slices.DeleteFunc(states, func(state *v1alpha1.SyncState) bool { return state == nil })...)
	return err
}

// getEach is for a caller who may not list. It is forbidden only if every name is.
func (r *route) getEach(ctx context.Context) (*snapshot, error) {
	states, errs := make([]*v1alpha1.SyncState, len(r.Names)), make([]error, len(r.Names))
	var group errgroup.Group
	group.SetLimit(maxConcurrentReads)
	for i, name := range r.Names {
		group.Go(func() error {
			var data []byte
			data, _, errs[i] = r.do(ctx, r.request("PartialObjectMetadata").Name(r.namePrefix+name).SubResource(strings.Fields(r.subresource)...))
			if errs[i] == nil {
				states[i], errs[i] = r.view(ctx, data)
			}
			// A 404 for a version that is no longer served says nothing about the object.
			if apierrors.IsForbidden(errs[i]) || apierrors.IsNotFound(errs[i]) && !apierrors.IsUnexpectedServerError(errs[i]) {
				return nil
			}
			return errs[i]
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	found := &snapshot{Refused: map[string]error{}}
	for i, name := range r.Names {
		if states[i] != nil {
			found.Items = append(found.Items, states[i])
		} else if errs[i] != nil {
			found.Doubt += fmt.Sprintln(name, apierrors.ReasonForError(errs[i]))
		}
		if apierrors.IsForbidden(errs[i]) {
			found.Refused[name] = forbidden(errs[i])
		}
	}
	if len(found.Refused) == len(r.Names) {
		return nil, errs[0]
	}
	return found, nil
}

func (r *route) watch(ctx context.Context, resourceVersion string) (watch.Interface, error) {
	body, err := r.listRequest("PartialObjectMetadata", metav1.ListOptions{Watch: true, ResourceVersion: resourceVersion}).Stream(ctx)
	if err != nil {
		return nil, err
	}
	decoder := &eventDecoder{ctx: ctx, route: r, body: body, events: json.NewDecoder(body)}
	return watch.NewStreamWatcher(decoder, apierrors.NewClientErrorReporter(0, "WATCH", "")), nil
}

// eventDecoder turns a route's events into those of views.
type eventDecoder struct {
	ctx    context.Context
	route  *route
	body   io.Closer
	events *json.Decoder
}

func (d *eventDecoder) Decode() (watch.EventType, runtime.Object, error) {
	for {
		var event metav1.WatchEvent
		if err := d.events.Decode(&event); err != nil {
			return "", nil, err
		}
		if watch.EventType(event.Type) == watch.Error {
			return "", nil, io.EOF
		}
		state, err := d.route.view(d.ctx, event.Object.Raw)
		if err == nil && state != nil {
			_, err = d.route.addComparisons(d.ctx, state)
		}
		if err != nil || state != nil {
			return watch.EventType(event.Type), state, err
		}
	}
}

func (d *eventDecoder) Close() { d.body.Close() }
