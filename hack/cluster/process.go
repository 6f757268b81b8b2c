package cluster

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

// Process is a child process whose output goes to a file.
type Process struct {
	LogFile string
	command *exec.Cmd
	exited  chan struct{}
}

// StartProcess starts a program that will not outlive this one.
func StartProcess(logFile, program string, args ...string) (*Process, error) {
	return startCommand(logFile, exec.Command(program, args...))
}

func startCommand(logFile string, command *exec.Cmd) (*Process, error) {
	log, err := os.OpenFile(logFile, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	defer log.Close()
	p := &Process{LogFile: logFile, command: command, exited: make(chan struct{})}
	p.command.Stdout, p.command.Stderr, p.command.SysProcAttr = log, log, childAttributes()
	if err := p.command.Start(); err != nil {
		return nil, err
	}
	go func() {
		defer close(p.exited)
		// ExitCode tells the outcome.
		_ = p.command.Wait()
	}()
	return p, nil
}

// PID is the process's id.
func (p *Process) PID() int { return p.command.Process.Pid }

// Signal sends a signal, unless the process has ended.
func (p *Process) Signal(signal syscall.Signal) { _ = p.command.Process.Signal(signal) }

// Exited is closed when the process has ended.
func (p *Process) Exited() <-chan struct{} { return p.exited }

// ExitCode waits for the process to end.
func (p *Process) ExitCode() int {
	<-p.exited
	return p.command.ProcessState.ExitCode()
}

// Kill ends the process at once.
func (p *Process) Kill() {
	p.Signal(syscall.SIGKILL)
	<-p.exited
}

// Stop ends the process as a kubelet would.
func (p *Process) Stop() {
	p.Signal(syscall.SIGTERM)
	select {
	case <-p.exited:
	case <-time.After(time.Minute):
		p.Kill()
	}
}

// Log returns what the process has printed.
func (p *Process) Log() string {
	data, err := os.ReadFile(p.LogFile)
	if err != nil {
		return err.Error()
	}
	return string(data)
}

// LogTail returns the last lines of Log.
func (p *Process) LogTail(lines int) string {
	all := strings.Split(p.Log(), "\n")
	return strings.Join(all[max(len(all)-lines, 0):], "\n")
}

// Await polls until check passes, and gives up as soon as the process ends.
func (p *Process) Await(ctx context.Context, check func(context.Context) error) error {
	var last error
	if wait.PollUntilContextTimeout(ctx, 50*time.Millisecond, 3*time.Minute, true, func(ctx context.Context) (bool, error) {
		select {
		case <-p.exited:
			last = fmt.Errorf("it exited with code %d", p.ExitCode())
			return false, last
		default:
			last = check(ctx)
			return last == nil, nil
		}
	}) != nil {
		return fmt.Errorf("%s did not become ready: %w\nthe end of %s:\n%s", p.command.Path, last, p.LogFile, p.LogTail(20))
	}
	return nil
}

// FreeAddress picks a loopback port below the ephemeral range, where no outgoing connection takes it
// before its server has started, or while that restarts.
func FreeAddress() (*net.TCPAddr, error) {
	var err error
	for range 100 {
		address := &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 20000 + rand.IntN(12000)}
		var listener *net.TCPListener
		if listener, err = net.ListenTCP("tcp", address); err == nil {
			return address, listener.Close()
		}
	}
	return nil, fmt.Errorf("no free port: %w", err)
}
