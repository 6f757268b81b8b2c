package cache

import (
	"bytes"
	"io"
	"strconv"
	"sync"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/projection"
)

// changeViews are the objects of one change's events, made at most once for all its watchers. Each has one
// for either naming.
type changeViews struct {
	after, before [2]*sharedView
}

func (v *changeViews) current(b *binding.Binding, c change, naming naming) runtime.Object {
	if v.after[naming] == nil {
		v.after[naming] = &sharedView{item: item{binding: b, record: c.after}, naming: naming}
	}
	return v.after[naming]
}

// lastSelected is, as in Kubernetes, the state before the change, at the version of the change.
func (v *changeViews) lastSelected(b *binding.Binding, c change, naming naming) runtime.Object {
	if v.before[naming] == nil {
		last := *c.before
		last.ResourceVersion = strconv.FormatUint(c.version, 10)
		v.before[naming] = &sharedView{item: item{binding: b, record: &last}, naming: naming}
	}
	return v.before[naming]
}

func objectOf(item item, naming naming) runtime.Object {
	view := viewOf(item, naming)
	return projection.AsObject(&view, item.binding.Namespaced)
}

// sharedView is a view that is encoded once for each format, however many watchers receive it.
type sharedView struct {
	item   item
	naming naming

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

func (v *sharedView) GetObject() runtime.Object        { return objectOf(v.item, v.naming) }
func (v *sharedView) DeepCopyObject() runtime.Object   { return v.GetObject().DeepCopyObject() }
func (v *sharedView) GetObjectKind() schema.ObjectKind { return schema.EmptyObjectKind }
