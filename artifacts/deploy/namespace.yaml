# An install creates the namespace, and an uninstall leaves it, since it may hold other things by then.
apiVersion: v1
kind: Namespace
metadata:
  name: syncstate-system
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
    # The commands that uninstall select what lacks this label.
    syncstate.dev/keep: "true"
  annotations:
    argocd.argoproj.io/sync-options: Delete=false,Prune=false
    kustomize.toolkit.fluxcd.io/prune: disabled
