# For clusters whose control plane cannot reach pod addresses. It needs at least two nodes.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
components:
- ../alternate-port
patches:
- target: {kind: Deployment, name: syncstate}
  patch: |-
    - {op: add, path: /spec/template/spec/hostNetwork, value: true}
    # Admission webhooks are called by the names of their Services.
    - {op: add, path: /spec/template/spec/dnsPolicy, value: ClusterFirstWithHostNet}
    # An extra pod would find the port taken.
    - {op: replace, path: /spec/strategy/rollingUpdate, value: {maxUnavailable: 1, maxSurge: 0}}
- target: {kind: Namespace}
  patch: |-
    - {op: replace, path: /metadata/labels/pod-security.kubernetes.io~1enforce, value: privileged}
    - {op: remove, path: /metadata/labels/pod-security.kubernetes.io~1warn}
