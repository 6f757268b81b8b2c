// Package expression compiles the CEL expressions of bindings. It is apart from package projection,
// which therefore needs neither CEL nor k8s.io/apiserver.
package expression

import (
	"fmt"
	"slices"
	"sync"

	"github.com/google/cel-go/cel"
	celast "github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/apiserver/pkg/cel/environment"

	"github.com/syncstate/syncstate/internal/shared/projection"
)

const (
	maxExpressionBytes = 4096
	// maxExpressionCost is a tenth of what Kubernetes allows one validation rule, since expressions
	// run on every change of every target.
	maxExpressionCost = 100_000
)

var celEnvironment = sync.OnceValues(func() (*cel.Env, error) {
	set, err := environment.MustBaseEnvSet(environment.DefaultCompatibilityVersion()).Extend(environment.VersionedOptions{
		IntroducedVersion: version.MajorMinor(1, 0),
		EnvOptions:        []cel.EnvOption{cel.Variable("self", cel.DynType), cel.Variable("entry", cel.DynType)},
	})
	if err != nil {
		return nil, err
	}
	// Bindings are stored, and must mean the same whichever release reads them.
	return set.Env(environment.StoredExpressions)
})

var resultTypes = map[projection.ExpressionResult][]*cel.Type{
	projection.ResultBoolean:    {cel.BoolType},
	projection.ResultText:       {cel.StringType},
	projection.ResultGeneration: {cel.IntType, cel.StringType},
}

// Compile is a projection.ExpressionCompiler.
func Compile(expression string, want projection.ExpressionResult) (projection.Expression, error) {
	if len(expression) > maxExpressionBytes {
		return nil, fmt.Errorf("is longer than %d bytes: shorten it", maxExpressionBytes)
	}
	env, err := celEnvironment()
	if err != nil {
		return nil, err
	}
	ast, issues := env.Compile(expression)
	if issues.Err() != nil {
		first := issues.Errors()[0]
		return nil, fmt.Errorf("does not compile: line %d, column %d: %s", first.Location.Line(), first.Location.Column()+1, first.Message)
	}
	result := ast.OutputType()
	if result.TypeName() == types.OptionalType.TypeName() {
		result = result.Parameters()[0]
	}
	results := resultTypes[want]
	if !slices.ContainsFunc(slices.Concat(results, []*cel.Type{cel.DynType, cel.NullType}), result.IsExactType) {
		return nil, fmt.Errorf("gives a %s: make it give a %s", result, results[0])
	}
	program, err := env.Program(ast, cel.CostLimit(maxExpressionCost))
	if err != nil {
		return nil, fmt.Errorf("does not compile: %w", err)
	}

	var paths []projection.Path
	celast.PreOrderVisit(ast.NativeRep().Expr(), celast.NewExprVisitor(func(e celast.Expr) {
		if path, ok := selectedPath(e); ok && len(path) > 0 {
			paths = append(paths, path)
		}
	}))
	return &compiled{program: program, paths: paths}, nil
}

type compiled struct {
	program cel.Program
	paths   []projection.Path
}

func (c *compiled) SelectedPaths() []projection.Path { return c.paths }

func (c *compiled) Evaluate(self map[string]any, entry any) (any, error) {
	value, _, err := c.program.Eval(map[string]any{"self": self, "entry": entry})
	if err != nil {
		return nil, err
	}
	if optional, ok := value.(*types.Optional); ok {
		if !optional.HasValue() {
			return nil, nil
		}
		value = optional.GetValue()
	}
	if value == types.NullValue {
		return nil, nil
	}
	return value.Value(), nil
}

// selectedPath recognizes chains such as self.a.?b. An optional selection turns a typo into silence,
// so these paths are checked against the schema like any other.
func selectedPath(e celast.Expr) (projection.Path, bool) {
	switch {
	case e.Kind() == celast.IdentKind:
		return nil, e.AsIdent() == "self"
	case e.Kind() == celast.SelectKind:
		path, ok := selectedPath(e.AsSelect().Operand())
		return append(path, e.AsSelect().FieldName()), ok
	case e.Kind() == celast.CallKind && e.AsCall().FunctionName() == operators.OptSelect:
		path, ok := selectedPath(e.AsCall().Args()[0])
		name, isName := e.AsCall().Args()[1].AsLiteral().(types.String)
		return append(path, string(name)), ok && isName
	}
	return nil, false
}
