//go:build linux

package operators

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/syncstate/syncstate/hack/node"
)

func init() {
	register(&operator{
		project: "kro", outsideCI: true,
		module: "extra", tool: "github.com/kubernetes-sigs/kro/cmd/controller",
		crds: []moduleFiles{{"github.com/kubernetes-sigs/kro", "helm/crds/*.yaml"}},
		start: func(ctx context.Context, o *operator) error {
			return o.run(ctx, program{
				name: "kro", binary: "controller", listens: "127.0.0.1:8130",
				args: []string{"--health-probe-bind-address=127.0.0.1:8130", "--metrics-bind-address=0"},
			})
		},
	})
	tell("kro", stories{"definition": kroDefinitionStory, "instance": kroInstanceStory})
}

// A definition is in effect once the CRD that it declares has its fields.
func kroDefinitionStory(s *story) {
	s.follow(subject{"resourcegraphdefinitions.v1alpha1.kro.run", "", "greeting"})
	declares := func(field string) truth {
		return func(ctx context.Context) error {
			printed, err := plane.Kubectl(ctx, "", "get", "crd", "greetings.kro.run", "--output=json")
			return errors.Join(err, holds(printed, strconv.Quote(field)))
		}
	}
	greets := func(field string) string {
		return fmt.Sprintf(`resources: [{id: settings, template: {apiVersion: v1, kind: ConfigMap, metadata: {name: greeting},
  data: {text: "${schema.spec.%s}"}}}]`, field)
	}
	create := s.create(`{apiVersion: kro.run/v1alpha1, kind: ResourceGraphDefinition,
  spec: {schema: {apiVersion: v1alpha1, kind: Greeting, spec: {first: string}}, ` + greets("first") + "}}")
	s.play(
		act{name: "create", change: create, want: succeeds, truth: declares("first")},
		act{name: "healthy edit", change: s.edit("spec: {schema: {spec: {second: string}}}"), want: succeeds, truth: declares("second")},
		act{name: "idle edit", change: s.edit("spec: {" + greets("second") + "}"), want: succeeds, truth: declares("second")},
		act{name: "broken edit", change: s.edit("spec: {" + greets("third") + "}"), want: fails, says: []string{"third"}},
		act{name: "fix", change: s.edit("spec: {schema: {spec: {third: string}}}"), want: recovers, truth: declares("third")},
		act{name: "delete", change: s.delete(), want: vanishes, truth: s.subjectIsGone},
	)
}

func kroInstanceStory(s *story) {
	const suspend = "kro.run/reconcile"
	s.apply(fmt.Sprintf(`{apiVersion: kro.run/v1alpha1, kind: ResourceGraphDefinition, metadata: {name: shop}, spec: {
  schema: {apiVersion: v1alpha1, kind: Shop, spec: {version: string, image: string, note: string}},
  resources: [{id: shop, template: {apiVersion: apps/v1, kind: Deployment, metadata: {name: shop},
    spec: {selector: {matchLabels: {app: shop}}, template: %s}},
    readyWhen: ["${shop.status.observedGeneration == shop.metadata.generation && shop.status.replicas == 1}",
      "${shop.status.updatedReplicas == 1 && shop.status.availableReplicas == 1}"]}]}}`,
		shopPod("${schema.spec.version}", "${schema.spec.image}")))
	s.apply(`{apiVersion: v1, kind: List, items: [
  {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: shops, labels: {syncstate.dev/aggregate-to-server: "true"}},
    rules: [{apiGroups: [kro.run], resources: [shops], verbs: [get, list, watch]}]},
  {apiVersion: config.syncstate.dev/v1alpha1, kind: SyncStateBinding, metadata: {name: shops},
    spec: {resource: {group: kro.run, kind: Shop}, state: {type: auto}}}]}`)
	s.follow(subject{"shops.v1alpha1.kro.run", s.namespace, "shop"})
	create := s.create("{apiVersion: kro.run/v1alpha1, kind: Shop, spec: {version: v1, image: '" + node.BusyboxImage + "'}}")
	s.play(
		act{name: "create", change: create, want: succeeds, truth: s.runs("v1")},
		act{name: "healthy edit", change: s.edit("spec: {version: v2}"), want: succeeds, truth: s.runs("v2")},
		act{name: "idle edit", change: s.edit("spec: {note: idle}"), want: succeeds, truth: s.runs("v2")},
		act{name: "broken edit", change: s.edit("spec: {version: not a label}"), want: fails, says: []string{"not a label"}},
		act{name: "fix", change: s.edit("spec: {version: v3}"), want: recovers, truth: s.runs("v3")},
		act{
			name: "suspend", change: s.edit("{metadata: {annotations: {" + suspend + ": suspended}}, spec: {version: v4}}"),
			want: waits, truth: s.runs("v4"), says: []string{suspend},
		},
		act{name: "resume", change: s.edit("metadata: {annotations: {" + suspend + ": null}}"), continues: true, want: succeeds, truth: s.runs("v4")},
		act{name: "delete", change: s.delete(), want: vanishes, truth: s.shopIsDeleted},
	)
}
