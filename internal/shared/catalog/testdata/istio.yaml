- name: a ServiceEntry waits for its waypoint
  apiVersion: networking.istio.io/v1
  kind: ServiceEntry
  healthy: true
  steps:
  - note: not ready
    status: {conditions: [{type: istio.io/WaypointBound, status: "False", reason: WaypointIsNotReady}]}
    want: Progressing
  - {note: bound, status: {conditions: [{type: istio.io/WaypointBound, status: "True", reason: WaypointAccepted}]}, want: Exists}
- name: a policy is moved from ztunnel to a waypoint
  apiVersion: security.istio.io/v1
  kind: AuthorizationPolicy
  steps:
  - {note: with sidecars there is no status, want: Exists}
  - note: ztunnel cannot enforce HTTP rules, and the generation is a string
    status:
      conditions:
      - {type: ZtunnelAccepted, status: "True", reason: UnsupportedValue, message: HTTP attributes are not supported, observedGeneration: "1"}
    want: Error
    detail: HTTP attributes
  - {note: given a target, generation: 2, want: GenerationBehind}
  - note: the target does not exist
    status: {conditions: [{type: WaypointAccepted, status: "False", reason: TargetNotFound, observedGeneration: "2"}]}
    want: Error
  - note: it has no waypoint yet
    status: {conditions: [{type: WaypointAccepted, status: "False", reason: AncestorNotBound, observedGeneration: "2"}]}
    want: Progressing
  - {note: bound, status: {conditions: [{type: WaypointAccepted, status: "True", reason: Accepted, observedGeneration: "2"}]}, want: Exists}
