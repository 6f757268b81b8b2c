// Package admission runs the cluster's ValidatingAdmissionPolicies and validating webhooks on writes to
// sync states. kube-apiserver runs no admission on the requests that it proxies to an aggregated server.
package admission

import (
	"context"
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apiserver/pkg/admission"
	"k8s.io/apiserver/pkg/admission/initializer"
	validatingpolicy "k8s.io/apiserver/pkg/admission/plugin/policy/validating"
	validatingwebhook "k8s.io/apiserver/pkg/admission/plugin/webhook/validating"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/apiserver/pkg/authorization/authorizer"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/util/dryrun"
	"k8s.io/apiserver/pkg/util/feature"
	"k8s.io/client-go/discovery/cached/memory"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/restmapper"
	toolscache "k8s.io/client-go/tools/cache"

	"github.com/syncstate/syncstate/pkg/apis/syncstate"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// discoveryLifetime bounds how long a policy waits for a parameter kind that was installed after it.
const discoveryLifetime = 30 * time.Second

// Validator decides whether writes are admitted. A nil Validator admits all.
type Validator struct {
	policies *validatingpolicy.Plugin
	webhooks *validatingwebhook.Plugin
	chain    admission.ValidationInterface
	objects  admission.ObjectInterfaces
	// configurations hold the cluster's policies and webhook configurations, indexed by byRelevance.
	configurations []toolscache.SharedIndexInformer
}

// Start follows the cluster's policies and webhooks until ctx ends. It does not wait for them, so that
// reads are served even if they cannot be listed. The scheme must convert views to v1alpha1.
func Start(ctx context.Context, cluster *rest.Config, scheme *runtime.Scheme, authz authorizer.Authorizer) (*Validator, error) {
	client, err := kubernetes.NewForConfig(cluster)
	if err != nil {
		return nil, err
	}
	parameters, err := dynamic.NewForConfig(cluster)
	if err != nil {
		return nil, err
	}
	factory := informers.NewSharedInformerFactoryWithOptions(client, 0, informers.WithTransform(dropUnused))
	mapper := restmapper.NewDeferredDiscoveryRESTMapper(memory.NewMemCacheClient(client.Discovery()))

	v := &Validator{
		objects: admission.NewObjectInterfacesFromScheme(scheme),
		configurations: []toolscache.SharedIndexInformer{
			factory.Admissionregistration().V1().ValidatingAdmissionPolicies().Informer(),
			factory.Admissionregistration().V1().ValidatingWebhookConfigurations().Informer(),
		},
	}
	for _, informer := range v.configurations {
		if err := informer.AddIndexers(toolscache.Indexers{byRelevance: indexByRelevance}); err != nil {
			return nil, err
		}
	}
	if v.policies, err = validatingpolicy.NewPlugin(nil); err != nil {
		return nil, err
	}
	if v.webhooks, err = validatingwebhook.NewValidatingAdmissionWebhook(nil); err != nil {
		return nil, err
	}
	dependencies := initializer.New(client, parameters, factory, authz, feature.DefaultFeatureGate, nil, ctx.Done(), mapper)
	dependencies.Initialize(v.policies)
	dependencies.Initialize(v.webhooks)
	if err := errors.Join(v.policies.ValidateInitialization(), v.webhooks.ValidateInitialization()); err != nil {
		return nil, fmt.Errorf("starting admission: %w", err)
	}
	v.chain, _ = admission.WithAudit(admission.NewChainHandler(v.policies, v.webhooks)).(admission.ValidationInterface)

	factory.Start(ctx.Done())
	go wait.Until(mapper.Reset, discoveryLifetime, ctx.Done())
	return v, nil
}

// Active reports whether any policy or webhook may have a say in writes. If not, Validate can be skipped.
func (v *Validator) Active() bool {
	if v == nil {
		return false
	}
	for _, informer := range v.configurations {
		if !informer.HasSynced() {
			return true
		}
		keys, err := informer.GetIndexer().IndexKeys(byRelevance, relevant)
		if err != nil || len(keys) > 0 {
			return true
		}
	}
	return false
}

// Validate admits or denies one write as the caller in ctx. The views must have their names in the
// collections: every route is presented as an UPDATE of a collection, so that one rule covers them all.
func (v *Validator) Validate(ctx context.Context, updated, current *syncstate.SyncState, options *metav1.UpdateOptions) error {
	if !v.policies.WaitForReady() || !v.webhooks.WaitForReady() {
		return apierrors.NewServiceUnavailable("nothing was written: the server has not been able to read the cluster's admission " +
			"policies, their bindings, its validating webhooks and its namespaces: give it the rules in " +
			"artifacts/deploy/server-rbac.yaml, or run it with --admission=false")
	}
	caller, ok := request.UserFrom(ctx)
	if !ok {
		return apierrors.NewInternalError(errors.New("the request has no user"))
	}
	// The copy is not marked as proxied: kube-apiserver has not seen the checks that a policy makes with its authorizer.
	caller = &user.DefaultInfo{Name: caller.GetName(), UID: caller.GetUID(), Groups: caller.GetGroups(), Extra: caller.GetExtra()}

	kind, resource := "SyncState", "syncstates"
	var object, oldObject runtime.Object = updated, current
	if current.Namespace == "" {
		kind, resource = "ClusterSyncState", "clustersyncstates"
		object, oldObject = (*syncstate.ClusterSyncState)(updated), (*syncstate.ClusterSyncState)(current)
	}
	attributes := admission.NewAttributesRecord(object, oldObject, v1alpha1.SchemeGroupVersion.WithKind(kind), current.Namespace, current.Name,
		v1alpha1.SchemeGroupVersion.WithResource(resource), "", admission.Update, options, dryrun.IsDryRun(options.DryRun), caller)
	if err := v.chain.Validate(ctx, attributes, v.objects); err != nil {
		return markDenied(err)
	}
	return nil
}

// markDenied lets clients tell a denial from a missing permission or target: admission chooses its own code.
func markDenied(err error) error {
	var denial *apierrors.StatusError
	if !errors.As(err, &denial) {
		denial = apierrors.NewInternalError(err)
	}
	status := denial.ErrStatus.DeepCopy()
	if status.Details == nil {
		status.Details = &metav1.StatusDetails{}
	}
	cause := metav1.StatusCause{Type: v1alpha1.CauseAdmissionDenied, Message: status.Message}
	if causes := status.Details.Causes; len(causes) == 1 && causes[0].Type == "" {
		// A policy's one cause has no type, and kubectl would print a second as another error.
		causes[0].Type = cause.Type
	} else {
		status.Details.Causes = append(status.Details.Causes, cause)
	}
	return &apierrors.StatusError{ErrStatus: *status}
}
