package projection

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Times are years. Every target is created in 2001.
const (
	creation = "creationTimestamp: '2001-01-01T00:00:00Z'"

	ownsSpec   = "fieldsV1: {'f:metadata': {}, 'f:spec': {'f:size': {}}}"
	ownsStatus = "subresource: status, fieldsV1: {'f:status': {'f:ready': {}}}"
	// These are for a kind without the status subresource.
	ownsPlainStatus = "fieldsV1: {'f:status': {'f:ready': {}}}"
	ownsBoth        = "fieldsV1: {'f:spec': {'f:size': {}}, 'f:status': {'.': {}, 'f:ready': {}}}"
)

func wrote(year int, owns string) string {
	return fmt.Sprintf("{time: '%d-01-01T00:00:00Z', %s}", year, owns)
}

func writtenBy(generation int, status string, managers ...string) string {
	return fmt.Sprintf("{metadata: {generation: %d, %s, managedFields: [%s]}, status: %s}", generation, creation, strings.Join(managers, ", "), status)
}

func TestAStatusWithNoGenerationMustBeTiedToTheSpec(t *testing.T) {
	p := projector(t, rulesState("generation: {optional: true}, failed: [{field: status.broken}], synced: [{field: status.ready}]"))
	// unknown is the year of the zero time.
	const unknown = 1
	for _, test := range []struct {
		name         string
		generation   int
		managers     []string
		wantProof    v1alpha1.Proof
		wantSpecYear int
	}{
		{"the first spec, without managedFields", 1, nil, "FirstSpec", 2001},
		{"the first spec, labelled by its author", 1, []string{wrote(2005, ownsSpec), wrote(2002, ownsStatus)}, "FirstSpec", 2001},
		{"a later spec, without managedFields", 2, nil, "", unknown},
		{"an edit after the report", 2, []string{wrote(2003, ownsSpec), wrote(2002, ownsStatus)}, "", 2003},
		{"a report after the edit", 2, []string{wrote(2003, ownsSpec), wrote(2004, ownsStatus)}, "WriteOrder", 2003},
		{"both in one second", 2, []string{wrote(2003, ownsSpec), wrote(2003, ownsStatus)}, "WriteOrder", 2003},
		{"a label of another manager", 0, []string{wrote(2001, ownsSpec), wrote(2002, ownsStatus), wrote(2005, "fieldsV1: {'f:metadata': {}}")}, "WriteOrder", 2001},
		{"a status from the creation", 0, []string{wrote(2001, ownsSpec)}, "WriteOrder", 2001},
		{"scaled at some time", 2, []string{wrote(2002, ownsSpec), wrote(2004, ownsStatus), "{subresource: scale, " + ownsSpec + "}"}, "", unknown},
		{"a removal that moved no time", 2, []string{wrote(2001, ownsSpec), wrote(2002, ownsStatus)}, "", unknown},
		{"reports that raise the generation", 9, []string{wrote(2001, ownsSpec), wrote(2002, ownsPlainStatus)}, "WriteOrder", 2001},
		{"a controller that also owns defaults", 9, []string{wrote(2002, ownsSpec), wrote(2003, ownsBoth)}, "WriteOrder", 2002},
		{"an edit after that controller's report", 9, []string{wrote(2004, ownsSpec), wrote(2003, ownsBoth)}, "", 2004},
		{"an author who also owns some status", 9, []string{wrote(2004, ownsBoth), wrote(2003, ownsPlainStatus)}, "", 2004},
		{"one manager for all", 9, []string{wrote(2004, ownsBoth)}, "", 2004},
		{"an author's empty status", 9, []string{wrote(2002, ownsSpec), wrote(2004, "fieldsV1: {'f:spec': {}, 'f:status': {}}")}, "", 2004},
	} {
		t.Run(test.name, func(t *testing.T) {
			good := project(t, p, writtenBy(test.generation, "{ready: true}", test.managers...))
			wantReason := v1alpha1.ReasonPhaseOnly
			if test.wantProof == "" {
				wantReason = v1alpha1.ReasonNoGeneration
			}
			if got := good.Evidence; good.Verdict.Reason != wantReason || got.Proof != test.wantProof || got.SpecChangeTime.Year() != test.wantSpecYear {
				t.Errorf("a success gives %s and %+v, want %s, the proof %q and the year %d", good.Verdict.Reason, got, wantReason, test.wantProof, test.wantSpecYear)
			}
			bad := project(t, p, writtenBy(test.generation, "{broken: true}", test.managers...))
			if bad.Verdict.Reason != v1alpha1.ReasonError || bad.Evidence.Proof != test.wantProof {
				t.Errorf("a failure gives %s with the proof %q, want Error with %q", bad.Verdict.Reason, bad.Evidence.Proof, test.wantProof)
			}
		})
	}
}

func TestAnEarlyGenerationProvesOnlyTheOrderOfWrites(t *testing.T) {
	p := projector(t, rulesState("generation: {early: true}, failed: [{field: status.broken}], synced: [{field: status.ready}]"))
	for _, test := range []struct {
		generation   int
		status, want string
	}{
		{1, "{observedGeneration: 1, ready: true}", "Synced Generation"},
		{2, "{observedGeneration: 1, ready: true}", "GenerationBehind "},
		{2, "{observedGeneration: 1, broken: true}", "GenerationBehind "},
		{2, "{observedGeneration: 2, ready: true}", "PhaseOnly WriteOrder"},
		{2, "{observedGeneration: 2, broken: true}", "Error WriteOrder"},
		{2, "{observedGeneration: 3, ready: true}", "GenerationBehind "},
		{2, "{ready: true}", "NoGeneration "},
	} {
		record := project(t, p, writtenBy(test.generation, test.status))
		if got := fmt.Sprint(record.Verdict.Reason, " ", record.Evidence.Proof); got != test.want {
			t.Errorf("%s at generation %d gives %q, want %q", test.status, test.generation, got, test.want)
		}
	}
}

func TestEveryStateTypeGivesItsProof(t *testing.T) {
	const (
		owned       = "{type: ownedCondition, ownedConditionConfig: {type: DNS}}"
		ownedFailed = "{conditions: [{type: DNS, status: 'False', reason: Error}]}"
		ownsPhase   = "subresource: status, fieldsV1: {'f:status': {'f:s': {'f:phase': {}}}}"
		ownsEntry   = `subresource: status, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"%s"}': {}}}}`
		ownsList    = "subresource: status, fieldsV1: {'f:status': {'f:conditions': {}}}"
	)
	runs := rulesState("generation: {optional: true}, failed: [{field: status.lost, proves: Ended}], " +
		"synced: [{field: status.up, or: [{field: status.done, proves: Ended}]}]")
	// The spec changed in 2003, and this manager wrote after that.
	for _, test := range []struct {
		name, state, status, manager string
		want                         v1alpha1.Proof
	}{
		{"a generation", allPaths, "{s: {last: 2, phase: Finished}}", ownsPhase, "Generation"},
		{"a failure of this generation", allPaths, "{s: {observed: 2, phase: Error}}", ownsStatus, "Generation"},
		{"a failure that names an older one", allPaths, "{s: {last: 2, observed: 1, phase: Error}}", ownsPhase, ""},
		{"a failure written since", allPaths, "{s: {phase: Error}}", ownsPhase, "WriteOrder"},
		{"a failed deletion written since", allPaths, "{s: {phase: ErrorDeleting}}", ownsPhase, "WriteOrder"},
		{"a failure beside another's write", allPaths, "{s: {phase: Error}}", ownsStatus, ""},
		{"work", allPaths, "{s: {observed: 2, phase: Progressing}}", ownsPhase, ""},
		{"the owned condition", owned, ownedFailed, fmt.Sprintf(ownsEntry, "DNS"), "WriteOrder"},
		{"another condition", owned, ownedFailed, fmt.Sprintf(ownsEntry, "Ready"), ""},
		{"an atomic list of conditions", owned, ownedFailed, ownsList, "WriteOrder"},
		{"existence", rulesState("passive: true"), "{}", ownsStatus, "Existence"},
		{"trust", "{type: conditions, trustPhase: true}", "{conditions: [{type: Ready, status: 'True'}]}", ownsSpec, "Trust"},
		{"a rule that needs a generation", "{type: conditions}", "{conditions: [{type: Ready, status: 'True'}]}", ownsList, ""},
		{"the end of a run", runs, "{done: true}", ownsSpec, "Ended"},
		{"the end of a failed run", runs, "{lost: true}", ownsSpec, "Ended"},
		{"an alternative that is no end", runs, "{up: true}", ownsSpec, ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			record := project(t, projector(t, test.state), writtenBy(2, test.status, wrote(2003, ownsSpec), wrote(2004, test.manager)))
			if got := record.Evidence; got.Proof != test.want || got.Rule != v1alpha1.RuleBinding {
				t.Errorf("%s has %+v, want a binding's rule and the proof %q", record.Verdict.Reason, got, test.want)
			}
			if got := record.Unreadable().Evidence.Proof; got != "" {
				t.Errorf("the last known state keeps the proof %s", got)
			}
		})
	}
}

func TestRetriesDoNotResetTheTimeUnsynced(t *testing.T) {
	p := projector(t, rulesState("failed: [{condition: Broken}, {field: status.sick, since: status.history.began}], "+
		"working: [{condition: Retrying}], synced: [{condition: Ready}]"))
	condition := func(conditionType, status string, year int) string {
		return fmt.Sprintf("{type: %s, status: '%s', lastTransitionTime: '%d-01-01T00:00:00Z'}, ", conditionType, status, year)
	}
	for _, test := range []struct {
		name, conditions, fields string
		wantYear                 int
	}{
		{"a new attempt fails", condition("Broken", "True", 2009) + condition("Ready", "False", 2004), "", 2004},
		{"a new attempt begins", condition("Retrying", "True", 2005) + condition("Ready", "Unknown", 2009), "", 2005},
		{"a condition that is good does not count", condition("Broken", "True", 2009) + condition("Ready", "True", 2004), "", 2009},
		{"never before the spec", condition("Ready", "False", 2001), "", 2002},
		{"the rule names the time", "", "sick: true, history: [{began: '2007-01-01T00:00:00Z'}, {began: '2003-01-01T00:00:00Z'}]", 2007},
	} {
		t.Run(test.name, func(t *testing.T) {
			status := fmt.Sprintf("{observedGeneration: 2, conditions: [%s], %s}", test.conditions, test.fields)
			got := project(t, p, writtenBy(2, status, wrote(2002, ownsSpec), wrote(2009, ownsStatus))).Since
			if !got.Time.Equal(time.Date(test.wantYear, 1, 1, 0, 0, 0, 0, time.UTC)) {
				t.Errorf("got %v, want the year %d", got, test.wantYear)
			}
		})
	}
}

func TestAViewCopiesOneAnnotation(t *testing.T) {
	kind := &Kind{Projector: projector(t, allPaths)}
	for value, want := range map[string]map[string]string{"skip": {v1alpha1.WaitAnnotation: v1alpha1.WaitSkip}, secret: nil} {
		record := project(t, kind.Projector, "metadata: {annotations: {other: skip, syncstate.dev/wait: "+value+"}}")
		if got := kind.View(record).Annotations; !maps.Equal(got, want) {
			t.Errorf("the value %s gives the annotations %v, want %v", value, got, want)
		}
	}
}

func TestMetadataIsEnoughOnlyIfNothingElseIsRead(t *testing.T) {
	for state, want := range map[string]bool{
		rulesState("passive: true"):                                 true,
		"{type: annotation, verbosity: phase}":                      true,
		rulesState("passive: true, failed: [{field: status.lost}]"): false,
		rulesState("synced: [{field: metadata.labels.done}]"):       false,
		allPaths: false,
	} {
		p := projector(t, state)
		if p.MetadataOnly() != want {
			t.Errorf("%s: MetadataOnly is %t", state, !want)
		}
		whole := project(t, p, "{metadata: {generation: 1}, status: {observedGeneration: [], conditions: 7}}")
		if bare := project(t, p, "{metadata: {generation: 1}}"); want && bare.Verdict != whole.Verdict {
			t.Errorf("%s gives %v for the metadata, and %v for the object", state, bare.Verdict, whole.Verdict)
		}
	}
}
