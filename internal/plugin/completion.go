package plugin

import (
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/sets"
)

// completeObjects offers bound kinds and, after KIND/ or KIND, their objects' names.
func (p *plugin) completeObjects(command *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if p.connect() != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	word, _, slashed := strings.Cut(typed, "/")
	prefix := word + "/"
	if len(args) > 0 && !strings.ContainsAny(args[0], "/:") {
		word, prefix, slashed = args[0], "", true
	}

	// What cannot be read is not offered: a completion has nowhere to show an error.
	var candidates []string
	if !slashed {
		bound, _ := p.boundResources(command.Context())
		candidates = sets.List(bound)
	} else if k, err := p.findKind(word); err == nil {
		if list, err := p.fetch(command.Context(), p.selectorFor(k, "", "")); err == nil {
			for i := range list.Items {
				candidates = append(candidates, prefix+list.Items[i].Spec.Target.Name)
			}
		}
	}
	var matches []cobra.Completion
	for _, candidate := range candidates {
		if strings.HasPrefix(candidate, typed) {
			matches = append(matches, candidate)
		}
	}
	return matches, cobra.ShellCompDirectiveNoFileComp
}
