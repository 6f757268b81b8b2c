title: Azure Service Operator
entries:
- group: "*.azure.com"
  proof: Generation
  mayNeverReport: true
  notes:
  - Other projects have groups with this suffix too, and their kinds may never have a Ready condition.
  - An error that the operator retries is Progressing, with the error as its detail.
  - With the reconcile policy skip the spec is not applied, so a resource that exists in Azure is Unknown.
  rules:
    generation:
      from: Conditions
      provenBy: [{field: metadata.annotations.serviceoperator\.azure\.com/reconcile-policy, except: [skip], ifPresent: true}]
    failed:
    # Reasons are often Azure's error codes, so the severity decides.
    - {condition: Ready, status: "False", severity: Error, final: true}
    synced:
    - {condition: Ready}
