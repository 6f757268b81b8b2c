package viewjson

import (
	"errors"
	"fmt"
	"io"
	"math/rand"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	jsonserializer "k8s.io/apimachinery/pkg/runtime/serializer/json"
	"sigs.k8s.io/randfill"

	"github.com/syncstate/syncstate/internal/shared/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/install"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

var listMetadata = metav1.ListMeta{ResourceVersion: "c1.x"}

func stockCodecs() serializer.CodecFactory {
	scheme := runtime.NewScheme()
	install.Install(scheme)
	return serializer.NewCodecFactory(scheme)
}

// randomViews fills whatever a view is built from.
func randomViews(seed int64, count int) []v1alpha1.SyncState {
	filler := randfill.New().RandSource(rand.NewSource(seed)).NilChance(0.3).NumElements(0, 20).Funcs(
		func(s *string, c randfill.Continue) {
			*s = []string{"", "plain", "{", "[", c.String(0), string([]byte{'a', byte(c.Intn(256))}), "\u2028"}[c.Intn(7)]
		},
		func(n *int64, c randfill.Continue) { *n = []int64{0, 1, -1, c.Int63()}[c.Intn(4)] },
		func(t *metav1.Time, c randfill.Continue) {
			*t = []metav1.Time{{}, metav1.Unix(c.Int63n(1<<32), c.Int63n(1e9))}[c.Intn(2)]
		},
	)
	views := make([]v1alpha1.SyncState, count)
	for i := range views {
		var kind projection.Kind
		var record projection.Record
		filler.Fill(&kind)
		filler.Fill(&record)
		kind.Projector = projection.Broken()
		views[i] = kind.View(&record)
	}
	return views
}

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

// This also fails when views gain a field that buffer.view does not write.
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

// BenchmarkList shows what writing views by hand saves in a list of 10,000.
func BenchmarkList(b *testing.B) {
	kind := projection.Kind{Resource: "toys.example.com", APIVersion: "example.com/v1", Kind: "Toy", Projector: projection.Broken()}
	record := &projection.Record{
		Namespace: "demo", Name: "object-000001", UID: "5f0c3a52-7a5e-4c0b-9f5d-3a1f6f0f7c11", ResourceVersion: "81234", Generation: 1,
		Labels: map[string]string{"app": "shop", "tier": "back"}, Created: metav1.Now(), Since: metav1.Now(),
		LastSynced: new(int64(1)), Phase: v1alpha1.PhaseFinished,
		Verdict: projection.Verdict{Status: metav1.ConditionTrue, Reason: v1alpha1.ReasonSynced, Message: "generation 1 is synced"},
	}
	list := NewList("SyncStateList", listMetadata, slices.Values(slices.Repeat([]v1alpha1.SyncState{kind.View(record)}, 10_000)))
	b.Run("by hand", func(b *testing.B) {
		for b.Loop() {
			if err := list.WriteJSON(io.Discard); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("stock streaming", func(b *testing.B) {
		stock := jsonserializer.NewSerializerWithOptions(nil, nil, nil, jsonserializer.SerializerOptions{StreamingCollectionsEncoding: true})
		whole := &v1alpha1.SyncStateList{Items: slices.Collect(list.views)}
		for b.Loop() {
			if err := stock.Encode(whole, io.Discard); err != nil {
				b.Fatal(err)
			}
		}
	})
}
