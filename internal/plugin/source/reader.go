// Package source gets sync states from where --source says: from the server, or by reading the targets with the caller's
// own permissions and running the same rules here. Plan turns a selection into Streams, which ReadAll reads once and
// Follow keeps reading.
package source

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/spf13/cobra"
	"golang.org/x/sync/semaphore"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/pkg/client"
)

// maxConcurrentReads bounds the lists in flight, and also the gets of one kind that cannot be listed.
const maxConcurrentReads = 16

// The values of --source.
const (
	modeAuto   = "auto"
	modeServer = "server"
	modeLocal  = "local"
)

// Flags say who evaluates.
type Flags struct {
	mode     string
	bindings []string
}

// AddTo adds --source and --binding to a command.
func (f *Flags) AddTo(command *cobra.Command) {
	command.Flags().StringVar(&f.mode, "source", modeAuto,
		"Who evaluates: server, local (the plugin, with your permissions), or auto (the server for what it has bound, else the plugin).")
	command.Flags().StringArrayVar(&f.bindings, "binding", nil,
		"A file of SyncStateBindings, or a config file of the server, for the plugin to evaluate its kinds with. It can be repeated.")
	modes := cobra.FixedCompletions([]string{modeAuto, modeServer, modeLocal}, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(command.RegisterFlagCompletionFunc("source", modes))
}

// CheckStandardInput refuses a command line on which both -f and --binding read standard input.
func (f *Flags) CheckStandardInput(selection *cli.SelectionFlags) error {
	if selection.ReadsStandardInput() && slices.Contains(f.bindings, "-") {
		return errors.New("-f and --binding cannot both read standard input: put one of them in a file")
	}
	return nil
}

// Reader reads sync states. It is safe for concurrent use.
type Reader struct {
	env      *cli.Env
	mode     string
	bindings []*binding.Source
	// targets sends the requests for targets.
	targets rest.Interface
	reads   *semaphore.Weighted

	mutex sync.Mutex
	bound *cli.Bound
}

// NewReader connects, and reads the files of --binding. It sends no request.
func NewReader(ctx context.Context, env *cli.Env, flags *Flags) (*Reader, error) {
	switch {
	case !slices.Contains([]string{modeAuto, modeServer, modeLocal}, flags.mode):
		return nil, fmt.Errorf("--source is %q, and must be auto, server or local", flags.mode)
	case flags.mode == modeServer && len(flags.bindings) > 0:
		return nil, errors.New("--binding is evaluated by the plugin: leave out --source=server, or apply the binding to the cluster")
	}
	bindings, err := ReadBindings(ctx, env.In, flags.bindings)
	if err != nil {
		return nil, err
	}
	if err := env.Connect(); err != nil {
		return nil, err
	}
	config := dynamic.ConfigFor(env.Config)
	// A selection without a kind lists deprecated kinds too, which the caller did not ask about.
	config.WarningHandlerWithContext = rest.NoWarnings{}
	targets, err := rest.UnversionedRESTClientFor(config)
	if err != nil {
		return nil, err
	}
	return &Reader{env: env, mode: flags.mode, bindings: bindings, targets: targets, reads: semaphore.NewWeighted(maxConcurrentReads)}, nil
}

// serverBindings returns what the server has bound, which is nothing where it is not asked or not installed. A server that is
// installed and down gives an error, so that it is never bypassed.
func (r *Reader) serverBindings(ctx context.Context) (*cli.Bound, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.bound != nil && r.bound.Incomplete == "" {
		return r.bound, nil
	}
	nothing := &cli.Bound{Resources: sets.New[string]()}
	if r.mode == modeLocal {
		return nothing, nil
	}
	bound, err := r.env.Bound(ctx)
	if r.mode == modeAuto && errors.Is(err, client.ErrNotInstalled) {
		bound, err = nothing, nil
	}
	r.bound = bound
	return bound, err
}

// kindIsGone reports whether the cluster has stopped serving a kind, which then has no objects.
func (r *Reader) kindIsGone(ctx context.Context, kind *cli.APIKind) bool {
	d, err := r.env.Rediscover(ctx)
	return err == nil && d.Lacks(kind.Resource.GroupResource())
}
