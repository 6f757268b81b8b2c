- name: an autoscaler gets a recommendation, and is pointed at a ReplicaSet
  apiVersion: autoscaling.k8s.io/v1
  kind: VerticalPodAutoscaler
  steps:
  - {note: created, want: NeverSynced}
  - note: no pods yet
    status:
      conditions:
      - {type: NoPodsMatched, status: "True", reason: NoPodsMatched}
      - {type: RecommendationProvided, status: "False", reason: NoPodsMatched}
    want: Progressing
    detail: NoPodsMatched
  - {note: recommended, status: {conditions: [&recommended {type: RecommendationProvided, status: "True"}]}, want: PhaseOnly}
  - note: the target has an owner
    generation: 2
    status: {conditions: [{type: ConfigUnsupported, status: "True", message: the target has a parent}, *recommended]}
    want: Error
    detail: has a parent
