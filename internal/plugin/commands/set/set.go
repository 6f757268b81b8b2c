// Package set is `kubectl syncstate set`.
package set

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

type setOptions struct {
	output                     *printer.Output
	phase, detail, uid, dryRun string
	reporter, revision         string
	generation                 int64
	hasGeneration              bool
}

// NewCommand returns the set command.
func NewCommand(env *cli.Env) *cobra.Command {
	o := &setOptions{}
	command := &cobra.Command{
		Use:   "set KIND/NAME --phase PHASE [--generation N] [--revision REV] [--detail TEXT]",
		Short: "Report an object's sync state",
		Example: `  # Report that generation 4 is synced
  kubectl syncstate set toy/robot --phase Finished --generation 4

  # Report the commit that it came from too
  kubectl syncstate set toy/robot --phase Finished --generation 4 --revision "$(git rev-parse HEAD)"

  # Report a failure
  kubectl syncstate set toy/robot --phase Error --detail "push rejected"

  # Report as the reporter "lb"
  kubectl syncstate set pod/web --reporter lb --phase Finished --generation 1`,
		Args:              cobra.RangeArgs(1, 2),
		ValidArgsFunction: env.CompleteObjects,
		RunE: func(command *cobra.Command, args []string) error {
			o.hasGeneration = command.Flags().Changed("generation")
			err := run(command.Context(), env, args, o)
			if apierrors.IsForbidden(err) {
				return errors.New(cli.ExplainWrite(err))
			}
			return err
		},
	}
	o.output = printer.NewOutput(command, env.Out)
	flags := command.Flags()
	flags.StringVar(&o.phase, "phase", "", "One of "+strings.Join(cli.PhaseNames(), ", ")+".")
	flags.Int64Var(&o.generation, "generation", 0,
		"The generation that was processed. Finished requires it; other phases default to the current one.")
	flags.StringVar(&o.revision, "revision", "", "The revision that was processed, such as a commit. Left out, the report is about none.")
	flags.StringVar(&o.detail, "detail", "", "What to tell a person. Left out, the detail is cleared.")
	flags.StringVar(&o.uid, "uid", "", "The uid of the object that was processed, so that a recreated one is not marked.")
	flags.StringVar(&o.dryRun, "dry-run", "none", "With server, the default if given, check the write and store nothing.")
	cli.AddReporterFlag(command, &o.reporter)
	flags.Lookup("dry-run").NoOptDefVal = "server"
	cobra.CheckErr(command.RegisterFlagCompletionFunc("phase", cobra.FixedCompletions(cli.PhaseNames(), cobra.ShellCompDirectiveNoFileComp)))
	return command
}

func (o *setOptions) validate() (phase v1alpha1.Phase, dryRun bool, err error) {
	index := slices.IndexFunc(cli.PhaseNames(), func(name string) bool { return strings.EqualFold(name, o.phase) })
	if index < 0 {
		return "", false, fmt.Errorf("--phase is %q and must be one of %s", o.phase, strings.Join(cli.PhaseNames(), ", "))
	}
	phase, dryRun = v1alpha1.Phase(cli.PhaseNames()[index]), o.dryRun == "server" || o.dryRun == "true"
	switch {
	case phase == v1alpha1.PhaseFinished && !o.hasGeneration:
		return "", false, errors.New("--phase Finished requires --generation: " +
			"pass the metadata.generation of the spec that was synced, which may not be the current one")
	case !dryRun && o.dryRun != "none" && o.dryRun != "false":
		return "", false, fmt.Errorf("--dry-run is %q and must be server or none: only the server can check a write", o.dryRun)
	}
	return phase, dryRun, o.output.Complete()
}

func run(ctx context.Context, env *cli.Env, args []string, o *setOptions) error {
	phase, dryRun, err := o.validate()
	if err != nil {
		return err
	}
	target, err := boundObject(ctx, env, args, o.reporter)
	if err != nil {
		return err
	}
	target.UID, target.Generation, target.Revision = types.UID(o.uid), o.generation, o.revision
	if target.UID == "" || !o.hasGeneration {
		current, err := env.States.Get(ctx, target)
		if err != nil {
			return err
		}
		target.UID = current.Spec.Target.UID
		if !o.hasGeneration {
			target.Generation = current.Generation
		}
	}
	states := env.States
	if dryRun {
		states = states.DryRun()
	}
	state, err := states.Mark(ctx, target, phase, o.detail)
	if err != nil {
		return err
	}
	warnIfCut(env, o.detail, state)
	if phase != v1alpha1.PhaseFinished && state.Status.ObservedRevision != o.revision {
		env.Warn("the revision was not stored: only a binding with an observedRevisionPath says which one a phase is about")
	}
	if dryRun {
		fmt.Fprintln(env.ErrOut, "Dry run: nothing was stored.")
	}
	state.Name = v1alpha1.JoinName(target.Resource, target.Name)
	return o.output.Print([]v1alpha1.SyncState{*state}, false)
}

// boundObject connects, and resolves arguments that must name one object of a kind that the server has bound.
func boundObject(ctx context.Context, env *cli.Env, args []string, reporter string) (client.Target, error) {
	if err := env.Connect(); err != nil {
		return client.Target{}, err
	}
	bound, err := env.Bound(ctx)
	if errors.Is(err, client.ErrNotInstalled) {
		return client.Target{}, errors.New("reporting a state needs the server, and " + cli.Explain(err))
	}
	if err != nil {
		return client.Target{}, err
	}
	selectors, err := env.ArgumentSelectors(args, reporter)
	switch {
	case err != nil:
		return client.Target{}, err
	case len(selectors) != 1 || selectors[0].Name == "":
		return client.Target{}, errors.New("name one object, as in toy/robot")
	}
	if _, isBound := bound.Resources[selectors[0].Resource]; !isBound {
		return client.Target{}, read.NotBoundError{Resource: selectors[0].Resource}
	}
	return selectors[0].Target, nil
}

func warnIfCut(env *cli.Env, asked string, state *v1alpha1.SyncState) {
	kept := utf8.RuneCountInString(state.Status.Detail)
	if state.Spec.Verbosity == v1alpha1.VerbosityDetail && kept < utf8.RuneCountInString(strings.ToValidUTF8(asked, "?")) {
		env.Warn(fmt.Sprintf("the detail is cut to %d characters, to fit the target's schema and the limit of %d KiB",
			kept, v1alpha1.MaxDetailBytes>>10))
	}
}
