// Package core compiles CEL without k8s.io/apiserver, which programs that only judge objects should not have to link. It
// is apart from package projection, which therefore needs no CEL.
package core

import (
	"fmt"
	"slices"
	"sync"

	"github.com/google/cel-go/cel"
	celast "github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/ext"

	"github.com/syncstate/syncstate/internal/shared/projection"
)

const (
	maxExpressionBytes = 4096
	// maxExpressionCost is a tenth of what Kubernetes allows one validation rule, since expressions
	// run on every change of every target.
	maxExpressionCost = 100_000
)

// Compile is the projection.ExpressionCompiler of the catalog. It has the part of a binding's functions that comes with CEL itself.
var Compile = NewCompiler(func() (*cel.Env, error) {
	return cel.NewEnv(cel.HomogeneousAggregateLiterals(), cel.CrossTypeNumericComparisons(true), cel.OptionalTypes(),
		ext.Strings(ext.StringsVersion(2)), ext.Sets(), ext.TwoVarComprehensions(), ext.Lists(ext.ListsVersion(3)))
})

// NewCompiler returns a compiler for an environment, which it builds when it is first used.
func NewCompiler(base func() (*cel.Env, error)) projection.ExpressionCompiler {
	environment := sync.OnceValues(func() (*cel.Env, error) {
		env, err := base()
		if err != nil {
			return nil, err
		}
		return env.Extend(append(functions(), cel.Variable("self", cel.DynType), cel.Variable("entry", cel.DynType))...)
	})
	return func(expression string, want projection.ExpressionResult) (projection.Expression, error) {
		env, err := environment()
		if err != nil {
			return nil, err
		}
		return compile(env, expression, want)
	}
}

var resultTypes = map[projection.ExpressionResult][]*cel.Type{
	projection.ResultBoolean:    {cel.BoolType},
	projection.ResultText:       {cel.StringType},
	projection.ResultGeneration: {cel.IntType, cel.StringType},
}

func compile(env *cel.Env, expression string, want projection.ExpressionResult) (projection.Expression, error) {
	if len(expression) > maxExpressionBytes {
		return nil, fmt.Errorf("is longer than %d bytes: shorten it", maxExpressionBytes)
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
	program, err := env.Program(ast, cel.EvalOptions(cel.OptOptimize), cel.CostLimit(maxExpressionCost))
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
