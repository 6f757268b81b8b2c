title: Operator Lifecycle Manager
entries:
- group: operators.coreos.com
  kinds: [ClusterServiceVersion]
  proof: State
  rules:
    generation: &none {from: None}
    failed:
    # Not final: it starts again once the cause is gone.
    - {field: status.phase, values: [Failed]}
    synced:
    - {field: status.phase, values: [Succeeded]}
    detail: "{status.message|status.phase}"
- group: operators.coreos.com
  kinds: [Subscription]
  proof: State
  notes:
  - It is synced when the latest version was installed. A wait goes on to its ClusterServiceVersion.
  rules:
    revision: status.installedCSV
    observedRevision: status.currentCSV
    generation: *none
    suspended:
    - {condition: InstallPlanPending, reasons: [RequiresApproval], detail: its InstallPlan waits for approval}
    failed:
    - {condition: InstallPlanFailed, or: [{condition: BundleUnpackFailed}]}
    # Resolution also fails, for another reason, while a catalog starts.
    - {condition: ResolutionFailed, except: [ErrorPreventedResolution]}
    # A plan may be pruned after it has done its work.
    - {condition: InstallPlanMissing, and: [{field: status.state, values: [AtLatestKnown], not: true}]}
    - {field: status.state, values: [UpgradeFailed]}
    working:
    - {condition: InstallPlanPending, or: [{condition: BundleUnpacking}, {condition: ResolutionFailed}]}
    synced:
    - {field: status.state, values: [AtLatestKnown]}
    - {field: status.installedCSV, equals: status.currentCSV, detail: "installing {status.currentCSV}"}
- group: operators.coreos.com
  kinds: [InstallPlan]
  proof: State
  rules:
    generation: *none
    suspended:
    - {field: status.phase, values: [RequiresApproval], and: [{field: spec.approved, not: true}], detail: waiting for approval}
    failed:
    - {field: status.phase, values: [Failed], final: true, proves: Ended}
    synced:
    - {field: status.phase, values: [Complete], proves: Ended}
    detail: "{status.message|status.conditions.message|status.phase}"
- group: operators.coreos.com
  kinds: [CatalogSource]
  proof: State
  notes:
  - A registry that never answers stays Progressing, since it reports the same while it starts.
  rules:
    generation: *none
    failed:
    - {field: status.reason, values: [SpecInvalidError, ConfigMapError, RegistryServerError, InvalidIntervalError]}
    synced:
    - {field: status.connectionState.lastObservedState, values: [READY]}
    detail: "{status.message|status.reason|status.connectionState.lastObservedState}"
- group: operators.coreos.com
  kinds: [OperatorGroup]
  proof: Existence
  rules:
    generation: *none
    failed:
    - {condition: "MultipleOperatorGroup*", or: [{condition: "*ServiceAccount*"}]}
- group: operators.coreos.com
  kinds: [OLMConfig, Operator, OperatorCondition]
  proof: Existence
- group: packages.operators.coreos.com
  kinds: [PackageManifest]
  proof: Existence
- group: olm.operatorframework.io
  kinds: [ClusterExtension, ClusterCatalog]
  proof: Generation
  rules:
    revision: status.install.bundle.version|status.resolvedSource.image.ref
    generation: {from: Conditions}
    failed:
    - {condition: Progressing, status: "False", reasons: [Blocked, InvalidConfiguration], final: true}
    - {condition: Progressing, status: "*", reasons: [Retrying, ProgressDeadlineExceeded]}
    synced:
    # Progressing stays True at rest, and Installed stays True for the old bundle while an upgrade fails.
    - condition: Progressing
      status: "*"
      reasons: [Succeeded]
      or: [&switchedOff {condition: Serving, status: "False", reasons: [UserSpecifiedUnavailable]}]
    - {condition: Installed|Serving, or: [*switchedOff]}
    - {condition: Available, ifPresent: true}
