- name: a Canary is initialized and promotes a release
  apiVersion: flagger.app/v1beta1
  kind: Canary
  steps:
  - {note: the primary starts, status: {phase: Initializing}, want: Progressing}
  - {note: initialized, status: {phase: Initialized}, want: NoGeneration}
  - {note: analysis, status: {phase: Progressing, canaryWeight: 20}, want: Progressing}
  - {note: waits for approval, status: {phase: WaitingPromotion}, want: Progressing}
  - {note: traffic goes back to the primary, status: {phase: Finalising}, want: Progressing}
  - {note: "promoted, or a further release is not seen yet", status: {phase: Succeeded}, want: NoGeneration, evidence: {retry: {minSeconds: 65}}}
- name: a release is rolled back
  apiVersion: flagger.app/v1beta1
  kind: Canary
  steps:
  - note: failed
    status: {phase: Failed, conditions: [{type: Promoted, status: "False", reason: Failed, message: Canary analysis failed}]}
    want: Error
    detail: analysis failed
    evidence: {proof: FirstSpec, retry: {minSeconds: 60, maxSeconds: 60}}
  - {note: checked less often, generation: 2, spec: {analysis: {interval: 5m}}, want: Error, evidence: {retry: {minSeconds: 600, maxSeconds: 600}}}
  - {note: suspended, generation: 3, spec: {suspend: true}, want: Suspended}
- name: an old canary has a new release
  apiVersion: flagger.app/v1beta1
  kind: Canary
  steps:
  - note: its third step
    status:
      phase: Progressing
      lastTransitionTime: "2026-01-05T10:03:00Z"
      conditions: [{type: Promoted, status: Unknown, reason: Progressing, lastTransitionTime: &began "2026-01-05T10:00:00Z"}]
    want: Progressing
    since: *began
