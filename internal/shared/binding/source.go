package binding

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/syncstate/syncstate/internal/shared/catalog"
	"github.com/syncstate/syncstate/internal/shared/expression"
	"github.com/syncstate/syncstate/internal/shared/projection"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// MaxBindings is how many Bindings, each for one kind, can be served. It bounds upstream watches and the size of a cursor.
const MaxBindings = 2000

// Source is a binding as its author wrote it, in the config file or as a SyncStateBinding. It can select many kinds.
type Source struct {
	// Name is the entry's id or the object's name.
	Name     string
	FromFile bool
	Spec     configv1alpha1.SyncStateBindingSpec
	// Errors are what is wrong with Spec on any cluster. If there are any, every object reads InvalidState.
	Errors field.ErrorList

	invalidSelector bool
	labels          labels.Requirements
	writtenFields   []writtenField
	// ownRule is nil for a valid source of type auto, whose rules are in catalogRules.
	ownRule      *resolvedRule
	mutex        sync.Mutex
	catalogRules map[*catalog.Entry]*resolvedRule
}

// resolvedRule is a state, of any type but auto, that is ready for use.
type resolvedRule struct {
	projector *projection.Projector
	hash      [sha256.Size]byte
}

// writtenField is a part of the target that a source changes.
type writtenField struct {
	name string
	// path ends in the type for an entry of status.conditions.
	path projection.Path
}

// NewSource validates and compiles a spec. The path is the spec's place in what its author wrote.
func NewSource(name string, spec *configv1alpha1.SyncStateBindingSpec, path *field.Path) *Source {
	s := &Source{Name: name, Spec: *spec, catalogRules: map[*catalog.Entry]*resolvedRule{}}
	s.labels, s.Errors = parseLabelSelector(spec.Resource.LabelSelector, path.Child("resource", "labelSelector"))
	s.Errors = append(s.Errors, validateSelector(&spec.Resource, path.Child("resource"))...)
	s.invalidSelector = len(s.Errors) > 0
	s.Errors = append(s.Errors, validateReporter(spec.Reporter, path.Child("reporter"))...)

	if spec.State.Type == configv1alpha1.StateTypeAuto {
		s.Errors = append(s.Errors, projection.ValidateAuto(&spec.State, path.Child("state"))...)
	} else {
		projector, errs := projection.Compile(&spec.State, path.Child("state"), expression.Compile)
		s.ownRule, s.Errors = newRule(&spec.State, projector), append(s.Errors, errs...)
	}
	if len(s.Errors) > 0 {
		s.ownRule = newRule(nil, projection.Broken())
	} else {
		s.writtenFields = s.findWrittenFields()
	}
	return s
}

// FromObject returns the source of a SyncStateBinding.
func FromObject(object *configv1alpha1.SyncStateBinding) *Source {
	return NewSource(object.Name, &object.Spec, field.NewPath("spec"))
}

func newRule(state *configv1alpha1.State, projector *projection.Projector) *resolvedRule {
	// An API type holds nothing that JSON cannot.
	data, _ := json.Marshal(state)
	return &resolvedRule{projector: projector, hash: sha256.Sum256(data)}
}

// ProjectorFor returns the projector for one of the kinds that the source selects.
func (s *Source) ProjectorFor(kind catalog.Kind) *projection.Projector {
	return s.ruleFor(kind).projector
}

func (s *Source) ruleFor(kind catalog.Kind) *resolvedRule {
	if s.ownRule != nil {
		return s.ownRule
	}
	entry := catalog.Lookup(kind)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.catalogRules[entry] == nil {
		s.catalogRules[entry] = s.adaptCatalogRule(entry)
	}
	return s.catalogRules[entry]
}

// adaptCatalogRule applies the source's own verbosity and trustPhase to the catalog's rule.
func (s *Source) adaptCatalogRule(entry *catalog.Entry) *resolvedRule {
	state := entry.State()
	state.Verbosity = s.Spec.State.Verbosity
	state.TrustPhase = state.TrustPhase || s.Spec.State.TrustPhase
	return newRule(state, entry.Projector().WithSettings(&s.Spec.State))
}

// needsSchema is false for type auto: the catalog's rules serve every release of a project, whatever fields its CRDs have.
func (s *Source) needsSchema() bool { return s.ownRule != nil && len(s.ownRule.projector.Uses()) > 0 }

func (s *Source) findWrittenFields() []writtenField {
	if s.WhyReadOnly() != "" {
		return nil
	}
	if config := s.Spec.State.OwnedConditionConfig; config != nil {
		entry := slices.Concat(projection.OwnedConditionUse(config.Type).Path, projection.Path{config.Type})
		return []writtenField{{name: "the condition " + config.Type, path: entry}}
	}
	var fields []writtenField
	for _, use := range s.ownRule.projector.Uses() {
		fields = append(fields, writtenField{name: use.Path.String(), path: use.Path})
	}
	return fields
}

// isAuto reports whether the source gives the verdicts of the built-in rule.
func (s *Source) isAuto() bool { return s.ownRule == nil && !s.Spec.State.TrustPhase }

func (s *Source) String() string {
	if s.FromFile {
		return fmt.Sprintf("config entry %q", s.Name)
	}
	return fmt.Sprintf("SyncStateBinding %q", s.Name)
}

// Describe says in one line what the source binds, and where it finds the state.
func (s *Source) Describe() string {
	resource, state := s.Spec.Resource, s.Spec.State
	subject := []string{schema.GroupKind{Group: resource.Group, Kind: resource.Kind}.String()}
	if resource.Category != "" {
		subject = append(subject, "category "+resource.Category)
	}
	subject = append(subject, "version "+cmp.Or(resource.Version, "(preferred)"), "namespace "+cmp.Or(resource.Namespace, "(all)"))
	if len(s.labels) > 0 {
		subject = append(subject, "labels "+s.labels.String())
	}
	if s.Spec.Reporter != "" {
		subject = append(subject, "reporter "+s.Spec.Reporter)
	}

	verbosity := cmp.Or(state.Verbosity, configv1alpha1.VerbosityDetail)
	settings := []string{"type " + string(state.Type), "verbosity " + string(verbosity), fmt.Sprint("trustPhase ", state.TrustPhase)}
	if s.ownRule != nil {
		for _, use := range s.ownRule.projector.Uses() {
			if !slices.Contains(settings, use.Path.String()) {
				settings = append(settings, use.Path.String())
			}
		}
	}
	return fmt.Sprintf("%s: %s: %s", s.Name, strings.Join(subject, ", "), strings.Join(settings, ", "))
}

// WhyReadOnly says why the binding refuses writes and what would take them, or is empty if it takes them itself.
func (s *Source) WhyReadOnly() string {
	const alternative = "; to report a state beside it, add a binding of type ownedCondition with " +
		"`kubectl syncstate bind KIND --own-condition TYPE --reporter NAME`"
	switch s.Spec.State.Type {
	case configv1alpha1.StateTypeStatus, configv1alpha1.StateTypeOwnedCondition:
		if s.Spec.ReadOnly {
			return "it sets readOnly" + alternative
		}
		return ""
	case configv1alpha1.StateTypeAnnotation:
		return "writing annotations would take the permission to patch whole objects, and can raise their generation" + alternative
	default:
		return "state type " + string(s.Spec.State.Type) + " is computed from what the kind's own controller reports" + alternative
	}
}
