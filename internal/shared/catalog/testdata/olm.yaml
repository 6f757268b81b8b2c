- name: an operator is installed at the second try
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  steps:
  - {note: installing, status: {phase: Installing, conditions: &history [{phase: Pending}, {phase: Installing}]}, want: Progressing}
  - {note: failed, status: {phase: Failed, message: install timeout, conditions: *history}, want: Error, detail: install timeout}
  - {note: succeeded, status: {phase: Succeeded, conditions: *history}, want: PhaseOnly}
- name: a Subscription waits for its catalog and is installed
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  healthy: true
  steps:
  - note: the catalog starts
    status: {conditions: [{type: ResolutionFailed, status: "True", reason: ErrorPreventedResolution}]}
    want: Progressing
  - {note: unpacking, status: {conditions: [{type: BundleUnpacking, status: "True"}]}, want: Progressing}
  - note: waiting for approval
    status: {state: UpgradePending, conditions: [{type: InstallPlanPending, status: "True", reason: RequiresApproval}]}
    want: Suspended
  - {note: installing, status: {state: AtLatestKnown, currentCSV: lamp.v2, installedCSV: lamp.v1}, want: Progressing, detail: lamp.v2}
  - {note: installed, status: {state: AtLatestKnown, currentCSV: lamp.v2, installedCSV: lamp.v2}, want: PhaseOnly}
- name: a Subscription names a channel that does not exist
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  steps:
  - note: unresolvable
    status:
      state: AtLatestKnown
      currentCSV: lamp.v2
      installedCSV: lamp.v2
      conditions: [{type: ResolutionFailed, status: "True", reason: ConstraintsNotSatisfiable}]
    want: Error
- name: a plan is approved and completes
  apiVersion: operators.coreos.com/v1alpha1
  kind: InstallPlan
  healthy: true
  steps:
  - {note: held, spec: {approved: false}, status: {phase: RequiresApproval}, want: Suspended}
  - {note: approved, generation: 2, spec: {approved: true}, want: Progressing}
  - {note: complete, status: {phase: Complete}, want: PhaseOnly}
- name: a plan fails
  apiVersion: operators.coreos.com/v1alpha1
  kind: InstallPlan
  steps:
  - {note: failed, status: {phase: Failed, message: a CRD is invalid}, want: Error, stalled: true, detail: a CRD is invalid}
- name: a catalog is fixed and starts
  apiVersion: operators.coreos.com/v1alpha1
  kind: CatalogSource
  steps:
  - {note: invalid, status: {reason: SpecInvalidError, message: no image}, want: Error, detail: no image}
  - {note: starting, generation: 2, status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}, want: Progressing}
  - {note: ready, status: {connectionState: {lastObservedState: READY}}, want: PhaseOnly}
  - note: the pod of a new image is refused, and the old one still answers
    generation: 3
    status: {reason: RegistryServerError, message: exceeded quota, connectionState: {lastObservedState: READY}}
    want: Error
    detail: exceeded quota
- name: a namespace gets a second OperatorGroup
  apiVersion: operators.coreos.com/v1
  kind: OperatorGroup
  steps:
  - {note: alone, status: {namespaces: [shop]}, want: Exists}
  - {note: one of two, status: {conditions: [{type: MultipleOperatorGroup, status: "True"}]}, want: Error}
- name: an extension's upgrade fails and is fixed
  apiVersion: olm.operatorframework.io/v1
  kind: ClusterExtension
  steps:
  - note: rolling out
    status: {conditions: [{type: Progressing, status: "True", reason: RollingOut, observedGeneration: 1}]}
    want: Progressing
  - note: the upgrade is retried
    generation: 2
    status:
      conditions:
      - &installed {type: Installed, status: "True", reason: Succeeded, observedGeneration: 2}
      - {type: Progressing, status: "True", reason: Retrying, observedGeneration: 2}
    want: Error
  - note: blocked
    status: {conditions: [*installed, {type: Progressing, status: "False", reason: Blocked, observedGeneration: 2}]}
    want: Error
    stalled: true
  - {note: fixed, generation: 3, want: GenerationBehind}
  - note: upgraded
    status:
      conditions:
      - {type: Installed, status: "True", reason: Succeeded, observedGeneration: 3}
      - {type: Progressing, status: "True", reason: Succeeded, observedGeneration: 3}
    want: Synced
- name: a catalog is served and switched off
  apiVersion: olm.operatorframework.io/v1
  kind: ClusterCatalog
  healthy: true
  steps:
  - note: serving
    status:
      conditions:
      - {type: Serving, status: "True", reason: Available, observedGeneration: 1}
      - {type: Progressing, status: "True", reason: Succeeded, observedGeneration: 1}
    want: Synced
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: switched off
    status: {conditions: [{type: Serving, status: "False", reason: UserSpecifiedUnavailable, observedGeneration: 2}]}
    want: Synced
- name: a Subscription moves to a new version
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  steps:
  - note: installing
    status: {state: UpgradePending, installedCSV: etcd.v1.0.0, currentCSV: etcd.v1.1.0}
    want: Progressing
    revision: etcd.v1.0.0
    observedRevision: etcd.v1.1.0
- name: an extension names its bundle
  apiVersion: olm.operatorframework.io/v1
  kind: ClusterExtension
  steps:
  - note: installed
    status:
      install: {bundle: {name: etcd.v1.0.0, version: 1.0.0}}
      conditions: [{type: Installed, status: "True", observedGeneration: 1}, {type: Progressing, status: "True", reason: Succeeded, observedGeneration: 1}]
    want: Synced
    revision: 1.0.0
