//go:build linux

package node

import "testing"

const workloadBindings = `
apiVersion: v1
kind: List
items:
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: gate, labels: {test: gate, syncstate.dev/aggregate-to-server: "true"}}
  rules:
  - {apiGroups: [apps, batch], resources: ["*"], verbs: [get, list, watch]}
  - {apiGroups: [""], resources: [pods], verbs: [get, list, watch]}
- apiVersion: config.syncstate.dev/v1alpha1
  kind: SyncStateBinding
  metadata: {name: gate-apps, labels: {test: gate}}
  spec: {resource: {group: apps, kind: "*"}, state: {type: auto}}
- apiVersion: config.syncstate.dev/v1alpha1
  kind: SyncStateBinding
  metadata: {name: gate-batch, labels: {test: gate}}
  spec: {resource: {group: batch, kind: "*"}, state: {type: auto}}
- apiVersion: config.syncstate.dev/v1alpha1
  kind: SyncStateBinding
  metadata: {name: gate-pods, labels: {test: gate}}
  spec: {resource: {kind: Pod}, state: {type: auto}}
`

func TestTheGateWithNoServer(t *testing.T) {
	withoutServer(t)
	runScenarios(t, "auto")
}

func TestTheGateWithTheServer(t *testing.T) {
	withServer(t)
	apply(t, "", workloadBindings)
	t.Cleanup(func() { kubectl(t, "delete", "syncstatebindings,clusterroles", "--selector=test=gate") })
	kubectl(t, "wait", "--for=condition=Ready", "syncstatebindings", "--selector=test=gate", "--timeout="+patience.String())
	runScenarios(t, "server")
}

// runScenarios starts everything at once, since most of the time is a kubelet's back-off.
func runScenarios(t *testing.T, source string) {
	brokenScenarios(t, source)
	stuckScenarios(t, source)
	goodScenarios(t, source)
	fixingScenarios(t, source)
	proofScenarios(t, source)
}
