# The template of every kind. Its status has both conditions and fields for paths, so that each type of binding can read it.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: $RESOURCE}
spec:
  group: $GROUP
  scope: Namespaced
  names: {kind: $KIND, plural: $PLURAL, categories: [$CATEGORY]}
  versions:
  - name: v1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              settings: {type: object, additionalProperties: {type: string}}
          status:
            type: object
            properties:
              syncStatus:
                type: object
                properties:
                  lastSyncedGeneration: {type: integer}
                  phase: {type: string}
                  detail: {type: string}
              conditions:
                type: array
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [type]
                items:
                  type: object
                  required: [type, status]
                  properties:
                    type: {type: string}
                    status: {type: string}
                    reason: {type: string}
                    message: {type: string}
                    observedGeneration: {type: integer}
                    lastTransitionTime: {type: string, format: date-time}
