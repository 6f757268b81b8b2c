package registry

import (
	"context"
	"time"

	"golang.org/x/sync/semaphore"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/syncstate/syncstate/internal/server/metrics"
)

const (
	// A streamed list takes its buffers and a compressor, however long it is.
	maxStreamedLists = 64
	// builtListBytes is for Tables and metadata lists, which are built whole. A larger one takes all of it.
	builtListBytes = 128 << 20
	// A view, its row and its encoding take about this much, and several copies of their text.
	builtViewBytes, builtTextCopies = 3 << 10, 4
	// Lists up to smallListBytes never wait. The limit on requests in flight bounds them.
	smallListBytes = 256 << 10
	maxListWait    = 30 * time.Second
)

type streamedKey struct{}

// WithStreamedLists says that the response to a list will be the views themselves, and that its encoder takes a viewjson.List.
func WithStreamedLists(ctx context.Context) context.Context {
	return context.WithValue(ctx, streamedKey{}, true)
}

func streamsLists(ctx context.Context) bool { return ctx.Value(streamedKey{}) != nil }

type listSize struct {
	views, textBytes int
	streamed         bool
}

// listBudget bounds the memory of the lists that are being written. The two kinds of list have a queue each,
// so that one huge Table does not hold up every informer.
type listBudget struct {
	streamed, built *semaphore.Weighted
}

func newListBudget() *listBudget {
	return &listBudget{streamed: semaphore.NewWeighted(maxStreamedLists), built: semaphore.NewWeighted(builtListBytes)}
}

// reserve waits for room for a list, and keeps it until the response has been written, which requestDone tells.
func (b *listBudget) reserve(ctx context.Context, size listSize, requestDone <-chan struct{}) error {
	bytes := int64(size.views)*builtViewBytes + int64(size.textBytes)*builtTextCopies
	if bytes <= smallListBytes {
		return nil
	}
	queue, weight := b.built, min(bytes, builtListBytes)
	if size.streamed {
		queue, weight = b.streamed, 1
	}
	ctx, cancel := context.WithTimeout(ctx, maxListWait)
	defer cancel()
	if err := queue.Acquire(ctx, weight); err != nil {
		metrics.ListsRejected.Inc()
		return apierrors.NewTooManyRequests("other large lists take all the memory that lists may use: try again, or select fewer objects", 5)
	}
	go func() {
		<-requestDone
		queue.Release(weight)
	}()
	return nil
}
