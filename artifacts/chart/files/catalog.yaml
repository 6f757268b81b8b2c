# Generated from the catalog by `make generate`. DO NOT EDIT.
# What the server needs for each project.
projects:
  ack:
  - {apiGroups: [services.k8s.aws], resources: [adoptedresources, fieldexports], verbs: [get, list, watch]}
  argo-cd:
  - {apiGroups: [argoproj.io], resources: [applications, applicationsets], verbs: [get, list, watch]}
  argo-events:
  - {apiGroups: [argoproj.io], resources: [eventbus, eventsources, sensors], verbs: [get, list, watch]}
  argo-rollouts:
  - {apiGroups: [argoproj.io], resources: [rollouts, analysisruns, experiments], verbs: [get, list, watch]}
  argo-workflows:
  - {apiGroups: [argoproj.io], resources: [workflows, cronworkflows], verbs: [get, list, watch]}
  aws-load-balancer-controller:
  - {apiGroups: [elbv2.k8s.aws], resources: [targetgroupbindings], verbs: [get, list, watch]}
  - {apiGroups: [gateway.k8s.aws], resources: [listenerruleconfigurations], verbs: [get, list, watch]}
  carvel:
  - {apiGroups: [kappctrl.k14s.io], resources: [apps], verbs: [get, list, watch]}
  - {apiGroups: [packaging.carvel.dev], resources: [packageinstalls, packagerepositories], verbs: [get, list, watch]}
  cert-manager:
  - {apiGroups: [acme.cert-manager.io], resources: [challenges, orders], verbs: [get, list, watch]}
  - {apiGroups: [cert-manager.io], resources: [certificates, clusterissuers, issuers, certificaterequests], verbs: [get, list, watch]}
  chaos-mesh:
  - {apiGroups: [chaos-mesh.org], resources: [awschaos, azurechaos, blockchaos, dnschaos, gcpchaos, httpchaos, iochaos, jvmchaos, kernelchaos, networkchaos, physicalmachinechaos, podchaos, stresschaos, timechaos], verbs: [get, list, watch]}
  cilium:
  - {apiGroups: [cilium.io], resources: [ciliumloadbalancerippools], verbs: [get, list, watch]}
  clickhouse-operator:
  - {apiGroups: [clickhouse-keeper.altinity.com], resources: [clickhousekeeperinstallations], verbs: [get, list, watch]}
  - {apiGroups: [clickhouse.altinity.com], resources: [clickhouseinstallations], verbs: [get, list, watch]}
  cloudnative-pg:
  - {apiGroups: [postgresql.cnpg.io], resources: [clusters, databases, databaseroles, publications, subscriptions, backups, poolers, scheduledbackups], verbs: [get, list, watch]}
  cluster-api:
  - {apiGroups: [addons.cluster.x-k8s.io], resources: [clusterresourcesets], verbs: [get, list, watch]}
  - {apiGroups: [bootstrap.cluster.x-k8s.io], resources: [kubeadmconfigs], verbs: [get, list, watch]}
  - {apiGroups: [cluster.x-k8s.io], resources: [clusters, machinedeployments, machinesets, machines, machinepools, machinehealthchecks, clusterclasses], verbs: [get, list, watch]}
  - {apiGroups: [controlplane.cluster.x-k8s.io], resources: [kubeadmcontrolplanes], verbs: [get, list, watch]}
  - {apiGroups: [ipam.cluster.x-k8s.io], resources: [ipaddressclaims], verbs: [get, list, watch]}
  - {apiGroups: [runtime.cluster.x-k8s.io], resources: [extensionconfigs], verbs: [get, list, watch]}
  config-connector:
  - {apiGroups: [core.cnrm.cloud.google.com], resources: [configconnectors, configconnectorcontexts], verbs: [get, list, watch]}
  config-sync:
  - {apiGroups: [configsync.gke.io], resources: [reposyncs, rootsyncs], verbs: [get, list, watch]}
  contour:
  - {apiGroups: [projectcontour.io], resources: [httpproxies, extensionservices], verbs: [get, list, watch]}
  crossplane:
  - {apiGroups: [apiextensions.crossplane.io], resources: [compositeresourcedefinitions, managedresourcedefinitions, managedresourceactivationpolicies, usages], verbs: [get, list, watch]}
  - {apiGroups: [kubernetes.crossplane.io], resources: [objects], verbs: [get, list, watch]}
  - {apiGroups: [kubernetes.m.crossplane.io], resources: [objects], verbs: [get, list, watch]}
  - {apiGroups: [ops.crossplane.io], resources: [operations, cronoperations, watchoperations], verbs: [get, list, watch]}
  - {apiGroups: [pkg.crossplane.io], resources: [providers, functions, configurations, providerrevisions, functionrevisions, configurationrevisions, locks], verbs: [get, list, watch]}
  - {apiGroups: [protection.crossplane.io], resources: [usages, clusterusages], verbs: [get, list, watch]}
  crunchy-postgres:
  - {apiGroups: [postgres-operator.crunchydata.com], resources: [postgresclusters, pgupgrades, pgadmins], verbs: [get, list, watch]}
  datadog-operator:
  - {apiGroups: [datadoghq.com], resources: [datadogagents, datadogmonitors, datadogdashboards, datadoggenericresources, datadogslos], verbs: [get, list, watch]}
  elastic-cloud:
  - {apiGroups: [agent.k8s.elastic.co], resources: [agents], verbs: [get, list, watch]}
  - {apiGroups: [apm.k8s.elastic.co], resources: [apmservers], verbs: [get, list, watch]}
  - {apiGroups: [beat.k8s.elastic.co], resources: [beats], verbs: [get, list, watch]}
  - {apiGroups: [elasticsearch.k8s.elastic.co], resources: [elasticsearches], verbs: [get, list, watch]}
  - {apiGroups: [enterprisesearch.k8s.elastic.co], resources: [enterprisesearches], verbs: [get, list, watch]}
  - {apiGroups: [kibana.k8s.elastic.co], resources: [kibanas], verbs: [get, list, watch]}
  - {apiGroups: [logstash.k8s.elastic.co], resources: [logstashes], verbs: [get, list, watch]}
  - {apiGroups: [maps.k8s.elastic.co], resources: [elasticmapsservers], verbs: [get, list, watch]}
  - {apiGroups: [stackconfigpolicy.k8s.elastic.co], resources: [stackconfigpolicies], verbs: [get, list, watch]}
  envoy-gateway:
  - {apiGroups: [gateway.envoyproxy.io], resources: [backendtrafficpolicies, clienttrafficpolicies, envoyextensionpolicies, securitypolicies, envoypatchpolicies], verbs: [get, list, watch]}
  external-secrets:
  - {apiGroups: [external-secrets.io], resources: [externalsecrets, pushsecrets, clustersecretstores, secretstores, clusterexternalsecrets, clusterpushsecrets], verbs: [get, list, watch]}
  flagger:
  - {apiGroups: [flagger.app], resources: [canaries], verbs: [get, list, watch]}
  fleet:
  - {apiGroups: [fleet.cattle.io], resources: [gitrepos, bundles, helmops], verbs: [get, list, watch]}
  flink-operator:
  - {apiGroups: [flink.apache.org], resources: [flinkdeployments, flinksessionjobs, flinkstatesnapshots, flinkbluegreendeployments], verbs: [get, list, watch]}
  flux:
  - {apiGroups: [helm.toolkit.fluxcd.io], resources: [helmreleases], verbs: [get, list, watch]}
  - {apiGroups: [image.toolkit.fluxcd.io], resources: [imagepolicies, imagerepositories, imageupdateautomations], verbs: [get, list, watch]}
  - {apiGroups: [kustomize.toolkit.fluxcd.io], resources: [kustomizations], verbs: [get, list, watch]}
  - {apiGroups: [notification.toolkit.fluxcd.io], resources: [receivers], verbs: [get, list, watch]}
  - {apiGroups: [source.extensions.fluxcd.io], resources: [artifactgenerators], verbs: [get, list, watch]}
  - {apiGroups: [source.toolkit.fluxcd.io], resources: [buckets, gitrepositories, ocirepositories, helmcharts, helmrepositories, externalartifacts], verbs: [get, list, watch]}
  flux-operator:
  - {apiGroups: [fluxcd.controlplane.io], resources: [fluxinstances, resourcesets, resourcesetinputproviders], verbs: [get, list, watch]}
  gardener:
  - {apiGroups: [core.gardener.cloud], resources: [shoots, seeds, backupbuckets, backupentries, projects], verbs: [get, list, watch]}
  - {apiGroups: [extensions.gardener.cloud], resources: [backupbuckets, backupentries, bastions, containerruntimes, controlplanes, dnsrecords, extensions, infrastructures, networks, operatingsystemconfigs, workers], verbs: [get, list, watch]}
  - {apiGroups: [operator.gardener.cloud], resources: [gardens, extensions], verbs: [get, list, watch]}
  - {apiGroups: [resources.gardener.cloud], resources: [managedresources], verbs: [get, list, watch]}
  gatekeeper:
  - {apiGroups: [connection.gatekeeper.sh], resources: [connections], verbs: [get, list, watch]}
  - {apiGroups: [expansion.gatekeeper.sh], resources: [expansiontemplate], verbs: [get, list, watch]}
  - {apiGroups: [mutations.gatekeeper.sh], resources: [assign, assignimage, assignmetadata, modifyset], verbs: [get, list, watch]}
  - {apiGroups: [templates.gatekeeper.sh], resources: [constrainttemplates], verbs: [get, list, watch]}
  gateway-api:
  - {apiGroups: [gateway.networking.k8s.io], resources: [gatewayclasses, gateways, listenersets, grpcroutes, httproutes, tcproutes, tlsroutes, udproutes], verbs: [get, list, watch]}
  - {apiGroups: [gateway.networking.x-k8s.io], resources: [xlistenersets, xmeshes], verbs: [get, list, watch]}
  gke:
  - {apiGroups: [networking.gke.io], resources: [managedcertificates], verbs: [get, list, watch]}
  gloo-edge:
  - {apiGroups: [gloo.solo.io], resources: [settings], verbs: [get, list, watch]}
  grafana-operator:
  - {apiGroups: [grafana.integreatly.org], resources: [grafanas, grafanaalertrulegroups, grafanacontactpoints, grafanadashboards, grafanadatasources, grafanafolders, grafanalibrarypanels, grafanamanifests, grafanamutetimings, grafananotificationpolicies, grafananotificationtemplates, grafanaserviceaccounts, grafananotificationpolicyroutes], verbs: [get, list, watch]}
  istio:
  - {apiGroups: [networking.istio.io], resources: [serviceentries], verbs: [get, list, watch]}
  - {apiGroups: [security.istio.io], resources: [authorizationpolicies], verbs: [get, list, watch]}
  k8syncer:
  - {apiGroups: [k8syncer.gardener.cloud], resources: [dummies], verbs: [get, list, watch]}
  - {apiGroups: [k8syncer.gardener.cloud], resources: [dummies/status], verbs: [patch]}
  karmada:
  - {apiGroups: [cluster.karmada.io], resources: [clusters], verbs: [get, list, watch]}
  - {apiGroups: [work.karmada.io], resources: [clusterresourcebindings, resourcebindings, works], verbs: [get, list, watch]}
  karpenter:
  - {apiGroups: [autoscaling.x-k8s.io], resources: [capacitybuffers], verbs: [get, list, watch]}
  - {apiGroups: [karpenter.azure.com], resources: [aksnodeclasses], verbs: [get, list, watch]}
  - {apiGroups: [karpenter.k8s.aws], resources: [ec2nodeclasses], verbs: [get, list, watch]}
  - {apiGroups: [karpenter.sh], resources: [nodepools, nodeoverlays, nodeclaims], verbs: [get, list, watch]}
  keda:
  - {apiGroups: [eventing.keda.sh], resources: [cloudeventsources, clustercloudeventsources], verbs: [get, list, watch]}
  - {apiGroups: [keda.sh], resources: [scaledobjects, scaledjobs], verbs: [get, list, watch]}
  keptn:
  - {apiGroups: [lifecycle.keptn.sh], resources: [keptnappversions, keptnevaluations, keptntasks, keptnworkloadinstances, keptnworkloadversions], verbs: [get, list, watch]}
  - {apiGroups: [metrics.keptn.sh], resources: [analyses], verbs: [get, list, watch]}
  keycloak:
  - {apiGroups: [k8s.keycloak.org], resources: [keycloaks, keycloakrealmimports], verbs: [get, list, watch]}
  kgateway:
  - {apiGroups: [gateway.kgateway.dev], resources: [backends], verbs: [get, list, watch]}
  knative:
  - {apiGroups: [eventing.knative.dev], resources: [brokers, triggers], verbs: [get, list, watch]}
  - {apiGroups: [messaging.knative.dev], resources: [channels, subscriptions], verbs: [get, list, watch]}
  - {apiGroups: [serving.knative.dev], resources: [services, configurations, revisions, routes, domainmappings], verbs: [get, list, watch]}
  kro:
  - {apiGroups: [kro.run], resources: [resourcegraphdefinitions], verbs: [get, list, watch]}
  kserve:
  - {apiGroups: [serving.kserve.io], resources: [inferenceservices, inferencegraphs, trainedmodels, llminferenceservices, localmodelcaches, localmodelnamespacecaches], verbs: [get, list, watch]}
  kubeflow-training:
  - {apiGroups: [kubeflow.org], resources: [pytorchjobs, tfjobs, mpijobs, xgboostjobs, paddlejobs, jaxjobs], verbs: [get, list, watch]}
  - {apiGroups: [trainer.kubeflow.org], resources: [trainjobs], verbs: [get, list, watch]}
  kuberay:
  - {apiGroups: [ray.io], resources: [rayclusters, rayservices, rayjobs], verbs: [get, list, watch]}
  kubernetes:
  - {apiGroups: [""], resources: [replicationcontrollers, pods, services, persistentvolumeclaims], verbs: [get, list, watch]}
  - {apiGroups: [apps], resources: [deployments, statefulsets, daemonsets, replicasets], verbs: [get, list, watch]}
  - {apiGroups: [autoscaling], resources: [horizontalpodautoscalers], verbs: [get, list, watch]}
  - {apiGroups: [batch], resources: [jobs, cronjobs], verbs: [get, list, watch]}
  - {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [get, list, watch]}
  kubevirt:
  - {apiGroups: [cdi.kubevirt.io], resources: [cdis, datavolumes, datasources, dataimportcrons], verbs: [get, list, watch]}
  - {apiGroups: [kubevirt.io], resources: [virtualmachines, virtualmachineinstances, virtualmachineinstancemigrations, kubevirts], verbs: [get, list, watch]}
  kueue:
  - {apiGroups: [kueue.x-k8s.io], resources: [clusterqueues, localqueues, admissionchecks, multikueueclusters, workloads], verbs: [get, list, watch]}
  kyverno:
  - {apiGroups: [kyverno.io], resources: [clusterpolicies, policies, updaterequests], verbs: [get, list, watch]}
  - {apiGroups: [policies.kyverno.io], resources: [generatingpolicies, imagevalidatingpolicies, mutatingpolicies, validatingpolicies, namespacedgeneratingpolicies, namespacedimagevalidatingpolicies, namespacedmutatingpolicies, namespacedvalidatingpolicies], verbs: [get, list, watch]}
  longhorn:
  - {apiGroups: [longhorn.io], resources: [volumes, nodes, backuptargets, engineimages, backups, systembackups, snapshots], verbs: [get, list, watch]}
  mariadb-operator:
  - {apiGroups: [k8s.mariadb.com], resources: [mariadbs, maxscales, databases, users, grants, connections, externalmariadbs, backups, restores, sqljobs, physicalbackups], verbs: [get, list, watch]}
  minio-operator:
  - {apiGroups: [minio.min.io], resources: [tenants], verbs: [get, list, watch]}
  mongodb:
  - {apiGroups: [mongodb.com], resources: [mongodb, mongodbmulticluster, mongodbsearch, mongodbusers, opsmanagers], verbs: [get, list, watch]}
  - {apiGroups: [mongodbcommunity.mongodb.com], resources: [mongodbcommunity], verbs: [get, list, watch]}
  numaflow:
  - {apiGroups: [numaflow.numaproj.io], resources: [interstepbufferservices, monovertices, pipelines, vertices, servingpipelines], verbs: [get, list, watch]}
  nvidia-gpu-operator:
  - {apiGroups: [nvidia.com], resources: [clusterpolicies, nvidiadrivers], verbs: [get, list, watch]}
  olm:
  - {apiGroups: [olm.operatorframework.io], resources: [clusterextensions, clustercatalogs], verbs: [get, list, watch]}
  - {apiGroups: [operators.coreos.com], resources: [clusterserviceversions, subscriptions, installplans, catalogsources, operatorgroups], verbs: [get, list, watch]}
  open-cluster-management:
  - {apiGroups: [cluster.open-cluster-management.io], resources: [managedclusters, placements], verbs: [get, list, watch]}
  - {apiGroups: [policy.open-cluster-management.io], resources: [policies, configurationpolicies, operatorpolicies], verbs: [get, list, watch]}
  - {apiGroups: [work.open-cluster-management.io], resources: [manifestworks], verbs: [get, list, watch]}
  openkruise:
  - {apiGroups: [apps.kruise.io], resources: [clonesets, statefulsets, daemonsets, uniteddeployments, sidecarsets, resourcedistributions, broadcastjobs, imagepulljobs, imagelistpulljobs, ephemeraljobs, containerrecreaterequests], verbs: [get, list, watch]}
  - {apiGroups: [policy.kruise.io], resources: [podunavailablebudgets], verbs: [get, list, watch]}
  openshift:
  - {apiGroups: [apps.openshift.io], resources: [deploymentconfigs], verbs: [get, list, watch]}
  - {apiGroups: [build.openshift.io], resources: [builds], verbs: [get, list, watch]}
  - {apiGroups: [config.openshift.io], resources: [clusteroperators, clusterversions], verbs: [get, list, watch]}
  - {apiGroups: [image.openshift.io], resources: [imagestreams], verbs: [get, list, watch]}
  - {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [get, list, watch]}
  - {apiGroups: [operator.openshift.io], resources: [ingresscontrollers], verbs: [get, list, watch]}
  - {apiGroups: [project.openshift.io], resources: [projects], verbs: [get, list, watch]}
  - {apiGroups: [route.openshift.io], resources: [routes], verbs: [get, list, watch]}
  opentelemetry-operator:
  - {apiGroups: [opentelemetry.io], resources: [opentelemetrycollectors, clusterobservabilities, targetallocators, opampbridges], verbs: [get, list, watch]}
  percona:
  - {apiGroups: [pgv2.percona.com], resources: [perconapgclusters, perconapgbackups, perconapgrestores], verbs: [get, list, watch]}
  - {apiGroups: [psmdb.percona.com], resources: [perconaservermongodbs, perconaservermongodbbackups, perconaservermongodbrestores, perconaservermongodbclustersyncs], verbs: [get, list, watch]}
  - {apiGroups: [pxc.percona.com], resources: [perconaxtradbclusters, perconaxtradbclusterbackups, perconaxtradbclusterrestores], verbs: [get, list, watch]}
  prometheus-operator:
  - {apiGroups: [monitoring.coreos.com], resources: [prometheuses, prometheusagents, alertmanagers, thanosrulers, servicemonitors, podmonitors, probes, prometheusrules, scrapeconfigs, alertmanagerconfigs], verbs: [get, list, watch]}
  rabbitmq:
  - {apiGroups: [rabbitmq.com], resources: [rabbitmqclusters, bindings, exchanges, federations, operatorpolicies, permissions, policies, queues, schemareplications, shovels, superstreams, topicpermissions, users, vhosts], verbs: [get, list, watch]}
  rook-ceph:
  - {apiGroups: [ceph.rook.io], resources: [cephclusters, cephblockpools, cephbucketnotifications, cephbuckettopics, cephclients, cephfilesystems, cephfilesystemmirrors, cephfilesystemsubvolumegroups, cephnfses, cephnvmeofgateways, cephobjectrealms, cephobjectstores, cephobjectstoreaccounts, cephobjectzones, cephobjectzonegroups, cephrbdmirrors, cephobjectstoreusers, cephblockpoolradosnamespaces], verbs: [get, list, watch]}
  - {apiGroups: [objectbucket.io], resources: [objectbucketclaims], verbs: [get, list, watch]}
  spark-operator:
  - {apiGroups: [sparkoperator.k8s.io], resources: [sparkapplications, scheduledsparkapplications, sparkconnects], verbs: [get, list, watch]}
  strimzi:
  - {apiGroups: [core.strimzi.io], resources: [strimzipodsets], verbs: [get, list, watch]}
  - {apiGroups: [kafka.strimzi.io], resources: [kafkas, kafkaconnects, kafkabridges, kafkamirrormaker2s, kafkausers, kafkatopics, kafkaconnectors, kafkarebalances, kafkanodepools], verbs: [get, list, watch]}
  syncstate:
  - {apiGroups: [config.syncstate.dev], resources: [syncstatebindings], verbs: [get, list, watch]}
  tekton:
  - {apiGroups: [operator.tekton.dev], resources: [tektonconfigs, tektonpipelines], verbs: [get, list, watch]}
  - {apiGroups: [resolution.tekton.dev], resources: [resolutionrequests], verbs: [get, list, watch]}
  - {apiGroups: [tekton.dev], resources: [pipelineruns, taskruns, customruns], verbs: [get, list, watch]}
  - {apiGroups: [triggers.tekton.dev], resources: [eventlisteners], verbs: [get, list, watch]}
  tigera-operator:
  - {apiGroups: [operator.tigera.io], resources: [apiservers, installations, tigerastatuses], verbs: [get, list, watch]}
  trust-manager:
  - {apiGroups: [trust-manager.io], resources: [clusterbundles], verbs: [get, list, watch]}
  - {apiGroups: [trust.cert-manager.io], resources: [bundles], verbs: [get, list, watch]}
  vault-secrets-operator:
  - {apiGroups: [secrets.hashicorp.com], resources: [hcpvaultsecretsapps, vaultdynamicsecrets, vaultpkisecrets, vaultstaticsecrets, hcpauths, secrettransformations, vaultauths, vaultconnections], verbs: [get, list, watch]}
  velero:
  - {apiGroups: [velero.io], resources: [backups, restores, schedules, backupstoragelocations, backuprepositories, datauploads, datadownloads, podvolumebackups, podvolumerestores, deletebackuprequests, downloadrequests, serverstatusrequests], verbs: [get, list, watch]}
  vertical-pod-autoscaler:
  - {apiGroups: [autoscaling.k8s.io], resources: [verticalpodautoscalers], verbs: [get, list, watch]}
  victoriametrics-operator:
  - {apiGroups: [operator.victoriametrics.com], resources: [vmsingles, vmclusters, vmagents, vmalerts, vmalertmanagers, vmauths, vmanomalies, vlsingles, vlclusters, vlagents, vtsingles, vtclusters], verbs: [get, list, watch]}
  volume-snapshots:
  - {apiGroups: [groupsnapshot.storage.k8s.io], resources: [volumegroupsnapshots, volumegroupsnapshotcontents], verbs: [get, list, watch]}
  - {apiGroups: [snapshot.storage.k8s.io], resources: [volumesnapshots, volumesnapshotcontents], verbs: [get, list, watch]}
  zalando-postgres:
  - {apiGroups: [acid.zalan.do], resources: [postgresqls], verbs: [get, list, watch]}
# What the project kubernetes opens to the role view.
view:
- {apiGroups: [syncstate.dev], resources: [cronjobs.batch/syncstate, daemonsets.apps/syncstate, deployments.apps/syncstate, horizontalpodautoscalers.autoscaling/syncstate, ingresses.networking.k8s.io/syncstate, jobs.batch/syncstate, namespaces.core/syncstate, persistentvolumeclaims.core/syncstate, poddisruptionbudgets.policy/syncstate, pods.core/syncstate, replicasets.apps/syncstate, replicationcontrollers.core/syncstate, resourcequotas.core/syncstate, services.core/syncstate, statefulsets.apps/syncstate], verbs: [get]}
- {apiGroups: [syncstate.dev], resources: [cronjobs.batch, daemonsets.apps, deployments.apps, horizontalpodautoscalers.autoscaling, ingresses.networking.k8s.io, jobs.batch, namespaces.core, persistentvolumeclaims.core, poddisruptionbudgets.policy, pods.core, replicasets.apps, replicationcontrollers.core, resourcequotas.core, services.core, statefulsets.apps], verbs: [list, watch]}
