//go:build linux

package operators

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/hack/node"
)

func init() {
	register(&operator{
		project: "keda", outsideCI: true,
		module: "keda", tool: "github.com/kedacore/keda/v2/cmd/operator",
		crds:  []moduleFiles{{"github.com/kedacore/keda/v2", "config/crd/bases/*.yaml"}},
		start: startKEDA,
	})
	tell("keda", stories{"scaledobject": scaledObjectStory})
}

// startKEDA leaves out the metrics adapter, but the operator needs a certificate for it.
func startKEDA(ctx context.Context, o *operator) error {
	for name, content := range map[string][]byte{"ca.crt": plane.FrontProxy.Cert, "tls.crt": plane.FrontProxy.Cert, "tls.key": plane.FrontProxy.Key} {
		if err := os.WriteFile(filepath.Join(o.dir(), name), content, 0o600); err != nil {
			return err
		}
	}
	return o.run(ctx, program{
		name: "keda", binary: "operator", listens: "127.0.0.1:8150", env: []string{"WATCH_NAMESPACE=", "POD_NAMESPACE=default", "KEDA_CLUSTER_OBJECT_NAMESPACE=default"},
		args: []string{"--health-probe-bind-address=127.0.0.1:8150", "--metrics-bind-address=0", "--metrics-service-bind-address=127.0.0.1:8151", "--cert-dir=" + o.dir()},
	})
}

// A ScaledObject is in effect once its autoscaler has its bounds. The target stays at zero replicas, where that needs no metrics.
func scaledObjectStory(s *story) {
	const paused = "autoscaling.keda.sh/paused"
	s.follow(subject{"scaledobjects.v1alpha1.keda.sh", s.namespace, "shop"})
	addTarget := func(name string) {
		s.kubectl("create", "deployment", name, "--replicas=0", "--image="+node.BusyboxImage)
	}
	allows := func(replicas int32) truth {
		return func(ctx context.Context) error {
			autoscaler, err := plane.Client.AutoscalingV2().HorizontalPodAutoscalers(s.namespace).Get(ctx, "keda-hpa-shop", metav1.GetOptions{})
			if err == nil && autoscaler.Spec.MaxReplicas != replicas {
				return fmt.Errorf("the autoscaler allows %d replicas", autoscaler.Spec.MaxReplicas)
			}
			return err
		}
	}
	addTarget("shop")
	create := s.create(`{apiVersion: keda.sh/v1alpha1, kind: ScaledObject, spec: {scaleTargetRef: {name: shop}, maxReplicaCount: 2,
  triggers: [{type: kubernetes-workload, metadata: {podSelector: app=customer, value: "1"}}]}}`)
	s.play(
		act{name: "create", change: create, want: succeeds, truth: allows(2)},
		act{name: "healthy edit", change: s.edit("spec: {maxReplicaCount: 3}"), want: unproven, truth: allows(3)},
		act{name: "idle edit", change: s.edit("spec: {cooldownPeriod: 600}"), want: unproven, truth: allows(3)},
		act{name: "broken edit", change: s.edit("spec: {maxReplicaCount: 4, scaleTargetRef: {name: missing}}"), want: fails, says: []string{"missing"}},
		act{name: "fix", change: s.edit("spec: {scaleTargetRef: {name: shop}}"), want: recovers, truth: allows(4)},
		act{
			name: "suspend", change: s.edit("{metadata: {annotations: {" + paused + ": 'true'}}, spec: {maxReplicaCount: 5}}"),
			want: waits, truth: allows(5),
		},
		act{name: "resume", change: s.edit("metadata: {annotations: {" + paused + ": null}}"), continues: true, want: succeeds, truth: allows(5)},
		act{name: "delete", change: s.delete(), want: vanishes, truth: s.subjectIsGone},
	)
}
