package projection

import (
	"errors"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/json"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Target is an object whose fields are found in its JSON when they are asked for, which keeps a large
// spec cheap. It is not safe for concurrent use.
type Target struct {
	metadata                        targetMetadata
	root, rawMetadata, spec, status gjson.Result
	// decoded is the whole object, once an expression has needed it.
	decoded map[string]any
}

// targetMetadata owns its strings, so that a Record does not keep the whole object in memory.
type targetMetadata struct {
	name, namespace, resourceVersion string
	uid                              types.UID
	generation                       int64
	labels                           map[string]string
	created                          metav1.Time
	deleted                          *metav1.Time
	skipsWaits                       bool
	written                          writeTimes
	// These alone point into the target's JSON.
	managedFields, ownerReferences gjson.Result
}

// errNoObject stands for all of a decoder's errors, since those can quote the object.
var errNoObject = errors.New("not a Kubernetes object: its JSON or its metadata is malformed")

// ParseTarget prepares an object's JSON for one or more Projectors. It keeps no reference to data.
func ParseTarget(data []byte) (*Target, error) {
	if !gjson.ValidBytes(data) {
		return nil, errNoObject
	}
	t := &Target{root: gjson.ParseBytes(data)}
	if !t.root.IsObject() {
		return nil, errNoObject
	}
	t.root.ForEach(func(name, value gjson.Result) bool {
		switch name.Str {
		case "metadata":
			t.rawMetadata = value
		case "spec":
			t.spec = value
		case "status":
			t.status = value
		}
		return true
	})
	if !t.metadata.parse(t.rawMetadata) {
		return nil, errNoObject
	}
	return t, nil
}

// lookup is Path.lookup from the object's root.
func (t *Target) lookup(path Path) (gjson.Result, bool) {
	return path[1:].lookup(t.topField(path[0]))
}

// follow goes down a path for as long as it leads through objects. It returns the last value, and how many names led to it.
func (t *Target) follow(path Path) (gjson.Result, int) {
	value, depth := t.topField(path[0]), 1
	for ; depth < len(path) && value.IsObject(); depth++ {
		value = fieldOf(value, path[depth])
	}
	return value, depth
}

func (t *Target) topField(name string) gjson.Result {
	switch name {
	case "metadata":
		return t.rawMetadata
	case "spec":
		return t.spec
	case "status":
		return t.status
	default:
		return fieldOf(t.root, name)
	}
}

func (t *Target) decode() (map[string]any, error) {
	if t.decoded != nil {
		return t.decoded, nil
	}
	err := json.Unmarshal([]byte(t.root.Raw), &t.decoded)
	return t.decoded, err
}

// parse reports whether the metadata is well formed.
func (m *targetMetadata) parse(raw gjson.Result) bool {
	if raw.Type == gjson.Null {
		return true
	}
	valid := raw.IsObject()
	text := func(value gjson.Result) string {
		valid = valid && (value.Type == gjson.String || value.Type == gjson.Null)
		return strings.Clone(value.Str)
	}
	timestamp := func(value gjson.Result) metav1.Time {
		parsed, err := time.Parse(time.RFC3339, value.Str)
		valid = valid && err == nil
		return metav1.NewTime(parsed)
	}
	raw.ForEach(func(name, value gjson.Result) bool {
		if value.Type == gjson.Null {
			return true
		}
		switch name.Str {
		case "name":
			m.name = text(value)
		case "namespace":
			m.namespace = text(value)
		case "uid":
			m.uid = types.UID(text(value))
		case "resourceVersion":
			m.resourceVersion = text(value)
		case "generation":
			m.generation, valid = value.Int(), valid && value.Type == gjson.Number
		case "creationTimestamp":
			m.created = timestamp(value)
		case "deletionTimestamp":
			m.deleted = new(timestamp(value))
		case "labels":
			m.labels, valid = map[string]string{}, valid && value.IsObject()
			value.ForEach(func(key, label gjson.Result) bool {
				m.labels[strings.Clone(key.Str)] = text(label)
				return true
			})
		case "annotations":
			m.skipsWaits = fieldOf(value, v1alpha1.WaitAnnotation).Str == v1alpha1.WaitSkip
		case "ownerReferences":
			m.ownerReferences = value
		case "managedFields":
			m.managedFields = value
		}
		return true
	})
	m.written = m.readWriteTimes()
	return valid
}
