// Package cani is `kubectl syncstate can-i`.
package cani

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	authorizationv1 "k8s.io/api/authorization/v1"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/commands/rbac"
	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/internal/shared/wait/read"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

var verbs = []string{"get", "update", "patch", "list", "watch"}

type options struct {
	allNamespaces bool
	reporter      string
}

// NewCommand returns the can-i command.
func NewCommand(env *cli.Env) *cobra.Command {
	o := &options{}
	command := &cobra.Command{
		Use:   "can-i VERB KIND[/NAME] [--reporter NAME]",
		Short: "Ask whether you may read or write a kind's sync state",
		Long: `Ask the cluster's own access review, and exit with 0 for yes and 1 for no.

get, update and patch are about the kind's subresource, which kubectl auth can-i cannot spell.
list and watch are allowed by a grant for the kind, or by one for the collection of all kinds.`,
		Example: `  kubectl syncstate can-i patch toy/robot -n demo --as system:serviceaccount:demo:toy-agent
  kubectl syncstate can-i watch pods --reporter lb -A`,
		Args: cobra.RangeArgs(2, 3),
		ValidArgsFunction: func(command *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return verbs, cobra.ShellCompDirectiveNoFileComp
			}
			return env.CompleteObjects(command, args[1:], typed)
		},
		RunE: func(command *cobra.Command, args []string) error {
			return o.run(command.Context(), env, args[0], args[1:])
		},
	}
	command.Flags().BoolVarP(&o.allNamespaces, "all-namespaces", "A", false, "Ask about every namespace.")
	cli.AddReporterFlag(command, &o.reporter)
	return command
}

func (o *options) run(ctx context.Context, env *cli.Env, verb string, args []string) error {
	if !slices.Contains(verbs, verb) {
		return fmt.Errorf("the verb is %q and must be one of %s", verb, strings.Join(verbs, ", "))
	}
	if err := env.Connect(); err != nil {
		return err
	}
	selectors, err := env.ArgumentSelectors(args, o.reporter)
	if err != nil {
		return err
	}
	if len(selectors) > 1 {
		return errors.New("ask about one kind or object at a time")
	}
	selector := selectors[0]
	if o.allNamespaces {
		selector.Namespace = ""
	}
	if verb == "update" || verb == "patch" {
		rbac.WarnIfUnwritable(ctx, env, selector.Resource)
	}

	reader, err := read.NewReader(env.Config, read.Options{})
	if err != nil {
		return err
	}
	for _, attributes := range sufficientPermissions(verb, selector) {
		allowed, err := reader.Allowed(ctx, attributes)
		if err != nil {
			return err
		}
		if allowed {
			fmt.Fprintln(env.Out, "yes")
			return nil
		}
	}
	fmt.Fprintln(env.Out, "no")
	return &cli.ExitError{Code: cli.ExitOther}
}

// sufficientPermissions lists permissions of which any one allows the verb.
func sufficientPermissions(verb string, selector cli.Selector) []authorizationv1.ResourceAttributes {
	ofKind := authorizationv1.ResourceAttributes{
		Verb: verb, Group: v1alpha1.GroupName, Resource: selector.Resource, Namespace: selector.Namespace, Name: selector.Name,
	}
	if verb != "list" && verb != "watch" {
		ofKind.Subresource = v1alpha1.Subresource
		return []authorizationv1.ResourceAttributes{ofKind}
	}
	ofCollection := ofKind
	ofCollection.Resource = views.CollectionResource(selector.Kind.Namespaced)
	if selector.Name != "" {
		ofCollection.Name = v1alpha1.JoinName(selector.Resource, selector.Name)
	}
	return []authorizationv1.ResourceAttributes{ofKind, ofCollection}
}
