//go:build linux

package operators

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/syncstate/syncstate/hack/node"
)

const requestedAt = "reconcile.fluxcd.io/requestedAt"

func init() {
	register(&operator{
		project: "flux",
		module:  "core",
		crds: []moduleFiles{
			{"github.com/fluxcd/source-controller", "config/crd/bases/*.yaml"},
			{"github.com/fluxcd/kustomize-controller", "config/crd/bases/*.yaml"},
			{"github.com/fluxcd/helm-controller", "config/crd/bases/*.yaml"},
		},
		start: startFlux,
	})
	tell("flux", stories{
		"gitrepository":         gitRepositoryStory,
		"kustomization":         kustomizationStory,
		"kustomization-commits": kustomizationCommitsStory,
		"kustomization-retry":   kustomizationRetryStory,
		"helmrelease":           helmReleaseStory,
		"helmrelease-charts":    helmReleaseChartsStory,
		"helmrelease-retry":     helmReleaseRetryStory,
	})
}

func startFlux(ctx context.Context, o *operator) error {
	const storage = "127.0.0.1:9090"
	controller := func(name, health string, args ...string) program {
		return program{
			name: name, listens: health, env: []string{"RUNTIME_NAMESPACE=flux-system"},
			args: append(args, "--health-addr="+health, "--metrics-addr=0", "--concurrent=10", "--requeue-dependency=5s"),
		}
	}
	return o.run(ctx,
		controller("source-controller", "127.0.0.1:9441", "--storage-path="+o.dir(), "--storage-addr="+storage, "--storage-adv-addr="+storage),
		controller("kustomize-controller", "127.0.0.1:9442"),
		controller("helm-controller", "127.0.0.1:9444"),
	)
}

func gitRepository(r *repository, interval string) string {
	return fmt.Sprintf(`{apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: {name: shop},
  spec: {url: %q, ref: {branch: main}, interval: %s}}`, r.url, interval)
}

// A GitRepository is in effect once source-controller has stored the commit.
func gitRepositoryStory(s *story) {
	r := s.newRepository(files{"shop.yaml": shop("v1")})
	s.follow(subject{"gitrepositories.v1.source.toolkit.fluxcd.io", s.namespace, "shop"})
	stores := func(commit string) truth {
		return func(context.Context) error {
			_, err := os.Stat(filepath.Join(s.operator.dir(), "gitrepository", s.namespace, "shop", commit+".tar.gz"))
			return err
		}
	}
	branch := func(name, commit string) func() {
		return func() {
			s.revision = commit
			s.edit("spec: {ref: {branch: " + name + "}}")()
		}
	}
	first, second := r.git("rev-parse", "HEAD"), r.push("second", files{"shop.yaml": shop("v2")})
	third, fourth := r.push("third", files{"shop.yaml": shop("v3")}), r.push("fourth", files{"shop.yaml": shop("v4")})
	s.play(
		act{name: "create", change: s.create(gitRepository(r, "1h")), want: succeeds, truth: stores(first)},
		act{name: "healthy edit", change: branch("second", second), want: succeeds, truth: stores(second)},
		act{name: "idle edit", change: s.edit("spec: {interval: 2h}"), want: succeeds, truth: stores(second)},
		act{name: "broken edit", change: branch("missing", ""), want: fails, says: []string{"couldn't find remote ref"}},
		act{name: "fix", change: branch("third", third), want: recovers, truth: stores(third)},
		act{name: "suspend", change: s.edit("spec: {suspend: true, ref: {branch: fourth}}"), want: waits, truth: stores(fourth)},
		act{name: "resume", change: s.edit("spec: {suspend: false}"), want: succeeds, truth: stores(fourth)},
	)
	fifth := r.push("fourth", files{"shop.yaml": shop("v5")})
	request := func() {
		s.revision = fifth
		requestReconcile(s)()
	}
	s.play(
		act{name: "request a fetch", change: request, want: succeeds, truth: stores(fifth)},
		act{name: "delete", change: s.delete(), want: vanishes, truth: s.subjectIsGone},
	)
}

// requestReconcile sets a token that is no time, as scripts may.
func requestReconcile(s *story) func() { return s.annotate(requestedAt, "now") }

// followKustomization returns the change that creates a Kustomization together with its source.
func followKustomization(s *story, r *repository, fields string) func() {
	s.follow(subject{"kustomizations.v1.kustomize.toolkit.fluxcd.io", s.namespace, "shop"})
	return func() {
		s.apply(gitRepository(r, "5s"))
		s.create(fmt.Sprintf(`{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, spec: {
  sourceRef: {kind: GitRepository, name: shop}, targetNamespace: %s, interval: 1h, retryInterval: 5s, timeout: 10m,
  prune: true, wait: true, %s}}`, s.namespace, fields))()
	}
}

func kustomizationStory(s *story) {
	create := followKustomization(s, s.newRepository(shopVersions()), "path: v1")
	s.play(
		act{name: "create", change: create, want: succeeds, truth: s.runs("v1")},
		act{name: "healthy edit", change: s.edit("spec: {path: v2}"), want: succeeds, truth: s.runs("v2")},
		act{name: "idle edit", change: s.edit("spec: {interval: 2h}"), want: succeeds, truth: s.runs("v2")},
		act{name: "broken edit", change: s.edit("spec: {path: broken}"), breaksShop: true, want: fails, says: []string{"health check failed"}},
		act{name: "fix", change: s.edit("spec: {path: v3}"), want: recovers, truth: s.runs("v3")},
		act{name: "suspend", change: s.edit("spec: {suspend: true, path: v4}"), want: waits, truth: s.runs("v4"), says: []string{"spec.suspend"}},
		act{name: "resume", change: s.edit("spec: {suspend: false}"), want: succeeds, truth: s.runs("v4")},
	)
	removeShop(s)
	s.play(
		act{name: "request a reconcile", change: requestReconcile(s), want: succeeds, truth: s.runs("v4")},
		act{name: "delete", change: s.delete(), want: vanishes, truth: s.shopIsDeleted},
	)
}

// removeShop makes a drift, which only the next reconcile corrects.
func removeShop(s *story) {
	s.Helper()
	s.kubectl("delete", "deployment", "shop", "--cascade=foreground")
}

// No single failure of the broken commit lasts as long as a wait's grace, and each retry moves the times of the conditions.
func kustomizationCommitsStory(s *story) {
	r := s.newRepository(files{"shop.yaml": shop("v1")})
	push := func(manifest string) func() {
		return func() {
			s.revision = r.push("main", files{"shop.yaml": manifest})
			s.awaitWrite("the commit", func(kustomization *unstructured.Unstructured) bool {
				return strings.HasSuffix(text(kustomization, "status", "lastAttemptedRevision"), s.revision)
			})
		}
	}
	s.play(
		act{name: "create", change: followKustomization(s, r, "path: ."), want: succeeds, truth: s.runs("v1")},
		act{name: "healthy commit", change: push(shop("v2")), want: succeeds, truth: s.runs("v2")},
		act{name: "commit that changes no manifest", change: push(shop("v2")), want: succeeds, truth: s.runs("v2")},
		// Nothing in the status says when a build first failed, so its time runs from the last success.
		act{name: "commit that does not parse", change: push("{"), continues: true, forgets: true, want: fails, says: []string{"shop.yaml"}},
		act{name: "broken commit", change: push(brokenShop()), breaksShop: true, want: fails, says: []string{"health check failed"}},
		act{name: "further retries", change: func() {}, continues: true, breaksShop: true, want: fails, says: []string{"health check failed"}},
		act{name: "fixing commit", change: push(shop("v3")), want: recovers, truth: s.runs("v3")},
	)
}

func kustomizationRetryStory(s *story) {
	r := s.newRepository(files{"v1/shop.yaml": shop("${VERSION}")})
	create := followKustomization(s, r, "path: v1, postBuild: {substituteFrom: [{kind: ConfigMap, name: settings}]}")
	supply := func() { s.kubectl("create", "configmap", "settings", "--from-literal=VERSION=v1") }
	s.play(
		act{name: "create without its ConfigMap", change: create, want: fails, says: []string{`"settings" not found`}},
		act{name: "retry", change: supply, continues: true, want: recovers, truth: s.runs("v1")},
		act{name: "bad path", change: s.edit("spec: {path: missing}"), want: fails, says: []string{"path not found"}},
	)
}

func shopChart(chartVersion, version, image string) files {
	return files{
		"chart/Chart.yaml":          "{apiVersion: v2, name: shop, version: " + chartVersion + "}",
		"chart/values.yaml":         fmt.Sprintf("{version: %s, image: %q, deadline: 600}", version, image),
		"chart/templates/shop.yaml": shopDeployment("{{ .Values.version }}", "{{ .Values.image }}", "{{ .Values.deadline }}"),
	}
}

var firstChart = shopChart("1.0.0", "v1", node.BusyboxImage)

// followHelmRelease returns the change that creates a HelmRelease together with its source.
func followHelmRelease(s *story, r *repository, fields string) func() {
	s.follow(subject{"helmreleases.v2.helm.toolkit.fluxcd.io", s.namespace, "shop"})
	return func() {
		s.apply(gitRepository(r, "5s"))
		s.create(`{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, spec: {interval: 1h, timeout: 10m,
  chart: {spec: {chart: chart, sourceRef: {kind: GitRepository, name: shop}}}, ` + fields + "}}")()
	}
}

var brokenValues = fmt.Sprintf("timeout: 5s, values: {version: broken, image: %q}", node.UnpullableImage)

func helmReleaseStory(s *story) {
	s.play(
		act{name: "create", change: followHelmRelease(s, s.newRepository(firstChart), "driftDetection: {mode: enabled}"), want: succeeds, truth: s.runs("v1")},
		act{name: "healthy edit", change: s.edit("spec: {values: {version: v2}}"), want: succeeds, truth: s.runs("v2")},
		act{name: "idle edit", change: s.edit("spec: {maxHistory: 7}"), want: succeeds, truth: s.runs("v2")},
		act{name: "broken edit", change: s.edit("spec: {" + brokenValues + "}"), want: fails, says: []string{"Helm upgrade failed"}},
		act{name: "fix", change: s.edit("spec: {timeout: 10m, values: {version: v3, image: null}}"), want: recovers, truth: s.runs("v3")},
		act{name: "suspend", change: s.edit("spec: {suspend: true, values: {version: v4}}"), want: waits, truth: s.runs("v4")},
		act{name: "resume", change: s.edit("spec: {suspend: false}"), want: succeeds, truth: s.runs("v4")},
	)
	removeShop(s)
	// Helm waits for no pod when it corrects a drift.
	shopExists := func(ctx context.Context) error {
		_, err := plane.Client.AppsV1().Deployments(s.namespace).Get(ctx, "shop", metav1.GetOptions{})
		return err
	}
	s.play(
		act{name: "request a reconcile", change: requestReconcile(s), want: succeeds, truth: shopExists},
		act{name: "delete", change: s.delete(), want: vanishes, truth: s.shopIsDeleted},
	)
}

func helmReleaseRetryStory(s *story) {
	create := followHelmRelease(s, s.newRepository(firstChart), "upgrade: {strategy: {name: RetryOnFailure, retryInterval: 5s}}")
	s.play(
		act{name: "create", change: create, want: succeeds, truth: s.runs("v1")},
		act{name: "broken edit", change: s.edit("spec: {" + brokenValues + "}"), want: fails, says: []string{"Helm upgrade failed"}},
		act{name: "fix", change: s.edit("spec: {timeout: 10m, values: {version: v2, image: null}}"), want: recovers, truth: s.runs("v2")},
	)
}

// A new chart changes no spec. This one fails before Helm waits for any pod.
func helmReleaseChartsStory(s *story) {
	r := s.newRepository(firstChart)
	publish := func(chartVersion, version, image string) func() {
		return func() {
			r.push("main", shopChart(chartVersion, version, image))
			s.revision = chartVersion
			s.awaitWrite("the chart", func(release *unstructured.Unstructured) bool {
				return text(release, "status", "lastAttemptedRevision") == chartVersion
			})
		}
	}
	create := followHelmRelease(s, r, "upgrade: {strategy: {name: RetryOnFailure, retryInterval: 5s}}")
	s.play(
		act{name: "create", change: create, want: succeeds, truth: s.runs("v1")},
		act{name: "healthy chart", change: publish("1.1.0", "v2", node.BusyboxImage), want: succeeds, truth: s.runs("v2")},
		act{name: "broken chart", change: publish("1.2.0", "v3", ""), want: fails, says: []string{"Helm upgrade failed"}},
		act{name: "fixing chart", change: publish("1.3.0", "v4", node.BusyboxImage), want: recovers, truth: s.runs("v4")},
	)
}
