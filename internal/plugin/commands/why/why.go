// Package why is `kubectl syncstate why`.
package why

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/listing"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/wait/graph"
	"github.com/syncstate/syncstate/internal/shared/wait/pods"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const outputJSON, outputMermaid = "json", "mermaid"

type options struct {
	selection cli.SelectionFlags
	source    cli.SourceFlags
	logLines  *int
	output    string
}

// NewCommand returns the why command.
func NewCommand(env *cli.Env) *cobra.Command {
	o := &options{}
	command := &cobra.Command{
		Use:   "why [KIND [NAME...] | KIND/NAME... | -f FILE]",
		Short: "Show the root causes of what is not synced",
		Long: `Show the root causes of what is not synced, the worst and widest first, each with what it holds back. For one
named object, show the tree from that object down to its cause. It reads with your own permissions, and says what
it may not read. The exit code is 0 whatever it finds.`,
		Example: `  # What is wrong in this cluster?
  kubectl syncstate why -A

  # Why is this rollout stuck?
  kubectl syncstate why deploy/web

  # Draw it for an incident's notes
  kubectl syncstate why -n shop -o mermaid`,
		ValidArgsFunction: env.CompleteObjects,
		RunE:              func(command *cobra.Command, args []string) error { return run(command.Context(), env, args, o) },
	}
	o.selection.AddTo(command)
	o.source.AddTo(command)
	o.logLines = cli.AddLogLinesFlag(command)
	command.Flags().StringVarP(&o.output, "output", "o", "", "json prints the causes and their graph as data, and mermaid draws the graph.")
	formats := cobra.FixedCompletions([]string{outputJSON, outputMermaid}, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(command.RegisterFlagCompletionFunc("output", formats))
	return command
}

func (o *options) validate() error {
	switch {
	case o.output != "" && o.output != outputJSON && o.output != outputMermaid:
		return fmt.Errorf("--output is %q, and must be json or mermaid, or be left out", o.output)
	case *o.logLines < 0 || *o.logLines > pods.MaxLogLines:
		return fmt.Errorf("--log-lines is %d, and must be from 0 to %d", *o.logLines, pods.MaxLogLines)
	}
	return o.source.CheckStandardInput(&o.selection)
}

func run(ctx context.Context, env *cli.Env, args []string, o *options) error {
	if err := o.validate(); err != nil {
		return err
	}
	envs, err := env.InContexts(o.selection.Contexts)
	if err != nil {
		return err
	}
	answers := make([]answer, len(envs))
	err = cli.InEach(envs, func(i int, env *cli.Env) error { return o.read(ctx, env, args, &answers[i]) })
	if ctx.Err() != nil {
		return ctx.Err()
	}
	byContext := map[string]*graph.Explanation{}
	for i, a := range answers {
		switch context := envs[i].Context; {
		case a.explanation == nil:
		case context != "" && o.output == outputJSON:
			byContext[context] = a.explanation
		default:
			if context != "" {
				fmt.Fprintf(env.Out, map[string]string{"": "In %s:\n", outputMermaid: "%%%% %s\n"}[o.output], text.Inert(context))
			}
			err = errors.Join(err, o.print(env.Out, a.explanation, a.found.States))
		}
		if a.found != nil {
			var coverage strings.Builder
			a.found.PrintCoverage(&coverage)
			fmt.Fprint(env.ErrOut, envs[i].Prefixed(coverage.String()))
		}
	}
	if len(byContext) > 0 {
		err = errors.Join(err, printJSON(env.Out, map[string]map[string]*graph.Explanation{"contexts": byContext}))
	}
	return err
}

// answer is one context's. Its fields are nil for what could not be read.
type answer struct {
	found       *listing.Listing
	explanation *graph.Explanation
}

func (o *options) read(ctx context.Context, env *cli.Env, args []string, a *answer) error {
	selection, err := env.ReadSelection(ctx, args, &o.selection)
	if err != nil {
		return err
	}
	reader, err := o.source.NewReader(ctx, env, o.selection.ReadOptions())
	if err != nil {
		return err
	}
	plan, err := env.Plan(ctx, reader, selection.Items)
	if err != nil {
		return err
	}
	a.found = listing.New(plan, selection, o.selection.HasManifests())
	for _, update := range plan.ReadAll(ctx) {
		a.found.Add(update)
	}
	if len(a.found.States) > 0 || a.found.Err() == nil {
		a.explanation = o.explain(ctx, reader, selection.Items, a.found.States)
	}
	return a.found.Err()
}

func printJSON[T any](out io.Writer, value T) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func (o *options) explain(ctx context.Context, reader *read.Reader, items []read.Item, found []v1alpha1.SyncState) *graph.Explanation {
	// The inspector's watches end with the command.
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	inspector := pods.NewInspector(ctx, reader.Client, reader.Follower, reader.Clock,
		pods.Options{OneLook: true, LogLines: *o.logLines, ClusterWide: o.selection.AllNamespaces && !o.selection.HasManifests()})
	states := make([]*v1alpha1.SyncState, len(found))
	for i := range found {
		states[i] = &found[i]
	}
	if slices.ContainsFunc(items, func(item read.Item) bool { return item.Name == "" }) {
		return graph.New(reader, inspector).Survey(ctx, items, states)
	}
	return graph.New(reader, inspector).Explain(ctx, states...)
}

func (o *options) print(out io.Writer, explanation *graph.Explanation, states []v1alpha1.SyncState) error {
	if o.output == outputJSON {
		return printJSON(out, explanation)
	}
	width, _ := printer.TerminalSize(out)
	style := tree.Style{Width: width, Color: printer.UsesColour(out)}
	// An object with reporters has several states.
	isOneObject := len(explanation.Trees) > 0 &&
		!slices.ContainsFunc(states, func(state v1alpha1.SyncState) bool { return state.Spec.Target.UID != states[0].Spec.Target.UID })
	var parts []string
	switch {
	case o.output == outputMermaid:
		parts = []string{tree.Mermaid(explanation.Graph, explanation.Causes)}
		for _, note := range explanation.Notes {
			parts[0] += "  %% Note: " + strings.ReplaceAll(note, "%", "") + "\n"
		}
	case isOneObject:
		for _, root := range explanation.Trees {
			parts = append(parts, tree.Render(root, style))
		}
	default:
		parts = describeCauses(explanation, len(states), style)
	}
	_, err := io.WriteString(out, strings.Join(parts, "\n"))
	return err
}

func describeCauses(explanation *graph.Explanation, objects int, style tree.Style) []string {
	closing := fmt.Sprintf("No cause found in %s.\n", tree.Plural(objects, "object"))
	var parts []string
	if causes := explanation.Causes; len(causes) > 0 {
		parts = []string{tree.RenderCauses(causes, style)}
		closing = fmt.Sprintf("%s in %s.\n", tree.Plural(len(causes), "root cause"), tree.Plural(objects, "object"))
	}
	for _, note := range explanation.Notes {
		closing += tree.Wrap("Note: "+note, style.Width) + "\n"
	}
	return append(parts, closing)
}
