// +k8s:deepcopy-gen=package
// +k8s:openapi-gen=true
// +k8s:openapi-model-package=com.github.syncstate.syncstate.pkg.apis.config.v1alpha1
// +groupName=config.syncstate.dev

// Package v1alpha1 is the config.syncstate.dev/v1alpha1 API, which says where each kind keeps its
// sync state.
package v1alpha1
