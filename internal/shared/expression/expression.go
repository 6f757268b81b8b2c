// Package expression compiles the CEL expressions of bindings, which have all of Kubernetes' functions.
package expression

import (
	"github.com/google/cel-go/cel"
	"k8s.io/apiserver/pkg/cel/environment"

	"github.com/syncstate/syncstate/internal/shared/expression/core"
)

// Compile is the projection.ExpressionCompiler of bindings.
var Compile = core.NewCompiler(func() (*cel.Env, error) {
	// Bindings are stored, and must mean the same whichever release reads them.
	return environment.MustBaseEnvSet(environment.DefaultCompatibilityVersion()).Env(environment.StoredExpressions)
})
