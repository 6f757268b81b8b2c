// Package viewjson writes lists of views one view at a time, so that none is ever held whole. It writes compact JSON
// without reflection, which would take most of a cached list's time. Its tests hold its output to the stock
// serializers', byte for byte.
package viewjson

import (
	"io"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const (
	typicalViewBytes = 1 << 10
	chunkBytes       = 32 << 10
)

// Serializer leaves all other objects to the JSON serializer that it holds.
type Serializer struct {
	runtime.Serializer
}

// Encode writes the views of gets, writes and watch events.
func (s Serializer) Encode(object runtime.Object, w io.Writer) error {
	switch typed := object.(type) {
	case *v1alpha1.SyncState:
		return writeView(w, typed)
	case *v1alpha1.ClusterSyncState:
		return writeView(w, (*v1alpha1.SyncState)(typed))
	}
	return s.Serializer.Encode(object, w)
}

func writeView(w io.Writer, view *v1alpha1.SyncState) error {
	b := &buffer{data: make([]byte, 0, typicalViewBytes)}
	if err := b.view(view); err != nil {
		return err
	}
	return b.raw("\n").flush(w)
}
