package projection

import (
	"cmp"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// conditionsSource is the state type "conditions". docs/bindings.md has its rules as a table.
type conditionsSource struct {
	mainType string
}

func newConditionsSource(config *configv1alpha1.ConditionsConfig) conditionsSource {
	if config == nil || config.Type == "" {
		return conditionsSource{mainType: "Ready"}
	}
	return conditionsSource{mainType: config.Type}
}

func (s conditionsSource) uses() []Use {
	return []Use{{Path: Path{"status", "conditions"}, Setting: "conditionsConfig", Holds: HoldsList, Values: []string{s.mainType}}}
}

func (s conditionsSource) read(t *target) reading {
	r := reading{phaseBound: true}
	conditions := parseConditions(t.Status, &r)
	if len(r.faults) > 0 {
		return r
	}

	main := conditions.find(s.mainType, metav1.ConditionFalse)
	var decider *condition
	r.phase, decider = conditions.decide(main)
	if decider != nil {
		r.detail, r.since = cmp.Or(decider.message, decider.reason), decider.since
		r.observed = decider.generation
	}
	if r.observed == nil && main != nil {
		r.observed = main.generation
	}
	if r.observed == nil {
		value, _ := Path{"observedGeneration"}.lookup(t.Status)
		r.observed = r.generation(value, "status.observedGeneration")
	}

	if t.Metadata.DeletionTimestamp != nil {
		// Deletion raises the generation, so only a failure at that generation is about the deletion.
		failed := r.phase == v1alpha1.PhaseError && r.observed != nil && *r.observed == t.Metadata.Generation
		r.phase = v1alpha1.PhaseDeleting
		if failed {
			r.phase = v1alpha1.PhaseErrorDeleting
		}
	}
	switch {
	case t.Spec.Suspend == true:
		r.detail = strings.TrimSpace("Suspended. " + r.detail)
	case t.Spec.Paused == true, conditions.holding("Paused") != nil, conditions.holding("ReconciliationPaused") != nil,
		decider != nil && strings.HasSuffix(decider.reason, "Paused"):
		r.detail = strings.TrimSpace("Paused. " + r.detail)
	}
	r.settle()
	return r
}

// decide returns the phase and the condition that it comes from. The first match wins.
func (c conditionList) decide(main *condition) (v1alpha1.Phase, *condition) {
	if broken := cmp.Or(c.holding("Stalled"), c.holding("Degraded")); broken != nil {
		return v1alpha1.PhaseError, broken
	}
	if synced := c.find("Synced", metav1.ConditionFalse); synced.is(metav1.ConditionFalse) {
		return c.failedOrWorking(synced), synced
	}
	if main.is(metav1.ConditionFalse) {
		return c.failedOrWorking(main), main
	}
	if reconciling := c.holding("Reconciling"); reconciling != nil {
		return v1alpha1.PhaseProgressing, reconciling
	}
	switch {
	case main == nil:
		return "", nil
	case main.is(metav1.ConditionTrue):
		return v1alpha1.PhaseFinished, main
	default:
		return v1alpha1.PhaseProgressing, main
	}
}

var (
	failureWords = []string{"fail", "error"}
	workingWords = []string{"progress", "pending", "creating", "reconciling", "provisioning", "initializing", "updating", "waiting", "dependencynotready", "paused"}
)

// failedOrWorking tells what a False condition means. A reason that speaks of failure counts first,
// because operators that retry keep saying that they are at work.
func (c conditionList) failedOrWorking(negative *condition) v1alpha1.Phase {
	reason := strings.ToLower(negative.reason)
	mentioned := func(word string) bool { return strings.Contains(reason, word) }
	switch {
	case slices.ContainsFunc(failureWords, mentioned):
		return v1alpha1.PhaseError
	case slices.ContainsFunc(workingWords, mentioned), negative.severity == "Info",
		c.holding("Reconciling") != nil, c.holding("Issuing") != nil:
		return v1alpha1.PhaseProgressing
	default:
		return v1alpha1.PhaseError
	}
}

type condition struct {
	conditionType, reason, message, severity string
	status                                   metav1.ConditionStatus
	generation                               *int64
	since                                    metav1.Time
}

func (c *condition) is(status metav1.ConditionStatus) bool { return c != nil && c.status == status }

type conditionList []*condition

func parseConditions(status any, r *reading) conditionList {
	value, ok := Path{"conditions"}.lookup(status)
	items, isList := value.([]any)
	if !ok || value != nil && !isList {
		r.faults = append(r.faults, "status.conditions is not a list")
		return nil
	}
	conditions := make(conditionList, 0, len(items))
	for _, item := range items {
		fields, ok := item.(map[string]any)
		if !ok {
			r.faults = append(r.faults, "status.conditions holds something that is not an object")
			return nil
		}
		generation, ok := parseGeneration(fields["observedGeneration"])
		if !ok {
			r.faults = append(r.faults, "an observedGeneration in status.conditions is not an integer or a decimal string")
			return nil
		}
		text := func(name string) string {
			value, _ := fields[name].(string)
			return value
		}
		// A time that does not parse stays zero, and the metadata's time is used.
		since, _ := time.Parse(time.RFC3339, text("lastTransitionTime"))
		conditions = append(conditions, &condition{
			conditionType: text("type"), reason: text("reason"), message: text("message"), severity: text("severity"),
			status: parseConditionStatus(fields["status"]), generation: generation, since: metav1.NewTime(since),
		})
	}
	return conditions
}

func parseConditionStatus(value any) metav1.ConditionStatus {
	text, _ := value.(string)
	switch {
	case value == true, strings.EqualFold(text, "true"):
		return metav1.ConditionTrue
	case value == false, strings.EqualFold(text, "false"):
		return metav1.ConditionFalse
	default:
		return metav1.ConditionUnknown
	}
}

// holding returns the condition of a type if it is True.
func (c conditionList) holding(conditionType string) *condition {
	if found := c.find(conditionType, metav1.ConditionTrue); found.is(metav1.ConditionTrue) {
		return found
	}
	return nil
}

// find returns the condition of a type. Among duplicates it drops those about an older generation
// and takes the worst of the rest, so that their order cannot turn an object green.
func (c conditionList) find(conditionType string, worst metav1.ConditionStatus) *condition {
	newest := int64(-1)
	for _, candidate := range c {
		if candidate.conditionType == conditionType && candidate.generation != nil {
			newest = max(newest, *candidate.generation)
		}
	}
	badness := func(candidate *condition) int {
		rank := 0
		switch candidate.status {
		case worst:
			rank = 4
		case metav1.ConditionUnknown:
			rank = 2
		}
		if candidate.generation != nil {
			rank++
		}
		return rank
	}
	var found *condition
	for _, candidate := range c {
		if candidate.conditionType != conditionType || candidate.generation != nil && *candidate.generation < newest {
			continue
		}
		if found == nil || cmp.Or(cmp.Compare(badness(candidate), badness(found)), cmp.Compare(candidate.reason, found.reason), cmp.Compare(candidate.message, found.message)) > 0 {
			found = candidate
		}
	}
	return found
}
