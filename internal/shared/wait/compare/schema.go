package compare

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/runtime"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/kubernetes/scheme"
)

// Kubernetes publishes few of its own defaults. These are the fields that kube-apiserver may fill in, in the common groups.
var (
	commonGroups = sets.New("", "apps", "batch", "autoscaling", "policy", "networking.k8s.io", "rbac.authorization.k8s.io")
	filledIn     = sets.New(strings.Fields(`
		replicas strategy updateStrategy rollingUpdate maxSurge maxUnavailable partition revisionHistoryLimit progressDeadlineSeconds
		podManagementPolicy persistentVolumeClaimRetentionPolicy whenDeleted whenScaled
		dnsPolicy restartPolicy schedulerName terminationGracePeriodSeconds enableServiceLinks serviceAccount serviceAccountName nodeName
		imagePullPolicy pullPolicy terminationMessagePath terminationMessagePolicy resizePolicy hostPort divisor
		timeoutSeconds periodSeconds successThreshold failureThreshold scheme path service
		defaultMode expirationSeconds emptyDir optional volumeMode volumeName persistentVolumeReclaimPolicy
		fsType readOnly cachingMode iscsiInterface keyring pool user storageMode
		parallelism completions completionMode backoffLimit suspend manualSelector podReplacementPolicy
		concurrencyPolicy successfulJobsHistoryLimit failedJobsHistoryLimit
		protocol targetPort nodePort healthCheckNodePort clusterIP clusterIPs ipFamilies ipFamilyPolicy allocateLoadBalancerNodePorts
		sessionAffinity sessionAffinityConfig clientIP externalTrafficPolicy internalTrafficPolicy policyTypes scope
		minReplicas metrics scaleUp scaleDown policies selectPolicy stabilizationWindowSeconds default defaultRequest
		apiGroup apiVersion kind type status`)...)
)

// schema is what is known of a manifest's kind. Each part is looked up only when a difference needs it.
type schema struct {
	gvk runtimeschema.GroupVersionKind
	// typed is the manifest after a round trip through its Go type, or nil if we have none.
	typed func() fields
	// published returns the schemas of the cluster's OpenAPI document, and the kind's among them.
	published func() (all, root gjson.Result)
	err       error
}

func newSchema(ctx context.Context, gvk runtimeschema.GroupVersionKind, wanted fields, cluster Cluster) *schema {
	s := &schema{gvk: gvk, typed: sync.OnceValue(func() fields { return roundTrip(gvk, wanted) })}
	s.published = sync.OnceValues(func() (all, root gjson.Result) {
		var document []byte
		document, s.err = cluster.OpenAPI(ctx)
		all = gjson.GetBytes(document, "components.schemas")
		all.ForEach(func(_, candidate gjson.Result) bool {
			if candidate.Get("x-kubernetes-group-version-kind.0.kind").Str == gvk.Kind {
				root = candidate
			}
			return !root.Exists()
		})
		return all, root
	})
	return s
}

func roundTrip(gvk runtimeschema.GroupVersionKind, wanted fields) fields {
	object, err := scheme.Scheme.New(gvk)
	if err != nil || json.Unmarshal([]byte(encode(wanted)), object) != nil {
		return nil
	}
	stored, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
	return stored
}

func (s *schema) isBuiltIn() bool {
	return scheme.Scheme.IsGroupRegistered(s.gvk.Group) || s.gvk.Group == "apiextensions.k8s.io" || s.gvk.Group == "apiregistration.k8s.io"
}

// stored returns the manifest's value as kube-apiserver would spell it.
func (s *schema) stored(at *path) (value any, typed bool) {
	return at.valueIn(s.typed()), s.typed() != nil
}

// fillsIn reports whether kube-apiserver takes the manifest's empty value for none, and may put in one of its own.
func (s *schema) fillsIn(want any, at *path) bool {
	stored, typed := s.stored(at)
	_, isSwitch := want.(bool)
	return !isSwitch && typed && (stored == nil || at.name == "targetPort") && s.mayBeDefault(at)
}

func (s *schema) mayBeDefault(at *path) bool {
	if !s.isBuiltIn() {
		property, known := s.property(at)
		return !known || property.Get("default").Exists()
	}
	if parent := at.parent; parent != nil && slices.Contains([]string{"data", "binaryData", "labels", "annotations"}, parent.name) {
		return false
	}
	// A Pod's requests default to its limits, and a LimitRange adds both. A ReplicationController's selector defaults to its labels.
	// A Namespace's spec is a finalizer of Kubernetes' own.
	return !commonGroups.Has(s.gvk.Group) || filledIn.Has(at.name) ||
		s.gvk.Kind == "Pod" && strings.Contains(at.String(), ".resources.") || s.gvk.Kind == "LimitRange" ||
		s.gvk.Kind == "ReplicationController" && at.name == "selector" || s.gvk.Kind == "Namespace" && at.name == "spec"
}

// lacks reports whether the cluster's kind has no such field.
func (s *schema) lacks(at *path) bool {
	if stored, _ := s.stored(at); stored != nil {
		return false
	}
	property, known := s.property(at)
	return known && !property.Exists()
}

var anything = gjson.Parse(`{"x-kubernetes-preserve-unknown-fields": true}`)

// property is not known if the cluster publishes no schema.
func (s *schema) property(at *path) (property gjson.Result, known bool) {
	all, root := s.published()
	if at == nil || !root.Exists() {
		return root, root.Exists()
	}
	parent, _ := s.property(at.parent)
	if reference := parent.Get(`[$ref,allOf.0.$ref]|0`).Str; reference != "" {
		parent = all.Get(gjson.Escape(strings.TrimPrefix(reference, "#/components/schemas/")))
	}
	if at.name == "" {
		property = parent.Get("items")
	} else if property = parent.Get("properties." + gjson.Escape(at.name)); !property.Exists() {
		property = parent.Get("additionalProperties")
	}
	if !property.Exists() && parent.Exists() && (!parent.Get("properties").Exists() || parent.Get("x-kubernetes-preserve-unknown-fields").Bool()) {
		return anything, true
	}
	return property, true
}
