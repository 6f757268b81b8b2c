//go:build linux

package operators

import (
	"context"
	"errors"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/syncstate/syncstate/hack/node"
)

// gitOps is a pipeline whose repository Argo CD or Flux deploys, so that one story can be told of both.
type gitOps struct {
	pipeline
	repository *repository
}

func newGitOps(s *story, content files) gitOps {
	s.Helper()
	g := gitOps{s.pipeline(), s.newRepository(content)}
	g.repository.git("branch", "--set-upstream-to=origin/main")
	if !g.isArgoCD() {
		s.apply(gitRepository(g.repository, "3s"))
	}
	return g
}

func (g gitOps) isArgoCD() bool { return g.operator.project == "argo-cd" }

// deployer returns the manifest of an Application or a Kustomization for a folder, with further fields of a Kustomization's spec.
func (g gitOps) deployer(folder, fluxFields string) string {
	if g.isArgoCD() {
		return g.application(g.namespace+"-"+folder, "source: "+g.source("main", folder))
	}
	return fmt.Sprintf(`{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: %s, namespace: %s}, spec: {
  sourceRef: {kind: GitRepository, name: shop}, path: %[1]s, targetNamespace: %[2]s, interval: 1h, retryInterval: 5s, prune: true, force: true, %s}}`,
		folder, g.namespace, fluxFields)
}

func (g gitOps) source(branch, folder string) string {
	return fmt.Sprintf("{repoURL: %q, targetRevision: %s, path: %s}", g.repository.url, branch, folder)
}

func (s *story) application(name, sources string) string {
	return fmt.Sprintf(`{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: %s, namespace: argocd}, spec: {project: default, %s,
  destination: {name: in-cluster, namespace: %s}, syncPolicy: {automated: {prune: true}, retry: {}}}}`, name, sources, s.namespace)
}

// nameOf spells a folder's deployer as a wait does, and argumentsOf selects it.
func (g gitOps) nameOf(folder string) string {
	if g.isArgoCD() {
		return "application/" + g.namespace + "-" + folder
	}
	return "kustomization/" + folder
}

func (g gitOps) argumentsOf(folder string) string {
	if g.isArgoCD() {
		return g.nameOf(folder) + " -n argocd"
	}
	return g.nameOf(folder)
}

// deploy applies manifests that name their namespaces, until the story ends.
func (s *story) deploy(manifests ...string) {
	s.Helper()
	manifest := strings.Join(manifests, "\n---\n")
	_, err := plane.Kubectl(s.Context(), "---\n"+manifest, "apply", "--server-side", "--filename=-")
	s.check(err)
	s.Cleanup(func() {
		if _, err := plane.Kubectl(context.Background(), "---\n"+manifest, "delete", "--wait=false", "--ignore-not-found", "--filename=-"); err != nil {
			s.Error(err)
		}
	})
}

// push returns the commit as a wait abbreviates it.
func (g gitOps) push(content files) string { return g.repository.push("main", content)[:7] }

// refresh has Argo CD fetch now. Without that, it keeps the error of a commit to itself for three minutes.
func (g gitOps) refresh(folder string) {
	if g.isArgoCD() {
		g.run("kubectl annotate --overwrite " + g.argumentsOf(folder) + " argocd.argoproj.io/refresh=normal")
	}
}

// terminateSync has Argo CD give up a commit, if it is still syncing that. Waiting for a Deployment's deadline is no way: its
// condition outlasts the fix for a moment, in which Argo CD can fail the next sync too.
func (g gitOps) terminateSync(folder, commit string) {
	if !g.isArgoCD() {
		return
	}
	g.Helper()
	applications := objects.Resource(schema.GroupVersionResource{Group: "argoproj.io", Version: "v1alpha1", Resource: "applications"}).Namespace("argocd")
	g.eventually(func(ctx context.Context) error {
		app, err := applications.Get(ctx, g.namespace+"-"+folder, metav1.GetOptions{})
		if err != nil {
			return err
		}
		phase, revision := text(app, "status", "operationState", "phase"), text(app, "status", "operationState", "syncResult", "revision")
		if !strings.HasPrefix(revision, commit) || phase != "Running" && phase != "Terminating" {
			return nil
		}
		// This is what `argocd app terminate-op` writes.
		patch := fmt.Sprintf(`{"metadata": {"resourceVersion": %q}, "status": {"operationState": {"phase": "Terminating"}}}`, app.GetResourceVersion())
		_, err = applications.Patch(ctx, app.GetName(), types.MergePatchType, []byte(patch), metav1.PatchOptions{})
		return errors.Join(fmt.Errorf("the sync of %s is %s", commit, phase), err)
	})
}

// commit leaves the push to a script.
func (g gitOps) commit(content files) string {
	g.write(content)
	g.repository.git("add", "--all")
	g.repository.git("-c", "user.name=Story", "-c", "user.email=story@example.com", "commit", "--message=Change the shop")
	return g.repository.git("rev-parse", "HEAD")[:7]
}

// checkOut returns a pipeline in a clone as CI systems make them: shallow, detached, and with no branch.
func (g gitOps) checkOut(commit string) pipeline {
	p := g.pipeline
	p.workDir = g.TempDir()
	p.run(fmt.Sprintf("git init && git remote add origin %s && git fetch --depth=1 origin %s && git checkout --detach FETCH_HEAD",
		strings.TrimSuffix(g.repository.url, ".git")+".git/", g.repository.git("rev-parse", commit)))
	return p
}

func shopIn(folder, manifest string) files { return files{folder + "/shop.yaml": manifest} }

// heldShop is a Deployment whose pod does not start until it is released.
func heldShop(version string) string {
	return strings.Replace(shop(version), "initContainers:", "schedulingGates: [{name: example.com/story}], initContainers:", 1)
}

// awaitPod returns the name of a pod of a version.
func (s *story) awaitPod(version string) (name string) {
	s.Helper()
	s.eventually(func(ctx context.Context) error {
		pods, err := plane.Client.CoreV1().Pods(s.namespace).List(ctx, metav1.ListOptions{LabelSelector: "version=" + version})
		if err != nil || len(pods.Items) == 0 {
			return fmt.Errorf("there is no pod of %s: %w", version, err)
		}
		name = pods.Items[0].Name
		return nil
	})
	return name
}

// release lets a held pod start, unless a later rollout has removed it.
func (s *story) release(pod string) {
	s.Helper()
	_, err := plane.Client.CoreV1().Pods(s.namespace).Patch(s.Context(), pod, types.MergePatchType,
		[]byte(`{"spec": {"schedulingGates": null}}`), metav1.PatchOptions{})
	if err != nil {
		s.check(gone(err))
	}
}

const (
	failingMigration = "echo no such table; exit 1"
	migrationLog     = "> no such table"
	// unparsable has what Argo CD needs to take a file for a manifest.
	unparsable = "apiVersion: v1\nkind: ConfigMap\nmetadata: {"
	// impatient ends a wait at a container's second crash.
	impatient = " --fail-fast --max-restarts 1"
)

// migration is a Job that is a hook for Argo CD or Helm, if it has their annotations.
func migration(annotations, script string) string {
	return fmt.Sprintf(`apiVersion: batch/v1
kind: Job
metadata: {name: migrate, annotations: {%s}}
spec: {backoffLimit: 0, template: {spec: {restartPolicy: Never, terminationGracePeriodSeconds: 0,
  containers: [{name: migrate, image: %q, args: [sh, -c, %q]}]}}}
`, annotations, node.BusyboxImage, script)
}

func settings(name, data string) string {
	return fmt.Sprintf("apiVersion: v1\nkind: ConfigMap\nmetadata: {name: %s}\ndata: {%s}\n", name, data)
}
