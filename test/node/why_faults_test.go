//go:build linux

package node

import (
	"fmt"

	realnode "github.com/syncstate/syncstate/hack/node"
)

// fault is one thing that is wrong, in a namespace of its own. "NS" stands for that namespace's name.
type fault struct {
	name string
	// then is a shell command that follows the manifest.
	manifest, then string
	// ask selects what a person would ask about. It defaults to the namespace.
	ask string
	// cause starts the first entry, and the entry also says the rest.
	cause string
	says  []string
}

func service(name, selector string) string {
	return fmt.Sprintf("---\n{apiVersion: v1, kind: Service, metadata: {name: %s}, spec: {selector: {app: %s}, ports: [{port: 443}]}}\n", name, selector)
}

func claim(fields string) string {
	return "{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Mi}}, " + fields + "}}"
}

func claimManifest(fields string) string {
	return "---\n{apiVersion: v1, kind: PersistentVolumeClaim, " + claim(fields)[1:] + "\n"
}

// webhook refuses the pods of the namespace that have the label app=web.
func webhook(kind, service string) string {
	return fmt.Sprintf(`---
{apiVersion: admissionregistration.k8s.io/v1, kind: %sWebhookConfiguration, metadata: {name: NS}, webhooks: [{name: NS.example.com,
  admissionReviewVersions: [v1], sideEffects: None, timeoutSeconds: 1, clientConfig: {service: {namespace: NS, name: %s}},
  namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: NS}}, objectSelector: {matchLabels: {app: web}},
  rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]}]}
`, kind, service)
}

const (
	ingress = `---
{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: shop}, spec: {defaultBackend: {service: {name: web, port: {number: 443}}}}}
`
	unprovisionedClass = "---\n{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: NS}, provisioner: example.com/disks}\n"
	onTheRealNode      = "nodeSelector: {kubernetes.io/hostname: " + realnode.Name + "}, "
	passwordFromSecret = "env: [{name: PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}]"
	// untilRefused keeps a Deployment from being created before kube-apiserver has loaded the webhook.
	untilRefused = "until ! kubectl run probe --image=none -l app=web --dry-run=server -n NS; do sleep 0.2; done; kubectl scale deploy/web --replicas=1 -n NS"
)

var (
	served       = app(serve, "")
	claimedData  = "volumes: [{name: data, persistentVolumeClaim: {claimName: data}}], " + served
	noReplicas   = workload("Deployment", "web", served, "replicas: 0")
	crashingHook = service("hook", "hook") + workload("Deployment", "hook", app(crash, ""), "")
)

var faults = []fault{
	{
		name: "one Secret behind many Deployments",
		manifest: workload("Deployment", "cart", app(serve, passwordFromSecret), "") + workload("Deployment", "search", app(serve, passwordFromSecret), "") +
			workload("Deployment", "web", app(serve, passwordFromSecret), "replicas: 2") + service("web", "web") + ingress,
		cause: "✗ secret/db in NS", says: []string{"holds back 3 deployments: cart, search, web", "holds back service/web", "holds back ingress/shop"},
	},
	{
		name: "a StatefulSet's misspelt ConfigMap",
		manifest: "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}\n" +
			statefulSetOf("volumes: [{name: a, configMap: {name: setings}}], "+app(serve, "volumeMounts: [{name: a, mountPath: /a}]")),
		cause: "✗ configmap/setings in NS", says: []string{"there is configmap/settings", "holds back statefulset/db"},
	},
	{
		name:     "a Secret in a DaemonSet's projected volume",
		manifest: daemonSetOf(onTheRealNode + "volumes: [{name: a, projected: {sources: [{secret: {name: tls}}]}}], " + app(serve, "volumeMounts: [{name: a, mountPath: /a}]")),
		cause:    "✗ secret/tls in NS", says: []string{"holds back daemonset/agent"},
	},
	{
		name:     "the ConfigMap of a run's init container",
		manifest: cronJobOf("initContainers: [" + container("prepare", "true", settingsFromConfigMap) + "], " + served),
		then:     "kubectl create job tonight --from=cronjob/nightly -n NS",
		cause:    "✗ configmap/settings in NS", says: []string{"holds back cronjob/nightly"},
	},
	{
		name:     "a key that a ConfigMap lacks",
		manifest: "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}\n" + service("web", "web") + deploymentOf(app(serve, "env: [{name: A, valueFrom: {configMapKeyRef: {name: a, key: b}}}]")),
		cause:    "✗ deployment/web in NS", says: []string{"couldn't find key b in ConfigMap", "holds back service/web"},
	},
	{name: "a missing claim", manifest: deploymentOf(claimedData), cause: "✗ persistentvolumeclaim/data in NS", says: []string{"holds back deployment/web"}},
	{
		name:     "a claim's missing class",
		manifest: unprovisionedClass + workload("StatefulSet", "db", served, "volumeClaimTemplates: ["+claim("storageClassName: fast")+"]"),
		cause:    "✗ storageclass/fast", says: []string{"StorageClasses:", "holds back persistentvolumeclaim/data-db-0", "holds back statefulset/db"},
	},
	{
		name:     "an ephemeral volume's missing class",
		manifest: podOf("volumes: [{name: a, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Mi}}, storageClassName: scratch}}}}], " + served),
		cause:    "✗ storageclass/scratch", says: []string{"holds back persistentvolumeclaim/solo-a", "holds back pod/solo"},
	},
	{
		name: "a provisioner that is not running", manifest: unprovisionedClass + claimManifest("storageClassName: NS") + deploymentOf(claimedData),
		cause: "… persistentvolumeclaim/data in NS", says: []string{"the provisioner example.com/disks", "holds back deployment/web"},
	},
	{
		name: "a claim's missing volume", manifest: claimManifest("volumeName: NS") + deploymentOf(claimedData),
		cause: "✗ persistentvolume/NS", says: []string{"holds back persistentvolumeclaim/data", "holds back deployment/web"},
	},
	{
		name:     "a clone of a missing claim",
		manifest: unprovisionedClass + claimManifest("storageClassName: NS, dataSource: {kind: PersistentVolumeClaim, name: golden}") + deploymentOf(claimedData),
		cause:    "✗ persistentvolumeclaim/golden in NS", says: []string{"holds back persistentvolumeclaim/data"},
	},
	{
		name: "a missing ServiceAccount", manifest: service("web", "web") + deploymentOf("serviceAccountName: shop, "+served),
		cause: "✗ serviceaccount/shop in NS", says: []string{"holds back deployment/web", "holds back service/web"},
	},
	{
		name: "a missing PriorityClass", manifest: statefulSetOf("priorityClassName: urgent, " + served),
		cause: "✗ priorityclass/urgent", says: []string{"system-cluster-critical", "holds back statefulset/db"},
	},
	{name: "a missing RuntimeClass", manifest: jobOf("runtimeClassName: sandbox, " + served), cause: "✗ runtimeclass/sandbox", says: []string{"holds back job/migrate"}},
	{
		name: "a quota that is used up", manifest: "{apiVersion: v1, kind: ResourceQuota, metadata: {name: small}, spec: {hard: {pods: '0'}}}\n" + noReplicas,
		then:  "kubectl wait quota/small --for=jsonpath={.status.used.pods}=0 --timeout=4m -n NS && kubectl scale deploy/web --replicas=1 -n NS",
		cause: "… resourcequota/small in NS", says: []string{"limited: pods=0", "holds back deployment/web"},
	},
	{
		name: "a mistyped selector", manifest: ingress + service("web", "store") + workload("Deployment", "stores", served, ""),
		cause: "! service/web in NS", says: []string{"no pod has the labels app=store", "has app=stores", "holds back ingress/shop"},
	},
	{
		name: "a route to a misspelt Service", manifest: ingress + service("webs", "web") + deploymentOf(served),
		cause: "! service/web in NS", says: []string{"Missing", "there is service/webs", "holds back ingress/shop"},
	},
	{
		name: "a route to a workload with no replicas", manifest: ingress + service("web", "web") + noReplicas,
		cause: "! service/web in NS", says: []string{"deployment/web would make such pods"},
	},
	{
		name: "a route to a crash", manifest: ingress + service("web", "web") + deploymentOf(app(crash, "")),
		cause: "✗ deployment/web in NS", says: []string{"exit code 7", lastLogLine, "holds back service/web", "holds back ingress/shop"},
	},
	{
		name: "a route to an image that cannot be pulled", manifest: ingress + service("web", "web") + deploymentOf(appWithImage(realnode.UnpullableImage, "")),
		cause: "✗ deployment/web in NS", says: []string{"connection refused", "holds back ingress/shop"},
	},
	{
		name: "a route to pods that are not ready", manifest: ingress + service("web", "web") + deploymentOf(app(serve, closedPortProbe)),
		cause: "… deployment/web in NS", says: []string{"Readiness probe failed", "holds back ingress/shop"},
	},
	{
		name: "an autoscaler's workload without its ConfigMap",
		manifest: deploymentOf(app(serve, settingsFromConfigMap)) + `---
{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: web}, spec: {maxReplicas: 1, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}}`,
		cause: "✗ configmap/settings in NS", says: []string{"holds back horizontalpodautoscaler/web"},
	},
	{
		name: "a webhook whose backend crashes", manifest: webhook("Validating", "hook") + crashingHook + noReplicas, then: untilRefused,
		cause: "✗ deployment/hook in NS", says: []string{lastLogLine, "holds back validatingwebhookconfiguration/NS", "holds back deployment/web"},
	},
	{
		name: "a webhook that was left behind", manifest: webhook("Mutating", "uninstalled") + noReplicas, then: untilRefused,
		cause: "! service/uninstalled in NS", says: []string{"holds back mutatingwebhookconfiguration/NS", "holds back deployment/web"},
	},
	{
		name: "a node that does not report",
		manifest: "{apiVersion: v1, kind: Node, metadata: {name: NS, labels: {pool: NS}}}\n" + service("web", "web") +
			deploymentOf("nodeSelector: {pool: NS}, "+served),
		cause: " node/NS", says: []string{"holds back deployment/web", "holds back service/web"},
	},
	{
		name: "a Helm release's failed hook", manifest: "{apiVersion: v1, kind: ServiceAccount, metadata: {name: shop}}",
		then: "release() { helm upgrade --install shop test/node/testdata/migrating -n NS --set image=" + realnode.BusyboxImage + "; }; release && ! release",
		ask:  "--release shop --compare -n NS", cause: "✗ job/migrate in NS", says: []string{"> no such table", "holds back", "/shop"},
	},
	{
		name:     "a finalizer that holds a namespace",
		manifest: "{apiVersion: v1, kind: ConfigMap, metadata: {name: held, finalizers: [example.com/backup]}}",
		then:     "kubectl delete namespace NS --wait=false",
		cause:    "… configmap/held in NS", says: []string{"example.com/backup", "holds back namespace/NS"},
	},
}

// lateFaults would be a further cause of the others, had they come first.
var lateFaults = []fault{
	{
		name: "an API whose server crashes",
		manifest: crashingHook + `---
{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.NS.example.com}, spec: {group: NS.example.com, version: v1,
  groupPriorityMinimum: 1, versionPriority: 1, insecureSkipTLSVerify: true, service: {namespace: NS, name: hook}}}`,
		ask: "apiservice/v1.NS.example.com service/hook -n NS", cause: "✗ deployment/hook in NS", says: []string{"holds back apiservice/v1.NS.example.com"},
	},
	{
		name: "a cordoned node", manifest: service("web", "web") + workload("Deployment", "web", onTheRealNode+served, "replicas: 0"),
		then:  "kubectl cordon " + realnode.Name + " && kubectl scale deploy/web --replicas=1 -n NS",
		cause: "! node/" + realnode.Name, says: []string{"kubectl uncordon", "holds back deployment/web"},
	},
}

// healthy has what a cluster without trouble has, and a careless reading would report.
var healthy = ingress + service("web", "web") + deploymentOf(served) + statefulSetOf(served) + jobOf(served) + claimManifest("storageClassName: NS") + `---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: NS}, provisioner: example.com/disks, volumeBindingMode: WaitForFirstConsumer}
---
{apiVersion: v1, kind: Service, metadata: {name: elsewhere}, spec: {type: ExternalName, externalName: example.com}}
---
{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: db}, spec: {maxReplicas: 1, scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: db}}}
` + workload("Deployment", "optional", app(serve, "envFrom: [{secretRef: {name: none, optional: true}}]"), "")
