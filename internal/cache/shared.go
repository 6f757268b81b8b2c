package cache

import (
	"bytes"
	"io"
	"strconv"
	"sync"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/binding"
	"github.com/syncstate/syncstate/internal/projection"
)

// sharedViews are the objects of one change's events, made at most once for all its watchers.
type sharedViews struct {
	after, before *sharedView
}

func (s *sharedViews) current(b *binding.Binding, c change) runtime.Object {
	if s.after == nil {
		s.after = &sharedView{binding: b, record: c.after}
	}
	return s.after
}

// departed is, as in Kubernetes, the last state that was selected, at the version of the change.
func (s *sharedViews) departed(b *binding.Binding, c change) runtime.Object {
	if s.before == nil {
		last := *c.before
		last.ResourceVersion = strconv.FormatUint(c.version, 10)
		s.before = &sharedView{binding: b, record: &last}
	}
	return s.before
}

// sharedView is a view that is encoded once for each format, however many watchers receive it.
type sharedView struct {
	binding *binding.Binding
	record  *projection.Record

	mutex   sync.Mutex
	encoded map[runtime.Identifier][]byte
}

var _ runtime.CacheableObject = (*sharedView)(nil)

func (v *sharedView) CacheEncode(id runtime.Identifier, encode func(runtime.Object, io.Writer) error, w io.Writer) error {
	data, err := v.encodeOnce(id, encode)
	if err == nil {
		// Outside the lock: this write blocks for as long as its client does not read.
		_, err = w.Write(data)
	}
	return err
}

func (v *sharedView) encodeOnce(id runtime.Identifier, encode func(runtime.Object, io.Writer) error) ([]byte, error) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if data, ok := v.encoded[id]; ok {
		return data, nil
	}
	var buffer bytes.Buffer
	if err := encode(v.GetObject(), &buffer); err != nil {
		return nil, err
	}
	if v.encoded == nil {
		v.encoded = map[runtime.Identifier][]byte{}
	}
	v.encoded[id] = buffer.Bytes()
	return buffer.Bytes(), nil
}

func (v *sharedView) GetObject() runtime.Object        { return v.binding.Object(v.record) }
func (v *sharedView) DeepCopyObject() runtime.Object   { return v.GetObject().DeepCopyObject() }
func (v *sharedView) GetObjectKind() schema.ObjectKind { return schema.EmptyObjectKind }
