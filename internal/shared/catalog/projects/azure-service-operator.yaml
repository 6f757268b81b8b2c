title: Azure Service Operator
entries:
- group: "*.azure.com"
  proof: Generation
  mayNeverReport: true
  caveats:
  - Other projects have groups with this suffix too, and their kinds may never have a Ready condition.
  - An error that the operator retries is Progressing, with the error as its detail.
  - With the reconcile policy skip, Ready says that the resource exists in Azure, and not that the spec was applied.
  rules:
    generation: {from: Conditions}
    failed:
    # Reasons are often Azure's error codes, so the severity decides.
    - {condition: Ready, status: "False", severity: Error, final: true}
    synced:
    - {condition: Ready}
