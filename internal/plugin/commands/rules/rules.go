// Package rules is `kubectl syncstate rules`.
package rules

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/cli-runtime/pkg/printers"

	"github.com/syncstate/syncstate/internal/plugin/cli"
	"github.com/syncstate/syncstate/internal/plugin/printer"
	"github.com/syncstate/syncstate/internal/shared/catalog"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// NewCommand returns the rules command.
func NewCommand(env *cli.Env) *cobra.Command {
	return &cobra.Command{
		Use:   "rules [KIND]",
		Short: "List the built-in rules, or print one as a binding to start from",
		Long: `List the catalog of built-in rules, or print the rule for one kind as a binding to start from.

KIND is a kind or a resource, with its group where that is needed to tell, or a family as the list spells it.
The cluster is asked only about a word that the catalog does not have. "generic" is the rule for all other kinds.`,
		Example: `  kubectl syncstate rules
  kubectl syncstate rules certificates.cert-manager.io > binding.yaml`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return printCatalog(env.Out)
			}
			found, err := findRule(env, args[0])
			if err != nil {
				return err
			}
			return printer.PrintManifests(env.Out, found.comment(), found.binding())
		},
	}
}

func printCatalog(out io.Writer) error {
	table := printers.GetNewTabWriter(out)
	fmt.Fprintln(table, "KIND\tGROUP\tPROOF\tPROJECT")
	for _, project := range catalog.Projects() {
		for _, entry := range project.Entries {
			group := cmp.Or(entry.Group, "core")
			if entry.Category != "" {
				group = "category " + entry.Category
			}
			if len(entry.Versions) > 0 {
				group += "/" + strings.Join(entry.Versions, ",")
			}
			kinds := entry.Kinds
			if len(kinds) == 0 {
				kinds = []string{configv1alpha1.AnyKind}
			}
			for _, kind := range kinds {
				fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", kind, group, entry.Proof, project.Name)
			}
		}
	}
	fmt.Fprintf(table, "*\t*\t%s\t%s\n", catalog.Generic().Proof, genericName)
	return table.Flush()
}

// rule is an entry of the catalog, and the kinds that it was asked for.
type rule struct {
	entry    *catalog.Entry
	name     string
	resource configv1alpha1.ResourceSelector
	// otherVersions have rules of their own.
	otherVersions []string
}

func (r *rule) comment() []string {
	lines := []string{fmt.Sprintf("The catalog's rule for %s.", r.entry)}
	if r.entry.IsGeneric() {
		lines[0] = "The generic rule, for kinds that the catalog does not know."
	}
	lines = append(lines, fmt.Sprintf("Proof: %s. Synced means that %s.", r.entry.Proof, r.entry.Proof.Meaning()))
	if r.entry.MayNeverReport {
		lines = append(lines, "Caveat: A healthy controller may never report on this kind.")
	}
	for _, caveat := range r.entry.Caveats {
		lines = append(lines, "Caveat: "+strings.Join(strings.Fields(caveat), " "))
	}
	for _, note := range r.entry.Notes {
		lines = append(lines, "Note: "+strings.Join(strings.Fields(note), " "))
	}
	if len(r.otherVersions) > 0 {
		lines = append(lines, "These versions have another rule, which KIND.VERSION.GROUP prints: "+strings.Join(r.otherVersions, ", ")+".")
	}
	return append(lines, "",
		"Type auto gives this rule, and follows the catalog's later fixes. A copy is yours to change, and is checked",
		"against the kind's schema: remove the tests of any field that the binding's status reports as missing.")
}

func (r *rule) binding() *configv1alpha1.SyncStateBinding {
	resource := r.resource
	if resource.Version == "" && len(r.entry.Versions) > 0 {
		resource.Version = slices.Max(r.entry.Versions)
	}
	return &configv1alpha1.SyncStateBinding{
		TypeMeta:   metav1.TypeMeta{APIVersion: configv1alpha1.SchemeGroupVersion.String(), Kind: "SyncStateBinding"},
		ObjectMeta: metav1.ObjectMeta{Name: r.name},
		Spec:       configv1alpha1.SyncStateBindingSpec{Resource: resource, State: *r.entry.State()},
	}
}
