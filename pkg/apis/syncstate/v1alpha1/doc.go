// +k8s:deepcopy-gen=package
// +k8s:conversion-gen=github.com/syncstate/syncstate/pkg/apis/syncstate
// +k8s:openapi-gen=true
// +k8s:openapi-model-package=com.github.syncstate.syncstate.pkg.apis.syncstate.v1alpha1
// +groupName=syncstate.dev

// Package v1alpha1 is the syncstate.dev/v1alpha1 API: one small view that says whether the latest
// spec of any bound object has been synced.
package v1alpha1
