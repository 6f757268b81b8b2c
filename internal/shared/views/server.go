package views

// NotBoundWarning starts the Warning on a list whose one resource has no binding in the list's namespace.
const NotBoundWarning = "the selector names no resource that is bound here"
