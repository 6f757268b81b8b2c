package tree

import (
	"fmt"
	"slices"
	"strings"
)

// maxTreeObjects bounds the objects of one tree whose children are shown.
const maxTreeObjects = 100

// Trim returns a copy for a person to read, in which healthy objects are folded, and what lies beneath an object is shown once.
func Trim(root *Node) *Node {
	return trim(root, "", map[string]bool{})
}

func trim(original *Node, parentsNamespace string, shown map[string]bool) *Node {
	n := *original
	n.Notes, n.Children = slices.Clone(n.Notes), nil
	namespace := parentsNamespace
	if n.ID != "" {
		namespace = n.Namespace
		if n.Namespace == parentsNamespace {
			n.Namespace = ""
		}
		switch {
		case shown[n.ID]:
			n.Message, n.Events, n.Fix, n.Notes = "(shown above)", nil, "", nil
			return &n
		case len(shown) >= maxTreeObjects && len(original.Children) > 0:
			n.Notes = append(n.Notes, fmt.Sprintf("a tree shows %d objects: ask about this one", maxTreeObjects))
			return &n
		}
		shown[n.ID] = true
	}
	n.SetChildren(foldHealthy(original.Children))
	for i, child := range n.Children {
		n.Children[i] = trim(child, namespace, shown)
	}
	return &n
}

// foldHealthy replaces the healthy objects with one node that counts them by kind.
func foldHealthy(nodes []*Node) []*Node {
	var others, healthy []*Node
	var kinds []string
	for _, node := range nodes {
		if kind, _, _ := strings.Cut(node.Name, "/"); node.Health == Healthy && node.ID != "" {
			healthy, kinds = append(healthy, node), append(kinds, kind)
		} else {
			others = append(others, node)
		}
	}
	switch len(healthy) {
	case 0:
		return others
	case 1:
		return append(others, &Node{Name: healthy[0].Name, Health: Healthy, Reason: healthy[0].Reason, Relation: healthy[0].Relation})
	}
	slices.Sort(kinds)
	return append(others, &Node{Name: Plural(len(healthy), "object"), Health: Healthy, Reason: List(slices.Compact(kinds), maxKindsNamed)})
}
