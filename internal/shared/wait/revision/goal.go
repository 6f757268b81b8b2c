package revision

import (
	"context"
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
	// PushedAt is when the clone last saw its branch move, or zero.
	PushedAt time.Time
	// spellings has more than one if a version is a tag of the clone's too.
	spellings []Part
}

// Resolve takes what a user has named: a commit or a prefix, a name in the clone, a digest or a version.
func (c *Clone) Resolve(ctx context.Context, name string) (*Goal, error) {
	return remember(c, c.goals, name, func() (*Goal, error) {
		goal := &Goal{Name: text.ShortRevision(name), spellings: slices.DeleteFunc(Parse(name), func(p Part) bool { return !p.IsExact() })}
		commit, err := c.commitOf(ctx, name)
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
		return goal, nil
	})
}

// Tracked returns where the clone last saw a repository's tracked branch, or nil if it is no clone of that or has not seen it.
func (c *Clone) Tracked(ctx context.Context, repository projection.Repository) *Goal {
	remote, branch := c.branchOf(ctx, repository)
	if branch == "" {
		return nil
	}
	ref := "refs/remotes/" + remote + "/" + branch
	goal, _ := remember(c, c.goals, ref, func() (*Goal, error) {
		commit, _ := c.commitOf(ctx, ref)
		if commit == "" {
			c.warn(fmt.Sprintf("the clone has not seen %s/%s, so no particular commit is waited for: fetch it, or pass --revision", remote, branch))
			return nil, ctx.Err()
		}
		name := fmt.Sprintf("%s (%s/%s)", text.ShortRevision(commit), remote, branch)
		return &Goal{Name: name, PushedAt: c.lastMoved(ctx, ref), spellings: Parse(commit)}, ctx.Err()
	})
	return goal
}

// Deploys reports whether a repository is the clone's, and its tracked branch the one that is checked out or one that has the goal.
func (c *Clone) Deploys(ctx context.Context, repository projection.Repository, goal *Goal) bool {
	remote, branch := c.branchOf(ctx, repository)
	if branch == "" {
		return false
	}
	ref := "refs/remotes/" + remote + "/" + branch
	deploys, _ := remember(c, c.answers, "deploys "+ref+" "+goal.Name, func() (bool, error) {
		upstream, _ := c.git(ctx, "rev-parse", "--symbolic-full-name", "@{upstream}")
		tip, _ := c.commitOf(ctx, ref)
		return upstream == ref || tip != "" && c.Counts(ctx, goal, Parse(tip), nil), ctx.Err()
	})
	return deploys
}

// Counts reports whether one of an object's revisions is the goal, or a later commit that contains it. An unknown commit is
// fetched, by the branches of those of the repositories that are the clone's.
func (c *Clone) Counts(ctx context.Context, goal *Goal, revisions []Part, repositories []projection.Repository) bool {
	for _, wanted := range goal.spellings {
		if slices.ContainsFunc(revisions, wanted.Is) {
			return true
		}
		for _, have := range revisions {
			if wanted.Commit != "" && have.Commit != "" && c.contains(ctx, have.Commit, wanted.Commit, repositories) {
				return true
			}
		}
	}
	return false
}
