package install

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/hack/cluster"
)

func TestTheManualsValuesAndOverlayWork(t *testing.T) {
	bound := checkConfig(t, decode(t, renderChart(t, cluster.Namespace, codeBlock(t, "docs/install.md", "# values.yaml"))))
	dir := filepath.Join(copyArtifacts(t), "mine")
	check(t, os.Mkdir(dir, 0o700))
	writeFile(t, dir, "kustomization.yaml", codeBlock(t, "docs/install.md", "# mine/kustomization.yaml"))
	writeFile(t, dir, "config.yaml", "syncConfigs: [] # mine")

	for _, test := range []struct {
		name, got string
		want      []string
	}{
		{"values", bound, []string{"Toy.example.com", "Deployment.apps", "HelmRelease.helm.toolkit.fluxcd.io", "Certificate.cert-manager.io"}},
		{"limit", renderChart(t, cluster.Namespace, codeBlock(t, "docs/operations.md", "# values.yaml")), []string{"GOMEMLIMIT", "memory: 1Gi"}},
		{
			"overlay", mustRun(t, kubectlPath, "kustomize", dir),
			[]string{"image: registry.example.com/syncstate:v1", "# mine", "namespace: platform", "--catalog=kubernetes"},
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			for _, want := range test.want {
				if !strings.Contains(test.got, want) {
					t.Errorf("the result lacks %q", want)
				}
			}
		})
	}
}

func TestTheManualNamesEveryValueAndComponent(t *testing.T) {
	manual := readFile(t, "docs/install.md")
	var values map[string]any
	check(t, yaml.Unmarshal([]byte(readFile(t, "artifacts/chart/values.yaml")), &values))
	for name := range values {
		if !strings.Contains(manual, "`"+name+"`") && !strings.Contains(manual, "`"+name+".") {
			t.Errorf("the value %s is missing from docs/install.md", name)
		}
	}
	components, err := os.ReadDir(filepath.Join(root, "artifacts", "components"))
	check(t, err)
	for _, component := range components {
		if !strings.Contains(manual, "| `"+component.Name()+"` |") {
			t.Errorf("the component %s is missing from docs/install.md", component.Name())
		}
	}
}
