package cluster

import "syscall"

// Its own process group keeps Ctrl-C from a child, so that children stop in order. The death signal
// ends it even if this process is killed.
func childAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}
