package binding

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	"github.com/syncstate/syncstate/internal/server/metrics"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// reportedSource names a source in the log and in the metrics. Unlike a *Source, it outlasts a change of the spec.
type reportedSource struct {
	description, name, origin string
}

// allSources stands for the set as a whole, which is not Ready while it is incomplete.
var allSources = reportedSource{description: "the set of bindings", name: "*", origin: "api"}

// reasonIncomplete is the reason of allSources.
const reasonIncomplete = "Incomplete"

// readinesses is what the log and the metrics show of a resolution, which may be nil.
func (r *resolution) readinesses() map[reportedSource]readiness {
	if r == nil {
		return nil
	}
	all := make(map[reportedSource]readiness, len(r.statuses))
	for source, status := range r.statuses {
		key := reportedSource{description: source.String(), name: source.Name, origin: "api"}
		if source.FromFile {
			key.origin = SourceFile
		}
		all[key] = status.ready
	}
	if r.set.Incomplete != "" {
		all[allSources] = readiness{metav1.ConditionFalse, reasonIncomplete, r.set.Incomplete}
	}
	return all
}

// reportChanges puts changes of readiness into the log, which is all that file bindings have, and into the metrics.
func reportChanges(logger klog.Logger, before, after map[reportedSource]readiness) {
	for source, old := range before {
		current, kept := after[source]
		switch {
		case !kept && source == allSources:
			logger.Info("The set of bindings is complete again")
		case !kept:
			logger.Info("Binding is removed", "binding", source.description)
		}
		if current.reason != old.reason {
			metrics.BindingReady.DeleteLabelValues(source.name, source.origin, old.reason)
		}
	}
	for source, ready := range after {
		if before[source] == ready {
			continue
		}
		value, details := 0.0, []any{"binding", source.description, "reason", ready.reason, "message", ready.message}
		switch {
		case ready.status == metav1.ConditionTrue:
			value = 1
			logger.Info("Binding is ready", details...)
		case ready.reason == configv1alpha1.ReasonKindNotServed, ready.reason == configv1alpha1.ReasonSchemaUnavailable:
			logger.Info("Binding is waiting", details...)
		default:
			logger.Error(nil, "Binding is not ready", details...)
		}
		metrics.BindingReady.WithLabelValues(source.name, source.origin, ready.reason).Set(value)
	}
}
