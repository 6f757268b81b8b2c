//go:build !linux

package cluster

import "syscall"

// Without a death signal, a child stays in this process group, so that Ctrl-C always reaches it.
func childAttributes() *syscall.SysProcAttr { return nil }
