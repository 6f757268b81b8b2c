//go:build linux

package operators

import (
	"fmt"
	"strings"

	"github.com/syncstate/syncstate/hack/node"
)

// Helm and kubectl are no operators. Their stories are told with Flux's, so that they run beside all others.
func init() {
	tell("flux", stories{
		"verdict-helm":        func(s *story) { helmStory(s, "") },
		"verdict-helm-client": func(s *story) { helmStory(s, " --server-side=false") },
		"verdict-kubectl":     kubectlStory,
	})
}

func helmStory(s *story, flags string) {
	p := s.pipeline()
	chart := func(deployment, hook string) {
		p.write(files{
			"chart/Chart.yaml": "{apiVersion: v2, name: shop, version: 1.0.0}", "chart/templates/shop.yaml": deployment,
			"chart/templates/job.yaml":    hook,
			"chart/templates/secret.yaml": "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData: {password: hunter2}\n",
		})
	}
	hook := func(script string) string { return migration("helm.sh/hook: 'pre-install,pre-upgrade'", script) }
	upgrade := "helm upgrade --install shop ./chart" + flags
	p.waits(exits(exitOther, "release/shop", "helm list"), "--release shop").finish()

	chart(shop("v1"), hook("echo migrated"))
	p.start(passes(s.runs("v1"), "at revision 1"), upgrade+"; kubectl syncstate wait --release shop").finish()

	// The release is pending for as long as its hook is held.
	held := strings.NewReplacer("template: {spec: {", "template: {metadata: {labels: {version: hook}}, spec: {schedulingGates: [{name: example.com/story}], ")
	chart(shop("v2"), held.Replace(hook("echo migrating with password=hunter2")))
	upgrading := p.start(ending{}, upgrade)
	pod := s.awaitPod("hook")
	waiting := p.waits(passes(s.runs("v2"), "> migrating with password=", "at revision 2"), "--release shop --follow-logs").await("job/migrate")
	s.release(pod)
	waiting.finish(upgrading)
	if printed := waiting[0].printed(); strings.Contains(printed, "hunter2") {
		s.Errorf("the password is printed:\n%s", printed)
	}

	chart(shop("v3"), hook(failingMigration))
	p.start(exits(1), upgrade).finish()
	p.waits(exits(exitFailed, "release/shop failed to sync at 3", migrationLog), "--release shop").finish(
		p.start(passes(nil, "job/migrate", migrationLog), "kubectl syncstate why --release shop"),
		p.start(passes(nil, "shop", "migrate", "NotApplied"), "kubectl syncstate get --release shop --compare"),
	)

	// The failed Job is still there, and is nothing to the rollback.
	p.run("helm rollback shop 1" + flags)
	p.waits(passes(s.runs("v1"), "is a rollback", "3 of 3 synced, at revision 4"), "--release shop --revision any").finish()

	// Helm goes back by itself, so the release is healthy and the change is not live.
	p.start(exits(exitFailed, "release/shop failed to sync at 5", "revision 6 has rolled it back", migrationLog),
		upgrade+" --rollback-on-failure; kubectl syncstate wait --release shop").finish()
	p.run("helm rollback shop 2" + flags)
	p.waits(passes(s.runs("v2"), "at revision 7"), "--release shop").finish()

	chart(heldShop("v5"), "")
	p.run(upgrade)
	waiting = p.waits(exits(exitReplaced, "another change has replaced yours"), "--release shop").await("deployment/shop")
	chart(shop("v6"), "")
	p.run(upgrade)
	waiting.finish()

	p.asReader(`apps, batch, syncstate.dev`).waits(passes(s.runs("v6"), "you may not read Secrets", "nothing was compared"), "--release shop").finish()
}

func kubectlStory(s *story) {
	p := s.pipeline()
	prod := func(deployment string) {
		p.write(files{"prod/kustomization.yaml": "resources: [shop.yaml]", "prod/shop.yaml": deployment})
	}
	withVariable := func(deployment string) string {
		return strings.Replace(deployment, "{name: shop, image", "{name: shop, env: [{name: DEBUG, value: loud}], image", 1)
	}
	prod(withVariable(shop("v1")))
	p.start(passes(s.runs("v1")), "kubectl apply -k prod; kubectl syncstate wait -k prod").finish()

	prod(shop("v1"))
	p.waits(exits(exitTimedOut, "containers[name=shop].env"), "-k prod --timeout 2s").finish()
	prod(shop("v2"))
	p.waits(exits(exitTimedOut, "spec.template.metadata.labels.version"), "-k prod --timeout 2s").finish()

	waiting := p.waits(passes(s.runs("v2")), "-k prod").await("differs from its manifest")
	p.run("kubectl apply -k prod")
	waiting.finish()

	prod(heldShop("v3"))
	p.run("kubectl apply -k prod")
	waiting = p.waits(exits(exitReplaced, "last changed by kubectl-set"), "-k prod").await("deployment/shop")
	p.run("kubectl set image deployment/shop shop=" + node.UnpullableImage)
	waiting.finish()

	// A hook need not be a Job.
	p.write(files{"hook.yaml": fmt.Sprintf(`{apiVersion: v1, kind: Pod, metadata: {name: check, annotations: {helm.sh/hook: post-install}},
  spec: {restartPolicy: Never, containers: [{name: check, image: %q, args: [echo, all is well]}]}}`, node.BusyboxImage)})
	p.run("kubectl apply -f hook.yaml")
	p.waits(passes(nil, "> all is well"), "-f hook.yaml --follow-logs").finish()

	// Helm applies a manifest late.
	p.write(files{"chart/Chart.yaml": "{apiVersion: v2, name: shop, version: 1.0.0}", "chart/templates/a.yaml": settings("late", "version: v1")})
	waiting = p.waits(passes(s.hasSettings("late", "v1")), "-f chart/templates").await("does not exist yet")
	p.run("helm install late ./chart")
	waiting.finish()
}
