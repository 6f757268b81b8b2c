package app

import (
	"net/http"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"k8s.io/apiserver/pkg/endpoints/handlers"
	"k8s.io/apiserver/pkg/endpoints/metrics"
	genericserver "k8s.io/apiserver/pkg/server"

	"github.com/syncstate/syncstate/pkg/apis/syncstate"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/registry"
)

// anyKind stands for the resource in metrics, where the caller's own spelling would be an unbounded label.
const anyKind = "{resource}"

var patchTypes = []string{
	string(types.JSONPatchType), string(types.MergePatchType), string(types.StrategicMergePatchType), string(types.ApplyYAMLPatchType),
}

// kindHandlers are the stock handlers for the paths that name a kind of one scope, by verb.
type kindHandlers struct {
	// kind serves "<resource>", and subresource "<resource>/<name>/syncstate".
	kind, subresource map[string]http.HandlerFunc
	listScope         *handlers.RequestScope
}

func newKindHandlers(
	group *genericserver.APIGroupInfo, config *genericserver.Config, viewKind string,
	views registry.SubresourceStorage, lists registry.KindStorage,
) (*kindHandlers, error) {
	scheme := group.Scheme
	listScope := &handlers.RequestScope{
		Namer:      handlers.ContextBasedNaming{Namer: meta.NewAccessor(), ClusterScoped: viewKind == "ClusterSyncState"},
		Serializer: config.Serializer, ParameterCodec: group.ParameterCodec,
		Creater: scheme, Convertor: scheme, Defaulter: scheme, Typer: scheme, UnsafeConvertor: runtime.UnsafeObjectConvertor(scheme),
		Authorizer: config.Authorization.Authorizer, EquivalentResourceMapper: config.EquivalentResourceRegistry, TableConvertor: views,
		Resource: v1alpha1.SchemeGroupVersion.WithResource(anyKind), Kind: v1alpha1.SchemeGroupVersion.WithKind(viewKind),
		MetaGroupVersion: metav1.SchemeGroupVersion, HubGroupVersion: syncstate.SchemeGroupVersion, MaxRequestBodyBytes: maxBodyBytes,
	}
	viewScope := new(*listScope)
	viewScope.Subresource = v1alpha1.Subresource
	converter, err := managedfields.NewTypeConverter(group.StaticOpenAPISpec, false)
	if err != nil {
		return nil, err
	}
	viewScope.FieldManager, err = managedfields.NewDefaultFieldManager(
		converter, viewScope.UnsafeConvertor, scheme, scheme, viewScope.Kind, viewScope.HubGroupVersion, viewScope.Subresource, nil)
	if err != nil {
		return nil, err
	}

	watchTimeout := time.Duration(config.MinRequestTimeout) * time.Second
	// These two stock handlers assign to their own arguments, so each request needs a new one.
	update := func(w http.ResponseWriter, r *http.Request) { handlers.UpdateResource(views, viewScope, nil)(w, r) }
	patch := func(w http.ResponseWriter, r *http.Request) {
		handlers.PatchResource(views, viewScope, nil, patchTypes)(w, r)
	}
	return &kindHandlers{
		listScope: listScope,
		kind: map[string]http.HandlerFunc{
			"list":  instrument("LIST", "", handlers.ListResource(lists, lists, listScope, false, watchTimeout)),
			"watch": instrument("WATCH", "", handlers.ListResource(lists, lists, listScope, true, watchTimeout)),
		},
		subresource: map[string]http.HandlerFunc{
			"get":    instrument(http.MethodGet, v1alpha1.Subresource, handlers.GetResource(views, viewScope)),
			"update": instrument(http.MethodPut, v1alpha1.Subresource, update),
			"patch":  instrument(http.MethodPatch, v1alpha1.Subresource, patch),
		},
	}, nil
}

func instrument(verb, subresource string, handler http.HandlerFunc) http.HandlerFunc {
	return metrics.InstrumentHandlerFunc(verb, v1alpha1.GroupName, v1alpha1.SchemeGroupVersion.Version, anyKind, subresource,
		"resource", metrics.APIServerComponent, false, "", handler)
}
