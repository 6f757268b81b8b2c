//go:build linux

package node

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// podControllers are those on which runc sets a container's resources.
var podControllers = []string{"cpu", "memory", "pids"}

// isUnified reports whether this is the only hierarchy, as under cgroup v2. A machine with cgroup v1 often has an idle
// cgroup2 beside the others, further down.
func (h hierarchy) isUnified() bool { return h.fileSystem == "cgroup2" && h.dir == "/sys/fs/cgroup" }

// nearestDelegator returns the nearest cgroup at or above own whose children get podControllers. That is seldom the
// caller's own, since it holds a process. Turning controllers on further up would change the machine.
func (h hierarchy) nearestDelegator(own string) (string, error) {
	for dir := own; strings.HasPrefix(dir, h.dir); dir = filepath.Dir(dir) {
		delegated, err := os.ReadFile(filepath.Join(dir, "cgroup.subtree_control"))
		if err != nil {
			return "", err
		}
		isMissing := func(controller string) bool { return !slices.Contains(strings.Fields(string(delegated)), controller) }
		if !slices.ContainsFunc(podControllers, isMissing) {
			return dir, nil
		}
	}
	return "", fmt.Errorf("no cgroup at or above %s passes on the controllers %s: add them to %s/cgroup.subtree_control, "+
		"or run a container with --cgroupns=host", own, strings.Join(podControllers, ", "), h.dir)
}

func createLeaf(root string) (string, error) {
	// A cgroup has the weight of one process by default, and this one holds six programs and the pods.
	if err := os.WriteFile(filepath.Join(root, "cpu.weight"), []byte("600"), 0); err != nil {
		return "", err
	}
	leaf := filepath.Join(root, "programs")
	return leaf, os.Mkdir(leaf, 0o755)
}

// delegateControllers passes every controller of the node's root on to the pods. By now no process is left in the root.
func delegateControllers(root string) error {
	available, err := os.ReadFile(filepath.Join(root, "cgroup.controllers"))
	if err != nil {
		return err
	}
	var request []byte
	for controller := range strings.FieldsSeq(string(available)) {
		request = fmt.Appendf(request, "+%s ", controller)
	}
	return os.WriteFile(filepath.Join(root, "cgroup.subtree_control"), request, 0)
}
