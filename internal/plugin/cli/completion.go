package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/metadata"

	"github.com/syncstate/syncstate/internal/shared/views"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// CompleteObjects offers kinds and, after KIND/ or KIND, their objects' names. What cannot be read is not offered: a
// completion has nowhere to show an error.
func (e *Env) CompleteObjects(command *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	d, err := e.Discover(command.Context())
	if err != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	word, _, slashed := strings.Cut(typed, "/")
	var candidates []string
	switch {
	case len(args) > 0 && !strings.ContainsAny(args[0], "/:"):
		candidates = e.objectNames(command.Context(), args[0])
	case slashed:
		for _, name := range e.objectNames(command.Context(), word) {
			candidates = append(candidates, word+"/"+name)
		}
	default:
		for _, kind := range d.Preferred() {
			candidates = append(candidates, kind.Resource())
		}
	}
	candidates = slices.DeleteFunc(candidates, func(candidate string) bool { return !strings.HasPrefix(candidate, typed) })
	return candidates, cobra.ShellCompDirectiveNoFileComp
}

// objectNames asks for the targets' metadata and, for a caller who may not, for their views.
func (e *Env) objectNames(ctx context.Context, word string) []string {
	kind, err := e.FindKind(word)
	if err != nil {
		return nil
	}
	targets, err := metadata.NewForConfig(e.Config)
	if err != nil {
		return nil
	}
	namespace := ""
	if kind.Namespaced {
		namespace = e.Namespace
	}
	var names []string
	if list, err := targets.Resource(kind.GVR).Namespace(namespace).List(ctx, metav1.ListOptions{}); err == nil {
		for i := range list.Items {
			names = append(names, list.Items[i].Name)
		}
		return names
	}
	options := metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector(v1alpha1.FieldTargetResource, kind.Resource()).String()}
	if list, err := views.Of(e.Clientset, kind.Namespaced, namespace).List(ctx, options); err == nil {
		for i := range list.Items {
			names = append(names, list.Items[i].Spec.Target.Name)
		}
	}
	return names
}

// PhaseNames returns the valid phases as words.
func PhaseNames() []string {
	var names []string
	for _, phase := range v1alpha1.Phases() {
		names = append(names, string(phase))
	}
	return names
}
