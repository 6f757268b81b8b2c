# Generated from the catalog by `make generate`. DO NOT EDIT.
# By project and API group, each kind with its plural.
projects:
  ack:
    "services.k8s.aws": {AdoptedResource: adoptedresources, FieldExport: fieldexports}
  argo-cd:
    "argoproj.io": {Application: applications, ApplicationSet: applicationsets}
  argo-events:
    "argoproj.io": {EventBus: eventbus, EventSource: eventsources, Sensor: sensors}
  argo-rollouts:
    "argoproj.io": {AnalysisRun: analysisruns, Experiment: experiments, Rollout: rollouts}
  argo-workflows:
    "argoproj.io": {CronWorkflow: cronworkflows, Workflow: workflows}
  aws-load-balancer-controller:
    "elbv2.k8s.aws": {TargetGroupBinding: targetgroupbindings}
    "gateway.k8s.aws": {ListenerRuleConfiguration: listenerruleconfigurations}
  carvel:
    "kappctrl.k14s.io": {App: apps}
    "packaging.carvel.dev": {PackageInstall: packageinstalls, PackageRepository: packagerepositories}
  cert-manager:
    "acme.cert-manager.io": {Challenge: challenges, Order: orders}
    "cert-manager.io": {Certificate: certificates, CertificateRequest: certificaterequests, ClusterIssuer: clusterissuers, Issuer: issuers}
  chaos-mesh:
    "chaos-mesh.org": {AWSChaos: awschaos, AzureChaos: azurechaos, BlockChaos: blockchaos, DNSChaos: dnschaos, GCPChaos: gcpchaos, HTTPChaos: httpchaos, IOChaos: iochaos, JVMChaos: jvmchaos, KernelChaos: kernelchaos, NetworkChaos: networkchaos, PhysicalMachineChaos: physicalmachinechaos, PodChaos: podchaos, StressChaos: stresschaos, TimeChaos: timechaos}
  cilium:
    "cilium.io": {CiliumLoadBalancerIPPool: ciliumloadbalancerippools}
  clickhouse-operator:
    "clickhouse-keeper.altinity.com": {ClickHouseKeeperInstallation: clickhousekeeperinstallations}
    "clickhouse.altinity.com": {ClickHouseInstallation: clickhouseinstallations}
  cloudnative-pg:
    "postgresql.cnpg.io": {Backup: backups, Cluster: clusters, Database: databases, DatabaseRole: databaseroles, Pooler: poolers, Publication: publications, ScheduledBackup: scheduledbackups, Subscription: subscriptions}
  cluster-api:
    "addons.cluster.x-k8s.io": {ClusterResourceSet: clusterresourcesets}
    "bootstrap.cluster.x-k8s.io": {KubeadmConfig: kubeadmconfigs}
    "cluster.x-k8s.io": {Cluster: clusters, ClusterClass: clusterclasses, Machine: machines, MachineDeployment: machinedeployments, MachineHealthCheck: machinehealthchecks, MachinePool: machinepools, MachineSet: machinesets}
    "controlplane.cluster.x-k8s.io": {KubeadmControlPlane: kubeadmcontrolplanes}
    "ipam.cluster.x-k8s.io": {IPAddressClaim: ipaddressclaims}
    "runtime.cluster.x-k8s.io": {ExtensionConfig: extensionconfigs}
  config-connector:
    "core.cnrm.cloud.google.com": {ConfigConnector: configconnectors, ConfigConnectorContext: configconnectorcontexts}
  config-sync:
    "configsync.gke.io": {RepoSync: reposyncs, RootSync: rootsyncs}
  contour:
    "projectcontour.io": {ExtensionService: extensionservices, HTTPProxy: httpproxies}
  crossplane:
    "apiextensions.crossplane.io": {CompositeResourceDefinition: compositeresourcedefinitions, ManagedResourceActivationPolicy: managedresourceactivationpolicies, ManagedResourceDefinition: managedresourcedefinitions, Usage: usages}
    "kubernetes.crossplane.io": {Object: objects}
    "kubernetes.m.crossplane.io": {Object: objects}
    "ops.crossplane.io": {CronOperation: cronoperations, Operation: operations, WatchOperation: watchoperations}
    "pkg.crossplane.io": {Configuration: configurations, ConfigurationRevision: configurationrevisions, Function: functions, FunctionRevision: functionrevisions, Lock: locks, Provider: providers, ProviderRevision: providerrevisions}
    "protection.crossplane.io": {ClusterUsage: clusterusages, Usage: usages}
  crunchy-postgres:
    "postgres-operator.crunchydata.com": {PGAdmin: pgadmins, PGUpgrade: pgupgrades, PostgresCluster: postgresclusters}
  datadog-operator:
    "datadoghq.com": {DatadogAgent: datadogagents, DatadogDashboard: datadogdashboards, DatadogGenericResource: datadoggenericresources, DatadogMonitor: datadogmonitors, DatadogSLO: datadogslos}
  elastic-cloud:
    "agent.k8s.elastic.co": {Agent: agents}
    "apm.k8s.elastic.co": {ApmServer: apmservers}
    "beat.k8s.elastic.co": {Beat: beats}
    "elasticsearch.k8s.elastic.co": {Elasticsearch: elasticsearches}
    "enterprisesearch.k8s.elastic.co": {EnterpriseSearch: enterprisesearches}
    "kibana.k8s.elastic.co": {Kibana: kibanas}
    "logstash.k8s.elastic.co": {Logstash: logstashes}
    "maps.k8s.elastic.co": {ElasticMapsServer: elasticmapsservers}
    "stackconfigpolicy.k8s.elastic.co": {StackConfigPolicy: stackconfigpolicies}
  envoy-gateway:
    "gateway.envoyproxy.io": {BackendTrafficPolicy: backendtrafficpolicies, ClientTrafficPolicy: clienttrafficpolicies, EnvoyExtensionPolicy: envoyextensionpolicies, EnvoyPatchPolicy: envoypatchpolicies, SecurityPolicy: securitypolicies}
  external-secrets:
    "external-secrets.io": {ClusterExternalSecret: clusterexternalsecrets, ClusterPushSecret: clusterpushsecrets, ClusterSecretStore: clustersecretstores, ExternalSecret: externalsecrets, PushSecret: pushsecrets, SecretStore: secretstores}
  flagger:
    "flagger.app": {Canary: canaries}
  fleet:
    "fleet.cattle.io": {Bundle: bundles, GitRepo: gitrepos, HelmOp: helmops}
  flink-operator:
    "flink.apache.org": {FlinkBlueGreenDeployment: flinkbluegreendeployments, FlinkDeployment: flinkdeployments, FlinkSessionJob: flinksessionjobs, FlinkStateSnapshot: flinkstatesnapshots}
  flux:
    "helm.toolkit.fluxcd.io": {HelmRelease: helmreleases}
    "image.toolkit.fluxcd.io": {ImagePolicy: imagepolicies, ImageRepository: imagerepositories, ImageUpdateAutomation: imageupdateautomations}
    "kustomize.toolkit.fluxcd.io": {Kustomization: kustomizations}
    "notification.toolkit.fluxcd.io": {Receiver: receivers}
    "source.extensions.fluxcd.io": {ArtifactGenerator: artifactgenerators}
    "source.toolkit.fluxcd.io": {Bucket: buckets, ExternalArtifact: externalartifacts, GitRepository: gitrepositories, HelmChart: helmcharts, HelmRepository: helmrepositories, OCIRepository: ocirepositories}
  flux-operator:
    "fluxcd.controlplane.io": {FluxInstance: fluxinstances, ResourceSet: resourcesets, ResourceSetInputProvider: resourcesetinputproviders}
  gardener:
    "core.gardener.cloud": {BackupBucket: backupbuckets, BackupEntry: backupentries, Project: projects, Seed: seeds, Shoot: shoots}
    "extensions.gardener.cloud": {BackupBucket: backupbuckets, BackupEntry: backupentries, Bastion: bastions, ContainerRuntime: containerruntimes, ControlPlane: controlplanes, DNSRecord: dnsrecords, Extension: extensions, Infrastructure: infrastructures, Network: networks, OperatingSystemConfig: operatingsystemconfigs, Worker: workers}
    "operator.gardener.cloud": {Extension: extensions, Garden: gardens}
    "resources.gardener.cloud": {ManagedResource: managedresources}
  gatekeeper:
    "connection.gatekeeper.sh": {Connection: connections}
    "expansion.gatekeeper.sh": {ExpansionTemplate: expansiontemplate}
    "mutations.gatekeeper.sh": {Assign: assign, AssignImage: assignimage, AssignMetadata: assignmetadata, ModifySet: modifyset}
    "templates.gatekeeper.sh": {ConstraintTemplate: constrainttemplates}
  gateway-api:
    "gateway.networking.k8s.io": {GRPCRoute: grpcroutes, Gateway: gateways, GatewayClass: gatewayclasses, HTTPRoute: httproutes, ListenerSet: listenersets, TCPRoute: tcproutes, TLSRoute: tlsroutes, UDPRoute: udproutes}
    "gateway.networking.x-k8s.io": {XListenerSet: xlistenersets, XMesh: xmeshes}
  gke:
    "networking.gke.io": {ManagedCertificate: managedcertificates}
  gloo-edge:
    "gloo.solo.io": {Settings: settings}
  grafana-operator:
    "grafana.integreatly.org": {Grafana: grafanas, GrafanaAlertRuleGroup: grafanaalertrulegroups, GrafanaContactPoint: grafanacontactpoints, GrafanaDashboard: grafanadashboards, GrafanaDatasource: grafanadatasources, GrafanaFolder: grafanafolders, GrafanaLibraryPanel: grafanalibrarypanels, GrafanaManifest: grafanamanifests, GrafanaMuteTiming: grafanamutetimings, GrafanaNotificationPolicy: grafananotificationpolicies, GrafanaNotificationPolicyRoute: grafananotificationpolicyroutes, GrafanaNotificationTemplate: grafananotificationtemplates, GrafanaServiceAccount: grafanaserviceaccounts}
  istio:
    "networking.istio.io": {ServiceEntry: serviceentries}
    "security.istio.io": {AuthorizationPolicy: authorizationpolicies}
  k8syncer:
    "k8syncer.gardener.cloud": {Dummy: dummies}
  karmada:
    "cluster.karmada.io": {Cluster: clusters}
    "work.karmada.io": {ClusterResourceBinding: clusterresourcebindings, ResourceBinding: resourcebindings, Work: works}
  karpenter:
    "autoscaling.x-k8s.io": {CapacityBuffer: capacitybuffers}
    "karpenter.azure.com": {AKSNodeClass: aksnodeclasses}
    "karpenter.k8s.aws": {EC2NodeClass: ec2nodeclasses}
    "karpenter.sh": {NodeClaim: nodeclaims, NodeOverlay: nodeoverlays, NodePool: nodepools}
  keda:
    "eventing.keda.sh": {CloudEventSource: cloudeventsources, ClusterCloudEventSource: clustercloudeventsources}
    "keda.sh": {ScaledJob: scaledjobs, ScaledObject: scaledobjects}
  keptn:
    "lifecycle.keptn.sh": {KeptnAppVersion: keptnappversions, KeptnEvaluation: keptnevaluations, KeptnTask: keptntasks, KeptnWorkloadInstance: keptnworkloadinstances, KeptnWorkloadVersion: keptnworkloadversions}
    "metrics.keptn.sh": {Analysis: analyses}
  keycloak:
    "k8s.keycloak.org": {Keycloak: keycloaks, KeycloakRealmImport: keycloakrealmimports}
  kgateway:
    "gateway.kgateway.dev": {Backend: backends}
  knative:
    "eventing.knative.dev": {Broker: brokers, Trigger: triggers}
    "messaging.knative.dev": {Channel: channels, Subscription: subscriptions}
    "serving.knative.dev": {Configuration: configurations, DomainMapping: domainmappings, Revision: revisions, Route: routes, Service: services}
  kro:
    "kro.run": {ResourceGraphDefinition: resourcegraphdefinitions}
  kserve:
    "serving.kserve.io": {InferenceGraph: inferencegraphs, InferenceService: inferenceservices, LLMInferenceService: llminferenceservices, LocalModelCache: localmodelcaches, LocalModelNamespaceCache: localmodelnamespacecaches, TrainedModel: trainedmodels}
  kubeflow-training:
    "kubeflow.org": {JAXJob: jaxjobs, MPIJob: mpijobs, PaddleJob: paddlejobs, PyTorchJob: pytorchjobs, TFJob: tfjobs, XGBoostJob: xgboostjobs}
    "trainer.kubeflow.org": {TrainJob: trainjobs}
  kuberay:
    "ray.io": {RayCluster: rayclusters, RayJob: rayjobs, RayService: rayservices}
  kubernetes:
    "": {PersistentVolumeClaim: persistentvolumeclaims, Pod: pods, ReplicationController: replicationcontrollers, Service: services}
    "apps": {DaemonSet: daemonsets, Deployment: deployments, ReplicaSet: replicasets, StatefulSet: statefulsets}
    "autoscaling": {HorizontalPodAutoscaler: horizontalpodautoscalers}
    "batch": {CronJob: cronjobs, Job: jobs}
    "policy": {PodDisruptionBudget: poddisruptionbudgets}
  kubevirt:
    "cdi.kubevirt.io": {CDI: cdis, DataImportCron: dataimportcrons, DataSource: datasources, DataVolume: datavolumes}
    "kubevirt.io": {KubeVirt: kubevirts, VirtualMachine: virtualmachines, VirtualMachineInstance: virtualmachineinstances, VirtualMachineInstanceMigration: virtualmachineinstancemigrations}
  kueue:
    "kueue.x-k8s.io": {AdmissionCheck: admissionchecks, ClusterQueue: clusterqueues, LocalQueue: localqueues, MultiKueueCluster: multikueueclusters, Workload: workloads}
  kyverno:
    "kyverno.io": {ClusterPolicy: clusterpolicies, Policy: policies, UpdateRequest: updaterequests}
    "policies.kyverno.io": {GeneratingPolicy: generatingpolicies, ImageValidatingPolicy: imagevalidatingpolicies, MutatingPolicy: mutatingpolicies, NamespacedGeneratingPolicy: namespacedgeneratingpolicies, NamespacedImageValidatingPolicy: namespacedimagevalidatingpolicies, NamespacedMutatingPolicy: namespacedmutatingpolicies, NamespacedValidatingPolicy: namespacedvalidatingpolicies, ValidatingPolicy: validatingpolicies}
  longhorn:
    "longhorn.io": {Backup: backups, BackupTarget: backuptargets, EngineImage: engineimages, Node: nodes, Snapshot: snapshots, SystemBackup: systembackups, Volume: volumes}
  mariadb-operator:
    "k8s.mariadb.com": {Backup: backups, Connection: connections, Database: databases, ExternalMariaDB: externalmariadbs, Grant: grants, MariaDB: mariadbs, MaxScale: maxscales, PhysicalBackup: physicalbackups, Restore: restores, SqlJob: sqljobs, User: users}
  minio-operator:
    "minio.min.io": {Tenant: tenants}
  mongodb:
    "mongodb.com": {MongoDB: mongodb, MongoDBMultiCluster: mongodbmulticluster, MongoDBOpsManager: opsmanagers, MongoDBSearch: mongodbsearch, MongoDBUser: mongodbusers}
    "mongodbcommunity.mongodb.com": {MongoDBCommunity: mongodbcommunity}
  numaflow:
    "numaflow.numaproj.io": {InterStepBufferService: interstepbufferservices, MonoVertex: monovertices, Pipeline: pipelines, ServingPipeline: servingpipelines, Vertex: vertices}
  nvidia-gpu-operator:
    "nvidia.com": {ClusterPolicy: clusterpolicies, NVIDIADriver: nvidiadrivers}
  olm:
    "olm.operatorframework.io": {ClusterCatalog: clustercatalogs, ClusterExtension: clusterextensions}
    "operators.coreos.com": {CatalogSource: catalogsources, ClusterServiceVersion: clusterserviceversions, InstallPlan: installplans, OperatorGroup: operatorgroups, Subscription: subscriptions}
  open-cluster-management:
    "cluster.open-cluster-management.io": {ManagedCluster: managedclusters, Placement: placements}
    "policy.open-cluster-management.io": {ConfigurationPolicy: configurationpolicies, OperatorPolicy: operatorpolicies, Policy: policies}
    "work.open-cluster-management.io": {ManifestWork: manifestworks}
  openkruise:
    "apps.kruise.io": {BroadcastJob: broadcastjobs, CloneSet: clonesets, ContainerRecreateRequest: containerrecreaterequests, DaemonSet: daemonsets, EphemeralJob: ephemeraljobs, ImageListPullJob: imagelistpulljobs, ImagePullJob: imagepulljobs, ResourceDistribution: resourcedistributions, SidecarSet: sidecarsets, StatefulSet: statefulsets, UnitedDeployment: uniteddeployments}
    "policy.kruise.io": {PodUnavailableBudget: podunavailablebudgets}
  openshift:
    "apps.openshift.io": {DeploymentConfig: deploymentconfigs}
    "build.openshift.io": {Build: builds}
    "config.openshift.io": {ClusterOperator: clusteroperators, ClusterVersion: clusterversions}
    "image.openshift.io": {ImageStream: imagestreams}
    "machineconfiguration.openshift.io": {MachineConfigPool: machineconfigpools}
    "operator.openshift.io": {IngressController: ingresscontrollers}
    "project.openshift.io": {Project: projects}
    "route.openshift.io": {Route: routes}
  opentelemetry-operator:
    "opentelemetry.io": {ClusterObservability: clusterobservabilities, OpenTelemetryCollector: opentelemetrycollectors}
  percona:
    "pgv2.percona.com": {PerconaPGBackup: perconapgbackups, PerconaPGCluster: perconapgclusters, PerconaPGRestore: perconapgrestores}
    "psmdb.percona.com": {PerconaServerMongoDB: perconaservermongodbs, PerconaServerMongoDBBackup: perconaservermongodbbackups, PerconaServerMongoDBClusterSync: perconaservermongodbclustersyncs, PerconaServerMongoDBRestore: perconaservermongodbrestores}
    "pxc.percona.com": {PerconaXtraDBCluster: perconaxtradbclusters, PerconaXtraDBClusterBackup: perconaxtradbclusterbackups, PerconaXtraDBClusterRestore: perconaxtradbclusterrestores}
  prometheus-operator:
    "monitoring.coreos.com": {Alertmanager: alertmanagers, AlertmanagerConfig: alertmanagerconfigs, PodMonitor: podmonitors, Probe: probes, Prometheus: prometheuses, PrometheusAgent: prometheusagents, PrometheusRule: prometheusrules, ScrapeConfig: scrapeconfigs, ServiceMonitor: servicemonitors, ThanosRuler: thanosrulers}
  rabbitmq:
    "rabbitmq.com": {Binding: bindings, Exchange: exchanges, Federation: federations, OperatorPolicy: operatorpolicies, Permission: permissions, Policy: policies, Queue: queues, RabbitmqCluster: rabbitmqclusters, SchemaReplication: schemareplications, Shovel: shovels, SuperStream: superstreams, TopicPermission: topicpermissions, User: users, Vhost: vhosts}
  rook-ceph:
    "ceph.rook.io": {CephBlockPool: cephblockpools, CephBlockPoolRadosNamespace: cephblockpoolradosnamespaces, CephBucketNotification: cephbucketnotifications, CephBucketTopic: cephbuckettopics, CephClient: cephclients, CephCluster: cephclusters, CephFilesystem: cephfilesystems, CephFilesystemMirror: cephfilesystemmirrors, CephFilesystemSubVolumeGroup: cephfilesystemsubvolumegroups, CephNFS: cephnfses, CephNVMeOFGateway: cephnvmeofgateways, CephObjectRealm: cephobjectrealms, CephObjectStore: cephobjectstores, CephObjectStoreAccount: cephobjectstoreaccounts, CephObjectStoreUser: cephobjectstoreusers, CephObjectZone: cephobjectzones, CephObjectZoneGroup: cephobjectzonegroups, CephRBDMirror: cephrbdmirrors}
    "objectbucket.io": {ObjectBucketClaim: objectbucketclaims}
  spark-operator:
    "sparkoperator.k8s.io": {ScheduledSparkApplication: scheduledsparkapplications, SparkApplication: sparkapplications, SparkConnect: sparkconnects}
  strimzi:
    "core.strimzi.io": {StrimziPodSet: strimzipodsets}
    "kafka.strimzi.io": {Kafka: kafkas, KafkaBridge: kafkabridges, KafkaConnect: kafkaconnects, KafkaConnector: kafkaconnectors, KafkaMirrorMaker2: kafkamirrormaker2s, KafkaNodePool: kafkanodepools, KafkaRebalance: kafkarebalances, KafkaTopic: kafkatopics, KafkaUser: kafkausers}
  tekton:
    "operator.tekton.dev": {TektonConfig: tektonconfigs, TektonPipeline: tektonpipelines}
    "resolution.tekton.dev": {ResolutionRequest: resolutionrequests}
    "tekton.dev": {CustomRun: customruns, PipelineRun: pipelineruns, TaskRun: taskruns}
    "triggers.tekton.dev": {EventListener: eventlisteners}
  tigera-operator:
    "operator.tigera.io": {APIServer: apiservers, Installation: installations, TigeraStatus: tigerastatuses}
  trust-manager:
    "trust-manager.io": {ClusterBundle: clusterbundles}
    "trust.cert-manager.io": {Bundle: bundles}
  vault-secrets-operator:
    "secrets.hashicorp.com": {HCPAuth: hcpauths, HCPVaultSecretsApp: hcpvaultsecretsapps, SecretTransformation: secrettransformations, VaultAuth: vaultauths, VaultConnection: vaultconnections, VaultDynamicSecret: vaultdynamicsecrets, VaultPKISecret: vaultpkisecrets, VaultStaticSecret: vaultstaticsecrets}
  velero:
    "velero.io": {Backup: backups, BackupRepository: backuprepositories, BackupStorageLocation: backupstoragelocations, DataDownload: datadownloads, DataUpload: datauploads, DeleteBackupRequest: deletebackuprequests, DownloadRequest: downloadrequests, PodVolumeBackup: podvolumebackups, PodVolumeRestore: podvolumerestores, Restore: restores, Schedule: schedules, ServerStatusRequest: serverstatusrequests}
  vertical-pod-autoscaler:
    "autoscaling.k8s.io": {VerticalPodAutoscaler: verticalpodautoscalers}
  victoriametrics-operator:
    "operator.victoriametrics.com": {VLAgent: vlagents, VLCluster: vlclusters, VLSingle: vlsingles, VMAgent: vmagents, VMAlert: vmalerts, VMAlertmanager: vmalertmanagers, VMAnomaly: vmanomalies, VMAuth: vmauths, VMCluster: vmclusters, VMSingle: vmsingles, VTCluster: vtclusters, VTSingle: vtsingles}
  volume-snapshots:
    "groupsnapshot.storage.k8s.io": {VolumeGroupSnapshot: volumegroupsnapshots, VolumeGroupSnapshotContent: volumegroupsnapshotcontents}
    "snapshot.storage.k8s.io": {VolumeSnapshot: volumesnapshots, VolumeSnapshotContent: volumesnapshotcontents}
  zalando-postgres:
    "acid.zalan.do": {postgresql: postgresqls}
# The states of the kinds that take writes. All others have the type auto.
writable:
  dummies.k8syncer.gardener.cloud:
    type: status
    verbosity: detail
    statusConfig:
      generationPath: syncStatus.lastSyncedGeneration
      phasePath: syncStatus.phase
      detailPath: syncStatus.detail
# What the project kubernetes opens to the role view.
viewable: [deployments.apps, statefulsets.apps, daemonsets.apps, replicasets.apps, jobs.batch, cronjobs.batch, pods.core, replicationcontrollers.core, services.core, persistentvolumeclaims.core, horizontalpodautoscalers.autoscaling, poddisruptionbudgets.policy, ingresses.networking.k8s.io, resourcequotas.core, namespaces.core]
