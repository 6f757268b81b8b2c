package binding

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	"github.com/syncstate/syncstate/internal/metrics"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// announce puts changes of readiness into the log, which is all that file bindings have, and into
// the metrics.
func announce(logger klog.Logger, before, after map[string]summary) {
	for source, old := range before {
		current, kept := after[source]
		if !kept {
			logger.Info("Binding is removed", "binding", source)
		}
		if current.ready.reason != old.ready.reason {
			metrics.BindingReady.DeleteLabelValues(old.metricLabels()...)
		}
	}
	for source, current := range after {
		ready := current.ready
		if before[source].ready == ready {
			continue
		}
		value := 0.0
		switch {
		case ready.status == metav1.ConditionTrue:
			value = 1
			logger.Info("Binding is ready", "binding", source, "reason", ready.reason, "message", ready.message)
		case ready.reason == configv1alpha1.ReasonKindNotServed, ready.reason == configv1alpha1.ReasonSchemaUnavailable:
			logger.Info("Binding is waiting", "binding", source, "reason", ready.reason, "message", ready.message)
		default:
			logger.Error(nil, "Binding is not ready", "binding", source, "reason", ready.reason, "message", ready.message)
		}
		metrics.BindingReady.WithLabelValues(current.metricLabels()...).Set(value)
	}
}

func (s summary) metricLabels() []string {
	if s.fromFile {
		return []string{s.name, "file", s.ready.reason}
	}
	return []string{s.name, "api", s.ready.reason}
}
