// Package metrics declares the server's own metrics. None has a label that names an object.
package metrics

import (
	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"
)

const namespace = "syncstate"

// The metrics that are updated as things happen.
var (
	BindingReady = metrics.NewGaugeVec(&metrics.GaugeOpts{
		Namespace: namespace, Name: "binding_ready",
		Help: "1 if a binding is Ready, else 0.",
	}, []string{"binding", "source", "reason"})

	SyncDuration = metrics.NewHistogramVec(&metrics.HistogramOpts{
		Namespace: namespace, Name: "sync_duration_seconds",
		Help:    "Time from a new generation or revision of an object until it was synced or failed.",
		Buckets: []float64{0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 600, 1800, 3600},
	}, []string{"resource", "outcome"})

	FeedRelists = metrics.NewCounterVec(&metrics.CounterOpts{
		Namespace: namespace, Name: "feed_lists_total",
		Help: "Complete lists that the cache has loaded. Each after the first makes the kind's watchers list again.",
	}, []string{"resource"})

	UpstreamDuration = metrics.NewHistogramVec(&metrics.HistogramOpts{
		Namespace: namespace, Name: "upstream_request_duration_seconds",
		Help:    "Time until kube-apiserver answered a request about targets.",
		Buckets: metrics.ExponentialBuckets(0.001, 2, 16),
	}, []string{"verb"})

	UpstreamErrors = metrics.NewCounterVec(&metrics.CounterOpts{
		Namespace: namespace, Name: "upstream_errors_total",
		Help: "Failed requests about targets, by HTTP status. 0 is no answer.",
	}, []string{"resource", "verb", "code"})

	WriteRetries = metrics.NewCounterVec(&metrics.CounterOpts{
		Namespace: namespace, Name: "write_retries_total",
		Help: "Writes that were computed again because the target had changed.",
	}, []string{"resource"})

	Watchers = metrics.NewGauge(&metrics.GaugeOpts{
		Namespace: namespace, Name: "watchers",
		Help: "Open client watches.",
	})

	WatchersDropped = metrics.NewCounter(&metrics.CounterOpts{
		Namespace: namespace, Name: "watchers_dropped_total",
		Help: "Client watches that were ended because they read too slowly.",
	})

	ListsRejected = metrics.NewCounter(&metrics.CounterOpts{
		Namespace: namespace, Name: "lists_rejected_total",
		Help: "Lists that got 429 because those in flight took all the memory that lists may use.",
	})

	CertificateExpiry = metrics.NewGaugeVec(&metrics.GaugeOpts{
		Namespace: namespace, Name: "certificate_expiration_timestamp_seconds",
		Help: "When the serving certificate and, if the server manages it, the CA expire.",
	}, []string{"certificate"})
)

// The metrics that are read from the cache at each scrape.
var (
	Objects = metrics.NewDesc(namespace+"_objects",
		"Cached objects, by the reason of their Synced condition.",
		[]string{"resource", "reason"}, nil, metrics.ALPHA, "")

	FeedHealthy = metrics.NewDesc(namespace+"_feed_healthy",
		"1 if a resource is listed and watched, and 0 while it is being loaded or is unreadable.",
		[]string{"resource"}, nil, metrics.ALPHA, "")

	OldestUnsynced = metrics.NewDesc(namespace+"_oldest_unsynced_timestamp_seconds",
		"The earliest time since which an object has not been synced. Only the 1,000 oldest series are reported.",
		[]string{"resource", "namespace", "reason"}, nil, metrics.ALPHA, "")

	OldestUnsyncedOmitted = metrics.NewDesc(namespace+"_oldest_unsynced_omitted_series",
		"Series of syncstate_oldest_unsynced_timestamp_seconds that are left out because there are too many.",
		nil, nil, metrics.ALPHA, "")

	HistoryBytes = metrics.NewDesc(namespace+"_history_bytes",
		"Estimated size of the changes that are remembered for resuming watches.",
		nil, nil, metrics.ALPHA, "")
)

// Register makes the metrics live. Until then, updating them does nothing.
func Register(cache metrics.StableCollector) {
	legacyregistry.MustRegister(BindingReady, SyncDuration, FeedRelists, UpstreamDuration, UpstreamErrors, WriteRetries, Watchers,
		WatchersDropped, ListsRejected, CertificateExpiry)
	legacyregistry.CustomMustRegister(cache)
}
