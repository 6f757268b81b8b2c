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

func (h Health) rank() int { return slices.Index([]Health{Healthy, Unknown, Waiting, Failing}, h) }

// Node is an object, a container, or several identical ones, with what lies beneath. Its text is inert.
type Node struct {
	// Name is spelled "pod/web-0" or "container app". Folded healthy objects have a name such as "3 pods".
	Name string `json:"name"`
	// Namespace is set at the root, and where it differs from the parent's.
	Namespace string `json:"namespace,omitempty"`
	// Count, if it is above 1, is how many identical pods the named one stands for.
	Count   int    `json:"count,omitempty"`
	Health  Health `json:"health"`
	Reason  string `json:"reason,omitempty"`
	Message string `json:"message,omitempty"`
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

// SetChildren keeps the worst children, in that order.
func (n *Node) SetChildren(children []*Node) {
	slices.SortStableFunc(children, func(a, b *Node) int { return b.Health.rank() - a.Health.rank() })
	if len(children) > maxChildren {
		n.Notes = append(n.Notes, fmt.Sprintf("%d more beneath it are left out", len(children)-maxChildren))
		children = children[:maxChildren]
	}
	n.Children = children
}
