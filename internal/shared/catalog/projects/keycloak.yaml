title: Keycloak
entries:
- group: k8s.keycloak.org
  kinds: [Keycloak]
  proof: Generation
  rules:
    failed:
    # On an error the old Ready=True is carried forward, with its old generation.
    - {condition: HasErrors}
    working:
    - {condition: RollingUpdate}
    synced:
    - {condition: Ready}
- group: k8s.keycloak.org
  kinds: [KeycloakRealmImport]
  proof: State
  notes:
  - A realm is imported once, and later edits are not applied, so it is Unknown after one.
  rules:
    generation: {from: None, provenBy: [{field: metadata.generation, equals: "1"}]}
    failed:
    # HasErrors is also True while the import waits for the server, and only the message says so.
    - some: status.conditions
      field: type
      values: [HasErrors]
      and:
      - {field: status, values: ["True"]}
      - {field: message, values: ["No existing Deployment found*", "Deployment not yet ready*"], not: true}
      detail: "{message}"
    working:
    - {condition: HasErrors}
    - {condition: Started}
    synced:
    - {condition: Done}
