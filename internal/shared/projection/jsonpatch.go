package projection

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// operation is one step of a JSON patch.
type operation struct {
	Op    string          `json:"op"`
	Path  string          `json:"path"`
	Value json.RawMessage `json:"value,omitempty"`
}

// jsonPatch is a patch whose guards make it fail if anything that it rests on has changed. Unlike a
// resourceVersion, they let other fields change, and kube-apiserver retries such a patch by itself.
type jsonPatch struct {
	guards, edits []operation
	// pinned says that guards are not enough, and that nothing at all may have changed.
	pinned bool
}

var (
	null           = json.RawMessage("null")
	pointerEscaper = strings.NewReplacer("~", "~0", "/", "~1")
)

// encode is for strings, numbers, times and maps of them, which cannot fail.
func encode[T any](value T) json.RawMessage {
	data, _ := json.Marshal(value)
	return data
}

// pointer spells the path as JSON patches do.
func (p Path) pointer() string {
	var pointer strings.Builder
	for _, name := range p {
		pointer.WriteString("/" + pointerEscaper.Replace(name))
	}
	return pointer.String()
}

func (p Path) child(names ...string) Path { return slices.Concat(p, names) }

// guard requires a value at a path. Null stands for an absent field too, as long as its parent exists.
func (j *jsonPatch) guard(path Path, value json.RawMessage) {
	test := operation{Op: "test", Path: path.pointer(), Value: value}
	if !slices.ContainsFunc(j.guards, func(other operation) bool { return other.Path == test.Path }) {
		j.guards = append(j.guards, test)
	}
}

// guardStored requires a field to be as it was read.
func (j *jsonPatch) guardStored(path Path, stored storedValue) {
	if stored.json == "" {
		j.pinned = true
		return
	}
	j.guard(path[:stored.depth], json.RawMessage(stored.json))
}

// guardMetadata covers all that a view shows of the metadata and that can change, but the resourceVersion.
func (j *jsonPatch) guardMetadata(from *Record) {
	generation := null
	if from.Generation != 0 {
		generation = encode(from.Generation)
	}
	j.guard(Path{"metadata", "uid"}, encode(from.UID))
	j.guard(Path{"metadata", "generation"}, generation)
	j.guard(Path{"metadata", "labels"}, encode(from.Labels))
	j.guard(Path{"metadata", "deletionTimestamp"}, encode(from.Deleted))
}

func (j *jsonPatch) edit(op string, path Path, value json.RawMessage) {
	j.edits = append(j.edits, operation{Op: op, Path: path.pointer(), Value: value})
}

// set gives a field a value, after making the parents that it lacks. A nil value removes the field.
func (j *jsonPatch) set(path Path, stored storedValue, value json.RawMessage) {
	if value == nil {
		if stored.depth == len(path) && stored.jsonType != gjson.Null {
			j.edit("remove", path, nil)
		}
		return
	}
	for depth := stored.depth; depth < len(path); depth++ {
		parent := path[:depth].pointer()
		if !slices.ContainsFunc(j.edits, func(other operation) bool { return other.Path == parent }) {
			j.edit("add", path[:depth], json.RawMessage("{}"))
		}
	}
	j.edit("add", path, value)
}

// appendAt adds an entry to a list that must have a given length. No operation tests a length, so
// this appends a marker and looks where it has landed.
func (j *jsonPatch) appendAt(list Path, index string, entry json.RawMessage) {
	marker := encode("end of the list")
	j.edit("add", list.child("-"), marker)
	j.edit("test", list.child(index), marker)
	j.edit("replace", list.child(index), entry)
}
