# Whoever may write the sync state of Toys may report progress and failures, but only the agent may report success.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: only-the-agent-reports-success
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    # Every route is presented as an update of one of these two.
    - apiGroups: [syncstate.dev]
      apiVersions: ["*"]
      operations: [UPDATE]
      resources: [syncstates, clustersyncstates]
  matchConditions:
  - name: toys
    expression: object.spec.target.resource == 'toys.example.com'
  variables:
  # Where the phase is Finished already, or is not bound, a new lastSyncedGeneration alone reports success.
  - name: reportsSuccess
    expression: >-
      object.?status.?phase.orValue('') == 'Finished' ||
      object.?status.?lastSyncedGeneration.hasValue() &&
      object.?status.?lastSyncedGeneration != oldObject.?status.?lastSyncedGeneration
  validations:
  - expression: "!variables.reportsSuccess || request.userInfo.username == 'system:serviceaccount:demo:toy-agent'"
    message: only the toy agent may report success
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: only-the-agent-reports-success
spec:
  policyName: only-the-agent-reports-success
  validationActions: [Deny]
