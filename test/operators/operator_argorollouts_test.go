//go:build linux

package operators

import (
	"context"
	"strings"

	"github.com/syncstate/syncstate/hack/node"
)

func init() {
	register(&operator{
		project: "argo-rollouts", outsideCI: true,
		module: "extra-older", tool: "github.com/argoproj/argo-rollouts/cmd/rollouts-controller",
		crds: []moduleFiles{{"github.com/argoproj/argo-rollouts", "manifests/crds/*-crd.yaml"}},
		start: func(ctx context.Context, o *operator) error {
			return o.run(ctx, program{
				name: "rollouts-controller", listens: "127.0.0.1:8110",
				args: []string{"--leader-elect=false", "--healthzPort=8110", "--metricsPort=8111"},
			})
		},
	})
	tell("argo-rollouts", stories{"rollout": rolloutStory, "workload-ref": workloadRefStory})
}

func rolloutStory(s *story) {
	s.follow(subject{"rollouts.v1alpha1.argoproj.io", s.namespace, "shop"})
	create := s.create(`{apiVersion: argoproj.io/v1alpha1, kind: Rollout, spec: {replicas: 1, selector: {matchLabels: {app: shop}},
  strategy: {canary: {}}, template: ` + shopPod("v1", node.BusyboxImage) + "}}")
	release := func(version, image, fields string) func() {
		return s.edit("spec: {template: " + shopPod(version, image) + ", " + fields + "}")
	}
	s.play(
		act{name: "create", change: create, want: succeeds, truth: s.runs("v1")},
		act{name: "healthy edit", change: release("v2", node.BusyboxImage, ""), want: succeeds, truth: s.runs("v2")},
		act{name: "idle edit", change: s.edit("spec: {revisionHistoryLimit: 5}"), want: succeeds, truth: s.runs("v2")},
		act{name: "broken edit", change: release("broken", node.UnpullableImage, "progressDeadlineSeconds: 3"), want: fails, says: []string{"timed out"}},
		act{name: "fix", change: release("v3", node.BusyboxImage, "progressDeadlineSeconds: 600"), want: recovers, truth: s.runs("v3")},
		act{name: "suspend", change: release("v4", node.BusyboxImage, "paused: true"), want: waits, truth: s.runs("v4"), says: []string{"spec.paused"}},
		act{name: "resume", change: s.edit("spec: {paused: false}"), want: succeeds, truth: s.runs("v4")},
		act{name: "edit and scale at once", change: release("v5", node.BusyboxImage, "replicas: 2"), want: succeeds, truth: s.runs("v5")},
		act{name: "delete", change: s.delete(), want: vanishes, truth: s.subjectIsGone},
	)
}

// The Rollout takes its template from a Deployment that has no replicas, and is therefore synced as soon as it is edited.
func workloadRefStory(s *story) {
	s.follow(subject{"rollouts.v1alpha1.argoproj.io", s.namespace, "shop"})
	release := func(version string) func() {
		return func() { s.apply(strings.Replace(shop(version), "spec:\n", "spec:\n  replicas: 0\n", 1)) }
	}
	release("v1")()
	create := s.create(`{apiVersion: argoproj.io/v1alpha1, kind: Rollout, spec: {replicas: 1, selector: {matchLabels: {app: shop}},
  strategy: {canary: {}}, workloadRef: {apiVersion: apps/v1, kind: Deployment, name: shop}}}`)
	unverified := []string{"unverified"}
	s.play(
		act{name: "create", change: create, want: unproven, truth: s.runs("v1"), says: unverified},
		act{name: "edit the Deployment", change: release("v2"), want: unproven, truth: s.runs("v2"), says: unverified},
		act{name: "delete", change: s.delete(), want: vanishes, truth: s.subjectIsGone},
	)
}
