title: Numaflow
entries:
- group: numaflow.numaproj.io
  kinds: [InterStepBufferService, MonoVertex, Pipeline, ServingPipeline, Vertex]
  proof: Generation
  caveats: ["A Pipeline whose vertex is failing is progressing. The error is on the Vertex."]
  rules:
    generation: {from: Field}
    suspended:
    - {field: status.phase, values: [Paused, Pausing], generationPath: status.observedGeneration}
    failed:
    # The phase is also Failed while the buffer service starts.
    - field: status.phase
      values: [Failed]
      and: [{field: status.message, except: ["*isbsvc not healthy*"], ifPresent: true}]
    - {condition: "*Healthy", status: "False", reasons: ["Pod*", ProgressDeadlineExceeded], except: [PodRecentRestart]}
    # Numaplane labels the copy with which it tried an upgrade, and goes on with the old one.
    - field: 'metadata.labels.numaplane\.numaproj\.io/progressive-result-state'
      values: [failed]
      detail: Numaplane judged this upgrade to have failed
    synced:
    - {condition: "*"}
    - {field: status.phase, values: [Running]}
    # PodsHealthy only says that no pod is failing.
    - {field: status.updatedReadyReplicas|0, atLeast: status.desiredReplicas|0, detail: its updated pods are not all ready}
    detail: "{status.message|status.phase}"
