---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.22.0
  name: syncstatebindings.config.syncstate.dev
spec:
  group: config.syncstate.dev
  names:
    kind: SyncStateBinding
    listKind: SyncStateBindingList
    plural: syncstatebindings
    singular: syncstatebinding
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.resource.group
      name: Group
      type: string
    - jsonPath: .spec.resource.kind
      name: Kind
      type: string
    - jsonPath: .spec.state.type
      name: Type
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          SyncStateBinding says where one kind keeps its sync state. Creating one is an administrator's
          right: it decides which fields of that kind SyncState readers see and writers change.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: spec names the kind and the place of its state.
            properties:
              readOnly:
                description: readOnly refuses writes to a binding of type "status".
                  The other types are always read-only.
                type: boolean
              resource:
                description: resource selects the targets.
                properties:
                  group:
                    description: group is the kind's API group. Leave it out for the
                      core group.
                    maxLength: 253
                    type: string
                  kind:
                    description: kind is the kind, such as "Deployment".
                    maxLength: 63
                    minLength: 1
                    type: string
                  namespace:
                    description: namespace limits the binding to one namespace. It
                      defaults to all.
                    maxLength: 63
                    type: string
                  version:
                    description: version is the API version to read and write. It
                      defaults to the preferred one.
                    maxLength: 63
                    type: string
                required:
                - kind
                type: object
              state:
                description: state says where the targets keep their sync state.
                properties:
                  celConfig:
                    description: celConfig holds the expressions of the type "cel".
                    properties:
                      detail:
                        description: detail gives a string that explains the phase.
                          Every reader of the SyncState sees it.
                        maxLength: 4096
                        type: string
                      observedGeneration:
                        description: |-
                          observedGeneration gives the generation that the phase describes, as an integer or a decimal
                          string. Leave it out if the kind reports none.
                        maxLength: 4096
                        type: string
                      phase:
                        description: phase gives "Progressing", "Finished", "Error",
                          "Deleting" or "ErrorDeleting".
                        maxLength: 4096
                        minLength: 1
                        type: string
                    required:
                    - phase
                    type: object
                  conditionsConfig:
                    description: conditionsConfig configures the type "conditions".
                    properties:
                      type:
                        description: type is the condition that is True when the object
                          is synced. It defaults to "Ready".
                        maxLength: 316
                        type: string
                    type: object
                  statusConfig:
                    description: statusConfig holds the paths of the type "status".
                    properties:
                      detailPath:
                        description: detailPath leads to the detail. It is required
                          at verbosity "detail".
                        maxLength: 512
                        type: string
                      generationPath:
                        description: generationPath leads to the last generation that
                          was synced with success.
                        maxLength: 512
                        minLength: 1
                        type: string
                      observedGenerationPath:
                        description: |-
                          observedGenerationPath leads to the generation that phase and detail describe. With it, an
                          error about an older spec is told from one about the current spec.
                        maxLength: 512
                        type: string
                      phasePath:
                        description: phasePath leads to the phase. It is required
                          from verbosity "phase" on.
                        maxLength: 512
                        type: string
                    required:
                    - generationPath
                    type: object
                  trustPhase:
                    description: |-
                      trustPhase lets the phase Finished count as synced where there is no generation to compare.
                      Such an answer can be about an older spec, so set it only for kinds that report no generation.
                    type: boolean
                  type:
                    description: type is the source of the state. Only "status" is
                      writable.
                    enum:
                    - status
                    - annotation
                    - conditions
                    - cel
                    type: string
                  verbosity:
                    description: |-
                      verbosity says which fields are carried: "generation", "phase" or "detail", each including
                      the ones before it. It defaults to "detail" for the types "conditions" and "cel".
                    enum:
                    - generation
                    - phase
                    - detail
                    type: string
                required:
                - type
                type: object
                x-kubernetes-validations:
                - message: statusConfig is required for type status, and allowed for
                    no other type
                  rule: has(self.statusConfig) == (self.type == 'status')
                - message: celConfig is required for type cel, and allowed for no
                    other type
                  rule: has(self.celConfig) == (self.type == 'cel')
                - message: conditionsConfig is allowed only for type conditions
                  rule: '!has(self.conditionsConfig) || self.type == ''conditions'''
                - message: 'verbosity is required for types status and annotation:
                    set generation, phase or detail'
                  rule: has(self.verbosity) || self.type in ['conditions', 'cel']
                - message: 'statusConfig.phasePath is required at this verbosity:
                    set it, or lower verbosity to generation'
                  rule: '!has(self.statusConfig) || !has(self.verbosity) || self.verbosity
                    == ''generation'' || has(self.statusConfig.phasePath)'
                - message: 'statusConfig.detailPath is required at this verbosity:
                    set it, or lower verbosity to phase'
                  rule: '!has(self.statusConfig) || !has(self.verbosity) || self.verbosity
                    != ''detail'' || has(self.statusConfig.detailPath)'
            required:
            - resource
            - state
            type: object
          status:
            description: status says whether the binding works.
            properties:
              conditions:
                description: conditions holds "Ready", whose message says how to mend
                  a binding that is not.
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
