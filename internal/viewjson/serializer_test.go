package viewjson

import (
	"errors"
	"io"
	"math/rand"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"sigs.k8s.io/randfill"

	"github.com/syncstate/syncstate/internal/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/install"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func encoders() (ours, stock runtime.Encoder) {
	scheme := runtime.NewScheme()
	install.Install(scheme)
	codecs := serializer.NewCodecFactory(scheme)
	info, _ := runtime.SerializerInfoForMediaType(codecs.SupportedMediaTypes(), runtime.ContentTypeJSON)
	return codecs.EncoderForVersion(Serializer{info.Serializer}, v1alpha1.SchemeGroupVersion), codecs.EncoderForVersion(info.Serializer, v1alpha1.SchemeGroupVersion)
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

func TestListsAreWrittenAsTheStockSerializerWritesThem(t *testing.T) {
	ours, stock := encoders()
	for _, count := range []int{0, 1, 2, 1000} {
		namespaced := &v1alpha1.SyncStateList{ListMeta: metav1.ListMeta{ResourceVersion: "c1.x"}, Items: randomViews(int64(count), count)}
		cluster := &v1alpha1.ClusterSyncStateList{Items: []v1alpha1.ClusterSyncState{}}
		for _, view := range namespaced.Items {
			cluster.Items = append(cluster.Items, v1alpha1.ClusterSyncState(view))
		}
		for _, object := range []runtime.Object{namespaced, cluster, &metav1.Status{Code: 404}} {
			if diff := cmp.Diff(runtime.EncodeOrDie(stock, object), runtime.EncodeOrDie(ours, object)); diff != "" {
				t.Errorf("a %T of %d, -stock +ours:\n%.2000s", object, count, diff)
			}
		}
	}
}

// eachChange sets each field below a value in turn, to a random value and to none, and calls try.
func eachChange(value reflect.Value, filler *randfill.Filler, try func()) {
	original := reflect.New(value.Type()).Elem()
	original.Set(value)
	filler.Fill(value.Addr().Interface())
	try()
	value.SetZero()
	try()
	value.Set(original)

	switch {
	case value.Kind() == reflect.Slice && value.Len() > 0:
		eachChange(value.Index(0), filler, try)
	case value.Kind() == reflect.Struct && value.Type() != reflect.TypeFor[metav1.Time]():
		for _, field := range value.Fields() {
			eachChange(field, filler, try)
		}
	}
}

// This fails when the types, or Kubernetes' own, gain a field that this package neither writes nor
// leaves to encoding/json.
func TestNoFieldOfASyncStateIsLost(t *testing.T) {
	ours, stock := encoders()
	filler := randfill.New().RandSource(rand.NewSource(1)).NilChance(0).NumElements(1, 2).Funcs(
		func(s *string, _ randfill.Continue) { *s = "set" },
		func(fields *metav1.FieldsV1, _ randfill.Continue) { *fields = metav1.FieldsV1{} },
	)
	for _, view := range randomViews(1, 5) {
		eachChange(reflect.ValueOf(&view).Elem(), filler, func() {
			for _, object := range []runtime.Object{&view, (*v1alpha1.ClusterSyncState)(&view), &v1alpha1.SyncStateList{Items: []v1alpha1.SyncState{view}}} {
				if got, want := runtime.EncodeOrDie(ours, object), runtime.EncodeOrDie(stock, object); got != want {
					t.Fatalf("got  %swant %s", got, want)
				}
			}
		})
	}
}

// failingWriter fails one write, and counts them all.
type failingWriter struct {
	failAt, writes int
}

func (w *failingWriter) Write(data []byte) (int, error) {
	if w.writes++; w.writes == w.failAt {
		return 0, io.ErrClosedPipe
	}
	return len(data), nil
}

func TestAFailedWriteEndsTheList(t *testing.T) {
	ours, _ := encoders()
	list := &v1alpha1.SyncStateList{Items: randomViews(1, 200)}
	whole := &failingWriter{}
	if err := ours.Encode(list, whole); err != nil || whole.writes < 3 {
		t.Fatalf("the list took %d writes: %v", whole.writes, err)
	}
	for failAt := 1; failAt <= whole.writes; failAt++ {
		w := &failingWriter{failAt: failAt}
		if err := ours.Encode(list, w); !errors.Is(err, io.ErrClosedPipe) || w.writes != failAt {
			t.Errorf("after write %d failed, there were %d: %v", failAt, w.writes, err)
		}
	}
}
