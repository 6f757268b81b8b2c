package projection

import (
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/util/validation/field"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// maxLinks is the limit of a rule's edges, and of its repositories, which the CRD has too.
const maxLinks = 32

var edgeTypes = []configv1alpha1.EdgeType{
	configv1alpha1.EdgeDeploys, configv1alpha1.EdgeSource, configv1alpha1.EdgeNeeds, configv1alpha1.EdgeProduces,
}

// CompileLinks builds a Linker, or lists every validation error. It gives nil where there are no links.
func CompileLinks(config *configv1alpha1.Links, path *field.Path, compile ExpressionCompiler) (*Linker, field.ErrorList) {
	if reflect.ValueOf(*config).IsZero() {
		return nil, nil
	}
	c := &ruleCompiler{rule: &rule{}, root: path, compile: compile}
	linker := &Linker{refresh: Refresh(config.Refresh)}
	if len(config.Edges) > maxLinks {
		return nil, field.ErrorList{field.TooMany(path.Child("edges"), len(config.Edges), maxLinks)}
	}
	if len(config.Repositories) > maxLinks {
		return nil, field.ErrorList{field.TooMany(path.Child("repositories"), len(config.Repositories), maxLinks)}
	}
	for i := range config.Edges {
		linker.edges = append(linker.edges, c.edge(&config.Edges[i], path.Child("edges").Index(i)))
	}
	for i := range config.Repositories {
		linker.repositories = append(linker.repositories, c.repository(&config.Repositories[i], path.Child("repositories").Index(i)))
	}
	if refresh := config.Refresh; refresh != (configv1alpha1.Refresh{}) && (len(content.IsLabelKey(refresh.Annotation)) > 0 || refresh.Value == "") {
		c.add(field.Invalid(path.Child("refresh"), refresh, "needs an annotation's key and its value, such as {annotation: example.com/fetch, value: now}"))
	}
	return linker, c.errs
}

func (c *ruleCompiler) places(config *configv1alpha1.Places, path *field.Path) (places, place) {
	var compiled places
	var at place
	if len(config.Each) > maxPathBytes {
		c.add(field.TooLong(path.Child("each"), "", maxPathBytes))
	} else if config.Each != "" {
		for text := range strings.SplitSeq(config.Each, "|") {
			at.list = c.path(strings.TrimPrefix(strings.TrimSpace(text), rootPrefix), path.Child("each"))
			compiled.each = append(compiled.each, at.list)
		}
	}
	for i, check := range config.When {
		if check.Condition != "" {
			c.add(field.Forbidden(path.Child("when").Index(i).Child("condition"), "a reference does not depend on a condition: use field or expression"))
		}
	}
	compiled.when = c.checks(config.When, at, path.Child("when"))
	return compiled, at
}

func (c *ruleCompiler) edge(config *configv1alpha1.Edge, path *field.Path) edgeRule {
	if !slices.Contains(edgeTypes, config.Type) {
		c.add(field.NotSupported(path.Child("type"), config.Type, edgeTypes))
	}
	targets := slices.DeleteFunc([]string{config.Name, config.Selector, config.InventoryID}, func(text string) bool { return text == "" })
	switch {
	case len(targets) != 1:
		c.add(field.Invalid(path, field.OmitValueType{}, "needs exactly one of name, selector and inventoryID"))
	case config.InventoryID != "" && config.Group+config.Kind+config.Namespace+config.Namespaces != "":
		c.add(field.Forbidden(path.Child("inventoryID"), "holds the group, the kind and the namespace: remove those"))
	case config.Namespace != "" && config.Namespaces != "":
		c.add(field.Forbidden(path.Child("namespaces"), "stands in place of namespace: remove one of them"))
	case config.InventoryID == "" && config.Kind == "":
		c.add(field.Required(path.Child("kind"), `set a kind such as Secret, or a field such as "{kind}"`))
	}
	if config.Hook && config.Type != configv1alpha1.EdgeDeploys {
		c.add(field.Forbidden(path.Child("hook"), "is only for the type Deploys: remove it"))
	}
	where, at := c.places(&config.Places, path)
	text := func(source, name string) template { return c.template(source, at, path.Child(name)) }
	rule := edgeRule{
		places: where, constant: Edge{Type: config.Type, Doubtful: config.Doubtful, Hook: config.Hook},
		group: text(config.Group, "group"), kind: text(config.Kind, "kind"), namespace: text(config.Namespace, "namespace"),
		name: text(config.Name, "name"), inventoryID: text(config.InventoryID, "inventoryID"), cluster: text(config.Cluster, "cluster"),
		namespaces:  c.operand(config.Namespaces, at, Use{}, path.Child("namespaces")),
		thisCluster: c.patterns(config.ThisCluster, path.Child("thisCluster")),
	}
	if strings.ContainsAny(config.Selector, "{=") {
		rule.selectorText = text(config.Selector, "selector")
	} else {
		rule.selector = c.operand(config.Selector, at, Use{}, path.Child("selector"))
	}
	return rule
}

func (c *ruleCompiler) repository(config *configv1alpha1.Repository, path *field.Path) repositoryRule {
	if config.URL == "" {
		c.add(field.Required(path.Child("url"), `set a field such as "{spec.url}"`))
	}
	where, at := c.places(&config.Places, path)
	text := func(source, name string) template { return c.template(source, at, path.Child(name)) }
	return repositoryRule{
		places: where, url: text(config.URL, "url"), chart: text(config.Chart, "chart"),
		revision: text(config.Revision, "revision"), tag: text(config.Tag, "tag"), branch: text(config.Branch, "branch"),
	}
}
