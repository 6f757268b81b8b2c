package source

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"

	"github.com/tidwall/gjson"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/shared/wait/follow"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

// pageSize bounds the targets that are in memory whole, for each list in flight.
const pageSize = 1000

// localStream reads a stream's targets as JSON, which is what rules are evaluated on.
type localStream struct {
	stream    *Stream
	evaluator *evaluator
}

// localRoutes are the targets' list, and for named objects their gets.
func (s *Stream) localRoutes() []route {
	_, reporter := v1alpha1.SplitReporter(s.Scope.Resource)
	l := &localStream{stream: s, evaluator: s.reader.newEvaluator(s.Kind, reporter, s.Scope.Namespace)}
	routes := []route{{local: true, read: l.list, watch: l.watch}}
	if len(s.Names) == 0 {
		return routes
	}
	return append(routes, route{local: true, read: func(ctx context.Context) (*follow.Snapshot, error) { return s.getEach(ctx, l.get) }})
}

func (r *Reader) targetRequest(resource schema.GroupVersionResource, namespace string) *rest.Request {
	root := "/apis"
	if resource.Group == "" {
		root = "/api"
	}
	request := r.targets.Get().AbsPath(path.Join(root, resource.Group, resource.Version))
	return request.NamespaceIfScoped(namespace, namespace != "").Resource(resource.Resource)
}

// acceptMetadata has no second choice, so that a server that does not know it cannot send whole objects.
func acceptMetadata(kind string) string { return "application/json;as=" + kind + ";g=meta.k8s.io;v=v1" }

// request asks for whole targets, or for metadataKind if their metadata is all that is needed.
func (l *localStream) request(metadataKind string) *rest.Request {
	accept := runtime.ContentTypeJSON
	if l.evaluator.metadataOnly {
		accept = acceptMetadata(metadataKind)
	}
	return l.stream.reader.targetRequest(l.evaluator.resource, l.stream.Scope.Namespace).SetHeader("Accept", accept)
}

func (l *localStream) listRequest(metadataKind string, options metav1.ListOptions) *rest.Request {
	options.LabelSelector = l.stream.Scope.Labels
	if len(l.stream.Names) == 1 {
		options.FieldSelector = fields.OneTermEqualSelector("metadata.name", l.stream.Names[0]).String()
	}
	return l.request(metadataKind).SpecificallyVersionedParams(&options, metav1.ParameterCodec, metav1.SchemeGroupVersion)
}

// readBody returns a response, or the Status in it as an error.
func readBody(ctx context.Context, request *rest.Request) ([]byte, error) {
	result := request.Do(ctx)
	data, _ := result.Raw()
	return data, result.Error()
}

func (l *localStream) list(ctx context.Context) (*follow.Snapshot, error) {
	s, snapshot := l.stream, &follow.Snapshot{}
	options := metav1.ListOptions{Limit: pageSize, ResourceVersion: s.resourceVersion()}
	for {
		data, err := readBody(ctx, l.listRequest("PartialObjectMetadataList", options))
		if err != nil {
			return nil, err
		}
		items := gjson.GetBytes(data, "items")
		if !items.Exists() {
			return nil, fmt.Errorf("the response for %s is not a list", s.Scope.Resource)
		}
		for _, item := range items.Array() {
			if len(s.Names) > 0 && !s.nameSet.Has(item.Get("metadata.name").Str) {
				continue
			}
			state, err := l.evaluator.evaluate([]byte(item.Raw))
			if err != nil {
				return nil, err
			}
			if state != nil {
				snapshot.States = append(snapshot.States, *state)
			}
		}
		metadata := gjson.GetBytes(data, "metadata")
		snapshot.ResourceVersion = cmp.Or(snapshot.ResourceVersion, metadata.Get("resourceVersion").Str)
		options = metav1.ListOptions{Limit: pageSize, Continue: metadata.Get("continue").Str}
		if options.Continue == "" {
			return snapshot, nil
		}
	}
}

func (l *localStream) get(ctx context.Context, name string) (*v1alpha1.SyncState, error) {
	data, err := readBody(ctx, l.request("PartialObjectMetadata").Name(name))
	// A 404 for a version that is no longer served says nothing about the object.
	if apierrors.IsNotFound(err) && !apierrors.IsUnexpectedServerError(err) {
		return nil, client.ErrTargetGone
	}
	if err != nil {
		return nil, err
	}
	state, err := l.evaluator.evaluate(data)
	if state == nil && err == nil {
		return nil, client.ErrNotBound
	}
	return state, err
}

func (l *localStream) watch(ctx context.Context, resourceVersion string) (watch.Interface, error) {
	body, err := l.listRequest("PartialObjectMetadata", metav1.ListOptions{Watch: true, ResourceVersion: resourceVersion}).Stream(ctx)
	if err != nil {
		return nil, err
	}
	decoder := &eventDecoder{body: body, events: json.NewDecoder(body), evaluator: l.evaluator}
	return watch.NewStreamWatcher(decoder, apierrors.NewClientErrorReporter(0, "WATCH", "")), nil
}

// eventDecoder turns the events of targets into those of their views.
type eventDecoder struct {
	body      io.Closer
	events    *json.Decoder
	evaluator *evaluator
}

func (d *eventDecoder) Decode() (watch.EventType, runtime.Object, error) {
	for {
		var event metav1.WatchEvent
		if err := d.events.Decode(&event); err != nil {
			return "", nil, err
		}
		eventType := watch.EventType(event.Type)
		if eventType == watch.Error {
			return "", nil, errors.New("the watch has failed")
		}
		state, err := d.evaluator.evaluate(event.Object.Raw)
		if state != nil || err != nil {
			return eventType, state, err
		}
	}
}

func (d *eventDecoder) Close() { d.body.Close() }
