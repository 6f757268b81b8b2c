package binding

import (
	"cmp"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/syncstate/syncstate/internal/projection"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// MaxBindings is how many bindings can be active. It bounds upstream watches and cursor size.
const MaxBindings = 1000

// Source is a binding as its author wrote it, in the config file or as a SyncStateBinding.
type Source struct {
	// Name is the entry's id or the object's name.
	Name     string
	FromFile bool
	Spec     configv1alpha1.SyncStateBindingSpec

	// Faults are what is wrong with Spec on any cluster. If there are any, Projector is a broken one.
	Faults    field.ErrorList
	Projector *projection.Projector
}

// NewSource validates and compiles a spec. The path is the spec's place in what its author wrote.
func NewSource(name string, spec *configv1alpha1.SyncStateBindingSpec, path *field.Path) *Source {
	s := &Source{Name: name, Spec: *spec}
	s.Projector, s.Faults = projection.New(&spec.State, path.Child("state"))
	s.Faults = append(validateResource(&spec.Resource, path.Child("resource")), s.Faults...)
	if len(s.Faults) > 0 {
		s.Projector = projection.Broken()
	}
	return s
}

func (s *Source) String() string {
	if s.FromFile {
		return fmt.Sprintf("config entry %q", s.Name)
	}
	return fmt.Sprintf("SyncStateBinding %q", s.Name)
}

// Describe says in one line what the source binds, and where it finds the state.
func (s *Source) Describe() string {
	resource, state := s.Spec.Resource, s.Spec.State
	line := fmt.Sprintf("%s: %s, version %s, namespace %s: type %s", s.Name, schema.GroupKind{Group: resource.Group, Kind: resource.Kind},
		cmp.Or(resource.Version, "(preferred)"), cmp.Or(resource.Namespace, "(all)"), state.Type)
	line += fmt.Sprintf(", verbosity %s, trustPhase %t", s.Projector.Verbosity(), state.TrustPhase)
	for _, use := range s.Projector.Uses() {
		if described := ", " + use.Path.String(); !strings.Contains(line+",", described+",") {
			line += described
		}
	}
	return line
}

// WhyReadOnly says why the binding refuses writes, or is empty if it takes them.
func (s *Source) WhyReadOnly() string {
	switch s.Spec.State.Type {
	case configv1alpha1.StateTypeStatus, configv1alpha1.StateTypeOwnedCondition:
		if s.Spec.ReadOnly {
			return "it sets readOnly"
		}
		return ""
	case configv1alpha1.StateTypeAnnotation:
		return "writing annotations would take the permission to patch whole objects, and can raise their generation"
	default:
		return fmt.Sprintf("state type %s is computed from what the kind's own controller reports", s.Spec.State.Type)
	}
}

func validateResource(resource *configv1alpha1.ResourceSelector, path *field.Path) field.ErrorList {
	var errs field.ErrorList
	check := func(name, value string, validate func(string) []string, fix string) {
		if value != "" && len(validate(value)) > 0 {
			errs = append(errs, field.Invalid(path.Child(name), value, fix))
		}
	}
	check("group", resource.Group, validation.IsDNS1123Subdomain, "must be an API group in lower case, without the version, such as example.com")
	check("version", resource.Version, validation.IsDNS1123Label, "must be an API version in lower case, without the group, such as v1")
	check("namespace", resource.Namespace, validation.IsDNS1123Label, "must be the name of one namespace; leave it out for all")
	check("kind", resource.Kind, func(kind string) []string { return validation.IsDNS1035Label(strings.ToLower(kind)) }, "must be a kind without its group, such as Toy")
	if resource.Kind == "" {
		errs = append(errs, field.Required(path.Child("kind"), "name the kind to bind, such as Toy"))
	}
	switch resource.Group {
	case v1alpha1.GroupName:
		errs = append(errs, field.Invalid(path.Child("group"), resource.Group, "sync states have no sync state: bind their targets' kind"))
	case "core":
		errs = append(errs, field.Invalid(path.Child("group"), resource.Group, "leave the group out for kinds of the core group"))
	}
	return errs
}
