//go:build linux

package operators

import (
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

// Exit codes of a wait.
const (
	exitPassed   = 0
	exitFailed   = 2
	exitTimedOut = 3
)

// ending is how a wait must end.
type ending struct {
	code int
	// truth, if set, must hold as soon as the wait has passed.
	truth truth
	// says lists what the output must hold.
	says []string
	// orSays, if set, will do instead.
	orSays string
}

// startWaits starts one wait through the server and one without it. They run in the story's clone, if it has a repository,
// and in its namespace unless the arguments name another. finish returns when both have ended.
func (s *story) startWaits(want ending, args ...string) (finish func()) {
	var running sync.WaitGroup
	// A story that stops early must still hear its waits out.
	s.Cleanup(running.Wait)
	for _, source := range []string{"--source=auto", "--source=local"} {
		running.Go(func() { s.wait(want, append([]string{source}, args...)...) })
	}
	return running.Wait
}

// wait runs one wait. Its timeout is the stories' patience, unless the arguments have another.
func (s *story) wait(want ending, args ...string) {
	began := time.Now()
	code, printed := s.plugin(slices.Concat([]string{"wait", "--timeout=" + patience.String()}, args)...)
	var err error
	switch {
	case code != want.code:
		err = fmt.Errorf("it exited with %d, want %d", code, want.code)
	case code == exitFailed && time.Since(began) >= *patience:
		err = errors.New("it failed only because its time was up")
	case code == exitPassed && want.truth != nil:
		if err = want.truth(s.Context()); err != nil {
			err = fmt.Errorf("it passed before the change was live: %w", err)
		}
	}
	if want.orSays == "" || holds(printed, want.orSays) != nil {
		err = errors.Join(err, holds(printed, want.says...))
	}
	if err != nil {
		s.Errorf("%s: wait %s: %v\n%s", s.scene, strings.Join(args, " "), err, printed)
	}
}

// plugin runs kubectl-syncstate as the administrator, and returns its exit code and all that it printed.
func (s *story) plugin(args ...string) (code int, printed string) {
	args = slices.Insert(slices.Clone(args), 1, "--namespace="+s.namespace)
	command := exec.CommandContext(s.Context(), filepath.Join(plane.Root, "bin", "kubectl-syncstate"), args...)
	command.Dir, command.Env = s.dir, plane.Env(plane.Kubeconfig)
	output, err := command.CombinedOutput()
	if command.ProcessState == nil {
		return -1, err.Error()
	}
	return command.ProcessState.ExitCode(), string(output)
}

// holds returns an error unless the output has every part. Any white space matches any other.
func holds(printed string, parts ...string) error {
	squeezed := strings.Join(strings.Fields(printed), " ")
	for _, part := range parts {
		if !strings.Contains(squeezed, part) {
			return fmt.Errorf("the output lacks %q", part)
		}
	}
	return nil
}
