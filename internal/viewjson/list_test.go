package viewjson

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

var listMetadata = metav1.ListMeta{ResourceVersion: "c1.x"}

// printableViews leaves out those that no projection gives, and that YAML cannot hold.
func printableViews(t *testing.T, stock runtime.Encoder, count int) []v1alpha1.SyncState {
	t.Helper()
	views := slices.DeleteFunc(randomViews(int64(count), 2*count), func(view v1alpha1.SyncState) bool {
		return stock.Encode(&view, io.Discard) != nil
	})
	if len(views) < min(count, 1) {
		t.Fatalf("none of %d random views can be encoded", 2*count)
	}
	return views[:min(count, len(views))]
}

func TestListsAreWrittenAsTheStockSerializersWriteThem(t *testing.T) {
	codecs := stockCodecs()
	jsonInfo, _ := runtime.SerializerInfoForMediaType(codecs.SupportedMediaTypes(), runtime.ContentTypeJSON)
	yamlInfo, _ := runtime.SerializerInfoForMediaType(codecs.SupportedMediaTypes(), runtime.ContentTypeYAML)
	for _, format := range []struct {
		name  string
		stock runtime.Encoder
		write func(*List, io.Writer) error
	}{
		{name: "JSON", stock: jsonInfo.Serializer, write: (*List).WriteJSON},
		{name: "indented JSON", stock: jsonInfo.PrettySerializer, write: (*List).WriteIndentedJSON},
		{name: "YAML", stock: yamlInfo.Serializer, write: (*List).WriteYAML},
	} {
		for _, count := range []int{0, 1, 4, 300} {
			t.Run(fmt.Sprint(format.name, " of ", count), func(t *testing.T) {
				stock := codecs.EncoderForVersion(format.stock, v1alpha1.SchemeGroupVersion)
				views := printableViews(t, stock, count)
				var got strings.Builder
				if err := format.write(NewList("SyncStateList", listMetadata, slices.Values(views)), &got); err != nil {
					t.Fatal(err)
				}
				want := runtime.EncodeOrDie(stock, &v1alpha1.SyncStateList{ListMeta: listMetadata, Items: views})
				if diff := cmp.Diff(want, got.String()); diff != "" {
					t.Errorf("-stock +ours:\n%.2000s", diff)
				}
			})
		}
	}
}

// failingWriter fails one write, and counts them all.
type failingWriter struct {
	failAt, writes, longest int
}

func (w *failingWriter) Write(data []byte) (int, error) {
	w.writes, w.longest = w.writes+1, max(w.longest, len(data))
	if w.writes == w.failAt {
		return 0, io.ErrClosedPipe
	}
	return len(data), nil
}

func TestAListIsWrittenInChunksUntilOneFails(t *testing.T) {
	list := NewList("SyncStateList", listMetadata, slices.Values(randomViews(1, 300)))
	whole := &failingWriter{}
	if err := list.WriteJSON(whole); err != nil || whole.writes < 4 || whole.longest > 2*chunkBytes {
		t.Fatalf("got %d writes of up to %d bytes and error %v, want several of about %d", whole.writes, whole.longest, err, chunkBytes)
	}
	for failAt := 1; failAt <= whole.writes; failAt++ {
		w := &failingWriter{failAt: failAt}
		if err := list.WriteJSON(w); !errors.Is(err, io.ErrClosedPipe) || w.writes != failAt {
			t.Errorf("write %d failed: got %d writes and error %v, want no further write and that error", failAt, w.writes, err)
		}
	}
}
