apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: toys.example.com
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Toy, plural: toys, singular: toy}
  versions:
  - name: v1
    served: true
    storage: true
    subresources:
      status: {}
    additionalPrinterColumns:
    - {name: Color, type: string, jsonPath: .spec.color}
    - {name: Age, type: date, jsonPath: .metadata.creationTimestamp}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              color: {type: string}
          status:
            type: object
            properties:
              owner: {type: string}
              syncStatus:
                type: object
                properties:
                  lastSyncedGeneration: {type: integer, format: int64}
                  observedGeneration: {type: integer, format: int64}
                  phase: {type: string}
                  detail: {type: string}
                  revision: {type: string}
                  observedRevision: {type: string}
