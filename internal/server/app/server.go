// Package app puts the aggregated API server together: flags, routes, discovery and authorization.
package app

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	openapinamer "k8s.io/apiserver/pkg/endpoints/openapi"
	genericserver "k8s.io/apiserver/pkg/server"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"

	"github.com/syncstate/syncstate/internal/server/admission"
	"github.com/syncstate/syncstate/internal/server/bindings"
	"github.com/syncstate/syncstate/internal/server/cache"
	"github.com/syncstate/syncstate/internal/server/certificates"
	"github.com/syncstate/syncstate/internal/server/metrics"
	"github.com/syncstate/syncstate/internal/server/upstream"
	"github.com/syncstate/syncstate/internal/shared/apiservice"
	"github.com/syncstate/syncstate/internal/shared/binding"
	"github.com/syncstate/syncstate/internal/shared/version"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
	"github.com/syncstate/syncstate/pkg/generated/openapi"
	"github.com/syncstate/syncstate/pkg/registry"
)

// run serves until ctx ends and the requests have drained.
func run(ctx context.Context, o *options) error {
	klog.FromContext(ctx).Info("Starting", "version", version.String())
	// The cache and the certificates must outlive ctx: the server keeps answering through its shutdown delay.
	background, stopBackground := context.WithCancel(context.WithoutCancel(ctx))
	defer stopBackground()

	cluster, err := clusterConfig(o.kubeconfig)
	if err != nil {
		return err
	}
	targets, err := upstream.New(cluster)
	if err != nil {
		return err
	}
	manager, err := bindings.NewManager(cluster, o.fileSources, o.bindingCheckInterval)
	if err != nil {
		return err
	}
	apiService, err := apiservice.NewClient(cluster)
	if err != nil {
		return err
	}
	table, watchCache := bindings.NewTable(), cache.New(targets)
	metrics.Register(watchCache.Collector())

	scheme := newScheme()
	codecs := serializer.NewCodecFactory(scheme)
	config, err := o.genericConfig(scheme, codecs)
	if err != nil {
		return err
	}
	if config.SecureServing.Cert == nil {
		issuer, err := certificates.NewIssuer(cluster, apiService, o.certificates)
		if err != nil {
			return err
		}
		if err := issuer.Start(ctx, background); err != nil {
			return err
		}
		config.SecureServing.Cert = issuer
	}
	certificates.ExportExpiry(config.SecureServing.Cert)
	load := &initialLoad{bindingsLoaded: table.Loaded, kindsLoading: watchCache.Loading, deadline: time.Now().Add(o.initialLoadTimeout)}
	config.AddReadyzChecks(readinessChecks(load, &config.Authentication)...)

	dependencies := registry.Dependencies{Bindings: table, Cache: watchCache, Upstream: targets}
	if o.admission {
		dependencies.Admission, err = admission.Start(background, cluster, scheme, config.Authorization.Authorizer)
		if err != nil {
			return err
		}
	}
	storage := registry.New(dependencies)
	routes := &routes{serializer: config.Serializer, bindings: table}
	loaded := &loadedBindings{}
	config.BuildHandlerChainFunc = func(stock http.Handler, c *genericserver.Config) http.Handler {
		routes.stock = stock
		handler := withClosingWatches(withBodyLimits(loaded.before(routes, c.Serializer), c.Serializer))
		handler = withFrontProxyCA(genericserver.DefaultBuildHandlerChain(handler, c), c)
		return withAbort(withClosingAtShutdown(handler, ctx.Done()))
	}
	server, err := config.Complete(nil).New("syncstate", genericserver.NewEmptyDelegate())
	if err != nil {
		return err
	}
	group := genericserver.NewDefaultAPIGroupInfo(v1alpha1.GroupName, scheme, runtime.NewParameterCodec(scheme), codecs)
	group.NegotiatedSerializer = config.Serializer
	group.VersionedResourcesStorageMap[v1alpha1.SchemeGroupVersion.Version] = storage.Collections
	if err := server.InstallAPIGroup(&group); err != nil {
		return fmt.Errorf("installing the collections: %w", err)
	}
	if err := routes.installKinds(&group, storage, config); err != nil {
		return fmt.Errorf("installing the routes of kinds: %w", err)
	}
	routes.discovery = newDiscovery(server, table, apiService)

	go routes.discovery.notifyAggregator(background)
	go manager.Run(background, func(set *binding.Set) {
		routes.discovery.update(background, set)
		// The cache goes first, so that it has every binding that a request can find in the table.
		watchCache.Apply(background, set)
		table.Replace(set)
		loaded.set.Store(set)
	})
	return server.PrepareRun().RunWithContext(ctx)
}

func (o *options) genericConfig(scheme *runtime.Scheme, codecs serializer.CodecFactory) (*genericserver.Config, error) {
	config := genericserver.NewConfig(codecs)
	config.Serializer = newEncodings(codecs)
	config.EnableProfiling = o.profiling

	namer := openapinamer.NewDefinitionNamer(scheme)
	config.OpenAPIConfig = genericserver.DefaultOpenAPIConfig(openapi.GetOpenAPIDefinitions, namer)
	config.OpenAPIV3Config = genericserver.DefaultOpenAPIV3Config(openapi.GetOpenAPIDefinitions, namer)
	config.OpenAPIConfig.Info.Title, config.OpenAPIV3Config.Info.Title = "syncstate", "syncstate"

	if err := o.generic.ApplyTo(config); err != nil {
		return nil, err
	}
	if err := o.serving.ApplyToConfig(config); err != nil {
		return nil, err
	}
	if err := o.authentication.ApplyTo(&config.Authentication, config.SecureServing, config.OpenAPIConfig); err != nil {
		return nil, err
	}
	markFrontProxy(&config.Authentication)
	var err error
	if config.Authorization.Authorizer, err = newAuthorizer(o.authorization); err != nil {
		return nil, err
	}
	return config, o.audit.ApplyTo(config)
}

func clusterConfig(kubeconfig string) (*rest.Config, error) {
	config, err := rest.InClusterConfig()
	if kubeconfig != "" {
		config, err = clientcmd.BuildConfigFromFlags("", kubeconfig)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot find the cluster: run in a pod, or pass a readable --kubeconfig: %w", err)
	}
	// The in-flight limits bound these calls, and kube-apiserver's priority level paces them.
	config.QPS = -1
	config.UserAgent = "syncstate/" + version.String()
	// Decompressing costs more than the bytes do inside a cluster.
	config.DisableCompression = true
	return config, nil
}
