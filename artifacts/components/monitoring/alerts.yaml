apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: syncstate
spec:
  groups:
  - name: syncstate
    rules:
    - alert: SyncstateUnavailable
      expr: max(aggregator_unavailable_apiservice{name="v1alpha1.syncstate.dev"}) == 1
      for: 2m
      labels: {severity: critical}
      annotations:
        summary: The syncstate API is unavailable, which blocks every namespace deletion.
    - alert: SyncstateBindingNotReady
      expr: max by (binding, source, reason) (syncstate_binding_ready{reason!="KindNotServed"}) == 0
      for: 15m
      labels: {severity: warning}
      annotations:
        summary: "Binding {{ $labels.binding }} is not Ready ({{ $labels.reason }}) and refuses writes."
    - alert: SyncstateKindUnreadable
      expr: min by (resource) (syncstate_feed_healthy) == 0
      for: 5m
      labels: {severity: warning}
      annotations:
        summary: "{{ $labels.resource }} cannot be read, so lists of sync states are partial."
    - alert: SyncstateUpstreamErrors
      expr: sum by (resource) (rate(syncstate_upstream_errors_total{code=~"0|403|429|5.."}[5m])) > 0.5
      for: 10m
      labels: {severity: warning}
      annotations:
        summary: "Requests about {{ $labels.resource }} keep failing at kube-apiserver."
    - alert: SyncstateWatchersDropped
      expr: sum(increase(syncstate_watchers_dropped_total[15m])) > 10
      labels: {severity: info}
      annotations:
        summary: Clients read their watches too slowly and are being dropped.
    - alert: SyncstateCertificateExpiring
      expr: min by (certificate) (syncstate_certificate_expiration_timestamp_seconds) - time() < 6 * 3600
      for: 5m
      labels: {severity: critical}
      annotations:
        summary: "The {{ $labels.certificate }} certificate expires within six hours and has not been renewed."
