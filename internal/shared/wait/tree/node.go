// Package tree holds what explains a sync state: causes, trees of objects, and their printing.
package tree

import (
	"fmt"
	"slices"
)

// maxChildren bounds the branches beneath one node.
const maxChildren = 10

// Health is how a node stands.
type Health string

const (
	// Healthy nodes need no attention.
	Healthy Health = "Healthy"
	// Unknown nodes cannot be judged.
	Unknown Health = "Unknown"
	// Waiting nodes may become healthy by themselves.
	Waiting Health = "Waiting"
	// Warning nodes report no error, and lack something that may come later.
	Warning Health = "Warning"
	// Failing nodes have an error, or have one beneath them.
	Failing Health = "Failing"
)

// Worst returns the worse of two. What cannot be judged beneath a node does not change the node.
func (h Health) Worst(beneath Health) Health {
	if beneath != Unknown && beneath.rank() > h.rank() {
		return beneath
	}
	return h
}

func (h Health) rank() int {
	return slices.Index([]Health{Healthy, Unknown, Waiting, Warning, Failing}, h)
}

// IsTrouble is false for what is healthy, and for what cannot be judged.
func (h Health) IsTrouble() bool { return h.rank() > Unknown.rank() }

// Relation is what a node is to the one above it.
type Relation string

// The relations. What is Related may have a part in its parent's trouble, and is not blamed for it.
const (
	Owns       Relation = "owns"
	Deploys    Relation = "deploys"
	Contains   Relation = "contains"
	Needs      Relation = "needs"
	ProducedBy Relation = "producedBy"
	Related    Relation = "related"
)

// ReasonMissing is the reason of an object that does not exist.
const ReasonMissing = "Missing"

// Node is an object, a container, or several identical ones, with what lies beneath. Its text is inert.
type Node struct {
	// ID is spelled "shop/deployments.apps:web". The parts of a workload, such as its pods, have none.
	ID       string   `json:"id,omitempty"`
	Relation Relation `json:"relation,omitempty"`
	// Name is spelled "pod/web-0" or "container app". Folded healthy objects have a name such as "3 pods".
	Name string `json:"name"`
	// Namespace is set at the root, and where it differs from the parent's.
	Namespace string `json:"namespace,omitempty"`
	// Count, if it is above 1, is how many identical pods the named one stands for.
	Count  int    `json:"count,omitempty"`
	Health Health `json:"health"`
	// OwnHealth, if set, is the health without that of the children.
	OwnHealth Health `json:"-"`
	// RootCause says that nothing beneath it explains its trouble.
	RootCause bool `json:"rootCause,omitempty"`
	// ForSeconds is how long the object has not been synced.
	ForSeconds int64  `json:"forSeconds,omitempty"`
	Reason     string `json:"reason,omitempty"`
	Message    string `json:"message,omitempty"`
	// Fix is set where the facts suggest one.
	Fix string `json:"fix,omitempty"`
	// ExitCode is that of a container's last run, if it has crashed.
	ExitCode *int32 `json:"exitCode,omitempty"`
	Restarts int32  `json:"restarts,omitempty"`
	// Events are the latest Warning events, and Logs a container's last lines.
	Events []Event  `json:"events,omitempty"`
	Logs   []string `json:"logs,omitempty"`
	// Notes say what could not be read, what was left out, and what to do.
	Notes    []string `json:"notes,omitempty"`
	Children []*Node  `json:"children,omitempty"`
}

// Event is a Warning event.
type Event struct {
	Reason  string `json:"reason"`
	Message string `json:"message"`
	Count   int32  `json:"count"`
	// AgeSeconds is the time since it last happened.
	AgeSeconds int64 `json:"ageSeconds"`
}

// TakeHealthOfChildren keeps a node from looking better than what lies beneath it.
func (n *Node) TakeHealthOfChildren() {
	for _, child := range n.Children {
		if child.Relation != Related {
			n.Health = n.Health.Worst(child.Health)
		}
	}
}

// SetChildren keeps the worst children, in that order, and those that are only related last.
func (n *Node) SetChildren(children []*Node) {
	importance := func(n *Node) int {
		if n.Relation == Related {
			return -1
		}
		return n.Health.rank()
	}
	slices.SortStableFunc(children, func(a, b *Node) int { return importance(b) - importance(a) })
	if len(children) > maxChildren {
		n.Notes = append(n.Notes, fmt.Sprintf("%d more beneath it are left out", len(children)-maxChildren))
		children = children[:maxChildren]
	}
	n.Children = children
}
