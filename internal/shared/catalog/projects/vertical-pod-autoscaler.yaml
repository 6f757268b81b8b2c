title: Vertical Pod Autoscaler
entries:
- group: autoscaling.k8s.io
  kinds: [VerticalPodAutoscaler]
  proof: State
  caveats: ["Synced means that it has a recommendation, not that the pods follow it. One that matches no pods is Progressing."]
  rules:
    generation: {from: None}
    failed:
    - {condition: ConfigUnsupported}
    synced:
    - {condition: RecommendationProvided}
- group: autoscaling.k8s.io
  kinds: [VerticalPodAutoscalerCheckpoint]
  proof: Existence
