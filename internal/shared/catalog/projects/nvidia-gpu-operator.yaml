title: NVIDIA GPU Operator
entries:
- group: nvidia.com
  kinds: [ClusterPolicy, NVIDIADriver]
  proof: State
  notes: ["A ClusterPolicy is also synced when there is no node with a GPU."]
  rules:
    generation: {from: None}
    suspended:
    - {field: status.state, values: [disabled], detail: the ClusterPolicy does not enable this kind}
    failed:
    - {condition: Error, reasons: [ConflictingNodeSelector, ReconcileFailed]}
    - {field: status.state, values: [ignored], detail: another ClusterPolicy is active}
    # Error is also True while pods start.
    working:
    - {condition: Error}
    synced:
    - {field: status.state, values: [ready]}
