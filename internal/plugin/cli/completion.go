package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// CompleteObjects offers bound kinds and, after KIND/ or KIND, their objects' names.
func (e *Env) CompleteObjects(command *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if e.Connect() != nil {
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
		bound, _ := e.BoundResources(command.Context())
		candidates = sets.List(bound)
	} else if k, err := e.FindKind(word); err == nil {
		if list, err := e.Fetch(command.Context(), e.selectorFor(k, "", "")); err == nil {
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

// PhaseNames returns the valid phases as words.
func PhaseNames() []string {
	var names []string
	for _, phase := range v1alpha1.Phases() {
		names = append(names, string(phase))
	}
	return names
}
