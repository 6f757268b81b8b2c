package wait

import (
	"maps"
	"slices"
	"strings"

	"github.com/syncstate/syncstate/internal/shared/text"
	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/gate"
)

func rootCauses(result *gate.Result) []gate.RootCause {
	var causes []gate.RootCause
	for _, cluster := range slices.Sorted(maps.Keys(result.RootCauses)) {
		causes = append(causes, result.RootCauses[cluster]...)
	}
	return causes
}

// describeCauses gives what why would print: the tree of one object, or the root causes of several.
func describeCauses(result *gate.Result, style tree.Style) string {
	if len(result.Trees) == 1 {
		for _, node := range result.Trees {
			// A bare root says no more than the error does.
			if len(node.Children)+len(node.Events)+len(node.Notes)+len(node.Fix) > 0 {
				return "\n" + tree.Render(node, style) + "\n"
			}
		}
		return ""
	}
	var out strings.Builder
	for _, cluster := range slices.Sorted(maps.Keys(result.RootCauses)) {
		if causes := result.RootCauses[cluster]; len(causes) > 0 {
			if cluster != "" {
				out.WriteString("\nIn " + text.Inert(cluster) + ":")
			}
			out.WriteString("\n" + tree.RenderCauses(causes, style) + "\n")
		}
	}
	for _, note := range result.Notes {
		out.WriteString(tree.Wrap("Note: "+note, style.Width) + "\n")
	}
	return out.String()
}
