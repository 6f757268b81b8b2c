// +k8s:deepcopy-gen=package
// +groupName=syncstate.dev

// Package syncstate holds the server's internal form of the syncstate.dev API. Clients use
// package v1alpha1, which documents the fields.
package syncstate
