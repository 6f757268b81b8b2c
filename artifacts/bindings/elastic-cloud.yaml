# Generated from the catalog by `make generate`. DO NOT EDIT.
# Elastic Cloud on Kubernetes.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: syncstate-target-elastic-cloud
  labels:
    syncstate.dev/aggregate-to-server: "true"
rules:
- {apiGroups: [agent.k8s.elastic.co], resources: [agents], verbs: [get, list, watch]}
- {apiGroups: [apm.k8s.elastic.co], resources: [apmservers], verbs: [get, list, watch]}
- {apiGroups: [beat.k8s.elastic.co], resources: [beats], verbs: [get, list, watch]}
- {apiGroups: [elasticsearch.k8s.elastic.co], resources: [elasticsearches], verbs: [get, list, watch]}
- {apiGroups: [enterprisesearch.k8s.elastic.co], resources: [enterprisesearches], verbs: [get, list, watch]}
- {apiGroups: [kibana.k8s.elastic.co], resources: [kibanas], verbs: [get, list, watch]}
- {apiGroups: [logstash.k8s.elastic.co], resources: [logstashes], verbs: [get, list, watch]}
- {apiGroups: [maps.k8s.elastic.co], resources: [elasticmapsservers], verbs: [get, list, watch]}
- {apiGroups: [stackconfigpolicy.k8s.elastic.co], resources: [stackconfigpolicies], verbs: [get, list, watch]}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: elasticsearches.elasticsearch.k8s.elastic.co
spec:
  resource: {group: elasticsearch.k8s.elastic.co, kind: Elasticsearch}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: kibanas.kibana.k8s.elastic.co
spec:
  resource: {group: kibana.k8s.elastic.co, kind: Kibana}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: apmservers.apm.k8s.elastic.co
spec:
  resource: {group: apm.k8s.elastic.co, kind: ApmServer}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: enterprisesearches.enterprisesearch.k8s.elastic.co
spec:
  resource: {group: enterprisesearch.k8s.elastic.co, kind: EnterpriseSearch}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: elasticmapsservers.maps.k8s.elastic.co
spec:
  resource: {group: maps.k8s.elastic.co, kind: ElasticMapsServer}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: beats.beat.k8s.elastic.co
spec:
  resource: {group: beat.k8s.elastic.co, kind: Beat}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: agents.agent.k8s.elastic.co
spec:
  resource: {group: agent.k8s.elastic.co, kind: Agent}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: logstashes.logstash.k8s.elastic.co
spec:
  resource: {group: logstash.k8s.elastic.co, kind: Logstash}
  state: {type: auto}
---
apiVersion: config.syncstate.dev/v1alpha1
kind: SyncStateBinding
metadata:
  name: stackconfigpolicies.stackconfigpolicy.k8s.elastic.co
spec:
  resource: {group: stackconfigpolicy.k8s.elastic.co, kind: StackConfigPolicy}
  state: {type: auto}
