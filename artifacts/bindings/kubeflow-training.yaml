# Generated from the catalog by `make generate`. DO NOT EDIT.
# Kubeflow training.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-kubeflow-training
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [kubeflow.org], resources: [pytorchjobs, tfjobs, mpijobs, xgboostjobs, paddlejobs, jaxjobs], verbs: [get, list, watch]}
- {apiGroups: [trainer.kubeflow.org], resources: [trainjobs], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: pytorchjobs.kubeflow.org
spec:
  resource: {group: kubeflow.org, kind: PyTorchJob}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: tfjobs.kubeflow.org
spec:
  resource: {group: kubeflow.org, kind: TFJob}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: mpijobs.kubeflow.org
spec:
  resource: {group: kubeflow.org, kind: MPIJob}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: xgboostjobs.kubeflow.org
spec:
  resource: {group: kubeflow.org, kind: XGBoostJob}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: paddlejobs.kubeflow.org
spec:
  resource: {group: kubeflow.org, kind: PaddleJob}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: jaxjobs.kubeflow.org
spec:
  resource: {group: kubeflow.org, kind: JAXJob}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: trainjobs.trainer.kubeflow.org
spec:
  resource: {group: trainer.kubeflow.org, kind: TrainJob}
  state: {type: auto}
