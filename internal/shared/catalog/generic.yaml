# The rule for every kind that has no entry. It knows only words that mean the same to most controllers.
proof: Generation
mayNeverReport: true
notes:
- It is a guess from common condition types and phase words.
- Without an observed generation, and a condition or a phase that sums the object up, the verdict is at best Unknown.
rules:
  generation:
    # A part's condition or a count can look good before the controller has come to the other parts.
    provenBy:
    - {condition: &summary Ready|Available|Succeeded|Complete|Completed|Healthy|Reconciled|Established|Programmed|Synced}
    - field: &phase status.phase|status.state|status.status
      values: &good [Ready, Running, Active, Available, Healthy, Succeeded, Successful, Success, Completed, Complete, Finished, Bound,
        Deployed, Installed, Provisioned, Established, Synced, Applied, Reconciled, Done, OK]
      # A service is done when it runs, and a job is not.
      except: [Running]
    - {field: &ready status.ready|status.readyToUse}
  suspended:
  - {field: spec.suspend}
  - {field: spec.suspended}
  - {field: spec.paused}
  - {condition: Paused|Suspended|ReconciliationPaused}
  - {condition: Synced|Ready, status: "False", reasons: ["*Paused", "*Suspended"]}
  - {field: *phase, values: [Paused, Suspended]}
  failed:
  - {condition: Stalled, final: true}
  - or: [{condition: "*Failed"}, {condition: "*Failure"}, {condition: "*Error"}, {condition: "Failed*"}, {condition: "Error*"},
      {condition: "Invalid*"}, {condition: "*Terminal"}, {condition: Irreconcilable}]
  # "Not found" and "missing" are not here: what is missing is often on its way.
  - condition: Synced
    status: "False"
    reasons: &failure ["*fail*", "*error*", "Err*", "*invalid*", "*denied*", "*forbidden*", "*unauthorized*", "*rejected*", "*exceeded*",
      "*unreachable*", "*unsupported*", "*abort*", "*CrashLoop*", "*BackOff*", "*degraded*"]
    # A write that lost a race is repeated at once, and many controllers record it like any other error.
    and:
    - &noConflict
      expression: |-
        !self.status.conditions.exists(c, c.?status.orValue('') == 'False' && c.?message.orValue('').contains('object has been modified'))
  - {condition: Degraded, reasons: *failure}
  # By OpenShift's convention, which many follow, a rollout may be Degraded while some of its pods are missing.
  - condition: Degraded
    except: &undecided ["*Pending*", "*Progress*", "*Waiting*", "*Reconciling*", "*Initializing*"]
    and: [{condition: Progressing, except: &atRest ["New*Available", "*Succe*", "*Complete*"], not: true}]
  - {condition: *summary, status: "False", reasons: *failure, and: [*noConflict]}
  - {condition: *summary, status: "False", severity: Error}
  - {condition: Reconciled, status: "False", reasons: *failure, and: [*noConflict]}
  - {condition: Healthy, status: "False", reasons: *failure, and: [*noConflict]}
  - {condition: Progressing, status: "False", reasons: *failure}
  # The controller's error, passed on under a reason that names the step.
  - some: status.conditions
    field: type
    values: [Ready, Available, Synced, Reconciled, Succeeded]
    and:
    - {field: status, values: ["False"]}
    - {field: message, values: ["error*", "failed *", "unable to *", "cannot *", "could not *"]}
    - *noConflict
    generationPath: observedGeneration
    detail: "{message}"
  - {condition: Valid, status: "False", except: *undecided}
  - {or: &refused [{condition: Accepted, status: "False", except: *undecided}, {condition: ResolvedRefs, status: "False", reasons: *failure}]}
  - {some: status.ancestors, or: *refused}
  - {some: status.parents, or: *refused}
  - field: &anyPhase status.phase|status.state|status.status|status.currentState|status.currentStatus|status.overallStatus|status.health
    values: &bad ["*fail*", "*error*", Degraded, "Invalid*", Unhealthy, Rejected, Denied, Aborted, Broken, Red]
  - field: &otherPhase status.state.state|status.status.state|status.status.phase|status.health.status|status.lastOperation.state|status.syncStatus|status.clusterStatus|status.result
    values: *bad
  - {condition: NotReady, reasons: *failure}
  # A summary that is good outweighs what is said of a part, and an error that was never cleared.
  - some: status.conditions
    field: type
    values: &parts ["*Ready", "*Healthy", "*Available", "*Succeeded", "*Successful", "*Success", "*Deployed", "*Installed", "*Applied",
      "*Synced", "*Reconciled", "*UpToDate", "*Configured", "*Provisioned"]
    except: &opposites ["*Not*", "*Unhealthy", "*Unavailable", "*Unready", "*Unsuccessful", "*Uninstalled", "*Misconfigured"]
    and:
    - {field: status, values: ["False"]}
    - {field: reason, values: *failure}
    - *noConflict
    - {expression: "!self.status.conditions.exists(c, c.?type.orValue('') in ['Ready', 'Available'] && c.?status.orValue('') == 'True')"}
    generationPath: observedGeneration
    detail: "{message|reason}"
  - field: status.failureMessage|status.errorMessage|status.error.message|status.error|status.errorDescription
    except: ["false", "0", none]
    and: [{condition: *summary, not: true}, {field: *anyPhase, values: *good, not: true}, {field: *ready, not: true}]
    detail: "{status.failureMessage|status.errorMessage|status.error.message|status.error|status.errorDescription}"
  working:
  # Controllers built on Flux's libraries answer this request. Only one that was handled shows that this controller does.
  - field: &request metadata.annotations.reconcile\.fluxcd\.io/requestedAt
    present: true
    and: [{field: status.lastHandledReconcileAt, present: true}, {field: *request, equals: status.lastHandledReconcileAt, not: true}]
    since: *request
    detail: the requested reconciliation has not been handled yet
  - or: [{condition: NotReady}, {condition: Degraded}, {condition: Pending}]
  # These sum the object up as Ready does, so Ready does not outweigh them.
  - or: [{condition: Available, status: "False"}, {condition: Healthy, status: "False"}]
  - or: [{condition: Reconciling}, {condition: "*Updating"}, {condition: "*Upgrading"}, {condition: "*Creating"},
      {condition: "*InProgress"}, {condition: ScalingUp}, {condition: ScalingDown}, {condition: "Rolling*"}, {condition: "Resizing*"},
      {condition: "Restarting*"}]
  # Some controllers leave Progressing True at rest, as the Deployment's does.
  - {condition: "*Progressing", except: *atRest}
  - {condition: Progressing, status: Unknown}
  - field: *anyPhase
    values: ["*Pending", "*Progress*", Creating, Initializing, Provisioning, Deploying, Installing, Starting, Updating, Upgrading,
      "Scaling*", Reconciling, Restarting, Stopping, Terminating, Deleting, "Waiting*", "*NotReady", Unavailable, Configuring, "Rolling*",
      "Resizing*"]
  - field: status.replicas
    present: true
    and: [{field: status.updatedReplicas, present: true}, {field: status.updatedReplicas, atLeast: status.replicas, not: true}]
    detail: "{status.updatedReplicas} of {status.replicas} replicas are updated"
  # A condition Available that is copied from a Deployment needs only some of the replicas.
  - field: status.replicas
    present: true
    and:
    - {field: &readyReplicas status.availableReplicas|status.readyReplicas, present: true}
    - {field: *readyReplicas, atLeast: status.replicas, not: true}
    detail: "{status.availableReplicas|status.readyReplicas} of {status.replicas} replicas are ready"
  - some: status.conditions
    field: type
    values: *parts
    except: *opposites
    and:
    - {field: status, except: ["True"]}
    - {expression: "!self.status.conditions.exists(c, c.?type.orValue('') in ['Ready', 'Available'] && c.?status.orValue('') == 'True')"}
    generationPath: observedGeneration
    detail: "{message|reason}"
  - some: status.ancestors
    or: &unsettled [{condition: Accepted, not: true}, {condition: ResolvedRefs, status: "False"}, {condition: Programmed, status: "False"}]
  - {some: status.parents, or: *unsettled}
  synced:
  - {condition: *summary, ifPresent: true}
  - {condition: Reconciled, ifPresent: true}
  - {condition: Accepted, ifPresent: true}
  - {field: *ready, ifPresent: true, except: ["false", "0"]}
  - condition: *summary
    or:
    - {field: *anyPhase, values: *good}
    - field: *anyPhase
      values: [Green, Accepted, Valid, Created, Configured, Enabled, Online, Connected, Stable, Normal, Operational, Serving, Passed, InSync,
        UpToDate, "*Succeeded", "*Success", "*Successful", "*Completed"]
      except: ["Not*", "Un*"]
    - {field: *otherPhase, values: *good}
    - {field: status.synced|status.available|status.healthy|status.provisioned|status.valid}
    # Operators built on Ansible end a run so.
    - {condition: Running, reasons: [Successful]}
    - {field: *ready}
    - {condition: "*Ready|*Healthy|*Available|*Succeeded|*Successful|*Success|*Deployed|*Installed|*Applied|*Synced|*Reconciled|*UpToDate|Accepted|Valid"}
    - {field: status.ancestors|status.parents, present: true}
    - {field: *readyReplicas, atLeast: spec.replicas|status.replicas}
    - {field: status.numberAvailable|status.numberReady, atLeast: status.desiredNumberScheduled}
  detail: "{status.message|status.reason|status.phase|status.state|status.status}"
