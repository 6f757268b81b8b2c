package revision

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/internal/shared/text"
)

// A remote that takes longer than remoteTimeout has failed, and after a failure none is asked for remotePause.
const remoteTimeout, remotePause = time.Minute, 10 * time.Second

var errNoClone = errors.New("run this in a clone of the repository")

// Clone asks git about a local repository. It moves none of its references, and talks only to its own remotes. It is safe for
// concurrent use.
type Clone struct {
	dir  string
	warn func(string)

	// What has been looked up once stays, so that a wait does not change its goal when somebody fetches.
	mutex   sync.Mutex
	goals   map[string]*Goal
	answers map[string]bool
	texts   map[string]string

	asking sync.Mutex
	// askingFailed is guarded by asking.
	askingFailed time.Time
}

// NewClone takes a folder that need not be in a repository, or "" for none. It runs nothing.
func NewClone(dir string, warn func(string)) *Clone {
	return &Clone{dir: dir, warn: warn, goals: map[string]*Goal{}, answers: map[string]bool{}, texts: map[string]string{}}
}

func remember[T any](c *Clone, known map[string]T, key string, find func() (T, error)) (T, error) {
	c.mutex.Lock()
	value, isKnown := known[key]
	c.mutex.Unlock()
	if isKnown {
		return value, nil
	}
	value, err := find()
	if err == nil {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		known[key] = value
	}
	return value, err
}

// git returns a command's output. For exit code 1, which is git's "no", that is empty and there is no error.
func (c *Clone) git(ctx context.Context, args ...string) (string, error) {
	if c.dir == "" {
		return "", errNoClone
	}
	command := exec.CommandContext(ctx, "git", args...)
	command.Dir, command.Env, command.WaitDelay = c.dir, append(os.Environ(), "GIT_TERMINAL_PROMPT=0", "LC_ALL=C"), time.Second
	output, err := command.Output()
	exit, exited := errors.AsType[*exec.ExitError](err)
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return "", errors.New("git is not on the PATH: install it")
	case exited && exit.ExitCode() == 1 && len(exit.Stderr) == 0:
		return "", nil
	case exited && bytes.Contains(exit.Stderr, []byte("not a git repository")):
		return "", errNoClone
	case exited:
		return "", fmt.Errorf("git %s: %s", args[0], text.FirstLine(string(exit.Stderr), 300))
	}
	return strings.TrimSpace(string(output)), err
}

// commitOf returns "" for a name that the clone does not know.
func (c *Clone) commitOf(ctx context.Context, name string) (string, error) {
	return c.git(ctx, "rev-parse", "--verify", "--quiet", "--end-of-options", name+"^{commit}")
}

func (c *Clone) lastMoved(ctx context.Context, ref string) time.Time {
	entry, _ := c.git(ctx, "reflog", "-1", "--format=%gd", "--date=unix", ref, "--")
	return unixTime(strings.TrimSuffix(entry[strings.LastIndex(entry, "{")+1:], "}"))
}

func (c *Clone) committedAt(ctx context.Context, commit string) time.Time {
	seconds, _ := c.git(ctx, "log", "-1", "--no-show-signature", "--format=%ct", commit, "--")
	return unixTime(seconds)
}

// unixTime is zero for what is no number.
func unixTime(text string) time.Time {
	seconds, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return time.Time{}
	}
	return time.Unix(seconds, 0)
}

// Check says why the folder is of no use as a clone.
func (c *Clone) Check(ctx context.Context) error {
	_, err := c.remotes(ctx)
	return err
}

// remotes has a line for each URL of each remote, as it is configured and as git rewrites it.
func (c *Clone) remotes(ctx context.Context) (string, error) {
	return remember(c, c.texts, "remotes", func() (string, error) {
		rewritten, err := c.git(ctx, "remote", "--verbose")
		if err != nil {
			return "", err
		}
		configured, err := c.git(ctx, "config", "--get-regexp", `^remote\..*\.url$`)
		for line := range strings.Lines(configured) {
			key, url, _ := strings.Cut(line, " ")
			rewritten += "\n" + strings.TrimSuffix(strings.TrimPrefix(key, "remote."), ".url") + " " + url
		}
		return rewritten, err
	})
}

// remoteOf returns "" if the clone is not one of the repository.
func (c *Clone) remoteOf(ctx context.Context, repository projection.Repository) string {
	remote, err := remember(c, c.texts, "remote of "+repository.URL, func() (string, error) {
		remotes, err := c.remotes(ctx)
		var names []string
		for line := range strings.Lines(remotes) {
			if words := strings.Fields(line); len(words) > 1 && identityOf(words[1]) == identityOf(repository.URL) {
				names = append(names, words[0])
			}
		}
		if errors.Is(err, errNoClone) {
			err = nil
		}
		if slices.Contains(names, "origin") {
			return "origin", err
		}
		return cmp.Or(names...), err
	})
	if err != nil && ctx.Err() == nil {
		c.warn("no particular commit is waited for, since the clone cannot be asked: " + err.Error())
	}
	return remote
}
