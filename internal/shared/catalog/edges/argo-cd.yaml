entries:
- group: argoproj.io
  kinds: [Application]
  refresh: {annotation: argocd.argoproj.io/refresh, value: normal}
  repositories:
  # Argo CD ignores source beside sources, and both beside a hydrator, whose commits are on another branch.
  - when: [{field: spec.sourceHydrator, present: true}]
    url: "{spec.sourceHydrator.syncSource.repoURL|spec.sourceHydrator.drySource.repoURL}"
    branch: "{spec.sourceHydrator.syncSource.targetBranch}"
  - each: spec.sources
    when: [&notHydrated {field: self.spec.sourceHydrator, present: false}]
    <<: &source {url: "{repoURL}", chart: "{chart}", revision: "{targetRevision|'HEAD'}"}
  - each: spec.source
    when: [*notHydrated, {field: self.spec.sources, present: false}]
    <<: *source
  edges:
  - each: status.resources
    # What is to be pruned is no part of this revision, and a hook may be left over from an earlier one.
    when: [{field: requiresPruning, not: true}, {field: hook, not: true}]
    <<: &deploys
      type: Deploys
      group: "{group}"
      kind: "{kind}"
      namespace: "{namespace}"
      name: "{name}"
      cluster: "{self.spec.destination.name|self.spec.destination.server}"
      thisCluster: [in-cluster, "https://kubernetes.default.svc", "https://kubernetes.default.svc/", "https://kubernetes.default.svc:443"]
  # The last operation stays in the status after the branch has moved on.
  - each: status.operationState.syncResult.resources
    <<: *deploys
    hook: true
    when:
    - {field: hookType, present: true}
    - {field: self.status.operationState.syncResult.revision, equals: self.status.sync.revision, ifPresent: true}
    - {field: self.status.operationState.syncResult.revisions, equals: self.status.sync.revisions, ifPresent: true}
  # The project lies in Argo CD's namespace, which need not be the Application's.
  - {type: Needs, group: argoproj.io, kind: AppProject, namespace: "{status.controllerNamespace}", name: "{spec.project}",
     when: [{field: status.controllerNamespace, present: true}]}
- group: argoproj.io
  kinds: [ApplicationSet]
  refresh: {annotation: argocd.argoproj.io/application-set-refresh, value: "true"}
  edges:
  - {type: Deploys, each: status.resources, group: argoproj.io, kind: Application, namespace: "{namespace}", name: "{name}"}
