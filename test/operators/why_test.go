//go:build linux

package operators

import (
	"context"
	"fmt"
	"strings"

	"github.com/syncstate/syncstate/hack/node"
)

// These faults lie two or more edges beneath the object that a person would ask about.
func init() {
	tell("flux", stories{"why": fluxFaults})
	tell("argo-cd", stories{"why": argoCDFaults})
	tell("cert-manager", stories{"why": certManagerFaults})
	tell("external-secrets", stories{"why": externalSecretsFaults})
	tell("gateway-api", stories{"why": gatewayFaults})
	tell("keda", stories{"why": kedaFaults})
}

// blames waits until why, asked about a selection, gives the cause the first entry, and says the rest in that entry.
func (s *story) blames(selection, cause string, says ...string) (printed string) {
	s.Helper()
	s.eventually(func(context.Context) error {
		var code int
		code, printed = s.plugin(append([]string{"why"}, strings.Fields(selection)...)...)
		entry, _, _ := strings.Cut(printed, "\n\n")
		if _, subject, _ := strings.Cut(entry, " "); code != 0 || !strings.HasPrefix(subject, cause) {
			return fmt.Errorf("why %s exits with %d, and does not start with %s:\n%s", selection, code, cause, printed)
		}
		return holds(entry, says...)
	})
	return printed
}

// labelled gives an object the label by which a fault is asked about.
func labelled(fault, name string) string {
	return fmt.Sprintf("metadata: {name: %s, labels: {fault: %s}}", name, fault)
}

func named(name, deployment string) string {
	return strings.NewReplacer("{name: shop}", "{name: "+name+"}", "app: shop", "app: "+name).Replace(deployment)
}

var needsSecret = strings.Replace(shop("v1"), "name: prepare,", "name: prepare, envFrom: [{secretRef: {name: db}}],", 1)

func fluxFaults(s *story) {
	r := s.newRepository(files{
		"crash/shop.yaml":  named("crash", crashingShop("v1", 0)),
		"secret/shop.yaml": named("secret", needsSecret),
		"empty/a.yaml":     "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}",
	})
	source := func(name, fields string) {
		s.apply(fmt.Sprintf(`{apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: {name: %s},
			spec: {url: %q, ref: {branch: main}, interval: 1h, %s}}`, name, r.url, fields))
	}
	kustomization := func(name, source, path, fields string) {
		s.apply(fmt.Sprintf(`{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, %s, spec: {interval: 1h, prune: false,
			sourceRef: {kind: GitRepository, name: %s}, path: %s, targetNamespace: %s, %s}}`, labelled(name, name), source, path, s.namespace, fields))
	}
	source("sound", "")
	source("moved", "")
	source("private", "secretRef: {name: deploy-key}")
	kustomization("crash", "sound", "crash", "")
	kustomization("secret", "sound", "secret", "wait: true, timeout: 10m")
	kustomization("stale", "moved", "empty", "")
	kustomization("private", "private", "empty", "")
	kustomization("base", "sound", "nowhere", "")
	kustomization("middle", "sound", "empty", "dependsOn: [{name: base}]")
	kustomization("top", "sound", "empty", "dependsOn: [{name: middle}]")
	s.apply(`{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, ` + labelled("chart", "chart") +
		`, spec: {interval: 1h, chart: {spec: {chart: nowhere, sourceRef: {kind: GitRepository, name: sound}}}}}`)

	s.blames("-l fault=crash", "deployment/crash", crashLine, "holds back kustomization/crash")
	s.blames("-l fault=secret", "secret/db", "holds back deployment/secret", "holds back kustomization/secret")
	s.blames("-l fault=private", "secret/deploy-key", "holds back gitrepository/private", "holds back kustomization/private")
	s.blames("-l fault=top", "kustomization/base", "path not found", "holds back kustomization/middle", "holds back kustomization/top")
	s.blames("-l fault=chart", "helmchart/", "nowhere", "holds back helmrelease/chart")

	// This Kustomization stays Ready with what it has.
	s.kubectl("wait", "kustomization/stale", "--for=condition=Ready", "--timeout="+patience.String())
	s.kubectl("patch", "gitrepository/moved", "--type=merge", "--patch", `{"spec": {"ref": {"branch": "gone"}}}`)
	s.blames("-l fault=stale", "gitrepository/moved", "couldn't find remote ref", "holds back kustomization/stale")

	// The events of a failure that has been fixed are no evidence.
	r.push("main", files{"nowhere/a.yaml": "{"})
	s.kubectl("annotate", "gitrepository/sound", requestedAt+"=1")
	// They are still shown while the new attempt is under way, since it may end alike.
	s.eventually(func(context.Context) error {
		if printed := s.blames("-l fault=top", "kustomization/base", "a.yaml"); strings.Contains(printed, "path not found") {
			return fmt.Errorf("why quotes the failure before:\n%s", printed)
		}
		return nil
	})
	s.kubectl("delete", "kustomizations,helmreleases,deployments", "--all", "--wait=false")
}

func argoCDFaults(s *story) {
	hook := fmt.Sprintf(`{apiVersion: batch/v1, kind: Job, metadata: {name: migrate, annotations: {argocd.argoproj.io/hook: PreSync}},
  spec: {backoffLimit: 0, template: {spec: {restartPolicy: Never, containers: [{name: migrate, image: %q, args: [sh, -c, "echo no such table; exit 1"]}]}}}}`,
		node.BusyboxImage)
	settings := func(name, metadata string) string {
		return "{apiVersion: v1, kind: ConfigMap, metadata: {name: " + name + ", " + metadata + "}}"
	}
	r := s.newRepository(files{
		"image/shop.yaml": brokenShop(), "hook/job.yaml": hook, "hook/a.yaml": settings("hooked", ""),
		"manual/a.yaml": settings("manual", ""), "held/a.yaml": settings("held", "finalizers: [example.com/backup]"),
	})
	application := func(path, fields string) (selection string) {
		name := s.namespace + "-" + path
		_, err := plane.Kubectl(s.Context(), fmt.Sprintf(`{apiVersion: argoproj.io/v1alpha1, kind: Application,
			metadata: {name: %s, labels: {fault: %[1]s}, finalizers: [resources-finalizer.argocd.argoproj.io]},
			spec: {project: default, source: {repoURL: %q, targetRevision: main, path: %s},
			destination: {server: "https://kubernetes.default.svc", namespace: %s}, %s}}`, name, r.url, path, s.namespace, fields),
			"create", "--namespace=argocd", "--filename=-")
		s.check(err)
		return "applications --namespace argocd -l fault=" + name
	}
	// A retry deletes the failed hook, and sometimes fails on the old result without creating another.
	const automated = "syncPolicy: {automated: {}, retry: {limit: 0}}"
	image, hooked, manual, held := application("image", automated), application("hook", automated), application("manual", ""), application("held", automated)

	s.blames(image, "deployment/shop", node.UnpullableImage, "holds back application/"+s.namespace+"-image in argocd")
	s.blames(hooked, "job/migrate", "> no such table", "holds back application/")
	s.blames(manual, "application/", "ConfigMap manual is OutOfSync", "nobody has started a sync")
	s.kubectl("wait", "configmap/held", "--for=create", "--timeout="+patience.String())
	s.kubectl("delete", "application", s.namespace+"-held", "--namespace=argocd", "--wait=false")
	s.blames(held, "configmap/held", "example.com/backup", "holds back application/")
}

func certManagerFaults(s *story) {
	certificate := func(name, issuer, fields string) {
		s.apply(fmt.Sprintf(`{apiVersion: cert-manager.io/v1, kind: Certificate, %s,
			spec: {secretName: %s, dnsNames: [shop.example], issuerRef: {name: %s}, %s}}`, labelled(name, name), name, issuer, fields))
	}
	addIssuer(s, "sound", newCA(s))
	s.apply(caIssuer("lost"))
	certificate("tls", "lost", "")
	certificate("typo", "sounds", "")
	certificate("keystore", "sound", "")
	s.apply(fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, %s, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}},
		spec: {volumes: [{name: tls, secret: {secretName: tls}}], containers: [{name: web, image: %q, volumeMounts: [{name: tls, mountPath: /tls}]}]}}}}`,
		labelled("web", "web"), node.BusyboxImage))
	s.apply(`{apiVersion: networking.k8s.io/v1, kind: Ingress, ` + labelled("ingress", "shop") + `, spec: {tls: [{secretName: typo}], rules: [{host: shop.example}]}}`)

	s.blames("-l fault=web", "secret/lost", "holds back issuer/lost", "certificate/tls", "secret/tls is missing", "holds back deployment/web")
	s.blames("-l fault=ingress", "issuer/sounds", "there is issuer/sound", "secret/typo is missing", "holds back ingress/shop")

	s.kubectl("wait", "certificate/keystore", "--for=condition=Ready", "--timeout="+patience.String())
	certificate("keystore", "sound", "keystores: {pkcs12: {create: true, passwordSecretRef: {name: password, key: password}}}")
	s.blames("-l fault=keystore", "secret/password", "holds back certificate/keystore")
}

func externalSecretsFaults(s *story) {
	s.apply(`{apiVersion: external-secrets.io/v1, kind: SecretStore, metadata: {name: vault},
		spec: {provider: {vault: {server: "http://127.0.0.1:8200", auth: {tokenSecretRef: {name: vault-token, key: token}}}}}}`)
	s.apply(`{apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: db},
		spec: {secretStoreRef: {name: vault}, data: [{secretKey: password, remoteRef: {key: db}}]}}`)
	for _, name := range []string{"cart", "search"} {
		s.apply(named(name, needsSecret))
	}
	s.blames("", "secret/vault-token", "holds back secretstore/vault", "holds back externalsecret/db, so secret/db is missing",
		"holds back 2 deployments: cart, search")
}

func gatewayFaults(s *story) {
	s.apply(needsSecret)
	s.kubectl("create", "service", "clusterip", "shop", "--tcp=80")
	s.apply(`{apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: shop},
		spec: {parentRefs: [{namespace: default, name: contour}], rules: [{backendRefs: [{name: shop, port: 80}]}]}}`)
	s.blames("httproutes", "secret/db", "holds back deployment/shop", "holds back service/shop", "holds back httproute/shop")
}

func kedaFaults(s *story) {
	s.kubectl("create", "deployment", "shop", "--replicas=0", "--image="+node.BusyboxImage)
	s.apply(`{apiVersion: keda.sh/v1alpha1, kind: TriggerAuthentication, metadata: {name: queue},
		spec: {secretTargetRef: [{parameter: host, name: broker, key: url}]}}`)
	s.apply(`{apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: shop}, spec: {scaleTargetRef: {name: shop},
		triggers: [{type: rabbitmq, metadata: {queueName: orders, mode: QueueLength, value: "1"}, authenticationRef: {name: queue}}]}}`)
	s.blames("scaledobjects", "secret/broker", "holds back triggerauthentication/queue", "holds back scaledobject/shop")
}
