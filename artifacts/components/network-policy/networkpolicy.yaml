# kube-apiserver is not a pod that a policy can select. Add its addresses as ipBlocks to go further.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: syncstate
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: syncstate
  policyTypes: [Ingress, Egress]
  ingress:
  - ports:
    - port: https
  egress:
  - ports:
    - port: 443
    - port: 6443
  # Some clusters give pods kube-apiserver's name and not its address. OpenShift's DNS listens on 5353.
  - ports:
    - {port: 53, protocol: UDP}
    - {port: 53, protocol: TCP}
    - {port: 5353, protocol: UDP}
    - {port: 5353, protocol: TCP}
