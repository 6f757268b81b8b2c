- name: a resource waits for its owner and is created
  apiVersion: storage.azure.com/v1api20230101
  kind: StorageAccount
  healthy: true
  steps:
  - {note: created, want: NeverSynced}
  - note: no resource group yet
    status: {conditions: [{type: Ready, status: "False", severity: Warning, reason: WaitingForOwner, observedGeneration: 1}]}
    want: Progressing
  - note: reconciling
    status: {conditions: [{type: Ready, status: "False", severity: Info, reason: Reconciling, observedGeneration: 1}]}
    want: Progressing
  - {note: ready, status: {conditions: [{type: Ready, status: "True", reason: Succeeded, observedGeneration: 1}]}, want: Synced}
- name: a resource is refused and fixed
  apiVersion: resources.azure.com/v1api20200601
  kind: ResourceGroup
  steps:
  - note: given up
    status:
      conditions: [{type: Ready, status: "False", severity: Error, reason: LocationNotAvailableForResourceGroup, observedGeneration: 1}]
    want: Error
    stalled: true
  - {note: fixed, generation: 2, want: GenerationBehind}
  - {note: ready, status: {conditions: [{type: Ready, status: "True", reason: Succeeded, observedGeneration: 2}]}, want: Synced}
- name: a resource is only watched
  apiVersion: resources.azure.com/v1api20200601
  kind: ResourceGroup
  steps:
  - note: it exists in Azure, and the spec is not applied
    metadata: {annotations: {serviceoperator.azure.com/reconcile-policy: skip}}
    status: {conditions: [{type: Ready, status: "True", reason: Succeeded, observedGeneration: 1}]}
    want: NoGeneration
