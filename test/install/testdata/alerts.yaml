# Cases for `promtool test rules`. Time starts at 0, with one sample a minute, so a timestamp of 300 is the fifth minute.
rule_files: [rules.yaml]
evaluation_interval: 1m
tests:
- name: one stuck object, as two replicas report it
  interval: 1m
  input_series:
  - series: syncstate_oldest_unsynced_timestamp_seconds{instance="a", resource="deployments.apps", namespace="shop", reason="Progressing"}
    values: _x5 300x20 stale
  - series: syncstate_oldest_unsynced_timestamp_seconds{instance="b", resource="deployments.apps", namespace="shop", reason="Progressing"}
    values: _x5 300x20 stale
  alert_rule_test:
  - {alertname: SyncstateObjectUnsynced, eval_time: 20m}
  - alertname: SyncstateObjectUnsynced
    eval_time: 22m
    exp_alerts:
    - exp_labels: {severity: warning, resource: deployments.apps, namespace: shop}
      exp_annotations:
        summary: One of the deployments.apps in shop has been unsynced for 17m 0s.
        description: Run `kubectl syncstate get deployments.apps -A --older-than 15m` to find it.
  - {alertname: SyncstateObjectUnsynced, eval_time: 27m}

- name: a cluster-scoped object that moves between reasons
  interval: 1m
  input_series:
  - series: syncstate_oldest_unsynced_timestamp_seconds{resource="clusterissuers.cert-manager.io", reason="Progressing"}
    values: 0x16 stale 0 stale 0
  - series: syncstate_oldest_unsynced_timestamp_seconds{resource="clusterissuers.cert-manager.io", reason="Error"}
    values: _x17 0 stale 0 stale
  alert_rule_test:
  - alertname: SyncstateObjectUnsynced
    eval_time: 19m
    exp_alerts:
    - exp_labels: {severity: warning, resource: clusterissuers.cert-manager.io}
      exp_annotations:
        summary: One of the clusterissuers.cert-manager.io has been unsynced for 19m 0s.
        description: Run `kubectl syncstate get clusterissuers.cert-manager.io -A --older-than 15m` to find it.

- name: an hour of healthy rollouts, each of ten minutes, with never a moment when all is synced
  interval: 1m
  input_series:
  - series: syncstate_oldest_unsynced_timestamp_seconds{resource="deployments.apps", namespace="shop", reason="Progressing"}
    values: 0x9 600x9 1200x9 1800x9 2400x9 3000x9
  promql_expr_test:
  - expr: count_over_time(ALERTS{alertname="SyncstateObjectUnsynced"}[1h])
    eval_time: 59m
    exp_samples: []

- name: objects that are unsynced for a long time by design
  interval: 1m
  input_series:
  - series: syncstate_oldest_unsynced_timestamp_seconds{resource="deployments.apps", namespace="shop", reason="Suspended"}
    values: 0x60
  - series: syncstate_oldest_unsynced_timestamp_seconds{resource="toys.example.com", namespace="shop", reason="NoGeneration"}
    values: 0x60
  - series: syncstate_oldest_unsynced_timestamp_seconds{resource="jobs.batch", namespace="shop", reason="Progressing"}
    values: 0x60
  alert_rule_test:
  - {alertname: SyncstateObjectUnsynced, eval_time: 1h}

- name: a failed Job beside a running one
  interval: 1m
  input_series:
  - series: syncstate_oldest_unsynced_timestamp_seconds{resource="jobs.batch", namespace="shop", reason="Progressing"}
    values: 0x30
  - series: syncstate_oldest_unsynced_timestamp_seconds{resource="jobs.batch", namespace="shop", reason="Error"}
    values: _x10 600x20
  alert_rule_test:
  - alertname: SyncstateObjectUnsynced
    eval_time: 30m
    exp_alerts:
    - exp_labels: {severity: warning, resource: jobs.batch, namespace: shop}
      exp_annotations:
        summary: One of the jobs.batch in shop has been unsynced for 20m 0s.
        description: Run `kubectl syncstate get jobs.batch -A --older-than 15m` to find it.

- name: the API is unavailable for a minute, and later for good
  interval: 1m
  input_series:
  - series: aggregator_unavailable_apiservice{name="v1alpha1.syncstate.dev"}
    values: 0 1 1 0 0 1x5
  - series: aggregator_unavailable_apiservice{name="v1beta1.metrics.k8s.io"}
    values: 1x10
  alert_rule_test:
  - {alertname: SyncstateUnavailable, eval_time: 2m}
  - {alertname: SyncstateUnavailable, eval_time: 4m}
  - alertname: SyncstateUnavailable
    eval_time: 7m
    exp_alerts:
    - exp_labels: {severity: critical}
      exp_annotations:
        summary: The syncstate API is unavailable, which blocks every namespace deletion.
        description: &doctor Run `kubectl syncstate doctor` for the cause and the fix.

- name: one replica cannot be scraped, and later neither
  interval: 1m
  input_series:
  - series: up{job="syncstate", instance="a"}
    values: 0x40
  - series: up{job="syncstate", instance="b"}
    values: 1x19 0x20
  alert_rule_test:
  - {alertname: SyncstateNotScraped, eval_time: 19m}
  - alertname: SyncstateNotScraped
    eval_time: 30m
    exp_alerts: &notScraped
    - exp_labels: {severity: warning}
      exp_annotations:
        summary: No syncstate server is being scraped, so the alerts on its metrics cannot fire.
        description: Look for the job syncstate on Prometheus's page of targets.

- name: the ServiceMonitor was rejected, so there is no target
  interval: 1m
  input_series:
  - series: up{job="apiserver"}
    values: 1x15
  alert_rule_test:
  - {alertname: SyncstateNotScraped, eval_time: 10m, exp_alerts: *notScraped}

- name: a broken binding, a working one, and one whose kind is not installed
  interval: 1m
  input_series:
  - series: syncstate_binding_ready{binding="toys", source="file", reason="MissingPermission"}
    values: 0x20
  - series: syncstate_binding_ready{binding="deployments.apps", source="file", reason="Bound"}
    values: 1x20
  - series: syncstate_binding_ready{binding="widgets", source="api", reason="KindNotServed"}
    values: 0x20
  alert_rule_test:
  - {alertname: SyncstateBindingNotReady, eval_time: 14m}
  - alertname: SyncstateBindingNotReady
    eval_time: 15m
    exp_alerts:
    - exp_labels: {severity: warning, binding: toys, source: file, reason: MissingPermission}
      exp_annotations:
        summary: Binding toys is not Ready (MissingPermission) and refuses writes.
        description: *doctor

- name: a kind that one replica cannot read, and a kind that only takes a while to load
  interval: 1m
  input_series:
  - series: syncstate_feed_healthy{instance="a", resource="toys.example.com"}
    values: 1x10
  - series: syncstate_feed_healthy{instance="b", resource="toys.example.com"}
    values: 0x10
  - series: syncstate_feed_healthy{instance="a", resource="pods.core"}
    values: 1 1 1 0 0 0 1x4
  alert_rule_test:
  - {alertname: SyncstateKindUnreadable, eval_time: 4m}
  - alertname: SyncstateKindUnreadable
    eval_time: 5m
    exp_alerts:
    - exp_labels: {severity: warning, resource: toys.example.com}
      exp_annotations:
        summary: toys.example.com is bound but cannot be read or served, so lists of sync states are partial.
        description: *doctor

- name: kube-apiserver fails requests about one kind, and has ordinary conflicts on another
  interval: 1m
  input_series:
  - series: syncstate_upstream_errors_total{resource="toys.example.com", verb="get", code="500"}
    values: 0+60x20
  - series: syncstate_upstream_errors_total{resource="pods.core", verb="patch", code="409"}
    values: 0+600x20
  alert_rule_test:
  - {alertname: SyncstateUpstreamErrors, eval_time: 9m}
  - alertname: SyncstateUpstreamErrors
    eval_time: 15m
    exp_alerts:
    - exp_labels: {severity: warning, resource: toys.example.com}
      exp_annotations:
        summary: Requests about toys.example.com keep failing at kube-apiserver.
        description: The label code of syncstate_upstream_errors_total says how they fail.

- name: a few watchers are dropped, and later many
  interval: 1m
  input_series:
  - series: syncstate_watchers_dropped_total
    values: 0x5 3x14 3+5x5
  alert_rule_test:
  - {alertname: SyncstateWatchersDropped, eval_time: 15m}
  - alertname: SyncstateWatchersDropped
    eval_time: 25m
    exp_alerts:
    - exp_labels: {severity: info}
      exp_annotations:
        summary: Clients read their watches too slowly and are being dropped.
        description: A dropped client lists again and loses nothing, but the lists cost CPU time.

- name: a certificate with six hours and ten minutes left is not renewed
  interval: 1m
  input_series:
  - series: syncstate_certificate_expiration_timestamp_seconds{certificate="serving"}
    values: 22200x20
  - series: syncstate_certificate_expiration_timestamp_seconds{certificate="ca"}
    values: 315360000x20
  alert_rule_test:
  - {alertname: SyncstateCertificateExpiring, eval_time: 10m}
  - alertname: SyncstateCertificateExpiring
    eval_time: 16m
    exp_alerts:
    - exp_labels: {severity: critical, certificate: serving}
      exp_annotations:
        summary: The serving certificate expires within six hours and has not been renewed.
        description: The server's log, or that of the certificate's issuer, says why.
