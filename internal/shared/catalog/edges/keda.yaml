entries:
- group: keda.sh
  kinds: [ScaledObject]
  edges:
  - {type: Needs, each: spec.scaleTargetRef, group: "{apiVersion|'apps'}", kind: "{kind|'Deployment'}", name: "{name}"}
- group: keda.sh
  kinds: [ScaledJob, ScaledObject]
  edges:
  - {type: Needs, each: spec.triggers.authenticationRef, group: keda.sh, kind: "{kind|'TriggerAuthentication'}", name: "{name}"}
- group: keda.sh
  kinds: [TriggerAuthentication]
  edges:
  - {type: Needs, each: spec.secretTargetRef, kind: Secret, name: "{name}"}
  - {type: Needs, each: spec.configMapTargetRef, kind: ConfigMap, name: "{name}"}
- group: keda.sh
  kinds: [ClusterTriggerAuthentication]
  edges:
  # These lie in the operator's namespace, which is usually this one.
  - {type: Needs, each: spec.secretTargetRef, doubtful: true, kind: Secret, namespace: keda, name: "{name}"}
