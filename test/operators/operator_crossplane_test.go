//go:build linux

package operators

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/syncstate/syncstate/hack/cluster"
	"github.com/syncstate/syncstate/hack/node"
)

func init() {
	register(&operator{
		project: "crossplane", outsideCI: true, module: "crossplane", secondModule: "crossplane-provider",
		crds: []moduleFiles{
			{"github.com/crossplane/crossplane/v2", "cluster/crds/*.yaml"},
			{"github.com/crossplane-contrib/provider-kubernetes@v1.2.1", "package/crds/kubernetes.m.*.yaml"},
		},
		start: startCrossplane,
	})
	tell("crossplane", stories{"managed": managedResourceStory, "composite": compositeStory, "composed-workload": composedWorkloadStory})
}

const (
	crossplanePaused = "crossplane.io/paused"
	functionAddress  = "127.0.0.1:8163"
)

// startCrossplane runs the provider and the function itself, since there is no registry to install their packages from.
func startCrossplane(ctx context.Context, o *operator) error {
	serverDir, clientDir := filepath.Join(o.dir(), "server"), filepath.Join(o.dir(), "client")
	server, serverErr := cluster.ServingCertificate(plane.CA)
	client, clientErr := cluster.ClientCertificate(plane.CA, "crossplane")
	if err := errors.Join(
		serverErr, clientErr, os.Mkdir(serverDir, 0o700), os.Mkdir(clientDir, 0o700),
		cluster.WriteKeyPair(filepath.Join(serverDir, "tls"), server), cluster.WriteKeyPair(filepath.Join(clientDir, "tls"), client),
		os.WriteFile(filepath.Join(serverDir, "ca.crt"), plane.Admin.CAData, 0o600),
		os.WriteFile(filepath.Join(clientDir, "ca.crt"), plane.Admin.CAData, 0o600),
		registerFunction(ctx),
	); err != nil {
		return err
	}
	serving := []string{"TLS_SERVER_CERTS_DIR=" + serverDir}
	return o.run(ctx,
		// The provider and the function both want port 8080 for their metrics, and only the function can do without.
		program{name: "provider-kubernetes", binary: "provider", listens: "127.0.0.1:8080", env: serving, args: []string{"--health-probe-bind-addr=0"}},
		program{name: "function-patch-and-transform", listens: functionAddress, env: serving, args: []string{"--address=" + functionAddress}},
		program{
			name: "crossplane", listens: "127.0.0.1:8160", env: []string{"TLS_CLIENT_CERTS_DIR=" + clientDir},
			args: []string{
				"core", "start", "--namespace=default", "--enable-webhooks=false", "--xpkg-cache-dir=" + o.dir(),
				"--health-probe-port=8160", "--metrics-port=8161",
			},
		},
	)
}

// registerFunction writes what the package manager would, and pauses it so that the manager leaves it alone.
func registerFunction(ctx context.Context) error {
	if _, err := plane.Kubectl(ctx, `{apiVersion: pkg.crossplane.io/v1, kind: FunctionRevision,
  metadata: {name: patch, labels: {pkg.crossplane.io/package: patch}, annotations: {`+crossplanePaused+`: "true"}},
  spec: {desiredState: Active, revision: 1, image: `+node.UnpullableImage+`}}`, "apply", "--server-side", "--filename=-"); err != nil {
		return err
	}
	_, err := plane.Kubectl(ctx, "", "patch", "functionrevision", "patch", "--subresource=status", "--type=merge",
		`--patch={"status": {"endpoint": "`+functionAddress+`", "capabilities": ["composition"]}}`)
	return err
}

// hasSetting holds when the ConfigMap of Crossplane's stories has a value.
func (s *story) hasSetting(value string) truth {
	return func(ctx context.Context) error {
		settings, err := plane.Client.CoreV1().ConfigMaps(s.namespace).Get(ctx, "settings", metav1.GetOptions{})
		if err == nil && settings.Data["value"] != value {
			return fmt.Errorf("the value is %q", settings.Data["value"])
		}
		return err
	}
}

func managedResourceStory(s *story) {
	s.apply("{apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: ProviderConfig, metadata: {name: here}, spec: {credentials: " +
		"{source: Secret, secretRef: {namespace: " + s.namespace + ", name: cluster, key: config}}}}")
	s.kubectl("create", "secret", "generic", "cluster", "--from-file=config="+plane.Kubeconfig)
	// The finalizer shows that the provider's cache has the config.
	s.kubectl("wait", "providerconfigs.kubernetes.m.crossplane.io/here", "--for=jsonpath={.metadata.finalizers}", "--timeout="+patience.String())
	s.follow(subject{"objects.v1alpha1.kubernetes.m.crossplane.io", s.namespace, "settings"})
	create := s.create(`{apiVersion: kubernetes.m.crossplane.io/v1alpha1, kind: Object, spec: {providerConfigRef: {kind: ProviderConfig, name: here},
  forProvider: {manifest: {apiVersion: v1, kind: ConfigMap, metadata: {namespace: ` + s.namespace + `}, data: {value: v1}}}}}`)
	sets := func(data string) string { return "spec: {forProvider: {manifest: {data: {" + data + "}}}}" }
	s.play(
		act{name: "create", change: create, want: succeeds, truth: s.hasSetting("v1")},
		act{name: "healthy edit", change: s.edit(sets("value: v2")), want: succeeds, truth: s.hasSetting("v2")},
		act{name: "idle edit", change: s.edit("spec: {readiness: {policy: SuccessfulCreate}, watch: true}"), want: succeeds, truth: s.hasSetting("v2")},
		act{name: "broken edit", change: s.edit(sets("value: v3, not a key: x")), want: fails, truth: s.hasSetting("v3"), says: []string{"not a key"}},
		// Nothing dates the removal of a field, so the time unsynced runs on from the failure.
		act{name: "fix", change: s.edit(sets("not a key: null")), continues: true, want: recovers, truth: s.hasSetting("v3")},
		act{
			name: "suspend", change: s.edit("{metadata: {annotations: {" + crossplanePaused + ": 'true'}}, " + sets("value: v4") + "}"),
			want: waits, truth: s.hasSetting("v4"), says: []string{crossplanePaused},
		},
		act{name: "resume", change: s.edit("metadata: {annotations: {" + crossplanePaused + ": null}}"), continues: true, want: succeeds, truth: s.hasSetting("v4")},
		act{name: "delete", change: s.delete(), want: vanishes, truth: s.subjectIsGone},
	)
}

// defineComposite defines and binds a kind of example.org, whose one resource is given in the terms of the function.
func (s *story) defineComposite(kind, plural, resource string) {
	s.Helper()
	s.apply(fmt.Sprintf(`---
{apiVersion: apiextensions.crossplane.io/v2, kind: CompositeResourceDefinition, metadata: {name: %[2]s.example.org},
  spec: {group: example.org, scope: Namespaced, names: {kind: %[1]s, plural: %[2]s}, versions: [{name: v1, served: true, referenceable: true,
    schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {value: {type: string}, note: {type: string}}}}}}}]}}
---
{apiVersion: apiextensions.crossplane.io/v1, kind: Composition, metadata: {name: %[2]s},
  spec: {compositeTypeRef: {apiVersion: example.org/v1, kind: %[1]s}, mode: Pipeline, pipeline: [{step: patch, functionRef: {name: patch},
    input: {apiVersion: pt.fn.crossplane.io/v1beta1, kind: Resources, resources: [%[3]s]}}]}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: %[2]s, labels: {syncstate.dev/aggregate-to-server: "true"}},
  rules: [{apiGroups: [example.org], resources: [%[2]s], verbs: [get, list, watch]}]}
---
{apiVersion: config.syncstate.dev/v1alpha1, kind: SyncStateBinding, metadata: {name: %[2]s},
  spec: {resource: {group: example.org, kind: %[1]s}, state: {type: auto}}}`, kind, plural, resource))
	s.startWaits(ending{code: exitPassed}, "compositeresourcedefinition/"+plural+".example.org", "syncstatebinding/"+plural)()
}

func compositeStory(s *story) {
	s.defineComposite("Composite", "composites", `{name: settings, readinessChecks: [{type: None}],
  base: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}},
  patches: [{fromFieldPath: spec.value, toFieldPath: data.value}, {fromFieldPath: spec.value, toFieldPath: metadata.labels.value}]}`)
	s.follow(subject{"composites.v1.example.org", s.namespace, "shop"})
	s.play(
		act{name: "create", change: s.create("{apiVersion: example.org/v1, kind: Composite, spec: {value: v1}}"), want: succeeds, truth: s.hasSetting("v1")},
		act{name: "healthy edit", change: s.edit("spec: {value: v2}"), want: succeeds, truth: s.hasSetting("v2")},
		act{name: "idle edit", change: s.edit("spec: {note: idle}"), want: succeeds, truth: s.hasSetting("v2")},
		act{name: "broken edit", change: s.edit("spec: {value: not a label}"), want: fails, truth: s.hasSetting("not a label")},
		act{name: "fix", change: s.edit("spec: {value: v3}"), want: recovers, truth: s.hasSetting("v3")},
		act{
			name: "suspend", change: s.edit("{metadata: {annotations: {" + crossplanePaused + ": 'true'}}, spec: {value: v4}}"),
			want: waits, truth: s.hasSetting("v4"), says: []string{crossplanePaused},
		},
		act{name: "resume", change: s.edit("metadata: {annotations: {" + crossplanePaused + ": null}}"), continues: true, want: succeeds, truth: s.hasSetting("v4")},
		act{name: "delete", change: s.delete(), want: vanishes, truth: s.subjectIsGone},
	)
}

// A composite stays Ready while its Deployment rolls out, so only a wait that goes on to the pods is right.
func composedWorkloadStory(s *story) {
	pod := strings.Replace(shopPod("none", node.BusyboxImage), `[sleep, "3600"]`, "[sh, -c, none]", 1)
	s.defineComposite("Store", "stores", `{name: shop, readinessChecks: [{type: MatchCondition, matchCondition: {type: Available, status: "True"}}],
  base: {apiVersion: apps/v1, kind: Deployment, spec: {selector: {matchLabels: {app: shop}}, template: `+pod+`}},
  patches: [{fromFieldPath: spec.value, toFieldPath: spec.template.metadata.labels.version},
    {fromFieldPath: spec.note, toFieldPath: "spec.template.spec.containers[0].args[2]"}]}`)
	rollOut := func(version, script string, want ending) {
		s.scene = version
		s.apply(fmt.Sprintf("{apiVersion: example.org/v1, kind: Store, metadata: {name: shop}, spec: {value: %s, note: %q}}", version, script))
		s.startWaits(want, "stores.example.org/shop", "--fail-fast")()
	}
	rollOut("v1", "sleep 3600", ending{code: exitPassed, truth: s.runs("v1")})
	rollOut("v2", "sleep 3600", ending{code: exitPassed, truth: s.runs("v2")})
	rollOut("v3", "echo "+crashLine+"; exit 1", ending{code: exitFailed, says: []string{"> " + crashLine}})
	rollOut("v4", "sleep 3600", ending{code: exitPassed, truth: s.runs("v4")})
}
