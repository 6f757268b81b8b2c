# Generated from the catalog by `make generate`. DO NOT EDIT.
# Tekton.
# `kubectl syncstate bind --all` also covers the project's other kinds that a cluster serves.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-tekton
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [operator.tekton.dev], resources: [tektonconfigs, tektonpipelines], verbs: [get, list, watch]}
- {apiGroups: [resolution.tekton.dev], resources: [resolutionrequests], verbs: [get, list, watch]}
- {apiGroups: [tekton.dev], resources: [pipelineruns, taskruns, customruns], verbs: [get, list, watch]}
- {apiGroups: [triggers.tekton.dev], resources: [eventlisteners], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: pipelineruns.tekton.dev
spec:
  resource: {group: tekton.dev, kind: PipelineRun}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: taskruns.tekton.dev
spec:
  resource: {group: tekton.dev, kind: TaskRun}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: customruns.tekton.dev
spec:
  resource: {group: tekton.dev, kind: CustomRun}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: resolutionrequests.resolution.tekton.dev
spec:
  resource: {group: resolution.tekton.dev, kind: ResolutionRequest}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: eventlisteners.triggers.tekton.dev
spec:
  resource: {group: triggers.tekton.dev, kind: EventListener}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: tektonconfigs.operator.tekton.dev
spec:
  resource: {group: operator.tekton.dev, kind: TektonConfig}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: tektonpipelines.operator.tekton.dev
spec:
  resource: {group: operator.tekton.dev, kind: TektonPipeline}
  state: {type: auto}
