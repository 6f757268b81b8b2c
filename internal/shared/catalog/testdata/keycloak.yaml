- name: a server starts, rolls and fails
  apiVersion: k8s.keycloak.org/v2beta1
  kind: Keycloak
  steps:
  - note: starting
    status:
      observedGeneration: 1
      conditions:
      - {type: Ready, status: "False", observedGeneration: 1}
      - &noErrors {type: HasErrors, status: "False", observedGeneration: 1}
    want: Progressing
  - note: ready
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "True", observedGeneration: 1}, *noErrors]}
    want: Synced
  - note: rolling
    generation: 2
    status:
      observedGeneration: 2
      conditions:
      - &ready {type: Ready, status: "True", observedGeneration: 2}
      - {type: RollingUpdate, status: "True", observedGeneration: 2}
    want: Progressing
  - note: the old Ready is carried forward beside an error
    generation: 3
    status: {observedGeneration: 3, conditions: [*ready, {type: HasErrors, status: "True", message: no TLS Secret, observedGeneration: 3}]}
    want: Error
    detail: no TLS Secret
- name: an import waits for the server
  apiVersion: k8s.keycloak.org/v2beta1
  kind: KeycloakRealmImport
  healthy: true
  steps:
  - note: no server
    status:
      conditions:
      - &notDone {type: Done, status: "False"}
      - {type: HasErrors, status: "True", message: "No existing Deployment found, waiting for it to be created"}
    want: Progressing
  - note: the server starts
    status: {conditions: [*notDone, {type: Started, status: "True"}, {type: HasErrors, status: "True", message: Deployment not yet ready}]}
    want: Progressing
  - {note: done, status: {conditions: [{type: Done, status: "True"}, {type: HasErrors, status: "False"}]}, want: PhaseOnly}
- name: an import fails
  apiVersion: k8s.keycloak.org/v2beta1
  kind: KeycloakRealmImport
  steps:
  - {note: failed, status: {conditions: [*notDone, {type: HasErrors, status: "True", message: Import Job failed}]}, want: Error}
- name: an import is edited while it runs
  apiVersion: k8s.keycloak.org/v2beta1
  kind: KeycloakRealmImport
  steps:
  - {note: running, status: {conditions: [*notDone, {type: Started, status: "True"}]}, want: Progressing}
  - {note: edited, generation: 2, want: Progressing}
  - {note: the first realm is imported, status: {conditions: [{type: Done, status: "True"}, {type: HasErrors, status: "False"}]}, want: NoGeneration}
