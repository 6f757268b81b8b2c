//go:build linux

package operators

import (
	"context"
	"fmt"
	"maps"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/syncstate/syncstate/hack/cluster"
)

// operator says where one project's controllers come from, and how they start.
type operator struct {
	// project is the name of its file in the catalog.
	project string
	// outsideCI operators are built and run only when OPERATORS names them.
	outsideCI bool
	// module is a folder of hack/operators. The tools of its go.mod are the operator's programs, or else the one that tool names.
	module, tool string
	// secondModule has further tools, which cannot share the first one's libraries.
	secondModule string
	// conda lists packages of conda-forge, as NAME=VERSION, that hold further programs.
	conda []string
	// crds are installed before start. The versions of their modules are the release that a recording names.
	crds []moduleFiles
	// start starts the controllers, with run, and applies what they need.
	start func(ctx context.Context, o *operator) error

	fetched fetched
}

// moduleFiles are files in a Go module.
type moduleFiles struct {
	// module needs an @VERSION unless the operator's go.mod requires it.
	module  string
	pattern string
}

var registered = map[string]*operator{}

func register(o *operator) { registered[o.project] = o }

// stories are by their names. A name is a DNS label, since the story's namespace and recording are named after it.
type stories map[string]func(*story)

var told = map[string]stories{}

// tell adds stories to an operator, from the init function of any file. They run in parallel.
func tell(project string, more stories) {
	if told[project] == nil {
		told[project] = stories{}
	}
	maps.Copy(told[project], more)
}

func choose(names string) ([]*operator, error) {
	var operators []*operator
	known := slices.Sorted(maps.Keys(registered))
	if names == "" || names == "all" {
		for _, name := range known {
			if names == "all" || !registered[name].outsideCI {
				operators = append(operators, registered[name])
			}
		}
		return operators, nil
	}
	for name := range strings.SplitSeq(names, ",") {
		if registered[name] == nil {
			return nil, fmt.Errorf("there is no operator %q: set OPERATORS to all, or to some of %s", name, strings.Join(known, ","))
		}
		operators = append(operators, registered[name])
	}
	return operators, nil
}

func (o *operator) installCRDs(ctx context.Context) error {
	if err := o.loadFetched(); err != nil {
		return err
	}
	if err := os.MkdirAll(o.dir(), 0o700); err != nil {
		return err
	}
	files := "--filename=" + strings.Join(o.fetched.CRDs, ",")
	if _, err := plane.Kubectl(ctx, "", "create", files); err != nil {
		return err
	}
	// A new CRD has no conditions at first, which kubectl takes for an error.
	return plane.APIServer.Await(ctx, func(ctx context.Context) error {
		_, err := plane.Kubectl(ctx, "", "wait", "--for=condition=Established", files)
		return err
	})
}

// bind gives the server the project's ready-made bindings.
func (o *operator) bind(ctx context.Context) error {
	_, err := plane.Kubectl(ctx, "", "apply", "--server-side", "--filename=artifacts/bindings/"+o.project+".yaml")
	return err
}

// dir is for the operator's own files.
func (o *operator) dir() string { return filepath.Join(plane.Dir, o.project) }

// program is one process of an operator. It runs as the administrator, and its ports are the node's own.
type program struct {
	// name names its log, and its binary unless that is set.
	name, binary string
	args, env    []string
	// listens is an address that accepts connections once it has started, if there is one.
	listens string
}

// run starts programs one after the other.
func (o *operator) run(ctx context.Context, programs ...program) error {
	for _, p := range programs {
		if p.binary == "" {
			p.binary = p.name
		}
		binary, err := o.fetched.find(p.binary)
		if err != nil {
			return err
		}
		command := exec.Command(binary, p.args...)
		command.Dir = o.dir()
		command.Env = slices.Concat(plane.Env(plane.Kubeconfig), []string{"HOME=" + o.dir(), "TMPDIR=" + o.dir()}, p.env)
		process, err := plane.Run(p.name, command)
		if err != nil {
			return err
		}
		if err := awaitListener(ctx, process, p.listens); err != nil {
			return err
		}
	}
	return nil
}

func awaitListener(ctx context.Context, process *cluster.Process, address string) error {
	if address == "" {
		return nil
	}
	return process.Await(ctx, func(ctx context.Context) error {
		connection, err := (&net.Dialer{}).DialContext(ctx, "tcp", address)
		if err != nil {
			return err
		}
		return connection.Close()
	})
}
