package wait

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/gate"
)

// run gives each context a gate of its own, so that none can hold up another, and each comes to its own end.
func (o *options) run(ctx context.Context, env *cli.Env, args []string) error {
	if err := o.complete(env, args); err != nil {
		return err
	}
	envs, err := env.InContexts(o.selection.Contexts)
	if err != nil {
		return err
	}
	files, err := createReportFiles(o.reports)
	if err != nil {
		return err
	}
	out := env.Out
	if o.format != "" {
		out = env.ErrOut
	}
	endings := make([]*ending, len(envs))
	_ = cli.InEach(envs, func(i int, env *cli.Env) error {
		endings[i] = o.waitIn(ctx, env, args, out)
		return nil
	})
	if len(o.selection.Contexts) > 0 {
		fmt.Fprint(out, fleetTable(endings))
	}
	exit := worstExit(endings)
	if o.format != "" || len(files) > 0 {
		r := newReport(endings, exit)
		err = errors.Join(r.writeFiles(files), r.write(env.Out, o.format))
	}
	if exit == nil {
		return err
	} else if err != nil {
		exit.Message += "\n" + err.Error()
	}
	return exit
}

func (o *options) waitIn(ctx context.Context, env *cli.Env, args []string, out io.Writer) *ending {
	progress, e := newProgress(out, env), &ending{options: o, env: env, result: &gate.Result{}}
	g, err := o.newGate(ctx, args, e, progress)
	// The time starts once the manifests have been read, which can take as long as the command that pipes them in.
	e.started = time.Now()
	if err != nil {
		e.result.Verdict, e.result.Problems = gate.Aborted, []error{err}
	} else {
		// The result says all that the error would.
		e.result, _ = g.Wait(ctx)
	}
	e.ended, e.interrupted = time.Now(), ctx.Err() != nil && e.result.Verdict == gate.Aborted
	progress.finish(e)
	return e
}

// newGate reads the command's files. It sends no request.
func (o *options) newGate(ctx context.Context, args []string, e *ending, progress *progress) (*gate.Gate, error) {
	selection, err := e.env.ReadSelection(ctx, args, &o.selection)
	if err != nil {
		return nil, err
	}
	if o.generation > 0 && len(selection.Items) > 1 {
		return nil, errors.New("--generation is for one object: name just one")
	}
	e.unnamedHooks = selection.UnnamedHooks
	bindings, err := o.source.ReadBindings(ctx, e.env)
	if err != nil {
		return nil, err
	}
	options := o.Options
	options.OnProgress, options.OnLog, options.OnWarning = progress.show, progress.showLog, progress.warn
	for _, source := range bindings {
		binding := configv1alpha1.SyncStateBinding{ObjectMeta: metav1.ObjectMeta{Name: source.Name}, Spec: source.Spec}
		options.Bindings = append(options.Bindings, binding)
	}
	g, err := gate.New(map[string]*rest.Config{"": e.env.Config}, options)
	if err != nil {
		return nil, err
	}
	for i := range selection.Items {
		o.completeExpectation(&selection.Items[i].Expect)
	}
	return g, g.Add(selection.Items...)
}

func (o *options) completeExpectation(expect *gate.Expect) {
	expect.Generation, expect.Revision, expect.Deleted = o.generation, o.revision, o.goal == forDelete
	switch {
	case expect.Presence != gate.Required:
	case expect.Deleted && o.selection.HasManifests():
		// A manifest's kind may have gone with its CRD. In an argument, an unknown kind is more likely a typo.
		expect.Presence = gate.Optional
	case o.awaitCreation, expect.Manifest != nil:
		expect.Presence = gate.Awaited
	}
}
