package cli

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
)

// SourceFlags say who evaluates.
type SourceFlags struct {
	Source   read.Source
	bindings []string

	// The files are read once, however many contexts there are.
	once    sync.Once
	sources []*binding.Source
	err     error
}

// AddTo adds --source and --binding to a command.
func (f *SourceFlags) AddTo(command *cobra.Command) {
	command.Flags().StringVar((*string)(&f.Source), "source", string(read.SourceAuto),
		"Who evaluates: server, local (the plugin, with your permissions), or auto (the server for what it has bound, else the plugin).")
	command.Flags().StringArrayVar(&f.bindings, "binding", nil,
		"A file of SyncStateBindings, or a config file of the server, for the plugin to evaluate its kinds with. It can be repeated.")
	sources := cobra.FixedCompletions([]string{"auto", "server", "local"}, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(command.RegisterFlagCompletionFunc("source", sources))
}

// CheckStandardInput refuses a command line on which both -f and --binding read standard input.
func (f *SourceFlags) CheckStandardInput(selection *SelectionFlags) error {
	if slices.Contains(selection.files.Filenames, "-") && slices.Contains(f.bindings, "-") {
		return errors.New("-f and --binding cannot both read standard input: put one of them in a file")
	}
	return nil
}

// ReadBindings reads the files of --binding.
func (f *SourceFlags) ReadBindings(ctx context.Context, env *Env) ([]*binding.Source, error) {
	f.once.Do(func() { f.sources, f.err = ReadBindings(ctx, env.In, f.bindings) })
	return f.sources, f.err
}

// NewReader completes options from the flags. The environment must be connected.
func (f *SourceFlags) NewReader(ctx context.Context, env *Env, options read.Options) (reader *read.Reader, err error) {
	options.Source, options.Warn = f.Source, env.Warn
	if options.Bindings, err = f.ReadBindings(ctx, env); err != nil {
		return nil, err
	}
	return read.NewReader(env.Config, options)
}

// AddLogLinesFlag adds --log-lines to a command.
func AddLogLinesFlag(command *cobra.Command) *int {
	return command.Flags().Int("log-lines", pods.DefaultLogLines, "How many of a container's last log lines to show. 0 shows none.")
}
