entries:
- group: configsync.gke.io
  kinds: [RepoSync, RootSync]
  repositories:
  # The revision HEAD stands for the tip of the branch.
  - each: spec.git
    when: [&git {field: self.spec.sourceType, values: [git], ifPresent: true}, {field: revision, except: [HEAD]}]
    url: "{repo}"
    revision: "{revision}"
  - each: spec.git
    when: [*git, {field: revision, values: [HEAD], ifPresent: true}]
    url: "{repo}"
    branch: "{branch|'master'}"
  edges:
  # Its inventory is an object of the same name.
  - {type: Deploys, group: kpt.dev, kind: ResourceGroup, name: "{metadata.name}"}
- group: kpt.dev
  kinds: [ResourceGroup]
  edges:
  - {type: Deploys, each: spec.resources, group: "{group}", kind: "{kind}", namespace: "{namespace}", name: "{name}"}
