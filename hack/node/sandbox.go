//go:build linux

package node

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/syncstate/syncstate/hack/cluster"
)

// sandboxVariable is set for the copy of the program that runs inside the namespaces.
const sandboxVariable = "SYNCSTATE_NODE_SANDBOX"

// These scripts run one after the other, in one process, and each ends by running its remaining arguments.
const (
	// enterCgroups joins the cgroups before "--", and makes them the roots of a new cgroup namespace.
	enterCgroups = `
while [ "$1" != -- ]; do echo $$ >"$1/cgroup.procs"; shift; done
shift
exec unshare --cgroup "$@"`
	// enterSandbox moves on to the cgroup $1, unless that is empty, and makes the other namespaces. The inner shell stays as
	// process 1, which must collect the orphans that containerd makes. When it ends, the kernel ends every process in the namespace.
	enterSandbox = `
if [ -n "$1" ]; then echo $$ >"$1/cgroup.procs"; fi
shift
exec unshare --net --mount --pid --ipc --uts --fork --mount-proc --kill-child sh -c '"$@"; exit' sh "$@"`
)

// sandbox is what the outer program has made ready for the inner one.
type sandbox struct {
	// Dir is for data and logs, Assets has Kubernetes' programs, and Runtime is what runtime.sh prints.
	Dir, Assets, Runtime string
}

// Options change what Run does.
type Options struct {
	// Prepare, if set, runs first, outside the namespaces, where there is still a network. root is the repository.
	Prepare func(ctx context.Context, root string) error
}

// Run starts a node, calls use, and takes everything down again. It returns the exit code for the program.
//
// A running Go program cannot enter these namespaces, so Run starts the program again inside them, with the same
// arguments. Call it at the start of main or TestMain. use is called in that second process.
func Run(options Options, use func(context.Context, *Node) int) int {
	var code int
	var err error
	if encoded := os.Getenv(sandboxVariable); encoded != "" {
		code, err = runInside(encoded, use)
	} else {
		code, err = runOutside(options)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return code
}

func runOutside(options Options) (code int, err error) {
	if os.Geteuid() != 0 {
		return 0, errors.New(`a real node needs root, for its namespaces and containers: run this with sudo --preserve-env env "PATH=$PATH"`)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	s, err := prepare(ctx, options)
	if err != nil {
		return 0, err
	}
	if s.Dir, err = os.MkdirTemp("", "syncstate-node-"); err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, removeFiles(s.Dir, code != 0 && ctx.Err() == nil)) }()
	cgroups, err := createCgroups()
	defer func() { err = errors.Join(err, removeCgroups(cgroups.roots)) }()
	if err != nil {
		return 0, err
	}

	self, err := os.Executable()
	if err != nil {
		return 0, err
	}
	encoded, err := json.Marshal(s)
	if err != nil {
		return 0, err
	}
	args := slices.Concat([]string{"-ec", enterCgroups, "sh"}, cgroups.roots,
		[]string{"--", "sh", "-ec", enterSandbox, "sh", cgroups.leaf, self}, os.Args[1:])
	command := exec.CommandContext(ctx, "sh", args...)
	command.Stdin, command.Stdout, command.Stderr = os.Stdin, os.Stdout, os.Stderr
	command.Env = append(withoutProxies(os.Environ()), sandboxVariable+"="+string(encoded))
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	err = command.Run()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return max(exit.ExitCode(), 1), nil
	}
	return 0, err
}

func prepare(ctx context.Context, options Options) (s sandbox, err error) {
	root, err := cluster.Root()
	if err != nil {
		return s, err
	}
	if _, err := exec.LookPath("micromamba"); err != nil {
		return s, errors.New("the kubelet and the scheduler come from conda-forge: put micromamba on PATH")
	}
	if err := os.Setenv("CONTROL_PLANE", "conda"); err != nil {
		return s, err
	}
	if s.Assets, err = cluster.FindAssets(ctx, root, "kube-scheduler", "kubelet"); err != nil {
		return s, err
	}
	find := exec.CommandContext(ctx, filepath.Join(root, "hack", "node", "runtime.sh"))
	find.Stderr = os.Stderr
	runtime, err := find.Output()
	if err != nil {
		return s, fmt.Errorf("there is no container runtime to run: %w", err)
	}
	s.Runtime = strings.TrimSpace(string(runtime))
	for _, needed := range []string{root, s.Runtime, os.TempDir()} {
		for _, hidden := range privateDirectories {
			if strings.HasPrefix(needed+"/", hidden+"/") {
				return s, fmt.Errorf("the node has its own %s, which would hide %s: move that elsewhere", hidden, needed)
			}
		}
	}
	if options.Prepare != nil {
		err = options.Prepare(ctx, root)
	}
	return s, err
}

// withoutProxies drops the settings that would send requests between the node's own addresses elsewhere.
func withoutProxies(environment []string) []string {
	return slices.DeleteFunc(environment, func(variable string) bool {
		name, _, _ := strings.Cut(strings.ToLower(variable), "=")
		return name == "http_proxy" || name == "https_proxy" || name == "all_proxy"
	})
}

// removeFiles removes a run's directory, except for the logs of one that has failed.
func removeFiles(dir string, keepLogs bool) error {
	if !keepLogs {
		return os.RemoveAll(dir)
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".log" {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
		}
	}
	fmt.Fprintln(os.Stderr, "The node's logs are in", dir)
	return err
}

func runInside(encoded string, use func(context.Context, *Node) int) (int, error) {
	// What follows would harm a machine, so a variable that was merely inherited must not be enough.
	if os.Getppid() != 1 {
		return 0, fmt.Errorf("%s is set, but this is not the first program of a new sandbox: unset it", sandboxVariable)
	}
	var s sandbox
	if err := errors.Join(json.Unmarshal([]byte(encoded), &s), os.Unsetenv(sandboxVariable)); err != nil {
		return 0, err
	}
	ctx := context.Background()
	if err := isolate(ctx, s); err != nil {
		return 0, fmt.Errorf("isolating the node: %w", err)
	}
	// Nothing needs stopping: it all ends with the pid namespace.
	n, err := start(ctx, s)
	if err != nil {
		return 0, err
	}
	return use(ctx, n), nil
}
