package catalog

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// eachObject calls test with every step of every sequence, and a seeded source of randomness.
func eachObject(t *testing.T, test func(t *testing.T, entry *Entry, o object, random *rand.Rand)) {
	eachProject(t, func(t *testing.T, _ string, sequences []sequence) {
		random := rand.New(rand.NewPCG(1, 2))
		for _, s := range sequences {
			kind := s.kinds()[0]
			for _, o := range s.objects(kind) {
				test(t, Lookup(kind), o, random)
			}
		}
	})
}

// rewrite copies a JSON value, passing each part of it through change, in a fixed order.
func rewrite(name string, value any, change func(name string, value any) any) any {
	switch value := value.(type) {
	case object:
		copied := object{}
		for _, key := range slices.Sorted(maps.Keys(value)) {
			copied[key] = rewrite(key, value[key], change)
		}
		return change(name, copied)
	case []any:
		copied := make([]any, len(value))
		for i := range value {
			copied[i] = rewrite("", value[i], change)
		}
		return change(name, copied)
	default:
		return change(name, value)
	}
}

func with(o object, name string, value any) object {
	changed := maps.Clone(o)
	changed[name] = value
	return changed
}

func asJSON(o object) []byte {
	data, _ := json.Marshal(o)
	return data
}

func TestANewGenerationIsNeverSyncedByAnOldStatus(t *testing.T) {
	eachObject(t, func(t *testing.T, entry *Entry, o object, random *rand.Rand) {
		before := project(t, entry, o)
		if before.Verdict.Reason != v1alpha1.ReasonSynced {
			return
		}
		raised := with(o, "metadata", with(o["metadata"].(object), "generation", before.Generation+1+random.Int64N(3)))
		if after := project(t, entry, raised); after.Synced() {
			t.Errorf("%s gives %s, want it unsynced", asJSON(raised), after.Verdict.Reason)
		}
	})
}

func TestTheOrderOfConditionsChangesNothing(t *testing.T) {
	eachObject(t, func(t *testing.T, entry *Entry, o object, random *rand.Rand) {
		want := project(t, entry, o)
		for range 4 {
			shuffled := rewrite("", o, func(name string, value any) any {
				if list, ok := value.([]any); ok && name == "conditions" {
					random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
				}
				return value
			}).(object)
			if got := project(t, entry, shuffled); got.Verdict != want.Verdict || got.Stalled != want.Stalled {
				t.Fatalf("%s gives %v, want %v as in the original order", asJSON(shuffled), got.Verdict, want.Verdict)
			}
		}
	})
}

func TestAMalformedStatusStillGetsAVerdict(t *testing.T) {
	junk := []any{nil, "", "text", -1, 2.5, 1e300, true, []any{}, []any{nil, 7, []any{"a"}}, object{}, object{"a": object{}}}
	eachObject(t, func(t *testing.T, entry *Entry, o object, random *rand.Rand) {
		for range 10 {
			broken := with(o, "status", rewrite("", o["status"], func(_ string, value any) any {
				if random.IntN(6) == 0 {
					return junk[random.IntN(len(junk))]
				}
				return value
			}))
			if record := project(t, entry, broken); record.Verdict.Reason == "" {
				t.Fatalf("%s gives no verdict", asJSON(broken))
			}
		}
	})
}

func TestAnAbsentStatusProvesNothing(t *testing.T) {
	eachObject(t, func(t *testing.T, entry *Entry, o object, _ *rand.Rand) {
		bare := with(o, "status", nil)
		if record := project(t, entry, bare); record.Synced() && record.Verdict.Reason != v1alpha1.ReasonExists {
			t.Fatalf("%s gives %s, want it unsynced", asJSON(bare), record.Verdict.Reason)
		}
	})
}
