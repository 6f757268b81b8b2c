package bind

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/dynamic"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/kinds"
)

const (
	maxObservedObjects = 200
	// maxDescribedValues bounds each list in a note.
	maxDescribedValues = 12
)

// phaseFields are where, under status, controllers keep a word for their state.
var phaseFields = []string{"phase", "state", "status"}

// observation is what some live objects of a kind hold in their status.
type observation struct {
	// forbidden says that the caller may not list them.
	forbidden bool
	objects   int
	// conditions counts, for each type, the objects with each status.
	conditions map[string]map[string]int
	// phases counts, for each of phaseFields, the objects with each value.
	phases        map[string]map[string]int
	hasGeneration bool
}

func newObservation() *observation {
	return &observation{conditions: map[string]map[string]int{}, phases: map[string]map[string]int{}}
}

// observe looks at all namespaces or, where that is forbidden, at the current one.
func observe(ctx context.Context, env *cli.Env, kind *kinds.Kind) (*observation, error) {
	client, err := dynamic.NewForConfig(env.Config)
	if err != nil {
		return nil, err
	}
	options := metav1.ListOptions{Limit: maxObservedObjects}
	list, err := client.Resource(kind.GVR).List(ctx, options)
	if apierrors.IsForbidden(err) && kind.Namespaced {
		list, err = client.Resource(kind.GVR).Namespace(env.Namespace).List(ctx, options)
	}
	seen := newObservation()
	if apierrors.IsForbidden(err) {
		seen.forbidden = true
		return seen, nil
	}
	if err != nil {
		return nil, fmt.Errorf("listing its objects: %w", err)
	}
	for _, object := range list.Items {
		data, err := object.MarshalJSON()
		if err != nil {
			return nil, err
		}
		seen.add(data)
	}
	return seen, nil
}

func (o *observation) add(object []byte) {
	o.objects++
	status := gjson.GetBytes(object, "status")
	o.hasGeneration = o.hasGeneration || status.Get("observedGeneration").Exists()
	for _, condition := range status.Get("conditions").Array() {
		value := "Unknown"
		for _, known := range []string{"True", "False"} {
			if strings.EqualFold(condition.Get("status").String(), known) {
				value = known
			}
		}
		countWord(o.conditions, condition.Get("type").Str, value)
		o.hasGeneration = o.hasGeneration || condition.Get("observedGeneration").Exists()
	}
	for _, name := range phaseFields {
		countWord(o.phases, name, status.Get(name).Str)
	}
}

// countWord skips what is not a plain word. Whoever can write an object must not be able to put a pattern into a rule,
// or a line break into a comment of a manifest that an administrator applies.
func countWord(counts map[string]map[string]int, key, value string) {
	if len(validation.IsQualifiedName(key))+len(validation.IsQualifiedName(value)) > 0 {
		return
	}
	if counts[key] == nil {
		counts[key] = map[string]int{}
	}
	counts[key][value]++
}

func (o *observation) describe() []string {
	switch {
	case o.forbidden:
		return []string{"The catalog has no rule for this kind, and you may not list its objects."}
	case o.objects == 0:
		return []string{"The catalog has no rule for this kind, and it has no objects to look at."}
	case len(o.conditions)+len(o.phases) == 0:
		return []string{fmt.Sprintf("The catalog has no rule for this kind. Of %d objects, none has conditions or a phase.", o.objects)}
	}
	notes := []string{fmt.Sprintf("The catalog has no rule for this kind. Among its objects (%d were looked at) there are:", o.objects)}
	for _, conditionType := range firstKeys(o.conditions) {
		notes = append(notes, fmt.Sprintf("  the condition %s: %s", conditionType, describeCounts(o.conditions[conditionType])))
	}
	for _, name := range firstKeys(o.phases) {
		notes = append(notes, fmt.Sprintf("  status.%s: %s", name, describeCounts(o.phases[name])))
	}
	return notes
}

func describeCounts(counts map[string]int) string {
	var parts []string
	for _, value := range firstKeys(counts) {
		parts = append(parts, fmt.Sprintf("%d %s", counts[value], value))
	}
	return strings.Join(parts, ", ")
}

func firstKeys[V any](values map[string]V) []string {
	return slices.Sorted(maps.Keys(values))[:min(len(values), maxDescribedValues)]
}
