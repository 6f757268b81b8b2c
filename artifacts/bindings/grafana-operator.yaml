# Generated from the catalog by `make generate`. DO NOT EDIT.
# Grafana operator.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-grafana-operator
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [grafana.integreatly.org], resources: [grafanas, grafanaalertrulegroups, grafanacontactpoints, grafanadashboards, grafanadatasources, grafanafolders, grafanalibrarypanels, grafanamanifests, grafanamutetimings, grafananotificationpolicies, grafananotificationtemplates, grafanaserviceaccounts, grafananotificationpolicyroutes], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: grafanas.grafana.integreatly.org
spec:
  resource: {group: grafana.integreatly.org, kind: Grafana}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: grafanaalertrulegroups.grafana.integreatly.org
spec:
  resource: {group: grafana.integreatly.org, kind: GrafanaAlertRuleGroup}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: grafanacontactpoints.grafana.integreatly.org
spec:
  resource: {group: grafana.integreatly.org, kind: GrafanaContactPoint}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: grafanadashboards.grafana.integreatly.org
spec:
  resource: {group: grafana.integreatly.org, kind: GrafanaDashboard}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: grafanadatasources.grafana.integreatly.org
spec:
  resource: {group: grafana.integreatly.org, kind: GrafanaDatasource}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: grafanafolders.grafana.integreatly.org
spec:
  resource: {group: grafana.integreatly.org, kind: GrafanaFolder}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: grafanalibrarypanels.grafana.integreatly.org
spec:
  resource: {group: grafana.integreatly.org, kind: GrafanaLibraryPanel}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: grafanamanifests.grafana.integreatly.org
spec:
  resource: {group: grafana.integreatly.org, kind: GrafanaManifest}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: grafanamutetimings.grafana.integreatly.org
spec:
  resource: {group: grafana.integreatly.org, kind: GrafanaMuteTiming}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: grafananotificationpolicies.grafana.integreatly.org
spec:
  resource: {group: grafana.integreatly.org, kind: GrafanaNotificationPolicy}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: grafananotificationtemplates.grafana.integreatly.org
spec:
  resource: {group: grafana.integreatly.org, kind: GrafanaNotificationTemplate}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: grafanaserviceaccounts.grafana.integreatly.org
spec:
  resource: {group: grafana.integreatly.org, kind: GrafanaServiceAccount}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: grafananotificationpolicyroutes.grafana.integreatly.org
spec:
  resource: {group: grafana.integreatly.org, kind: GrafanaNotificationPolicyRoute}
  state: {type: auto}
