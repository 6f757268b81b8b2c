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
        cert-manager.io/inject-ca-from: $(SYNCSTATE_NAMESPACE)/syncstate-serving
# Prometheus must trust this CA, whether the monitoring component is listed after this one or before it.
- target: {kind: Service, name: syncstate}
  patch: |-
    - {op: replace, path: /metadata/annotations/syncstate.dev~1ca-secret, value: syncstate-issuer}
- target: {kind: ServiceMonitor, name: syncstate}
  patch: |-
    - {op: replace, path: /spec/endpoints/0/tlsConfig/ca/secret/name, value: syncstate-issuer}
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
# Kustomize warns that vars are deprecated, but nothing else is filled in after an overlay has set its namespace.
vars:
- name: SYNCSTATE_NAMESPACE
  objref: {apiVersion: v1, kind: Service, name: syncstate}
  fieldref: {fieldPath: metadata.namespace}
configurations:
- kustomizeconfig.yaml
