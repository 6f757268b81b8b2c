package get

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/graph"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// maxWarnings bounds those beneath a table.
const maxWarnings = 10

// fold takes out the rows of what is history, and of the pods and ReplicaSets whose workload has a row. That row then starts its
// detail with that of its first pod.
func fold(owners *pods.Explanation, rows []v1alpha1.SyncState) (kept, folded []v1alpha1.SyncState) {
	indexes := map[types.NamespacedName]int{}
	for i := range rows {
		indexes[keyOf(&rows[i])] = i
	}
	isFolded, podDetails := make([]bool, len(rows)), map[int]string{}
	for i := range rows {
		row := &rows[i]
		// A deletion that is stuck shows nowhere else.
		if row.DeletionTimestamp != nil {
			continue
		}
		whole, superseded := owners.PartOf(row)
		if job := row.Labels["batch.kubernetes.io/job-name"]; job != "" && row.Spec.Target.Resource == "pods.core" {
			whole = pods.Ref{Resource: "jobs.batch", Name: job}
		}
		into, hasRow := indexes[types.NamespacedName{Namespace: row.Namespace, Name: v1alpha1.JoinName(whole.Resource, whole.Name)}]
		isFolded[i] = superseded || hasRow && into != i
		if isFolded[i] && !superseded && row.Spec.Target.Resource == "pods.core" && podDetails[into] == "" {
			podDetails[into] = row.Status.Detail
		}
	}
	for i, row := range rows {
		if detail := podDetails[i]; detail != "" {
			row.Status.Detail = strings.TrimSuffix("pod: "+strings.TrimSuffix(detail, ".")+"; "+row.Status.Detail, "; ")
		}
		if isFolded[i] {
			folded = append(folded, row)
		} else {
			kept = append(kept, row)
		}
	}
	return kept, folded
}

func without(states, others []v1alpha1.SyncState) []v1alpha1.SyncState {
	keys := sets.New[types.NamespacedName]()
	for i := range others {
		keys.Insert(keyOf(&others[i]))
	}
	return slices.DeleteFunc(states, func(state v1alpha1.SyncState) bool { return keys.Has(keyOf(&state)) })
}

func describeFolded(folded []v1alpha1.SyncState) []string {
	if len(folded) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("Not listed: %d pods, ReplicaSets and earlier runs. `kubectl syncstate why` names the root causes.", len(folded))}
}

// describeWarnings says what the objects in a table lack, although they report neither a failure nor work. Finding out costs a
// read of the whole object, which the rows that are plainly not synced would multiply.
func describeWarnings(ctx context.Context, g *graph.Graph, rows []v1alpha1.SyncState) []string {
	var states []*v1alpha1.SyncState
	for i := range rows {
		reason := views.Synced(&rows[i]).Reason
		if !views.Failed(&rows[i]) && reason != v1alpha1.ReasonProgressing && reason != v1alpha1.ReasonGenerationBehind {
			states = append(states, &rows[i])
		}
	}
	var lines []string
	warnings := g.Warnings(ctx, states)
	for _, state := range states {
		if warning := warnings[state]; warning != "" {
			lines = append(lines, text.Inert(fmt.Sprintf("Warning: %s: %s", strings.TrimPrefix(state.Namespace+"/"+state.Name, "/"), warning)))
		}
	}
	if len(lines) > maxWarnings {
		lines = append(lines[:maxWarnings], fmt.Sprintf("and %s, which `kubectl syncstate why` explains", tree.Plural(len(warnings)-maxWarnings, "more warning")))
	}
	return lines
}
