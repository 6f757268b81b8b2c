//go:build linux

package node

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
)

// The node's private network. It has no route to anywhere else.
const (
	// IP is the node's address, at which pods can reach a server that a test runs.
	IP          = "10.244.0.1"
	podCIDR     = "10.244.0.0/24"
	serviceCIDR = "10.96.0.0/16"
	// apiServerIP is the cluster IP of the Service "kubernetes".
	apiServerIP = "10.96.0.1"
	bridge      = "cni0"
)

// privateDirectories are where the kubelet, containerd and the CNI plugins write, whatever they are told.
var privateDirectories = []string{"/run", "/var/log", "/var/lib"}

// kubeletSysctls are the values that a kubelet insists on, and would set for the whole machine.
var kubeletSysctls = map[string]string{
	"vm/overcommit_memory":      "1",
	"vm/panic_on_oom":           "0",
	"kernel/panic":              "10",
	"kernel/panic_on_oops":      "1",
	"kernel/keys/root_maxkeys":  "1000000",
	"kernel/keys/root_maxbytes": "25000000",
}

// isolate furnishes the new namespaces. unshare has made their mounts private.
func isolate(ctx context.Context, s sandbox) error {
	interfaces, err := net.Interfaces()
	if err != nil {
		return err
	}
	for _, device := range interfaces {
		if device.Flags&net.FlagUp != 0 {
			return fmt.Errorf("%s is up, so this is not a new network namespace", device.Name)
		}
	}
	if err := syscall.Sethostname([]byte(Name)); err != nil {
		return fmt.Errorf("setting the host name: %w", err)
	}
	for _, dir := range privateDirectories {
		if err := mount("tmpfs", dir, "tmpfs", 0, "mode=755"); err != nil {
			return err
		}
	}
	if err := errors.Join(remountCgroups(), maskSysctls(s.Dir)); err != nil {
		return err
	}
	// The kubelet passes volumes to containers through shared mounts. These have no peers outside.
	if err := mount("", "/", "", syscall.MS_REC|syscall.MS_SHARED, ""); err != nil {
		return err
	}
	return createNetwork(ctx, filepath.Join(s.Runtime, "bin", "busybox"))
}

func mount(source, target, fileSystem string, flags uintptr, options string) error {
	if err := syscall.Mount(source, target, fileSystem, flags, options); err != nil {
		return fmt.Errorf("mounting %s: %w", target, err)
	}
	return nil
}

// remountCgroups makes each hierarchy start at the root of the cgroup namespace, and no longer at the machine's.
func remountCgroups() error {
	hierarchies, err := mountedHierarchies()
	if err != nil {
		return err
	}
	for _, h := range hierarchies {
		var controllers []string
		for _, option := range h.options {
			switch option {
			case "rw", "nosuid", "nodev", "noexec", "relatime":
			default:
				controllers = append(controllers, option)
			}
		}
		if err := syscall.Unmount(h.dir, 0); err != nil {
			return fmt.Errorf("unmounting %s: %w", h.dir, err)
		}
		if err := mount(h.fileSystem, h.dir, h.fileSystem, 0, strings.Join(controllers, ",")); err != nil {
			return err
		}
		if h.isUnified() {
			if err := delegateControllers(h.dir); err != nil {
				return err
			}
		}
	}
	return nil
}

// maskSysctls shows the kubelet what it wants to see, in ordinary files that are mounted over the real ones.
func maskSysctls(dir string) error {
	for name, value := range kubeletSysctls {
		file := filepath.Join(dir, "sysctl-"+filepath.Base(name))
		if err := os.WriteFile(file, []byte(value+"\n"), 0o600); err != nil {
			return err
		}
		if err := mount(file, filepath.Join("/proc/sys", name), "", syscall.MS_BIND, ""); err != nil {
			return err
		}
	}
	return nil
}

func createNetwork(ctx context.Context, busybox string) error {
	for _, command := range []string{
		"ip link set lo up",
		"ip link add " + bridge + " type bridge",
		// A bridge with no address of its own changes it as pods come and go, and their connections hang.
		"ip link set " + bridge + " address 02:00:00:00:00:01",
		"ip addr add " + IP + "/24 dev " + bridge,
		"ip link set " + bridge + " up",
		// kube-apiserver listens on its own cluster IP and reaches pods directly, so nothing needs kube-proxy.
		"ip addr add " + apiServerIP + "/32 dev lo",
	} {
		if output, err := exec.CommandContext(ctx, busybox, strings.Fields(command)...).CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w: %s", command, err, output)
		}
	}
	return nil
}
