package catalog

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/syncstate/syncstate/internal/shared/expression"
	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// eachObject calls test with every step of every sequence, the end of every recorded act, and a seeded source of randomness.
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
	for name, r := range readRecordings(t, "*") {
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 2))
			for _, data := range r.AfterEachAct() {
				var o object
				if err := json.Unmarshal(data, &o); err != nil {
					t.Fatal(err)
				}
				test(t, recordedEntry(r), o, random)
			}
		})
	}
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

// edited returns an object whose spec has changed since its status was written.
func edited(o object, generation int64) object {
	metadata := with(o["metadata"].(object), "generation", generation)
	metadata["creationTimestamp"] = created
	metadata["managedFields"] = managedFields(created.Add(2*time.Hour), created.Add(time.Hour))
	return with(o, "metadata", metadata)
}

func TestANewSpecIsNeverSyncedByAnOldStatus(t *testing.T) {
	eachObject(t, func(t *testing.T, entry *Entry, o object, random *rand.Rand) {
		before := project(t, entry, o)
		if !before.Synced() {
			return
		}
		generation := before.Generation
		if generation > 0 {
			generation += 1 + random.Int64N(3)
		}
		// These proofs do not rest on the status being new.
		timeless := []v1alpha1.Proof{v1alpha1.ProofExistence, v1alpha1.ProofEnded, v1alpha1.ProofComparison}
		after := project(t, entry, edited(o, generation))
		if after.Synced() && (after.Evidence.Proof != before.Evidence.Proof || !slices.Contains(timeless, after.Evidence.Proof)) {
			t.Errorf("%s gives %s by %s, want it unsynced", asJSON(edited(o, generation)), after.Verdict.Reason, after.Evidence.Proof)
		}
	})
}

func TestEverySuccessHasAProofAndARule(t *testing.T) {
	eachObject(t, func(t *testing.T, entry *Entry, o object, _ *rand.Rand) {
		record := project(t, entry, o)
		got := record.Evidence
		if record.Synced() && (got.Proof == "" || got.Proof == v1alpha1.ProofTrust) ||
			got.Rule == v1alpha1.RuleBinding || (got.Rule == v1alpha1.RuleGeneric) != entry.IsGeneric() || got.MayNeverReport != entry.MayNeverReport {
			t.Errorf("%s gives %s with %+v", asJSON(o), record.Verdict.Reason, got)
		}
	})
}

// `kubectl syncstate rules` prints an entry's state, which is then compiled as a binding is.
func TestACopyOfARuleJudgesAsTheRuleDoes(t *testing.T) {
	copies := map[*Entry]*projection.Projector{}
	eachObject(t, func(t *testing.T, entry *Entry, o object, _ *rand.Rand) {
		if copies[entry] == nil {
			copied, errs := projection.Compile(entry.State(), field.NewPath("state"), expression.Compile)
			if len(errs) > 0 {
				t.Fatalf("the entry for %s is no valid binding: %v", entry, errs)
			}
			copies[entry] = copied
		}
		want := project(t, entry, o)
		got, err := copies[entry].Project(asJSON(o))
		if err != nil {
			t.Fatal(err)
		}
		// Only the generic rule itself overlooks what it cannot read.
		if entry.IsGeneric() && got.Verdict.Reason == v1alpha1.ReasonInvalidState {
			return
		}
		if got.Verdict != want.Verdict || got.Detail != want.Detail || got.Evidence.Proof != want.Evidence.Proof {
			t.Errorf("%s gives %+v, want %+v", asJSON(o), got, want)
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

// eachField calls visit with each field below a value, and a function that copies the value with that field replaced.
func eachField(path string, value any, replace func(any) any, visit func(path string, value any, replace func(any) any)) {
	visit(path, value, replace)
	switch value := value.(type) {
	case object:
		for name, child := range value {
			eachField(path+"."+name, child, func(other any) any { return replace(with(value, name, other)) }, visit)
		}
	case []any:
		for i, child := range value {
			eachField(path+"[]", child, func(other any) any { return replace(slices.Replace(slices.Clone(value), i, i+1, other)) }, visit)
		}
	}
}

func wrongTypesFor(value any) []any {
	switch value.(type) {
	case string:
		return []any{7.5, object{"a": "b"}}
	case object, []any:
		return []any{"text", 7.5}
	default:
		return []any{"text", object{"a": "b"}}
	}
}

// untypedFields are those to which a rule gives no type, by project: it only asks whether they are there, or only an expression
// reads them. Their kinds' schemas are all that keeps a wrong type out.
var untypedFields = map[string][]string{
	// The generic rule's kinds have phases of any type.
	"": {"status.phase"},
	"argo-cd": {
		"status.operationState.syncResult.source.path", "status.operationState.syncResult.source.repoURL",
		"status.operationState.syncResult.source.targetRevision",
	},
	"cluster-api":      {"status.addressRef.name", "status.v1beta2.conditions[].type"},
	"crunchy-postgres": {"status.instances[].name"},
	"datadog-operator": {"status.id"},
	"gloo-edge":        {"status.statuses.gloo-system"},
	"kubernetes": {
		"status", "status.certificate", "status.currentRevision", "status.updateRevision", "status.containerStatuses[].name",
		"status.loadBalancer.ingress[]", "status.loadBalancer.ingress[].ports[]",
	},
	"kyverno":                {"status.lastRefreshTime"},
	"openkruise":             {"status.startTime", "status.completionTime"},
	"opentelemetry-operator": {"status.version"},
}

// A field decides if the object is synced with it and not without it, or the other way around.
func TestAWrongTypeInADecidingFieldNeverGivesSynced(t *testing.T) {
	eachObject(t, func(t *testing.T, entry *Entry, o object, _ *rand.Rand) {
		synced := project(t, entry, o).Synced()
		inObject := func(status any) any { return with(o, "status", status) }
		eachField("status", o["status"], inObject, func(path string, value any, replace func(any) any) {
			if slices.Contains(untypedFields[entry.Project], path) || project(t, entry, replace(nil).(object)).Synced() == synced {
				return
			}
			for _, wrong := range wrongTypesFor(value) {
				if broken := replace(wrong).(object); project(t, entry, broken).Synced() {
					t.Errorf("%s is synced, although %s has the wrong type", asJSON(broken), path)
				}
			}
		})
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
