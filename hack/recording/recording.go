// Package recording holds what a real controller wrote to one object during a story of test/operators, beside what was true
// in the cluster at each write. The stories make recordings, and the catalog's tests replay them.
package recording

import (
	"encoding/json"
	"time"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Folder holds the recordings, as <project>/<story>.yaml. It is relative to the repository.
const Folder = "internal/shared/catalog/testdata/recordings"

// Recording is the life of one object.
type Recording struct {
	// Release names the controllers that ran, with their versions.
	Release string `json:"release"`
	Acts    []Act  `json:"acts"`
}

// Kind returns the object's kind.
func (r *Recording) Kind() schema.GroupVersionKind {
	fields := gjson.GetManyBytes(r.Acts[0].Writes[0].Object, "apiVersion", "kind")
	return schema.FromAPIVersionAndKind(fields[0].Str, fields[1].Str)
}

// AfterEachAct returns the object as each act has left it, unless it is gone.
func (r *Recording) AfterEachAct() (objects []json.RawMessage) {
	for _, act := range r.Acts {
		if n := len(act.Writes); n > 0 && act.Writes[n-1].Object != nil {
			objects = append(objects, act.Writes[n-1].Object)
		}
	}
	return objects
}

// Act is one change, and what followed it.
type Act struct {
	Name string  `json:"name"`
	Want Outcome `json:"want"`
	// Continues says that the change left the spec and the revision alone, so that the time unsynced runs on.
	Continues bool `json:"continues,omitempty"`
	// Forgets says that nothing in the object tells a retry from a first attempt, so that each starts the time unsynced anew.
	Forgets bool `json:"forgets,omitempty"`
	// Revision is the new commit or chart version that the change has brought, if it has.
	Revision string `json:"revision,omitempty"`
	// Began is just before the change.
	Began  time.Time `json:"began"`
	Writes []Write   `json:"writes,omitempty"`
}

// Write is one event of a watch on the object.
type Write struct {
	// At is when the event arrived.
	At time.Time `json:"at"`
	// Before says that the act's change had not reached the object yet.
	Before bool `json:"before,omitempty"`
	// Live says that the change was in effect just after the event, by something else than the object's status.
	Live bool `json:"live,omitempty"`
	// Object is empty once the object is gone.
	Object json.RawMessage `json:"-"`
}

// Outcome is how an act ends, as the story knows it.
type Outcome string

const (
	// Succeeds is a healthy change, which the status comes to prove.
	Succeeds Outcome = "Succeeds"
	// Unproven is a healthy change of which the status need not tell.
	Unproven Outcome = "Unproven"
	// Recovers ends like Succeeds, but an earlier failure may stay on show for a while.
	Recovers Outcome = "Recovers"
	// Fails is a change that cannot take effect, and the controller says so.
	Fails Outcome = "Fails"
	// Waits is a change that neither takes effect nor fails, as on a suspended object.
	Waits Outcome = "Waits"
	// Misleads is a change that has not taken effect, though the status says that it has.
	Misleads Outcome = "Misleads"
	// Vanishes is a deletion.
	Vanishes Outcome = "Vanishes"
)

// TakesEffect reports whether the change becomes live.
func (o Outcome) TakesEffect() bool { return o != Fails && o != Waits && o != Misleads }
