# For clusters whose control plane cannot reach pod addresses. It needs at least two nodes.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
- target: {kind: Deployment, name: syncstate}
  patch: |-
    - {op: add, path: /spec/template/spec/hostNetwork, value: true}
    # The kubelet has 10250.
    - {op: test, path: /spec/template/spec/containers/0/args/0, value: --secure-port=10250}
    - {op: replace, path: /spec/template/spec/containers/0/args/0, value: --secure-port=10260}
    - {op: replace, path: /spec/template/spec/containers/0/ports/0/containerPort, value: 10260}
    # An extra pod would find the port taken.
    - {op: replace, path: /spec/strategy/rollingUpdate, value: {maxUnavailable: 1, maxSurge: 0}}
- target: {kind: Namespace}
  patch: |-
    - {op: replace, path: /metadata/labels/pod-security.kubernetes.io~1enforce, value: privileged}
    - {op: remove, path: /metadata/labels/pod-security.kubernetes.io~1warn}
