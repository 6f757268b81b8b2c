// Package viewjson writes views and their lists as JSON without reflection, which would take most of a
// cached list's time. Its tests hold its output to the stock serializer's, byte for byte.
package viewjson

import (
	"encoding/json"
	"io"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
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

// Encode streams a list, so that its JSON is never held whole.
func (s Serializer) Encode(object runtime.Object, w io.Writer) error {
	switch typed := object.(type) {
	case *v1alpha1.SyncState:
		return writeView(w, typed)
	case *v1alpha1.ClusterSyncState:
		return writeView(w, (*v1alpha1.SyncState)(typed))
	case *v1alpha1.SyncStateList:
		return writeList(w, typed.TypeMeta, typed.ListMeta, typed.Items)
	case *v1alpha1.ClusterSyncStateList:
		return writeList(w, typed.TypeMeta, typed.ListMeta, typed.Items)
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

// writeList takes a list as the server makes it: with its kind, and with items that are not nil.
func writeList[View v1alpha1.SyncState | v1alpha1.ClusterSyncState](w io.Writer, kind metav1.TypeMeta, metadata metav1.ListMeta, items []View) error {
	encodedMetadata, err := json.Marshal(metadata)
	if err != nil {
		return err
	}
	// The response writer takes a short first write for the start of a stream, and only then compresses one.
	if _, err := io.WriteString(w, "{"); err != nil {
		return err
	}
	b := &buffer{}
	b.raw(`"kind":`).quoted(kind.Kind).raw(`,"apiVersion":`).quoted(kind.APIVersion)
	b.raw(`,"metadata":`).raw(string(encodedMetadata)).raw(`,"items":[`)
	for i := range items {
		if i > 0 {
			b.raw(",")
		}
		view := v1alpha1.SyncState(items[i])
		if err := b.view(&view); err != nil {
			return err
		}
		if len(b.data) >= chunkBytes {
			if err := b.flush(w); err != nil {
				return err
			}
		}
	}
	return b.raw("]}\n").flush(w)
}
