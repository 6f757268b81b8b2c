- name: conditions with a generation
  apiVersion: example.com/v1
  kind: Widget
  healthy: true
  steps:
  - {note: created, want: NeverSynced}
  - {note: only conditions that mean nothing known, status: {conditions: [{type: Glued, status: "True"}]}, want: NeverSynced}
  - note: false for an unknown reason
    status: {conditions: [{type: Ready, status: "False", reason: Deploying, observedGeneration: 1}]}
    want: Progressing
  - {note: ready, status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}]}, want: Synced}
  - {note: spec changed, generation: 2, want: GenerationBehind}
  - note: Synced is about the old generation
    status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}, {type: Synced, status: "True", observedGeneration: 1}]}
    want: GenerationBehind
  - note: available while it rolls out
    status: {observedGeneration: 2, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: Rolling}]}
    want: Progressing
  - note: rolled out
    status: {observedGeneration: 2, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False", reason: AsExpected}]}
    want: Synced
- name: failures need evidence
  apiVersion: example.com/v1
  kind: Widget
  steps:
  - note: a reason that speaks of failure
    status: {conditions: [{type: Ready, status: "False", reason: ApplyFailed, message: no glue, observedGeneration: 1}]}
    want: Error
    detail: no glue
  - {note: the push that fixes it, generation: 2, want: GenerationBehind}
  - {note: given up, status: {conditions: [{type: Stalled, status: "True", observedGeneration: 2}]}, want: Error, stalled: true}
  - {note: a phase, status: {phase: CreateFailed, message: no room}, want: Error, detail: no room}
  - {note: deleted, generation: 3, metadata: {deletionTimestamp: "2026-01-01T00:00:00Z", finalizers: [example.com/glue]}, want: Deleting, detail: example.com/glue}
- name: success needs a generation
  apiVersion: example.com/v1
  kind: Widget
  steps:
  - {note: an unknown phase, status: {phase: Gluing}, want: Progressing, detail: Gluing}
  - {note: a good phase alone, status: {phase: Running}, want: NoGeneration}
  - {note: a hash is no generation, status: {phase: Running, observedGeneration: 5f9c}, want: NoGeneration}
  - {note: a good phase beside a bad condition, status: {phase: Running, observedGeneration: 1, conditions: [{type: Ready, status: "False"}]}, want: Progressing}
  - {note: a good phase with proof, status: {phase: Running, observedGeneration: 1}, want: Synced}
  - {note: paused, generation: 2, spec: {paused: true}, status: {phase: Running, observedGeneration: 2}, want: Suspended}
