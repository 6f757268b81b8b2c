package tree

import (
	"cmp"
	"maps"
	"slices"
)

// RootCause is an object that is wrong, with nothing beneath it to explain that. Its text is inert.
type RootCause struct {
	Object
	Health Health `json:"health"`
	// ForSeconds is how long it has stood, or 0 if nothing tells.
	ForSeconds int64 `json:"forSeconds,omitempty"`
	// Evidence is the object's node, or that of the pod or container of it that is at fault. It has no children.
	Evidence *Node `json:"evidence"`
	// HoldsBack lists what depends on it, by distance.
	HoldsBack [][]Object `json:"holdsBack,omitempty"`

	// harm is the worst of its health and that which the objects that it holds back report themselves.
	harm Health
}

// Object names one node of a graph.
type Object struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Namespace string `json:"namespace,omitempty"`
	Missing   bool   `json:"missing,omitempty"`
}

func (n *Node) object() Object {
	return Object{ID: n.ID, Name: n.Name, Namespace: n.Namespace, Missing: n.Reason == ReasonMissing}
}

// Graph is the objects that are not healthy, and the edges between them.
type Graph struct {
	Nodes []GraphNode `json:"nodes"`
	Edges []GraphEdge `json:"edges"`
}

// GraphNode is one object.
type GraphNode struct {
	Object
	Health    Health `json:"health"`
	Reason    string `json:"reason,omitempty"`
	RootCause bool   `json:"rootCause,omitempty"`
}

// GraphEdge leads from an object to one beneath it, by their IDs.
type GraphEdge struct {
	From     string   `json:"from"`
	To       string   `json:"to"`
	Relation Relation `json:"relation"`
}

// analysis visits each object once, however many paths lead to it.
type analysis struct {
	// objects has the worst node of each ID: what is missing is a failure to one object, and a warning to another.
	objects map[string]*Node
	// evidence has the worst node that is marked as a root cause, at or within each object.
	evidence map[string]*Node
	edges    map[GraphEdge]bool
}

// Analyze returns the root causes beneath some nodes, the worst and widest first, and their graph. The nodes may share
// children, and must have no cycle. The evidence is not copied.
func Analyze(roots []*Node) ([]RootCause, Graph) {
	a := &analysis{objects: map[string]*Node{}, evidence: map[string]*Node{}, edges: map[GraphEdge]bool{}}
	for _, root := range roots {
		a.visit(root)
	}
	graph := Graph{Nodes: []GraphNode{}, Edges: slices.AppendSeq([]GraphEdge{}, maps.Keys(a.edges))}
	slices.SortFunc(graph.Edges, func(a, b GraphEdge) int {
		return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To), cmp.Compare(a.Relation, b.Relation))
	})
	above := map[string][]string{}
	for _, edge := range graph.Edges {
		if edge.Relation != Related {
			above[edge.To] = append(above[edge.To], edge.From)
		}
	}
	// What is only related to the roots is not their cause.
	blamed := a.beneath(roots, graph.Edges)

	causes := []RootCause{}
	for _, id := range slices.Sorted(maps.Keys(a.objects)) {
		n, evidence := a.objects[id], a.evidence[id]
		isCause := evidence != nil && blamed[id]
		graph.Nodes = append(graph.Nodes, GraphNode{Object: n.object(), Health: n.Health, Reason: n.Reason, RootCause: isCause})
		if isCause {
			causes = append(causes, a.rootCause(n, evidence, above))
		}
	}
	slices.SortStableFunc(causes, func(a, b RootCause) int {
		return cmp.Or(b.harm.rank()-a.harm.rank(), b.width()-a.width(), cmp.Compare(b.ForSeconds, a.ForSeconds))
	})
	return causes, graph
}

func (a *analysis) visit(n *Node) {
	known := a.objects[n.ID]
	if !n.Health.IsTrouble() || known != nil && known.Health.rank() >= n.Health.rank() {
		return
	}
	a.objects[n.ID] = n
	a.visitWithin(n.ID, n)
}

// visitWithin goes through the nodes that are part of an object, such as its pods and their containers.
func (a *analysis) visitWithin(id string, n *Node) {
	if known := a.evidence[id]; n.RootCause && (known == nil || n.Health.rank() > known.Health.rank()) {
		a.evidence[id] = n
	}
	for _, child := range n.Children {
		if child.ID == "" {
			a.visitWithin(id, child)
		} else if child.Health.IsTrouble() {
			a.edges[GraphEdge{From: id, To: child.ID, Relation: child.Relation}] = true
			a.visit(child)
		}
	}
}

func (a *analysis) beneath(roots []*Node, edges []GraphEdge) map[string]bool {
	below, reached := map[string][]string{}, map[string]bool{}
	for _, edge := range edges {
		if edge.Relation != Related {
			below[edge.From] = append(below[edge.From], edge.To)
		}
	}
	var reach func(id string)
	reach = func(id string) {
		if !reached[id] {
			reached[id] = true
			for _, next := range below[id] {
				reach(next)
			}
		}
	}
	for _, root := range roots {
		reach(root.ID)
	}
	return reached
}

func (a *analysis) rootCause(n, evidence *Node, above map[string][]string) RootCause {
	cause := RootCause{Object: n.object(), Health: evidence.Health, ForSeconds: n.ForSeconds, Evidence: evidence}
	if evidence.ID != "" {
		cause.Health = cmp.Or(evidence.OwnHealth, evidence.Health)
	}
	cause.harm = cause.Health
	seen := map[string]bool{n.ID: true}
	for level := []Object{cause.Object}; ; {
		var next []Object
		for _, object := range level {
			for _, id := range above[object.ID] {
				if !seen[id] {
					seen[id], next = true, append(next, a.objects[id].object())
					cause.harm = cause.harm.Worst(cmp.Or(a.objects[id].OwnHealth, a.objects[id].Health))
				}
			}
		}
		if len(next) == 0 {
			break
		}
		slices.SortFunc(next, func(a, b Object) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) })
		cause.HoldsBack, level = append(cause.HoldsBack, next), next
	}
	// What is missing has no time of its own.
	if cause.Missing {
		for _, id := range above[n.ID] {
			cause.ForSeconds = max(cause.ForSeconds, a.objects[id].ForSeconds)
		}
	}
	return cause
}

func (c *RootCause) width() int {
	width := 0
	for _, level := range c.HoldsBack {
		width += len(level)
	}
	return width
}
