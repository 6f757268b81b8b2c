//go:build linux

package node

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

// cgroupPrefix is followed by the id of the process that made the cgroup.
const cgroupPrefix = "syncstate-node-"

// hierarchy is a mounted cgroup file system.
type hierarchy struct {
	dir, fileSystem string
	options         []string
}

func mountedHierarchies() ([]hierarchy, error) {
	mounts, err := os.ReadFile("/proc/self/mounts")
	var found []hierarchy
	for line := range strings.Lines(string(mounts)) {
		fields := strings.Fields(line)
		if len(fields) > 3 && (fields[2] == "cgroup" || fields[2] == "cgroup2") {
			found = append(found, hierarchy{dir: fields[1], fileSystem: fields[2], options: strings.Split(fields[3], ",")})
		}
	}
	return found, err
}

// ownCgroup returns this process's directory in a hierarchy, given the content of /proc/self/cgroup.
func (h hierarchy) ownCgroup(memberships string) (string, error) {
	for line := range strings.Lines(memberships) {
		_, membership, _ := strings.Cut(strings.TrimSpace(line), ":")
		controllers, path, _ := strings.Cut(membership, ":")
		controller, _, _ := strings.Cut(controllers, ",")
		if slices.Contains(h.options, controller) || controller == "" && h.fileSystem == "cgroup2" {
			return filepath.Join(h.dir, path), nil
		}
	}
	return "", fmt.Errorf("this process is in no cgroup of %s", h.dir)
}

// cgroups are the node's own, one in each hierarchy. The node takes them for its roots, so two nodes do not meet.
type cgroups struct {
	roots []string
	// leaf is where the node's programs run under cgroup v2. A cgroup that holds a process cannot pass controllers on to pods.
	leaf string
}

// createCgroups makes the node's cgroups. Under cgroup v1 they lie beneath the caller's own, whose limits therefore hold for
// the pods. On an error it still returns what it has made.
func createCgroups() (created cgroups, err error) {
	hierarchies, err := mountedHierarchies()
	if err != nil {
		return created, err
	}
	memberships, err := os.ReadFile("/proc/self/cgroup")
	if err != nil {
		return created, err
	}
	for _, h := range hierarchies {
		parent, err := h.ownCgroup(string(memberships))
		if err == nil && h.isUnified() {
			parent, err = h.nearestDelegator(parent)
		}
		if err != nil {
			return created, err
		}
		removeAbandonedCgroups(parent)
		dir := filepath.Join(parent, cgroupPrefix+strconv.Itoa(os.Getpid()))
		if err := os.Mkdir(dir, 0o755); err != nil {
			return created, err
		}
		created.roots = append(created.roots, dir)
		if h.isUnified() {
			created.leaf, err = createLeaf(dir)
		} else {
			err = h.configure(dir)
		}
		if err != nil {
			return created, err
		}
	}
	return created, nil
}

func (h hierarchy) configure(dir string) error {
	// A cgroup has the weight of one process by default, and this one holds six programs and the pods.
	if slices.Contains(h.options, "cpu") {
		if err := os.WriteFile(filepath.Join(dir, "cpu.shares"), []byte("6144"), 0); err != nil {
			return err
		}
	}
	if !slices.Contains(h.options, "cpuset") {
		return nil
	}
	// A new cpuset is empty, and takes no process.
	for _, name := range []string{"cpuset.cpus", "cpuset.mems"} {
		inherited, err := os.ReadFile(filepath.Join(dir, "..", name))
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name), inherited, 0); err != nil {
			return err
		}
	}
	return nil
}

// removeAbandonedCgroups tidies up after runs that were killed. The kernel refuses to remove a cgroup that is in use.
func removeAbandonedCgroups(parent string) {
	dirs, _ := filepath.Glob(filepath.Join(parent, cgroupPrefix+"*"))
	for _, dir := range dirs {
		pid := strings.TrimPrefix(filepath.Base(dir), cgroupPrefix)
		if _, err := os.Stat(filepath.Join("/proc", pid)); errors.Is(err, fs.ErrNotExist) {
			_ = removeCgroupTree(dir)
		}
	}
}

// removeCgroups waits for the processes of the ended pid namespace to leave.
func removeCgroups(dirs []string) error {
	var last error
	err := wait.PollUntilContextTimeout(context.Background(), 100*time.Millisecond, time.Minute, true, func(context.Context) (bool, error) {
		last = nil
		for _, dir := range dirs {
			last = errors.Join(last, removeCgroupTree(dir))
		}
		return last == nil, nil
	})
	if err != nil {
		return fmt.Errorf("removing the node's cgroups: %w", last)
	}
	return nil
}

// removeCgroupTree removes directories only. A cgroup's files cannot be removed, and go with it.
func removeCgroupTree(dir string) error {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, entry := range entries {
		if entry.IsDir() {
			err = errors.Join(err, removeCgroupTree(filepath.Join(dir, entry.Name())))
		}
	}
	if err != nil {
		return err
	}
	if err := syscall.Rmdir(dir); err != nil {
		return &fs.PathError{Op: "rmdir", Path: dir, Err: err}
	}
	return nil
}
