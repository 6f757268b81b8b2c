# Generated from the catalog by `make generate`. DO NOT EDIT.
# Keycloak.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-keycloak
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [k8s.keycloak.org], resources: [keycloaks, keycloakrealmimports], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: keycloaks.k8s.keycloak.org
spec:
  resource: {group: k8s.keycloak.org, kind: Keycloak}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: keycloakrealmimports.k8s.keycloak.org
spec:
  resource: {group: k8s.keycloak.org, kind: KeycloakRealmImport}
  state: {type: auto}
