# Has cert-manager issue the serving certificate and fill in the caBundle.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
- certificates.yaml
patches:
- target: {kind: Deployment, name: syncstate}
  patch: |-
    - {op: add, path: /spec/template/spec/containers/0/args/-, value: --tls-cert-file=/etc/syncstate-tls/tls.crt}
    - {op: add, path: /spec/template/spec/containers/0/args/-, value: --tls-private-key-file=/etc/syncstate-tls/tls.key}
    - {op: add, path: /spec/template/spec/containers/0/volumeMounts/-, value: {name: tls, mountPath: /etc/syncstate-tls, readOnly: true}}
    - {op: add, path: /spec/template/spec/volumes/-, value: {name: tls, secret: {secretName: syncstate-serving}}}
- patch: |-
    apiVersion: apiregistration.k8s.io/v1
    kind: APIService
    metadata:
      name: v1alpha1.syncstate.dev
      annotations:
        cert-manager.io/inject-ca-from: NAMESPACE/syncstate-serving
# The server then needs no permission on Secrets.
- target: {kind: Role|RoleBinding, name: syncstate-ca}
  patch: |-
    $patch: delete
    kind: ignored
    metadata:
      name: ignored
replacements:
- source: {kind: Service, name: syncstate, fieldPath: metadata.namespace}
  targets:
  - select: {group: cert-manager.io}
    fieldPaths: [metadata.namespace]
    options: {create: true}
  - select: {kind: Certificate, name: syncstate-serving}
    fieldPaths: [spec.dnsNames.0]
    options: {delimiter: ., index: 1}
  - select: {kind: APIService}
    fieldPaths: ["metadata.annotations.[cert-manager.io/inject-ca-from]"]
    options: {delimiter: /, index: 0}
