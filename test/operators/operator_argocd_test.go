//go:build linux

package operators

import (
	"bytes"
	"context"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const (
	argoCDVersion = "3.4.3"
	applications  = "applications.v1alpha1.argoproj.io"
)

func init() {
	register(&operator{
		project: "argo-cd",
		// The command line tool is the whole of Argo CD.
		conda: []string{"argocd-cli=" + argoCDVersion, "redis-server=8.8.0"},
		crds:  []moduleFiles{{"github.com/argoproj/argo-cd/v3@v" + argoCDVersion, "manifests/crds/*-crd.yaml"}},
		start: startArgoCD,
	})
	tell("argo-cd", stories{
		"application":         applicationStory,
		"application-typos":   applicationTyposStory,
		"application-commits": applicationCommitsStory,
		"application-sources": applicationSourcesStory,
		"application-retry":   applicationRetryStory,
		"applicationset":      applicationSetStory,
	})
}

const argoCDSettings = `
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Namespace, metadata: {name: argocd}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cm, namespace: argocd, labels: {app.kubernetes.io/part-of: argocd}}}
- apiVersion: v1
  kind: Secret
  metadata: {name: argocd-secret, namespace: argocd, labels: {app.kubernetes.io/part-of: argocd}}
  stringData: {server.secretkey: stories}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {name: default, namespace: argocd}
  spec: {sourceRepos: ["*"], destinations: [{server: "*", namespace: "*"}]}
`

func startArgoCD(ctx context.Context, o *operator) error {
	const redis, repoServer = "127.0.0.1:6379", "127.0.0.1:8081"
	if _, err := plane.Kubectl(ctx, argoCDSettings, "create", "--filename=-"); err != nil {
		return err
	}
	component := func(name, listens string, args ...string) program {
		return program{name: name, binary: "argocd", args: args, listens: listens, env: []string{
			"ARGOCD_BINARY_NAME=" + name, "ARGOCD_FAKE_IN_CLUSTER=true", "ARGOCD_GPG_ENABLED=false",
			"ARGOCD_RECONCILIATION_TIMEOUT=15s", "ARGOCD_RECONCILIATION_JITTER=0s", "ARGOCD_ASK_PASS_SOCK=" + o.dir() + "/ask.sock",
			"ARGOCD_TLS_DATA_PATH=" + o.dir(), "ARGOCD_SSH_DATA_PATH=" + o.dir(), "ARGOCD_PLUGINSOCKFILEPATH=" + o.dir(),
		}}
	}
	err := o.run(ctx,
		program{name: "redis-server", args: []string{"--bind", "127.0.0.1", "--save", ""}, listens: redis},
		component("argocd-repo-server", repoServer, "--address=127.0.0.1", "--redis="+redis, "--disable-tls"),
		component("argocd-application-controller", "127.0.0.1:8082",
			"--namespace=argocd", "--redis="+redis, "--repo-server="+repoServer, "--repo-server-plaintext"),
		component("argocd-applicationset-controller", "127.0.0.1:8086", "--namespace=argocd", "--argocd-repo-server="+repoServer,
			"--repo-server-plaintext", "--metrics-addr=127.0.0.1:8085", "--probe-addr=127.0.0.1:8086", "--webhook-addr=127.0.0.1:8087"),
	)
	if err != nil {
		return err
	}
	return warmArgoCD(ctx)
}

// warmArgoCD has Argo CD read the cluster, which it does for its first Application, before it asks for the repository. While
// all stories begin, that can time out and fail their Applications.
func warmArgoCD(ctx context.Context) error {
	spec := applicationSpec(&repository{url: "http://" + gitAddress + "/missing.git"}, ".", "default")
	manifest := "{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: first, namespace: argocd}, spec: " + spec + "}"
	if _, err := plane.Kubectl(ctx, "---\n"+manifest, "create", "--filename=-"); err != nil {
		return err
	}
	if err := plane.APIServer.Await(ctx, func(ctx context.Context) error {
		first, err := subject{applications, "argocd", "first"}.client().Get(ctx, "first", metav1.GetOptions{})
		if err != nil {
			return err
		}
		return holds(fmt.Sprint(first.Object["status"]), "repository not found")
	}); err != nil {
		return err
	}
	return subject{applications, "argocd", "first"}.client().Delete(ctx, "first", metav1.DeleteOptions{})
}

func applicationSpec(r *repository, path, namespace string) string {
	return fmt.Sprintf(`{project: default, source: {repoURL: %q, targetRevision: main, path: %q},
  destination: {server: "https://kubernetes.default.svc", namespace: %s},
  syncPolicy: {automated: {prune: true}, retry: {limit: 2, backoff: {duration: 2s}}}}`, r.url, path, namespace)
}

// followApplication returns the change that creates the Application.
func followApplication(s *story, spec string) func() {
	s.follow(subject{applications, "argocd", s.namespace})
	return s.create(`{apiVersion: argoproj.io/v1alpha1, kind: Application,
  metadata: {finalizers: [resources-finalizer.argocd.argoproj.io]}, spec: ` + spec + "}")
}

// A broken Deployment can pass its deadline, make a step, and pass it again. Argo CD keeps only the time of the last change of
// health, so the acts that degrade an Application forget.
func applicationStory(s *story) {
	const skip = "argocd.argoproj.io/skip-reconcile"
	create := followApplication(s, applicationSpec(s.newRepository(shopVersions()), "v1", s.namespace))
	s.play(
		act{name: "create", change: create, want: succeeds, truth: s.runs("v1")},
		act{name: "healthy edit", change: s.edit("spec: {source: {path: v2}}"), want: succeeds, truth: s.runs("v2")},
		act{name: "idle edit", change: s.edit("spec: {revisionHistoryLimit: 5}"), want: succeeds, truth: s.runs("v2")},
		act{
			name: "broken edit", change: s.edit("spec: {source: {path: broken}}"), breaksShop: true,
			want: fails, says: []string{"Degraded"}, forgets: true,
		},
		act{name: "fix", change: s.edit("spec: {source: {path: v3}}"), want: recovers, truth: s.runs("v3")},
		act{
			name: "suspend", change: s.edit("{metadata: {annotations: {" + skip + ": 'true'}}, spec: {source: {path: v4}}}"),
			want: waits, truth: s.runs("v4"), says: []string{skip},
		},
		act{name: "resume", change: s.edit("metadata: {annotations: {" + skip + ": null}}"), continues: true, want: succeeds, truth: s.runs("v4")},
		act{name: "delete", change: s.delete(), want: vanishes, truth: s.shopIsDeleted},
	)
}

// Argo CD reports these faults within a second, before most waits have begun.
func applicationTyposStory(s *story) {
	r := s.newRepository(shopVersions())
	spec := applicationSpec(r, "v1", s.namespace)
	s.play(act{name: "create", change: followApplication(s, spec), want: succeeds, truth: s.runs("v1")})
	mistype := func(spec string) func() {
		return func() {
			s.edit("spec: " + spec)()
			s.awaitWrite("an error", func(application *unstructured.Unstructured) bool {
				conditions, _, _ := unstructured.NestedSlice(application.Object, "status", "conditions")
				return len(conditions) > 0
			})
		}
	}
	for _, typo := range []struct{ field, spec, says string }{
		{"path", "{source: {path: missing}}", "app path does not exist"},
		{"project", "{project: missing}", "project missing"},
		{"branch", "{source: {targetRevision: missing}}", "unable to resolve 'missing'"},
		{"repository", "{source: {repoURL: '" + r.url + ".missing'}}", "repository not found"},
	} {
		s.play(
			act{name: "bad " + typo.field, change: mistype(typo.spec), want: fails, says: []string{typo.says}},
			act{name: "fix the " + typo.field, change: s.edit("spec: " + spec), want: recovers, truth: s.runs("v1")},
		)
	}
}

// A commit changes no spec, so the time unsynced must come from the status.
func applicationCommitsStory(s *story) {
	r := s.newRepository(files{"shop.yaml": shop("v1")})
	push := func(manifest string) func() { return pushToApplication(r, "main", files{"shop.yaml": manifest}) }
	pushNonsense := func() {
		s.revision = r.push("main", files{"shop.yaml": shop("v2") + "status: {"})
		// This error names no revision, so a wait that begins later goes by its time, which has whole seconds.
		time.Sleep(3 * time.Second)
		// Unless it is asked, Argo CD keeps such an error to itself for three minutes.
		s.annotate("argocd.argoproj.io/refresh", "normal")()
		s.awaitWrite("a failed comparison", func(application *unstructured.Unstructured) bool {
			return text(application, "status", "sync", "status") == "Unknown"
		})
	}
	s.play(
		act{name: "create", change: followApplication(s, applicationSpec(r, ".", s.namespace)), want: succeeds, truth: s.runs("v1")},
		act{name: "healthy commit", change: push(shop("v2")), want: succeeds, truth: s.runs("v2")},
		act{name: "commit that changes no manifest", change: push(shop("v2")), want: succeeds, truth: s.runs("v2")},
		act{name: "refresh", change: s.annotate("argocd.argoproj.io/refresh", "normal"), want: succeeds, truth: s.runs("v2")},
		act{name: "commit that does not parse", change: pushNonsense, want: fails, says: []string{"shop.yaml"}},
		act{name: "broken commit", change: push(brokenShop()), breaksShop: true, want: fails, says: []string{"Degraded"}, forgets: true},
		act{name: "fixing commit", change: push(shop("v3")), want: recovers, truth: s.runs("v3")},
	)
}

// pushToApplication returns a change that lasts until Argo CD has noticed the commit.
func pushToApplication(r *repository, branch string, content files) func() {
	return func() {
		commit := r.push(branch, content)
		r.story.revision = commit
		r.story.awaitWrite("the commit", func(application *unstructured.Unstructured) bool {
			data, err := application.MarshalJSON()
			return err == nil && bytes.Contains(data, []byte(commit))
		})
	}
}

func applicationSourcesStory(s *story) {
	r := s.newRepository(files{"shop/shop.yaml": shop("v1"), "more/settings.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}"})
	r.push("more", nil)
	create := followApplication(s, fmt.Sprintf(`{project: default, syncPolicy: {automated: {}},
  sources: [{repoURL: %q, targetRevision: more, path: more}, {repoURL: %[1]q, targetRevision: main, path: shop}],
  destination: {name: in-cluster, namespace: %s}}`, r.url, s.namespace))
	s.play(
		act{name: "create", change: create, want: succeeds, truth: s.runs("v1")},
		act{name: "commit to the second source", change: pushToApplication(r, "main", files{"shop/shop.yaml": shop("v2")}), want: succeeds, truth: s.runs("v2")},
	)
}

func applicationRetryStory(s *story) {
	late := s.namespace + "-late"
	create := followApplication(s, applicationSpec(s.newRepository(shopVersions()), "v1", late))
	retry := func() {
		s.createNamespace(late)
		s.edit("operation: {sync: {}}")()
	}
	s.play(
		act{name: "create without its namespace", change: create, want: fails, says: []string{"not found"}},
		act{name: "retry", change: retry, want: recovers, truth: runsIn(late, "v1")},
	)
}

// An ApplicationSet is in effect once its Application has the template's spec.
func applicationSetStory(s *story) {
	r := s.newRepository(shopVersions())
	s.follow(subject{"applicationsets.v1alpha1.argoproj.io", "argocd", s.namespace})
	generated := subject{applications, "argocd", s.namespace}
	hasPath := func(want string) truth {
		return func(ctx context.Context) error {
			application, err := generated.client().Get(ctx, generated.name, metav1.GetOptions{})
			if err == nil && text(application, "spec", "source", "path") != want {
				return fmt.Errorf("the Application's path is not %s", want)
			}
			return err
		}
	}
	create := s.create(fmt.Sprintf(`{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, spec: {
  generators: [{list: {elements: [{name: %s}]}}], template: {metadata: {name: "{{name}}"}, spec: %s}}}`,
		generated.name, applicationSpec(r, "v1", s.namespace)))
	template := func(spec string) func() { return s.edit("spec: {template: {spec: " + spec + "}}") }
	s.play(
		act{name: "create", change: create, want: succeeds, truth: hasPath("v1")},
		act{name: "healthy edit", change: template("{source: {path: v2}}"), want: unproven, truth: hasPath("v2")},
		act{name: "idle edit", change: s.edit("spec: {preservedFields: {labels: [team]}}"), want: unproven, truth: hasPath("v2")},
		act{name: "broken edit", change: template("{project: missing}"), want: fails, says: []string{"project missing"}},
		act{name: "fix", change: template("{project: default, source: {path: v3}}"), want: recovers, truth: hasPath("v3")},
		// The controller fills in empty fields of the spec as it removes the annotation, and writes no status after that.
		act{name: "refresh", change: s.annotate("argocd.argoproj.io/application-set-refresh", "true"), want: unproven, truth: hasPath("v3")},
		act{name: "delete", change: s.delete(), want: vanishes, truth: s.subjectIsGone},
	)
}
