# A claim stays Ready while its composite takes a change in, and a composite while its resources do.
entries:
- category: claim
  edges:
  - {each: spec.resourceRef, <<: &reference {type: Deploys, group: "{apiVersion}", kind: "{kind}", namespace: "{namespace}", name: "{name}"}}
  - &connection {type: Produces, each: spec.writeConnectionSecretToRef, kind: Secret, namespace: "{namespace}", name: "{name}"}
- category: composite
  edges:
  - {each: spec.resourceRefs|spec.crossplane.resourceRefs, <<: *reference}
  - {type: Needs, each: spec.compositionRef|spec.crossplane.compositionRef, group: apiextensions.crossplane.io, kind: Composition, name: "{name}"}
  - *connection
- category: managed
  edges: [*connection]
- group: apiextensions.crossplane.io
  kinds: [Composition]
  edges:
  - {type: Needs, each: spec.pipeline.functionRef, group: pkg.crossplane.io, kind: Function, name: "{name}"}
- group: pkg.crossplane.io
  kinds: [Function, Provider]
  edges:
  - {type: Needs, each: spec.runtimeConfigRef, group: pkg.crossplane.io, kind: DeploymentRuntimeConfig, name: "{name}"}
# No field names the group of a resource's ProviderConfig, so each family of providers has an entry.
- group: "*.aws.upbound.io"
  edges: [{group: aws.upbound.io, <<: &config {type: Needs, each: spec.providerConfigRef, kind: "{kind|'ProviderConfig'}", name: "{name}"}}]
- {group: "*.aws.m.upbound.io", edges: [{group: aws.m.upbound.io, <<: *config}]}
- {group: "*.azure.upbound.io", edges: [{group: azure.upbound.io, <<: *config}]}
- {group: "*.azure.m.upbound.io", edges: [{group: azure.m.upbound.io, <<: *config}]}
- {group: "*.gcp.upbound.io", edges: [{group: gcp.upbound.io, <<: *config}]}
- {group: "*.gcp.m.upbound.io", edges: [{group: gcp.m.upbound.io, <<: *config}]}
- {group: "*.aws.crossplane.io", edges: [{group: aws.crossplane.io, <<: *config}]}
- {group: kubernetes.crossplane.io, kinds: [Object], edges: [{group: kubernetes.crossplane.io, <<: *config}]}
- {group: kubernetes.m.crossplane.io, kinds: [Object], edges: [{group: kubernetes.m.crossplane.io, <<: *config}]}
- {group: helm.crossplane.io, kinds: [Release], edges: [{group: helm.crossplane.io, <<: *config}]}
- {group: helm.m.crossplane.io, kinds: [Release], edges: [{group: helm.m.crossplane.io, <<: *config}]}
- group: "*.upbound.io"
  kinds: [ClusterProviderConfig, ProviderConfig]
  edges: &credentials
  - {type: Needs, each: spec.credentials, when: [{field: source, values: [Secret]}], kind: Secret, namespace: "{secretRef.namespace}", name: "{secretRef.name}"}
- {group: "*.crossplane.io", kinds: [ClusterProviderConfig, ProviderConfig], edges: *credentials}
