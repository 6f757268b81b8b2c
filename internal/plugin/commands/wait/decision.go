package wait

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/syncstate/syncstate/internal/plugin/cli"
)

const maxObjects = 10_000

type action int

const (
	keepWaiting action = iota
	// readAgain starts a new round.
	readAgain
	finish
)

// decision is what a wait does next.
type decision struct {
	action action
	// recheckAt, unless it is zero, is when to decide again even without news.
	recheckAt time.Time
	// exit is nil if the wait finishes with success.
	exit *cli.ExitError
}

func exitWith(code int, lines ...string) decision {
	return decision{action: finish, exit: &cli.ExitError{Code: code, Message: strings.Join(lines, "\n")}}
}

func (g *gate) decide(now time.Time, inspect inspectFunc) decision {
	if g.fatal != nil {
		return exitWith(cli.ExitOther, cli.Explain(g.fatal))
	}
	if len(g.objects) > maxObjects {
		return exitWith(cli.ExitOther,
			fmt.Sprintf("%d objects are selected, and one wait takes %d: narrow the selection", len(g.objects), maxObjects))
	}
	waiting := decision{action: keepWaiting, recheckAt: g.judgeAll(now, inspect)}
	if !g.heardAll() {
		return waiting
	}
	failed, missing := g.with(outcomeFailed), g.with(outcomeMissing)
	settled := len(g.with(outcomePending)) == 0 && len(g.problems()) == 0 && !g.awaitsObjects()
	switch {
	case g.rules.generation > 0 && g.countTargets() > 1:
		return exitWith(cli.ExitOther, "--generation is for one object: name just one")
	case len(failed) > 0:
		return exitWith(cli.ExitSyncFailed, describeEach(failed, describeFailure)...)
	case g.waited && (settled || len(missing) > 0):
		// A watch also reports as deleted what has only lost its binding.
		return decision{action: readAgain}
	case len(missing) > 0:
		return exitWith(cli.ExitOther, describeEach(missing, func(o *object) string { return o.name() + ": " + o.judgement.message })...)
	case settled:
		return g.conclude()
	}
	g.waited = true
	return waiting
}

func (g *gate) countTargets() int {
	return len(slices.DeleteFunc(g.counted(), func(o *object) bool { return o.stream.Optional }))
}

// awaitsObjects reports whether a live set is empty and expected to fill.
func (g *gate) awaitsObjects() bool {
	readable := slices.ContainsFunc(g.streams, func(s *streamState) bool { return s.refusal == nil })
	return readable && !g.rules.forDeletion && (g.rules.awaitCreation || g.sawObjects) && !g.hasReadObjects()
}

func (g *gate) hasReadObjects() bool {
	return slices.ContainsFunc(g.counted(), func(o *object) bool { return o.refusal == nil })
}

// problems say why objects may be unknown to the gate.
func (g *gate) problems() []string {
	var problems []string
	for _, s := range g.streams {
		if s.err != nil {
			problems = append(problems, cli.Explain(s.err))
		} else if s.partial != "" {
			problems = append(problems, strings.Split(s.partial, "\n")...)
		}
	}
	slices.Sort(problems)
	return slices.Compact(problems)
}

// conclude ends a wait in which nothing is pending, failed or missing.
func (g *gate) conclude() decision {
	unverified := g.with(outcomeUnverified, outcomeSkipped)
	uncovered := len(g.coverage.Unbound)+len(g.coverage.Forbidden)+len(g.coverage.UnavailableGroups) > 0
	var refusals []string
	readAny := false
	for _, s := range g.streams {
		readAny = readAny || s.refusal == nil
		// One refusal is enough to say which permission to ask for.
		if s.refusal != nil && !s.Optional && len(refusals) == 0 {
			refusals = append(refusals, s.refusal.Error())
		}
	}
	switch {
	case g.rules.strict && (len(unverified) > 0 || uncovered):
		lines := append([]string{"--strict does not pass what is unverified or not covered"}, describeEach(unverified, (*object).describe)...)
		return exitWith(cli.ExitUnverified, append(lines, refusals...)...)
	case g.hasReadObjects(), g.rules.forDeletion && (readAny || len(g.streams) == 0 && !uncovered):
		return decision{action: finish}
	case len(unverified) > 0 || !readAny && (len(refusals) > 0 || uncovered):
		return exitWith(cli.ExitNothingBound, append([]string{"nothing to wait for: none of the selected objects can be read"}, refusals...)...)
	}
	return exitWith(cli.ExitNothingBound, "nothing to wait for: no object was selected; for those yet to be created, add --await-creation")
}

// expire ends a wait whose time is up.
func (g *gate) expire(timeout time.Duration) decision {
	pending := g.with(outcomePending)
	failed := g.with(outcomeFailed)
	for _, o := range pending {
		if o.judgement.inGrace {
			o.judgement.outcome, failed = outcomeFailed, append(failed, o)
		}
	}
	problems := g.problems()
	if len(failed) > 0 {
		return exitWith(cli.ExitSyncFailed, describeEach(failed, describeFailure)...)
	}
	if g.rules.lookOnce && len(problems) > 0 {
		return exitWith(cli.ExitOther, problems...)
	}
	headline := fmt.Sprintf("timed out after %v", timeout)
	switch {
	case len(pending) > 0:
		headline += fmt.Sprintf(" with %d of %d not %s", len(pending), len(g.counted()), g.rules.goal())
	case len(problems) > 0:
	case g.heardAll() && g.awaitsObjects():
		headline += " with no current object selected"
	default:
		headline += " with a list still unanswered"
	}
	return exitWith(cli.ExitTimeout, slices.Concat([]string{headline}, problems, describeEach(pending, (*object).describe))...)
}
