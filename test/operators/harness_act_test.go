//go:build linux

package operators

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/syncstate/syncstate/hack/recording"
)

// How an act can end. hack/recording explains each.
const (
	succeeds = recording.Succeeds
	unproven = recording.Unproven
	recovers = recording.Recovers
	fails    = recording.Fails
	waits    = recording.Waits
	misleads = recording.Misleads
	vanishes = recording.Vanishes
)

// truth returns nil if a change is in effect. It never reads the subject's status, and once it holds it must go on holding
// until the act ends.
type truth func(context.Context) error

func never(context.Context) error { return errors.New("this change cannot take effect") }

// act is one change to a story's subject, and what must come of it.
type act struct {
	name   string
	change func()
	want   recording.Outcome
	// truth is needed where the change takes effect. Elsewhere it must not hold, if it is set.
	truth truth
	// continues says that the change leaves the spec and the revision alone, so that the time unsynced runs on.
	continues bool
	// forgets says that nothing in the object tells a retry from a first attempt.
	forgets bool
	// says lists what the output of each wait must hold.
	says []string
	// breaksShop says that the change rolls out brokenShop, whose own failure can end a wait before the operator has seen it.
	breaksShop bool
	// flags are further flags of each wait.
	flags []string
}

// play plays acts in turn. Each makes its change and runs the real plugin's wait, through the server and without it.
func (s *story) play(acts ...act) {
	s.Helper()
	for _, a := range acts {
		s.playAct(a)
	}
}

func (s *story) playAct(a act) {
	s.Helper()
	if a.truth == nil {
		if a.want.TakesEffect() {
			s.Fatalf("%s: an act that takes effect needs a truth", a.name)
		}
		a.truth = never
	}
	if len(s.recording.Acts) == 1 {
		// Times in an object have whole seconds, so an edit in the second of its creation cannot be dated. No person is that quick.
		created := s.recording.Acts[0].Writes[0].At
		time.Sleep(time.Until(created.Add(time.Second)))
	}
	s.observer.setTruth(a.truth)
	version, _ := s.currentVersion()
	s.scene, s.reached, s.revision = a.name, version+1, ""
	played := recording.Act{Name: a.name, Want: a.want, Continues: a.continues, Forgets: a.forgets, Began: now()}
	a.change()
	played.Revision = s.revision

	want, args := s.waitFor(a)
	finish := s.startWaits(want, args...)
	if a.want == fails {
		// A pipeline is often slower than the controller, and finds the failure there when it starts to wait.
		s.eventually(func(context.Context) error {
			if !s.observer.showsFailure(s.reached) {
				return fmt.Errorf("%s: no view is an Error", a.name)
			}
			return nil
		})
		s.wait(want, append(args, "--source=server")...)
	}
	finish()
	if a.want.TakesEffect() {
		s.eventually(a.truth)
	} else if a.truth(s.Context()) == nil {
		s.Errorf("%s: the change has taken effect, though the story says that it does not", a.name)
	}

	for _, write := range s.observer.take(s) {
		write.Before = write.version < s.reached
		played.Writes = append(played.Writes, write.Write)
	}
	s.recording.Acts = append(s.recording.Acts, played)
	s.Logf("%s: %d writes in %v", a.name, len(played.Writes), now().Sub(played.Began))
}

// waitFor returns how a wait for an act must end, and its arguments.
func (s *story) waitFor(a act) (ending, []string) {
	want, args := ending{code: exitPassed, says: a.says}, slices.Concat(s.subject.arguments(), a.flags)
	if a.want.TakesEffect() {
		want.truth = a.truth
	}
	if a.breaksShop {
		want.orSays = "has timed out progressing"
	}
	switch a.want {
	case fails:
		want.code = exitFailed
	case waits:
		want.code, args = exitTimedOut, append(args, "--timeout=15s")
	case vanishes:
		args = append(args, "--for=delete")
	case recovers:
		// On a busy machine the old failure can outlast any grace. The replay of the recording has the default one.
		args = append(args, "--error-grace="+patience.String())
	}
	return want, args
}
