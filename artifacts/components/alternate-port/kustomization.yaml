# For pods that share their address with a kubelet, which has port 10250, as on Fargate.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
- target: {kind: Deployment, name: syncstate}
  patch: |-
    - {op: replace, path: /spec/template/spec/containers/0/args/0, value: --secure-port=10285}
    - {op: replace, path: /spec/template/spec/containers/0/ports/0/containerPort, value: 10285}
