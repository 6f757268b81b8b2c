// Package doctor is `kubectl syncstate doctor`.
package doctor

import (
	"cmp"
	"context"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/shared/apiservice"
)

// requestTimeout is the default of --request-timeout. A server that cannot be reached must not hang the command.
const requestTimeout = 20 * time.Second

// NewCommand returns the doctor command.
func NewCommand(env *cli.Env) *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Check the server, its bindings, its permissions and what it covers, and print a fix for each problem",
		Long: "Check the server, its bindings, its permissions and what it covers, and print a fix for each problem.\n\n" +
			"It changes nothing. It needs an administrator's permissions, and names each check that it could not make.\n" +
			"The exit code is 1 if it finds a problem.",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(command *cobra.Command, _ []string) error { return run(command.Context(), env) },
	}
}

// doctor holds the clients of the checks.
type doctor struct {
	env        *cli.Env
	client     kubernetes.Interface
	apiService *apiservice.Client
}

func run(ctx context.Context, env *cli.Env) error {
	d, err := connect(env)
	if err != nil {
		return err
	}
	r := &report{out: env.Out}
	server, findings, err := d.checkServer(ctx)
	if err != nil {
		return err
	}
	r.section("Server", findings)
	if server.installed {
		r.section("Permissions", d.checkPermissions(ctx, server.pods))
	}
	if server.answers {
		bindings, findings := d.checkBindings(ctx)
		r.section("Bindings", findings)
		r.table(bindings)
		r.section("Coverage", d.checkCoverage(ctx, server.bound))
	}
	return r.finish()
}

func connect(env *cli.Env) (*doctor, error) {
	if err := env.Connect(); err != nil {
		return nil, err
	}
	config := rest.CopyConfig(env.Config)
	config.Timeout = cmp.Or(config.Timeout, requestTimeout)
	// The checks turn the warnings that matter into findings.
	config.WarningHandlerWithContext = rest.NoWarnings{}
	client, err := kubernetes.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	apiService, err := apiservice.NewClient(config)
	return &doctor{env: env, client: client, apiService: apiService}, err
}
