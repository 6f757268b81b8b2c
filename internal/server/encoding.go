package server

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/syncstate/syncstate/internal/viewjson"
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

// encodings are the stock ones, with quicker JSON for views and without protobuf. The types lack that, and
// clients that prefer it must fall back to JSON instead of failing.
type encodings struct {
	runtime.NegotiatedSerializer
	supported []runtime.SerializerInfo
}

func newEncodings(stock runtime.NegotiatedSerializer) encodings {
	e := encodings{NegotiatedSerializer: stock}
	for _, info := range stock.SupportedMediaTypes() {
		if info.MediaType == runtime.ContentTypeJSON {
			info.Serializer = viewjson.Serializer{Serializer: info.Serializer}
		}
		if info.MediaType != runtime.ContentTypeProtobuf {
			e.supported = append(e.supported, info)
		}
	}
	return e
}

func (e encodings) SupportedMediaTypes() []runtime.SerializerInfo { return e.supported }
