package projection

import (
	"fmt"
	"strings"
	"testing"
)

const (
	ownsMine = "{type: ownedCondition, ownedConditionConfig: {type: Mine}}"
	// theirs and yours are entries of other writers.
	theirs, yours = "{type: Theirs, status: 'True', extra: kept}", "{type: Yours, status: 'False'}"
	earlier, now  = "lastTransitionTime: '2020-01-01T00:00:00Z'", "lastTransitionTime: '2030-01-01T00:00:00Z'"
)

func withConditions(entries ...string) string {
	return withStatus("{conditions: [" + strings.Join(entries, ", ") + "]}")
}

func mine(status, reason string, generation int, more ...string) string {
	return fmt.Sprintf("{type: Mine, status: '%s', reason: %s, observedGeneration: %d, %s}",
		status, reason, generation, strings.Join(more, ", "))
}

func TestOwnedConditionVerdicts(t *testing.T) {
	for _, test := range []struct{ name, object, wantReason string }{
		{"no status", withStatus("null"), "NeverSynced"},
		{"only others", withConditions(theirs), "NeverSynced"},
		{"no list", withStatus("{conditions: {Mine: 'True'}}"), "InvalidState"},
		{"finished", withConditions(yours, mine("True", "Finished", 2)), "Synced"},
		{"finished earlier", withConditions(mine("True", "Finished", 1)), "GenerationBehind"},
		{"finished without a generation", withConditions("{type: Mine, status: 'True'}"), "NoGeneration"},
		{"a generation that is no number", withConditions("{type: Mine, status: 'True', observedGeneration: two}"), "InvalidState"},
		{"failed", withConditions(mine("False", "Error", 2)), "Error"},
		{"failed earlier", withConditions(mine("False", "Error", 1)), "GenerationBehind"},
		{"deleting failed", withConditions(mine("False", "ErrorDeleting", 2)), "ErrorDeleting"},
		{"False for another reason", withConditions(mine("False", "Waiting", 2)), "Progressing"},
		{"a reason that the status denies", withConditions(mine("Unknown", "Finished", 2)), "Progressing"},
		{"duplicates that disagree", withConditions(mine("True", "Finished", 2), mine("Unknown", "Progressing", 2)), "Progressing"},
		{"the same in another order", withConditions(mine("Unknown", "Progressing", 2), mine("True", "Finished", 2)), "Progressing"},
		{"an outdated duplicate", withConditions(mine("False", "Error", 1), mine("True", "Finished", 2)), "Synced"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got := project(t, projector(t, ownsMine), test.object).Verdict.Reason; got != test.wantReason {
				t.Errorf("the reason is %s, want %s", got, test.wantReason)
			}
		})
	}
}

func TestOwnedConditionPatches(t *testing.T) {
	const finish = "{phase: Finished, lastSyncedGeneration: 2}"
	finished, failed := mine("True", "Finished", 2, "message: ''", now), mine("False", "Error", 2, "message: why", earlier)
	many := strings.Repeat(theirs+", ", maxGuardedEntries) + theirs
	for _, test := range []struct{ name, object, wanted, want string }{
		{"no status", withStatus("null"), finish, withConditions(finished)},
		{"no list", withStatus("{}"), finish, withConditions(finished)},
		{"an empty list", withConditions(), finish, withConditions(finished)},
		{"only others", withConditions(theirs, yours), finish, withConditions(theirs, yours, finished)},
		{"a long list", withConditions(many), finish, withConditions(many, finished)},
		{"among others", withConditions(theirs, failed, yours), finish, withConditions(theirs, finished, yours)},
		{"duplicates", withConditions(failed, theirs, failed, failed), finish, withConditions(finished, theirs)},
		{"the other generation field", withConditions(), "{phase: Finished, observedGeneration: 2}", withConditions(finished)},
		{"removal", withConditions(failed, theirs, failed), "{observedGeneration: 2, detail: why}", withConditions(theirs)},
		{
			"the same status keeps its time, and the entry its other fields",
			withConditions(mine("False", "Error", 1, "severity: High", earlier)), "{phase: Deleting, observedGeneration: 2, detail: bye}",
			withConditions(mine("False", "Deleting", 2, "severity: High", "message: bye", earlier)),
		},
		{
			"a failure that names the last success", withConditions(failed),
			"{phase: Error, observedGeneration: 2, lastSyncedGeneration: 1, detail: why}", withConditions(failed),
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			change := mustPlan(t, ownsMine, test.object, test.wanted, Wanted{})
			checkPatched(t, change, test.object, test.want)
			if dropped := change.Dropped(project(t, projector(t, ownsMine), test.want)); len(dropped) > 0 {
				t.Errorf("%v count as dropped, want none", dropped)
			}
		})
	}
}

func TestOwnedConditionWritesOnlyWhatTheSchemaKeeps(t *testing.T) {
	const trusting = "{type: ownedCondition, trustPhase: true, verbosity: phase, ownedConditionConfig: {type: Mine}}"
	schema := Wanted{ConditionFields: []string{"reason", "status", "type"}}
	change := mustPlan(t, trusting, withConditions(), "{phase: Finished, observedGeneration: 2}", schema)
	checkPatched(t, change, withConditions(), withConditions("{type: Mine, status: 'True', reason: Finished}"))
	if change.Superseded {
		t.Error("a report about the current generation is superseded")
	}
	if !mustPlan(t, trusting, withConditions(), "{phase: Finished, observedGeneration: 1}", schema).Superseded {
		t.Error("an old success that would lose its generation is not superseded")
	}
}

func TestOwnedConditionRefusesWhatItCannotHold(t *testing.T) {
	for _, test := range []struct{ name, wanted, want string }{
		{"a generation without a phase", "lastSyncedGeneration: 2", "status.phase: Required"},
		{"a detail without a phase", "detail: why", "status.phase: Required"},
		{"two generations", "{phase: Finished, lastSyncedGeneration: 1, observedGeneration: 2}", "must equal observedGeneration"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if _, err := planOn(t, ownsMine, withConditions(), test.wanted, Wanted{}); !strings.Contains(fmt.Sprint(err), test.want) {
				t.Errorf("the error is %v, want %q", err, test.want)
			}
		})
	}
}

func TestOwnedConditionNeverReplacesWhatIsNoList(t *testing.T) {
	for _, status := range []string{"{conditions: {Theirs: 'True'}}", "{conditions: healthy}", "healthy"} {
		if _, err := planOn(t, ownsMine, withStatus(status), "phase: Error", Wanted{}); !strings.Contains(fmt.Sprint(err), "not a list") {
			t.Errorf("the status %s gives the error %v, want a refusal", status, err)
		}
	}
}

func TestOwnedConditionGuards(t *testing.T) {
	failed, working := mine("False", "Error", 2), mine("Unknown", "Progressing", 2)
	changed := strings.Replace(theirs, "True", "False", 1)
	for _, test := range []struct {
		name, read, live string
		wantApply        bool
	}{
		{"another entry changes", withConditions(theirs, failed), withConditions(changed, failed), true},
		{"another entry is appended", withConditions(failed), withConditions(failed, yours), true},
		{"another entry changes before ours exists", withConditions(theirs), withConditions(changed), true},
		{"ours changes", withConditions(failed), withConditions(working), false},
		{"ours moves", withConditions(failed, theirs), withConditions(strings.Replace(failed, "Mine", "Twin", 1), failed), false},
		{"ours is appended", withConditions(theirs), withConditions(theirs, failed), false},
		{"ours enters an empty list", withConditions(), withConditions(failed), false},
		{"ours takes another's place", withConditions(theirs), withConditions(failed), false},
		{"a list appears", withStatus("{}"), withConditions(theirs), false},
	} {
		t.Run(test.name, func(t *testing.T) {
			change := mustPlan(t, ownsMine, test.read, "{phase: Finished, observedGeneration: 2}", Wanted{})
			if applied := applyChange(t, change, test.live) != nil; applied != test.wantApply {
				t.Errorf("the patch applied: %t, want %t", applied, test.wantApply)
			}
		})
	}
}

func TestInvalidOwnedConditions(t *testing.T) {
	for _, test := range []struct{ name, state, want string }{
		{"no type", "{type: ownedCondition}", "state.ownedConditionConfig.type: Required"},
		{"a malformed type", "{type: ownedCondition, ownedConditionConfig: {type: a b}}", "state.ownedConditionConfig.type: Invalid"},
		{"no phase", "{type: ownedCondition, verbosity: generation, ownedConditionConfig: {type: Mine}}", "state.verbosity: Invalid"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if _, errs := build(t, test.state); !strings.Contains(fmt.Sprint(errs), test.want) {
				t.Errorf("the errors are %v, want %q", errs, test.want)
			}
		})
	}
}
