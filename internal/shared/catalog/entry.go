package catalog

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/syncstate/syncstate/internal/shared/expression/core"
	"github.com/syncstate/syncstate/internal/shared/projection"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Proof is the most that an entry's objects can prove.
type Proof string

const (
	// ProofGeneration is that the current generation was synced.
	ProofGeneration Proof = "Generation"
	// ProofState is a good state with no generation, which something else must tie to the spec.
	ProofState Proof = "State"
	// ProofExistence is that the object is stored, since nothing reconciles it.
	ProofExistence Proof = "Existence"
	// ProofNone is for a status that can be about an earlier change without showing it, so that a success is Unknown.
	ProofNone Proof = "None"
)

// Meaning says what a True verdict with this proof tells.
func (p Proof) Meaning() string {
	switch p {
	case ProofGeneration:
		return "the controller has synced the current generation"
	case ProofState:
		return "the state is good, and is tied to the spec by other means than a generation"
	case ProofNone:
		return "a binding has set trustPhase, since nothing ties the state to a change"
	default:
		return "the object exists, and nothing has to report on it"
	}
}

// Entry is the rule for some kinds, or for a family. It is shared, and must not be changed.
type Entry struct {
	// Project is the name of the entry's file, and empty for the generic rule.
	Project string `json:"-"`

	// Group is one API group, or a suffix such as "*.knative.dev". An entry with a Category has none.
	Group    string `json:"group"`
	Category string `json:"category"`
	// Kinds and Versions are empty for all.
	Kinds    []string `json:"kinds"`
	Versions []string `json:"versions"`

	Proof Proof `json:"proof"`
	// MayNeverReport says that a healthy controller may write no status.
	MayNeverReport bool `json:"mayNeverReport"`
	// Caveats say what a success leaves open, and a wait prints them. Notes are for the manual alone.
	Caveats []string `json:"caveats"`
	Notes   []string `json:"notes"`
	// OtherReleases are fields of the rule that only some of the project's releases have.
	OtherReleases []string                    `json:"otherReleases"`
	Rules         *configv1alpha1.RulesConfig `json:"rules"`

	compileOnce sync.Once
	projector   *projection.Projector
}

// IsGeneric reports whether this is the rule for kinds that the catalog does not know.
func (e *Entry) IsGeneric() bool { return e.Project == "" }

// Reports is false for kinds whose status says nothing, so that their objects are synced because they exist.
func (e *Entry) Reports() bool { return e.Rules != nil }

// State returns the entry as a binding's state.
func (e *Entry) State() *configv1alpha1.State {
	rules := cmp.Or(e.Rules.DeepCopy(), &configv1alpha1.RulesConfig{})
	rules.Passive = rules.Passive || e.Proof == ProofExistence
	if e.Proof == ProofState {
		rules.Generation = cmp.Or(rules.Generation, &configv1alpha1.GenerationRule{})
		rules.Generation.Optional = true
	}
	return &configv1alpha1.State{Type: configv1alpha1.StateTypeRules, RulesConfig: rules}
}

// Projector returns the compiled rule.
func (e *Entry) Projector() *projection.Projector {
	e.compileOnce.Do(func() {
		p, errs := e.compile()
		if len(errs) > 0 {
			panic(fmt.Sprintf("the catalog's entry for %s is invalid, which its tests rule out: %v", e, errs))
		}
		origin := v1alpha1.RuleCatalog
		if e.IsGeneric() {
			origin = v1alpha1.RuleGeneric
		}
		e.projector = p.BuiltIn(origin, e.MayNeverReport, strings.Join(e.Caveats, " "))
	})
	return e.projector
}

func (e *Entry) compile() (*projection.Projector, field.ErrorList) {
	return projection.Compile(e.State(), field.NewPath("state"), core.Compile)
}

// FieldsShownOutsideStatus returns the fields of the spec or the metadata whose values the rule's details can show.
func (e *Entry) FieldsShownOutsideStatus() []string {
	var fields []string
	for _, use := range e.Projector().Uses() {
		inDetail := strings.HasSuffix(use.Setting, ".detail") || strings.HasSuffix(use.Setting, ".detailExpression")
		if inDetail && len(use.Path) > 1 && (use.Path[0] == "spec" || use.Path[0] == "metadata") {
			fields = append(fields, use.Path.String())
		}
	}
	slices.Sort(fields)
	return slices.Compact(fields)
}

// String says what the entry covers.
func (e *Entry) String() string {
	group := cmp.Or(e.Group, "the core group")
	if len(e.Versions) > 0 {
		group += " (" + strings.Join(e.Versions, ", ") + ")"
	}
	switch {
	case e.IsGeneric():
		return "every other kind"
	case e.Category != "":
		return "the category " + e.Category
	case len(e.Kinds) == 0:
		return "every kind of " + group
	default:
		return strings.Join(e.Kinds, ", ") + " of " + group
	}
}

func (e *Entry) covers(kind Kind) bool {
	if e.Category != "" {
		return slices.Contains(kind.Categories, e.Category)
	}
	return groupMatches(e.Group, kind.Group) &&
		(len(e.Kinds) == 0 || slices.Contains(e.Kinds, kind.Kind)) &&
		(len(e.Versions) == 0 || slices.Contains(e.Versions, kind.Version))
}

func groupMatches(pattern, group string) bool {
	suffix, isSuffix := strings.CutPrefix(pattern, "*")
	return pattern == group || isSuffix && strings.HasSuffix(group, suffix)
}

// compareSpecificity is positive if a says more exactly than b what it covers.
func compareSpecificity(a, b *Entry) int {
	return cmp.Or(
		cmp.Compare(min(len(a.Kinds), 1), min(len(b.Kinds), 1)),
		// Of two groups that match, the longer is the more exact, and a category has none.
		cmp.Compare(len(strings.TrimPrefix(a.Group, "*")), len(strings.TrimPrefix(b.Group, "*"))),
		cmp.Compare(min(len(a.Versions), 1), min(len(b.Versions), 1)),
	)
}
