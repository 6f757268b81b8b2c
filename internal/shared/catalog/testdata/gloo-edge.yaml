- name: a route is refused by one of two installations, and corrected
  apiVersion: gateway.solo.io/v1
  kind: VirtualService
  steps: &steps
  - {note: created, want: NeverSynced}
  - {note: the state Pending is left out, status: {statuses: {edge: {reportedBy: gloo}}}, want: Progressing}
  - note: refused
    status: {statuses: {edge: {state: Accepted}, inner: {state: Rejected, reason: domain conflict}}}
    want: Error
    detail: domain conflict
  - {note: a warning as a number, status: {statuses: {edge: {state: 3, reason: no such upstream}}}, want: Error, detail: no such upstream}
  - {note: accepted, status: {statuses: {edge: {state: Accepted}, inner: {state: 1}}}, want: PhaseOnly}
  - {note: an older release refuses, status: {state: 2, reason: domain conflict}, want: Error, detail: domain conflict}
  - {note: an older release accepts, status: {state: 1}, want: PhaseOnly}
- {name: an Upstream does the same, apiVersion: gloo.solo.io/v1, kind: Upstream, steps: *steps}
- {name: an AuthConfig does the same, apiVersion: enterprise.gloo.solo.io/v1, kind: AuthConfig, steps: *steps}
- name: settings need no report
  apiVersion: gloo.solo.io/v1
  kind: Settings
  steps:
  - {note: created, want: Exists}
  - {note: rejected, status: {statuses: {gloo-system: {state: Rejected, reason: bad option}}}, want: Error, detail: bad option}
