// Package why is `kubectl syncstate why`.
package why

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/shared/wait/graph"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
)

const outputJSON = "json"

type options struct {
	source   cli.SourceFlags
	logLines *int
	output   string
}

// NewCommand returns the why command.
func NewCommand(env *cli.Env) *cobra.Command {
	o := &options{}
	command := &cobra.Command{
		Use:   "why (KIND/NAME... | KIND NAME...)",
		Short: "Show why an object is not synced",
		Long: `Show a tree from an object down through what it owns, of the current revision, to the cause: a container's
exit code, Warning events and last log lines. It reads with your own permissions, and says what it may not read.
The exit code is 0 whatever the tree shows.`,
		Example: `  # Why is this rollout stuck?
  kubectl syncstate why deploy/web

  # Any kind is followed by owner references
  kubectl syncstate why certificate/shop -n ingress`,
		ValidArgsFunction: env.CompleteObjects,
		RunE:              func(command *cobra.Command, args []string) error { return run(command.Context(), env, args, o) },
	}
	o.source.AddTo(command)
	o.logLines = cli.AddLogLinesFlag(command)
	command.Flags().StringVarP(&o.output, "output", "o", "", "json prints the trees as data.")
	formats := cobra.FixedCompletions([]string{outputJSON}, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(command.RegisterFlagCompletionFunc("output", formats))
	return command
}

func run(ctx context.Context, env *cli.Env, args []string, o *options) error {
	if o.output != "" && o.output != outputJSON {
		return fmt.Errorf("--output is %q, and must be json or be left out", o.output)
	}
	if len(args) == 0 {
		return errors.New("name an object, as in deploy/web: `kubectl syncstate get --unsynced` lists those that are not synced")
	}
	if *o.logLines < 0 || *o.logLines > pods.MaxLogLines {
		return fmt.Errorf("--log-lines is %d, and must be from 0 to %d", *o.logLines, pods.MaxLogLines)
	}
	selection, err := env.ReadSelection(ctx, args, &cli.SelectionFlags{})
	if err != nil {
		return err
	}
	if len(selection.Items) == 0 || selection.Items[0].Name == "" {
		return fmt.Errorf("name an object after %[1]q: `kubectl syncstate get %[1]s --unsynced` lists those that are not synced", args[0])
	}
	reader, err := o.source.NewReader(ctx, env, read.Options{})
	if err != nil {
		return err
	}
	// The inspector's watches end with the command.
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	owners := graph.New(reader, pods.NewInspector(ctx, reader.Client, reader.Follower, reader.Clock, pods.Options{LogLines: *o.logLines}))

	trees := []*tree.Node{}
	var failures []string
	for _, item := range selection.Items {
		states, err := reader.Get(ctx, item)
		if err != nil {
			failures = append(failures, cli.Explain(err))
		}
		for _, state := range states {
			trees = append(trees, owners.Explain(ctx, state))
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := printTrees(env.Out, trees, o.output); err != nil || len(failures) == 0 {
		return err
	}
	return errors.New(strings.Join(failures, "\n"))
}

func printTrees(out io.Writer, trees []*tree.Node, output string) error {
	if output == outputJSON {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return encoder.Encode(map[string][]*tree.Node{"trees": trees})
	}
	width, _ := printer.TerminalSize(out)
	var rendered []string
	for _, root := range trees {
		rendered = append(rendered, tree.Render(root, tree.Style{Width: width, Color: printer.UsesColour(out)}))
	}
	_, err := io.WriteString(out, strings.Join(rendered, "\n"))
	return err
}
