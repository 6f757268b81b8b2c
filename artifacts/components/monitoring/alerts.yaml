# docs/monitoring.md says what to do about each alert.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: syncstate
spec:
  groups:
  - name: syncstate
    rules:
    - alert: SyncstateObjectUnsynced
      # The reason is left out of the labels, so that an object that moves between reasons stays one alert.
      expr: |-
        time() - min by (resource, namespace) (
          syncstate_oldest_unsynced_timestamp_seconds{reason!~"Suspended|NoGeneration|Unreadable"}
          unless syncstate_oldest_unsynced_timestamp_seconds{resource="jobs.batch", reason="Progressing"}
        ) > 15 * 60
      for: 1m
      labels: {severity: warning}
      annotations:
        summary: >-
          One of the {{ $labels.resource }}{{ with $labels.namespace }} in {{ . }}{{ end }}
          has been unsynced for {{ $value | humanizeDuration }}.
        description: Run `kubectl syncstate get {{ $labels.resource }} -A --older-than 15m` to find it.
    - alert: SyncstateUnavailable
      expr: max(aggregator_unavailable_apiservice{name="v1alpha1.syncstate.dev"}) == 1
      for: 2m
      labels: {severity: critical}
      annotations:
        summary: The syncstate API is unavailable, which blocks every namespace deletion.
        description: Run `kubectl syncstate doctor` for the cause and the fix.
    - alert: SyncstateNotScraped
      expr: absent(up{job="syncstate"} == 1)
      for: 10m
      labels: {severity: warning}
      annotations:
        summary: No syncstate server is being scraped, so the alerts on its metrics cannot fire.
        description: Look for the job syncstate on Prometheus's page of targets.
    - alert: SyncstateBindingNotReady
      expr: max by (binding, source, reason) (syncstate_binding_ready{reason!="KindNotServed"}) == 0
      for: 15m
      labels: {severity: warning}
      annotations:
        summary: "Binding {{ $labels.binding }} is not Ready ({{ $labels.reason }}) and refuses writes."
        description: Run `kubectl syncstate doctor` for the cause and the fix.
    - alert: SyncstateKindUnreadable
      expr: min by (resource) (syncstate_feed_healthy) == 0
      for: 5m
      labels: {severity: warning}
      annotations:
        summary: "{{ $labels.resource }} is bound but cannot be read or served, so lists of sync states are partial."
        description: Run `kubectl syncstate doctor` for the cause and the fix.
    - alert: SyncstateUpstreamErrors
      expr: sum by (resource) (rate(syncstate_upstream_errors_total{code=~"0|403|429|5.."}[5m])) > 0.5
      for: 10m
      labels: {severity: warning}
      annotations:
        summary: "Requests about {{ $labels.resource }} keep failing at kube-apiserver."
        description: The label code of syncstate_upstream_errors_total says how they fail.
    - alert: SyncstateWatchersDropped
      expr: sum(increase(syncstate_watchers_dropped_total[15m])) > 10
      labels: {severity: info}
      annotations:
        summary: Clients read their watches too slowly and are being dropped.
        description: A dropped client lists again and loses nothing, but the lists cost CPU time.
    - alert: SyncstateCertificateExpiring
      expr: min by (certificate) (syncstate_certificate_expiration_timestamp_seconds) - time() < 6 * 3600
      for: 5m
      labels: {severity: critical}
      annotations:
        summary: "The {{ $labels.certificate }} certificate expires within six hours and has not been renewed."
        description: The server's log, or that of the certificate's issuer, says why.
