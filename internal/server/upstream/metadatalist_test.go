package upstream

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math/rand"
	"slices"
	"testing"
	"testing/iotest"

	"google.golang.org/protobuf/encoding/protowire"
	"k8s.io/apimachinery/pkg/api/apitesting/fuzzer"
	metafuzzer "k8s.io/apimachinery/pkg/apis/meta/fuzzer"
	"k8s.io/apimachinery/pkg/apis/meta/internalversion/scheme"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

func TestScanningAgreesWithKubernetesEncoders(t *testing.T) {
	filler := fuzzer.FuzzerFor(metafuzzer.Funcs, rand.NewSource(1), scheme.Codecs)
	for count := range 30 {
		list := &metav1.PartialObjectMetadataList{
			ListMeta: metav1.ListMeta{ResourceVersion: "812"}, Items: make([]metav1.PartialObjectMetadata, count),
		}
		var want [][3]string
		for i := range list.Items {
			item := &list.Items[i].ObjectMeta
			filler.Fill(item)
			want = append(want, [3]string{item.Namespace, item.Name, item.ResourceVersion})
		}
		for _, mediaType := range []string{runtime.ContentTypeProtobuf, runtime.ContentTypeJSON} {
			info, _ := runtime.SerializerInfoForMediaType(scheme.Codecs.SupportedMediaTypes(), mediaType)
			body, err := runtime.Encode(info.Serializer, list)
			if err != nil {
				t.Fatal(err)
			}
			var got [][3]string
			visit := func(namespace, name, version string) { got = append(got, [3]string{namespace, name, version}) }
			version, err := scanMetadataList(iotest.HalfReader(bytes.NewReader(body)), visit)
			if err != nil || version != list.ResourceVersion || !slices.Equal(got, want) {
				t.Fatalf("%s, %d items: got %v, %v, %v; want %v", mediaType, count, version, got, err, want)
			}
			// The protobuf envelope ends in two empty strings, which are never read.
			for length := len(body) - 5; length >= 0; length -= 1 + count*count {
				broken := io.MultiReader(bytes.NewReader(body[:length]), iotest.ErrReader(context.DeadlineExceeded))
				if _, err := scanMetadataList(broken, visit); !errors.Is(err, context.DeadlineExceeded) {
					t.Fatalf("%s, %d items, timed out after %d bytes: got %v", mediaType, count, length, err)
				}
				if _, err := scanMetadataList(bytes.NewReader(body[:length]), visit); err == nil {
					t.Fatalf("%s, %d items: a list that is cut to %d bytes passes", mediaType, count, length)
				}
			}
		}
	}
}

func TestAnItemThatOverrunsItsListIsRefused(t *testing.T) {
	item := protowire.AppendBytes(protowire.AppendTag(nil, listItems, protowire.BytesType), []byte("\n\x00"))
	for missing, wantErr := range []bool{false, true} {
		envelope := protowire.AppendTag([]byte(protobufPrefix), unknownRaw, protowire.BytesType)
		envelope = protowire.AppendVarint(envelope, uint64(len(item)-missing))
		if _, err := scanMetadataList(bytes.NewReader(append(envelope, item...)), func(_, _, _ string) {}); (err != nil) != wantErr {
			t.Errorf("with %d bytes too few: %v", missing, err)
		}
	}
}
