package read

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/syncstate/syncstate/internal/shared/kinds"
	"github.com/syncstate/syncstate/internal/shared/wait/decide"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// maxNameBytes is far above the longest name that Kubernetes' own kinds take.
const maxNameBytes = 512

// Item is one named object, or a live set whose members may come and go.
type Item struct {
	// Cluster is the name under which a gate knows the cluster.
	Cluster string
	// Kind is spelled as for kubectl ("deploy", "deployments.apps") or as a kind and its group ("Service.core"). "pods~lb" selects
	// one reporter, and a kind alone all of them. It is empty for every kind that reports a state.
	Kind string
	// Namespace is empty for all, which without a Kind adds the cluster-scoped kinds. A cluster-scoped Kind ignores it.
	Namespace string
	// Name is empty for a live set, which the label selector Labels can narrow.
	Name, Labels string
	Expect       decide.Expect
}

// Validate refuses what can select nothing on any cluster.
func (i *Item) Validate() error {
	kind, reporter := v1alpha1.SplitReporter(i.Kind)
	invalid := func(value, what string, problems []string) error {
		return fmt.Errorf("%q cannot be the name of %s: %s", value, what, strings.Join(problems, "; "))
	}
	if _, err := labels.Parse(i.Labels); err != nil {
		return fmt.Errorf("the label selector is invalid: %w", err)
	}
	switch {
	case len(i.Name) > maxNameBytes:
		return fmt.Errorf("a name is longer than %d bytes, so no object has it", maxNameBytes)
	case len(content.IsPathSegmentName(i.Name)) > 0:
		return invalid(i.Name, "an object", content.IsPathSegmentName(i.Name))
	case i.Namespace != "" && len(validation.IsDNS1123Label(i.Namespace)) > 0:
		return invalid(i.Namespace, "a namespace", validation.IsDNS1123Label(i.Namespace))
	case kind != i.Kind && len(validation.IsDNS1123Label(reporter)) > 0:
		return invalid(reporter, "a reporter", validation.IsDNS1123Label(reporter))
	case kind == "" && (i.Name != "" || reporter != ""):
		return fmt.Errorf("%q needs a kind: name one, as in toy/robot or pods~lb", i.Name+reporter)
	case i.Name != "" && i.Labels != "":
		return fmt.Errorf("a label selector chooses among many objects: leave it out, or leave out the name %q", i.Name)
	}
	return nil
}

// validateFor refuses a named item that cannot be an object of its kind.
func (i *Item) validateFor(kind *kinds.Kind) error {
	if kind.Namespaced && i.Namespace == "" {
		return fmt.Errorf("%s is namespaced: name the namespace of %q", kind.Resource(), i.Name)
	}
	// Any other wait fails at once, since it does not find the object. Roles, signing requests, IP addresses and a few others of
	// Kubernetes' own kinds have laxer names.
	if !i.Expect.Deleted && i.Expect.Presence != decide.Awaited || strings.HasSuffix(kind.GVR.Group, ".k8s.io") {
		return nil
	}
	if problems := validation.IsDNS1123Subdomain(i.Name); len(problems) > 0 {
		return fmt.Errorf("%q cannot be the name of a %s: %s", i.Name, kind.Kind, strings.Join(problems, "; "))
	}
	return nil
}
