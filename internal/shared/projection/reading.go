package projection

import (
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/validation"
)

// reading is what a reader found on one target. Its detail may point into the target's JSON.
type reading struct {
	lastSynced, observed       *int64
	phase                      v1alpha1.Phase
	detail                     string
	revision, observedRevision string

	// generationBound and phaseBound tell "not reported yet" from "never reported by this kind".
	generationBound, phaseBound bool
	// exists says that nothing reconciles the target, and generationOptional that another proof may stand in for a generation.
	exists, generationOptional bool
	suspended                  bool
	// traits are those of the test that found a failure, or work under way.
	traits
	// proof is what the deciding checks say that they prove.
	proof v1alpha1.Proof
	// phaseKeys find the phase in managedFields, where others may write the rest of the status. Nil stands for all of it.
	phaseKeys []string
	// malformed names the fields that hold no sync state. It never holds a value, which could be
	// anything of the target's.
	malformed []string
	// mistyped is a field that a check could make nothing of, and which may therefore hide a failure.
	mistyped string
	// transition is since when the state has held, if the target tells.
	transition time.Time
	// revisionIsObserved says that the target keeps no revision but the observed one, which a success confirms.
	revisionIsObserved bool
	// pendingSinceSpec says that the current generation has not been synced at any time.
	pendingSinceSpec bool
	stored           storedForm
}

// traits are what a test says of the state that it finds.
type traits struct {
	// final says that the controller has given up.
	final, inconclusive bool
	retry               v1alpha1.Retry
}

func (r *reading) addMalformed(what string) {
	if !slices.Contains(r.malformed, what) {
		r.malformed = append(r.malformed, what)
	}
}

// signedGeneration interprets a found value.
func (r *reading) signedGeneration(value gjson.Result, where string) *int64 {
	generation, ok := parseGeneration(value)
	if !ok {
		r.addMalformed(where + " is not an integer or a decimal string")
	}
	return generation
}

// generation is signedGeneration with a negative number taken for none.
func (r *reading) generation(value gjson.Result, where string) *int64 {
	return nonNegative(r.signedGeneration(value, where))
}

func (r *reading) text(value gjson.Result, where string) string {
	if value.Type != gjson.String && value.Type != gjson.Null {
		r.addMalformed(where + " is not a string")
	}
	return value.Str
}

// boundRevision interprets the value of a field that holds nothing but a revision.
func (r *reading) boundRevision(value gjson.Result, where string) string {
	revision := r.text(value, where)
	if !validation.IsRevision(revision) {
		r.addMalformed(where + " is too long for a revision, or is not printable")
	}
	return revision
}

func (r *reading) readPhase(value gjson.Result, where string) {
	r.phaseBound = true
	phase := v1alpha1.Phase(r.text(value, where))
	if phase != "" && !slices.Contains(v1alpha1.Phases(), phase) {
		r.addMalformed(where + " is not a known phase")
		return
	}
	r.phase = v1alpha1.Phase(strings.Clone(string(phase)))
}

// deriveLastSynced completes a reading that has only an observed generation. Most operators advance
// that on failure too, so it counts as synced only while the phase is Finished.
func (r *reading) deriveLastSynced() {
	if r.phase == v1alpha1.PhaseFinished {
		r.lastSynced = r.observed
	}
}
