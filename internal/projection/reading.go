package projection

import (
	"math"
	"slices"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// reading is what a source found on one target.
type reading struct {
	lastSynced, observed *int64
	phase                v1alpha1.Phase
	detail               string

	// generationBound and phaseBound tell "not reported yet" from "never reported by this kind".
	generationBound, phaseBound bool
	// faults name malformed fields. They never hold a value, which could be anything of the target's.
	faults []string
	// since is the time of the deciding condition, if the target has one.
	since  metav1.Time
	stored storedForm
}

// storedForm is what a patch must know about how the target holds its state.
type storedForm struct {
	hasDetail, detailIsMalformed, lastSyncedIsText, observedIsText bool
}

// generation interprets a found value. Negative generations, such as Flux's -1, are absent.
func (r *reading) generation(value any, where string) *int64 {
	generation, ok := parseGeneration(value)
	if !ok {
		r.faults = append(r.faults, where+" is not an integer or a decimal string")
	}
	return generation
}

func parseGeneration(value any) (generation *int64, ok bool) {
	var number int64
	switch value := value.(type) {
	case nil:
		return nil, true
	case int64:
		number = value
	case float64:
		if value != math.Trunc(value) || math.Abs(value) > 1<<53 {
			return nil, false
		}
		number = int64(value)
	case string:
		if value == "" {
			return nil, true
		}
		var err error
		if number, err = strconv.ParseInt(value, 10, 64); err != nil {
			return nil, false
		}
	default:
		return nil, false
	}
	if number < 0 {
		return nil, true
	}
	return &number, true
}

func (r *reading) text(value any, where string) string {
	text, ok := value.(string)
	if !ok && value != nil {
		r.faults = append(r.faults, where+" is not a string")
	}
	return text
}

func (r *reading) readPhase(value any, where string) {
	r.phaseBound = true
	phase := v1alpha1.Phase(r.text(value, where))
	if phase != "" && !slices.Contains(v1alpha1.Phases(), phase) {
		r.faults = append(r.faults, where+" is not a known phase")
		return
	}
	r.phase = phase
}

// settle completes a reading that has only an observed generation. Most operators advance that on
// failure too, so it counts as synced only while the phase is Finished.
func (r *reading) settle() {
	if r.phase == v1alpha1.PhaseFinished {
		r.lastSynced = r.observed
	}
}
