title: AWS Controllers for Kubernetes
entries:
- group: "*.services.k8s.aws"
  proof: State
  rules:
    generation: &none {from: None}
    failed:
    - &terminal {condition: ACK.Terminal, final: true}
    # A reference that is merely not ready leaves this Unknown.
    - {condition: ACK.ReferencesResolved, status: "False"}
    # A controller that waits for AWS to finish also says Recoverable. It then sets ResourceSynced to False, which an
    # error leaves Unknown, or else only its message tells.
    - condition: ACK.Recoverable
      and:
      - {condition: ACK.ReferencesResolved, ifPresent: true}
      - {condition: ACK.ResourceSynced, status: "False", not: true}
      - expression: '!self.status.conditions.exists(c, c.?message.orValue("").matches("cannot be modified (until|or deleted)|requeuing"))'
    working:
    - {condition: ACK.Recoverable}
    synced:
    - {condition: ACK.ReferencesResolved, ifPresent: true}
    - {condition: ACK.ResourceSynced}
    - {condition: ACK.LateInitialized, ifPresent: true}
- group: services.k8s.aws
  kinds: [AdoptedResource]
  proof: State
  rules:
    generation: *none
    failed:
    - {condition: ACK.Adopted, status: "False"}
    synced:
    - {condition: ACK.Adopted}
- group: services.k8s.aws
  kinds: [FieldExport]
  proof: Existence
  caveats:
  - It reports only failures, so the field may not have been exported yet.
  rules:
    generation: *none
    failed: [*terminal, {condition: ACK.Recoverable}]
- group: services.k8s.aws
  kinds: [IAMRoleSelector]
  proof: Existence
