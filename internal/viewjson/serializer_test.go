package viewjson

import (
	"math/rand"
	"reflect"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"sigs.k8s.io/randfill"

	"github.com/syncstate/syncstate/internal/projection"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/install"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

func stockCodecs() serializer.CodecFactory {
	scheme := runtime.NewScheme()
	install.Install(scheme)
	return serializer.NewCodecFactory(scheme)
}

func encoders() (ours, stock runtime.Encoder) {
	codecs, version := stockCodecs(), v1alpha1.SchemeGroupVersion
	info, _ := runtime.SerializerInfoForMediaType(codecs.SupportedMediaTypes(), runtime.ContentTypeJSON)
	return codecs.EncoderForVersion(Serializer{info.Serializer}, version), codecs.EncoderForVersion(info.Serializer, version)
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
			for _, object := range []runtime.Object{&view, (*v1alpha1.ClusterSyncState)(&view), &metav1.Status{Code: 404}} {
				if got, want := runtime.EncodeOrDie(ours, object), runtime.EncodeOrDie(stock, object); got != want {
					t.Fatalf("got  %swant %s", got, want)
				}
			}
		})
	}
}
