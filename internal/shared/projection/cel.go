package projection

import (
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/validation/field"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// OriginExpression marks the field errors of expressions that do not compile.
const OriginExpression = "expression"

// ExpressionCompiler compiles CEL. Its error tells the expression's author what to fix.
type ExpressionCompiler func(source string, want ExpressionResult) (Expression, error)

// ExpressionResult is what an expression must give, unless it gives null.
type ExpressionResult int

// The results of expressions.
const (
	ResultBoolean ExpressionResult = iota
	ResultText
	ResultGeneration
)

// Expression is compiled CEL. It is safe for concurrent use.
type Expression interface {
	// Evaluate gives nil for null and for an empty optional.
	Evaluate(self map[string]any, entry any) (any, error)
	// SelectedPaths lists the chains of fields that start at self.
	SelectedPaths() []Path
}

// boundExpression is an Expression with the name of its setting.
type boundExpression struct {
	expression Expression
	setting    string
}

// bindExpression gives nil for an empty source.
func bindExpression(
	compile ExpressionCompiler, source string, want ExpressionResult, path *field.Path, setting string,
) (*boundExpression, field.ErrorList) {
	if source == "" {
		return nil, nil
	}
	expression, err := compile(source, want)
	if err != nil {
		return nil, field.ErrorList{field.Invalid(path, field.OmitValueType{}, err.Error()).WithOrigin(OriginExpression)}
	}
	return &boundExpression{expression: expression, setting: setting}, nil
}

func (b *boundExpression) uses() []Use {
	if b == nil {
		return nil
	}
	var uses []Use
	for _, path := range b.expression.SelectedPaths() {
		uses = append(uses, Use{Path: path, Setting: b.setting})
	}
	return uses
}

// evaluate gives the expression's value in the form of a field's. It reports false if there is none.
func (b *boundExpression) evaluate(t *Target, entry gjson.Result) (gjson.Result, bool) {
	self, err := t.decode()
	if err != nil {
		return gjson.Result{}, false
	}
	var decodedEntry any
	if entry.Exists() && json.Unmarshal([]byte(entry.Raw), &decodedEntry) != nil {
		return gjson.Result{}, false
	}
	// The error is dropped, since its text can quote any part of the target.
	value, err := b.expression.Evaluate(self, decodedEntry)
	switch value := value.(type) {
	case nil:
		return gjson.Result{}, err == nil
	case string:
		return gjson.Result{Type: gjson.String, Str: value}, true
	case bool:
		return gjson.Parse(strconv.FormatBool(value)), true
	case int64:
		return gjson.Parse(strconv.FormatInt(value, 10)), true
	case float64:
		return gjson.Result{Type: gjson.Number, Num: value}, true
	default:
		return gjson.Parse("{}"), true
	}
}

// evaluate marks the reading if the expression fails. A nil expression gives null.
func (r *reading) evaluate(b *boundExpression, t *Target, entry gjson.Result) gjson.Result {
	if b == nil {
		return gjson.Result{}
	}
	value, ok := b.evaluate(t, entry)
	if !ok {
		r.addMalformed(b.setting + " could not be evaluated")
	}
	return value
}

// celReader is the state type "cel". A nil expression is not bound.
type celReader struct {
	observed, phase, detail *boundExpression
}

func newCELReader(config *configv1alpha1.CELConfig, path *field.Path, compile ExpressionCompiler) (*celReader, field.ErrorList) {
	if config == nil || strings.TrimSpace(config.Phase) == "" {
		return nil, field.ErrorList{field.Required(path.Child("phase"),
			`type cel needs an expression for the phase, such as self.status.ready ? "Finished" : "Progressing"`)}
	}
	var errs field.ErrorList
	bind := func(name, source string, want ExpressionResult) *boundExpression {
		bound, compileErrs := bindExpression(compile, source, want, path.Child(name), "celConfig."+name)
		errs = append(errs, compileErrs...)
		return bound
	}
	c := &celReader{
		observed: bind("observedGeneration", config.ObservedGeneration, ResultGeneration),
		phase:    bind("phase", config.Phase, ResultText),
		detail:   bind("detail", config.Detail, ResultText),
	}
	return c, errs
}

func (c *celReader) uses() []Use {
	return append(append(c.observed.uses(), c.phase.uses()...), c.detail.uses()...)
}

func (c *celReader) read(t *Target) reading {
	r := reading{generationBound: c.observed != nil}
	r.observed = r.generation(r.evaluate(c.observed, t, gjson.Result{}), "celConfig.observedGeneration")
	r.readPhase(r.evaluate(c.phase, t, gjson.Result{}), "celConfig.phase")
	r.detail = r.text(r.evaluate(c.detail, t, gjson.Result{}), "celConfig.detail")
	r.deriveLastSynced()
	return r
}
