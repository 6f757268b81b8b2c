- name: a cluster starts, shrinks, stalls and is left unmanaged
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  steps:
  - {note: starting, status: {observedGeneration: 1, phase: ApplyingChanges, health: unknown}, want: Progressing}
  - {note: primaries are unassigned, status: {observedGeneration: 1, phase: Ready, health: red}, want: Progressing, detail: red}
  - {note: ready without replicas, status: {observedGeneration: 1, phase: Ready, health: yellow}, want: Synced}
  - {note: changed, generation: 2, want: GenerationBehind}
  - {note: migrating, status: {observedGeneration: 2, phase: MigratingData, health: green}, want: Progressing}
  - {note: stalled, status: {observedGeneration: 2, phase: Stalled, health: green}, want: Error}
  - {note: unmanaged, metadata: {annotations: {eck.k8s.elastic.co/managed: "false"}}, want: Suspended}
- name: a Kibana is upgraded
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  steps: &deployment
  - {note: starting, spec: {version: 9.0.0, count: 1}, status: {observedGeneration: 1, health: red, count: 1}, want: Progressing}
  - {note: ready, status: {observedGeneration: 1, health: green, version: 9.0.0, count: 1, availableNodes: 1}, want: Synced}
  - {note: new version, generation: 2, spec: {version: 9.1.0, count: 1}, want: GenerationBehind}
  - note: green with the old pod
    status: {observedGeneration: 2, health: green, version: 9.0.0, count: 1, availableNodes: 1}
    want: Progressing
    detail: 9.0.0
  - {note: upgraded, status: {observedGeneration: 2, health: green, version: 9.1.0, count: 1, availableNodes: 1}, want: Synced}
  - note: a surge pod starts after another change
    generation: 3
    status: {observedGeneration: 3, health: green, version: 9.1.0, count: 2, availableNodes: 1}
    want: Progressing
- {name: an APM server is upgraded, apiVersion: apm.k8s.elastic.co/v1, kind: ApmServer, steps: *deployment}
- {name: Enterprise Search is upgraded, apiVersion: enterprisesearch.k8s.elastic.co/v1, kind: EnterpriseSearch, steps: *deployment}
- {name: a maps server is upgraded, apiVersion: maps.k8s.elastic.co/v1alpha1, kind: ElasticMapsServer, steps: *deployment}
- name: a Kibana cannot be associated
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  steps:
  - {note: pending, status: {observedGeneration: 1, health: red, elasticsearchAssociationStatus: Pending}, want: Progressing}
  - {note: failed, status: {observedGeneration: 1, health: red, elasticsearchAssociationStatus: Failed}, want: Error}
- name: a Beat is upgraded
  apiVersion: beat.k8s.elastic.co/v1beta1
  kind: Beat
  healthy: true
  steps: &shipper
  - {note: starting, spec: {version: 9.0.0}, status: {observedGeneration: 1, health: yellow, version: 9.0.0}, want: Progressing}
  - {note: ready, status: {observedGeneration: 1, health: green, version: 9.0.0}, want: Synced}
  - note: new version
    generation: 2
    spec: {version: 9.1.0}
    status: {observedGeneration: 2, health: green, version: 9.0.0}
    want: Progressing
  - {note: upgraded, status: {observedGeneration: 2, health: green, version: 9.1.0}, want: Synced}
- {name: an agent is upgraded, apiVersion: agent.k8s.elastic.co/v1alpha1, kind: Agent, healthy: true, steps: *shipper}
- {name: a Logstash is upgraded, apiVersion: logstash.k8s.elastic.co/v1alpha1, kind: Logstash, healthy: true, steps: *shipper}
- name: a Kibana is pointed at an Elasticsearch that does not exist
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  steps:
  - {note: ready, status: {observedGeneration: 1, health: green, elasticsearchAssociationStatus: Established}, want: Synced}
  - note: the old pods are still green
    generation: 2
    status: {observedGeneration: 2, health: green, elasticsearchAssociationStatus: Pending}
    want: Progressing
    detail: not established
- name: an agent gains an output
  apiVersion: agent.k8s.elastic.co/v1alpha1
  kind: Agent
  healthy: true
  steps:
  - note: the old pods are still green
    status: {observedGeneration: 1, health: green, elasticsearchAssociationsStatus: {logs/a: Established, logs/b: Pending}}
    want: Progressing
  - note: established
    status: {observedGeneration: 1, health: green, elasticsearchAssociationsStatus: {logs/a: Established, logs/b: Established}}
    want: Synced
- name: a Logstash is scaled up
  apiVersion: logstash.k8s.elastic.co/v1alpha1
  kind: Logstash
  healthy: true
  steps:
  - note: the new pods do not exist yet
    generation: 2
    spec: {count: 3}
    status: {observedGeneration: 2, health: green, expectedNodes: 1, availableNodes: 1}
    want: Progressing
    detail: 1 of 3
  - {note: scaled, status: {observedGeneration: 2, health: green, expectedNodes: 3, availableNodes: 3}, want: Synced}
- name: a policy is applied, and conflicts after a change
  apiVersion: stackconfigpolicy.k8s.elastic.co/v1alpha1
  kind: StackConfigPolicy
  steps:
  - {note: applying, status: {observedGeneration: 1, phase: ApplyingChanges}, want: Progressing}
  - {note: ready, status: {observedGeneration: 1, phase: Ready}, want: Synced}
  - {note: in conflict, generation: 2, status: {observedGeneration: 2, phase: Conflict}, want: Error}
