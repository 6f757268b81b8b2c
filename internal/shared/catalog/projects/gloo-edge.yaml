title: Gloo Edge
entries:
- group: gateway.solo.io
  kinds: [Gateway, MatchableHttpGateway, MatchableTcpGateway, RouteOption, RouteTable, VirtualHostOption, VirtualService]
  proof: State
  mayNeverReport: true
  notes: &notes
  - One that no proxy uses may get no status.
  - A warning counts as an error, even if it is about an object that is about to be created.
  rules: &reported
    generation: {from: None}
    # Each installation reports under its namespace in status.statuses, and older releases in status itself.
    # A state is a word or its number. Warning means that a part, such as one route, is not in effect.
    failed: &refused
    - {field: status.state, values: [Rejected, "2", Warning, "3"], detail: "{status.reason}"}
    - expression: |-
        self.?status.?statuses.orValue({}).exists(name, report,
          string(report.?state.orValue("")) in ["Rejected", "2", "Warning", "3"])
      detailExpression: self.status.statuses.transformList(name, report, has(report.reason), string(report.reason)).sort().join("; ")
    synced:
    - field: status.statuses|status.state
      present: true
      and:
      - {field: status.state, values: [Accepted, "1"], ifPresent: true}
      - expression: self.?status.?statuses.orValue({}).all(name, report, string(report.?state.orValue("")) in ["Accepted", "1"])
      detail: it has not been accepted yet
- group: gloo.solo.io
  kinds: [Proxy, Upstream, UpstreamGroup]
  proof: State
  mayNeverReport: true
  notes: *notes
  rules: *reported
- group: enterprise.gloo.solo.io
  kinds: [AuthConfig]
  proof: State
  mayNeverReport: true
  notes: *notes
  rules: *reported
- group: gloo.solo.io
  kinds: [Settings]
  proof: Existence
  notes: ["It needs no status, but one that says that it was rejected is believed."]
  rules:
    generation: {from: None}
    failed: *refused
