package recording

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Audit holds the view of every write against the story's truth, and returns the faults. viewOf returns nil for a write
// whose view it has not seen.
func (r *Recording) Audit(viewOf func(Write) *v1alpha1.SyncState) error {
	var faults []error
	var spell unsyncedSpell
	for _, act := range r.Acts {
		if !act.Continues {
			spell = unsyncedSpell{earliest: act.Began.Truncate(time.Second)}
		}
		var synced, failed, revised bool
		for i, write := range act.Writes {
			if write.Before || write.Object == nil {
				continue
			}
			view := viewOf(write)
			if view == nil {
				continue
			}
			verdict := *meta.FindStatusCondition(view.Status.Conditions, v1alpha1.ConditionSynced)
			synced = synced || verdict.Status == metav1.ConditionTrue
			failed = failed || verdict.Reason == v1alpha1.ReasonError
			revised = revised || strings.Contains(view.Status.Revision, act.Revision)
			if err := errors.Join(act.Want.allows(write, view, verdict), act.allowsRevisions(write, view), spell.add(write, verdict, act.Want == Fails && !act.Forgets)); err != nil {
				faults = append(faults, fmt.Errorf("%s, write %d, reads %s (%s): %w", act.Name, i+1, verdict.Reason, view.Status.Detail, err))
			}
		}
		if !synced && (act.Want == Succeeds || act.Want == Recovers) {
			faults = append(faults, fmt.Errorf("%s: no view is True", act.Name))
		}
		if !revised && act.Revision != "" && act.Want.TakesEffect() {
			faults = append(faults, fmt.Errorf("%s: no view has the revision %s", act.Name, act.Revision))
		}
		if !failed && act.Want == Fails {
			faults = append(faults, fmt.Errorf("%s: no view is an Error", act.Name))
		}
	}
	return errors.Join(faults...)
}

func (o Outcome) allows(write Write, view *v1alpha1.SyncState, verdict metav1.Condition) error {
	failed := verdict.Reason == v1alpha1.ReasonError || verdict.Reason == v1alpha1.ReasonErrorDeleting
	switch {
	case verdict.Status == metav1.ConditionTrue && view.Status.Evidence.Proof == v1alpha1.ProofWriteOrder:
		// That proof is known to come early. A wait holds it back, and the waits are checked.
		return nil
	case verdict.Status == metav1.ConditionTrue && !write.Live && o != Misleads:
		return errors.New("the change is not live")
	case failed && o != Fails && o != Recovers:
		return errors.New("nothing has failed")
	default:
		return nil
	}
}

func (a *Act) allowsRevisions(write Write, view *v1alpha1.SyncState) error {
	failed, observed := view.Status.Phase == v1alpha1.PhaseError, view.Status.ObservedRevision
	switch {
	case a.Revision == "":
		return nil
	case strings.Contains(view.Status.Revision, a.Revision) && !write.Live:
		return errors.New("it has the new revision, which is not live")
	case failed && a.Want == Fails && observed != "" && !strings.Contains(observed, a.Revision):
		return fmt.Errorf("it blames the revision %s", observed)
	case failed && a.Want != Fails && strings.Contains(observed, a.Revision):
		return errors.New("it blames the new revision")
	default:
		return nil
	}
}

// watchSkew is how much later than the story the server may see a write.
const watchSkew = time.Second

// unsyncedSpell bounds when one generation or revision first was not synced: no earlier than the change, and no later
// than its first failure.
type unsyncedSpell struct {
	earliest, firstFailure time.Time
}

func (s *unsyncedSpell) add(write Write, verdict metav1.Condition, datesFailure bool) error {
	if verdict.Status != metav1.ConditionFalse {
		s.firstFailure = time.Time{}
		return nil
	}
	if datesFailure && verdict.Reason == v1alpha1.ReasonError && s.firstFailure.IsZero() {
		s.firstFailure = write.At
	}
	since := verdict.LastTransitionTime.UTC()
	switch {
	case since.Before(s.earliest):
		return fmt.Errorf("it is unsynced since %s, which is %v before the change", since.Format(time.TimeOnly), s.earliest.Sub(since))
	case !write.Live && !s.firstFailure.IsZero() && since.After(s.firstFailure.Add(watchSkew)):
		return fmt.Errorf("it is unsynced since %s, which is %v after its first failure", since.Format(time.TimeOnly), since.Sub(s.firstFailure))
	default:
		return nil
	}
}
