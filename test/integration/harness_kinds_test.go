package integration

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/hack/cluster"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// secret is in every target's spec. No answer of the server may ever hold it.
const secret = "top-secret-spec"

// Status schemas.
const (
	usualStatus = `{type: object, properties: {owner: {type: string}, syncStatus: {type: object, properties: {
		lastSyncedGeneration: {type: integer}, observedGeneration: {type: integer}, phase: {type: string}, detail: {type: string}}}}}`
	freeStatus = `{type: object, x-kubernetes-preserve-unknown-fields: true}`
)

// States of bindings.
const (
	usualPaths    = `generationPath: syncStatus.lastSyncedGeneration, phasePath: syncStatus.phase, detailPath: syncStatus.detail`
	usualState    = `{type: status, verbosity: detail, statusConfig: {` + usualPaths + `}}`
	observedState = `{type: status, verbosity: detail, statusConfig: {` + usualPaths + `, observedGenerationPath: syncStatus.observedGeneration}}`
)

// kind is a custom kind, Widget, in a group of its own.
type kind struct {
	group, name, plural string
	status              string
	clusterScoped       bool
	noStatusSubresource bool
}

var toys = &kind{group: "example.com", name: "Toy", plural: "toys"}

// newKind installs a kind and grants the server its permissions on it.
func newKind(t *testing.T, k kind) *kind {
	t.Helper()
	named := nameKind(k)
	named.install(t)
	named.grant(t, true)
	return named
}

func nameKind(k kind) *kind {
	k.group, k.name, k.plural = uniqueName("g")+".example.com", "Widget", "widgets"
	return &k
}

func (k *kind) resource() string { return k.plural + "." + k.group }

func (k *kind) crd() string {
	scope, subresources := "Namespaced", "{status: {}}"
	if k.clusterScoped {
		scope = "Cluster"
	}
	if k.noStatusSubresource {
		subresources = "{}"
	}
	return fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %s}, spec: {
		group: %s, scope: %s, names: {kind: %s, plural: %s}, versions: [{name: v1, served: true, storage: true, subresources: %s,
		schema: {openAPIV3Schema: {type: object, properties: {spec: %s, status: %s}}}}]}}`,
		k.resource(), k.group, scope, k.name, k.plural, subresources, freeStatus, cmp.Or(k.status, usualStatus))
}

// install creates or changes the CRD, and waits until it is served and its schema published.
func (k *kind) install(t *testing.T) {
	t.Helper()
	// Some tests share an operator's kind, and the one before may have only just deleted it.
	eventually(t, func() error {
		return lacks(call(t, plane.Admin, http.MethodGet, "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/"+k.resource(), "", "").body, `"deletionTimestamp"`)
	})
	apply(t, k.crd())
	eventually(t, func() error {
		if _, err := k.client("").List(t.Context(), metav1.ListOptions{}); err != nil {
			return err
		}
		return holds(call(t, plane.Admin, http.MethodGet, "/openapi/v3", "", "").body, k.group+"/v1")
	})
}

func (k *kind) uninstall(t *testing.T) {
	t.Helper()
	kubectl(t, "delete", "crd", k.resource())
}

// grant sets the server's permissions on the kind, and waits until they hold.
func (k *kind) grant(t *testing.T, write bool) {
	t.Helper()
	rules := fmt.Sprintf(`{apiGroups: [%s], resources: [%s], verbs: [get, list, watch]}`, k.group, k.plural)
	if write {
		rules += fmt.Sprintf(`, {apiGroups: [%s], resources: [%s/status], verbs: [patch]}`, k.group, k.plural)
	}
	k.setRules(t, rules, true, write)
}

func (k *kind) revoke(t *testing.T) {
	t.Helper()
	k.setRules(t, "", false, false)
}

func (k *kind) setRules(t *testing.T, rules string, read, write bool) {
	t.Helper()
	apply(t, fmt.Sprintf(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole,
		metadata: {name: %s, labels: {%s: "true"}}, rules: [%s]}`, k.resource(), configv1alpha1.AggregateToServerLabel, rules))
	server := "system:serviceaccount:" + cluster.Namespace + ":" + cluster.Name
	awaitAccess(t, server, access{Verb: "list", Group: k.group, Resource: k.plural}, read)
	awaitAccess(t, server, access{Verb: "patch", Group: k.group, Resource: k.plural, Subresource: "status"}, write)
}

// spec is a binding's spec. more adds to its resource.
func (k *kind) spec(state, more string) string {
	return fmt.Sprintf(`resource: {group: %s, kind: %s, %s}, state: %s`, k.group, k.name, more, state)
}

// entry is a binding as an entry of the config file.
func (k *kind) entry(state, more string) string {
	return fmt.Sprintf("- {id: %s, %s}\n", uniqueName("entry"), k.spec(state, more))
}

// bind creates a SyncStateBinding and waits until it is Ready.
func (k *kind) bind(t *testing.T, state string) string {
	t.Helper()
	name := createBinding(t, k.spec(state, ""))
	awaitBinding(t, name, configv1alpha1.ReasonBound)
	// The first list comes after Ready, and would show in watches that the test is about to open.
	eventually(t, func() error { return call(t, plane.Admin, http.MethodGet, k.collection(""), "", "").is(http.StatusOK) })
	return name
}

func createBinding(t *testing.T, spec string) string {
	t.Helper()
	name := uniqueName("binding")
	setBinding(t, name, spec)
	t.Cleanup(func() { deleteBinding(t, name) })
	return name
}

func setBinding(t *testing.T, name, spec string) {
	t.Helper()
	apply(t, fmt.Sprintf(`{apiVersion: config.syncstate.dev/v1alpha1, kind: SyncStateBinding, metadata: {name: %s}, spec: {%s}}`, name, spec))
}

// deleteBinding waits until no replica has the binding, whose going would end the next test's watches.
func deleteBinding(t *testing.T, name string) {
	t.Helper()
	ctx := context.WithoutCancel(t.Context())
	if err := admin.ConfigV1alpha1().SyncStateBindings().Delete(ctx, name, metav1.DeleteOptions{}); !apierrors.IsNotFound(err) {
		check(t, err)
	}
	for _, replica := range serving.replicas {
		eventually(t, func() error { return lacks(must(replica.Get(ctx, "/metrics"))(t), `binding="`+name+`"`) })
	}
}

// awaitBinding waits for a reason of the Ready condition, and for parts of its message.
func awaitBinding(t *testing.T, name, reason string, parts ...string) (ready *metav1.Condition) {
	t.Helper()
	eventually(t, func() error {
		binding := must(admin.ConfigV1alpha1().SyncStateBindings().Get(t.Context(), name, metav1.GetOptions{}))(t)
		ready = meta.FindStatusCondition(binding.Status.Conditions, configv1alpha1.ConditionReady)
		if ready == nil || ready.Reason != reason || ready.ObservedGeneration != binding.Generation {
			return fmt.Errorf("binding %s is %+v, want the reason %s", name, ready, reason)
		}
		return holds(ready.Message, parts...)
	})
	return ready
}

func (k *kind) client(namespace string) dynamic.ResourceInterface {
	return objects.Resource(schema.GroupVersionResource{Group: k.group, Version: "v1", Resource: k.plural}).Namespace(namespace)
}

const apiPath = "/apis/syncstate.dev/v1alpha1"

func (k *kind) collection(namespace string) string {
	path := apiPath + "/syncstates"
	if k.clusterScoped {
		path = apiPath + "/clustersyncstates"
	} else if namespace != "" {
		path = apiPath + "/namespaces/" + namespace + "/syncstates"
	}
	return path + "?fieldSelector=spec.target.resource%3D" + k.resource()
}

// object is one target.
type object struct {
	*kind
	namespace, name string
}

func (k *kind) create(t testing.TB, namespace, name string) object {
	t.Helper()
	o := object{k, namespace, name}
	must(o.tryCreate(t.Context()))(t)
	return o
}

func (o object) tryCreate(ctx context.Context) (*unstructured.Unstructured, error) {
	return o.client(o.namespace).Create(ctx, &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": o.group + "/v1", "kind": o.kind.name, "metadata": map[string]any{"name": o.name}, "spec": map[string]any{"color": secret},
	}}, metav1.CreateOptions{})
}

func (o object) viewName() string { return v1alpha1.JoinName(o.resource(), o.name) }

// subresource and inCollection are the two paths of the object's view.
func (o object) subresource() string {
	if o.namespace == "" {
		return apiPath + "/" + o.resource() + "/" + o.name + "/syncstate"
	}
	return apiPath + "/namespaces/" + o.namespace + "/" + o.resource() + "/" + o.name + "/syncstate"
}

func (o object) inCollection() string {
	collection, _, _ := strings.Cut(o.collection(o.namespace), "?")
	return collection + "/" + o.viewName()
}

// tryPatch merges YAML into the target, as its owner would.
func (o object) tryPatch(ctx context.Context, patch string, subresources ...string) (*unstructured.Unstructured, error) {
	data, err := yaml.YAMLToJSON([]byte(patch))
	if err != nil {
		return nil, err
	}
	return o.client(o.namespace).Patch(ctx, o.name, types.MergePatchType, data, metav1.PatchOptions{}, subresources...)
}

func (o object) patch(t testing.TB, patch string) *unstructured.Unstructured {
	t.Helper()
	return must(o.tryPatch(t.Context(), patch))(t)
}

func (o object) setStatus(t testing.TB, status string) *unstructured.Unstructured {
	t.Helper()
	return must(o.tryPatch(t.Context(), "status: "+status, "status"))(t)
}

func (o object) markSynced(t testing.TB) {
	t.Helper()
	o.setStatus(t, fmt.Sprintf("{syncStatus: {lastSyncedGeneration: %d, phase: Finished}}", o.get(t).GetGeneration()))
}

func (o object) changeSpec(t testing.TB) {
	t.Helper()
	o.patch(t, fmt.Sprintf("spec: {color: %s}", uniqueName(secret)))
}

func (o object) get(t testing.TB) *unstructured.Unstructured {
	t.Helper()
	return must(o.client(o.namespace).Get(t.Context(), o.name, metav1.GetOptions{}))(t)
}

func (o object) delete(t testing.TB) {
	t.Helper()
	check(t, o.client(o.namespace).Delete(t.Context(), o.name, metav1.DeleteOptions{}))
}

// statusIs compares the target's whole status with YAML.
func (o object) statusIs(t testing.TB, want string) error {
	t.Helper()
	return same(string(must(json.Marshal(o.get(t).Object["status"]))(t)), string(must(yaml.YAMLToJSON([]byte(want)))(t)))
}

func (o object) view(t testing.TB) *v1alpha1.SyncState {
	t.Helper()
	return call(t, plane.Admin, http.MethodGet, o.subresource(), "", "").view(t)
}

// write sends a merge patch, given as YAML, to the subresource as the administrator.
func (o object) write(t testing.TB, patch string, query ...string) response {
	t.Helper()
	return call(t, plane.Admin, http.MethodPatch, o.subresource()+"?"+strings.Join(query, "&"), types.MergePatchType, toJSON(t, patch))
}

func toJSON(t testing.TB, text string) string {
	t.Helper()
	return string(must(yaml.YAMLToJSON([]byte(strings.ReplaceAll(text, "\t", " "))))(t))
}

func everything(namespace string) string { return apiPath + "/namespaces/" + namespace + "/syncstates" }

const finished = "status: {lastSyncedGeneration: 1, phase: Finished}"
