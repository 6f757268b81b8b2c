package cache

import (
	"cmp"
	"maps"
	"slices"
	"time"

	compbasemetrics "k8s.io/component-base/metrics"

	"github.com/syncstate/syncstate/internal/server/metrics"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// maxOldestUnsyncedSeries bounds the one metric that has a namespace label.
const maxOldestUnsyncedSeries = 1000

type collector struct {
	compbasemetrics.BaseStableCollector
	cache *Cache
}

// Collector reports the cache's content and health at each scrape.
func (c *Cache) Collector() compbasemetrics.StableCollector { return &collector{cache: c} }

func (*collector) DescribeWithStability(descriptions chan<- *compbasemetrics.Desc) {
	descriptions <- metrics.Objects
	descriptions <- metrics.FeedHealthy
	descriptions <- metrics.OldestUnsynced
	descriptions <- metrics.OldestUnsyncedOmitted
	descriptions <- metrics.HistoryBytes
}

func (c *collector) CollectWithStability(samples chan<- compbasemetrics.Metric) {
	gauge := func(description *compbasemetrics.Desc, value float64, labels ...string) {
		samples <- compbasemetrics.NewLazyConstMetric(description, compbasemetrics.GaugeValue, value, labels...)
	}
	byResource := map[string][]snapshot{}
	for resource, members := range c.cache.active.Load().byResource {
		byResource[resource] = snapshotsOf(members)
	}
	oldest, noise := oldestUnsynced{}, newNoiseFilter(byResource)
	for resource, snapshots := range byResource {
		healthy, reasons := 1.0, map[string]int{}
		for _, s := range snapshots {
			if !s.readable() {
				healthy = 0
			}
			countReasons(s, reasons)
			oldest.add(s, noise)
		}
		gauge(metrics.FeedHealthy, healthy, resource)
		for reason, count := range reasons {
			gauge(metrics.Objects, float64(count), resource, reason)
		}
	}

	keys := oldest.oldestFirst()
	reported := keys[:min(len(keys), maxOldestUnsyncedSeries)]
	for _, key := range reported {
		gauge(metrics.OldestUnsynced, float64(oldest[key].Unix()), key.resource, key.namespace, key.reason)
	}
	gauge(metrics.OldestUnsyncedOmitted, float64(len(keys)-len(reported)))
	gauge(metrics.HistoryBytes, float64(c.cache.env.histories.used.Load()))
}

func countReasons(s snapshot, reasons map[string]int) {
	for record := range s.records.in("") {
		if s.readable() {
			reasons[record.Verdict.Reason]++
		} else {
			reasons[v1alpha1.ReasonUnreadable]++
		}
	}
}

type unsyncedKey struct {
	resource, namespace, reason string
}

// oldestUnsynced has the earliest time since which an object has not been synced.
type oldestUnsynced map[unsyncedKey]time.Time

// add takes an unreadable kind as it was last known. Its synced objects have not been unsynced since their last
// transition, and would make an alert fire at once.
func (o oldestUnsynced) add(s snapshot, noise *noiseFilter) {
	for record := range s.records.in("") {
		if record.Synced() || record.Since.IsZero() || noise.isNoise(s.member.binding.Resource, record) {
			continue
		}
		key := unsyncedKey{resource: s.member.binding.Resource, namespace: record.Namespace, reason: record.Verdict.Reason}
		if since, found := o[key]; !found || unsyncedSince(record).Before(since) {
			o[key] = unsyncedSince(record)
		}
	}
}

// oldestFirst has the same order on every replica.
func (o oldestUnsynced) oldestFirst() []unsyncedKey {
	return slices.SortedFunc(maps.Keys(o), func(a, b unsyncedKey) int {
		return cmp.Or(o[a].Compare(o[b]),
			cmp.Compare(a.resource, b.resource), cmp.Compare(a.namespace, b.namespace), cmp.Compare(a.reason, b.reason))
	})
}
