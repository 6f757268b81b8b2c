package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"
	"k8s.io/utils/ptr"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/test/soak/audit"
)

// requestTimeout is longer than any of the server's own limits on a get or a write.
const requestTimeout = 45 * time.Second

// endpoint is kube-apiserver, or a replica's own port. Unlike client-go it never retries, which could apply a write twice.
type endpoint struct {
	host   string
	client *http.Client
}

func newEndpoint(config *rest.Config) (*endpoint, error) {
	client, err := rest.HTTPClientFor(config)
	return &endpoint{host: config.Host, client: client}, err
}

type request struct {
	method, path string
	patchType    types.PatchType
	body         string
	// streamsList is true for a watch whose initial events are to be returned as a list.
	streamsList bool
}

type response struct {
	// code is 0 if there was no whole answer, and body is then the error.
	code    int
	body    []byte
	partial bool
}

func (e *endpoint) open(ctx context.Context, r request) (*http.Response, error) {
	req, err := http.NewRequestWithContext(ctx, r.method, e.host+r.path, strings.NewReader(r.body))
	if err != nil {
		return nil, err
	}
	req.Header.Set("Content-Type", "application/json")
	if r.patchType != "" {
		req.Header.Set("Content-Type", string(r.patchType))
	}
	return e.client.Do(req)
}

func (e *endpoint) send(ctx context.Context, r request) response {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	answer, err := e.open(ctx, r)
	if err != nil {
		return response{body: []byte(err.Error())}
	}
	defer answer.Body.Close()
	readBody := io.ReadAll
	if r.streamsList && answer.StatusCode == http.StatusOK {
		readBody = collectInitialEvents
	}
	body, err := readBody(answer.Body)
	if err != nil {
		return response{body: []byte(err.Error())}
	}
	partial := slices.ContainsFunc(answer.Header.Values("Warning"), func(warning string) bool {
		return strings.Contains(warning, v1alpha1.PartialListWarning)
	})
	return response{code: answer.StatusCode, body: body, partial: partial}
}

// collectInitialEvents makes a list of the events up to the first bookmark. An event of another type spoils that list.
func collectInitialEvents(stream io.Reader) ([]byte, error) {
	var list v1alpha1.SyncStateList
	for decoder := json.NewDecoder(stream); ; {
		var event struct {
			Type   watch.EventType `json:"type"`
			Object json.RawMessage `json:"object"`
		}
		if err := decoder.Decode(&event); err != nil {
			return nil, err
		}
		var state v1alpha1.SyncState
		err := json.Unmarshal(event.Object, &state)
		switch {
		case err == nil && event.Type == watch.Added:
			list.Items = append(list.Items, state)
		case err == nil && event.Type == watch.Bookmark && state.Annotations[metav1.InitialEventsAnnotationKey] == "true":
			list.ResourceVersion = state.ResourceVersion
			return json.Marshal(list)
		default:
			return fmt.Appendf(nil, "the initial events include %s %s", event.Type, event.Object), nil
		}
	}
}

const apiPath = "/apis/syncstate.dev/v1alpha1"

func subresourcePath(resource, namespace, name string) string {
	return apiPath + "/namespaces/" + namespace + "/" + resource + "/" + name + "/syncstate"
}

// listPath returns the route of one kind for a query with a resource, and otherwise the collection.
func listPath(query audit.Query, parameters url.Values) string {
	path := apiPath
	if query.Namespace != "" {
		path += "/namespaces/" + query.Namespace
	}
	var terms []string
	if query.Name != "" {
		terms = append(terms, v1alpha1.FieldTargetName+"="+query.Name)
	}
	if query.Unsynced {
		terms = append(terms, v1alpha1.FieldSynced+"=false")
	}
	parameters.Set("fieldSelector", strings.Join(terms, ","))
	return path + "/" + cmp.Or(query.Resource, "syncstates") + "?" + parameters.Encode()
}

func decodeView(data []byte) (audit.View, error) {
	var state v1alpha1.SyncState
	if err := json.Unmarshal(data, &state); err != nil {
		return audit.View{}, err
	}
	return viewOf(&state)
}

func decodeList(data []byte) (views []audit.View, resourceVersion string, err error) {
	var list v1alpha1.SyncStateList
	if err := json.Unmarshal(data, &list); err != nil {
		return nil, "", fmt.Errorf("%w: %.500s", err, data)
	}
	views = make([]audit.View, len(list.Items))
	for i := range list.Items {
		views[i], err = viewOf(&list.Items[i])
		if err != nil {
			return nil, "", err
		}
	}
	return views, list.ResourceVersion, nil
}

func viewOf(state *v1alpha1.SyncState) (audit.View, error) {
	target, status := state.Spec.Target, state.Status
	index := slices.IndexFunc(resources, func(resource *audit.Resource) bool { return resource.Name == target.Resource })
	synced := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionSynced)
	revision, err := strconv.ParseInt(state.ResourceVersion, 10, 64)
	if index < 0 || synced == nil || err != nil {
		return audit.View{}, fmt.Errorf("a view lacks a known resource, a Synced condition or a resourceVersion: %+v", state)
	}
	return audit.View{
		Resource: resources[index], Namespace: state.Namespace, Name: target.Name, UID: string(target.UID),
		Revision: revision, Generation: state.Generation,
		Report: audit.Report{Phase: string(status.Phase), Detail: status.Detail, Generation: ptr.Deref(status.ObservedGeneration, 0)},
		Synced: synced.Status == "True", Unreadable: synced.Reason == v1alpha1.ReasonUnreadable,
	}, nil
}
