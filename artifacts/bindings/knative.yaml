# Generated from the catalog by `make generate`. DO NOT EDIT.
# Knative.
# `kubectl syncstate bind --all` also covers the project's other kinds that a cluster serves.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-knative
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [eventing.knative.dev], resources: [brokers, triggers], verbs: [get, list, watch]}
- {apiGroups: [messaging.knative.dev], resources: [channels, subscriptions], verbs: [get, list, watch]}
- {apiGroups: [serving.knative.dev], resources: [services, configurations, revisions, routes, domainmappings], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: services.serving.knative.dev
spec:
  resource: {group: serving.knative.dev, kind: Service}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: configurations.serving.knative.dev
spec:
  resource: {group: serving.knative.dev, kind: Configuration}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: revisions.serving.knative.dev
spec:
  resource: {group: serving.knative.dev, kind: Revision}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: routes.serving.knative.dev
spec:
  resource: {group: serving.knative.dev, kind: Route}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: domainmappings.serving.knative.dev
spec:
  resource: {group: serving.knative.dev, kind: DomainMapping}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: brokers.eventing.knative.dev
spec:
  resource: {group: eventing.knative.dev, kind: Broker}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: triggers.eventing.knative.dev
spec:
  resource: {group: eventing.knative.dev, kind: Trigger}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: channels.messaging.knative.dev
spec:
  resource: {group: messaging.knative.dev, kind: Channel}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: subscriptions.messaging.knative.dev
spec:
  resource: {group: messaging.knative.dev, kind: Subscription}
  state: {type: auto}
