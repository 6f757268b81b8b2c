package projection

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/api/validate/content"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

// MaxEdges is how many edges one object may have. An inventory of that size nears etcd's limit for an object.
const MaxEdges = 10_000

// Links are what one object says of other objects and of repositories. They come from its spec too, so no view shows them.
type Links struct {
	// Edges has no duplicates.
	Edges        []Edge
	Repositories []Repository
	Refresh      Refresh
}

// Edge leads to one object, or to those that a selector matches.
type Edge struct {
	Type configv1alpha1.EdgeType
	schema.GroupKind
	// Namespace means nothing if the kind is cluster-scoped, which only discovery can tell.
	Namespace string
	// An edge has a Name or else a Selector, which is spelled as for labels.Parse.
	Name, Selector string
	// Cluster is empty for this one.
	Cluster string
	// Doubtful says that the object may work without the other, and Hook that the other may be deleted once it has run.
	Doubtful, Hook bool
}

// Repository is one that an object tracks. At most one of Revision, Tag and Branch is set.
type Repository struct {
	URL, Chart string
	// Revision is whatever the repository resolves: a commit, "HEAD", a reference, a digest or a range of versions.
	Revision    string
	Tag, Branch string
}

// Refresh is an annotation that makes an object's controller fetch. The zero value says that there is none.
type Refresh configv1alpha1.Refresh

// ValueAt returns the annotation's value for a request at a time.
func (r Refresh) ValueAt(now time.Time) string {
	if r.Value == configv1alpha1.RefreshNow {
		return now.Format(time.RFC3339Nano)
	}
	return r.Value
}

// Linker is a compiled configv1alpha1.Links. It is safe for concurrent use.
type Linker struct {
	edges        []edgeRule
	repositories []repositoryRule
	refresh      Refresh
}

// HasEdges reports whether it has an edge of one of the types.
func (l *Linker) HasEdges(types ...configv1alpha1.EdgeType) bool {
	return slices.ContainsFunc(l.edges, func(r edgeRule) bool { return slices.Contains(types, r.constant.Type) })
}

// Produces reports whether it has an edge of the type Produces that may lead to a kind.
func (l *Linker) Produces(kind schema.GroupKind) bool {
	return slices.ContainsFunc(l.edges, func(r edgeRule) bool {
		dependsOnObject := len(r.kind) != 1
		return r.constant.Type == configv1alpha1.EdgeProduces && (dependsOnObject || r.kind[0].text == kind.Kind)
	})
}

// HasRepositories reports whether it can find repositories.
func (l *Linker) HasRepositories() bool { return len(l.repositories) > 0 }

// places is a compiled configv1alpha1.Places.
type places struct {
	// each is nil for the object itself.
	each []Path
	when []*check
}

type edgeRule struct {
	places
	// constant holds what does not depend on the object.
	constant                                           Edge
	group, kind, namespace, name, inventoryID, cluster template
	selector, namespaces                               operand
	selectorText                                       template
	thisCluster                                        wordPatterns
}

type repositoryRule struct {
	places
	url, chart, revision, tag, branch template
}

// Link finds an object's links by several Linkers, which may be nil. A reference that cannot be read is an error, since a wait
// would otherwise cover less than was deployed. The links that could be read come with it.
func Link(t *Target, linkers ...*Linker) (Links, error) {
	var links Links
	var firstErr error
	seen := map[Edge]bool{}
	r := &reading{}
	for _, linker := range slices.DeleteFunc(slices.Clone(linkers), func(l *Linker) bool { return l == nil }) {
		links.Refresh = cmp.Or(links.Refresh, linker.refresh)
		for i := range linker.edges {
			rule := &linker.edges[i]
			for _, s := range rule.find(t, r) {
				edge, found, err := rule.edgeAt(s)
				if firstErr = cmp.Or(firstErr, err); !found {
					continue
				}
				for _, edge.Namespace = range rule.namespacesAt(s, edge.Namespace) {
					switch {
					case seen[edge]:
					case len(links.Edges) == MaxEdges:
						return links, fmt.Errorf("it refers to more than %d objects: split it", MaxEdges)
					default:
						links.Edges, seen[edge] = append(links.Edges, edge), true
					}
				}
			}
		}
		// Repositories stand in the order of the revisions, so those of two rules cannot be joined.
		if len(links.Repositories) == 0 {
			links.Repositories = linker.findRepositories(t, r)
		}
	}
	if firstErr == nil && len(r.malformed) > 0 {
		firstErr = errors.New(r.malformed[0])
	}
	return links, firstErr
}

func (l *Linker) findRepositories(t *Target, r *reading) []Repository {
	var found []Repository
	for i := range l.repositories {
		rule := &l.repositories[i]
		for _, s := range rule.find(t, r) {
			repository := Repository{URL: rule.url.render(s), Chart: rule.chart.render(s), Revision: rule.revision.render(s)}
			// This is how git names a branch of the remote, and so how Carvel does.
			if branch, isBranch := strings.CutPrefix(repository.Revision, "origin/"); isBranch {
				repository.Revision, repository.Branch = "", branch
			} else if repository.Revision == "" {
				repository.Tag = rule.tag.render(s)
			}
			if repository.Revision+repository.Tag+repository.Branch == "" {
				repository.Branch = rule.branch.render(s)
			}
			if repository.URL != "" {
				found = append(found, repository)
			}
		}
	}
	return found
}

func (p *places) find(t *Target, r *reading) []*scope {
	var found []*scope
	visit := func(entry gjson.Result) {
		s := &scope{target: t, entry: entry, reading: r}
		if !slices.ContainsFunc(p.when, func(c *check) bool { return !c.evaluate(s).passed }) {
			found = append(found, s)
		}
	}
	if p.each == nil {
		visit(gjson.Result{})
	}
	for _, path := range p.each {
		forEachAt(t.topField(path[0]), path[1:], visit)
	}
	return found
}

// forEachAt follows a path through every entry of the lists on its way and at its end.
func forEachAt(value gjson.Result, path Path, visit func(gjson.Result)) {
	values := []gjson.Result{value}
	if value.IsArray() {
		values = value.Array()
	}
	for _, value := range values {
		switch {
		case value.Type == gjson.Null:
		case len(path) == 0:
			visit(value)
		default:
			forEachAt(fieldOf(value, path[0]), path[1:], visit)
		}
	}
}

var (
	// A name may hold "__", which stands for a colon. No other part can hold an underscore.
	inventoryID = regexp.MustCompile(`^([^_]*)_(.+)_([^_]*)_([^_]+)$`)
	coreVersion = regexp.MustCompile(`^v[0-9]+((alpha|beta)[0-9]+)?$`)
)

func (r *edgeRule) edgeAt(s *scope) (edge Edge, found bool, err error) {
	edge = r.constant
	edge.Kind, edge.Namespace, edge.Name = r.kind.render(s), r.namespace.render(s), r.name.render(s)
	if edge.Group, _, _ = strings.Cut(r.group.render(s), "/"); coreVersion.MatchString(edge.Group) {
		edge.Group = ""
	}
	if namespace, name, qualified := strings.Cut(edge.Name, "/"); qualified {
		edge.Namespace, edge.Name = namespace, name
	}
	if r.inventoryID != nil {
		id := r.inventoryID.render(s)
		parts := inventoryID.FindStringSubmatch(id)
		if parts == nil {
			return edge, false, fmt.Errorf("its inventory has the entry %.100q, which is not namespace_name_group_kind", id)
		}
		edge.Namespace, edge.Name, edge.Group, edge.Kind = parts[1], strings.ReplaceAll(parts[2], "__", ":"), parts[3], parts[4]
	}
	if edge.Selector, err = r.selectorAt(s); err != nil {
		return edge, false, err
	}
	edge.Namespace = cmp.Or(edge.Namespace, s.target.metadata.namespace)
	if cluster := r.cluster.render(s); !r.thisCluster.matches(cluster) {
		edge.Cluster = cluster
	}
	return edge, edge.Kind != "" && (edge.Name != "" || edge.Selector != ""), nil
}

// namespacesAt skips what cannot be a namespace, such as the "(cluster)" in Carvel's lists.
func (r *edgeRule) namespacesAt(s *scope, fallback string) []string {
	var namespaces []string
	for _, entry := range r.namespaces.find(s).Array() {
		if len(content.IsDNS1123Label(entry.Str)) == 0 {
			namespaces = append(namespaces, entry.Str)
		}
	}
	if namespaces == nil {
		return []string{fallback}
	}
	return namespaces
}

func (r *edgeRule) selectorAt(s *scope) (string, error) {
	if r.selectorText == nil {
		return parseSelector(r.selector.find(s))
	}
	selector, err := labels.Parse(r.selectorText.render(s))
	if err != nil {
		return "", errors.New("one of its fields gives no valid label selector")
	}
	return selector.String(), nil
}

// parseSelector takes a label selector or a map of labels.
func parseSelector(value gjson.Result) (string, error) {
	if !value.Exists() {
		return "", nil
	}
	var set labels.Set
	if json.Unmarshal([]byte(value.Raw), &set) == nil {
		return set.String(), nil
	}
	var selector metav1.LabelSelector
	if json.Unmarshal([]byte(value.Raw), &selector) == nil {
		if parsed, err := metav1.LabelSelectorAsSelector(&selector); err == nil {
			return parsed.String(), nil
		}
	}
	return "", errors.New("one of its selectors is neither a label selector nor a map of labels")
}
