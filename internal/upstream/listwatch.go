package upstream

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metainternalversion "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"github.com/syncstate/syncstate/internal/binding"
	"github.com/syncstate/syncstate/internal/projection"
)

const (
	// pageTimeout is kube-apiserver's own limit. A page is reported as slow long before it.
	pageTimeout = time.Minute
	// Pages after the first hold about pageBytes, and at most maxPageSize targets. kube-apiserver walks
	// over the rest of the list for each page, so small ones make a long list's time grow with its square.
	pageBytes   = 4 << 20
	maxPageSize = 5000
)

// Item carries a record through client-go's reflector.
type Item struct {
	*projection.Record
}

// GetObjectMeta gives the reflector the little that it reads.
func (i Item) GetObjectMeta() metav1.Object {
	return &metav1.ObjectMeta{Namespace: i.Namespace, Name: i.Name, ResourceVersion: i.ResourceVersion}
}

// GetObjectKind has nothing to tell: a feed carries one kind.
func (Item) GetObjectKind() schema.ObjectKind { return schema.EmptyObjectKind }

// DeepCopyObject copies nothing, since records never change.
func (i Item) DeepCopyObject() runtime.Object { return i }

// Health is told what the reflector keeps to itself while it retries.
type Health interface {
	// Watching says that a watch is open.
	Watching()
	// Failed takes a rebuilt error. If certain is false, the next attempt may well succeed.
	Failed(err error, certain bool)
}

// listWatch lists and watches a binding's targets for a reflector, as Items.
type listWatch struct {
	client  *Client
	binding *binding.Binding
	health  Health
	// nextPageSize follows from the size of the last page's targets.
	nextPageSize atomic.Int64
}

var _ cache.ListerWatcherWithContext = (*listWatch)(nil)

// ListWatch returns the source of a binding's feed.
func (c *Client) ListWatch(b *binding.Binding, health Health) cache.ListerWatcher {
	lw := &listWatch{client: c, binding: b, health: health}
	return cache.ToListWatcherWithWatchListSemantics(&cache.ListWatch{ListWithContextFunc: lw.ListWithContext, WatchFuncWithContext: lw.WatchWithContext}, lw)
}

// IsWatchListSemanticsUnSupported makes the reflector page its lists. Pages work against any server
// and fail promptly, whereas a server that ignores sendInitialEvents leaves a streaming list hanging.
func (*listWatch) IsWatchListSemanticsUnSupported() bool { return true }

// ListWithContext always lists the most recent state, whatever the reflector would settle for, so that
// a feed never goes backwards.
func (lw *listWatch) ListWithContext(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
	request := lw.client.collection(lw.binding, "")
	if options.Continue != "" {
		request.Param("continue", options.Continue)
		options.Limit = lw.nextPageSize.Load()
	}
	request.Param("limit", strconv.FormatInt(options.Limit, 10))
	defer lw.reportSlowness().Stop()
	pageCtx, cancel := context.WithTimeout(ctx, pageTimeout)
	defer cancel()
	page, err := listPage(pageCtx, request, lw.binding)
	if err != nil {
		lw.report(ctx, err)
		return nil, err
	}
	// A page may be empty and yet not the last.
	if targets := int64(len(page.records)); targets > 0 {
		options.Limit = min(1+pageBytes*targets/int64(page.bytes), maxPageSize)
	}
	lw.nextPageSize.Store(options.Limit)
	list := &metainternalversion.List{ListMeta: page.ListMeta, Items: make([]runtime.Object, len(page.records))}
	for i, record := range page.records {
		list.Items[i] = &Item{record}
	}
	return list, nil
}

// WatchWithContext decodes each event straight into its projection.
func (lw *listWatch) WatchWithContext(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	request := lw.client.collection(lw.binding, "").Param("watch", "true").Param("allowWatchBookmarks", "true").
		Param("resourceVersion", options.ResourceVersion)
	if options.TimeoutSeconds != nil {
		request.Param("timeoutSeconds", strconv.FormatInt(*options.TimeoutSeconds, 10))
	}
	slow, start := lw.reportSlowness(), time.Now()
	body, err := request.Stream(ctx)
	slow.Stop()
	observe(ctx, lw.binding, "watch", start, err)
	if err != nil {
		lw.report(ctx, err)
		return nil, err
	}
	lw.health.Watching()
	decoder := &eventDecoder{body: body, json: json.NewDecoder(body), binding: lw.binding, report: func(err error) { lw.report(ctx, err) }}
	return watch.NewStreamWatcherWithLogger(klog.FromContext(ctx), decoder, apierrors.NewClientErrorReporter(0, "GET", "ClientWatchDecoding")), nil
}

func (lw *listWatch) reportSlowness() *time.Timer {
	return time.AfterFunc(readTimeout, func() {
		lw.health.Failed(apierrors.NewServiceUnavailable(fmt.Sprintf("%s cannot be read: kube-apiserver has not answered for %v", lw.binding.Resource, readTimeout)), true)
	})
}

func (lw *listWatch) report(ctx context.Context, err error) {
	// An expired version is no trouble with the kind: the reflector lists again.
	if ctx.Err() == nil && !apierrors.IsResourceExpired(err) && !apierrors.IsGone(err) {
		lw.health.Failed(readError(ctx, lw.binding, err), apierrors.IsForbidden(err) || apierrors.IsNotFound(err))
	}
}

type eventDecoder struct {
	body    io.Closer
	json    *json.Decoder
	binding *binding.Binding
	report  func(error)
}

func (d *eventDecoder) Decode() (watch.EventType, runtime.Object, error) {
	var event struct {
		Type   watch.EventType `json:"type"`
		Object json.RawMessage `json:"object"`
	}
	if d.json.Decode(&event) != nil {
		// However the stream broke, it can be resumed after its last whole event. Any other error
		// would make the reflector list again, and every client with it.
		return "", nil, io.EOF
	}
	if event.Type == watch.Error {
		status := &metav1.Status{}
		if err := json.Unmarshal(event.Object, status); err != nil {
			return "", nil, err
		}
		d.report(&apierrors.StatusError{ErrStatus: *status})
		return watch.Error, status, nil
	}
	record, err := d.binding.Project(event.Object)
	return event.Type, &Item{record}, err
}

func (d *eventDecoder) Close() { _ = d.body.Close() }
