title: AWS Controllers for Kubernetes
entries:
- group: "*.services.k8s.aws"
  proof: State
  caveats:
  - It reports no generation, so just after a change the verdict is still the previous one, whether that is success or failure.
  rules:
    generation: &none {from: None}
    failed: &failed
    - {condition: ACK.Terminal, final: true}
    - {condition: ACK.Recoverable, and: [{condition: ACK.ReferencesResolved, ifPresent: true}]}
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
  - Only a failure is read from it, so it is synced before the field has been exported.
  rules:
    generation: *none
    failed: *failed
- group: services.k8s.aws
  kinds: [IAMRoleSelector]
  proof: Existence
