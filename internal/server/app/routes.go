package app

import (
	"context"
	"net/http"
	"path"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apiserver/pkg/endpoints/handlers/negotiation"
	"k8s.io/apiserver/pkg/endpoints/handlers/responsewriters"
	"k8s.io/apiserver/pkg/endpoints/request"
	genericserver "k8s.io/apiserver/pkg/server"

	"github.com/syncstate/syncstate/internal/server/bindings"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/registry"
)

var groupVersionPath = "/apis/" + v1alpha1.SchemeGroupVersion.String()

// routes serves what depends on the bindings, and hands the rest to the stock routes. "Choices" in
// docs/architecture.md says why the stock installer cannot do it all.
type routes struct {
	stock               http.Handler
	serializer          runtime.NegotiatedSerializer
	discovery           *discovery
	bindings            *bindings.Table
	namespaced, cluster *kindHandlers
}

func (r *routes) installKinds(group *genericserver.APIGroupInfo, storage *registry.Storage, config *genericserver.Config) error {
	var err error
	r.namespaced, err = newKindHandlers(group, config, "SyncState", storage.Subresource, storage.Kind)
	if err != nil {
		return err
	}
	r.cluster, err = newKindHandlers(group, config, "ClusterSyncState", storage.ClusterSubresource, storage.ClusterKind)
	return err
}

func (r *routes) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	info, _ := request.RequestInfoFrom(req.Context())
	if req.Method == http.MethodGet && strings.TrimSuffix(req.URL.Path, "/") == groupVersionPath {
		r.discovery.ServeHTTP(w, req)
		return
	}
	if info.APIGroup != v1alpha1.GroupName || info.APIVersion != v1alpha1.SchemeGroupVersion.Version {
		r.stock.ServeHTTP(w, req)
		return
	}
	if info.Verb == "patch" && strings.HasPrefix(req.Header.Get("Content-Type"), string(types.ApplyYAMLPatchType)) {
		// A view has no managedFields, so an unforced apply would conflict with "before-first-apply".
		req = req.Clone(req.Context())
		query := req.URL.Query()
		query.Set("force", "true")
		req.URL.RawQuery = query.Encode()
	}
	if info.Verb == "list" && r.asksForViews(req) {
		req = req.WithContext(registry.WithStreamedLists(req.Context()))
	}
	if !strings.Contains(info.Resource, ".") {
		r.stock.ServeHTTP(w, req)
		return
	}
	handler, err := r.kindHandler(req.Context(), info)
	if err != nil {
		responsewriters.ErrorNegotiated(err, r.serializer, v1alpha1.SchemeGroupVersion, w, req)
		return
	}
	handler(w, req)
}

// asksForViews is false for a Table or a metadata list, which the stock handler makes from a whole list.
func (r *routes) asksForViews(req *http.Request) bool {
	mediaType, _, err := negotiation.NegotiateOutputMediaType(req, r.serializer, r.namespaced.listScope)
	return err == nil && mediaType.Convert == nil
}

func (r *routes) kindHandler(ctx context.Context, info *request.RequestInfo) (http.HandlerFunc, error) {
	handlers := r.cluster
	if info.Namespace != "" {
		handlers = r.namespaced
	}
	var handler http.HandlerFunc
	switch {
	case len(info.Parts) == 1:
		// Without a namespace, the path is also that of a namespaced kind in all namespaces.
		active, err := r.bindings.Active(ctx)
		if err != nil {
			return nil, err
		}
		if bound := active.ByResource[info.Resource]; len(bound) > 0 && bound[0].Namespaced {
			handlers = r.namespaced
		}
		handler = handlers.kind[info.Verb]
	case len(info.Parts) == 3 && info.Subresource == v1alpha1.Subresource:
		handler = handlers.subresource[info.Verb]
	default:
		notFound := apierrors.NewNotFound(v1alpha1.Resource(info.Resource), info.Name)
		notFound.ErrStatus.Message = "the only path below a kind is <resource>/<name>/syncstate"
		return nil, notFound
	}
	if handler == nil {
		return nil, apierrors.NewMethodNotSupported(v1alpha1.Resource(path.Join(info.Resource, info.Subresource)), info.Verb)
	}
	return handler, nil
}
