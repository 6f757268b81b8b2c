# Objects for each ready-made binding, written from the kinds' schemas. No controller produced them.
deployments.apps:
  new: {reason: NeverSynced, object: {spec: {replicas: 2}, status: {}}}
  working: {reason: Progressing, detail: "1 of 2 replicas updated, 2 available", object: {spec: {replicas: 2}, status: {observedGeneration: 2, replicas: 3, updatedReplicas: 1, availableReplicas: 2}}}
  old pods remain: {reason: Progressing, object: {spec: {replicas: 2}, status: {observedGeneration: 2, replicas: 3, updatedReplicas: 2, availableReplicas: 2}}}
  synced: {reason: Synced, object: {spec: {replicas: 2}, status: {observedGeneration: 2, replicas: 2, updatedReplicas: 2, availableReplicas: 2}}}
  scaled to zero: {reason: Synced, object: {spec: {replicas: 0}, status: {observedGeneration: 2}}}
  failed: {reason: Error, detail: timed out, object: {spec: {replicas: 2}, status: {observedGeneration: 2, conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded, message: timed out}]}}}
  over quota: {reason: Error, detail: quota, object: {spec: {replicas: 2}, status: {observedGeneration: 2, conditions: [{type: ReplicaFailure, status: "True", message: exceeded quota}]}}}
  paused: {reason: Progressing, detail: Paused., object: {spec: {replicas: 2, paused: true}, status: {observedGeneration: 2, replicas: 2, availableReplicas: 2}}}
statefulsets.apps:
  new: {reason: NeverSynced, object: {spec: {replicas: 3}, status: {replicas: 0}}}
  working: {reason: Progressing, detail: 1 of 3, object: {spec: {replicas: 3}, status: {observedGeneration: 2, replicas: 3, updatedReplicas: 1, availableReplicas: 3}}}
  synced: {reason: Synced, object: {spec: {replicas: 3}, status: {observedGeneration: 2, replicas: 3, updatedReplicas: 3, availableReplicas: 3}}}
  partitioned: {reason: Synced, object: {spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 2}}}, status: {observedGeneration: 2, replicas: 3, updatedReplicas: 1, availableReplicas: 3}}}
  failed: {reason: Progressing, detail: 2 available, object: {spec: {replicas: 3}, status: {observedGeneration: 2, replicas: 3, updatedReplicas: 3, availableReplicas: 2}}}
daemonsets.apps:
  new: {reason: NeverSynced, object: {status: {desiredNumberScheduled: 0}}}
  working: {reason: Progressing, detail: 1 of 4, object: {status: {observedGeneration: 2, desiredNumberScheduled: 4, updatedNumberScheduled: 1, numberAvailable: 4}}}
  synced: {reason: Synced, object: {status: {observedGeneration: 2, desiredNumberScheduled: 4, updatedNumberScheduled: 4, numberAvailable: 4}}}
  failed: {reason: Progressing, detail: 3 available, object: {status: {observedGeneration: 2, desiredNumberScheduled: 4, updatedNumberScheduled: 4, numberAvailable: 3}}}
jobs.batch:
  new: {reason: NeverSynced, object: {status: {}}}
  working: {reason: Progressing, detail: 1 active, object: {status: {startTime: "2026-01-01T00:00:00Z", active: 1}}}
  synced: {reason: PhaseOnly, object: {status: {succeeded: 1, conditions: [{type: Complete, status: "True"}]}}}
  failed: {reason: Error, detail: backoff limit, object: {status: {conditions: [{type: Failed, status: "True", message: reached the backoff limit}]}}}
  behind: {reason: Progressing, object: {metadata: {generation: 3}, spec: {parallelism: 5}, status: {startTime: "2026-01-01T00:00:00Z", active: 1}}}
  suspended: {reason: Progressing, detail: Suspended., object: {spec: {suspend: true}, status: {}}}
pods.core:
  new: {reason: NeverSynced, object: {status: {phase: Pending}}}
  working: {reason: Progressing, detail: "web: ContainerCreating", object: {status: {observedGeneration: 2, phase: Pending, conditions: [{type: Ready, status: "False"}], containerStatuses: [{name: web, state: {waiting: {reason: ContainerCreating}}}]}}}
  unschedulable: {reason: Progressing, detail: no nodes, object: {status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", message: no nodes}]}}}
  synced: {reason: Synced, object: {status: {observedGeneration: 2, phase: Running, conditions: [{type: Ready, status: "True"}], containerStatuses: [{name: web, state: {running: {}}}]}}}
  resizing: {reason: Progressing, object: {status: {observedGeneration: 2, phase: Running, conditions: [{type: Ready, status: "True"}, {type: PodResizePending, status: "True"}]}}}
  completed: {reason: Synced, object: {status: {observedGeneration: 2, phase: Succeeded}}}
  failed: {reason: Error, detail: "setup: CrashLoopBackOff", object: {status: {observedGeneration: 2, phase: Pending, initContainerStatuses: [{name: setup, state: {waiting: {reason: CrashLoopBackOff}}}]}}}
  evicted: {reason: Error, detail: low on memory, object: {status: {observedGeneration: 2, phase: Failed, message: the node was low on memory}}}
services.core:
  new: {reason: Progressing, object: {metadata: {}, spec: {type: LoadBalancer}}}
  working: {reason: Progressing, detail: load balancer, object: {metadata: {}, spec: {type: LoadBalancer}, status: {loadBalancer: {}}}}
  synced: {reason: PhaseOnly, object: {metadata: {}, spec: {type: LoadBalancer}, status: {loadBalancer: {ingress: [{hostname: lb.example.com}]}}}}
  cluster IP: {reason: PhaseOnly, object: {metadata: {}, spec: {type: ClusterIP}}}
  failed: {reason: Error, detail: UnsupportedProtocol, object: {metadata: {}, spec: {type: LoadBalancer}, status: {loadBalancer: {ingress: [{ports: [{port: 53, error: UnsupportedProtocol}]}]}}}}
  behind: {reason: Progressing, object: {metadata: {}, spec: {type: LoadBalancer, clusterIP: 10.0.0.9}, status: {loadBalancer: {ingress: []}}}}
persistentvolumeclaims.core:
  new: {reason: NeverSynced, object: {metadata: {}, spec: {resources: {requests: {storage: 1Gi}}}}}
  working: {reason: Progressing, detail: Pending, object: {metadata: {}, status: {phase: Pending}}}
  synced: {reason: PhaseOnly, object: {metadata: {}, spec: {resources: {requests: {storage: 1000Mi}}}, status: {phase: Bound, capacity: {storage: 1Gi}}}}
  failed: {reason: Error, detail: Lost, object: {metadata: {}, status: {phase: Lost}}}
  resize failed: {reason: Error, detail: no space, object: {metadata: {}, status: {phase: Bound, conditions: [{type: ControllerResizeError, status: "True", message: no space}]}}}
  behind: {reason: Progressing, object: {metadata: {}, spec: {resources: {requests: {storage: 2Gi}}}, status: {phase: Bound, capacity: {storage: 1Gi}}}}
dummies.k8syncer.gardener.cloud:
  new: {reason: NeverSynced, object: {spec: {value: a}}}
  working: {reason: Progressing, object: {status: {syncStatus: {lastSyncedGeneration: 1, phase: Progressing, detail: ""}}}}
  synced: {reason: Synced, object: {status: {syncStatus: {lastSyncedGeneration: 2, phase: Finished, detail: ""}}}}
  failed: {reason: Error, detail: push rejected, object: {status: {syncStatus: {lastSyncedGeneration: 1, phase: Error, detail: push rejected}}}}
kustomizations.kustomize.toolkit.fluxcd.io:
  new: {reason: NeverSynced, object: {status: {observedGeneration: -1}}}
  working: {reason: Progressing, detail: applying, object: {status: {observedGeneration: 1, conditions: [{type: Reconciling, status: "True", reason: Progressing, message: applying, observedGeneration: 2}, {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 2}]}}}
  dependency: {reason: Progressing, object: {status: {observedGeneration: -1, conditions: [{type: Ready, status: "False", reason: DependencyNotReady, observedGeneration: 2}]}}}
  synced: {reason: Synced, object: {status: {observedGeneration: 2, conditions: [{type: Ready, status: "True", reason: ReconciliationSucceeded, observedGeneration: 2}]}}}
  failed: {reason: Error, detail: no such file, object: {status: {observedGeneration: -1, conditions: [{type: Reconciling, status: "True", reason: ProgressingWithRetry, observedGeneration: 2}, {type: Ready, status: "False", reason: BuildFailed, message: no such file, observedGeneration: 2}]}}}
  suspended: {reason: GenerationBehind, detail: Suspended., object: {spec: {suspend: true}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True", observedGeneration: 1}]}}}
helmreleases.helm.toolkit.fluxcd.io:
  new: {reason: NeverSynced, object: {status: {observedGeneration: -1}}}
  working: {reason: Progressing, object: {status: {observedGeneration: 1, conditions: [{type: Ready, status: Unknown, reason: Progressing, observedGeneration: 2}, {type: Released, status: "True", observedGeneration: 1}]}}}
  synced: {reason: Synced, object: {status: {observedGeneration: 2, conditions: [{type: Released, status: "True", observedGeneration: 1}, {type: Ready, status: "True", reason: UpgradeSucceeded, observedGeneration: 2}]}}}
  failed: {reason: Error, detail: gave up, object: {status: {observedGeneration: 2, conditions: [{type: Stalled, status: "True", reason: RetriesExceeded, message: gave up, observedGeneration: 2}, {type: Ready, status: "False", reason: RollbackSucceeded, observedGeneration: 2}]}}}
  suspended: {reason: NeverSynced, detail: Suspended., object: {spec: {suspend: true}, status: {observedGeneration: -1}}}
gitrepositories.source.toolkit.fluxcd.io:
  new: {reason: NeverSynced, object: {status: {observedGeneration: -1}}}
  working: {reason: Progressing, object: {status: {observedGeneration: 1, conditions: [{type: Reconciling, status: "True", reason: Progressing, observedGeneration: 2}, {type: Ready, status: "True", observedGeneration: 1}]}}}
  synced: {reason: Synced, object: {status: {observedGeneration: 2, conditions: [{type: Ready, status: "True", reason: Succeeded, observedGeneration: 2}]}}}
  failed: {reason: Error, detail: authentication, object: {status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: GitOperationFailed, message: authentication required, observedGeneration: 2}]}}}
  suspended: {reason: Synced, detail: Suspended., object: {spec: {suspend: true}, status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}]}}}
certificates.cert-manager.io:
  new: {reason: NeverSynced, object: {}}
  working: {reason: Progressing, object: {status: {conditions: [{type: Ready, status: "False", reason: DoesNotExist, observedGeneration: 2}, {type: Issuing, status: "True", reason: DoesNotExist, observedGeneration: 2}]}}}
  synced: {reason: Synced, object: {status: {conditions: [{type: Ready, status: "True", reason: Ready, observedGeneration: 2}]}}}
  failed: {reason: Error, object: {status: {conditions: [{type: Issuing, status: "False", reason: Failed, observedGeneration: 2}, {type: Ready, status: "False", reason: DoesNotExist, observedGeneration: 2}]}}}
clusterissuers.cert-manager.io:
  new: {reason: NeverSynced, object: {}}
  working: {reason: Progressing, object: {status: {conditions: [{type: Ready, status: Unknown, observedGeneration: 2}]}}}
  synced: {reason: Synced, object: {status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}]}}}
  failed: {reason: Error, detail: no key, object: {status: {conditions: [{type: Ready, status: "False", reason: ErrGetKeyPair, message: no key, observedGeneration: 2}]}}}
applications.argoproj.io:
  new: {reason: NeverSynced, object: {spec: {source: {targetRevision: v1}}}}
  working: {reason: Progressing, detail: hook, object: {status: {sync: {status: OutOfSync}, health: {status: Healthy}, operationState: {phase: Running, message: waiting for a hook}}}}
  synced: {reason: PhaseOnly, detail: "Synced, Healthy", object: {spec: {source: {targetRevision: v1}}, status: {sync: {status: Synced, comparedTo: {source: {targetRevision: v1}}}, health: {status: Healthy}, operationState: {phase: Succeeded}}}}
  failed: {reason: Error, detail: could not apply, object: {status: {sync: {status: OutOfSync}, operationState: {phase: Failed, message: could not apply}}}}
  bad repository: {reason: Error, detail: not found, object: {status: {sync: {status: Unknown}, conditions: [{type: ComparisonError, message: repository not found}]}}}
  degraded: {reason: Error, detail: Degraded, object: {status: {sync: {status: Synced}, health: {status: Degraded}}}}
  behind: {reason: Progressing, object: {spec: {source: {targetRevision: v2}}, status: {sync: {status: Synced, comparedTo: {source: {targetRevision: v1}}}, health: {status: Healthy}}}}
  suspended: {reason: Progressing, detail: Suspended., object: {status: {sync: {status: Synced}, health: {status: Suspended}}}}
  stuck deleting: {reason: ErrorDeleting, object: {metadata: {deletionTimestamp: "2026-01-01T00:00:00Z"}, status: {conditions: [{type: DeletionError, message: denied}]}}}
rollouts.argoproj.io:
  new: {reason: NeverSynced, object: {}}
  working: {reason: Progressing, detail: more replicas, object: {status: {observedGeneration: "2", phase: Progressing, message: more replicas need updating}}}
  synced: {reason: Synced, object: {status: {observedGeneration: "2", phase: Healthy}}}
  failed: {reason: Error, detail: aborted, object: {status: {observedGeneration: "2", phase: Degraded, message: aborted}}}
  paused: {reason: Progressing, detail: Paused., object: {status: {observedGeneration: "2", phase: Paused}}}
  hashed generation: {reason: NeverSynced, object: {status: {observedGeneration: 7c9d4f, phase: Healthy}}}
externalsecrets.external-secrets.io:
  new: {reason: NeverSynced, object: {}}
  working: {reason: Progressing, object: {status: {conditions: [{type: Ready, status: Unknown}]}}}
  synced: {reason: Synced, object: {status: {syncedResourceVersion: 2-0a1b, conditions: [{type: Ready, status: "True"}]}}}
  failed: {reason: Error, detail: no access, object: {status: {syncedResourceVersion: 1-0a1b, conditions: [{type: Ready, status: "False", message: no access}]}}}
gateways.gateway.networking.k8s.io:
  new: {reason: NeverSynced, object: {status: {conditions: [{type: Accepted, status: Unknown, reason: Pending}, {type: Programmed, status: Unknown, reason: Pending}]}}}
  working: {reason: Progressing, detail: no address, object: {status: {conditions: [{type: Accepted, status: "True", reason: Accepted, observedGeneration: 2}, {type: Programmed, status: "False", reason: AddressNotAssigned, message: no address yet, observedGeneration: 2}]}}}
  synced: {reason: Synced, object: {status: {conditions: [{type: Accepted, status: "True", reason: Accepted, observedGeneration: 2}, {type: Programmed, status: "True", reason: Programmed, observedGeneration: 2}]}}}
  accepted only: {reason: GenerationBehind, object: {status: {conditions: [{type: Accepted, status: "True", reason: Accepted, observedGeneration: 2}, {type: Programmed, status: "True", reason: Programmed, observedGeneration: 1}]}}}
  failed: {reason: Error, detail: bad address, object: {status: {conditions: [{type: Accepted, status: "False", reason: UnsupportedAddress, message: bad address, observedGeneration: 2}, {type: Programmed, status: "True", reason: Programmed, observedGeneration: 1}]}}}
  broken listener: {reason: Error, detail: no such Secret, object: {status: {conditions: [{type: Accepted, status: "True", reason: Accepted, observedGeneration: 2}, {type: Programmed, status: "True", reason: Programmed, observedGeneration: 2}], listeners: [{name: tls, conditions: [{type: ResolvedRefs, status: "False", reason: InvalidCertificateRef, message: no such Secret}]}]}}}
objects.kubernetes.m.crossplane.io:
  new: {reason: NeverSynced, object: {}}
  working: {reason: Progressing, object: {status: {conditions: [{type: Ready, status: "False", reason: Creating, observedGeneration: 2}, {type: Synced, status: "True", observedGeneration: 2}]}}}
  synced: {reason: Synced, object: {status: {conditions: [{type: Ready, status: "True", reason: Available, observedGeneration: 2}, {type: Synced, status: "True", observedGeneration: 2}]}}}
  failed: {reason: Error, detail: update failed, object: {status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}, {type: Synced, status: "False", reason: ReconcileError, message: update failed, observedGeneration: 2}]}}}
  paused: {reason: Progressing, detail: Paused., object: {status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}, {type: Synced, status: "False", reason: ReconcilePaused, message: by annotation, observedGeneration: 2}]}}}
dnsrecords.extensions.gardener.cloud:
  new: {reason: NeverSynced, object: {}}
  working: {reason: Progressing, object: {status: {lastOperation: {type: Create, state: Processing, description: creating}}}}
  synced: {reason: Synced, object: {status: {observedGeneration: 2, lastOperation: {type: Reconcile, state: Succeeded, description: done}}}}
  failed: {reason: Error, detail: no zone, object: {status: {observedGeneration: 2, lastOperation: {type: Reconcile, state: Error, description: failed}, lastError: {description: no zone}}}}
  stuck deleting: {reason: ErrorDeleting, object: {status: {observedGeneration: 2, lastOperation: {type: Delete, state: Error, description: failed}}}}
machinedeployments.cluster.x-k8s.io:
  new: {reason: NeverSynced, object: {}}
  working: {reason: Progressing, detail: 2 to go, object: {status: {observedGeneration: 2, phase: Running, conditions: [{type: Available, status: "True", observedGeneration: 2}, {type: RollingOut, status: "True", message: 2 to go, observedGeneration: 2}, {type: MachinesUpToDate, status: "False", observedGeneration: 2}]}}}
  synced: {reason: Synced, object: {status: {observedGeneration: 2, phase: Running, conditions: [{type: Available, status: "True", observedGeneration: 2}, {type: MachinesUpToDate, status: "True", observedGeneration: 2}, {type: RollingOut, status: "False", observedGeneration: 2}]}}}
  failed: {reason: Error, object: {status: {observedGeneration: 2, phase: Failed}}}
  paused: {reason: GenerationBehind, detail: Paused., object: {status: {observedGeneration: 2, phase: Running, conditions: [{type: Paused, status: "True", observedGeneration: 2}, {type: Available, status: "True", observedGeneration: 1}, {type: MachinesUpToDate, status: "True", observedGeneration: 1}]}}}
rootsyncs.configsync.gke.io:
  new: {reason: NeverSynced, object: {status: {observedGeneration: 0}}}
  working: {reason: Progressing, detail: rendering, object: {status: {observedGeneration: 2, conditions: [{type: Syncing, status: "True", message: rendering}]}}}
  new commit: {reason: Progressing, object: {status: {observedGeneration: 2, source: {commit: bbb}, sync: {commit: aaa}, conditions: [{type: Syncing, status: "False"}]}}}
  synced: {reason: Synced, object: {status: {observedGeneration: 2, source: {commit: aaa}, sync: {commit: aaa}, conditions: [{type: Reconciling, status: "False"}, {type: Syncing, status: "False"}]}}}
  failed: {reason: Error, detail: cannot clone, object: {status: {observedGeneration: 2, source: {errors: [{code: "2004", errorMessage: cannot clone}]}, conditions: [{type: Syncing, status: "False"}]}}}
services.serving.knative.dev:
  new: {reason: NeverSynced, object: {}}
  working: {reason: Progressing, object: {status: {observedGeneration: 2, conditions: [{type: Ready, status: Unknown, reason: RevisionMissing}]}}}
  synced: {reason: Synced, object: {status: {observedGeneration: 2, conditions: [{type: RoutesReady, status: "True"}, {type: Ready, status: "True"}]}}}
  failed: {reason: Error, detail: no image, object: {status: {observedGeneration: 2, conditions: [{type: Ready, status: "False", reason: RevisionMissing, message: no image}]}}}
scaledobjects.keda.sh:
  new: {reason: NeverSynced, object: {}}
  working: {reason: Progressing, object: {status: {conditions: [{type: Ready, status: Unknown}]}}}
  synced: {reason: PhaseOnly, object: {status: {conditions: [{type: Ready, status: "True"}, {type: Active, status: "False"}, {type: Fallback, status: "False"}]}}}
  failed: {reason: Error, detail: no target, object: {status: {conditions: [{type: Ready, status: "False", message: no target}]}}}
  on fallback: {reason: Error, detail: a trigger fails, object: {status: {conditions: [{type: Ready, status: "True"}, {type: Fallback, status: "True", message: a trigger fails}]}}}
  # This is what trustPhase costs: the kind cannot show that it is behind.
  behind: {reason: PhaseOnly, object: {metadata: {generation: 3}, status: {conditions: [{type: Ready, status: "True"}]}}}
  paused: {reason: PhaseOnly, detail: Paused., object: {status: {conditions: [{type: Ready, status: "True"}, {type: Paused, status: "True"}]}}}
kafkatopics.kafka.strimzi.io:
  new: {reason: NeverSynced, object: {}}
  working: {reason: Progressing, object: {status: {observedGeneration: 2, replicasChange: {state: ongoing}, conditions: [{type: Ready, status: "True"}]}}}
  synced: {reason: Synced, object: {status: {observedGeneration: 2, conditions: [{type: Ready, status: "True"}]}}}
  failed: {reason: Error, detail: fewer partitions, object: {status: {observedGeneration: 2, conditions: [{type: Ready, status: "False", message: cannot have fewer partitions}]}}}
  failed under an older operator: {reason: Error, object: {status: {observedGeneration: 2, conditions: [{type: NotReady, status: "True"}]}}}
  paused: {reason: Progressing, detail: Paused., object: {status: {observedGeneration: 2, conditions: [{type: ReconciliationPaused, status: "True"}]}}}
