// Package operators runs real operators on the node of hack/node, and checks syncstate's answers against what is true in the
// cluster. Each operator_*_test.go adds one. docs/catalog.md says how to write and record its stories.
package operators
