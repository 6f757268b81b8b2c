package wait

import (
	"strings"

	"github.com/syncstate/syncstate/internal/shared/wait/tree"
	"github.com/syncstate/syncstate/pkg/gate"
)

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
	if causes := result.RootCauses[""]; len(causes) > 0 {
		out.WriteString("\n" + tree.RenderCauses(causes, style) + "\n")
	}
	for _, note := range result.Notes {
		out.WriteString(tree.Wrap("Note: "+note, style.Width) + "\n")
	}
	return out.String()
}
