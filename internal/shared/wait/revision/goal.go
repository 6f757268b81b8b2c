package revision

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/internal/shared/text"
)

// Goal is a revision that is waited for.
type Goal struct {
	// Name is for people.
	Name string
	// CommittedAt is no later than its push, and PushedAt, when the clone last saw its branch move, no earlier. Either may be zero.
	CommittedAt, PushedAt time.Time
	// spellings has more than one if a version is a tag of the clone's too.
	spellings []Part
}

// IsAmong reports whether it is one of some revisions itself.
func (g *Goal) IsAmong(revisions []Part) bool {
	return slices.ContainsFunc(g.spellings, func(wanted Part) bool { return slices.ContainsFunc(revisions, wanted.Is) })
}

// commit returns "" for a digest or a version.
func (g *Goal) commit() (commit string) {
	for _, spelling := range g.spellings {
		commit = cmp.Or(spelling.Commit, commit)
	}
	return commit
}

// Resolve takes what a user has named: a commit or a prefix, a name in the clone, a digest or a version.
func (c *Clone) Resolve(ctx context.Context, name string) (*Goal, error) {
	return remember(c, c.goals, name, func() (*Goal, error) {
		goal := &Goal{Name: text.ShortRevision(name), spellings: slices.DeleteFunc(Parse(name), func(p Part) bool { return !p.IsExact() })}
		commit, err := c.commitOf(ctx, name)
		if commit != "" {
			goal.CommittedAt = c.committedAt(ctx, commit)
		}
		switch {
		case commit != "" && strings.HasPrefix(commit, name):
			goal.spellings = Parse(commit)
		case commit != "":
			goal.Name = fmt.Sprintf("%s (%s)", text.ShortRevision(commit), name)
			// A branch can look like a commit with a prefix, as fix/1234567 does.
			goal.spellings = append(slices.DeleteFunc(goal.spellings, func(p Part) bool { return p.Version == "" }), Parse(commit)...)
		case len(goal.spellings) == 1:
		case err != nil:
			return nil, fmt.Errorf("cannot look up the revision %q: %w, or name the commit itself", name, err)
		default:
			return nil, fmt.Errorf("the clone has no revision %q, and it is no commit, digest or version: fetch it, or check its spelling", name)
		}
		return goal, ctx.Err()
	})
}

// Tracked returns where the clone last saw a repository's tracked branch or, if it never has, where that is now. It returns nil if
// it is no clone of that repository.
func (c *Clone) Tracked(ctx context.Context, repository projection.Repository) (*Goal, error) {
	b, found := c.branchOf(ctx, repository)
	if !found {
		return nil, nil
	}
	return remember(c, c.goals, "tip of "+b.String(), func() (*Goal, error) {
		commit, _ := c.commitOf(ctx, b.trackingRef())
		if commit == "" {
			var err error
			if commit, err = c.remoteTip(ctx, b); err != nil {
				c.warn(fmt.Sprintf("the clone has not seen %s, so no particular commit is waited for: fetch it, or pass --revision", b))
			}
		}
		if commit == "" {
			return nil, ctx.Err()
		}
		pushedAt := c.lastMoved(ctx, b.trackingRef())
		if head, err := c.unrecordedPush(ctx, b, commit); err != nil {
			return nil, err
		} else if head != "" {
			commit, pushedAt = head, time.Time{}
		}
		return &Goal{
			Name: fmt.Sprintf("%s (%s)", text.ShortRevision(commit), b), spellings: Parse(commit),
			CommittedAt: c.committedAt(ctx, commit), PushedAt: pushedAt,
		}, ctx.Err()
	})
}

// unrecordedPush keeps the commit that the clone has last seen on a branch from passing for a push that has left no trace in the
// clone. It returns HEAD if that was pushed to a URL, and an error if a push must have been rejected.
func (c *Clone) unrecordedPush(ctx context.Context, b branch, seen string) (head string, err error) {
	if c.isAncestor(ctx, "HEAD", seen) {
		return "", ctx.Err()
	}
	// A remote that cannot be asked has been warned of.
	tip, _ := c.remoteTip(ctx, b)
	tip = cmp.Or(tip, seen)
	_ = c.obtain(ctx, tip, b)
	// There is none if the tip could not be fetched, or a shallow clone lacks the history in between.
	base, _ := c.git(ctx, "merge-base", "--end-of-options", "HEAD", tip)
	switch {
	case c.isAncestor(ctx, "HEAD", tip):
		return c.commitOf(ctx, "HEAD")
	case !c.isUpstream(ctx, b), ctx.Err() != nil:
	case base != "" && base != tip:
		return "", fmt.Errorf("HEAD and %[1]s have diverged, so your commits cannot have been pushed: pull and push, or pass --revision %[1]s", b)
	default:
		// They may be work in progress.
		c.warn(fmt.Sprintf("HEAD has commits that %s lacks, and they are not waited for: push them, or pass --revision HEAD", b))
	}
	return "", ctx.Err()
}

// Deploys reports whether a repository is the clone's, and its tracked branch one that has the goal or is meant to get it.
func (c *Clone) Deploys(ctx context.Context, repository projection.Repository, goal *Goal) bool {
	b, found := c.branchOf(ctx, repository)
	commit := goal.commit()
	if !found || commit == "" {
		return false
	}
	deploys, err := remember(c, c.answers, "deploys "+b.String()+" "+commit, func() (bool, error) {
		if c.isAncestor(ctx, commit, b.trackingRef()) || c.isUpstream(ctx, b) && c.isAncestor(ctx, commit, "HEAD") {
			return true, nil
		}
		if seenOn, _ := c.git(ctx, "for-each-ref", "--count=1", "--contains="+commit, "refs/remotes"); seenOn != "" {
			return false, ctx.Err()
		}
		// Somebody else has pushed it, or a CI system has fetched nothing but the commit.
		isOn, err := c.isOnRemote(ctx, commit, b)
		return isOn, errors.Join(err, ctx.Err())
	})
	// One that cannot be ruled out is waited for.
	return deploys || err != nil
}

// Counts reports whether one of an object's revisions is the goal, or a later commit that contains it. An unknown commit is
// fetched, by the branches of those of the repositories that are the clone's.
func (c *Clone) Counts(ctx context.Context, goal *Goal, revisions []Part, repositories []projection.Repository) bool {
	return goal.IsAmong(revisions) || goal.commit() != "" && slices.ContainsFunc(revisions, func(have Part) bool {
		return have.Commit != "" && c.follows(ctx, have.Commit, goal.commit(), repositories)
	})
}
