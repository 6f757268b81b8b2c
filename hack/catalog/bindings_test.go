package main

import (
	"strings"
	"testing"
)

// Users apply these files by name, and a binding that changed its name would stay behind with its old rule.
func TestReleasedFilesAndBindingsKeepTheirNames(t *testing.T) {
	files := bindingFiles()
	for project, names := range map[string][]string{
		"argo-cd":          {"applications.argoproj.io"},
		"argo-rollouts":    {"rollouts.argoproj.io"},
		"cert-manager":     {"certificates.cert-manager.io", "clusterissuers.cert-manager.io"},
		"cluster-api":      {"machinedeployments.cluster.x-k8s.io"},
		"config-sync":      {"rootsyncs.configsync.gke.io"},
		"crossplane":       {"objects.kubernetes.m.crossplane.io"},
		"external-secrets": {"externalsecrets.external-secrets.io"},
		"flux":             {"kustomizations.kustomize.toolkit.fluxcd.io", "helmreleases.helm.toolkit.fluxcd.io", "gitrepositories.source.toolkit.fluxcd.io"},
		"gardener":         {"dnsrecords.extensions.gardener.cloud"},
		"gateway-api":      {"gateways.gateway.networking.k8s.io"},
		"k8syncer":         {"dummies.k8syncer.gardener.cloud"},
		"keda":             {"scaledobjects.keda.sh"},
		"knative":          {"services.serving.knative.dev"},
		"kubernetes":       {"deployments.apps", "statefulsets.apps", "daemonsets.apps", "jobs.batch", "pods.core", "services.core", "persistentvolumeclaims.core"},
		"strimzi":          {"kafkatopics.kafka.strimzi.io"},
	} {
		for _, name := range append(names, "syncstate-target-"+project) {
			if !strings.Contains(files[bindingsFolder+"/"+project+".yaml"], "\n  name: "+name+"\n") {
				t.Errorf("%s.yaml has no object named %s, want it kept", project, name)
			}
		}
	}
}
