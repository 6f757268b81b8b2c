package views

// The server says what it has bound where every caller may ask: at the discovery path of its group version, to a request that
// accepts BoundListMediaType. With the parameter BoundNamespaceParameter, the answer is about that namespace alone. It never
// names a namespace or a label.
const (
	BoundListKind           = "BoundResourceList"
	BoundListMediaType      = "application/json;as=" + BoundListKind + ";g=syncstate.dev;v=v1alpha1"
	BoundNamespaceParameter = "namespace"
)

// BoundList is what the server has bound.
type BoundList struct {
	Kind string `json:"kind"`
	// Incomplete says that a resource which is not listed may be bound all the same.
	Incomplete bool `json:"incomplete,omitempty"`
	// Resources are keyed like "pods.core", or for a reporter like "pods.core~lb".
	Resources map[string]BoundResource `json:"resources"`
}

// BoundResource sums up the bindings of one resource.
type BoundResource struct {
	Namespaced bool `json:"namespaced,omitempty"`
	// Auto says that each of them gives the verdicts of the built-in rule, so that a client can come to the same.
	Auto bool `json:"auto,omitempty"`
	// SomeObjects says that they are limited to some namespaces or labels.
	SomeObjects bool `json:"someObjects,omitempty"`
	// Unservable says that one of them cannot be served, for lack of a permission too.
	Unservable bool `json:"unservable,omitempty"`
	// Writable says that one of them takes writes.
	Writable bool `json:"writable,omitempty"`
}
