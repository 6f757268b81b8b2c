// Package expression compiles the CEL expressions of bindings. It is apart from package projection,
// which therefore needs neither CEL nor k8s.io/apiserver.
package expression

import "github.com/syncstate/syncstate/internal/projection"

// Compile is a projection.ExpressionCompiler.
func Compile(source string, want projection.ExpressionResult) (projection.Expression, error) {
	return projection.CompileCEL(source, want)
}
