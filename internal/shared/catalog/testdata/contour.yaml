- name: a proxy is applied before the root that includes it
  apiVersion: projectcontour.io/v1
  kind: HTTPProxy
  healthy: true
  steps:
  - {note: the default status, status: {currentStatus: NotReconciled, description: Waiting for controller}, want: Progressing}
  - note: orphaned
    status:
      currentStatus: orphaned
      conditions: [{type: Valid, status: "False", observedGeneration: 1, errors: [{type: Orphaned, message: no root proxy includes it}]}]
    want: Progressing
    detail: no root proxy
  - {note: valid, status: {currentStatus: valid, conditions: [{type: Valid, status: "True", observedGeneration: 1}]}, want: Synced}
- name: a missing Service is corrected
  apiVersion: projectcontour.io/v1
  kind: HTTPProxy
  also: [ExtensionService]
  steps:
  - note: invalid
    status:
      currentStatus: invalid
      conditions:
      - type: Valid
        status: "False"
        reason: ErrorPresent
        message: At least one error present, see Errors for details
        observedGeneration: 1
        errors: [{type: ServiceError, reason: ServiceUnresolvedReference, message: service "shop/wbe" not found}]
    want: Error
    detail: shop/wbe
  - {note: corrected, generation: 2, want: GenerationBehind}
  - {note: valid, status: {currentStatus: valid, conditions: [{type: Valid, status: "True", observedGeneration: 2}]}, want: Synced}
