title: kro
entries:
- group: kro.run
  kinds: [ResourceGraphDefinition]
  proof: Generation
  notes:
  - Before kro 0.4 it has no Ready, and never reads as synced.
  rules:
    generation: {from: Conditions}
    failed:
    - {condition: Ready, status: "False", reasons: [InvalidResourceGraph, "Failed*"]}
    synced:
    - {condition: Ready}
    - {field: status.state, values: [Active], ifPresent: true, detail: "the definition is {status.state}"}
# The other kinds of this group are the ones that definitions declare.
- group: kro.run
  proof: Generation
  caveats:
  - A change of its definition may not have been applied yet.
  notes:
  - A definition that declares its own conditions, and no Ready, leaves its instances without a generation.
  - Instances in another API group are judged by the generic rule.
  rules:
    generation: {from: Conditions}
    suspended:
    - field: metadata.annotations.kro\.run/reconcile
      values: [suspended, disabled]
      detail: the annotation kro.run/reconcile suspends it
    # Ready=False alone is normal progress. Older releases call it InstanceSynced.
    failed:
    - condition: Ready|InstanceSynced
      status: "False"
      and:
      - &errorState {field: status.state, values: [ERROR, FAILED]}
      # An instance also reports an error while the new revision of its definition is being compiled.
      - &graphIsCompiled
        expression: |-
          !self.status.conditions.exists(c, c.?message.orValue("").matches("graph revision (not available|[0-9]+ is pending)"))
    - {condition: Ready, status: "False", reasons: [ManagementFailed, ResolutionFailed], and: [*graphIsCompiled]}
    - {<<: *errorState, and: [{condition: Ready|InstanceSynced, status: "*", not: true}]}
    synced:
    - {condition: Ready|InstanceSynced, ifPresent: true}
    - {field: status.state, values: [ACTIVE]}
    detail: "{status.state}"
