package install

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	extensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/syncstate/syncstate/hack/cluster"
)

const (
	toyBinding = `
bindings:
  toys:
    spec: {resource: {group: example.com, kind: Toy}, state: {type: auto}}
    rules: [{apiGroups: [example.com], resources: [toys], verbs: [get, list, watch]}]
`
	ownCertificate = `certificate: {source: secret, secretName: mine, caBundle: "-----BEGIN CERTIFICATE-----"}` + "\n"
)

func TestTheChartPassesLintAndRendersTheSameEveryTime(t *testing.T) {
	values := wholeCatalog(t) + toyBinding + "monitoring: {enabled: true}\nnetworkPolicy: {enabled: true}"
	file := writeFile(t, t.TempDir(), "values.yaml", values)
	mustRun(t, "helm", "lint", "--strict", "artifacts/chart", "--kube-version", "1.34.0", "--values", file)
	first := renderChart(t, cluster.Namespace, values)
	for range 3 {
		if diff := cmp.Diff(first, renderChart(t, cluster.Namespace, values)); diff != "" {
			t.Fatalf("-first +later rendering:\n%s", diff)
		}
	}
}

func wholeCatalog(t *testing.T) string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(root, "artifacts", "bindings", "*.yaml"))
	check(t, err)
	values := "catalog:\n"
	for _, file := range files {
		values += fmt.Sprintf("  %s: true\n", strings.TrimSuffix(filepath.Base(file), ".yaml"))
	}
	return values
}

func TestValuesReachTheirObjects(t *testing.T) {
	digest := "sha256:" + strings.Repeat("a", 64)
	const deployment = "Deployment/syncstate"
	for _, test := range []struct {
		name, values, object string
		// want is part of the object's JSON. If it is empty, the object must be missing.
		want string
	}{
		{"image", `image: {repository: "localhost:5000/s", tag: v1}`, deployment, `"image":"localhost:5000/s:v1"`},
		{"digest", "image: {digest: '" + digest + "'}", deployment, `"image":"syncstate:dev@` + digest},
		{"pull secrets", "imagePullSecrets: [{name: a}]", deployment, `"imagePullSecrets":[{"name":"a"}]`},
		{"replicas", "replicas: 3", deployment, `"replicas":3`},
		{"one replica has no budget", "replicas: 1", "PodDisruptionBudget/syncstate", ""},
		{"resources", "resources: {limits: {memory: 1Gi}}", deployment, `"limits":{"memory":"1Gi"},"requests":{"cpu":"100m"`},
		{"env", "env: [{name: A, value: b}]", deployment, `{"name":"A","value":"b"}`},
		{"arguments stay text", `extraArgs: ["--v=2 # {{ x }}: y"]`, deployment, `"--v=2 # {{ x }}: y"]`},
		{"pod labels", "podLabels: {team: a, app.kubernetes.io/name: b}", deployment, `{"app.kubernetes.io/name":"syncstate","team":"a"}`},
		{"pod annotations", "podAnnotations: {a: 'true'}", deployment, `"a":"true"`},
		{"node selector", "nodeSelector: {pool: a}", deployment, `"nodeSelector":{"kubernetes.io/os":"linux","pool":"a"}`},
		{"tolerations", "tolerations: [{operator: Exists}]", deployment, `"tolerations":[{"operator":"Exists"}]`},
		{"affinity", "affinity: {nodeAffinity: {}}", deployment, `"affinity":{"nodeAffinity":{}}`},
		{"priority class", "priorityClassName: high", deployment, `"priorityClassName":"high"`},
		{"an existing priority class is not created", "priorityClassName: high", "PriorityClass/syncstate", ""},
		{"own certificate", ownCertificate, deployment, `"secretName":"mine"`},
		{"own CA", ownCertificate, "APIService/v1alpha1.syncstate.dev", `"caBundle":"LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0t"`},
		{"own CA for Prometheus", ownCertificate + "monitoring: {enabled: true}", "Secret/syncstate-ca-bundle", `"tls.crt":"LS0tLS1CRUdJTi`},
		{"own certificate needs no Secrets", ownCertificate, "Role/syncstate-ca", ""},
		{"monitor labels", "monitoring: {enabled: true, labels: {release: p}}", "ServiceMonitor/syncstate", `"release":"p"`},
		{"rule labels", "monitoring: {enabled: true, labels: {release: p}}", "PrometheusRule/syncstate", `"release":"p"`},
		{"egress", "networkPolicy: {enabled: true, extraEgress: [{ports: [{port: 9443}]}]}", "NetworkPolicy/syncstate", `{"port":9443}`},
		{"a binding's role", toyBinding, "ClusterRole/syncstate-binding-toys", `"resources":["toys"]`},
		{"the server has that role", toyBinding, "ClusterRoleBinding/syncstate-binding-toys", `"namespace":"syncstate-system"`},
		{"the CRD is kept", "", "CustomResourceDefinition/syncstatebindings.config.syncstate.dev", `"helm.sh/resource-policy":"keep"`},
		{"catalog", "catalog: {flux: true, keda: false}", deployment, `"--catalog=flux,kubernetes"`},
		{"a project's role", "catalog: {flux: true}", "ClusterRole/syncstate-catalog-target-flux", `"helmreleases"`},
		{"no catalog", "catalog: null", "ClusterRole/syncstate-catalog-target-kubernetes", ""},
		{"metrics without the operator", "", "ClusterRole/syncstate-metrics-reader", `"/metrics"`},
	} {
		t.Run(test.name, func(t *testing.T) {
			object := decode(t, renderChart(t, cluster.Namespace, test.values))[test.object]
			if (object == nil) != (test.want == "") {
				t.Fatalf("%s is %v, want %q", test.object, object, test.want)
			}
			encoded, err := json.Marshal(object)
			check(t, err)
			if !strings.Contains(string(encoded), test.want) {
				t.Errorf("%s lacks %s:\n%s", test.object, test.want, encoded)
			}
		})
	}
}

func TestBadValuesAreRefusedByName(t *testing.T) {
	for _, test := range []struct{ name, values, want string }{
		{"unknown key", "replicaCount: 3", "replicaCount"},
		{"no replica", "replicas: 0", "replicas"},
		{"a tag that YAML reads as a number", "image: {tag: 1.10}", "tag"},
		{"unknown project", "catalog: {fluxx: true}", "catalog.fluxx names no project of the catalog: choose among "},
		{"projects as a list", "catalog: [flux]", "catalog"},
		{"unknown state type", strings.Replace(toyBinding, "auto", "magic", 1), "type"},
		{"unknown certificate source", "certificate: {source: acme}", "source"},
		{"no Secret", "certificate: {source: secret, caBundle: '-----BEGIN CERTIFICATE-----'}", "set certificate.secretName"},
		{"a CA that is not PEM", "certificate: {source: secret, secretName: a, caBundle: LS0t}", "--set-file certificate.caBundle"},
		{"a Secret that would be ignored", "certificate: {secretName: a}", "only with certificate.source=secret"},
		{"the kubelet's port", "{hostNetwork: true, port: 10250}", "is the kubelet's"},
	} {
		t.Run(test.name, func(t *testing.T) {
			_, err := templateChart(t, cluster.Namespace, test.values)
			if err == nil {
				t.Fatalf("the chart rendered, want an error with %q", test.want)
			}
			// The first line is the command, whose file is named for the test.
			if _, message, _ := strings.Cut(err.Error(), "\n"); !strings.Contains(message, test.want) {
				t.Errorf("the error is %q, want one with %q", message, test.want)
			}
		})
	}
}

// checkConfig runs the server with the arguments and the config file of rendered manifests, and returns what it would bind.
func checkConfig(t *testing.T, objects manifests) string {
	t.Helper()
	args := objectAs[appsv1.Deployment](t, objects, "Deployment/syncstate").Spec.Template.Spec.Containers[0].Args
	config := objectAs[corev1.ConfigMap](t, objects, "ConfigMap/syncstate-config").Data["config.yaml"]
	return "\n" + mustRun(t, filepath.Join(root, "bin", "apiserver"),
		append(args, "--check-config", "--config", writeFile(t, t.TempDir(), "config.yaml", config))...)
}

func TestTheServerReadsEveryBindingOfTheWholeCatalog(t *testing.T) {
	bound := checkConfig(t, decode(t, renderChart(t, cluster.Namespace, wholeCatalog(t)+toyBinding)))
	files, err := filepath.Glob(filepath.Join(root, "artifacts", "bindings", "*.yaml"))
	check(t, err)
	want := []string{"toys"}
	for _, file := range files {
		for _, object := range decode(t, readFile(t, filepath.Join("artifacts", "bindings", filepath.Base(file)))) {
			if object.GetKind() == "SyncStateBinding" {
				want = append(want, object.GetName())
			}
		}
	}
	for _, name := range want {
		if !strings.Contains(bound, "\n"+name+": ") {
			t.Errorf("the server does not bind %s", name)
		}
	}
}

func TestABindingReplacesTheCatalogsOfTheSameNameAndThePods(t *testing.T) {
	const values = "bindings: {deployments.apps: {spec: {resource: {group: apps, kind: Deployment}, state: {type: conditions}}}}"
	standard, replaced := decode(t, renderChart(t, cluster.Namespace, "")), decode(t, renderChart(t, cluster.Namespace, values))
	if before, after := checkConfig(t, standard), checkConfig(t, replaced); strings.Count(before, "\n") != strings.Count(after, "\n") {
		t.Errorf("the server binds:%s\nwant as many as:%s", after, before)
	}
	podTemplate := func(m manifests) corev1.PodTemplateSpec {
		return objectAs[appsv1.Deployment](t, m, "Deployment/syncstate").Spec.Template
	}
	if cmp.Equal(podTemplate(standard), podTemplate(replaced)) {
		t.Error("the pod template is the same, want a change, so that new pods read the new config")
	}
}

func TestTheValuesSchemaKnowsTheFieldsOfTheCRD(t *testing.T) {
	var schema struct {
		Definitions map[string]struct {
			Properties map[string]extensionsv1.JSONSchemaProps `json:"properties"`
		} `json:"definitions"`
	}
	check(t, json.Unmarshal([]byte(readFile(t, "artifacts/chart/values.schema.json")), &schema))
	crd := objectAs[extensionsv1.CustomResourceDefinition](t, decode(t, kustomize(t, "")),
		"CustomResourceDefinition/syncstatebindings.config.syncstate.dev")
	outline := func(spec map[string]extensionsv1.JSONSchemaProps) (lines []string) {
		for name, field := range spec {
			lines = append(lines, fmt.Sprint(name, slices.Sorted(maps.Keys(field.Properties))))
		}
		for _, stateType := range spec["state"].Properties["type"].Enum {
			lines = append(lines, string(stateType.Raw))
		}
		return slices.Sorted(slices.Values(lines))
	}
	want := outline(crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["spec"].Properties)
	if diff := cmp.Diff(want, outline(schema.Definitions["spec"].Properties)); diff != "" {
		t.Errorf("-CRD +values.schema.json:\n%s", diff)
	}
}
