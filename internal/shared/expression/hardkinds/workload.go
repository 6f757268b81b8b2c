package hardkinds

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/utils/ptr"
)

// Workload is a Deployment, a StatefulSet or a DaemonSet.
type Workload struct {
	Metadata struct {
		Annotations map[string]string `json:"annotations"`
	} `json:"metadata"`
	Spec struct {
		Replicas *int64 `json:"replicas"`
		Strategy struct {
			Type string `json:"type"`
		} `json:"strategy"`
	} `json:"spec"`
	Status struct {
		Replicas          int64 `json:"replicas"`
		UpdatedReplicas   int64 `json:"updatedReplicas"`
		AvailableReplicas int64 `json:"availableReplicas"`

		DesiredNumberScheduled int64 `json:"desiredNumberScheduled"`
		CurrentNumberScheduled int64 `json:"currentNumberScheduled"`
		UpdatedNumberScheduled int64 `json:"updatedNumberScheduled"`
		NumberAvailable        int64 `json:"numberAvailable"`

		Conditions []workloadCondition `json:"conditions"`
	} `json:"status"`
}

type workloadCondition struct {
	Type    string `json:"type"`
	Reason  string `json:"reason"`
	Message string `json:"message"`
}

func (w Workload) wantedReplicas() int64 { return ptr.Deref(w.Spec.Replicas, 1) }

// DescribeReplicas says how far the rollout of a Deployment or a StatefulSet has come.
func (w Workload) DescribeReplicas() string {
	s := w.Status
	return describeRollout("replicas", w.wantedReplicas(), s.Replicas, s.UpdatedReplicas, s.AvailableReplicas)
}

// DescribeDaemons says how far the rollout of a DaemonSet has come.
func (w Workload) DescribeDaemons() string {
	s := w.Status
	return describeRollout("pods", s.DesiredNumberScheduled, s.CurrentNumberScheduled, s.UpdatedNumberScheduled, s.NumberAvailable)
}

// describeRollout counts only the new pods that must be available, since the status does not say which are.
func describeRollout(noun string, wanted, existing, updated, available int64) string {
	old := max(existing-updated, 0)
	text := fmt.Sprintf("%d of %d %s updated, %d of them available", updated, wanted, noun, max(available-old, 0))
	if old > 0 {
		text += fmt.Sprintf("; %d old", old)
	}
	return text
}

// IsFreeingQuota reports whether a quota refuses a Deployment's new pods while its rolling update removes old ones. A pod
// counts against a quota until it has terminated, and the next attempt can come as long again after that.
func (w Workload) IsFreeingQuota() bool {
	refused := slices.ContainsFunc(w.Status.Conditions, func(c workloadCondition) bool {
		return c.Type == "ReplicaFailure" && strings.Contains(c.Message, "exceeded quota")
	})
	rollingOut := slices.ContainsFunc(w.Status.Conditions, func(c workloadCondition) bool {
		return c.Type == "Progressing" && slices.Contains([]string{"NewReplicaSetCreated", "FoundNewReplicaSet", "ReplicaSetUpdated"}, c.Reason)
	})
	revision := w.Metadata.Annotations["deployment.kubernetes.io/revision"]
	replacesPods := revision != "" && revision != "1" && w.Spec.Strategy.Type != "Recreate"
	hasRemovedSome := w.Status.Replicas-w.Status.UpdatedReplicas < w.wantedReplicas()
	return refused && rollingOut && replacesPods && hasRemovedSome
}
