package views

// What the server says about the reach of its bindings, and the plugin relies on.
const (
	// NotBoundWarning starts the Warning on a list whose one resource has no binding in the list's namespace.
	NotBoundWarning = "the selector names no resource that is bound here"
	// CategorySomeNamespaces marks, in discovery, a resource whose bindings are all limited to namespaces.
	CategorySomeNamespaces = "syncstate-some-namespaces"
	// CategoryUnservable marks, in discovery, a resource with a binding that cannot be served.
	CategoryUnservable = "syncstate-unservable"
)
