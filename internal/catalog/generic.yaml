# The rule for every kind that has no entry. It knows only words that mean the same to most controllers.
proof: Generation
mayNeverReport: true
caveats:
- It is a guess from common condition types and phase words.
- Without an observed generation the verdict is at best Unknown.
rules:
  suspended:
  - {field: spec.suspend}
  - {field: spec.suspended}
  - {field: spec.paused}
  - {condition: Paused|Suspended|ReconciliationPaused}
  - {condition: Synced|Ready, status: "False", reasons: ["*Paused", "*Suspended"]}
  - {field: &phase status.phase|status.state|status.status, values: [Paused, Suspended]}
  failed:
  - {condition: Stalled, final: true}
  - {condition: Degraded}
  - {condition: "*Failed"}
  - {condition: "*Failure"}
  - {condition: "*Error"}
  - {condition: Synced, status: "False", reasons: &failure ["*fail*", "*error*", "*invalid*", "*denied*", "*rejected*", "*DeadlineExceeded*"]}
  - condition: &main Ready|Available|Succeeded|Complete|Completed|Healthy|Reconciled|Established|Programmed|Synced
    status: "False"
    reasons: *failure
  - {condition: *main, status: "False", severity: Error}
  - {condition: Reconciled, status: "False", reasons: *failure}
  - {condition: Progressing, status: "False", reasons: *failure}
  - {field: *phase, values: ["*fail*", "*error*", Degraded, Invalid, Unhealthy, Rejected, Denied]}
  working:
  - {condition: Reconciling}
  # Some controllers leave Progressing True at rest, as the Deployment's does.
  - {condition: Progressing, except: [NewReplicaSetAvailable, "*Succe*", "*Complete*"]}
  - field: *phase
    values: [Pending, "*Progress*", Creating, Initializing, Provisioning, Deploying, Installing, Starting, Updating, Upgrading, Scaling,
      Reconciling, Restarting, Terminating, Deleting, "Waiting*", NotReady]
  synced:
  - {condition: *main, ifPresent: true}
  - {condition: Reconciled, ifPresent: true}
  - {field: status.ready, ifPresent: true, except: ["false", "0"]}
  - condition: *main
    or:
    - field: *phase
      values: [Ready, Running, Active, Available, Healthy, Succeeded, Successful, Success, Completed, Complete, Finished, Bound,
        Deployed, Installed, Provisioned, Established, Synced, Applied, Reconciled, Done, OK]
    - {field: status.ready}
  detail: "{status.message|status.reason|status.phase|status.state|status.status}"
