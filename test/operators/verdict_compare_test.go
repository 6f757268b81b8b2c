//go:build linux

package operators

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/syncstate/syncstate/hack/cluster"
	"github.com/syncstate/syncstate/hack/node"
	"github.com/syncstate/syncstate/pkg/apis/syncstate/v1alpha1"
)

// Each deployer applies a wide range of manifests in its own way, and a reader must find no difference.
func init() {
	tell("argo-cd", stories{"verdict-compare": compareDeployedStory})
	tell("flux", stories{
		"verdict-compare":             compareDeployedStory,
		"verdict-compare-helm":        func(s *story) { compareInstalledStory(s, " --force-conflicts") },
		"verdict-compare-helm-client": func(s *story) { compareInstalledStory(s, " --server-side=false") },
	})
}

// wideShop is the manifest of the integration tests. None of its pods starts.
func (s *story) wideShop() string {
	data, err := os.ReadFile(filepath.Join(plane.Root, "test", "integration", "testdata", "shop.yaml"))
	s.check(err)
	registry, _, _ := strings.Cut(node.UnpullableImage, "/")
	return strings.NewReplacer("NAMESPACE", s.namespace, "shop/", registry+"/",
		"      serviceAccountName: web\n", "      serviceAccountName: web\n      schedulingGates: [{name: example.com/story}]\n").Replace(string(data))
}

// subtleEdits leave a manifest that is a subset of the live object.
var subtleEdits = []struct{ old, new, path string }{
	{`        - {name: RATIO, value: "0.5"}` + "\n", "", "env[name=RATIO]"},
	{"labels: {app: web, tier: front}", "labels: {app: web}", "metadata.labels.tier"},
	{`  annotations: {example.com/owner: "a <team> & more"}` + "\n", "", `metadata.annotations.example\.com/owner`},
	{"  replicas: 2\n", "", "spec.replicas"},
	{emptyVariable + podVariable, podVariable + emptyVariable, "containers[name=app].env"},
}

const (
	emptyVariable = `        - {name: EMPTY, value: ""}` + "\n"
	podVariable   = "        - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}\n"
)

// differences returns what the pipeline finds not applied, through the server and without it.
func (p pipeline) differences(manifest string) (details []string) {
	p.Helper()
	p.workDir = p.TempDir()
	p.write(files{"shop.yaml": manifest})
	for _, source := range []string{"auto", "local"} {
		var list v1alpha1.SyncStateList
		p.check(json.Unmarshal([]byte(p.run("kubectl-syncstate get --compare -f shop.yaml -o json --source="+source)), &list))
		if want := strings.Count(manifest, "\nkind: "); len(list.Items) != want {
			p.Fatalf("%d objects were compared, want %d", len(list.Items), want)
		}
		for _, state := range list.Items {
			if state.Status.Conditions[0].Reason == "NotApplied" {
				details = append(details, state.Name+": "+state.Status.Detail)
			}
		}
	}
	return slices.Compact(details)
}

// compareUpgrades has a manifest applied, and then one with the subtle edits.
func compareUpgrades(p pipeline, manifest string, apply func(manifest string)) {
	reader := p.asReader(`"*"`)
	apply(manifest)
	if found := reader.differences(manifest); len(found) > 0 {
		p.Errorf("what was applied differs: %s", strings.Join(found, "\n"))
	}
	var paths []string
	for _, edit := range subtleEdits {
		manifest, paths = strings.Replace(manifest, edit.old, edit.new, 1), append(paths, edit.path)
	}
	// A detail names only three paths, and counts the others.
	if found := reader.differences(manifest); len(found) != 1 || !strings.Contains(found[0], fmt.Sprintf("and %d more", len(paths)-3)) {
		p.Errorf("a manifest that is edited at %q differs in %q", paths, found)
	}
	apply(manifest)
	if found := reader.differences(manifest); len(found) > 0 {
		p.Errorf("what was applied again differs: %s", strings.Join(found, "\n"))
	}
}

func compareDeployedStory(s *story) {
	g := newGitOps(s, shopIn("shop", ""))
	// Kustomize would rename the Namespace after a targetNamespace.
	deployer := strings.NewReplacer("targetNamespace: "+s.namespace+",", "", "project: default", "project: "+s.namespace).
		Replace(g.deployer("shop", "commonMetadata: {labels: {cost-centre: shop}, annotations: {example.com/contact: shop}}"))
	if g.isArgoCD() {
		g.deploy(fmt.Sprintf(`{apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: %s, namespace: argocd}, spec: {
  sourceRepos: ["*"], destinations: [{server: "*", namespace: "*"}], clusterResourceWhitelist: [{group: "*", kind: "*"}]}}`, s.namespace))
	}
	compareUpgrades(g.pipeline, s.wideShop(), func(manifest string) {
		commit := g.push(shopIn("shop", s.inNamespace(manifest)))
		g.deploy(deployer)
		g.refresh("shop")
		applied := "{.status.lastAppliedRevision}"
		if g.isArgoCD() {
			applied = "{.status.history[*].revision}"
		}
		s.eventually(func(context.Context) error {
			return holds(s.kubectl(append(strings.Fields("get "+g.argumentsOf("shop")), "--output=jsonpath="+applied)...), commit)
		})
	})
}

// inNamespace gives the story's namespace to the wide shop's objects. The cluster-scoped ones have it in their names.
func (s *story) inNamespace(manifest string) (placed string) {
	objects, err := cluster.Decode(manifest)
	s.check(err)
	for _, object := range objects {
		if !strings.Contains(object.GetName(), s.namespace) {
			object.SetNamespace(s.namespace)
		}
		document, err := yaml.Marshal(object.Object)
		s.check(err)
		placed += "---\n" + string(document)
	}
	return placed
}

func compareInstalledStory(s *story, flags string) {
	p := s.pipeline()
	compareUpgrades(p, s.wideShop(), func(manifest string) {
		documents := strings.Split(manifest, "---\n")
		crd := slices.IndexFunc(documents, func(document string) bool { return strings.Contains(document, "kind: CustomResourceDefinition") })
		p.write(files{"chart/Chart.yaml": "{apiVersion: v2, name: shop, version: 1.0.0}", "chart/crds/route.yaml": documents[crd]})
		p.write(files{"chart/templates/shop.yaml": strings.Join(slices.Delete(documents, crd, crd+1), "---\n")})
		p.run("helm upgrade --install shop ./chart" + flags)
		if printed := p.run("kubectl-syncstate get --release shop --compare"); strings.Contains(printed, "NotApplied") {
			s.Errorf("the release differs from its own manifest:\n%s", printed)
		}
	})
}
