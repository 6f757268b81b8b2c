package projection

import (
	"errors"
	"reflect"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/json"
)

// target is the part of an object that a source can see.
type target struct {
	Metadata targetMetadata `json:"metadata"`
	Spec     pauseSwitches  `json:"spec"`
	Status   any            `json:"status"`

	// whole is the complete object, decoded only for expressions.
	whole map[string]any
}

// targetMetadata has plain times: a metav1.Time starts a decoder of its own.
type targetMetadata struct {
	Name              string            `json:"name"`
	Namespace         string            `json:"namespace"`
	UID               types.UID         `json:"uid"`
	ResourceVersion   string            `json:"resourceVersion"`
	Generation        int64             `json:"generation"`
	CreationTimestamp time.Time         `json:"creationTimestamp"`
	DeletionTimestamp *time.Time        `json:"deletionTimestamp"`
	Labels            map[string]string `json:"labels"`
	Annotations       stateAnnotations  `json:"annotations"`
	ManagedFields     []struct {
		Time time.Time `json:"time"`
	} `json:"managedFields"`
}

// targetShape has the fields of a target. Dropping the rest before decoding is what keeps large specs cheap.
var targetShape = shapeOf(reflect.TypeFor[target]())

// pauseSwitches are the two conventional ways in which a spec tells its controller to stop. Only true
// counts: kinds are free to use these names for other things.
type pauseSwitches struct {
	Suspend any `json:"suspend"`
	Paused  any `json:"paused"`
}

// UnmarshalJSON accepts a spec that is no object.
func (p *pauseSwitches) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return nil
	}
	type plain pauseSwitches
	*p = pauseSwitches{}
	return json.Unmarshal(data, (*plain)(p))
}

// errUndecodable replaces the decoder's own errors, which can quote the object.
var errUndecodable = errors.New("its JSON or its metadata is malformed")

func decodeTarget(data []byte, wholeObject bool) (*target, error) {
	t := &target{}
	kept, ok := prune(data, targetShape)
	if !ok || json.Unmarshal(kept, t) != nil || wholeObject && json.Unmarshal(data, &t.whole) != nil {
		return nil, errUndecodable
	}
	return t, nil
}

// lastChange is the latest time that the metadata records.
func (m *targetMetadata) lastChange() metav1.Time {
	latest := m.CreationTimestamp
	for _, entry := range m.ManagedFields {
		if entry.Time.After(latest) {
			latest = entry.Time
		}
	}
	return metav1.NewTime(latest)
}
