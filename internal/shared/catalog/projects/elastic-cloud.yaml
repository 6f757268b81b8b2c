title: Elastic Cloud on Kubernetes
entries:
- group: elasticsearch.k8s.elastic.co
  kinds: [Elasticsearch]
  proof: Generation
  notes: ["Yellow health is synced, since a cluster of one node can be yellow for ever."]
  rules:
    suspended: &suspended
    - {field: 'metadata.annotations.eck\.k8s\.elastic\.co/managed', values: ["false"], detail: The object is unmanaged.}
    - {condition: OrchestrationPaused}
    failed:
    - {field: status.phase, values: [Invalid, Stalled]}
    synced:
    - {field: status.phase, values: [Ready]}
    - {field: status.health, values: [green, yellow]}
    detail: "The phase is {status.phase}, and the health is {status.health}."
- group: kibana.k8s.elastic.co
  kinds: [Kibana]
  proof: Generation
  rules: &deployment
    # The status counts ready pods of any revision.
    delegates: true
    suspended: *suspended
    failed: &association
    - field: status.elasticsearchAssociationStatus|status.associationStatus
      values: [Failed]
      detail: The association with Elasticsearch failed.
    - {field: status.kibanaAssociationStatus, values: [Failed], detail: The association with Kibana failed.}
    # While an association is pending, the operator advances the generation, applies nothing and keeps the old health.
    working: &pending
    - field: status.elasticsearchAssociationStatus|status.associationStatus
      values: &unsettled [Pending, Failed]
      or:
      - {field: status.kibanaAssociationStatus, values: *unsettled}
      - {field: status.enterpriseSearchAssociationStatus, values: *unsettled}
      - {field: status.packageRegistryAssociationStatus, values: *unsettled}
      - {field: status.fleetServerAssociationStatus, values: *unsettled}
      - expression: self.?status.?elasticsearchAssociationsStatus.orValue({}).exists(name, state, !(state in ["Established", ""]))
      detail: An association is not established. Check that the object that it refers to exists.
    synced:
    # Green only mirrors the Deployment's Available condition, which holds through a rollout.
    - &green {field: status.health, values: [green], detail: "The health is {status.health}."}
    - &version {field: status.version, equals: spec.version, ifPresent: true, detail: "Pods of version {status.version} still run."}
    - &available
      field: status.availableNodes|0
      atLeast: spec.count|0
      detail: "{status.availableNodes|0} of {spec.count|0} pods are available."
    - {field: status.count, equals: spec.count|0, ifPresent: true, detail: "{status.count} pods exist, and {spec.count|0} are wanted."}
- group: apm.k8s.elastic.co
  kinds: [ApmServer]
  proof: Generation
  rules: *deployment
- group: enterprisesearch.k8s.elastic.co
  kinds: [EnterpriseSearch]
  proof: Generation
  rules: *deployment
- group: maps.k8s.elastic.co
  kinds: [ElasticMapsServer]
  proof: Generation
  rules: *deployment
- group: beat.k8s.elastic.co
  kinds: [Beat]
  proof: Generation
  rules: &shipper
    delegates: true
    suspended: *suspended
    failed: *association
    working: *pending
    synced: [*green, *version]
- group: agent.k8s.elastic.co
  kinds: [Agent]
  proof: Generation
  rules: *shipper
- group: logstash.k8s.elastic.co
  kinds: [Logstash]
  proof: Generation
  rules:
    delegates: true
    suspended: *suspended
    working: *pending
    # Green compares the ready pods with those that exist, and not with the spec.
    synced: [*green, *version, *available]
- group: stackconfigpolicy.k8s.elastic.co
  kinds: [StackConfigPolicy]
  proof: Generation
  rules:
    suspended: *suspended
    failed:
    - {field: status.phase, values: [Invalid, Error, Conflict]}
    synced:
    - {field: status.phase, values: [Ready]}
    detail: "{status.phase}"
