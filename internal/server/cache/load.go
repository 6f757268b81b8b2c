package cache

import (
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/syncstate/syncstate/internal/server/metrics"
	"github.com/syncstate/syncstate/internal/server/upstream"
	"github.com/syncstate/syncstate/internal/shared/projection"
)

// load fills caches from one list, trying until it succeeds, and then has them join the watch.
func (w *sharedWatch) load(caches []*bindingCache) {
	for backoff := newBackoff(); ; sleep(w.ctx, backoff.Step()) {
		caches = slices.DeleteFunc(caches, func(cache *bindingCache) bool { return cache.state() == stopped })
		if len(caches) == 0 || w.ctx.Err() != nil {
			return
		}
		err := w.list(caches)
		if err == nil {
			w.join(caches)
			return
		}
		if w.ctx.Err() == nil {
			reportFailure(caches, requestFailed, err)
		}
	}
}

// list is always a consistent one, so that a cache never goes backwards.
func (w *sharedWatch) list(caches []*bindingCache) error {
	listed := make([]records, len(caches))
	for i := range listed {
		listed[i] = newRecords()
	}
	store := func(records []*projection.Record) {
		w.env.labelSets.share(records)
		for i, record := range records {
			listed[i].put(record)
		}
	}
	pager := w.env.upstream.NewPager(groupOf(caches))
	for pager.More() {
		if err := w.readPage(pager, caches, store); err != nil {
			return err
		}
	}
	version, err := pager.Version()
	if err != nil {
		return err
	}
	for i, cache := range caches {
		cache.replace(listed[i], version)
		metrics.FeedRelists.WithLabelValues(cache.binding.Resource).Inc()
	}
	return nil
}

func (w *sharedWatch) readPage(pager *upstream.Pager, caches []*bindingCache, store func([]*projection.Record)) error {
	release := w.env.loads.acquire(w.ctx, nil)
	defer release()
	reported := make(chan struct{})
	silence := time.AfterFunc(silenceTimeout, func() {
		defer close(reported)
		reportFailure(caches, readImpossible, silenceError(caches))
	})
	err := pager.ReadPage(w.ctx, store)
	if !silence.Stop() {
		// The report must not come after that of the watch which follows.
		<-reported
	}
	return err
}

func silenceError(caches []*bindingCache) error {
	return fmt.Errorf("%s cannot be read: kube-apiserver has not answered for %v", caches[0].binding.Resource, silenceTimeout)
}

// reportFailure takes an error that upstream has rebuilt, and so names the first cache's resource.
func reportFailure(caches []*bindingCache, event healthEvent, err error) {
	for _, cache := range caches {
		cause := renameResource(err, caches[0].binding.Resource, cache.binding.Resource)
		cache.transition(event, apierrors.NewServiceUnavailable(cause.Error()))
	}
}
