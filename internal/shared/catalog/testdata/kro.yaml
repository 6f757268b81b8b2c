- name: a definition is corrected
  apiVersion: kro.run/v1alpha1
  kind: ResourceGraphDefinition
  steps:
  - note: its graph has a cycle
    status: {state: Inactive, conditions: [{type: Ready, status: "False", reason: InvalidResourceGraph, observedGeneration: 1}]}
    want: Error
  - {note: corrected, generation: 2, want: GenerationBehind}
  - {note: compiling, status: {state: Inactive, conditions: [{type: Ready, status: Unknown, observedGeneration: 2}]}, want: Progressing}
  - {note: serving, status: {state: Active, conditions: [{type: Ready, status: "True", observedGeneration: 2}]}, want: Synced}
- name: an instance waits for its objects
  apiVersion: kro.run/v1alpha1
  kind: WebApp
  healthy: true
  steps:
  - note: not ready
    status: {state: IN_PROGRESS, conditions: [{type: Ready, status: "False", reason: NotReady, observedGeneration: 1}]}
    want: Progressing
  - {note: ready, status: {state: ACTIVE, conditions: [{type: Ready, status: "True", observedGeneration: 1}]}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - {note: ready again, status: {state: ACTIVE, conditions: [{type: Ready, status: "True", observedGeneration: 2}]}, want: Synced}
- name: an instance's definition is changed
  apiVersion: kro.run/v1alpha1
  kind: WebApp
  healthy: true
  steps:
  - note: the new revision is being compiled
    status:
      state: ERROR
      conditions:
      - {type: GraphResolved, status: "False", reason: ResolutionFailed, message: graph revision 2 is pending, observedGeneration: 1}
      - {type: Ready, status: "False", reason: ResolutionFailed, message: graph revision 2 is pending, observedGeneration: 1}
    want: Progressing
  - {note: ready, status: {state: ACTIVE, conditions: [{type: Ready, status: "True", observedGeneration: 1}]}, want: Synced}
- name: an instance's definition cannot be compiled
  apiVersion: kro.run/v1alpha1
  kind: WebApp
  steps:
  - note: the new revision has failed
    status:
      state: ERROR
      conditions: [{type: Ready, status: "False", reason: ResolutionFailed, message: graph revision 2 failed, observedGeneration: 1}]
    want: Error
- name: an instance fails and is suspended
  apiVersion: kro.run/v1alpha1
  kind: WebApp
  steps:
  - note: an object is refused
    status: {state: ERROR, conditions: [{type: Ready, status: "False", reason: NotReady, message: it is forbidden, observedGeneration: 1}]}
    want: Error
    detail: forbidden
  - {note: corrected, generation: 2, want: GenerationBehind}
  - {note: suspended, metadata: {annotations: {kro.run/reconcile: suspended}}, want: Suspended}
- name: an instance has no Ready
  apiVersion: kro.run/v1alpha1
  kind: WebApp
  steps:
  - note: an older release
    status: {state: ACTIVE, conditions: [{type: InstanceSynced, status: "True", observedGeneration: 1}]}
    want: Synced
  - {note: conditions of its own, status: {state: ACTIVE, conditions: [{type: Serving, status: "True"}]}, want: NoGeneration}
  - {note: failed, status: {state: ERROR, conditions: [{type: Serving, status: "False"}]}, want: Error}
