# Generated from the catalog by `make generate`. DO NOT EDIT.
# OpenShift.
# `kubectl syncstate bind --all` also covers the project's other kinds that a cluster serves.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-openshift
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [apps.openshift.io], resources: [deploymentconfigs], verbs: [get, list, watch]}
- {apiGroups: [build.openshift.io], resources: [builds], verbs: [get, list, watch]}
- {apiGroups: [config.openshift.io], resources: [clusteroperators, clusterversions], verbs: [get, list, watch]}
- {apiGroups: [image.openshift.io], resources: [imagestreams], verbs: [get, list, watch]}
- {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [get, list, watch]}
- {apiGroups: [operator.openshift.io], resources: [ingresscontrollers], verbs: [get, list, watch]}
- {apiGroups: [project.openshift.io], resources: [projects], verbs: [get, list, watch]}
- {apiGroups: [route.openshift.io], resources: [routes], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: routes.route.openshift.io
spec:
  resource: {group: route.openshift.io, kind: Route}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: deploymentconfigs.apps.openshift.io
spec:
  resource: {group: apps.openshift.io, kind: DeploymentConfig}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: builds.build.openshift.io
spec:
  resource: {group: build.openshift.io, kind: Build}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: imagestreams.image.openshift.io
spec:
  resource: {group: image.openshift.io, kind: ImageStream}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clusteroperators.config.openshift.io
spec:
  resource: {group: config.openshift.io, kind: ClusterOperator}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: clusterversions.config.openshift.io
spec:
  resource: {group: config.openshift.io, kind: ClusterVersion}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: machineconfigpools.machineconfiguration.openshift.io
spec:
  resource: {group: machineconfiguration.openshift.io, kind: MachineConfigPool}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: projects.project.openshift.io
spec:
  resource: {group: project.openshift.io, kind: Project}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: ingresscontrollers.operator.openshift.io
spec:
  resource: {group: operator.openshift.io, kind: IngressController}
  state: {type: auto}
