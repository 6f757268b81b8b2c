package compare

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

type difference struct {
	place
	// certain says that admission cannot have made it, or that a dry run would not show if it had not.
	certain bool
	// forDefault says that the manifest leaves it to a default.
	forDefault bool
	// mayBeDeployers says that it is a label or an annotation which a deployer may have been told to add.
	mayBeDeployers bool
}

// walker goes through a manifest and its live object side by side.
type walker struct {
	manifest    *unstructured.Unstructured
	wanted      fields
	record      *record
	schema      *schema
	differences []difference
	cluster     Cluster
}

func (w *walker) compare(want, have any, at place) {
	wantObject, isObject := want.(fields)
	haveObject, haveIsObject := have.(fields)
	wantList, isList := want.([]any)
	haveList, haveIsList := have.([]any)
	switch {
	case isObject && haveIsObject:
		w.compareObjects(wantObject, haveObject, at)
	case isList && haveIsList && (len(wantList) > 0 || !w.isExcused(want, have, at)):
		w.compareLists(wantList, haveList, at)
	case equal(want, have), w.isExcused(want, have, at):
	case isObject && have == nil && len(wantObject) > 0:
		// It may hold nothing but what is never stored.
		w.compareObjects(wantObject, nil, at)
	default:
		w.addMismatch(want, at)
	}
}

// addMismatch is certain of a value that the last client-side apply did not have.
func (w *walker) addMismatch(want any, at place) {
	w.differences = append(w.differences, difference{place: at, certain: w.record.lastApplied != nil && !w.wasApplied(want, at)})
}

func (w *walker) compareObjects(want, have fields, at place) {
	if at.path != nil && at.parent != nil && at.parent.parent == nil && at.name == "annotations" && w.isReadBack() {
		return
	}
	for name, value := range want {
		if value != nil {
			w.compare(value, have[name], at.field(name))
		}
	}
	for name, value := range have {
		object, isObject := value.(fields)
		switch wanted, isNull := want[name]; {
		case value == nil, wanted != nil:
		case isNull && w.schema.isDefault(value, at.field(name).path):
			// A null leaves the field to kube-apiserver, though its manager comes to own it.
		case isNull && isObject:
			w.compareObjects(nil, object, at.field(name))
		default:
			w.checkDropped(value, at.field(name))
		}
	}
}

func (w *walker) compareLists(want, have []any, at place) {
	isSet, key := at.listType()
	switch {
	case w.manifest.GetKind() == "Pod" && at.name == "tolerations":
		// Kubernetes adds its own.
		for i, item := range want {
			w.compare(item, lastWithKey(have, keyOf(item, []string{"key", "effect", "value"})), place{path: &path{parent: at.path, index: i}})
		}
	case key != nil:
		w.compareByKey(want, have, key, at)
	case isSet:
		w.compareSets(want, have, at)
	case len(at.owners) == 0 && len(have) > 0 && len(keyOf(have[0], []string{"name"})) > 0:
		w.compareByKey(want, have, []string{"name"}, at)
	case len(want) != len(have):
		if !w.isExcused(want, have, at) {
			w.differences = append(w.differences, difference{place: at})
		}
	default:
		for i := range want {
			w.compare(want[i], have[i], at.item(i))
		}
	}
}

func (w *walker) compareByKey(want, have []any, names []string, at place) {
	haveByKey, seen, positionOf := map[string]any{}, map[string]bool{}, map[string]int{}
	var positions []int
	for i, item := range have {
		encoded := encode(keyOf(item, names))
		haveByKey[encoded], positionOf[encoded] = item, i
	}
	for _, item := range slices.Backward(want) {
		key := keyOf(item, names)
		live := haveByKey[encode(key)]
		if len(key) < len(names) {
			live = lastWithKey(have, key)
		}
		if live != nil {
			key = keyOf(live, names)
		}
		switch encoded := encode(key); {
		case seen[encoded]:
			// A patch does not keep the places of two items with one key.
			positions = slices.DeleteFunc(positions, func(position int) bool { return position == positionOf[encoded] })
		case live == nil && !w.isExcused(item, nil, at.itemWithKey(key)):
			w.differences = append(w.differences, difference{place: at.itemWithKey(key)})
		case live != nil:
			seen[encoded], positions = true, append(positions, positionOf[encoded])
			w.compare(item, live, at.itemWithKey(key))
		}
	}
	if slices.Contains(ordered, at.name) && !slices.IsSortedFunc(positions, func(a, b int) int { return b - a }) && !w.isRewritten(want, at) {
		w.addMismatch(want, at)
	}
	for encoded, item := range haveByKey {
		if !seen[encoded] {
			w.checkDropped(item, at.itemWithKey(keyOf(item, names)))
		}
	}
}

// ordered are the lists with keys whose order has an effect. A list without keys is always compared in order.
var ordered = []string{"containers", "initContainers", "env", "volumeMounts", "imagePullSecrets", "webhooks", "variables"}

func (w *walker) compareSets(want, have []any, at place) {
	applier, _ := at.ownedBy(w.record.applier)
	lacks := func(list []any, item any) bool {
		return !slices.ContainsFunc(list, func(other any) bool { return equal(other, item) })
	}
	dropped := func(item any) bool { return applier.beneath["v:"+encode(item)] != nil && lacks(want, item) }
	if drops := slices.ContainsFunc(have, dropped); drops || slices.ContainsFunc(want, func(item any) bool { return lacks(have, item) }) {
		w.differences = append(w.differences, difference{place: at, certain: drops && !applier.applies})
	}
}

// isReadBack reports whether the manifest has come from the cluster, and so holds the annotations of controllers too.
func (w *walker) isReadBack() bool { return w.manifest.GetUID() != "" }

// checkDropped takes a value that only the live object has, and finds out whether an earlier manifest has put it there.
func (w *walker) checkDropped(have any, at place) {
	applier, owned := at.ownedBy(w.record.applier)
	serverSide := w.record.applier != nil && w.record.applier.applies
	// Only kubectl sends a manifest as it is, and only a server-side apply does not come to own the defaults.
	exact := w.record.applier != nil && w.record.applier.isKubectl() && (serverSide || w.record.lastApplied != nil)
	isMetadata, dropped := at.isInMetadata(), false
	switch {
	case w.isReadBack():
	case isMetadata && !exact && (w.isToolsOwn(at.name) || owned && w.cluster.Origin() == FromRelease):
		// Helm has removed what a release has dropped, so the rest is from before it adopted the object.
	case isEmpty(have) && at.name != "" && !exact && !isMetadata && !w.schema.hasGoType() && (applier.ofWhole || w.schema.isBuiltIn()):
		// A Go type that we do not have may write it: a webhook's, or kube-apiserver's.
	case w.record.lastApplied != nil:
		// The annotation outlives kubectl's part in an object that another tool has adopted.
		isTakenOver := !owned && len(at.owners) > 0 && !slices.ContainsFunc(at.owners, func(o owner) bool { return o.isKubectl() && o.subresource == "" })
		dropped = at.lastApplied != nil && (!isEmpty(at.lastApplied) || isEmpty(have)) && !isTakenOver
	case !owned:
	case exact && !applier.ofWhole, at.key != nil:
		dropped = true
	case serverSide && !applier.ofWhole:
		// Flux sends what the manifest's Go type makes of it, with the protocols filled in, and nulls that become empty defaults.
		stored, _ := w.schema.stored(at.path)
		dropped = stored == nil && (at.name != "protocol" && !isEmpty(have) || !w.schema.isDefault(have, at.path))
	case w.manifest.Object["stringData"] != nil && !serverSide && !isMetadata:
		// No update removes what has been dropped from stringData.
	default:
		dropped = !w.compareWithDefault(have, at)
	}
	if dropped {
		certain := w.record.lastApplied != nil || !serverSide && !applier.ofWhole
		w.differences = append(w.differences, difference{place: at, certain: certain, mayBeDeployers: isMetadata && !exact})
	}
}

// compareWithDefault returns false if the field has none.
func (w *walker) compareWithDefault(have any, at place) bool {
	defaults := w.schema.defaultsAt(at.path)
	object, isObject := have.(fields)
	switch {
	case defaults == nil:
		return false
	case slices.Contains(defaults, anyValue):
	case isObject:
		w.compareObjects(nil, object, at)
	case !w.schema.isDefault(have, at.path) && w.cluster.Origin() != FromRelease:
		// Admission may have rewritten the default. A dry run can ask for that by a null, which would not clear every list.
		_, isList := have.([]any)
		w.differences = append(w.differences, difference{place: at, certain: isList, forDefault: true})
	}
	return true
}
