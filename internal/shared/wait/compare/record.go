package compare

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/sets"
)

// manager is one entry of managedFields.
type manager struct {
	name, subresource, time string
	applies                 bool
	// fields is in the format FieldsV1: "f:name" for a field, "k:{...}" for an item with a key, and "v:..." for one of a set.
	fields fields
}

func (m *manager) isKubectl() bool { return strings.HasPrefix(m.name, "kubectl") }

func (m *manager) mayBeController() bool { return !m.applies && !m.isKubectl() }

// Managers that send whole manifests, and those that never do.
var (
	deployingManagers = []string{"kubectl-create", "helm", "helm-controller", "kustomize-controller", "argocd-controller"}
	editingManagers   = []string{"kubectl-label", "kubectl-annotate", "kubectl-edit", "kubectl-patch", "kubectl-set"}
)

func (m *manager) isDeploying() bool {
	return slices.Contains(deployingManagers, m.name) || m.name == "kubectl" && m.applies
}

// record is what a live object tells of how it was applied.
type record struct {
	managers []*manager
	// applier is the manager through which the manifest's earlier versions came. It is nil if there is none.
	applier *manager
	// lastApplied is the intent of the last client-side apply. It is nil if that is not how the object is managed.
	lastApplied fields
	generation  int64
}

func newRecord(live, manifest *unstructured.Unstructured, wanted fields) *record {
	r, controllers := &record{generation: live.GetGeneration()}, sets.New[string]()
	var candidates []*manager
	metadata, _ := live.Object["metadata"].(fields)
	entries, _ := metadata["managedFields"].([]any)
	for _, item := range entries {
		entry, _ := item.(fields)
		text := func(name string) string { return textOf(entry[name]) }
		m := &manager{name: text("manager"), subresource: text("subresource"), time: text("time")}
		m.applies = text("operation") == string(metav1.ManagedFieldsOperationApply)
		if m.fields, _ = entry["fieldsV1"].(fields); m.subresource == "status" {
			controllers.Insert(m.name)
			continue
		}
		r.managers = append(r.managers, m)
		if m.subresource == "" && text("apiVersion") == manifest.GetAPIVersion() && !slices.Contains(editingManagers, m.name) {
			candidates = append(candidates, m)
		}
	}
	r.applier = applierAmong(candidates, controllers, wanted)
	var last unstructured.Unstructured
	annotations, _ := metadata["annotations"].(fields)
	annotation := textOf(annotations[corev1.LastAppliedConfigAnnotation])
	if annotation == "" || r.applier != nil && r.applier.applies || json.Unmarshal([]byte(annotation), &last.Object) != nil {
		return r
	}
	r.lastApplied = intentOf(&last)
	for _, o := range r.root().field("metadata").field("annotations").field(corev1.LastAppliedConfigAnnotation).owners {
		r.applier = o.manager
	}
	return r
}

// applierAmong returns the manager who owns the most of a manifest, or nil. The object's own controller is never that, though it can
// come to own most by spelling a list anew.
func applierAmong(candidates []*manager, controllers sets.Set[string], wanted fields) (applier *manager) {
	most := 0
	for _, m := range candidates {
		if controllers.Has(m.name) && m.mayBeController() && !m.isDeploying() {
			continue
		}
		// Those who apply come first, and so win a tie. Next is a known deployer, also if it owns nothing, as when the manifest has
		// dropped all that it had.
		winsTie := m.isDeploying() && (applier == nil || !applier.applies && !applier.isDeploying())
		if count := countOwned(wanted, m.fields); count > most || count == most && winsTie {
			applier, most = m, count
		}
	}
	return applier
}

func textOf(value any) string {
	text, _ := value.(string)
	return text
}

// countOwned says how much of a manifest a manager owns. A list counts by its items.
func countOwned(wanted, owned fields) (count int) {
	for name, value := range wanted {
		beneath, owns := owned["f:"+name].(fields)
		if object, isObject := value.(fields); isObject && len(beneath) > 0 {
			count += countOwned(object, beneath)
		} else if owns && (!isEmpty(value) || len(beneath) == 0) {
			// An update also comes to own the list itself.
			if _, ownsList := beneath["."]; ownsList {
				count--
			}
			count += max(len(beneath), 1)
		}
	}
	return count
}

// mayBeRespelled reports whether a controller may have changed the spec since it was applied, or with ever at any time. Only the
// times of those who have changed a field are on record, and they have whole seconds. Removing a field leaves no other trace than a
// new generation.
func (r *record) mayBeRespelled(ever bool) bool {
	return r.applier != nil && r.generation != 1 && slices.ContainsFunc(r.managers, func(m *manager) bool {
		return m != r.applier && m.mayBeController() && m.subresource == "" && (ever || m.time >= r.applier.time)
	})
}

func (r *record) applierName() string {
	if r.applier == nil {
		return "kubectl"
	}
	return r.applier.name
}

func (r *record) describe(differences []difference) Result {
	paths, names := sets.New[string](), sets.New[string]()
	for _, d := range differences {
		paths.Insert(d.String())
		for _, o := range d.owners {
			names.Insert(o.name)
		}
	}
	if len(paths) > 0 && len(names) == 0 && len(r.managers) > 0 {
		names.Insert(slices.MaxFunc(r.managers, func(a, b *manager) int { return cmp.Compare(a.time, b.time) }).name)
	}
	return Result{Paths: sets.List(paths), Managers: sets.List(names)}
}

// place is a path, with what the record says of it.
type place struct {
	*path
	owners []owner
	// lastApplied is nil if the last client-side apply had nothing here.
	lastApplied any
}

type owner struct {
	*manager
	// beneath is empty if it owns the value as a whole.
	beneath fields
	// ofWhole says that it owns a value above this one as a whole.
	ofWhole bool
}

func (r *record) root() place {
	root := place{lastApplied: r.lastApplied}
	for _, m := range r.managers {
		root.owners = append(root.owners, owner{manager: m, beneath: m.fields})
	}
	return root
}

func (p place) field(name string) place { return p.step(&path{name: name}, "f:"+name) }

func (p place) item(index int) place { return p.step(&path{index: index}, "") }

func (p place) itemWithKey(key fields) place { return p.step(&path{key: key}, "k:"+encode(key)) }

var neverAtomic = []string{"labels", "annotations", "resources", "requests", "limits", "securityContext"}

func (p place) step(step *path, entry string) place {
	step.parent = p.path
	next := place{path: step, lastApplied: step.stepFrom(p.lastApplied)}
	// A manager who has lost all of a map's keys to others still owns the map, and that is spelled the same.
	isAtomic := !slices.ContainsFunc(p.owners, func(o owner) bool { return len(o.beneath) > 0 })
	// Whoever owns such an object with nothing beneath has sent it empty, and admission has filled it.
	wasEmpty := p.path != nil && step.name != "" && slices.Contains(neverAtomic, p.name)
	for _, o := range p.owners {
		if beneath, owns := o.beneath[entry].(fields); owns || isAtomic && (o.ofWhole || !wasEmpty) {
			next.owners = append(next.owners, owner{manager: o.manager, beneath: beneath, ofWhole: !owns})
		}
	}
	return next
}

func (p place) ownedBy(m *manager) (owner, bool) {
	if index := slices.IndexFunc(p.owners, func(o owner) bool { return o.manager == m }); index >= 0 {
		return p.owners[index], true
	}
	return owner{}, false
}

// listType tells from the owners' entries whether a list is a set, or which fields are its items' key.
func (p place) listType() (isSet bool, key []string) {
	for _, o := range p.owners {
		for entry := range o.beneath {
			var names fields
			if encoded, hasKey := strings.CutPrefix(entry, "k:"); hasKey && json.Unmarshal([]byte(encoded), &names) == nil {
				return false, slices.Collect(maps.Keys(names))
			} else if strings.HasPrefix(entry, "v:") {
				return true, nil
			}
		}
	}
	return false, nil
}

func encode(value any) string {
	// What was decoded from JSON can be encoded.
	data, _ := json.Marshal(value)
	return string(data)
}
