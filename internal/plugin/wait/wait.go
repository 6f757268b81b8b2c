// Package wait is `kubectl syncstate wait`.
package wait

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/client"
)

// maxWaitedObjects bounds the watches that one wait opens.
const maxWaitedObjects = 1000

type waitOptions struct {
	cli.SelectionFlags
	timeout       time.Duration
	generation    int64
	throughErrors bool
}

// NewCommand returns the wait command.
func NewCommand(env *cli.Env) *cobra.Command {
	o := &waitOptions{}
	command := &cobra.Command{
		Use:   "wait (KIND [NAME...] | KIND/NAME... | -f FILE | -l SELECTOR | -A)",
		Short: "Wait until the current generation of each object is synced",
		Long: `Wait until the current generation of each object is synced.

An Error ends the wait if it is about the current generation or, where the binding cannot tell,
appeared after the wait began.

Exit codes: 0 synced, 2 sync error, 3 timeout, 4 nothing bound to wait for, 1 anything else.`,
		Example: `  # Gate a pipeline on everything in a manifest that is bound
  kubectl apply -f app.yaml && kubectl syncstate wait -f app.yaml --timeout 10m

  # Give a controller time to retry
  kubectl syncstate wait toy/robot --through-errors`,
		ValidArgsFunction: env.CompleteObjects,
		RunE:              func(command *cobra.Command, args []string) error { return run(command.Context(), env, args, o) },
	}
	o.AddTo(command)
	command.Flags().DurationVar(&o.timeout, "timeout", 5*time.Minute, "How long to wait. 0 looks once.")
	command.Flags().Int64Var(&o.generation, "generation", 0, "For one object: wait for at least this generation, instead of the current one.")
	command.Flags().BoolVar(&o.throughErrors, "through-errors", false, "Keep waiting when a sync fails.")
	return command
}

func run(ctx context.Context, env *cli.Env, args []string, o *waitOptions) error {
	switch {
	case len(args) == 0 && !o.HasManifests() && o.Labels == "" && !o.AllNamespaces:
		return errors.New("say what to wait for: KIND/NAME, KIND, -f, -l or -A")
	case o.timeout < 0 || o.generation < 0:
		return errors.New("--timeout and --generation cannot be negative")
	}
	targets, err := waitTargets(ctx, env, args, o)
	switch {
	case errors.Is(err, client.ErrNotBound):
		return &cli.ExitError{Code: cli.ExitNothingBound, Message: cli.Explain(err)}
	case err != nil:
		return err
	case len(targets) == 0:
		return &cli.ExitError{Code: cli.ExitNothingBound, Message: "nothing to wait for: no object of a bound kind was selected"}
	case len(targets) > maxWaitedObjects:
		return fmt.Errorf("%d objects are selected, and one wait takes %d: narrow the selection", len(targets), maxWaitedObjects)
	case o.generation > 0 && len(targets) > 1:
		return errors.New("--generation is for one object: name just one")
	}
	targets[0].Generation = o.generation

	progress := newProgress(env.Out, targets)
	outcomes := waitForAll(ctx, env, targets, o, progress)
	progress.erase()
	if ctx.Err() != nil {
		return errors.New("interrupted")
	}
	return conclude(env, outcomes, progress, o)
}

func waitTargets(ctx context.Context, env *cli.Env, args []string, o *waitOptions) ([]client.Target, error) {
	selectors, err := env.Selectors(ctx, args, &o.SelectionFlags)
	if err != nil {
		return nil, err
	}
	var targets []client.Target
	for _, s := range selectors {
		if s.Name != "" {
			targets = append(targets, s.Target())
			continue
		}
		list, err := env.Fetch(ctx, s)
		if err != nil {
			return nil, err
		}
		for i := range list.Items {
			target := list.Items[i].Spec.Target
			targets = append(targets, client.Target{Resource: target.Resource, Namespace: list.Items[i].Namespace, Name: target.Name, UID: target.UID})
		}
	}
	return targets, env.RefusePartialList()
}

// waitForAll returns each target's outcome. The first failure ends the other waits.
func waitForAll(ctx context.Context, env *cli.Env, targets []client.Target, o *waitOptions, progress *progress) []error {
	// Looking once is not allowed to run out of time before it has looked.
	const lookTimeout = time.Minute
	timeout := o.timeout
	if timeout == 0 {
		timeout = lookTimeout
	}
	ctx, cancelAll := context.WithTimeout(ctx, timeout)
	defer cancelAll()

	outcomes := make([]error, len(targets))
	var group sync.WaitGroup
	for i, target := range targets {
		group.Go(func() {
			ctx, cancel := context.WithCancel(ctx)
			defer cancel()
			err := env.States.Wait(ctx, target, client.WaitOptions{ThroughErrors: o.throughErrors, OnState: func(state *v1alpha1.SyncState) {
				progress.update(i, state)
				if o.timeout == 0 {
					cancel()
				}
			}})
			if outcomes[i] = err; err == nil {
				progress.finish(i)
			} else if !isCutShort(err) && !errors.Is(err, client.ErrNotBound) {
				cancelAll()
			}
		})
	}
	group.Wait()
	return outcomes
}

func isCutShort(err error) bool {
	return errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)
}

func conclude(env *cli.Env, outcomes []error, progress *progress, o *waitOptions) error {
	var failures, others, behind, unbound []string
	for i, err := range outcomes {
		var failure *client.SyncError
		switch {
		case err == nil:
		case errors.As(err, &failure):
			failures = append(failures, failure.Error())
		case errors.Is(err, client.ErrNotBound) && !progress.seen(i):
			// An object that loses its binding during the wait was bound, and has not been seen synced.
			unbound = append(unbound, cli.Explain(err))
		case !isCutShort(err):
			others = append(others, cli.Explain(err))
		case progress.seen(i):
			behind = append(behind, progress.line(i))
		default:
			behind = append(behind, progress.line(i)+": "+strings.ReplaceAll(cli.Explain(err), "\n", "; "))
		}
	}
	switch {
	case len(failures) > 0:
		return &cli.ExitError{Code: cli.ExitSyncFailed, Message: strings.Join(failures, "\n")}
	case len(unbound) == len(outcomes):
		return &cli.ExitError{Code: cli.ExitNothingBound, Message: strings.Join(unbound, "\n")}
	case len(others) > 0:
		return &cli.ExitError{Code: cli.ExitOther, Message: others[0]}
	case len(unbound) > 0 && !o.HasManifests():
		return &cli.ExitError{Code: cli.ExitOther, Message: strings.Join(unbound, "\n")}
	}
	for _, line := range unbound {
		env.Warn("skipped: " + line)
	}
	if len(behind) > 0 {
		return &cli.ExitError{Code: cli.ExitTimeout, Message: fmt.Sprintf("timed out after %v with %d of %d not synced\n%s", o.timeout, len(behind), len(outcomes)-len(unbound), strings.Join(behind, "\n"))}
	}
	fmt.Fprintf(env.Out, "%[1]d of %[1]d synced\n", len(outcomes)-len(unbound))
	return nil
}
