package projection

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/google/cel-go/cel"
	celast "github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/apiserver/pkg/cel/environment"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

const (
	maxExpressionBytes = 4096
	// maxExpressionCost is a tenth of what Kubernetes allows one validation rule, since expressions
	// run on every change of every target.
	maxExpressionCost = 100_000

	// OriginExpression marks the field errors of expressions that do not compile.
	OriginExpression = "expression"
)

var celEnvironment = sync.OnceValues(func() (*cel.Env, error) {
	set, err := environment.MustBaseEnvSet(environment.DefaultCompatibilityVersion()).Extend(environment.VersionedOptions{
		IntroducedVersion: version.MajorMinor(1, 0),
		EnvOptions:        []cel.EnvOption{cel.Variable("self", cel.DynType)},
	})
	if err != nil {
		return nil, err
	}
	// Bindings are stored, and must mean the same whichever release reads them.
	return set.Env(environment.StoredExpressions)
})

// celSource is the state type "cel". A nil program is not bound.
type celSource struct {
	observed, phase, detail cel.Program
	selected                []Use
}

func newCELSource(config *configv1alpha1.CELConfig, path *field.Path) (*celSource, field.ErrorList) {
	if config == nil || strings.TrimSpace(config.Phase) == "" {
		return nil, field.ErrorList{field.Required(path.Child("phase"), `type cel needs an expression for the phase, such as self.status.ready ? "Finished" : "Progressing"`)}
	}
	s := &celSource{}
	var errs field.ErrorList
	bind := func(setting, expression string, results ...*cel.Type) cel.Program {
		if expression == "" {
			return nil
		}
		program, paths, err := compile(expression, results)
		if err != nil {
			errs = append(errs, field.Invalid(path.Child(setting), field.OmitValueType{}, err.Error()).WithOrigin(OriginExpression))
		}
		for _, selected := range paths {
			s.selected = append(s.selected, Use{Path: selected, Setting: "celConfig." + setting})
		}
		return program
	}
	s.observed = bind("observedGeneration", config.ObservedGeneration, cel.IntType, cel.StringType)
	s.phase = bind("phase", config.Phase, cel.StringType)
	s.detail = bind("detail", config.Detail, cel.StringType)
	return s, errs
}

func compile(expression string, results []*cel.Type) (cel.Program, []Path, error) {
	if len(expression) > maxExpressionBytes {
		return nil, nil, fmt.Errorf("is longer than %d bytes: shorten it", maxExpressionBytes)
	}
	env, err := celEnvironment()
	if err != nil {
		return nil, nil, err
	}
	ast, issues := env.Compile(expression)
	if issues.Err() != nil {
		first := issues.Errors()[0]
		return nil, nil, fmt.Errorf("does not compile: line %d, column %d: %s", first.Location.Line(), first.Location.Column()+1, first.Message)
	}
	result := ast.OutputType()
	if result.TypeName() == types.OptionalType.TypeName() {
		result = result.Parameters()[0]
	}
	if !slices.ContainsFunc(append(results, cel.DynType, cel.NullType), result.IsExactType) {
		return nil, nil, fmt.Errorf("gives a %s: make it give a %s", result, results[0])
	}
	program, err := env.Program(ast, cel.CostLimit(maxExpressionCost))
	if err != nil {
		return nil, nil, fmt.Errorf("does not compile: %w", err)
	}

	var paths []Path
	celast.PreOrderVisit(ast.NativeRep().Expr(), celast.NewExprVisitor(func(e celast.Expr) {
		if path, ok := selectedPath(e); ok && len(path) > 0 {
			paths = append(paths, path)
		}
	}))
	return program, paths, nil
}

// selectedPath recognizes chains such as self.a.?b. An optional selection turns a typo into silence,
// so these paths are checked against the schema like any other.
func selectedPath(e celast.Expr) (Path, bool) {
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

func (s *celSource) uses() []Use { return s.selected }

func (s *celSource) read(t *target) reading {
	r := reading{generationBound: s.observed != nil}
	variables := map[string]any{"self": t.whole}
	evaluate := func(program cel.Program, where string) (any, string) {
		if program == nil {
			return nil, where
		}
		value, _, err := program.Eval(variables)
		if err != nil {
			// The error's text can quote any part of the target.
			r.faults = append(r.faults, where+" could not be evaluated")
			return nil, where
		}
		if optional, ok := value.(*types.Optional); ok {
			if !optional.HasValue() {
				return nil, where
			}
			value = optional.GetValue()
		}
		if value == types.NullValue {
			return nil, where
		}
		return value.Value(), where
	}
	r.observed = r.generation(evaluate(s.observed, "celConfig.observedGeneration"))
	r.readPhase(evaluate(s.phase, "celConfig.phase"))
	r.detail = r.text(evaluate(s.detail, "celConfig.detail"))
	r.settle()
	return r
}
