- name: a repository is deployed and changed
  apiVersion: fleet.cattle.io/v1alpha1
  kind: GitRepo
  healthy: true
  steps:
  - note: no bundle yet
    status: {observedGeneration: 1, summary: {desiredReady: 0, ready: 0}, conditions: [&ready {type: Ready, status: "True"}]}
    want: Progressing
  - note: deploying
    status: {observedGeneration: 1, summary: {desiredReady: 1, waitApplied: 1}, conditions: [{type: Ready, status: "False"}]}
    want: Progressing
  - {note: deployed, status: {observedGeneration: 1, summary: &one {desiredReady: 1, ready: 1}, conditions: [*ready]}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - note: its job runs
    status: {observedGeneration: 2, summary: *one, conditions: [*ready, {type: Reconciling, status: "True"}]}
    want: Progressing
  - {note: deployed again, status: {observedGeneration: 2, summary: *one, conditions: [*ready]}, want: PhaseOnly}
- name: a repository fails in each stage
  apiVersion: fleet.cattle.io/v1alpha1
  kind: GitRepo
  steps:
  - {note: no Secret, status: {observedGeneration: 0, conditions: [{type: Accepted, status: "False", reason: Error}]}, want: Error}
  - {note: its job fails, status: {observedGeneration: 1, conditions: [*ready, {type: Stalled, status: "True"}]}, want: Error}
  - note: a cluster refuses
    status:
      observedGeneration: 1
      summary: {desiredReady: 1, errApplied: 1}
      conditions: [{type: Ready, status: "False", message: "ErrApplied(1) [Cluster east: it is forbidden]"}]
    want: Error
    detail: forbidden
  - {note: corrected, generation: 2, want: GenerationBehind}
- name: a chart is not found, is refused and is deployed
  apiVersion: fleet.cattle.io/v1alpha1
  kind: HelmOp
  steps:
  - {note: no such version, status: {conditions: [{type: Accepted, status: "False", reason: Error}]}, want: Error}
  - note: no bundle is deployed yet
    generation: 2
    status: {summary: {desiredReady: 0, ready: 0}, conditions: [&accepted {type: Accepted, status: "True"}, *ready]}
    want: Progressing
  - note: a cluster refuses
    status: {summary: {desiredReady: 1, errApplied: 1}, conditions: [*accepted, {type: Ready, status: "False"}]}
    want: Error
  - {note: deployed, status: {version: 1.2.0, summary: *one, conditions: [*accepted, *ready]}, want: PhaseOnly, revision: 1.2.0}
- name: a repository moves to a new commit
  apiVersion: fleet.cattle.io/v1alpha1
  kind: GitRepo
  healthy: true
  steps:
  - note: seen
    status: {observedGeneration: 1, commit: aaa, pollingCommit: bbb, summary: *one, conditions: [*ready]}
    want: Progressing
    detail: bbb
  - note: its job runs
    status: {observedGeneration: 1, commit: bbb, pollingCommit: bbb, summary: *one, conditions: [*ready, {type: Reconciling, status: "True"}]}
    want: Progressing
    revision: ""
    observedRevision: bbb
  - {note: deployed, status: {observedGeneration: 1, commit: bbb, pollingCommit: bbb, summary: *one, conditions: [*ready]}, want: Synced, revision: bbb}
- name: a bundle is rewritten for a new commit
  apiVersion: fleet.cattle.io/v1alpha1
  kind: Bundle
  healthy: true
  steps:
  - note: rewritten
    generation: 2
    metadata: {labels: {fleet.cattle.io/commit: bbb}}
    status: {observedGeneration: 1, summary: *one, conditions: [*ready]}
    want: GenerationBehind
    revision: ""
  - note: deployed
    status: {observedGeneration: 2, summary: *one, conditions: [*ready]}
    want: PhaseOnly
    revision: bbb
    evidence: {proof: WriteOrder}
