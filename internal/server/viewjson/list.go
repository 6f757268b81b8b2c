// Package viewjson writes lists of views one view at a time, so that none is ever held whole. It writes compact JSON
// without reflection, which would take most of a cached list's time. Its tests hold its output to the stock
// serializers', byte for byte.
package viewjson

import (
	"bytes"
	"encoding/json"
	"io"
	"iter"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

const chunkBytes = 32 << 10

// List stands for a SyncStateList or a ClusterSyncStateList whose views are built as they are written.
type List struct {
	metav1.TypeMeta
	metadata metav1.ListMeta
	views    iter.Seq[v1alpha1.SyncState]
}

// NewList takes views that can be read more than once, since the audit log may want them too.
func NewList(kind string, metadata metav1.ListMeta, views iter.Seq[v1alpha1.SyncState]) *List {
	return &List{TypeMeta: metav1.TypeMeta{Kind: kind, APIVersion: v1alpha1.SchemeGroupVersion.String()}, metadata: metadata, views: views}
}

// DeepCopyObject shares the views, which never change.
func (l *List) DeepCopyObject() runtime.Object { return new(*l) }

// layout is what a format puts around the views of a list.
type layout struct {
	// empty is the whole list without views, in which marker stands where they would be.
	empty                  []byte
	marker                 string
	open, separator, close string
	writeView              func(*buffer, *v1alpha1.SyncState) error
}

func (l *List) withoutViews() *v1alpha1.SyncStateList {
	return &v1alpha1.SyncStateList{TypeMeta: l.TypeMeta, ListMeta: l.metadata, Items: []v1alpha1.SyncState{}}
}

// WriteJSON writes compact JSON.
func (l *List) WriteJSON(w io.Writer) error {
	empty, err := json.Marshal(l.withoutViews())
	if err != nil {
		return err
	}
	return l.write(w, layout{
		empty: append(empty, '\n'), marker: "[]", open: "[", separator: ",", close: "]",
		writeView: func(b *buffer, view *v1alpha1.SyncState) error {
			b.view(view)
			return nil
		},
	})
}

// WriteIndentedJSON writes what curl and browsers get.
func (l *List) WriteIndentedJSON(w io.Writer) error {
	empty, err := json.MarshalIndent(l.withoutViews(), "", "  ")
	if err != nil {
		return err
	}
	return l.write(w, layout{
		empty: empty, marker: "[]", open: "[\n    ", separator: ",\n    ", close: "\n  ]",
		writeView: func(b *buffer, view *v1alpha1.SyncState) error {
			encoded, err := json.MarshalIndent(view, "    ", "  ")
			b.data = append(b.data, encoded...)
			return err
		},
	})
}

// WriteYAML writes YAML.
func (l *List) WriteYAML(w io.Writer) error {
	empty, err := yaml.Marshal(l.withoutViews())
	if err != nil {
		return err
	}
	return l.write(w, layout{
		empty: empty, marker: " []\n", open: "\n",
		writeView: func(b *buffer, view *v1alpha1.SyncState) error {
			encoded, err := yaml.Marshal([]*v1alpha1.SyncState{view})
			b.data = append(b.data, encoded...)
			return err
		},
	})
}

func (l *List) write(w io.Writer, format layout) error {
	head, tail, _ := bytes.Cut(format.empty, []byte(format.marker))
	// The response writer takes a short first write for the start of a stream, and only then compresses one.
	if _, err := w.Write(head[:1]); err != nil {
		return err
	}
	b := &buffer{data: bytes.Clone(head[1:])}
	before, after := format.open, format.marker
	var view v1alpha1.SyncState
	for view = range l.views {
		if err := format.writeView(b.raw(before), &view); err != nil {
			return err
		}
		before, after = format.separator, format.close
		if len(b.data) >= chunkBytes {
			if err := b.flush(w); err != nil {
				return err
			}
		}
	}
	return b.raw(after).raw(string(tail)).flush(w)
}
