# Install with `kubectl apply -k`. docs/install.md shows how to change the image, the namespace or the config.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: syncstate-system
resources:
- namespace.yaml
- config.syncstate.dev_syncstatebindings.yaml
- server-rbac.yaml
- user-rbac.yaml
- flowcontrol.yaml
- deployment.yaml
- apiservice.yaml
labels:
- pairs:
    app.kubernetes.io/name: syncstate
configurations:
- kustomizeconfig.yaml
# The generated name holds a hash, so a changed file rolls the Deployment.
configMapGenerator:
- name: syncstate-config
  files:
  - config.yaml
