title: KubeRay
entries:
- group: ray.io
  kinds: [RayCluster]
  proof: State
  notes:
  - Unless the upgrade strategy is Recreate, running pods keep their old template, so it is Unknown after an edit.
  - With a release that does not report readyWorkerReplicas, a cluster that has workers stays Progressing.
  rules:
    # The status is not written when only the generation differs, so the number can stay behind for ever.
    generation:
      from: None
      provenBy: [&unedited {field: metadata.generation, equals: "1"}, {field: spec.upgradeStrategy.type, values: [Recreate]}]
    suspended:
    - {field: spec.suspend, or: [{condition: RayClusterSuspended}]}
    failed:
    - {condition: ReplicaFailure}
    - {field: status.state, values: [failed], detail: "{status.reason}"}
    synced:
    - {condition: HeadPodReady, ifPresent: true}
    # Neither of these turns back once it is set, so the counts decide after the first start.
    - {condition: RayClusterProvisioned, or: [{field: status.state, values: [ready]}]}
    - field: status.readyWorkerReplicas|0
      equals: status.desiredWorkerReplicas|0
      detail: "{status.readyWorkerReplicas|0} of {status.desiredWorkerReplicas|0} workers are ready."
- group: ray.io
  kinds: [RayService]
  proof: State
  caveats:
  - Running pods keep their old template if the operator is set to start no new cluster for an edit.
  notes:
  - With the upgrade strategy None, running pods keep their old template, so it is Unknown after an edit.
  rules:
    generation:
      # A spec that fails validation is reported under the previous number, in the field and in the condition.
      from: Field
      successOnly: true
      # It reads the applications before it submits an edit of serveConfigV2.
      early: true
      # Releases without conditions do not write the status when only the generation differs.
      except: [{field: status.conditions, present: false}]
      provenBy: [*unedited, {field: spec.upgradeStrategy.type, except: [None], ifPresent: true}]
    suspended:
    - {condition: Suspended, or: [{condition: Suspending}]}
    failed:
    - {condition: Ready, status: "False", reasons: [ValidationFailed, InitializingTimeout]}
    - expression: self.?status.?pendingServiceStatus.?applicationStatuses.orValue({}).exists(_, app, app.?status.orValue("") == "DEPLOY_FAILED")
      generationPath: status.observedGeneration
      detail: &deployFailed A Serve application failed to deploy.
    - expression: self.?status.?activeServiceStatus.?applicationStatuses.orValue({}).exists(_, app, app.?status.orValue("") == "DEPLOY_FAILED")
      # While a new cluster is prepared, a failure on the active one belongs to the spec that is being replaced.
      and: [{field: status.pendingServiceStatus.rayClusterName, present: false}]
      generationPath: status.observedGeneration
      detail: *deployFailed
    working:
    - {condition: UpgradeInProgress}
    - {condition: RollbackInProgress}
    - {field: status.pendingServiceStatus.rayClusterName, present: true, detail: A new Ray cluster is being prepared.}
    synced:
    - {condition: Ready, or: [{field: status.serviceStatus, values: [Running]}]}
    # Ready only says that some endpoint serves, and stays True while the applications are updated in place.
    - expression: self.?status.?activeServiceStatus.?applicationStatuses.orValue({}).all(_, app, app.?status.orValue("") == "RUNNING")
      # The list is emptied while the head pod is not ready, and nothing is submitted then.
      and: [{field: status.activeServiceStatus.applicationStatuses, present: true}]
      detail: Not every Serve application is running.
- group: ray.io
  kinds: [RayJob]
  proof: State
  rules:
    generation: {from: None}
    suspended:
    - {field: status.jobDeploymentStatus, values: [Suspending, Suspended]}
    failed:
    - {field: status.jobDeploymentStatus, values: [Failed], final: true, proves: Ended}
    - {field: status.jobDeploymentStatus, values: [ValidationFailed]}
    # Until the deployment is Complete, a failed attempt may be retried.
    - {field: status.jobStatus, values: [FAILED, STOPPED], and: [{field: status.jobDeploymentStatus, values: [Complete]}], final: true, proves: Ended}
    synced:
    - {field: status.jobDeploymentStatus, values: [Complete]}
    - {field: status.jobStatus, values: [SUCCEEDED], proves: Ended}
    detail: "{status.message|status.jobDeploymentStatus}"
