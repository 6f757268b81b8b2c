# Generated from the catalog by `make generate`. DO NOT EDIT.
# Prometheus operator.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-prometheus-operator
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [monitoring.coreos.com], resources: [prometheuses, prometheusagents, alertmanagers, thanosrulers, servicemonitors, podmonitors, probes, prometheusrules, scrapeconfigs, alertmanagerconfigs], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: prometheuses.monitoring.coreos.com
spec:
  resource: {group: monitoring.coreos.com, kind: Prometheus}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: prometheusagents.monitoring.coreos.com
spec:
  resource: {group: monitoring.coreos.com, kind: PrometheusAgent}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: alertmanagers.monitoring.coreos.com
spec:
  resource: {group: monitoring.coreos.com, kind: Alertmanager}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: thanosrulers.monitoring.coreos.com
spec:
  resource: {group: monitoring.coreos.com, kind: ThanosRuler}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: servicemonitors.monitoring.coreos.com
spec:
  resource: {group: monitoring.coreos.com, kind: ServiceMonitor}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: podmonitors.monitoring.coreos.com
spec:
  resource: {group: monitoring.coreos.com, kind: PodMonitor}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: probes.monitoring.coreos.com
spec:
  resource: {group: monitoring.coreos.com, kind: Probe}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: prometheusrules.monitoring.coreos.com
spec:
  resource: {group: monitoring.coreos.com, kind: PrometheusRule}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: scrapeconfigs.monitoring.coreos.com
spec:
  resource: {group: monitoring.coreos.com, kind: ScrapeConfig}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: alertmanagerconfigs.monitoring.coreos.com
spec:
  resource: {group: monitoring.coreos.com, kind: AlertmanagerConfig}
  state: {type: auto}
