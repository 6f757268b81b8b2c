package bindings

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	"github.com/syncstate/syncstate/internal/server/metrics"
	"github.com/syncstate/syncstate/internal/shared/binding"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// reportedSource names a source in the log and in the metrics. Unlike a *binding.Source, it outlasts a change of the spec.
type reportedSource struct {
	description, name, origin string
}

// allSources stands for the set as a whole, which is not Ready while it is incomplete.
var allSources = reportedSource{description: "the set of bindings", name: "*", origin: "api"}

// reasonIncomplete is the reason of allSources.
const reasonIncomplete = "Incomplete"

// readinesses is what the log and the metrics show of a set, which may be nil.
func readinesses(set *binding.Set) map[reportedSource]metav1.Condition {
	if set == nil {
		return nil
	}
	all := make(map[reportedSource]metav1.Condition, len(set.Declared))
	for _, declared := range set.Declared {
		source := &binding.Source{Name: declared.Name, FromFile: binding.IsFromFile(&declared)}
		key := reportedSource{description: source.String(), name: source.Name, origin: "api"}
		if source.FromFile {
			key.origin = "file"
		}
		all[key] = declared.Status.Conditions[0]
	}
	if set.Incomplete != "" {
		all[allSources] = metav1.Condition{Status: metav1.ConditionFalse, Reason: reasonIncomplete, Message: set.Incomplete}
	}
	return all
}

// reportChanges puts changes of readiness into the log, which is all that file bindings have, and into the metrics.
func reportChanges(logger klog.Logger, before, after map[reportedSource]metav1.Condition) {
	for source, old := range before {
		current, kept := after[source]
		switch {
		case !kept && source == allSources:
			logger.Info("The set of bindings is complete again")
		case !kept:
			logger.Info("Binding is removed", "binding", source.description)
		}
		if current.Reason != old.Reason {
			metrics.BindingReady.DeleteLabelValues(source.name, source.origin, old.Reason)
		}
	}
	for source, ready := range after {
		if before[source] == ready {
			continue
		}
		value, details := 0.0, []any{"binding", source.description, "reason", ready.Reason, "message", ready.Message}
		switch {
		case ready.Status == metav1.ConditionTrue:
			value = 1
			logger.Info("Binding is ready", details...)
		case ready.Reason == configv1alpha1.ReasonKindNotServed, ready.Reason == configv1alpha1.ReasonSchemaUnavailable:
			logger.Info("Binding is waiting", details...)
		default:
			logger.Error(nil, "Binding is not ready", details...)
		}
		metrics.BindingReady.WithLabelValues(source.name, source.origin, ready.Reason).Set(value)
	}
}
