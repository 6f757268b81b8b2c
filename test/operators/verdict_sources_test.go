//go:build linux

package operators

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"

	"github.com/syncstate/syncstate/hack/node"
)

// These stories have sources other than one branch.
func init() {
	tell("argo-cd", stories{"verdict-promotion": promotionStory, "verdict-charts": chartRepositoryStory})
	tell("flux", stories{"verdict-git-chart": gitChartStory, "verdict-oci": ociStory, "verdict-charts": chartRepositoryStory})
}

// A commit that one source has long had is promoted to the branch of the other.
func promotionStory(s *story) {
	at := func(version string) files {
		return files{"staging/a.yaml": settings("staging", "version: "+version), "prod/a.yaml": settings("prod", "version: "+version)}
	}
	g := newGitOps(s, at("v1"))
	g.run("git push origin main:prod")
	g.deploy(g.application(s.namespace, fmt.Sprintf("sources: [%s, %s]", g.source("main", "staging"), g.source("prod", "prod"))))
	object := "application/" + s.namespace + " -n argocd"
	commit := g.push(at("v2"))
	g.waits(passes(s.hasSettings("staging", "v2"), commit+" (origin/main)", "(origin/prod)"), object+" --refresh").finish()

	g.run("git push origin main:prod")
	want := passes(s.hasSettings("prod", "v2"))
	g.waits(want, object).finish(g.waits(want, object+" --revision HEAD"))
}

func (s *story) helmRelease(chart string) string {
	return fmt.Sprintf(`{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: shop, namespace: %s},
  spec: {interval: 1h, timeout: 10m, chart: {spec: %s}}}`, s.namespace, chart)
}

// No revision of a HelmRelease names the commit: only its HelmChart does.
func gitChartStory(s *story) {
	g := newGitOps(s, firstChart)
	g.deploy(s.helmRelease("{chart: chart, sourceRef: {kind: GitRepository, name: shop}}"))
	g.waits(passes(s.runs("v1"), "2 of 2 synced"), "helmrelease/shop").finish()

	commit := g.push(shopChart("1.1.0", "v2", node.BusyboxImage))
	want := passes(s.runs("v2"), "must reach "+commit, "2 of 2 synced, at revision 1.1.0")
	g.waits(want, "helmrelease/shop").finish(g.waits(want, "--revision HEAD"))

	g.push(shopChart("1.1.0", "never", node.BusyboxImage))
	g.waits(passes(s.runs("v2"), "helmrelease/shop is unverified", "keeps the version"), "helmrelease/shop").finish()

	// With no clone, the wait is for whatever the source can get.
	g.push(shopChart("1.2.0", "v3", node.BusyboxImage))
	g.waits(passes(s.runs("v3")), "helmrelease/shop --revision any --refresh").finish()

	withHook := func(chart files, script string) files {
		chart["chart/templates/job.yaml"] = migration("helm.sh/hook: pre-upgrade", script)
		return chart
	}
	g.push(withHook(shopChart("1.3.0", "v4", node.BusyboxImage), failingMigration))
	g.waits(exits(exitFailed, "failed to sync at 1.3.0", migrationLog), "helmrelease/shop").finish()
	g.push(withHook(shopChart("1.4.0", "v5", node.BusyboxImage), "true"))
	g.waits(passes(s.runs("v5")), "helmrelease/shop").finish()
}

// serveFolder serves a new folder on loopback, as a chart repository or a registry that can only be read.
func (s *story) serveFolder() (dir, url string) {
	dir = s.TempDir()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if data, err := os.ReadFile(filepath.Join(dir, filepath.Clean(r.URL.Path))); err == nil && strings.Contains(r.URL.Path, "/manifests/") {
			w.Header().Set("Content-Type", "application/vnd.oci.image.manifest.v1+json")
			w.Header().Set("Docker-Content-Digest", digestOf(string(data)))
		}
		http.FileServer(http.Dir(dir)).ServeHTTP(w, r)
	}))
	s.Cleanup(server.Close)
	return dir, server.URL
}

func digestOf(data string) string { return fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(data))) }

func chartRepositoryStory(s *story) {
	p := s.pipeline()
	dir, url := s.serveFolder()
	publish := func(chartVersion, version string) {
		p.write(shopChart(chartVersion, version, node.BusyboxImage))
		p.run(fmt.Sprintf("helm package chart --destination %s && helm repo index %[1]s --url %s", dir, url))
	}
	publish("1.0.0", "v1")
	object := "helmrelease/shop"
	deploy := func(chartVersion string) {
		if s.operator.project == "argo-cd" {
			object = "application/" + s.namespace + " -n argocd"
			s.deploy(s.application(s.namespace, fmt.Sprintf("source: {repoURL: %q, chart: shop, targetRevision: %s}", url, chartVersion)))
			return
		}
		s.apply(fmt.Sprintf("{apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmRepository, metadata: {name: shop}, spec: {url: %q, interval: 3s}}", url))
		s.deploy(s.helmRelease("{chart: shop, version: " + chartVersion + ", sourceRef: {kind: HelmRepository, name: shop}}"))
	}
	deploy("1.0.0")
	p.waits(passes(s.runs("v1"), "2 of 2 synced, at revision 1.0.0"), object).finish()

	waiting := p.waits(passes(s.runs("v2"), "at revision 1.1.0"), object+" --revision 1.1.0").await("it is at 1.0.0, and not yet at 1.1.0")
	publish("1.1.0", "v2")
	deploy("1.1.0")
	waiting.finish()
}

// An artifact names the commit that it was built from, as `flux push artifact` has it.
func ociStory(s *story) {
	g := newGitOps(s, shopIn("shop", settings("settings", "version: v0")))
	dir, url := s.serveFolder()
	registry := g.pipeline
	registry.workDir = dir
	publish := func() (digest string) {
		layer, config := g.run("git archive --format=tar.gz HEAD"), "{}"
		manifest := fmt.Sprintf(`{"schemaVersion": 2, "mediaType": "application/vnd.oci.image.manifest.v1+json",
  "config": {"mediaType": "application/vnd.cncf.flux.config.v1+json", "size": %d, "digest": %q},
  "layers": [{"mediaType": "application/vnd.cncf.flux.content.v1.tar+gzip", "size": %d, "digest": %q}],
  "annotations": {"org.opencontainers.image.revision": "main@sha1:%s"}}`,
			len(config), digestOf(config), len(layer), digestOf(layer), g.repository.git("rev-parse", "HEAD"))
		registry.write(files{
			"v2/shop/blobs/" + digestOf(config): config, "v2/shop/blobs/" + digestOf(layer): layer,
			"v2/shop/manifests/" + digestOf(manifest): manifest, "next": manifest,
		})
		s.check(os.Rename(filepath.Join(dir, "next"), filepath.Join(dir, "v2/shop/manifests/latest")))
		return digestOf(manifest)
	}
	digest := publish()
	s.apply(fmt.Sprintf(`{apiVersion: source.toolkit.fluxcd.io/v1, kind: OCIRepository, metadata: {name: shop},
  spec: {url: %q, insecure: true, interval: 1h}}`, strings.Replace(url, "http", "oci", 1)+"/shop"))
	g.deploy(strings.Replace(g.deployer("shop", ""), "GitRepository", "OCIRepository", 1))
	g.waits(passes(s.hasSettings("settings", "v0")), "kustomization/shop --revision "+digest).finish()

	commit := g.commit(shopIn("shop", settings("settings", "version: v1")))
	waiting := g.waits(passes(s.hasSettings("settings", "v1")), "kustomization/shop --revision HEAD").await("not yet at " + commit)
	publish()
	g.waits(passes(s.hasSettings("settings", "v1")), "kustomization/shop --refresh").finish(waiting)

	g.commit(shopIn("shop", unparsable))
	publish()
	g.waits(exits(exitFailed, "shop.yaml"), "kustomization/shop --revision HEAD --refresh").finish()
}
