//go:build linux

package node

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// command is a shell command, run as the administrator in the repository, with kubectl and the plugin on its PATH.
type command struct {
	script, outputFile string
	exited             chan struct{}
	code               int
}

// shell starts a command, which is killed when the test ends.
func shell(t *testing.T, format string, args ...any) *command {
	t.Helper()
	c := &command{
		script: fmt.Sprintf(format, args...), outputFile: filepath.Join(plane.Dir, uniqueName("command")+".log"), exited: make(chan struct{}),
	}
	output, err := os.Create(c.outputFile)
	check(t, err)
	defer output.Close()
	process := exec.CommandContext(t.Context(), "bash", "-o", "pipefail", "-c", c.script)
	process.Dir, process.Env, process.Stdout, process.Stderr = plane.Root, plane.Env(plane.Kubeconfig), output, output
	process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	process.Cancel = func() error { return syscall.Kill(-process.Process.Pid, syscall.SIGKILL) }
	check(t, process.Start())
	go func() {
		// The exit code says all that the error would.
		_ = process.Wait()
		c.code = process.ProcessState.ExitCode()
		close(c.exited)
	}()
	return c
}

// printed returns standard output and standard error so far.
func (c *command) printed(t *testing.T) string {
	t.Helper()
	output, err := os.ReadFile(c.outputFile)
	check(t, err)
	return string(output)
}

func (c *command) running() bool {
	select {
	case <-c.exited:
		return false
	default:
		return true
	}
}

// awaitOutput waits until the output holds the parts.
func (c *command) awaitOutput(t *testing.T, parts ...string) {
	t.Helper()
	eventually(t, func() error {
		running := c.running()
		err := holds(c.printed(t), parts...)
		if err != nil && !running {
			t.Fatalf("%s: exited with %d, and %v", c.script, c.code, err)
		}
		return err
	})
}

// ends waits for an exit code, and checks that the output holds the parts.
func (c *command) ends(t *testing.T, code int, parts ...string) {
	t.Helper()
	select {
	case <-c.exited:
	case <-time.After(patience):
		t.Fatalf("%s: still running after %v, want exit code %d:\n%s", c.script, patience, code, c.printed(t))
	}
	if c.code != code {
		t.Fatalf("%s: exited with %d, want %d:\n%s", c.script, c.code, code, c.printed(t))
	}
	check(t, holds(c.printed(t), parts...))
}
