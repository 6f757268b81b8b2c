package compare

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"
)

// anyValue stands for a default that is allocated, or that we cannot work out.
const anyValue = "?"

// Kubernetes publishes few of its own defaults. These are what kube-apiserver fills in for tabledGroups, by a field's name, which
// may follow its kind or its parent. The fields of an object have entries of their own.
var (
	tabledGroups = []string{
		"", "apps", "batch", "autoscaling", "policy", "networking.k8s.io", "rbac.authorization.k8s.io", "storage.k8s.io", "scheduling.k8s.io",
		"admissionregistration.k8s.io", "apiextensions.k8s.io", "apiregistration.k8s.io",
	}
	builtInDefaults = parseDefaults(`
		replicas=1 revisionHistoryLimit=10 progressDeadlineSeconds=600 podManagementPolicy=OrderedReady
		strategy={} updateStrategy={} strategy.type=RollingUpdate updateStrategy.type=RollingUpdate rollingUpdate={}
		Deployment.maxSurge=25% Deployment.maxUnavailable=25% rollingUpdate.maxSurge=0 rollingUpdate.maxUnavailable=1 partition=0
		persistentVolumeClaimRetentionPolicy={} whenDeleted=Retain whenScaled=Retain ReplicationController.selector=?
		volumeClaimTemplates.apiVersion=? volumeClaimTemplates.kind=? volumeClaimTemplates.status=?
		dnsPolicy=ClusterFirst spec.restartPolicy=Always schedulerName=default-scheduler terminationGracePeriodSeconds=30
		enableServiceLinks=true securityContext={} resources={}
		Pod.serviceAccount=default Pod.serviceAccountName=default Pod.nodeName=? Pod.requests={}
		terminationMessagePath=/dev/termination-log terminationMessagePolicy=File resizePolicy=? divisor=0 fieldRef.apiVersion=v1 protocol=TCP
		timeoutSeconds=1 periodSeconds=10 successThreshold=1 failureThreshold=3 httpGet.scheme=HTTP httpGet.path=/ grpc.service=
		defaultMode=420 expirationSeconds=3600 emptyDir={} hostPath.type= optional=false readOnly=false
		volumeMode=Filesystem volumeName=? persistentVolumeReclaimPolicy=Retain azureDisk.fsType=ext4 azureDisk.kind=Shared cachingMode=ReadWrite
		scaleIO.fsType=xfs storageMode=ThinProvisioned iscsiInterface=default keyring=/etc/ceph/keyring rbd.pool=rbd rbd.user=admin
		parallelism=1 completions=1 completionMode=NonIndexed backoffLimit=6|2147483647 suspend=false manualSelector=false onPodConditions.status=True
		concurrencyPolicy=Allow successfulJobsHistoryLimit=3 failedJobsHistoryLimit=1
		Service.type=ClusterIP nodePort=? healthCheckNodePort=? clusterIP=? clusterIPs=? ipFamilies=? ipFamilyPolicy=SingleStack|RequireDualStack
		sessionAffinity=None sessionAffinityConfig={} clientIP={} clientIP.timeoutSeconds=10800
		externalTrafficPolicy=Cluster internalTrafficPolicy=Cluster allocateLoadBalancerNodePorts=true
		minReplicas=1 targetCPUUtilizationPercentage=80 scaleUp={} scaleDown={} selectPolicy=Max
		metrics=[{"resource":{"name":"cpu","target":{"averageUtilization":80,"type":"Utilization"}},"type":"Resource"}]
		scaleUp.policies=[{"periodSeconds":15,"type":"Pods","value":4},{"periodSeconds":15,"type":"Percent","value":100}]
		scaleDown.policies=[{"periodSeconds":15,"type":"Percent","value":100}]
		scaleUp.stabilizationWindowSeconds=0 scaleDown.stabilizationWindowSeconds=300
		Secret.type=Opaque Namespace.spec=? LimitRange.default={} LimitRange.defaultRequest={} roleRef.apiGroup=? subjects.apiGroup=?
		IngressClass.scope=Cluster preemptionPolicy=PreemptLowerPriority reclaimPolicy=Delete volumeBindingMode=Immediate
		attachRequired=true podInfoOnMount=false storageCapacity=false requiresRepublish=false seLinuxMount=false preventPodSchedulingIfMissing=false
		fsGroupPolicy=ReadWriteOnceWithFSType volumeLifecycleModes=["Persistent"]
		failurePolicy=Fail matchPolicy=Equivalent reinvocationPolicy=Never webhooks.timeoutSeconds=10 service.port=443 scope=* objectSelector={}
		webhooks.namespaceSelector={} matchConstraints.namespaceSelector={} matchResources.namespaceSelector={}
		names.singular=? names.listKind=? conversion={} conversion.strategy=None`)
)

func parseDefaults(text string) map[string][]string {
	table := map[string][]string{}
	for entry := range strings.FieldsSeq(text) {
		name, values, _ := strings.Cut(entry, "=")
		table[name] = strings.Split(values, "|")
	}
	return table
}

func (s *schema) isDefault(have any, at *path) bool {
	defaults := s.defaultsAt(at)
	return slices.Contains(defaults, anyValue) || slices.Contains(defaults, spell(have))
}

func spell(value any) string {
	if text, isText := value.(string); isText {
		return text
	}
	return encode(value)
}

// defaultsAt spells what may become of a field that the manifest leaves out. It returns nil if that stays absent.
func (s *schema) defaultsAt(at *path) []string {
	switch {
	case at.isInMetadata():
	case !s.isBuiltIn():
		return s.publishedDefaultsAt(at)
	case !slices.Contains(tabledGroups, s.gvk.Group):
		return []string{anyValue}
	}
	// The parent of a field of a list's item is that list.
	parent := at.parent
	for parent != nil && parent.name == "" {
		parent = parent.parent
	}
	var defaults []string
	if value := s.derivedDefaultAt(at); value != nil {
		defaults = append(defaults, spell(value))
	}
	parent = cmp.Or(parent, &path{})
	if slices.Contains([]string{"data", "binaryData", "labels", "annotations", "matchLabels", "nodeSelector", "selector", "properties"}, parent.name) {
		return defaults
	}
	for _, name := range []string{s.gvk.Kind + "." + at.name, parent.name + "." + at.name, at.name} {
		if values := builtInDefaults[name]; values != nil {
			return append(defaults, values...)
		}
	}
	if stored, _ := s.stored(at); stored != nil && defaults == nil {
		// Its Go type never omits it.
		return []string{spell(stored)}
	}
	return defaults
}

var untaggedOrLatest = regexp.MustCompile(`^[^@]*:latest(@|$)|^([^@]*/)?[^:@/]*$`)

// derivedDefaultAt returns a default that follows from the manifest's other fields, or nil.
func (s *schema) derivedDefaultAt(at *path) any {
	// beside returns a field of the object that is some steps above.
	beside := func(steps int, name string) any {
		above := at
		for ; steps > 0 && above != nil; steps-- {
			above = above.parent
		}
		return (&path{parent: above, name: name}).valueIn(s.manifest)
	}
	choose := func(condition bool, ifSo, otherwise any) any {
		if condition {
			return ifSo
		}
		return otherwise
	}
	if kind := s.gvk.Kind; (kind == "Job" || kind == "ReplicationController") && at.parent.String() == "metadata.labels" && isEmpty(beside(2, "labels")) {
		labels, _, _ := unstructured.NestedFieldNoCopy(s.manifest, "spec", "template", "metadata", "labels")
		return at.stepFrom(labels)
	}
	if s.gvk.Kind == "Pod" && strings.HasPrefix(at.String(), "spec.resources.") {
		// They are summed up from its containers'.
		return anyValue
	} else if s.gvk.Kind == "Pod" && at.parent != nil && at.parent.name == "requests" {
		limits, _ := s.stored(&path{parent: at.parent.parent, name: "limits"})
		return at.stepFrom(limits)
	}
	if s.gvk.Kind == "LimitRange" && at.parent != nil && strings.HasPrefix(at.parent.name, "default") {
		bound := func(name string) any {
			bounds, _ := s.stored(&path{parent: at.parent.parent, name: name})
			return at.stepFrom(bounds)
		}
		return cmp.Or(bound("default"), bound("max"), bound("min"))
	}
	switch at.name {
	case "imagePullPolicy", "pullPolicy":
		return choose(untaggedOrLatest.MatchString(textOf(beside(1, "image"))+textOf(beside(1, "reference"))), "Always", "IfNotPresent")
	case "serviceAccount", "serviceAccountName":
		return cmp.Or(beside(1, "serviceAccountName"), beside(1, "serviceAccount"))
	case "targetPort":
		return beside(1, "port")
	case "hostPort":
		return choose(beside(5, "hostNetwork") == true, beside(1, "containerPort"), nil)
	case "podReplacementPolicy":
		return choose(beside(1, "podFailurePolicy") != nil, "Failed", "TerminatingOrFailed")
	case "policyTypes":
		return choose(isEmpty(beside(1, "egress")), `["Ingress"]`, `["Ingress","Egress"]`)
	}
	return nil
}

func (s *schema) publishedDefaultsAt(at *path) []string {
	if _, known := s.property(at); !known {
		return []string{anyValue}
	}
	switch value := s.publishedDefaultAt(at); {
	case value == nil:
		return nil
	case strings.HasPrefix(encode(value), "[{"):
		// The items come to have defaults of their own.
		return []string{anyValue}
	default:
		return []string{spell(value)}
	}
}

func (s *schema) publishedDefaultAt(at *path) (value any) {
	if at.parent.valueIn(s.manifest) == nil {
		value = at.stepFrom(s.publishedDefaultAt(at.parent))
	}
	if property, _ := s.property(at); value == nil {
		// With no default, it stays nil.
		_ = json.Unmarshal([]byte(property.Get("default").Raw), &value)
	}
	return value
}
