package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// maxNameBytes is far above the longest name that Kubernetes' own kinds take.
const maxNameBytes = 512

// argument is a kind as it was typed, and a name or "".
type argument struct {
	kind, name string
}

func splitArguments(args []string) ([]argument, error) {
	var split []argument
	if len(args) > 0 && !strings.ContainsAny(args[0], "/:") {
		if slices.Contains(args[1:], "") {
			return nil, fmt.Errorf("a name after %q is empty: check the variables in the command", args[0])
		}
		for kind := range strings.SplitSeq(args[0], ",") {
			if len(args) == 1 {
				split = append(split, argument{kind: kind})
			}
			for _, name := range args[1:] {
				split = append(split, argument{kind: kind, name: name})
			}
		}
		return split, nil
	}
	for _, arg := range args {
		// A quoted "$(kubectl apply -o name)" is one argument with a name on each line.
		for _, line := range strings.FieldsFunc(arg, func(r rune) bool { return r == '\n' || r == '\r' }) {
			cut := strings.IndexAny(line, "/:")
			if cut <= 0 || cut == len(line)-1 {
				return nil, fmt.Errorf("%q must have the form KIND/NAME, as in toy/robot", line)
			}
			split = append(split, argument{kind: line[:cut], name: line[cut+1:]})
		}
	}
	return split, nil
}

// ArgumentSelectors takes KIND[,KIND] [NAME...], KIND/NAME... and the RESOURCE:NAME that tables print. A kind may
// name a reporter, as in pods~lb; reporter is the value of --reporter.
func (e *Env) ArgumentSelectors(args []string, reporter string) ([]Selector, error) {
	arguments, err := splitArguments(args)
	if err != nil {
		return nil, err
	}
	var selectors []Selector
	kinds := map[string]Kind{}
	for _, arg := range arguments {
		word, named, err := splitReporter(arg.kind, reporter)
		if err != nil {
			return nil, err
		}
		if _, found := kinds[word]; !found {
			kinds[word], err = e.FindKind(word)
			if err != nil {
				return nil, err
			}
		}
		if strings.Contains(arg.name, "/") {
			return nil, fmt.Errorf("%q is no name: write all objects as KIND/NAME, or one KIND and then names", arg.name)
		}
		kind := kinds[word]
		selector := Selector{Namespaced: kind.Namespaced(), Resource: v1alpha1.JoinReporter(kind.ResourceName(), named), Name: arg.name}
		if err := e.completeSelector(&selector); err != nil {
			return nil, err
		}
		selectors = append(selectors, selector)
	}
	return withoutDuplicates(selectors), nil
}

// completeSelector gives a selector the namespace that applies to it, and refuses what no object can be called.
func (e *Env) completeSelector(s *Selector) error {
	if len(s.Name) > maxNameBytes {
		return fmt.Errorf("a name is longer than %d bytes, so no object has it", maxNameBytes)
	}
	if problems := content.IsPathSegmentName(s.Name); len(problems) > 0 {
		return fmt.Errorf("%q cannot be the name of an object: it %s", s.Name, strings.Join(problems, " and "))
	}
	if !s.Namespaced {
		s.Namespace = ""
		return nil
	}
	s.Namespace = cmp.Or(s.Namespace, e.Namespace)
	return checkNamespace(s.Namespace)
}

func withoutDuplicates(selectors []Selector) []Selector {
	seen := sets.New[Selector]()
	return slices.DeleteFunc(selectors, func(s Selector) bool {
		duplicate := seen.Has(s)
		seen.Insert(s)
		return duplicate
	})
}
