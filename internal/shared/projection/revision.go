package projection

import (
	"strings"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// revisionRule finds one of a target's revisions, by a path or by an expression.
type revisionRule struct {
	operand    operand
	expression *boundExpression
}

func (c *ruleCompiler) revision(path, expression, name string) revisionRule {
	if path != "" && expression != "" {
		c.add(field.Forbidden(c.root.Child(name+"Expression"), "stands in place of "+name+": remove one of them"))
	}
	return revisionRule{
		// The path may lead through a list, which a schema check would refuse.
		operand:    c.operand(path, place{}, Use{Optional: true}, c.root.Child(name)),
		expression: c.expression(expression, ResultText, place{}, c.root.Child(name+"Expression")),
	}
}

func (r revisionRule) isZero() bool { return r.operand == nil && r.expression == nil }

// find gives "" for a revision that cannot be made out. That is no reason to doubt the verdict, and no wait for a revision passes on it.
func (r revisionRule) find(s *scope) string {
	if r.expression != nil {
		value, _ := r.expression.evaluate(s.target, gjson.Result{})
		return value.Str
	}
	for i := range r.operand {
		if revision := revisionAt(r.operand[i].start(s)); revision != "" {
			return revision
		}
	}
	return ""
}

// revisionAt is textAt, except that it joins a list at the end of the path.
func revisionAt(value gjson.Result, path Path) string {
	switch {
	case len(path) == 0 && value.IsArray():
		var revisions []string
		for _, entry := range value.Array() {
			revisions = append(revisions, scalarText(entry))
		}
		return strings.Join(revisions, v1alpha1.RevisionSeparator)
	case len(path) == 0:
		return scalarText(value)
	case value.IsArray():
		var revision string
		value.ForEach(func(_, entry gjson.Result) bool {
			revision = revisionAt(fieldOf(entry, path[0]), path[1:])
			return revision == ""
		})
		return revision
	default:
		return revisionAt(fieldOf(value, path[0]), path[1:])
	}
}
