package revision

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/syncstate/syncstate/internal/shared/projection"
)

// branch is one of a remote of the clone's.
type branch struct{ remote, name string }

func (b branch) String() string { return b.remote + "/" + b.name }

func (b branch) trackingRef() string { return "refs/remotes/" + b.String() }

// isUpstream reports whether `git push` is meant for a branch.
func (c *Clone) isUpstream(ctx context.Context, b branch) bool {
	upstream, _ := c.git(ctx, "rev-parse", "--symbolic-full-name", "@{upstream}")
	return upstream == b.trackingRef()
}

// branchOf finds none if the repository is not the clone's, or something else than a branch is tracked.
func (c *Clone) branchOf(ctx context.Context, repository projection.Repository) (b branch, found bool) {
	if repository.Chart != "" || repository.Tag != "" {
		return b, false
	}
	if b.remote = c.remoteOf(ctx, repository); b.remote == "" {
		return b, false
	}
	name := strings.TrimPrefix(repository.Revision+repository.Branch, "refs/heads/")
	b.name, _ = remember(c, c.texts, "branch "+b.remote+" "+name, func() (string, error) {
		if name == "HEAD" || name == "" {
			return c.defaultBranch(ctx, b.remote), ctx.Err()
		}
		// The name is the cluster's. With this prefix it is no option, and once git has accepted it, no pattern or refspec.
		if valid, _ := c.git(ctx, "check-ref-format", "--normalize", "refs/heads/"+name); valid != "refs/heads/"+name {
			return "", ctx.Err()
		}
		if parts := Parse(name); repository.Branch == "" && (strings.HasPrefix(name, "refs/") || len(parts) != 1 || parts[0].IsExact()) {
			// It may be a branch that looks like a commit or a version.
			if tip, _ := c.commitOf(ctx, branch{b.remote, name}.trackingRef()); tip == "" {
				return "", ctx.Err()
			}
		}
		return name, ctx.Err()
	})
	return b, b.name != ""
}

func (c *Clone) defaultBranch(ctx context.Context, remote string) string {
	if ref, _ := c.git(ctx, "symbolic-ref", "--quiet", "refs/remotes/"+remote+"/HEAD"); ref != "" {
		return strings.TrimPrefix(ref, "refs/remotes/"+remote+"/")
	}
	// The clones of CI systems do not record it.
	answer, _ := c.askRemote(ctx, "ls-remote", "--symref", "--", remote, "HEAD")
	if ref, found := strings.CutPrefix(answer, "ref: refs/heads/"); found {
		return strings.Fields(ref)[0]
	}
	c.warn(fmt.Sprintf("the default branch of %s is unknown, so no particular commit is waited for: pass --revision", remote))
	return ""
}

// askRemote runs a command that needs the network.
func (c *Clone) askRemote(ctx context.Context, args ...string) (string, error) {
	c.asking.Lock()
	defer c.asking.Unlock()
	if time.Since(c.askingFailed) < remotePause {
		return "", errors.New("the remote has just failed")
	}
	// It outlives the round that needs it, or a long one would never end.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), remoteTimeout)
	defer cancel()
	answer, err := c.git(ctx, args...)
	if err != nil {
		c.askingFailed = time.Now()
		c.warn("a commit that the clone has not seen cannot count, since its remote cannot be asked: " + err.Error())
	}
	return answer, err
}

// remoteTip returns "" if the remote has no such branch.
func (c *Clone) remoteTip(ctx context.Context, b branch) (string, error) {
	answer, err := c.askRemote(ctx, "ls-remote", "--", b.remote, "refs/heads/"+b.name)
	for line := range strings.Lines(answer) {
		if tip, found := strings.CutSuffix(strings.TrimSpace(line), "\trefs/heads/"+b.name); found && commitPattern.MatchString(tip) {
			return tip, nil
		}
	}
	return "", err
}

// obtain fetches branches until a commit is known. That brings, in a shallow clone, nothing that is older than what it has.
func (c *Clone) obtain(ctx context.Context, commit string, branches ...branch) error {
	for _, b := range branches {
		if known, _ := c.commitOf(ctx, commit); known != "" {
			break
		}
		if _, err := c.askRemote(ctx, "fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc",
			"--refmap=", "--", b.remote, "refs/heads/"+b.name); err != nil {
			return err
		}
	}
	return nil
}

// isAncestor is true of a commit and itself, and false if either is unknown.
func (c *Clone) isAncestor(ctx context.Context, commit, later string) bool {
	full, _ := c.commitOf(ctx, commit)
	base, _ := c.git(ctx, "merge-base", "--end-of-options", commit, later)
	return full != "" && base == full
}

// follows reports whether a later commit contains a commit, and is still on one of the branches that the repositories track.
func (c *Clone) follows(ctx context.Context, later, commit string, repositories []projection.Repository) bool {
	var branches []branch
	for _, repository := range repositories {
		if b, found := c.branchOf(ctx, repository); found {
			branches = append(branches, b)
		}
	}
	follows, _ := remember(c, c.answers, fmt.Sprint(later, " follows ", commit, branches), func() (bool, error) {
		if err := c.obtain(ctx, later, branches...); !c.isAncestor(ctx, commit, later) {
			return false, errors.Join(err, ctx.Err())
		}
		if len(branches) == 0 || slices.ContainsFunc(branches, func(b branch) bool { return c.isAncestor(ctx, later, b.trackingRef()) }) {
			return true, nil
		}
		// A forced push may have gone back to the commit, in order to be rid of the later one.
		var errs error
		for _, b := range branches {
			isOn, err := c.isOnRemote(ctx, later, b)
			if errs = errors.Join(errs, err); isOn {
				return true, nil
			}
		}
		return false, errs
	})
	return follows
}

func (c *Clone) isOnRemote(ctx context.Context, commit string, b branch) (bool, error) {
	tip, err := c.remoteTip(ctx, b)
	if tip == "" {
		return false, err
	}
	err = c.obtain(ctx, tip, b)
	return c.isAncestor(ctx, commit, tip), errors.Join(err, ctx.Err())
}
