package app

import (
	"fmt"

	"github.com/spf13/cobra"
	cliflag "k8s.io/component-base/cli/flag"

	"github.com/syncstate/syncstate/internal/shared/version"
)

// NewCommand returns the server's command line. The server stops when the command's context ends.
func NewCommand() *cobra.Command {
	o := newOptions()
	var checkOnly bool
	command := &cobra.Command{
		Use:     "syncstate-apiserver",
		Long:    "Serves the syncstate.dev API, behind kube-apiserver's aggregation layer.",
		Version: version.String(),
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := o.Complete(); err != nil {
				return err
			}
			if err := o.Validate(); err != nil {
				return err
			}
			if !checkOnly {
				return run(command.Context(), o)
			}
			for _, source := range o.fileSources {
				fmt.Fprintln(command.OutOrStdout(), source.Describe())
			}
			return nil
		},
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	sets := o.Flags()
	own := sets.FlagSet("syncstate")
	own.BoolVar(&checkOnly, "check-config", false,
		"Check the flags and the config file, print what they bind, and exit. No cluster is needed.")
	// Declared here so that cobra does not claim -v for it.
	own.Bool("version", false, "Print the version and exit.")
	for _, set := range sets.FlagSets {
		command.Flags().AddFlagSet(set)
	}
	const helpWidth = 120
	cliflag.SetUsageAndHelpFunc(command, sets, helpWidth)
	return command
}
