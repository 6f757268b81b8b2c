package install

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/hack/cluster"
	configv1alpha1 "github.com/syncstate/syncstate/pkg/apis/config/v1alpha1"
)

func TestTheChartEqualsTheKustomization(t *testing.T) {
	const unbound = "catalog: {kubernetes: false}\n"
	for _, test := range []struct {
		name, values string
		components   []string
	}{
		{name: "base", values: unbound},
		{name: "defaults", components: []string{"workloads"}},
		{name: "another port", values: unbound + "port: 10285", components: []string{"alternate-port"}},
		{name: "host network", values: unbound + "hostNetwork: true", components: []string{"host-network"}},
		{name: "monitoring", values: unbound + "monitoring: {enabled: true}", components: []string{"monitoring"}},
		{
			name:       "monitoring before cert-manager",
			values:     unbound + "monitoring: {enabled: true}\ncertificate: {source: cert-manager}",
			components: []string{"monitoring", "cert-manager"},
		},
		{
			name:       "everything",
			values:     "monitoring: {enabled: true}\ncertificate: {source: cert-manager}\nnetworkPolicy: {enabled: true}\nhostNetwork: true",
			components: []string{"workloads", "cert-manager", "monitoring", "network-policy", "host-network"},
		},
	} {
		for namespace, head := range map[string]string{cluster.Namespace: "", "elsewhere": "namespace: elsewhere"} {
			t.Run(test.name+" in "+namespace, func(t *testing.T) {
				want := withoutToolMarks(t, kustomize(t, head, test.components...))
				// Helm keeps its record of the release in the namespace, so that cannot be part of the release.
				delete(want, "Namespace/"+namespace)
				got := withoutToolMarks(t, renderChart(t, namespace, test.values))
				for key := range sets.KeySet(want).Union(sets.KeySet(got)) {
					if diff := cmp.Diff(want[key], got[key]); diff != "" {
						t.Errorf("%s: -kustomization +chart:\n%s", key, diff)
					}
				}
			})
		}
	}
}

var generatedName = regexp.MustCompile(`(syncstate-config)-[a-z0-9]{10}\b`)

// withoutToolMarks removes how Helm and Kustomize each mark their objects, and how each has pods follow a ConfigMap.
func withoutToolMarks(t *testing.T, rendered string) manifests {
	t.Helper()
	objects := decode(t, generatedName.ReplaceAllString(rendered, "$1"))
	for key, object := range objects {
		for _, label := range []string{"app.kubernetes.io/instance", "app.kubernetes.io/managed-by", "app.kubernetes.io/name"} {
			// The ServiceMonitor selects the Service by its name label.
			if key != "Service/syncstate" || label != "app.kubernetes.io/name" {
				unstructured.RemoveNestedField(object.Object, "metadata", "labels", label)
			}
		}
		if len(object.GetLabels()) == 0 {
			object.SetLabels(nil)
		}
		unstructured.RemoveNestedField(object.Object, "metadata", "annotations", "helm.sh/resource-policy")
		unstructured.RemoveNestedField(object.Object, "metadata", "annotations", "syncstate.dev/ca-secret")
		if len(object.GetAnnotations()) == 0 {
			object.SetAnnotations(nil)
		}
		unstructured.RemoveNestedField(object.Object, "spec", "template", "metadata", "annotations")
		// Kustomize does not know that these are cluster-scoped, and kube-apiserver ignores their namespace.
		if object.GroupVersionKind().Group == "flowcontrol.apiserver.k8s.io" {
			object.SetNamespace("")
		}
		if object.GetKind() != "ConfigMap" {
			continue
		}
		files, _, err := unstructured.NestedStringMap(object.Object, "data")
		check(t, err)
		for name, content := range files {
			withoutComments, err := yaml.YAMLToJSON([]byte(content))
			check(t, err)
			check(t, unstructured.SetNestedField(object.Object, string(withoutComments), "data", name))
		}
	}
	return objects
}

func TestOneOverlayMovesEveryComponentToAnotherNamespace(t *testing.T) {
	rendered := kustomize(t, "namespace: elsewhere", "workloads", "cert-manager", "monitoring", "network-policy", "host-network")
	for _, leftover := range []string{cluster.Namespace, "NAMESPACE", "10250", "10260", "runAsUser", "bearerTokenFile"} {
		if strings.Contains(rendered, leftover) {
			t.Errorf("the manifests hold %q, want none", leftover)
		}
	}
	for _, want := range []string{"inject-ca-from: elsewhere/syncstate-serving", "- syncstate.elsewhere.svc\n"} {
		if !strings.Contains(rendered, want) {
			t.Errorf("the manifests lack %q", want)
		}
	}
}

func TestComponentsAlsoFollowTheNamespaceOfAnOverlayBelowThem(t *testing.T) {
	components := []string{"workloads", "cert-manager", "monitoring", "network-policy", "host-network"}
	dir := copyArtifacts(t)
	check(t, os.Mkdir(filepath.Join(dir, "moved"), 0o700))
	writeFile(t, dir, "moved/kustomization.yaml", "namespace: elsewhere\nresources: [../artifacts/deploy]")
	writeFile(t, dir, "kustomization.yaml", "resources: [moved]\n"+componentsField(components))
	if diff := cmp.Diff(kustomize(t, "namespace: elsewhere", components...), mustRun(t, kubectlPath, "kustomize", dir)); diff != "" {
		t.Errorf("-one overlay +two:\n%s", diff)
	}
}

func TestPrometheusTrustsASecretThatCertManagerWrites(t *testing.T) {
	for _, components := range [][]string{{"monitoring", "cert-manager"}, {"cert-manager", "monitoring"}} {
		t.Run(strings.Join(components, " then "), func(t *testing.T) {
			objects := decode(t, kustomize(t, "", components...))
			tls := objectAs[serviceMonitor](t, objects, "ServiceMonitor/syncstate").Spec.Endpoints[0].TLSConfig
			want, _, err := unstructured.NestedString(objects["Issuer/syncstate"].Object, "spec", "ca", "secretName")
			check(t, err)
			if tls.CA.Secret.Name != want {
				t.Errorf("Prometheus trusts the Secret %q, want the issuer's, %q", tls.CA.Secret.Name, want)
			}
			names, _, err := unstructured.NestedStringSlice(objects["Certificate/syncstate-serving"].Object, "spec", "dnsNames")
			check(t, err)
			if !slices.Contains(names, tls.ServerName) {
				t.Errorf("Prometheus expects the name %q, want one of the certificate's, %q", tls.ServerName, names)
			}
		})
	}
}

func TestOnlyTheWorkloadsComponentGrantsPermissionsOnTargets(t *testing.T) {
	for _, test := range []struct {
		name       string
		components []string
		want       bool
	}{
		{name: "base"},
		{name: "other components", components: []string{"monitoring", "cert-manager", "network-policy", "host-network"}},
		{name: "workloads", components: []string{"workloads"}, want: true},
	} {
		t.Run(test.name, func(t *testing.T) {
			rendered := kustomize(t, "", test.components...)
			for _, grant := range []string{"- deployments\n", "- deployments.apps/syncstate\n", "aggregate-to-view"} {
				if got := strings.Contains(rendered, grant); got != test.want {
					t.Errorf("whether the manifests hold %q is %t, want %t", grant, got, test.want)
				}
			}
		})
	}
}

// kube-controller-manager can bring syncstate-targets back if that is deleted together with a role that it aggregates.
func TestNoRoleOfAnInstallIsAggregatedIntoTheServers(t *testing.T) {
	for key, object := range decode(t, renderChart(t, cluster.Namespace, wholeCatalog(t)+toyBinding)) {
		if _, labelled := object.GetLabels()[configv1alpha1.AggregateToServerLabel]; labelled {
			t.Errorf("%s has the label %s, want a ClusterRoleBinding", key, configv1alpha1.AggregateToServerLabel)
		}
	}
}
