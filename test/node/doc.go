// Package node tests the built programs beside a real kubelet, which hack/node runs. The tests share one node. Top-level
// tests run one after another, since each chooses whether the server is installed, and their subtests run in parallel.
package node
