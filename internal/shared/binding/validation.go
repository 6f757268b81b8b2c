package binding

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func validateSelector(selector *configv1alpha1.ResourceSelector, path *field.Path) field.ErrorList {
	var errs field.ErrorList
	check := func(name, value string, problems []string, fix string) {
		if value != "" && len(problems) > 0 {
			errs = append(errs, field.Invalid(path.Child(name), value, fix))
		}
	}
	group, isSuffix := strings.CutPrefix(selector.Group, groupSuffixMark)
	check("group", selector.Group, validation.IsDNS1123Subdomain(group),
		"must be an API group in lower case, without the version, such as example.com, or a suffix such as *.example.com")
	check("version", selector.Version, validation.IsDNS1123Label(selector.Version),
		"must be an API version in lower case, without the group, such as v1")
	check("namespace", selector.Namespace, validation.IsDNS1123Label(selector.Namespace),
		"must be the name of one namespace; leave it out for all")
	check("category", selector.Category, validation.IsDNS1035Label(selector.Category),
		"must be one category of CRDs in lower case, such as managed")

	if selector.Kind != configv1alpha1.AnyKind {
		check("kind", selector.Kind, validation.IsDNS1035Label(strings.ToLower(selector.Kind)),
			`must be a kind without its group, such as Toy, or "*" for all`)
		if isSuffix {
			errs = append(errs, field.Invalid(path.Child("group"), selector.Group,
				`a suffix selects many kinds: set kind to "*", or name one group`))
		}
		if selector.Category != "" {
			errs = append(errs, field.Invalid(path.Child("category"), selector.Category,
				`selects many kinds: set kind to "*", or remove category`))
		}
	}
	if selector.Kind == "" {
		errs = append(errs, field.Required(path.Child("kind"), `name the kind to bind, such as Toy, or write "*" for all`))
	}
	switch selector.Group {
	case v1alpha1.GroupName:
		errs = append(errs, field.Invalid(path.Child("group"), selector.Group, "sync states have no sync state: bind their targets' kind"))
	case "core":
		errs = append(errs, field.Invalid(path.Child("group"), selector.Group, "leave the group out for kinds of the core group"))
	}
	return errs
}

// maxLabelSelectorBytes keeps the URLs of a binding's lists within what any proxy takes.
const maxLabelSelectorBytes = 1 << 10

// parseLabelSelector returns the requirements in an order that is the same on every replica.
func parseLabelSelector(selector *metav1.LabelSelector, path *field.Path) (labels.Requirements, field.ErrorList) {
	if errs := metavalidation.ValidateLabelSelector(selector, metavalidation.LabelSelectorValidationOptions{}, path); len(errs) > 0 {
		return nil, errs
	}
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	if err != nil {
		return nil, field.ErrorList{field.Invalid(path, field.OmitValueType{}, err.Error())}
	}
	if len(parsed.String()) > maxLabelSelectorBytes {
		return nil, field.ErrorList{field.TooLong(path, "", maxLabelSelectorBytes)}
	}
	requirements, _ := parsed.Requirements()
	slices.SortFunc(requirements, func(a, b labels.Requirement) int { return strings.Compare(a.String(), b.String()) })
	return requirements, nil
}

func validateReporter(reporter string, path *field.Path) field.ErrorList {
	if reporter == "" || len(validation.IsDNS1123Label(reporter)) == 0 {
		return nil
	}
	return field.ErrorList{field.Invalid(path, reporter, "must be at most 63 lower-case letters, digits and inner dashes, such as lb")}
}
