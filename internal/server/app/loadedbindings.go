package app

import (
	"net/http"
	"sync/atomic"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apiserver/pkg/endpoints/handlers/responsewriters"
	"k8s.io/apiserver/pkg/endpoints/request"

	"github.com/syncstate/syncstate/internal/shared/binding"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// loadedBindings lists every binding with its status, those of the config files too. It is left out of discovery, since
// clients that find a resource there expect to watch it.
type loadedBindings struct {
	set atomic.Pointer[binding.Set]
}

// before serves the list, and hands every other request on. The handler chain has authorized it as a list.
func (l *loadedBindings) before(next http.Handler, serializer runtime.NegotiatedSerializer) http.Handler {
	path := groupVersionPath + "/" + binding.LoadedResource
	return http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		info, _ := request.RequestInfoFrom(req.Context())
		// A field selector gives the request a name, and a permission for one name must not list them all.
		if req.URL.Path != path || info.Verb != "list" || info.Name != "" {
			next.ServeHTTP(w, req)
			return
		}
		set := l.set.Load()
		if set == nil {
			err := apierrors.NewServiceUnavailable("the syncstate server has not loaded its bindings yet")
			responsewriters.ErrorNegotiated(err, serializer, v1alpha1.SchemeGroupVersion, w, req)
			return
		}
		responsewriters.WriteRawJSON(http.StatusOK, configv1alpha1.SyncStateBindingList{
			TypeMeta: metav1.TypeMeta{APIVersion: configv1alpha1.SchemeGroupVersion.String(), Kind: "SyncStateBindingList"},
			Items:    append([]configv1alpha1.SyncStateBinding{}, set.Declared...),
		}, w)
	})
}
