title: Numaflow
entries:
- group: numaflow.numaproj.io
  kinds: [InterStepBufferService, MonoVertex, Pipeline, Vertex]
  proof: Generation
  notes:
  - A Pipeline whose vertex is failing is progressing. The error is on the Vertex.
  rules:
    # A Pipeline does not wait for the pods of its vertices, nor a buffer service for all of its own.
    delegates: true
    generation: {from: Field}
    suspended:
    - {field: status.phase, values: [Paused, Pausing], generationPath: status.observedGeneration}
    failed:
    # The phase is also Failed while the buffer service starts. The wording differs between releases.
    - field: status.phase
      values: [Failed]
      and: [&notWaiting {field: status.message, except: ["*isb* not healthy*", "*isb* not ready*"], ifPresent: true}]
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
- group: numaflow.numaproj.io
  kinds: [ServingPipeline]
  proof: Generation
  notes:
  - It is progressing while its Pipeline or its server is failing.
  rules:
    delegates: true
    generation: {from: Field}
    failed:
    # The phase is Failed for as long as the Pipeline or the server is starting.
    - {condition: Configured, status: "False"}
    - {condition: Deployed, status: "False", and: [*notWaiting]}
    synced:
    - {condition: "*"}
    - {field: status.phase, values: [Running]}
    detail: "{status.message}"
