package app

import (
	"io"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/server/viewjson"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/install"
)

func newScheme() *runtime.Scheme {
	scheme := runtime.NewScheme()
	install.Install(scheme)
	// The generic server looks for its options and its own answers under the empty group.
	unversioned := schema.GroupVersion{Version: "v1"}
	metav1.AddToGroupVersion(scheme, unversioned)
	return scheme
}

// encodings are the stock ones, with streamed lists and without protobuf. The types lack that, and
// clients that prefer it must fall back to JSON instead of failing.
type encodings struct {
	runtime.NegotiatedSerializer
	supported []runtime.SerializerInfo
}

func newEncodings(stock runtime.NegotiatedSerializer) encodings {
	e := encodings{NegotiatedSerializer: stock}
	for _, info := range stock.SupportedMediaTypes() {
		switch info.MediaType {
		case runtime.ContentTypeJSON:
			info.Serializer = listSerializer{Serializer: info.Serializer, write: (*viewjson.List).WriteJSON}
			info.PrettySerializer = listSerializer{Serializer: info.PrettySerializer, write: (*viewjson.List).WriteIndentedJSON}
		case runtime.ContentTypeYAML:
			info.Serializer = listSerializer{Serializer: info.Serializer, write: (*viewjson.List).WriteYAML}
		default:
			continue
		}
		e.supported = append(e.supported, info)
	}
	return e
}

func (e encodings) SupportedMediaTypes() []runtime.SerializerInfo { return e.supported }

// EncoderForVersion takes streamed lists past the stock conversion, which knows only registered types.
func (e encodings) EncoderForVersion(serializer runtime.Encoder, version runtime.GroupVersioner) runtime.Encoder {
	encoder := e.NegotiatedSerializer.EncoderForVersion(serializer, version)
	if lists, ok := serializer.(listSerializer); ok {
		return listEncoder{Encoder: encoder, write: lists.write}
	}
	return encoder
}

// listSerializer is a serializer that knows how a streamed list is written in its format.
type listSerializer struct {
	runtime.Serializer
	write func(*viewjson.List, io.Writer) error
}

type listEncoder struct {
	runtime.Encoder
	write func(*viewjson.List, io.Writer) error
}

func (e listEncoder) Encode(object runtime.Object, w io.Writer) error {
	if list, ok := object.(*viewjson.List); ok {
		return e.write(list, w)
	}
	return e.Encoder.Encode(object, w)
}
