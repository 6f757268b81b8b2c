- name: a consumer is programmed, and refused after a change
  apiVersion: configuration.konghq.com/v1
  kind: KongConsumer
  steps:
  - {note: pending, status: {conditions: [{type: Programmed, status: "False", reason: Pending, observedGeneration: 1}]}, want: Progressing}
  - {note: programmed, status: {conditions: [{type: Programmed, status: "True", reason: Programmed, observedGeneration: 1}]}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - {note: refused, status: {conditions: [{type: Programmed, status: "False", reason: Invalid, observedGeneration: 2}]}, want: Error}
