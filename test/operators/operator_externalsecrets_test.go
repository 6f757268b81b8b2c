//go:build linux

package operators

import (
	"context"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func init() {
	const module = "github.com/external-secrets/external-secrets"
	register(&operator{
		project: "external-secrets", outsideCI: true,
		module: "extra-older", tool: module,
		crds: []moduleFiles{{module, "config/crds/bases/*external-secrets.io_*.yaml"}},
		start: func(ctx context.Context, o *operator) error {
			return o.run(ctx, program{name: "external-secrets", args: []string{"--metrics-addr=0"}})
		},
	})
	tell("external-secrets", stories{"externalsecret": externalSecretStory, "force-sync": forceSyncStory, "cluster": clusterExternalSecretStory})
}

// provide makes a store of the provider "fake", which serves the keys. Each has its own name and the suffix as its value.
// That provider keeps its data by the store's name alone, so the store is named after the story's namespace.
func (s *story) provide(suffix string, keys ...string) {
	s.Helper()
	var data strings.Builder
	for _, key := range keys {
		fmt.Fprintf(&data, "{key: %s, value: %[1]s%s},", key, suffix)
	}
	s.apply("{apiVersion: external-secrets.io/v1, kind: SecretStore, metadata: {name: " + s.namespace + "}, spec: {provider: {fake: {data: [" + data.String() + "]}}}}")
}

func (s *story) stores(value string) truth {
	return func(ctx context.Context) error {
		secret, err := plane.Client.CoreV1().Secrets(s.namespace).Get(ctx, "shop", metav1.GetOptions{})
		if err == nil && string(secret.Data["value"]) != value {
			return fmt.Errorf("the Secret does not hold %s", value)
		}
		return err
	}
}

func fetchKey(key string) string { return "data: [{secretKey: value, remoteRef: {key: " + key + "}}]" }

func externalSecretStory(s *story) {
	s.follow(subject{"externalsecrets.v1.external-secrets.io", s.namespace, "shop"})
	s.provide("", "first", "second", "third")
	s.wait(ending{code: exitPassed}, "secretstore/"+s.namespace)
	create := s.create("{apiVersion: external-secrets.io/v1, kind: ExternalSecret, spec: {secretStoreRef: {name: " + s.namespace + "}, " + fetchKey("first") + "}}")
	s.play(
		act{name: "create", change: create, want: succeeds, truth: s.stores("first")},
		act{name: "healthy edit", change: s.edit("spec: {" + fetchKey("second") + "}"), want: succeeds, truth: s.stores("second")},
		act{name: "idle edit", change: s.edit("spec: {refreshInterval: 2h}"), want: succeeds, truth: s.stores("second")},
		act{name: "broken edit", change: s.edit("spec: {" + fetchKey("missing") + "}"), want: fails, says: []string{"could not get secret data"}},
		act{name: "fix", change: s.edit("spec: {" + fetchKey("third") + "}"), want: recovers, truth: s.stores("third")},
		act{name: "name a missing key", change: s.edit("spec: {" + fetchKey("late") + "}"), want: fails},
		act{name: "retry", change: func() { s.provide("", "first", "late") }, continues: true, want: recovers, truth: s.stores("late")},
		act{name: "suspend", change: s.edit("spec: {refreshPolicy: CreatedOnce, " + fetchKey("first") + "}"), want: waits, truth: s.stores("first")},
		act{name: "resume", change: s.edit("spec: {refreshPolicy: Periodic}"), want: succeeds, truth: s.stores("first")},
		act{
			name: "find nothing", want: waits, says: []string{"the provider has no data"},
			change: s.edit("spec: {data: null, dataFrom: [{find: {name: {regexp: nothing}}}]}"),
		},
		act{name: "delete", change: s.delete(), want: vanishes, truth: s.subjectIsGone},
	)
}

func forceSyncStory(s *story) {
	s.follow(subject{"externalsecrets.v1.external-secrets.io", s.namespace, "shop"})
	s.provide("-1", "key")
	s.wait(ending{code: exitPassed}, "secretstore/"+s.namespace)
	create := s.create("{apiVersion: external-secrets.io/v1, kind: ExternalSecret, spec: {secretStoreRef: {name: " + s.namespace + "}, " + fetchKey("key") + "}}")
	s.play(act{name: "create", change: create, want: succeeds, truth: s.stores("key-1")})
	s.provide("-2", "key")
	s.play(act{name: "force a sync", change: s.annotate("force-sync", "1"), want: succeeds, truth: s.stores("key-2")})
	s.provide("-3", "key")
	s.play(
		act{name: "label", change: s.edit("metadata: {labels: {team: shop, app: shop}}"), want: succeeds, truth: s.stores("key-3")},
		act{name: "delete", change: s.delete(), want: vanishes, truth: s.subjectIsGone},
	)
}

// A ClusterExternalSecret is Ready once it has written its ExternalSecrets, whatever becomes of them.
func clusterExternalSecretStory(s *story) {
	s.provide("", "present")
	s.wait(ending{code: exitPassed}, "secretstore/"+s.namespace)
	ask := func(key string) {
		s.apply(fmt.Sprintf(`{apiVersion: external-secrets.io/v1, kind: ClusterExternalSecret, metadata: {name: %s}, spec: {externalSecretName: shop,
  namespaceSelectors: [{matchLabels: {kubernetes.io/metadata.name: %[1]s}}], externalSecretSpec: {secretStoreRef: {name: %[1]s}, %s}}}`, s.namespace, fetchKey(key)))
	}
	ask("missing")
	s.startWaits(ending{code: exitFailed, says: []string{"could not get secret data"}}, "clusterexternalsecret/"+s.namespace)()
	ask("present")
	s.startWaits(ending{code: exitPassed, truth: s.stores("present")}, "clusterexternalsecret/"+s.namespace, "--error-grace="+patience.String())()
}
