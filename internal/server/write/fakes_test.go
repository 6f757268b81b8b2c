package write

import (
	"context"
	"encoding/json"
	"fmt"
	"runtime"
	"sync"
	"testing"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/internal/server/upstream"
	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	plainFields = "{type: status, verbosity: detail, statusConfig: {generationPath: last, phasePath: phase, detailPath: detail}}"
	firstObject = `{"metadata":{"name":"robot","uid":"first","generation":1,"resourceVersion":"1"}}`
)

func bind(t *testing.T, state string) *binding.Binding {
	t.Helper()
	var typed configv1alpha1.State
	if err := yaml.UnmarshalStrict([]byte(state), &typed); err != nil {
		t.Fatal(err)
	}
	projector, errs := projection.Compile(&typed, nil, nil)
	if len(errs) > 0 {
		t.Fatal(errs)
	}
	return &binding.Binding{ID: state, Kind: projection.Kind{Resource: "toys.example.com", Projector: projector}}
}

// mergePatch is a caller's request, given as YAML.
func mergePatch(b *binding.Binding, patch string) *Request {
	return &Request{
		Binding: b, Name: "robot", AskedName: "robot", IsPatch: true, Options: &metav1.UpdateOptions{},
		Apply: func(current *v1alpha1.SyncState) (*v1alpha1.SyncState, error) {
			data, err := json.Marshal(current)
			if err != nil {
				return nil, err
			}
			wanted := &v1alpha1.SyncState{}
			return wanted, json.Unmarshal(merge(data, patch), wanted)
		},
	}
}

func merge(object []byte, patch string) []byte {
	asJSON, err := yaml.YAMLToJSON([]byte(patch))
	if err == nil {
		object, err = jsonpatch.MergePatch(object, asJSON)
	}
	if err != nil {
		panic(err)
	}
	return object
}

// fakeTarget is one object behind a kube-apiserver, which applies patches with the same library. As a
// Cache, it stays at the first state.
type fakeTarget struct {
	// beforePatch may change the object, or answer in kube-apiserver's place.
	beforePatch func() error

	mutex          sync.Mutex
	live, cached   []byte
	version        int
	reads, patches int
}

func newFakeTarget() *fakeTarget {
	return &fakeTarget{live: []byte(firstObject), cached: []byte(firstObject), version: 1, beforePatch: func() error { return nil }}
}

func (f *fakeTarget) Get(_ context.Context, b *binding.Binding, _, _ string) (*projection.Record, error) {
	runtime.Gosched()
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.reads++
	return b.Project(f.live)
}

func (f *fakeTarget) PatchStatus(_ context.Context, patch upstream.Patch) (*projection.Record, error) {
	runtime.Gosched()
	refusal := f.beforePatch()
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.patches++
	if refusal != nil {
		return nil, refusal
	}
	operations, err := patch.Change.JSONPatch()
	if err != nil {
		return nil, err
	}
	decoded, err := jsonpatch.DecodePatch(operations)
	if err != nil {
		return nil, err
	}
	patched, err := decoded.Apply(f.live)
	if err != nil {
		return nil, upstream.ErrConflict
	}
	f.store(patched)
	return patch.Binding.Project(f.live)
}

func (f *fakeTarget) Lookup(b *binding.Binding, _, _ string, _ uint64) (*projection.Record, bool) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	record, err := b.Project(f.cached)
	return record, err == nil
}

func (f *fakeTarget) store(object []byte) {
	f.version++
	f.live = merge(object, fmt.Sprintf("metadata: {resourceVersion: '%d'}", f.version))
}

// change is a write of the object's owner, as a merge patch in YAML.
func (f *fakeTarget) change(patch string) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.store(merge(f.live, patch))
}

// changeBeforeFirstPatch makes the owner write while the server's patch is on its way.
func (f *fakeTarget) changeBeforeFirstPatch(patch string) {
	change := sync.OnceFunc(func() { f.change(patch) })
	f.beforePatch = func() error {
		change()
		return nil
	}
}

// fakeAdmission is active if it is not nil. It records what it sees, and answers with its denial.
type fakeAdmission struct {
	seen   []string
	denial error
}

func (a *fakeAdmission) Active() bool { return a != nil }

func (a *fakeAdmission) Validate(_ context.Context, updated, current *syncstate.SyncState, _ *metav1.UpdateOptions) error {
	a.seen = append(a.seen, fmt.Sprintf("%s %s>%s", updated.Name, current.Status.Phase, updated.Status.Phase))
	return a.denial
}

var noAdmission *fakeAdmission
