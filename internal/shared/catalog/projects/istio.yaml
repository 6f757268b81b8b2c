title: Istio
entries:
- group: networking.istio.io
  kinds: [DestinationRule, EnvoyFilter, Gateway, ProxyConfig, Sidecar, VirtualService, WorkloadEntry, WorkloadGroup]
  proof: Existence
  caveats: &caveats
  - Istio does not report when its proxies have the configuration.
- group: networking.istio.io
  kinds: [ServiceEntry]
  proof: Existence
  caveats: *caveats
  rules:
    # Ambient mode writes this one, which is False until the waypoint is ready.
    working:
    - {condition: istio.io/WaypointBound, status: "False"}
- group: security.istio.io
  kinds: [AuthorizationPolicy]
  proof: Existence
  caveats: *caveats
  rules:
    generation: {from: Conditions}
    # Only ambient mode writes these conditions.
    failed:
    - {condition: ZtunnelAccepted, status: "False"}
    # A policy with HTTP rules is accepted, and enforced more strictly than it was written.
    - {condition: ZtunnelAccepted, reasons: [UnsupportedValue]}
    - {condition: WaypointAccepted, status: "*", reasons: [Invalid, PartiallyInvalid, TargetNotFound]}
    working:
    - {condition: WaypointAccepted, status: "False"}
- group: security.istio.io
  kinds: [PeerAuthentication, RequestAuthentication]
  proof: Existence
  caveats: *caveats
- group: telemetry.istio.io
  kinds: [Telemetry]
  proof: Existence
  caveats: *caveats
- group: extensions.istio.io
  kinds: [TrafficExtension, WasmPlugin]
  proof: Existence
  caveats: *caveats
