# Generated from the catalog by `make generate`. DO NOT EDIT.
# Vault Secrets Operator.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-vault-secrets-operator
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [secrets.hashicorp.com], resources: [hcpvaultsecretsapps, vaultdynamicsecrets, vaultpkisecrets, vaultstaticsecrets, hcpauths, secrettransformations, vaultauths, vaultconnections], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: hcpvaultsecretsapps.secrets.hashicorp.com
spec:
  resource: {group: secrets.hashicorp.com, kind: HCPVaultSecretsApp}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: vaultdynamicsecrets.secrets.hashicorp.com
spec:
  resource: {group: secrets.hashicorp.com, kind: VaultDynamicSecret}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: vaultpkisecrets.secrets.hashicorp.com
spec:
  resource: {group: secrets.hashicorp.com, kind: VaultPKISecret}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: vaultstaticsecrets.secrets.hashicorp.com
spec:
  resource: {group: secrets.hashicorp.com, kind: VaultStaticSecret}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: hcpauths.secrets.hashicorp.com
spec:
  resource: {group: secrets.hashicorp.com, kind: HCPAuth}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: secrettransformations.secrets.hashicorp.com
spec:
  resource: {group: secrets.hashicorp.com, kind: SecretTransformation}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: vaultauths.secrets.hashicorp.com
spec:
  resource: {group: secrets.hashicorp.com, kind: VaultAuth}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: vaultconnections.secrets.hashicorp.com
spec:
  resource: {group: secrets.hashicorp.com, kind: VaultConnection}
  state: {type: auto}
