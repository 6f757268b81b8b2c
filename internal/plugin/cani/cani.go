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
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

var verbs = []string{"get", "update", "patch", "list", "watch"}

// NewCommand returns the can-i command.
func NewCommand(env *cli.Env) *cobra.Command {
	var allNamespaces bool
	command := &cobra.Command{
		Use:   "can-i VERB KIND[/NAME]",
		Short: "Ask whether you may read or write a kind's sync state",
		Long: `Ask the cluster's own access review, and exit with 0 for yes and 1 for no.

get, update and patch are about the kind's subresource, which kubectl auth can-i cannot spell.
list and watch exist only on the collections, and are about those.`,
		Example: `  kubectl syncstate can-i patch toy/robot -n demo --as system:serviceaccount:demo:toy-agent`,
		Args:    cobra.RangeArgs(2, 3),
		ValidArgsFunction: func(command *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return verbs, cobra.ShellCompDirectiveNoFileComp
			}
			return env.CompleteObjects(command, args[1:], typed)
		},
		RunE: func(command *cobra.Command, args []string) error {
			return run(command.Context(), env, args[0], args[1:], allNamespaces)
		},
	}
	command.Flags().BoolVarP(&allNamespaces, "all-namespaces", "A", false, "Ask about every namespace.")
	return command
}

func run(ctx context.Context, env *cli.Env, verb string, args []string, allNamespaces bool) error {
	if !slices.Contains(verbs, verb) {
		return fmt.Errorf("the verb is %q and must be one of %s", verb, strings.Join(verbs, ", "))
	}
	if err := env.Connect(); err != nil {
		return err
	}
	selectors, err := env.ArgumentSelectors(args, "")
	if err != nil {
		return err
	}
	if len(selectors) > 1 {
		return errors.New("ask about one kind or object at a time")
	}
	s := selectors[0]
	attributes := &authorizationv1.ResourceAttributes{Verb: verb, Group: v1alpha1.GroupName, Resource: s.Resource, Subresource: v1alpha1.Subresource, Name: s.Name}
	if !allNamespaces {
		attributes.Namespace = s.Namespace
	}
	if verb == "list" || verb == "watch" {
		attributes.Resource, attributes.Subresource = "clustersyncstates", ""
		if s.Namespaced {
			attributes.Resource = "syncstates"
		}
		if s.Name != "" {
			attributes.Name = v1alpha1.JoinName(s.Resource, s.Name)
		}
	}

	authorization, err := authorizationclient.NewForConfig(env.Config)
	if err != nil {
		return err
	}
	review, err := authorization.SelfSubjectAccessReviews().Create(ctx, &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: attributes}}, metav1.CreateOptions{})
	if err != nil {
		return err
	}
	if !review.Status.Allowed {
		fmt.Fprintln(env.Out, "no")
		return &cli.ExitError{Code: cli.ExitOther}
	}
	fmt.Fprintln(env.Out, "yes")
	return nil
}
