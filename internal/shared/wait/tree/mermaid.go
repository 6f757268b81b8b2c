package tree

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// maxDrawn keeps a drawing within what Mermaid renders by default: 500 edges, and 50,000 characters.
const maxDrawn = 200

// Anything else in a label could be Mermaid's syntax, Markdown or HTML.
var notPlain = regexp.MustCompile(`[^a-zA-Z0-9 ./:,~-]`)

// Mermaid draws a graph as a flowchart. Where it is too large, the root causes and what lies nearest to them are drawn.
func Mermaid(graph Graph, causes []RootCause) string {
	rank := map[string]int{}
	for _, cause := range causes {
		rank[cause.ID] = -len(graph.Nodes)
		for distance, level := range cause.HoldsBack {
			for _, object := range level {
				rank[object.ID] = min(rank[object.ID], distance+1-len(graph.Nodes))
			}
		}
	}
	nodes := slices.SortedStableFunc(slices.Values(graph.Nodes), func(a, b GraphNode) int { return cmp.Compare(rank[a.ID], rank[b.ID]) })

	var out strings.Builder
	out.WriteString("flowchart LR\n  classDef rootCause stroke:#d00,stroke-width:3px\n")
	escape := func(s string) string {
		return notPlain.ReplaceAllStringFunc(s, func(c string) string { return fmt.Sprintf("#%d;", []rune(c)[0]) })
	}
	names := map[string]string{}
	for i, node := range nodes[:min(len(nodes), maxDrawn)] {
		names[node.ID] = fmt.Sprint("n", i)
		label := joinPresent("<br>", marks[node.Health].symbol+" "+escape(joinPresent(" in ", node.Name, node.Namespace)), escape(node.Reason))
		fmt.Fprintf(&out, `  %s["%s"]`, names[node.ID], label)
		if node.RootCause {
			out.WriteString(":::rootCause")
		}
		out.WriteString("\n")
	}
	edges := slices.DeleteFunc(slices.Clone(graph.Edges), func(e GraphEdge) bool { return names[e.From] == "" || names[e.To] == "" })
	edges = edges[:min(len(edges), 2*maxDrawn)]
	for _, edge := range edges {
		arrow := "-->"
		if edge.Relation == Related {
			arrow = "-.->"
		}
		fmt.Fprintf(&out, "  %s %s|%s| %s\n", names[edge.From], arrow, edge.Relation, names[edge.To])
	}
	if len(names) < len(nodes) || len(edges) < len(graph.Edges) {
		fmt.Fprintf(&out, "  more[\"%d objects and %d edges are left out\"]\n", len(nodes)-len(names), len(graph.Edges)-len(edges))
	}
	return out.String()
}
