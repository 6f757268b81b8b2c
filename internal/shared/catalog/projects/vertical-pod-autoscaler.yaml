title: Vertical Pod Autoscaler
entries:
- group: autoscaling.k8s.io
  kinds: [VerticalPodAutoscaler]
  proof: State
  caveats:
  - It has a recommendation, which its pods may not follow yet.
  notes:
  - One that matches no pods is Progressing.
  rules:
    generation: {from: None}
    failed:
    - {condition: ConfigUnsupported}
    synced:
    - {condition: RecommendationProvided}
- group: autoscaling.k8s.io
  kinds: [VerticalPodAutoscalerCheckpoint]
  proof: Existence
