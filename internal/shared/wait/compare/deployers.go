package compare

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// toolsKeys are the labels and annotations that deployers, and kube-apiserver's defaults, add to any manifest. For Helm, Flux and
// Argo CD they are named one by one, since users write others with the same prefixes.
var toolsKeys = regexp.MustCompile(`^(` + strings.Join(strings.Fields(`
	app\.kubernetes\.io/managed-by$ meta\.helm\.sh/ (kustomize|helm)\.toolkit\.fluxcd\.io/(name|namespace)$
	argocd\.argoproj\.io/(tracking-id|installation-id)$
	(.*\.)?(config\.kubernetes\.io|config\.k8s\.io|cli-utils\.sigs\.k8s\.io|configmanagement\.gke\.io|configsync\.gke\.io|deploy\.cloud\.google\.com)/
	(.*\.)?(k14s\.io|pulumi\.com|skaffold\.dev|tanka\.dev|werf\.io|kluctl\.io|timoni\.sh|spinnaker\.io|cattle\.io|velero\.io|projectsveltos\.io)/
	kubernetes\.io/metadata\.name$ deprecated\.daemonset\.template\.generation$ autoscaling\.alpha\.kubernetes\.io/`), "|") + `)`)

func (w *walker) isToolsOwn(key string) bool {
	// Helm labels a namespace that it creates with its name.
	return toolsKeys.MatchString(key) || isArgoCD(w.record.applierName()) && strings.HasSuffix(key, "/instance") ||
		key == "name" && w.manifest.GetKind() == "Namespace"
}

func isArgoCD(manager string) bool { return strings.HasPrefix(manager, "argocd") }

// Deployer is an object of Flux's or Argo CD's that applies manifests. Its Name is empty if it is not known.
type Deployer struct {
	Resource, Namespace, Name string
	// MayBeElsewhere says that Namespace is only the usual one.
	MayBeElsewhere bool
}

// deployerOf returns false for an object that no Deployer applies.
func deployerOf(live *unstructured.Unstructured, manager string) (Deployer, bool) {
	labels := live.GetLabels()
	if isArgoCD(manager) {
		tracked, _, _ := strings.Cut(live.GetAnnotations()["argocd.argoproj.io/tracking-id"], ":")
		tracked = cmp.Or(tracked, labels["argocd.argoproj.io/instance"], labels["app.kubernetes.io/instance"])
		namespace, name, isQualified := strings.Cut(tracked, "_")
		if !isQualified {
			namespace, name = "argocd", tracked
		}
		return Deployer{Resource: "applications.argoproj.io", Namespace: namespace, Name: name, MayBeElsewhere: !isQualified}, true
	}
	for _, resource := range []string{"kustomizations.kustomize.toolkit.fluxcd.io", "helmreleases.helm.toolkit.fluxcd.io"} {
		if _, group, _ := strings.Cut(resource, "."); labels[group+"/name"] != "" {
			return Deployer{Resource: resource, Namespace: labels[group+"/namespace"], Name: labels[group+"/name"]}, true
		}
	}
	return Deployer{}, false
}

// additions are the parts of a Deployer that can add to a manifest's metadata.
const additions = "spec.[commonMetadata,patches,postRenderers,source.kustomize,sources.#.kustomize,syncPolicy.managedNamespaceMetadata]"

// components lie in the repository, where we cannot see what they add.
const components = "spec.[components,source.kustomize.components,sources.#.kustomize.components]|@flatten:{\"deep\":true}|0"

// mayAdd is also true for a deployer that cannot be read: its keys and an earlier manifest's look the same on the object.
func mayAdd(deployer []byte, key string) bool {
	// A JSON patch spells a key as a step of a path.
	words := strings.FieldsFunc(strings.NewReplacer("/labels/", " ", "/annotations/", " ", "~1", "/", `\n`, " ").Replace(gjson.GetBytes(deployer, additions).Raw),
		func(r rune) bool { return strings.ContainsRune(` "'\{}[]:,`, r) })
	return deployer == nil || gjson.GetBytes(deployer, components).Exists() || slices.Contains(words, key)
}

// settleByDeployer removes the labels and annotations that the object's deployer has been told to add.
func settleByDeployer(ctx context.Context, differences []difference, live *unstructured.Unstructured, manager string, cluster Cluster) (_ []difference, err error) {
	differences = slices.DeleteFunc(differences, func(d difference) (adds bool) {
		if deployer, has := deployerOf(live, manager); has && d.mayBeDeployers && err == nil {
			adds, err = cluster.AskDeployer(ctx, deployer, func(object []byte) bool { return mayAdd(object, d.name) })
		}
		return adds
	})
	return differences, err
}
