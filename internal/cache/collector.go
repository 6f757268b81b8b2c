package cache

import (
	compbasemetrics "k8s.io/component-base/metrics"

	"github.com/syncstate/syncstate/internal/metrics"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

type collector struct {
	compbasemetrics.BaseStableCollector
	cache *Cache
}

// Collector reports the cache's content and health at each scrape.
func (c *Cache) Collector() compbasemetrics.StableCollector { return &collector{cache: c} }

func (*collector) DescribeWithStability(descriptions chan<- *compbasemetrics.Desc) {
	descriptions <- metrics.Objects
	descriptions <- metrics.FeedHealthy
}

func (c *collector) CollectWithStability(samples chan<- compbasemetrics.Metric) {
	t := c.cache.table.Load()
	if t == nil {
		return
	}
	for resource, members := range t.byResource {
		healthy, reasons := 1.0, map[string]float64{}
		for _, p := range partsOf(members) {
			if p.look("", true); p.state != ready {
				healthy = 0
			}
			for _, record := range p.records {
				if p.state == unreadable {
					reasons[v1alpha1.ReasonUnreadable]++
				} else {
					reasons[record.Verdict.Reason]++
				}
			}
		}
		samples <- compbasemetrics.NewLazyConstMetric(metrics.FeedHealthy, compbasemetrics.GaugeValue, healthy, resource)
		for reason, count := range reasons {
			samples <- compbasemetrics.NewLazyConstMetric(metrics.Objects, compbasemetrics.GaugeValue, count, resource, reason)
		}
	}
}
