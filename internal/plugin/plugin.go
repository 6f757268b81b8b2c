// Package plugin is `kubectl syncstate`.
package plugin

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/klog/v2"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/commands/bind"
	"github.com/syncstate/syncstate/internal/plugin/commands/cani"
	"github.com/syncstate/syncstate/internal/plugin/commands/doctor"
	"github.com/syncstate/syncstate/internal/plugin/commands/get"
	"github.com/syncstate/syncstate/internal/plugin/commands/preview"
	"github.com/syncstate/syncstate/internal/plugin/commands/rbac"
	"github.com/syncstate/syncstate/internal/plugin/commands/rules"
	"github.com/syncstate/syncstate/internal/plugin/commands/set"
	"github.com/syncstate/syncstate/internal/plugin/commands/wait"
	"github.com/syncstate/syncstate/internal/plugin/commands/why"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/shared/version"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
)

// Run runs a command line and returns its exit code.
func Run(ctx context.Context, args []string, streams genericiooptions.IOStreams) int {
	// client-go would log again, in its own format, what the commands report in one line.
	klog.SetLogger(klog.Logger{})
	env := cli.NewEnv(ctx, streams)
	root := &cobra.Command{
		Use:         "kubectl-syncstate",
		Short:       "See, wait for and report whether the latest spec of an object has been synced",
		Annotations: map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl syncstate"},
		Version:     version.String(),
		Example: `  kubectl syncstate get -A --unsynced
  kubectl apply -f app.yaml && kubectl syncstate wait -f app.yaml`,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	env.Flags.AddFlags(root.PersistentFlags())
	root.AddCommand(
		get.NewCommand(env),
		wait.NewCommand(env),
		why.NewCommand(env),
		set.NewCommand(env),
		preview.NewCommand(env),
		rules.NewCommand(env),
		bind.NewCommand(env),
		rbac.NewCommand(env),
		cani.NewCommand(env),
		doctor.NewCommand(env),
	)
	root.SetArgs(args)
	root.SetIn(streams.In)
	root.SetOut(streams.Out)
	root.SetErr(streams.ErrOut)

	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	if errors.Is(err, context.Canceled) || errors.Is(err, context.Cause(ctx)) {
		// Whoever pressed Ctrl-C knows why the command ended.
		return cli.ExitOther
	}
	exit := cli.AsExit(err)
	width, _ := printer.TerminalSize(env.ErrOut)
	for line := range strings.Lines(exit.Message) {
		fmt.Fprintln(env.ErrOut, tree.Wrap("error: "+strings.TrimSuffix(line, "\n"), width))
	}
	return exit.Code
}
