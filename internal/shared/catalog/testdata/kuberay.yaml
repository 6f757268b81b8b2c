- name: a cluster starts, grows beyond its quota and is suspended
  apiVersion: ray.io/v1
  kind: RayCluster
  steps:
  - note: starting
    status:
      desiredWorkerReplicas: 2
      conditions: [{type: HeadPodReady, status: "False", reason: ContainersNotReady}, {type: RayClusterProvisioned, status: "False"}]
    want: Progressing
  - note: ready
    status:
      observedGeneration: 1
      state: ready
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
      conditions: &up [{type: HeadPodReady, status: "True"}, {type: RayClusterProvisioned, status: "True"}]
    want: PhaseOnly
  - {note: a change that the status does not show, generation: 2, want: NoGeneration}
  - note: growing
    generation: 3
    status: {state: ready, desiredWorkerReplicas: 4, readyWorkerReplicas: 2, conditions: *up}
    want: Progressing
    detail: 2 of 4
  - note: over quota
    status: {state: ready, conditions: [{type: ReplicaFailure, status: "True", reason: FailedCreateWorkerPod}]}
    want: Error
  - {note: suspended, generation: 4, spec: {suspend: true}, want: Suspended}
- name: a service is updated in place, breaks, and moves to a new cluster
  apiVersion: ray.io/v1
  kind: RayService
  steps:
  - note: starting
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: Initializing, observedGeneration: 1}]}
    want: Progressing
  - note: serving
    status:
      observedGeneration: 1
      activeServiceStatus: &running {applicationStatuses: {shop: {status: RUNNING}}}
      conditions: [{type: Ready, status: "True", observedGeneration: 1}, {type: UpgradeInProgress, status: "False", observedGeneration: 1}]
    want: Synced
  - note: deploying in place
    generation: 2
    status:
      observedGeneration: 2
      activeServiceStatus: {applicationStatuses: {shop: {status: DEPLOYING}}}
      conditions: [{type: Ready, status: "True", observedGeneration: 2}]
    want: Progressing
  - note: the application fails
    status:
      observedGeneration: 2
      activeServiceStatus: &broken {applicationStatuses: {shop: {status: DEPLOY_FAILED}}}
      conditions: [{type: Ready, status: "True", observedGeneration: 2}]
    want: Error
  - {note: image corrected, generation: 3, want: GenerationBehind}
  - note: a new cluster starts
    status:
      observedGeneration: 3
      activeServiceStatus: *broken
      pendingServiceStatus: {rayClusterName: shop-b}
      conditions: [{type: Ready, status: "True", observedGeneration: 3}, {type: UpgradeInProgress, status: "True", observedGeneration: 3}]
    want: Progressing
  - note: moved
    status: {observedGeneration: 3, activeServiceStatus: *running, conditions: [{type: Ready, status: "True", observedGeneration: 3}]}
    want: PhaseOnly
  - note: an invalid edit is reported under the old number
    generation: 4
    status: {observedGeneration: 3, conditions: [{type: Ready, status: "False", reason: ValidationFailed, observedGeneration: 3}]}
    want: Error
- name: a service is changed while its head pod restarts
  apiVersion: ray.io/v1
  kind: RayService
  healthy: true
  steps:
  - note: the workers still serve
    generation: 2
    status:
      observedGeneration: 2
      activeServiceStatus: {rayClusterName: shop-a}
      conditions: &serving [{type: Ready, status: "True", observedGeneration: 2}]
    want: Progressing
  - {note: deployed, status: {observedGeneration: 2, activeServiceStatus: *running, conditions: *serving}, want: PhaseOnly}
- name: a service of a release without conditions
  apiVersion: ray.io/v1
  kind: RayService
  healthy: true
  steps:
  - {note: starting, status: {observedGeneration: 1, serviceStatus: WaitForServeDeploymentReady}, want: Progressing}
  - {note: serving, generation: 2, status: {observedGeneration: 1, serviceStatus: Running, activeServiceStatus: *running}, want: PhaseOnly}
- name: a job succeeds at its second attempt
  apiVersion: ray.io/v1
  kind: RayJob
  healthy: true
  steps:
  - {note: queued, status: {jobDeploymentStatus: Suspended}, want: Suspended}
  - {note: retrying, status: {jobDeploymentStatus: Retrying, jobStatus: FAILED}, want: Progressing}
  - {note: the submitter still runs, status: {jobDeploymentStatus: Running, jobStatus: SUCCEEDED}, want: Progressing}
  - {note: done, status: {jobDeploymentStatus: Complete, jobStatus: SUCCEEDED}, want: PhaseOnly}
- name: a job fails
  apiVersion: ray.io/v1
  kind: RayJob
  steps:
  - {note: failed, status: {jobDeploymentStatus: Failed, message: out of time}, want: Error, stalled: true, detail: out of time}
- name: a job is stopped
  apiVersion: ray.io/v1
  kind: RayJob
  steps:
  - {note: stopped, status: {jobDeploymentStatus: Complete, jobStatus: STOPPED}, want: Error, stalled: true}
- name: a cluster's template is edited together with its size
  apiVersion: ray.io/v1
  kind: RayCluster
  steps:
  - note: only the new workers have the new template
    generation: 2
    status: &grown {state: ready, desiredWorkerReplicas: 4, readyWorkerReplicas: 4, conditions: *up}
    want: NoGeneration
  - {note: every pod is made anew, generation: 3, spec: {upgradeStrategy: {type: Recreate}}, status: *grown, want: PhaseOnly}
- name: a service that starts no new cluster is edited
  apiVersion: ray.io/v1
  kind: RayService
  steps:
  - note: its pods stay as they are
    generation: 2
    spec: {upgradeStrategy: {type: None}}
    status: {observedGeneration: 2, activeServiceStatus: *running, conditions: *serving}
    want: NoGeneration
