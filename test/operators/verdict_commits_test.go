//go:build linux

package operators

import (
	"context"
	"encoding/base64"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// These stories ask whether a commit is live.
func init() {
	for _, project := range []string{"argo-cd", "flux"} {
		tell(project, stories{
			"verdict-pushes":   pushesStory,
			"verdict-overtake": overtakingStory,
			"verdict-crash":    crashStory,
			"verdict-hook":     hookStory,
			"verdict-nested":   nestedStory,
			"verdict-limits":   limitsStory,
		})
	}
}

// Nothing here has a flag that a pipeline would not have.
func pushesStory(s *story) {
	g := newGitOps(s, shopIn("shop", shop("v1")))
	object := "kustomization/shop"
	if g.isArgoCD() {
		object = "application/shop -n argocd"
		g.deploy(g.application("shop", "source: "+g.source("main", "shop")))
	} else {
		g.deploy(g.deployer("shop", ""))
	}
	g.waits(passes(s.runs("v1")), object).finish()

	commit := g.commit(shopIn("shop", shop("v2")))
	g.start(passes(s.runs("v2"), "must reach "+commit+" (origin/main)", "deployment/shop", "2 of 2 synced"),
		"git push; kubectl syncstate wait "+object).finish()

	// Of all the deployers that share this cluster, one tracks this repository.
	commit = g.commit(shopIn("shop", shop("v3")))
	want := passes(s.runs("v3"), "must reach "+commit+" (HEAD)", "2 of 2 synced")
	g.start(want, "git push; kubectl syncstate wait --revision HEAD -A").
		finish(g.start(want, "kubectl syncstate wait --revision HEAD -A --source=local"))

	// A forced push goes back to a commit that the live one contains.
	g.run("git reset --hard HEAD~ && git push --force")
	g.waits(passes(s.runs("v2")), object).finish()

	g.waits(exits(exitOther, `no revision "mian"`, "check its spelling"), object+" --revision mian").finish()

	// Another pipeline has pushed first, and what it has pushed is live.
	g.run("d=" + s.TempDir() + "; git clone --quiet $(git remote get-url origin) \"$d\" && cd \"$d\" && " +
		"git -c user.name=Other -c user.email=other@example.com commit --allow-empty --message=Other && git push")
	g.commit(shopIn("shop", shop("v4")))
	g.start(exits(exitOther, "HEAD and origin/main have diverged"), "git push; kubectl syncstate wait "+object).finish()
}

func overtakingStory(s *story) {
	g := newGitOps(s, shopIn("shop", shop("v1")))
	g.deploy(g.deployer("shop", "wait: true, timeout: 10m"))
	object := g.argumentsOf("shop")
	g.waits(passes(s.runs("v1")), object).finish()

	// Two quick pushes.
	g.push(shopIn("shop", shop("v2")))
	commit := g.push(shopIn("shop", shop("v3")))
	g.waits(passes(s.runs("v3"), commit), object+" --refresh").finish()

	// A second push during the first one's health check.
	first := g.push(shopIn("shop", heldShop("v4")))
	checkout := g.checkOut(first)
	forFirst := checkout.waits(passes(either(s.runs("v4"), s.runs("v5"))), object+" --refresh").await("must reach " + first)
	held := s.awaitPod("v4")
	second := g.push(shopIn("shop", shop("v5")))
	forSecond := g.waits(passes(s.runs("v5"), second), object+" --refresh").await("must reach " + second)
	s.release(held)
	forSecond.finish(forFirst)

	// The first one's pipeline comes late, and has never seen the second.
	g.checkOut(first).waits(passes(s.runs("v5"), "must reach "+first, second, "2 of 2 synced"), "--revision HEAD -A").finish()
}

// The container is ready for 3 s, which both deployers take for healthy.
func crashStory(s *story) {
	g := newGitOps(s, shopIn("shop", shop("v1")))
	g.deploy(g.deployer("shop", ""))
	object := g.argumentsOf("shop") + " --refresh"
	g.waits(passes(s.runs("v1")), object).finish()

	commit := g.push(shopIn("shop", crashingShop("v2", 3)))
	// A busy kubelet can take longer to report the crash than the default leaves it.
	const stable = " --stable-for 30s"
	failing := g.waits(exits(exitFailed, commit, "deployment/shop", "> "+crashLine), object+stable+impatient)
	patient := g.waits(passes(s.runs("v3"), "log of pod/shop-", "> "+crashLine), object+stable).await("> " + crashLine)
	failing.finish()
	if !g.isArgoCD() {
		g.waits(passes(nil, "1 of 1 synced"), object+" --shallow --fail-fast").finish()
	}

	commit = g.push(shopIn("shop", shop("v3")))
	g.waits(passes(s.runs("v3"), commit), object+impatient).finish(patient)
}

// Flux has no hooks, and makes a Job anew when it changes.
func hookStory(s *story) {
	release := func(version, script string) files {
		return files{"shop/shop.yaml": shop(version), "shop/job.yaml": migration("argocd.argoproj.io/hook: PreSync", script)}
	}
	g := newGitOps(s, release("v1", "echo migrated"))
	g.deploy(g.deployer("shop", "wait: true, timeout: 10m"))
	object, good := g.argumentsOf("shop")+" --refresh", g.repository.git("rev-parse", "HEAD")
	g.waits(passes(s.runs("v1"), "> migrated"), object+" --follow-logs").finish()

	g.push(release("v2", failingMigration))
	g.waits(exits(exitFailed, "job/migrate", migrationLog), object).finish()
	s.eventually(func(context.Context) error {
		_, printed := s.plugin(strings.Fields("get -o json " + g.argumentsOf("shop"))...)
		return holds(printed, `"phase": "Error"`)
	})
	g.waits(exits(exitReplaced, good[:7]+" was synced, and the later revision"), g.argumentsOf("shop")+" --revision "+good).finish()

	g.push(release("v3", "echo migrated at last"))
	g.waits(passes(s.runs("v3")), object+impatient).finish()

	// Argo CD names no revision in this error, and shows it until it has fetched the fix.
	g.push(shopIn("shop", unparsable))
	waiting := g.waits(exits(exitFailed, "shop.yaml"), g.argumentsOf("shop")).await("must reach")
	g.refresh("shop")
	waiting.finish()
	g.push(shopIn("shop", shop("v4")))
	g.waits(passes(s.runs("v4")), object).finish()
}

// The root deploys a child, which deploys the shop after its settings: in a later wave, or once they are applied.
func nestedStory(s *story) {
	inLaterWave := func(manifest string) files {
		return shopIn("shop", strings.Replace(manifest, "{name: shop}", `{name: shop, annotations: {argocd.argoproj.io/sync-wave: "1"}}`, 1))
	}
	g := newGitOps(s, inLaterWave(shop("v1")))
	root := g.deployer("root", "")
	g.push(files{
		"root/child.yaml": g.deployer("shop", "dependsOn: [{name: root}]"), "shop/settings.yaml": settings("settings", ""),
		"shop/last.yaml": settings(`last, annotations: {argocd.argoproj.io/sync-wave: "2"}`, ""),
	})
	g.deploy(root)
	object := g.argumentsOf("root") + " --refresh"
	g.waits(passes(s.runs("v1"), g.nameOf("shop"), "3 of 3 synced"), object).finish()

	// Argo CD stays with this commit until its sync is terminated, and already names the next one meanwhile.
	crashing := g.push(inLaterWave(crashingShop("v2", 0)))
	g.waits(exits(exitFailed, "deployment/shop", "> "+crashLine), object+" --stable-for 1m"+impatient).finish()
	g.waits(passes(nil, "1 of 1 synced"), object+" --shallow --fail-fast").finish()
	g.push(inLaterWave(shop("v3")))
	waiting := g.waits(passes(s.runs("v3")), object+impatient).await("deployment/shop")
	g.terminateSync("shop", crashing)
	waiting.finish()

	g.push(shopIn("shop", unparsable))
	g.refresh("root")
	waiting = g.waits(exits(exitFailed, "failed to sync", "shop.yaml"), g.argumentsOf("root")).await(g.nameOf("shop") + " must reach")
	g.refresh("shop")
	waiting.finish()

	// The child now deploys the root too, which closes a cycle.
	fixed := inLaterWave(shop("v3"))
	fixed["shop/root.yaml"] = root
	g.push(fixed)
	g.waits(passes(s.runs("v3"), "3 of 3 synced"), object).finish()
}

// hasSettings holds when a ConfigMap has a version.
func (s *story) hasSettings(name, version string) truth {
	return func(ctx context.Context) error {
		found, err := plane.Client.CoreV1().ConfigMaps(s.namespace).Get(ctx, name, metav1.GetOptions{})
		if err == nil && found.Data["version"] != version {
			return fmt.Errorf("%s is at %s, and not at %s", name, found.Data["version"], version)
		}
		return err
	}
}

// What a wait cannot see, or what never comes. This needs no pod.
func limitsStory(s *story) {
	at := func(version string) files { return shopIn("shop", settings("settings", "version: "+version)) }
	g := newGitOps(s, at("v1"))
	g.deploy(g.deployer("shop", ""))
	object := g.argumentsOf("shop")
	g.waits(passes(s.hasSettings("settings", "v1")), object).finish()

	// This caller has no clone, and may read nothing but sync states.
	reader := g.asReader("syncstate.dev")
	reader.workDir = s.TempDir()
	commit := g.commit(at("v2"))
	waiting := reader.start(passes(s.hasSettings("settings", "v2"), "was not checked: you may not read it"),
		"kubectl syncstate wait "+object+" --revision "+commit).await("not yet at " + commit)
	g.run("git push")
	waiting.finish()

	// A manifest that a deployer applies late.
	g.commit(at("v3"))
	waiting = g.waits(passes(s.hasSettings("settings", "v3")), "-f shop").await("data.version")
	g.run("git push")
	waiting.finish()

	cause := "gitrepository/shop is suspended"
	if g.isArgoCD() {
		cause = "skip-reconcile"
		g.run("kubectl annotate " + object + " argocd.argoproj.io/skip-reconcile=true")
	} else {
		g.run(`kubectl patch gitrepository/shop --type=merge --patch '{"spec": {"suspend": true}}'`)
	}
	commit = g.push(at("v4"))
	g.waits(exits(exitTimedOut, "not yet at "+commit, cause), object+" --timeout 3s").finish()

	otherClusterStory(g)
}

// The deployer reaches this cluster by credentials of its own, as it would another.
func otherClusterStory(g gitOps) {
	config := g.newUser("edge", `{apiGroups: ["*"], resources: ["*"], verbs: ["*"]}`)
	g.push(shopIn("edge", settings("edge", "version: v1")))
	deployer := g.deployer("edge", "kubeConfig: {secretRef: {name: edge}}")
	if g.isArgoCD() {
		deployer = strings.Replace(deployer, "in-cluster", "edge", 1)
		g.deploy(fmt.Sprintf(`{apiVersion: v1, kind: Secret, metadata: {name: edge, namespace: argocd, labels: {argocd.argoproj.io/secret-type: cluster}},
  stringData: {name: edge, server: %q, namespaces: %s, config: '{"bearerToken": %q, "tlsClientConfig": {"caData": %q}}'}}`,
			config.Host, g.namespace, config.BearerToken, base64.StdEncoding.EncodeToString(config.CAData)))
	} else {
		g.run(`kubectl patch gitrepository/shop --type=merge --patch '{"spec": {"suspend": false}}'`)
		g.kubectl("create", "secret", "generic", "edge", "--from-file=value="+g.kubeconfigOf(config))
	}
	g.deploy(deployer)
	g.waits(passes(g.hasSettings("edge", "v1"), "deployed to the cluster edge was not checked"), g.argumentsOf("edge")).finish()
}
