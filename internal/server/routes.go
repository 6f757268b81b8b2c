package server

import (
	"net/http"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"k8s.io/apiserver/pkg/endpoints/handlers"
	"k8s.io/apiserver/pkg/endpoints/handlers/responsewriters"
	"k8s.io/apiserver/pkg/endpoints/metrics"
	"k8s.io/apiserver/pkg/endpoints/request"
	genericserver "k8s.io/apiserver/pkg/server"

	"github.com/syncstate/syncstate/pkg/apis/syncstate"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/registry"
)

// anyKind stands for the resource in metrics, where the caller's own spelling would be an unbounded label.
const anyKind = "{resource}"

var (
	groupVersionPath = "/apis/" + v1alpha1.SchemeGroupVersion.String()
	patchTypes       = []string{string(types.JSONPatchType), string(types.MergePatchType), string(types.StrategicMergePatchType), string(types.ApplyYAMLPatchType)}
)

// routes serves what depends on the bindings, and hands the rest to the stock routes. "Choices" in
// docs/architecture.md says why the stock installer cannot do it all.
type routes struct {
	stock      http.Handler
	serializer runtime.NegotiatedSerializer
	discovery  *discovery
	// namespaced and cluster hold the subresource's handlers, by verb.
	namespaced, cluster map[string]http.HandlerFunc
}

func (r *routes) installSubresources(group *genericserver.APIGroupInfo, storage *registry.Storage, server *genericserver.GenericAPIServer) error {
	converter, err := managedfields.NewTypeConverter(group.StaticOpenAPISpec, false)
	if err != nil {
		return err
	}
	build := func(kind string, storage registry.SubresourceStorage, clusterScoped bool) (map[string]http.HandlerFunc, error) {
		scheme := group.Scheme
		scope := &handlers.RequestScope{
			Namer:      handlers.ContextBasedNaming{Namer: meta.NewAccessor(), ClusterScoped: clusterScoped},
			Serializer: r.serializer, ParameterCodec: group.ParameterCodec,
			Creater: scheme, Convertor: scheme, Defaulter: scheme, Typer: scheme, UnsafeConvertor: runtime.UnsafeObjectConvertor(scheme),
			Authorizer: server.Authorizer, EquivalentResourceMapper: server.EquivalentResourceRegistry, TableConvertor: storage,
			Resource: v1alpha1.SchemeGroupVersion.WithResource(anyKind), Subresource: v1alpha1.Subresource, Kind: v1alpha1.SchemeGroupVersion.WithKind(kind),
			MetaGroupVersion: metav1.SchemeGroupVersion, HubGroupVersion: syncstate.SchemeGroupVersion, MaxRequestBodyBytes: maxBodyBytes,
		}
		scope.FieldManager, err = managedfields.NewDefaultFieldManager(converter, scope.UnsafeConvertor, scheme, scheme, scope.Kind, scope.HubGroupVersion, scope.Subresource, nil)
		instrument := func(method string, handler http.HandlerFunc) http.HandlerFunc {
			return metrics.InstrumentHandlerFunc(method, v1alpha1.GroupName, scope.Kind.Version, anyKind, scope.Subresource, "resource", metrics.APIServerComponent, false, "", handler)
		}
		return map[string]http.HandlerFunc{
			"get":    instrument(http.MethodGet, handlers.GetResource(storage, scope)),
			"update": instrument(http.MethodPut, handlers.UpdateResource(storage, scope, nil)),
			"patch":  instrument(http.MethodPatch, handlers.PatchResource(storage, scope, nil, patchTypes)),
		}, err
	}
	if r.namespaced, err = build("SyncState", storage.Subresource, false); err != nil {
		return err
	}
	r.cluster, err = build("ClusterSyncState", storage.ClusterSubresource, true)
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
	if !strings.Contains(info.Resource, ".") {
		r.stock.ServeHTTP(w, req)
		return
	}

	verbs := r.cluster
	if info.Namespace != "" {
		verbs = r.namespaced
	}
	var refusal *apierrors.StatusError
	switch handler := verbs[info.Verb]; {
	case len(info.Parts) != 3 || info.Subresource != v1alpha1.Subresource:
		refusal = apierrors.NewNotFound(v1alpha1.Resource(info.Resource), info.Name)
		refusal.ErrStatus.Message = "the only path below a kind is <resource>/<name>/syncstate; to list, use syncstates with the field selector spec.target.resource"
	case handler == nil:
		refusal = apierrors.NewMethodNotSupported(v1alpha1.Resource(info.Resource+"/"+info.Subresource), info.Verb)
	default:
		handler(w, req)
		return
	}
	responsewriters.ErrorNegotiated(refusal, r.serializer, v1alpha1.SchemeGroupVersion, w, req)
}
