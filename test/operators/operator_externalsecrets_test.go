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
	tell("external-secrets", stories{"externalsecret": externalSecretStory})
}

// The provider "fake" serves what its store lists. Here each key is its own value.
func externalSecretStory(s *story) {
	s.follow(subject{"externalsecrets.v1.external-secrets.io", s.namespace, "shop"})
	provide := func(keys ...string) {
		var data strings.Builder
		for _, key := range keys {
			fmt.Fprintf(&data, "{key: %s, value: %[1]s},", key)
		}
		s.apply("{apiVersion: external-secrets.io/v1, kind: SecretStore, metadata: {name: shop}, spec: {provider: {fake: {data: [" + data.String() + "]}}}}")
	}
	stores := func(value string) truth {
		return func(ctx context.Context) error {
			secret, err := plane.Client.CoreV1().Secrets(s.namespace).Get(ctx, "shop", metav1.GetOptions{})
			if err == nil && string(secret.Data["value"]) != value {
				return fmt.Errorf("the Secret does not hold %s", value)
			}
			return err
		}
	}
	fetch := func(key string) string { return "data: [{secretKey: value, remoteRef: {key: " + key + "}}]" }
	provide("first", "second", "third")
	s.wait(ending{code: exitPassed}, "secretstore/shop")
	create := s.create("{apiVersion: external-secrets.io/v1, kind: ExternalSecret, spec: {secretStoreRef: {name: shop}, " + fetch("first") + "}}")
	s.play(
		act{name: "create", change: create, want: succeeds, truth: stores("first")},
		act{name: "healthy edit", change: s.edit("spec: {" + fetch("second") + "}"), want: succeeds, truth: stores("second")},
		act{name: "idle edit", change: s.edit("spec: {refreshInterval: 2h}"), want: succeeds, truth: stores("second")},
		act{name: "broken edit", change: s.edit("spec: {" + fetch("missing") + "}"), want: fails, says: []string{"could not get secret data"}},
		act{name: "fix", change: s.edit("spec: {" + fetch("third") + "}"), want: recovers, truth: stores("third")},
		act{name: "name a missing key", change: s.edit("spec: {" + fetch("late") + "}"), want: fails},
		act{name: "retry", change: func() { provide("first", "late") }, continues: true, want: recovers, truth: stores("late")},
		act{name: "suspend", change: s.edit("spec: {refreshPolicy: CreatedOnce, " + fetch("first") + "}"), want: waits, truth: stores("first")},
		act{name: "resume", change: s.edit("spec: {refreshPolicy: Periodic}"), want: succeeds, truth: stores("first")},
		act{
			name: "find nothing", want: waits, says: []string{"the provider has no data"},
			change: s.edit("spec: {data: null, dataFrom: [{find: {name: {regexp: nothing}}}]}"),
		},
		act{name: "delete", change: s.delete(), want: vanishes, truth: s.subjectIsGone},
	)
}
