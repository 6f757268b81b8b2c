package integration

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/syncstate/syncstate/hack/cluster"
)

// kubectl writes as these tools do. Helm 3 creates, and then patches.
const (
	byClientSide = "apply"
	byServerSide = "apply --server-side"
	byCreate     = "create"
	byPipeline   = "apply --server-side --field-manager=pipeline"
	byHelm3      = "create --field-manager=helm"
	byHelm4      = "apply --server-side --field-manager=helm"
	byFlux       = "apply --server-side --field-manager=kustomize-controller"
	byArgoCD     = "apply --field-manager=argocd-controller"
)

// history is what has happened to one object, and then a manifest that must match it or differ at a path.
type history struct {
	name, way, applied string
	// then is a script, in which k is kubectl in the object's namespace, and $manifest the manifest's file.
	then string
	// manifest is what was applied, unless it is set.
	manifest, want string
	// admission is a webhook's patch of each write that holds the text ifHolds.
	admission, ifHolds string
	// needsDryRun says that only a caller who may patch can tell that it matches.
	needsDryRun bool
}

func (h history) play(t *testing.T) (namespace, manifest string) {
	t.Helper()
	namespace, manifest = newNamespace(t), h.manifest
	if manifest == "" {
		manifest = h.applied
	}
	if strings.Contains(manifest, "kind: Pod,") {
		eventually(t, func() error { return holds(kubectl(t, "get", "serviceaccounts", "-n", namespace), "default") })
	}
	if h.admission != "" {
		mutate(t, namespace, func(object string) string {
			if !strings.Contains(object, h.ifHolds) {
				return "[]"
			}
			return toJSON(t, h.admission)
		})
	}
	placed := strings.NewReplacer("NAMESPACE", namespace)
	manifest = placed.Replace("---\n" + manifest)
	t.Cleanup(func() {
		_, _ = plane.Kubectl(context.Background(), manifest, "delete", "-f", "-", "-n", namespace, "--wait=false")
	})
	shell(t, `set -e; k() { kubectl -n %s "$@"; }; manifest=%s; k %s -f %s; %s`,
		namespace, writeFile(t, manifest), h.way, writeFile(t, placed.Replace("---\n"+h.applied)), placed.Replace(h.then)).ends(t, 0)
	return namespace, manifest
}

// checkHistories asks as a reader and as the administrator, whose dry run must not explain a difference away.
func checkHistories(t *testing.T, histories []history) {
	reader := newUser(t, "", readEverything)
	for _, h := range histories {
		t.Run(h.name, func(t *testing.T) {
			ns, manifest := h.play(t)
			for _, caller := range []*user{reader, {name: "the administrator", kubeconfig: plane.Kubeconfig}} {
				differing := notApplied(t, caller, ns, must(cluster.Decode(manifest))(t)...)
				if differs := h.want != "" || h.needsDryRun && caller == reader; (len(differing) > 0) != differs || !strings.Contains(fmt.Sprint(differing), h.want) {
					t.Errorf("for %s the differences are %v, want %q", caller.name, differing, h.want)
				}
			}
		})
	}
}

func settingsWith(metadata string) string {
	return `{apiVersion: v1, kind: ConfigMap, metadata: {name: a, ` + metadata + `}, data: {a: b}}`
}

func deploymentWith(spec, pod, container string) string {
	return fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {%s selector: {matchLabels: {app: a}},
		template: {metadata: {labels: {app: a}}, spec: {%s containers: [{name: app, image: "app:1", %s}]}}}}`, spec, pod, container)
}

func serviceWith(spec, port string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {%s ports: [{port: 80, %s}]}}`, spec, port)
}

// newGadgets installs a kind that has a schema, and returns what makes its manifests.
func newGadgets(t *testing.T) (gadgetWith func(spec string) string) {
	t.Helper()
	group := uniqueName("g") + ".example.com"
	apply(t, fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: gadgets.%s}, spec: {
		group: %[1]s, scope: Namespaced, names: {kind: Gadget, plural: gadgets}, versions: [{name: v1, served: true, storage: true, subresources: {status: {}},
		schema: {openAPIV3Schema: {type: object, properties: {status: {type: object, properties: {seen: {type: boolean}}}, spec: {type: object, properties: {
			size: {type: integer}, enabled: {type: boolean}, note: {type: string}, mode: {type: string, default: safe},
			retry: {type: object, default: {limit: 3}, properties: {limit: {type: integer}, pause: {type: string, default: 1s}}},
			options: {type: object, additionalProperties: {type: string}},
			rules: {type: array, items: {type: object, properties: {path: {type: string}, exact: {type: boolean}, weight: {type: integer, default: 1}}}}
		}}}}}}]}}`, group))
	eventually(t, func() error {
		return call(t, plane.Admin, http.MethodGet, "/openapi/v3/apis/"+group+"/v1", "", "").is(http.StatusOK, "Gadget")
	})
	awaitDiscovery(t, &kind{group: group})
	return func(spec string) string {
		return fmt.Sprintf(`{apiVersion: %s/v1, kind: Gadget, metadata: {name: a}, spec: {%s}}`, group, spec)
	}
}

func TestPluginComparesAfterOtherTools(t *testing.T) {
	serve(t, setup{})
	const placeholder = `{apiVersion: v1, kind: Secret, metadata: {name: a, labels: {app: a}}, data: null}`
	plain := deploymentWith("", "", "resources: null")
	checkHistories(t, []history{
		{name: "a default that Flux's manifest drops", way: byFlux, applied: serviceWith("type: NodePort,", ""), manifest: serviceWith("", ""), want: "spec.type"},
		{name: "what Flux sends beyond the manifest", way: byFlux, applied: deploymentWith("strategy: {},", "", "resources: null"), manifest: plain},
		{
			name: "a null that Flux sends", way: byFlux, applied: deploymentWith("", "", "livenessProbe: {grpc: {port: 81, service: null}}"),
			manifest: deploymentWith("", "", "livenessProbe: {grpc: {port: 81}}"),
		},
		{name: "a zero that Flux's manifest drops", way: byFlux, applied: deploymentWith("replicas: 0,", "", ""), manifest: plain, want: "spec.replicas"},
		{name: "a null", way: byServerSide, applied: plain},
		{
			name: "an annotation from before an autoscaler", way: byClientSide, applied: deploymentWith("replicas: 2,", "", "resources: null"), manifest: plain,
			then: `k patch deploy/a --subresource=scale --field-manager=autoscaler --type=merge -p '{"spec": {"replicas": 3}}'`,
		},
		{
			name: "a Secret that a webhook fills", way: byHelm3, applied: placeholder,
			then: `k patch secret/a --field-manager=webhook -p '{"stringData": {"a": "1", "b": "2", "c": "3"}}'`,
		},
		{name: "a recorded command", way: "apply --record", applied: plain},
	})
}

func TestPluginComparesLabelsAndAnnotations(t *testing.T) {
	serve(t, setup{})
	(&kind{group: "kustomize.toolkit.fluxcd.io", name: "Kustomization", plural: "kustomizations"}).install(t)
	(&kind{group: "argoproj.io", name: "Application", plural: "applications"}).install(t)
	awaitDiscovery(t, &kind{group: "argoproj.io"})
	const (
		byHand     = "k label cm/a hand=made; k annotate cm/a hand=made"
		helmLabel  = "app.kubernetes.io/managed-by: Helm"
		helmNotes  = "meta.helm.sh/release-name: a, meta.helm.sh/release-namespace: NAMESPACE"
		fluxLabels = "kustomize.toolkit.fluxcd.io/name: a, kustomize.toolkit.fluxcd.io/namespace: NAMESPACE"
		argoNote   = `argocd.argoproj.io/tracking-id: "NAMESPACE_a:/ConfigMap:NAMESPACE/a"`
		flux       = `echo '{"apiVersion": "kustomize.toolkit.fluxcd.io/v1", "kind": "Kustomization", "metadata": {"name": "a"},
			"spec": {"path": "tier", "commonMetadata": {"labels": {"team": "shop"}},
			"patches": [{"patch": "[{op: add, path: /metadata/annotations/example.com~1patched, value: a}]"}]}}' | k create -f -;`
		argoCD = `echo '{"apiVersion": "argoproj.io/v1", "kind": "Application", "metadata": {"name": "a"},
			"spec": {"sources": [{"path": "tier", "kustomize": {"commonLabels": {"team": "shop"}}}]}}' | k create -f -;`
		job = `{apiVersion: batch/v1, kind: Job, metadata: {name: a}, spec: {suspend: true,
			template: {metadata: {labels: {app: a}}, spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}}}`
		account = `{apiVersion: v1, kind: ServiceAccount, metadata: {name: a, %s}}`
	)
	var histories []history
	for _, tool := range []struct{ way, labels, annotations, then string }{
		{way: byServerSide}, {way: byPipeline}, {way: byCreate},
		{way: byHelm3, labels: helmLabel, annotations: helmNotes},
		{way: byHelm4, labels: helmLabel, annotations: helmNotes},
		{way: byFlux, labels: fluxLabels + ", team: shop", annotations: "example.com/patched: a", then: flux},
		{way: byArgoCD, labels: "app.kubernetes.io/instance: NAMESPACE_a, team: shop", annotations: argoNote, then: argoCD},
	} {
		h := history{way: tool.way, then: tool.then + byHand}
		h.applied = settingsWith(`labels: {tier: front, ` + tool.labels + `}, annotations: {helm.sh/resource-policy: "", ` + tool.annotations + `}`)
		h.name, h.manifest = "nothing is dropped after "+tool.way, settingsWith(`labels: {tier: front}, annotations: {helm.sh/resource-policy: ""}`)
		histories = append(histories, h)
		h.name, h.manifest, h.want = "both are dropped after "+tool.way, settingsWith(""), `at metadata.annotations.helm\.sh/resource-policy, metadata.labels.tier;`
		histories = append(histories, h)
	}
	checkHistories(t, append(histories, []history{
		{
			name: "a label of a component's", way: byFlux, applied: settingsWith("labels: {tier: front, " + fluxLabels + "}"), manifest: settingsWith(""),
			then: strings.Replace(flux, `"path": "tier"`, `"components": ["../mesh"]`, 1),
		},
		{
			name: "Argo CD in a namespace of another name", way: byArgoCD, then: strings.Replace(argoCD, `"name": "a"`, `"name": "NAMESPACE"`, 1),
			applied: settingsWith("labels: {tier: front, team: shop, app.kubernetes.io/instance: NAMESPACE}"), manifest: settingsWith(""), want: "at metadata.labels.tier;",
		},
		{name: "a deployer that cannot be read", way: byFlux, applied: settingsWith("labels: {team: shop, " + fluxLabels + "}"), manifest: settingsWith("")},
		{name: "Argo CD with a label of its administrator's", way: byArgoCD, applied: settingsWith("labels: {example.com/app: a}"), manifest: settingsWith("")},
		{name: "Argo CD's label after Helm", way: byHelm3, applied: settingsWith("labels: {app.kubernetes.io/instance: a}"), manifest: settingsWith(""), want: "instance"},
		{name: "another deployer", way: "create --field-manager=kapp", applied: settingsWith(`labels: {kapp.k14s.io/app: "1"}`), manifest: settingsWith("")},
		{name: "all that a manifest had", way: byServerSide, applied: fmt.Sprintf(account, "labels: {a: b}"), manifest: fmt.Sprintf(account, ""), want: "labels.a"},
		{name: "labels by hand alone", way: byCreate, applied: fmt.Sprintf(account, ""), then: "k label sa/a a=b c=d", manifest: fmt.Sprintf(account, "labels: {a: b}")},
		{name: "the labels that a Job takes from its pods", way: byCreate, applied: job},
		{
			name: "a namespace that Helm has made", way: byHelm4, applied: `{apiVersion: v1, kind: Namespace, metadata: {name: NAMESPACE-a, labels: {name: NAMESPACE-a}}}`,
			manifest: `{apiVersion: v1, kind: Namespace, metadata: {name: NAMESPACE-a}}`,
		},
		{
			name: "an object that another tool has adopted", way: byCreate, applied: strings.Replace(serviceWith("", ""), "name: a", "name: a, labels: {old: label}", 1),
			then: "k " + byPipeline + " -f $manifest", manifest: serviceWith("", ""),
		},
		{
			name: "a label of admission's", way: byHelm4, applied: strings.Replace(deploymentWith("", "", ""), "name: a", "name: a, labels: {}", 1),
			admission: `[{op: add, path: /metadata/labels, value: {mesh: joined}}]`,
		},
	}...))
}

func TestAWaitNoticesThatADeployerHasTakenALabelOver(t *testing.T) {
	serve(t, setup{})
	kustomizations := &kind{group: "kustomize.toolkit.fluxcd.io", name: "Kustomization", plural: "kustomizations"}
	kustomizations.install(t)
	awaitDiscovery(t, kustomizations)
	ns, manifest := history{
		way: byFlux, manifest: settingsWith(""),
		applied: settingsWith("labels: {team: shop, kustomize.toolkit.fluxcd.io/name: a, kustomize.toolkit.fluxcd.io/namespace: NAMESPACE}"),
	}.play(t)
	kustomizations.create(t, ns, "a")
	waiting := shell(t, "kubectl syncstate wait -f %s -n %s --timeout 2m", writeFile(t, manifest), ns)
	waiting.awaitOutput(t, "metadata.labels.team")
	kubectl(t, "patch", "kustomization/a", "-n", ns, "--type=merge", "-p", `{"spec": {"commonMetadata": {"labels": {"team": "shop"}}}}`)
	waiting.ends(t, 0)
}

func TestPluginComparesDefaults(t *testing.T) {
	serve(t, setup{})
	gadgetWith, plain := newGadgets(t), deploymentWith("", "", "")
	const (
		policy = `{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: a}, spec: {%s podSelector: {}, ingress: [{from: [{%s podSelector: {}}]}]}}`
		class  = `{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: NAMESPACE}, %s provisioner: example.com/disk}`
		hook   = `{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: NAMESPACE}, webhooks: [{
			name: a.example.com, admissionReviewVersions: [v1], sideEffects: None, clientConfig: {service: {name: a, namespace: NAMESPACE}},
			rules: [{%s apiGroups: [none.example.com], apiVersions: [v1], operations: [CREATE], resources: [nothings]}]}]}`
		pod    = `{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: app, image: app, resources: {%s limits: {cpu: 0.5}}}]}}`
		limits = `{apiVersion: v1, kind: LimitRange, metadata: {name: a}, spec: {limits: [{type: Container, %s}]}}`
		pull   = `[{op: add, path: /spec/template/spec/containers/0/imagePullPolicy, value: Always}]`
	)
	var histories []history
	for i, drop := range []struct{ applied, manifest, want string }{
		{deploymentWith("replicas: 2,", "", ""), plain, "spec.replicas"},
		{deploymentWith("replicas: 0,", "", ""), deploymentWith("replicas: null,", "", ""), "spec.replicas"},
		{deploymentWith("strategy: {type: Recreate},", "", ""), plain, "spec.strategy.type"},
		{deploymentWith("strategy: {rollingUpdate: {maxSurge: 1}},", "", ""), plain, "rollingUpdate.maxSurge"},
		{deploymentWith("strategy: {type: Recreate},", "", ""), deploymentWith("strategy: null,", "", ""), "spec.strategy.type"},
		{deploymentWith("", "", "resources: {limits: {cpu: 1}}"), deploymentWith("", "", "resources: null"), "resources.limits"},
		{deploymentWith("", "securityContext: {runAsUser: 0},", ""), plain, "securityContext.runAsUser"},
		{deploymentWith("", "serviceAccountName: a,", ""), plain, "serviceAccountName"},
		{deploymentWith("", "automountServiceAccountToken: false,", ""), plain, "automountServiceAccountToken"},
		{deploymentWith("", "", "imagePullPolicy: Always"), plain, "imagePullPolicy"},
		{deploymentWith("", "", "imagePullPolicy: Never"), deploymentWith("", "", `imagePullPolicy: ""`), "imagePullPolicy"},
		{deploymentWith("", "", "ports: [{containerPort: 80, hostPort: 80}]"), deploymentWith("", "", "ports: [{containerPort: 80}]"), "hostPort"},
		{serviceWith("type: NodePort,", ""), serviceWith("", ""), "spec.type"},
		{serviceWith("", "targetPort: 8080"), serviceWith("", ""), "targetPort"},
		{fmt.Sprintf(policy, "policyTypes: [Ingress, Egress],", ""), fmt.Sprintf(policy, "", ""), "policyTypes"},
		{fmt.Sprintf(policy, "", "namespaceSelector: {},"), fmt.Sprintf(policy, "", ""), "namespaceSelector"},
		{fmt.Sprintf(class, "reclaimPolicy: Retain,"), fmt.Sprintf(class, ""), "reclaimPolicy"},
		{fmt.Sprintf(hook, "scope: Cluster,"), fmt.Sprintf(hook, ""), "rules[0].scope"},
		{fmt.Sprintf(pod, "requests: {cpu: 0.1},"), fmt.Sprintf(pod, ""), "requests.cpu"},
		{fmt.Sprintf(limits, "max: {cpu: 2}, default: {cpu: 1}"), fmt.Sprintf(limits, "max: {cpu: 2}"), "default.cpu"},
		{gadgetWith("size: 1, mode: fast"), gadgetWith("size: 1"), "spec.mode"},
		{gadgetWith("size: 1, retry: {limit: 5}"), gadgetWith("size: 1"), "spec.retry.limit"},
		{gadgetWith("retry: {limit: 3, pause: 2s}"), gadgetWith("retry: {pause: 2s}"), "spec.retry.limit"},
		{gadgetWith("rules: [{path: /, weight: 2}]"), gadgetWith("rules: [{path: /}]"), "rules[0].weight"},
		{gadgetWith("size: 1, enabled: false"), gadgetWith("size: 1"), "spec.enabled"},
	} {
		histories = append(histories, history{name: drop.want, way: []string{byCreate, byHelm3}[i%2], applied: drop.applied, manifest: drop.manifest, want: drop.want})
	}
	checkHistories(t, append(histories, []history{
		{name: "a value that is the default", way: byHelm3, applied: deploymentWith("replicas: 1,", "dnsPolicy: ClusterFirst,", ""), manifest: plain},
		{name: "defaults that follow from other fields", way: byHelm3, applied: strings.Replace(deploymentWith("", "serviceAccount: a,", ""), "app:1", "registry:5000/app", 1)},
		{name: "a LimitRange's maps", way: byHelm3, applied: fmt.Sprintf(limits, "max: {cpu: 0.5}, min: {memory: 1Mi}")},
		{name: "a LimitRange's keys", way: byServerSide, applied: fmt.Sprintf(limits, "default: {cpu: 0.5, memory: 2Gi}, defaultRequest: {memory: 1Gi}")},
		{name: "a custom resource's defaults", way: byHelm3, applied: gadgetWith("rules: [{path: /}]")},
		{name: "what is allocated", way: byHelm3, applied: serviceWith("type: LoadBalancer, sessionAffinity: ClientIP, externalTrafficPolicy: Local,", "")},
		{
			name: "a drop that has been applied", way: byHelm3, applied: deploymentWith("replicas: 2, strategy: {type: Recreate},", "", ""), manifest: plain,
			then: `k patch deploy/a --field-manager=helm -p '{"spec": {"replicas": null, "strategy": null}}'`,
		},
		{
			name: "defaults that others have changed", way: byHelm3, applied: plain,
			then: `k scale deploy/a --replicas=2; k patch deploy/a -p '{"spec": {"strategy": {"rollingUpdate": {"maxSurge": 3}}}}'`,
		},
		{
			name: "empty defaults that admission has filled", way: byHelm3, applied: plain,
			admission: `[{op: add, path: /spec/template/spec/securityContext, value: {runAsNonRoot: true}},
				{op: add, path: /spec/template/spec/containers/0/resources, value: {limits: {cpu: "1"}}}]`,
		},
		{name: "nulls", way: byServerSide, applied: deploymentWith("replicas: null, strategy: null,", "securityContext: null,", "imagePullPolicy: null")},
		{name: "a default that admission has rewritten", way: byHelm3, applied: plain, admission: pull, needsDryRun: true},
		{name: "a custom resource's default that admission has rewritten", way: byCreate, applied: gadgetWith("size: 1"), admission: `[{op: add, path: /spec/retry/limit, value: 9}]`, needsDryRun: true},
	}...))
}

func TestPluginComparesOrder(t *testing.T) {
	serve(t, setup{})
	const (
		host, url     = `{name: HOST, value: shop}`, `{name: URL, value: "https://$(HOST)"}`
		first, second = `{name: first, image: app}`, `{name: second, image: app}`
	)
	env := func(items ...string) string { return deploymentWith("", "", "env: ["+strings.Join(items, ",")+"]") }
	initContainers := func(items ...string) string {
		return deploymentWith("", "initContainers: ["+strings.Join(items, ",")+"],", "")
	}
	webhooks := func(one, other string) string {
		const rest = `.example.com, admissionReviewVersions: [v1], sideEffects: None, clientConfig: {service: {name: a, namespace: NAMESPACE}}}`
		return `{apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, metadata: {name: NAMESPACE},
			webhooks: [{name: ` + one + rest + `, {name: ` + other + rest + `]}`
	}
	var histories []history
	for _, way := range []string{byClientSide, byServerSide, byHelm3} {
		histories = append(histories, []history{
			{name: "env after " + way, way: way, applied: env(url, host), manifest: env(host, url), want: "containers[name=app].env;"},
			{name: "init containers after " + way, way: way, applied: initContainers(first, second), manifest: initContainers(second, first), want: "initContainers"},
			{
				name: "the new order is applied after " + way, way: way, applied: env(url, host), manifest: env(host, url),
				then: "k set env deploy/a HAND=made; k " + strings.Replace(way, byHelm3, byClientSide, 1) + " -f $manifest",
			},
		}...)
	}
	checkHistories(t, append(histories, []history{
		{name: "webhooks", way: byServerSide, applied: webhooks("a", "b"), manifest: webhooks("b", "a"), want: "at webhooks;"},
		{name: "a name that comes twice", way: byClientSide, applied: env(host, url), manifest: env(host, url, host), then: "k apply -f $manifest"},
		{
			name: "a variable of admission's in between", way: byServerSide, applied: env(host, url), ifHolds: `"shop"},{"name":"URL"`,
			admission: `[{op: add, path: /spec/template/spec/containers/0/env/1, value: {name: AGENT, value: a}}]`,
		},
		{
			name: "an order of admission's with the original on record", way: byClientSide, applied: env(url, host), ifHolds: `"env":[{"name":"URL"`,
			admission: `[{op: move, from: /spec/template/spec/containers/0/env/1, path: /spec/template/spec/containers/0/env/0}]`,
		},
		{
			name: "an order of admission's", way: byServerSide, applied: env(url, host), ifHolds: `"env":[{"name":"URL"`, needsDryRun: true,
			admission: `[{op: move, from: /spec/template/spec/containers/0/env/1, path: /spec/template/spec/containers/0/env/0}]`,
		},
	}...))
}

const (
	markAsSeen = `k patch -f $manifest --field-manager=controller --type=merge -p '{"metadata": {"annotations": {"example.com/seen": "yes"}}}';`
	// typedUpdate is a controller's write through a Go type that omits what is empty.
	typedUpdate = `k patch -f $manifest --field-manager=controller --type=merge -p '{"metadata": {"annotations": {"example.com/seen": "yes"}}, "spec": {"enabled": null}}';`
)

func TestPluginComparesZeroValues(t *testing.T) {
	serve(t, setup{})
	gadgetWith := newGadgets(t)
	const (
		dropZero    = `[{op: remove, path: /spec/enabled}]`
		respellList = `k patch -f $manifest --field-manager=controller --type=merge -p '{"spec": {"rules": [{"path": "/"}]}}'`
		crd         = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: things.NAMESPACE.example.com}, spec: {
			group: NAMESPACE.example.com, scope: Namespaced, names: {kind: Thing, plural: things},
			versions: [{name: v1, served: false, storage: true, schema: {openAPIV3Schema: {type: object, properties: {a: {type: boolean, %s}}}}}]}}`
	)
	plain, disabled := gadgetWith("size: 1"), gadgetWith("size: 1, enabled: false")
	histories := []history{
		{name: "all of a spec is dropped by a controller", way: byHelm3, applied: gadgetWith("enabled: false"), then: typedUpdate},
		{
			name: "all of a spec is a list that the controller takes over", way: byHelm3, applied: gadgetWith("rules: [{path: /, exact: false}]"),
			then: respellList + `; k patch -f $manifest --field-manager=controller --subresource=status --type=merge -p '{"status": {"seen": true}}'`,
		},
		{name: "a default of a CRD's", way: byServerSide, applied: fmt.Sprintf(crd, ""), manifest: fmt.Sprintf(crd, "default: false"), want: "a.default"},
		{
			name: "true for a false that admission has dropped", way: byHelm3, applied: disabled, admission: dropZero, ifHolds: `"enabled":false`,
			manifest: gadgetWith("size: 1, enabled: true"), want: "spec.enabled",
		},
	}
	for _, way := range []string{byClientSide, byServerSide, byHelm3} {
		histories = append(histories, []history{
			{
				name: "added after " + way, way: way, applied: gadgetWith("mode: fast"), then: markAsSeen,
				manifest: gadgetWith(`mode: fast, enabled: false, note: "", size: 0`), want: "spec.enabled, spec.note, spec.size",
			},
			{
				name: "added where no Go type has dropped it after " + way, way: way, then: typedUpdate,
				applied:  gadgetWith("enabled: false, options: {a: b}, rules: [{path: /}]"),
				manifest: gadgetWith(`enabled: false, options: {a: b, c: ""}, rules: [{path: /, exact: false}]`), want: "at spec.options.c, spec.rules[0].exact;",
			},
			{name: "dropped by a controller after " + way, way: way, applied: disabled, then: typedUpdate},
			{name: "dropped by admission after " + way, way: way, applied: disabled, admission: dropZero, ifHolds: `"enabled":false`},
			{
				name: "dropped from a list by a controller after " + way, way: way, applied: gadgetWith("size: 1, rules: [{path: /, exact: false}]"),
				then: respellList,
			},
		}...)
	}
	checkHistories(t, append(histories, history{
		name: "an empty label", way: byServerSide, applied: disabled, then: typedUpdate,
		manifest: strings.Replace(plain, "name: a", `name: a, labels: {a: ""}`, 1), want: "labels.a",
	}))
}

// Helm has applied the manifest of a release that is deployed, so what a reader cannot tell from the object is no difference.
func TestPluginComparesAReleaseWithoutGuessing(t *testing.T) {
	serve(t, setup{})
	gadgetWith, reader := newGadgets(t), newUser(t, "", readEverything)
	for _, h := range []history{
		{name: "a default that admission has rewritten", applied: gadgetWith("size: 1"), admission: `[{op: add, path: /spec/mode, value: fast}]`},
		{name: "a label from before it was adopted", applied: settingsWith("labels: {old: label}"), manifest: settingsWith("")},
		{
			name: "a zero value that an upgrade has not sent again", applied: gadgetWith("size: 1, enabled: false"),
			then: typedUpdate + `k patch -f $manifest --type=json -p '[{"op": "replace", "path": "/metadata/managedFields/0/time", "value": "2020-01-01T00:00:00Z"},
				{"op": "replace", "path": "/metadata/managedFields/1/time", "value": "2020-01-01T00:00:00Z"}]'
				k label -f $manifest --field-manager=helm app.kubernetes.io/managed-by=Helm`,
		},
		{name: "what a failed revision has left", applied: gadgetWith("size: 1, note: a"), manifest: gadgetWith("size: 1"), want: "NotApplied"},
		{
			name: "a field with a default that a failed revision has left", applied: gadgetWith("size: 1, mode: fast"), manifest: gadgetWith("size: 1"),
			then: "k create secret generic a.v1; k label secret/a.v1 owner=helm name=a version=1 status=failed", want: "NotApplied",
		},
	} {
		t.Run(h.name, func(t *testing.T) {
			h.way = byHelm3
			ns, manifest := h.play(t)
			var record bytes.Buffer
			writer := gzip.NewWriter(&record)
			must(fmt.Fprintf(writer, `{"manifest": %q, "info": {"status": "deployed"}}`, manifest))(t)
			check(t, writer.Close())
			apply(t, fmt.Sprintf(`{apiVersion: v1, kind: Secret, metadata: {name: a.v2, namespace: %s, labels: {owner: helm, name: a, version: "2"}},
				stringData: {release: %q}}`, ns, base64.StdEncoding.EncodeToString(record.Bytes())))
			printed := reader.shell(t, "kubectl syncstate get --release a --compare -n %s -o json", ns).ends(t, 0, h.want, decode[struct{ Kind string }](t, toJSON(t, manifest)).Kind)
			if h.want == "" {
				check(t, lacks(printed, "NotApplied"))
			}
		})
	}
}
