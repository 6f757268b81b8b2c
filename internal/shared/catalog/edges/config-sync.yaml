entries:
- group: configsync.gke.io
  kinds: [RepoSync, RootSync]
  repositories:
  - when: [&git {field: spec.sourceType, values: [git], ifPresent: true}, {field: spec.git.revision, except: [HEAD]}]
    url: "{spec.git.repo}"
    revision: "{spec.git.revision}"
  # Here HEAD is the head of the branch.
  - when: [*git, {field: spec.git.revision, values: [HEAD], ifPresent: true}]
    url: "{spec.git.repo}"
    branch: "{spec.git.branch|'master'}"
  - {when: [{field: spec.sourceType, values: [oci]}], url: "{spec.oci.image}"}
  - {when: [{field: spec.sourceType, values: [helm]}], url: "{spec.helm.repo}", chart: "{spec.helm.chart}", revision: "{spec.helm.version}"}
  edges:
  - {type: Deploys, group: kpt.dev, kind: ResourceGroup, name: "{metadata.name}"}
  - {type: Needs, each: spec.git.secretRef|spec.helm.secretRef, kind: Secret, name: "{name}"}
- group: kpt.dev
  kinds: [ResourceGroup]
  edges:
  - {type: Deploys, each: spec.resources, group: "{group}", kind: "{kind}", namespace: "{namespace}", name: "{name}"}
