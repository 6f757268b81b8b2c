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
          job: it decides which fields of that kind SyncState readers see and writers change.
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
                description: |-
                  readOnly refuses writes to a binding of type "status" or "ownedCondition". The other types are
                  always read-only.
                type: boolean
              reporter:
                description: |-
                  reporter makes this a further, independent sync state of the same objects, served as
                  "<resource>~<reporter>" with RBAC of its own.
                maxLength: 63
                pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                type: string
              resource:
                description: resource selects the targets.
                properties:
                  category:
                    description: category selects the kinds whose CRD lists it, such
                      as "managed". It needs the kind "*".
                    maxLength: 63
                    type: string
                  group:
                    description: |-
                      group is the kind's API group. Leave it out for the core group. With the kind "*" it may be a
                      suffix, such as "*.services.k8s.aws".
                    maxLength: 253
                    type: string
                  kind:
                    description: kind is the kind, such as "Deployment", or "*" for
                      every kind of the group or the category.
                    maxLength: 63
                    minLength: 1
                    type: string
                  labelSelector:
                    description: |-
                      labelSelector limits the binding to the objects that it matches. It defaults to all. It has no
                      part in which binding wins, so the other objects get no sync state of this reporter.
                    properties:
                      matchExpressions:
                        description: matchExpressions is a list of label selector
                          requirements. The requirements are ANDed.
                        items:
                          description: |-
                            A label selector requirement is a selector that contains values, a key, and an operator that
                            relates the key and values.
                          properties:
                            key:
                              description: key is the label key that the selector
                                applies to.
                              type: string
                            operator:
                              description: |-
                                operator represents a key's relationship to a set of values.
                                Valid operators are In, NotIn, Exists and DoesNotExist.
                              type: string
                            values:
                              description: |-
                                values is an array of string values. If the operator is In or NotIn,
                                the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                the values array must be empty. This array is replaced during a strategic
                                merge patch.
                              items:
                                type: string
                              type: array
                              x-kubernetes-list-type: atomic
                          required:
                          - key
                          - operator
                          type: object
                        type: array
                        x-kubernetes-list-type: atomic
                      matchLabels:
                        additionalProperties:
                          type: string
                        description: |-
                          matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                          map is equivalent to an element of matchExpressions, whose key field is "key", the
                          operator is "In", and the values array contains only "value". The requirements are ANDed.
                        type: object
                    type: object
                    x-kubernetes-map-type: atomic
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
                x-kubernetes-validations:
                - message: 'category selects many kinds: set kind to ''*'', or remove
                    category'
                  rule: '!has(self.category) || self.kind == ''*'''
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
                  ownedConditionConfig:
                    description: ownedConditionConfig names the condition of the type
                      "ownedCondition".
                    properties:
                      type:
                        description: type is the entry of status.conditions that holds
                          the state, such as "example.com/registered".
                        maxLength: 316
                        minLength: 1
                        type: string
                    required:
                    - type
                    type: object
                  rulesConfig:
                    description: rulesConfig holds the tests of the type "rules".
                    properties:
                      conditionsPath:
                        description: conditionsPath leads to the list of conditions.
                          It defaults to "status.conditions".
                        maxLength: 512
                        type: string
                      delegates:
                        description: |-
                          delegates says that the status can look synced before the workloads that the object owns are, so that the truth
                          lies in those.
                        type: boolean
                      detail:
                        description: |-
                          detail explains the state where the deciding test has neither a detail nor a condition's
                          message. "{path}" stands for a field's value. Every reader of the SyncState sees it.
                        maxLength: 1024
                        type: string
                      edges:
                        description: edges lead to other objects.
                        items:
                          description: |-
                            Edge says where an object refers to others. It needs one of name, selector and inventoryID. In its texts, "{path}"
                            stands for a field's value, and "{path|'text'}" has a default. A place that gives no name or no kind has no edge.
                          properties:
                            cluster:
                              description: cluster names the cluster in which the
                                other object lies, if that is not this one.
                              maxLength: 1024
                              type: string
                            doubtful:
                              description: doubtful says that this object may work
                                without the other, which is then shown as related
                                and never blamed.
                              type: boolean
                            each:
                              description: |-
                                each is a path that goes through every entry of the lists on its way, and "a|b" goes along both. Other paths then
                                start where it ends, unless they start with "self.". It defaults to the object itself.
                              maxLength: 512
                              type: string
                            group:
                              description: group is the other object's API group,
                                or its apiVersion. It defaults to the core group.
                              maxLength: 1024
                              type: string
                            hook:
                              description: hook, for the type Deploys, says that the
                                other object may be deleted once it has run.
                              type: boolean
                            inventoryID:
                              description: inventoryID gives "namespace_name_group_kind",
                                as the inventories of Flux and kpt spell an object.
                              maxLength: 1024
                              type: string
                            kind:
                              description: kind is the other object's.
                              maxLength: 1024
                              type: string
                            name:
                              description: name may have the form "namespace/name".
                              maxLength: 1024
                              type: string
                            namespace:
                              description: namespace defaults to this object's.
                              maxLength: 1024
                              type: string
                            namespaces:
                              description: namespaces, in place of namespace, is the
                                path of a list, and gives one edge for each namespace
                                in it.
                              maxLength: 512
                              type: string
                            selector:
                              description: |-
                                selector is the path of a label selector, or of a map of labels, or a text such as "app={spec.app}". An empty one
                                has no edge.
                              maxLength: 512
                              type: string
                            thisCluster:
                              description: thisCluster are patterns for the values
                                of cluster that mean this one.
                              items:
                                maxLength: 256
                                type: string
                              maxItems: 64
                              type: array
                              x-kubernetes-list-type: atomic
                            type:
                              description: type says what the other object is to this
                                one.
                              enum:
                              - Deploys
                              - Source
                              - Needs
                              - Produces
                              type: string
                            when:
                              description: when holds checks that a place must all
                                pass.
                              items:
                                description: Check is about one condition, one field
                                  or one expression. In its patterns "*" stands for
                                  any text.
                                properties:
                                  atLeast:
                                    description: atLeast is another field, or a number,
                                      that the field must reach.
                                    maxLength: 512
                                    type: string
                                  condition:
                                    description: condition is a pattern for a condition's
                                      type. Of "A|B", the first that is present counts.
                                    maxLength: 512
                                    type: string
                                  equals:
                                    description: equals is another field, or a number,
                                      that the field must equal.
                                    maxLength: 512
                                    type: string
                                  except:
                                    description: except are patterns that neither
                                      the reason nor the field may match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  expression:
                                    description: expression is CEL over "self" and
                                      "entry" that must give true.
                                    maxLength: 4096
                                    type: string
                                  field:
                                    description: field is a path, which by default
                                      must hold true. Of "a|b|0", the first that is
                                      present counts.
                                    maxLength: 512
                                    type: string
                                  ifPresent:
                                    description: ifPresent passes the check when its
                                      condition or field is absent.
                                    type: boolean
                                  not:
                                    description: not reverses the check.
                                    type: boolean
                                  present:
                                    description: present says whether the field must
                                      be there and not empty.
                                    type: boolean
                                  proves:
                                    description: |-
                                      proves, in failed or synced, says why a state that passes this check needs no generation: "Ended" if it is
                                      the end of a run, and "Comparison" if the tests compare all of the spec that the status depends on.
                                    enum:
                                    - Ended
                                    - Comparison
                                    type: string
                                  reasons:
                                    description: reasons are patterns, one of which
                                      the condition's reason must match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  severity:
                                    description: severity is the condition's.
                                    maxLength: 63
                                    type: string
                                  status:
                                    description: 'status is the condition''s, in quotes:
                                      "True" by default, or "*" for any.'
                                    maxLength: 63
                                    type: string
                                  values:
                                    description: values are patterns, one of which
                                      the field must match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                type: object
                              maxItems: 16
                              type: array
                              x-kubernetes-list-type: atomic
                          required:
                          - type
                          type: object
                        maxItems: 32
                        type: array
                        x-kubernetes-list-type: atomic
                      failed:
                        description: failed finds evidence of a failure.
                        items:
                          description: Test is a Check, perhaps joined with others
                            or applied to the entries of a list, and what to say of
                            it.
                          properties:
                            and:
                              description: and holds checks that must pass too.
                              items:
                                description: Check is about one condition, one field
                                  or one expression. In its patterns "*" stands for
                                  any text.
                                properties:
                                  atLeast:
                                    description: atLeast is another field, or a number,
                                      that the field must reach.
                                    maxLength: 512
                                    type: string
                                  condition:
                                    description: condition is a pattern for a condition's
                                      type. Of "A|B", the first that is present counts.
                                    maxLength: 512
                                    type: string
                                  equals:
                                    description: equals is another field, or a number,
                                      that the field must equal.
                                    maxLength: 512
                                    type: string
                                  except:
                                    description: except are patterns that neither
                                      the reason nor the field may match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  expression:
                                    description: expression is CEL over "self" and
                                      "entry" that must give true.
                                    maxLength: 4096
                                    type: string
                                  field:
                                    description: field is a path, which by default
                                      must hold true. Of "a|b|0", the first that is
                                      present counts.
                                    maxLength: 512
                                    type: string
                                  ifPresent:
                                    description: ifPresent passes the check when its
                                      condition or field is absent.
                                    type: boolean
                                  not:
                                    description: not reverses the check.
                                    type: boolean
                                  present:
                                    description: present says whether the field must
                                      be there and not empty.
                                    type: boolean
                                  proves:
                                    description: |-
                                      proves, in failed or synced, says why a state that passes this check needs no generation: "Ended" if it is
                                      the end of a run, and "Comparison" if the tests compare all of the spec that the status depends on.
                                    enum:
                                    - Ended
                                    - Comparison
                                    type: string
                                  reasons:
                                    description: reasons are patterns, one of which
                                      the condition's reason must match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  severity:
                                    description: severity is the condition's.
                                    maxLength: 63
                                    type: string
                                  status:
                                    description: 'status is the condition''s, in quotes:
                                      "True" by default, or "*" for any.'
                                    maxLength: 63
                                    type: string
                                  values:
                                    description: values are patterns, one of which
                                      the field must match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                type: object
                              maxItems: 16
                              type: array
                              x-kubernetes-list-type: atomic
                            atLeast:
                              description: atLeast is another field, or a number,
                                that the field must reach.
                              maxLength: 512
                              type: string
                            condition:
                              description: condition is a pattern for a condition's
                                type. Of "A|B", the first that is present counts.
                              maxLength: 512
                              type: string
                            detail:
                              description: detail explains the state when this test
                                decides it. "{path}" stands for a field's value.
                              maxLength: 1024
                              type: string
                            detailExpression:
                              description: detailExpression gives the detail as a
                                CEL expression over "self" and "entry".
                              maxLength: 4096
                              type: string
                            equals:
                              description: equals is another field, or a number, that
                                the field must equal.
                              maxLength: 512
                              type: string
                            every:
                              description: |-
                                every leads to a list that must have entries, all of which pass. The test's paths then start at
                                the entry, unless they start with "self.", and its conditions are the entry's "conditions".
                              maxLength: 512
                              type: string
                            except:
                              description: except are patterns that neither the reason
                                nor the field may match.
                              items:
                                maxLength: 256
                                type: string
                              maxItems: 64
                              type: array
                              x-kubernetes-list-type: atomic
                            expression:
                              description: expression is CEL over "self" and "entry"
                                that must give true.
                              maxLength: 4096
                              type: string
                            field:
                              description: field is a path, which by default must
                                hold true. Of "a|b|0", the first that is present counts.
                              maxLength: 512
                              type: string
                            final:
                              description: final, in failed, says that the controller
                                has given up.
                              type: boolean
                            generationPath:
                              description: generationPath leads to a further generation
                                that this test's outcome is about.
                              maxLength: 512
                              type: string
                            ifPresent:
                              description: ifPresent passes the check when its condition
                                or field is absent.
                              type: boolean
                            inconclusive:
                              description: inconclusive, in failed or working, says
                                that the state shows the spec to be neither good nor
                                bad.
                              type: boolean
                            not:
                              description: not reverses the check.
                              type: boolean
                            or:
                              description: or holds checks that may pass in place
                                of the test's own.
                              items:
                                description: Check is about one condition, one field
                                  or one expression. In its patterns "*" stands for
                                  any text.
                                properties:
                                  atLeast:
                                    description: atLeast is another field, or a number,
                                      that the field must reach.
                                    maxLength: 512
                                    type: string
                                  condition:
                                    description: condition is a pattern for a condition's
                                      type. Of "A|B", the first that is present counts.
                                    maxLength: 512
                                    type: string
                                  equals:
                                    description: equals is another field, or a number,
                                      that the field must equal.
                                    maxLength: 512
                                    type: string
                                  except:
                                    description: except are patterns that neither
                                      the reason nor the field may match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  expression:
                                    description: expression is CEL over "self" and
                                      "entry" that must give true.
                                    maxLength: 4096
                                    type: string
                                  field:
                                    description: field is a path, which by default
                                      must hold true. Of "a|b|0", the first that is
                                      present counts.
                                    maxLength: 512
                                    type: string
                                  ifPresent:
                                    description: ifPresent passes the check when its
                                      condition or field is absent.
                                    type: boolean
                                  not:
                                    description: not reverses the check.
                                    type: boolean
                                  present:
                                    description: present says whether the field must
                                      be there and not empty.
                                    type: boolean
                                  proves:
                                    description: |-
                                      proves, in failed or synced, says why a state that passes this check needs no generation: "Ended" if it is
                                      the end of a run, and "Comparison" if the tests compare all of the spec that the status depends on.
                                    enum:
                                    - Ended
                                    - Comparison
                                    type: string
                                  reasons:
                                    description: reasons are patterns, one of which
                                      the condition's reason must match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  severity:
                                    description: severity is the condition's.
                                    maxLength: 63
                                    type: string
                                  status:
                                    description: 'status is the condition''s, in quotes:
                                      "True" by default, or "*" for any.'
                                    maxLength: 63
                                    type: string
                                  values:
                                    description: values are patterns, one of which
                                      the field must match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                type: object
                              maxItems: 16
                              type: array
                              x-kubernetes-list-type: atomic
                            present:
                              description: present says whether the field must be
                                there and not empty.
                              type: boolean
                            proves:
                              description: |-
                                proves, in failed or synced, says why a state that passes this check needs no generation: "Ended" if it is
                                the end of a run, and "Comparison" if the tests compare all of the spec that the status depends on.
                              enum:
                              - Ended
                              - Comparison
                              type: string
                            reasons:
                              description: reasons are patterns, one of which the
                                condition's reason must match.
                              items:
                                maxLength: 256
                                type: string
                              maxItems: 64
                              type: array
                              x-kubernetes-list-type: atomic
                            retry:
                              description: |-
                                retry, in failed, says how long the failure stays on show after its cause has been fixed. In
                                synced, its minSeconds say how long a success without proof can outlast a change.
                              properties:
                                maxSeconds:
                                  description: maxSeconds is the longest pause of
                                    a back-off, at most 3600.
                                  format: int32
                                  type: integer
                                minSeconds:
                                  description: minSeconds is the pause after a first
                                    failure, at most 3600.
                                  format: int32
                                  type: integer
                              type: object
                            severity:
                              description: severity is the condition's.
                              maxLength: 63
                              type: string
                            since:
                              description: |-
                                since leads to the time at which the state that this test finds began, in place of its condition's
                                lastTransitionTime. Of "a|b", and of a list's entries, the first that is present counts.
                              maxLength: 512
                              type: string
                            some:
                              description: some is like every, for a list in which
                                one entry must pass.
                              maxLength: 512
                              type: string
                            status:
                              description: 'status is the condition''s, in quotes:
                                "True" by default, or "*" for any.'
                              maxLength: 63
                              type: string
                            unlessSynced:
                              description: unlessSynced, in suspended, says that a
                                paused object which proves its spec to be in effect
                                is synced.
                              type: boolean
                            values:
                              description: values are patterns, one of which the field
                                must match.
                              items:
                                maxLength: 256
                                type: string
                              maxItems: 64
                              type: array
                              x-kubernetes-list-type: atomic
                            where:
                              description: where is a CEL expression over "self" and
                                "entry" that picks the entries that count.
                              maxLength: 4096
                              type: string
                          type: object
                        maxItems: 32
                        type: array
                        x-kubernetes-list-type: atomic
                      generation:
                        description: generation says where the object records which
                          generation its status describes.
                        properties:
                          early:
                            description: |-
                              early says that the controller can repeat its previous result under a new generation. The number then shows only
                              that the status was written after the spec.
                            type: boolean
                          except:
                            description: |-
                              except picks the objects whose generation the controller does not follow. One that passes any of
                              these checks is judged as if it named none, and that were optional.
                            items:
                              description: Check is about one condition, one field
                                or one expression. In its patterns "*" stands for
                                any text.
                              properties:
                                atLeast:
                                  description: atLeast is another field, or a number,
                                    that the field must reach.
                                  maxLength: 512
                                  type: string
                                condition:
                                  description: condition is a pattern for a condition's
                                    type. Of "A|B", the first that is present counts.
                                  maxLength: 512
                                  type: string
                                equals:
                                  description: equals is another field, or a number,
                                    that the field must equal.
                                  maxLength: 512
                                  type: string
                                except:
                                  description: except are patterns that neither the
                                    reason nor the field may match.
                                  items:
                                    maxLength: 256
                                    type: string
                                  maxItems: 64
                                  type: array
                                  x-kubernetes-list-type: atomic
                                expression:
                                  description: expression is CEL over "self" and "entry"
                                    that must give true.
                                  maxLength: 4096
                                  type: string
                                field:
                                  description: field is a path, which by default must
                                    hold true. Of "a|b|0", the first that is present
                                    counts.
                                  maxLength: 512
                                  type: string
                                ifPresent:
                                  description: ifPresent passes the check when its
                                    condition or field is absent.
                                  type: boolean
                                not:
                                  description: not reverses the check.
                                  type: boolean
                                present:
                                  description: present says whether the field must
                                    be there and not empty.
                                  type: boolean
                                proves:
                                  description: |-
                                    proves, in failed or synced, says why a state that passes this check needs no generation: "Ended" if it is
                                    the end of a run, and "Comparison" if the tests compare all of the spec that the status depends on.
                                  enum:
                                  - Ended
                                  - Comparison
                                  type: string
                                reasons:
                                  description: reasons are patterns, one of which
                                    the condition's reason must match.
                                  items:
                                    maxLength: 256
                                    type: string
                                  maxItems: 64
                                  type: array
                                  x-kubernetes-list-type: atomic
                                severity:
                                  description: severity is the condition's.
                                  maxLength: 63
                                  type: string
                                status:
                                  description: 'status is the condition''s, in quotes:
                                    "True" by default, or "*" for any.'
                                  maxLength: 63
                                  type: string
                                values:
                                  description: values are patterns, one of which the
                                    field must match.
                                  items:
                                    maxLength: 256
                                    type: string
                                  maxItems: 64
                                  type: array
                                  x-kubernetes-list-type: atomic
                              type: object
                            maxItems: 16
                            type: array
                            x-kubernetes-list-type: atomic
                          from:
                            description: |-
                              from says which numbers the controller maintains. It defaults to "Both". Success is about the
                              lowest of those that are present.
                            enum:
                            - Both
                            - Field
                            - Conditions
                            - None
                            type: string
                          optional:
                            description: |-
                              optional lets a success that names no generation count, if something else ties it to the spec: the spec
                              has never changed, a check has proves, or the status was written no earlier than the spec.
                            type: boolean
                          path:
                            description: path leads to the field. It defaults to "status.observedGeneration".
                            maxLength: 512
                            type: string
                          provenBy:
                            description: |-
                              provenBy, if set, picks the objects whose success is proof of a generation. One that passes none of
                              these checks only looks finished, and is at best Unknown.
                            items:
                              description: Check is about one condition, one field
                                or one expression. In its patterns "*" stands for
                                any text.
                              properties:
                                atLeast:
                                  description: atLeast is another field, or a number,
                                    that the field must reach.
                                  maxLength: 512
                                  type: string
                                condition:
                                  description: condition is a pattern for a condition's
                                    type. Of "A|B", the first that is present counts.
                                  maxLength: 512
                                  type: string
                                equals:
                                  description: equals is another field, or a number,
                                    that the field must equal.
                                  maxLength: 512
                                  type: string
                                except:
                                  description: except are patterns that neither the
                                    reason nor the field may match.
                                  items:
                                    maxLength: 256
                                    type: string
                                  maxItems: 64
                                  type: array
                                  x-kubernetes-list-type: atomic
                                expression:
                                  description: expression is CEL over "self" and "entry"
                                    that must give true.
                                  maxLength: 4096
                                  type: string
                                field:
                                  description: field is a path, which by default must
                                    hold true. Of "a|b|0", the first that is present
                                    counts.
                                  maxLength: 512
                                  type: string
                                ifPresent:
                                  description: ifPresent passes the check when its
                                    condition or field is absent.
                                  type: boolean
                                not:
                                  description: not reverses the check.
                                  type: boolean
                                present:
                                  description: present says whether the field must
                                    be there and not empty.
                                  type: boolean
                                proves:
                                  description: |-
                                    proves, in failed or synced, says why a state that passes this check needs no generation: "Ended" if it is
                                    the end of a run, and "Comparison" if the tests compare all of the spec that the status depends on.
                                  enum:
                                  - Ended
                                  - Comparison
                                  type: string
                                reasons:
                                  description: reasons are patterns, one of which
                                    the condition's reason must match.
                                  items:
                                    maxLength: 256
                                    type: string
                                  maxItems: 64
                                  type: array
                                  x-kubernetes-list-type: atomic
                                severity:
                                  description: severity is the condition's.
                                  maxLength: 63
                                  type: string
                                status:
                                  description: 'status is the condition''s, in quotes:
                                    "True" by default, or "*" for any.'
                                  maxLength: 63
                                  type: string
                                values:
                                  description: values are patterns, one of which the
                                    field must match.
                                  items:
                                    maxLength: 256
                                    type: string
                                  maxItems: 64
                                  type: array
                                  x-kubernetes-list-type: atomic
                              type: object
                            maxItems: 16
                            type: array
                            x-kubernetes-list-type: atomic
                          separator:
                            description: separator ends the number in a field that
                              holds more, such as the "-" of "3-9f2c".
                            maxLength: 8
                            type: string
                          successOnly:
                            description: |-
                              successOnly says that the controller does not advance the field when it fails, so that a failure
                              beside an old number may be about the current generation.
                            type: boolean
                        type: object
                      observedRevision:
                        description: |-
                          observedRevision is like revision, for the revision that the phase is about. Without a revision, it is that too
                          while the object is synced.
                        maxLength: 512
                        type: string
                      observedRevisionExpression:
                        description: observedRevisionExpression gives the observed
                          revision as a CEL expression over "self".
                        maxLength: 4096
                        type: string
                      passive:
                        description: |-
                          passive says that nothing has to report on this kind. An object that passes no test of
                          suspended, failed or working is then synced because it exists.
                        type: boolean
                      passiveWhen:
                        description: |-
                          passiveWhen picks the objects that nothing reconciles. One that passes any of these checks is
                          synced because it exists, whatever its status says.
                        items:
                          description: Check is about one condition, one field or
                            one expression. In its patterns "*" stands for any text.
                          properties:
                            atLeast:
                              description: atLeast is another field, or a number,
                                that the field must reach.
                              maxLength: 512
                              type: string
                            condition:
                              description: condition is a pattern for a condition's
                                type. Of "A|B", the first that is present counts.
                              maxLength: 512
                              type: string
                            equals:
                              description: equals is another field, or a number, that
                                the field must equal.
                              maxLength: 512
                              type: string
                            except:
                              description: except are patterns that neither the reason
                                nor the field may match.
                              items:
                                maxLength: 256
                                type: string
                              maxItems: 64
                              type: array
                              x-kubernetes-list-type: atomic
                            expression:
                              description: expression is CEL over "self" and "entry"
                                that must give true.
                              maxLength: 4096
                              type: string
                            field:
                              description: field is a path, which by default must
                                hold true. Of "a|b|0", the first that is present counts.
                              maxLength: 512
                              type: string
                            ifPresent:
                              description: ifPresent passes the check when its condition
                                or field is absent.
                              type: boolean
                            not:
                              description: not reverses the check.
                              type: boolean
                            present:
                              description: present says whether the field must be
                                there and not empty.
                              type: boolean
                            proves:
                              description: |-
                                proves, in failed or synced, says why a state that passes this check needs no generation: "Ended" if it is
                                the end of a run, and "Comparison" if the tests compare all of the spec that the status depends on.
                              enum:
                              - Ended
                              - Comparison
                              type: string
                            reasons:
                              description: reasons are patterns, one of which the
                                condition's reason must match.
                              items:
                                maxLength: 256
                                type: string
                              maxItems: 64
                              type: array
                              x-kubernetes-list-type: atomic
                            severity:
                              description: severity is the condition's.
                              maxLength: 63
                              type: string
                            status:
                              description: 'status is the condition''s, in quotes:
                                "True" by default, or "*" for any.'
                              maxLength: 63
                              type: string
                            values:
                              description: values are patterns, one of which the field
                                must match.
                              items:
                                maxLength: 256
                                type: string
                              maxItems: 64
                              type: array
                              x-kubernetes-list-type: atomic
                          type: object
                        maxItems: 16
                        type: array
                        x-kubernetes-list-type: atomic
                      refresh:
                        description: refresh says how to ask the object's controller
                          to fetch now.
                        properties:
                          annotation:
                            description: annotation is the annotation's key.
                            maxLength: 317
                            type: string
                          value:
                            description: value is the annotation's value. "now" stands
                              for the current time.
                            maxLength: 256
                            type: string
                        required:
                        - annotation
                        - value
                        type: object
                      repositories:
                        description: repositories are those that the object tracks,
                          in the order of its revisions.
                        items:
                          description: |-
                            Repository says where an object names a repository. Its texts are like an Edge's. Of revision, tag and branch, the
                            first that has a value counts.
                          properties:
                            branch:
                              description: branch is the tracked branch.
                              maxLength: 1024
                              type: string
                            chart:
                              description: chart names the chart, in a repository
                                of Helm charts.
                              maxLength: 1024
                              type: string
                            each:
                              description: |-
                                each is a path that goes through every entry of the lists on its way, and "a|b" goes along both. Other paths then
                                start where it ends, unless they start with "self.". It defaults to the object itself.
                              maxLength: 512
                              type: string
                            revision:
                              description: 'revision is whatever the repository resolves:
                                a commit, a reference, a digest or a range of versions.'
                              maxLength: 1024
                              type: string
                            tag:
                              description: tag is the tracked tag.
                              maxLength: 1024
                              type: string
                            url:
                              description: url is the repository's.
                              maxLength: 1024
                              type: string
                            when:
                              description: when holds checks that a place must all
                                pass.
                              items:
                                description: Check is about one condition, one field
                                  or one expression. In its patterns "*" stands for
                                  any text.
                                properties:
                                  atLeast:
                                    description: atLeast is another field, or a number,
                                      that the field must reach.
                                    maxLength: 512
                                    type: string
                                  condition:
                                    description: condition is a pattern for a condition's
                                      type. Of "A|B", the first that is present counts.
                                    maxLength: 512
                                    type: string
                                  equals:
                                    description: equals is another field, or a number,
                                      that the field must equal.
                                    maxLength: 512
                                    type: string
                                  except:
                                    description: except are patterns that neither
                                      the reason nor the field may match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  expression:
                                    description: expression is CEL over "self" and
                                      "entry" that must give true.
                                    maxLength: 4096
                                    type: string
                                  field:
                                    description: field is a path, which by default
                                      must hold true. Of "a|b|0", the first that is
                                      present counts.
                                    maxLength: 512
                                    type: string
                                  ifPresent:
                                    description: ifPresent passes the check when its
                                      condition or field is absent.
                                    type: boolean
                                  not:
                                    description: not reverses the check.
                                    type: boolean
                                  present:
                                    description: present says whether the field must
                                      be there and not empty.
                                    type: boolean
                                  proves:
                                    description: |-
                                      proves, in failed or synced, says why a state that passes this check needs no generation: "Ended" if it is
                                      the end of a run, and "Comparison" if the tests compare all of the spec that the status depends on.
                                    enum:
                                    - Ended
                                    - Comparison
                                    type: string
                                  reasons:
                                    description: reasons are patterns, one of which
                                      the condition's reason must match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  severity:
                                    description: severity is the condition's.
                                    maxLength: 63
                                    type: string
                                  status:
                                    description: 'status is the condition''s, in quotes:
                                      "True" by default, or "*" for any.'
                                    maxLength: 63
                                    type: string
                                  values:
                                    description: values are patterns, one of which
                                      the field must match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                type: object
                              maxItems: 16
                              type: array
                              x-kubernetes-list-type: atomic
                          required:
                          - url
                          type: object
                        maxItems: 32
                        type: array
                        x-kubernetes-list-type: atomic
                      revision:
                        description: |-
                          revision leads to what the object has synced, in its source's terms. Of "a|b", and of the entries of a list on the
                          way, the first that is present counts. A list at the end is joined by ",". Every reader of the SyncState sees it.
                        maxLength: 512
                        type: string
                      revisionExpression:
                        description: revisionExpression gives the revision as a CEL
                          expression over "self".
                        maxLength: 4096
                        type: string
                      suspended:
                        description: suspended finds a paused object.
                        items:
                          description: Test is a Check, perhaps joined with others
                            or applied to the entries of a list, and what to say of
                            it.
                          properties:
                            and:
                              description: and holds checks that must pass too.
                              items:
                                description: Check is about one condition, one field
                                  or one expression. In its patterns "*" stands for
                                  any text.
                                properties:
                                  atLeast:
                                    description: atLeast is another field, or a number,
                                      that the field must reach.
                                    maxLength: 512
                                    type: string
                                  condition:
                                    description: condition is a pattern for a condition's
                                      type. Of "A|B", the first that is present counts.
                                    maxLength: 512
                                    type: string
                                  equals:
                                    description: equals is another field, or a number,
                                      that the field must equal.
                                    maxLength: 512
                                    type: string
                                  except:
                                    description: except are patterns that neither
                                      the reason nor the field may match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  expression:
                                    description: expression is CEL over "self" and
                                      "entry" that must give true.
                                    maxLength: 4096
                                    type: string
                                  field:
                                    description: field is a path, which by default
                                      must hold true. Of "a|b|0", the first that is
                                      present counts.
                                    maxLength: 512
                                    type: string
                                  ifPresent:
                                    description: ifPresent passes the check when its
                                      condition or field is absent.
                                    type: boolean
                                  not:
                                    description: not reverses the check.
                                    type: boolean
                                  present:
                                    description: present says whether the field must
                                      be there and not empty.
                                    type: boolean
                                  proves:
                                    description: |-
                                      proves, in failed or synced, says why a state that passes this check needs no generation: "Ended" if it is
                                      the end of a run, and "Comparison" if the tests compare all of the spec that the status depends on.
                                    enum:
                                    - Ended
                                    - Comparison
                                    type: string
                                  reasons:
                                    description: reasons are patterns, one of which
                                      the condition's reason must match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  severity:
                                    description: severity is the condition's.
                                    maxLength: 63
                                    type: string
                                  status:
                                    description: 'status is the condition''s, in quotes:
                                      "True" by default, or "*" for any.'
                                    maxLength: 63
                                    type: string
                                  values:
                                    description: values are patterns, one of which
                                      the field must match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                type: object
                              maxItems: 16
                              type: array
                              x-kubernetes-list-type: atomic
                            atLeast:
                              description: atLeast is another field, or a number,
                                that the field must reach.
                              maxLength: 512
                              type: string
                            condition:
                              description: condition is a pattern for a condition's
                                type. Of "A|B", the first that is present counts.
                              maxLength: 512
                              type: string
                            detail:
                              description: detail explains the state when this test
                                decides it. "{path}" stands for a field's value.
                              maxLength: 1024
                              type: string
                            detailExpression:
                              description: detailExpression gives the detail as a
                                CEL expression over "self" and "entry".
                              maxLength: 4096
                              type: string
                            equals:
                              description: equals is another field, or a number, that
                                the field must equal.
                              maxLength: 512
                              type: string
                            every:
                              description: |-
                                every leads to a list that must have entries, all of which pass. The test's paths then start at
                                the entry, unless they start with "self.", and its conditions are the entry's "conditions".
                              maxLength: 512
                              type: string
                            except:
                              description: except are patterns that neither the reason
                                nor the field may match.
                              items:
                                maxLength: 256
                                type: string
                              maxItems: 64
                              type: array
                              x-kubernetes-list-type: atomic
                            expression:
                              description: expression is CEL over "self" and "entry"
                                that must give true.
                              maxLength: 4096
                              type: string
                            field:
                              description: field is a path, which by default must
                                hold true. Of "a|b|0", the first that is present counts.
                              maxLength: 512
                              type: string
                            final:
                              description: final, in failed, says that the controller
                                has given up.
                              type: boolean
                            generationPath:
                              description: generationPath leads to a further generation
                                that this test's outcome is about.
                              maxLength: 512
                              type: string
                            ifPresent:
                              description: ifPresent passes the check when its condition
                                or field is absent.
                              type: boolean
                            inconclusive:
                              description: inconclusive, in failed or working, says
                                that the state shows the spec to be neither good nor
                                bad.
                              type: boolean
                            not:
                              description: not reverses the check.
                              type: boolean
                            or:
                              description: or holds checks that may pass in place
                                of the test's own.
                              items:
                                description: Check is about one condition, one field
                                  or one expression. In its patterns "*" stands for
                                  any text.
                                properties:
                                  atLeast:
                                    description: atLeast is another field, or a number,
                                      that the field must reach.
                                    maxLength: 512
                                    type: string
                                  condition:
                                    description: condition is a pattern for a condition's
                                      type. Of "A|B", the first that is present counts.
                                    maxLength: 512
                                    type: string
                                  equals:
                                    description: equals is another field, or a number,
                                      that the field must equal.
                                    maxLength: 512
                                    type: string
                                  except:
                                    description: except are patterns that neither
                                      the reason nor the field may match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  expression:
                                    description: expression is CEL over "self" and
                                      "entry" that must give true.
                                    maxLength: 4096
                                    type: string
                                  field:
                                    description: field is a path, which by default
                                      must hold true. Of "a|b|0", the first that is
                                      present counts.
                                    maxLength: 512
                                    type: string
                                  ifPresent:
                                    description: ifPresent passes the check when its
                                      condition or field is absent.
                                    type: boolean
                                  not:
                                    description: not reverses the check.
                                    type: boolean
                                  present:
                                    description: present says whether the field must
                                      be there and not empty.
                                    type: boolean
                                  proves:
                                    description: |-
                                      proves, in failed or synced, says why a state that passes this check needs no generation: "Ended" if it is
                                      the end of a run, and "Comparison" if the tests compare all of the spec that the status depends on.
                                    enum:
                                    - Ended
                                    - Comparison
                                    type: string
                                  reasons:
                                    description: reasons are patterns, one of which
                                      the condition's reason must match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  severity:
                                    description: severity is the condition's.
                                    maxLength: 63
                                    type: string
                                  status:
                                    description: 'status is the condition''s, in quotes:
                                      "True" by default, or "*" for any.'
                                    maxLength: 63
                                    type: string
                                  values:
                                    description: values are patterns, one of which
                                      the field must match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                type: object
                              maxItems: 16
                              type: array
                              x-kubernetes-list-type: atomic
                            present:
                              description: present says whether the field must be
                                there and not empty.
                              type: boolean
                            proves:
                              description: |-
                                proves, in failed or synced, says why a state that passes this check needs no generation: "Ended" if it is
                                the end of a run, and "Comparison" if the tests compare all of the spec that the status depends on.
                              enum:
                              - Ended
                              - Comparison
                              type: string
                            reasons:
                              description: reasons are patterns, one of which the
                                condition's reason must match.
                              items:
                                maxLength: 256
                                type: string
                              maxItems: 64
                              type: array
                              x-kubernetes-list-type: atomic
                            retry:
                              description: |-
                                retry, in failed, says how long the failure stays on show after its cause has been fixed. In
                                synced, its minSeconds say how long a success without proof can outlast a change.
                              properties:
                                maxSeconds:
                                  description: maxSeconds is the longest pause of
                                    a back-off, at most 3600.
                                  format: int32
                                  type: integer
                                minSeconds:
                                  description: minSeconds is the pause after a first
                                    failure, at most 3600.
                                  format: int32
                                  type: integer
                              type: object
                            severity:
                              description: severity is the condition's.
                              maxLength: 63
                              type: string
                            since:
                              description: |-
                                since leads to the time at which the state that this test finds began, in place of its condition's
                                lastTransitionTime. Of "a|b", and of a list's entries, the first that is present counts.
                              maxLength: 512
                              type: string
                            some:
                              description: some is like every, for a list in which
                                one entry must pass.
                              maxLength: 512
                              type: string
                            status:
                              description: 'status is the condition''s, in quotes:
                                "True" by default, or "*" for any.'
                              maxLength: 63
                              type: string
                            unlessSynced:
                              description: unlessSynced, in suspended, says that a
                                paused object which proves its spec to be in effect
                                is synced.
                              type: boolean
                            values:
                              description: values are patterns, one of which the field
                                must match.
                              items:
                                maxLength: 256
                                type: string
                              maxItems: 64
                              type: array
                              x-kubernetes-list-type: atomic
                            where:
                              description: where is a CEL expression over "self" and
                                "entry" that picks the entries that count.
                              maxLength: 4096
                              type: string
                          type: object
                        maxItems: 32
                        type: array
                        x-kubernetes-list-type: atomic
                      synced:
                        description: synced must all pass. It is required unless the
                          kind is passive.
                        items:
                          description: Test is a Check, perhaps joined with others
                            or applied to the entries of a list, and what to say of
                            it.
                          properties:
                            and:
                              description: and holds checks that must pass too.
                              items:
                                description: Check is about one condition, one field
                                  or one expression. In its patterns "*" stands for
                                  any text.
                                properties:
                                  atLeast:
                                    description: atLeast is another field, or a number,
                                      that the field must reach.
                                    maxLength: 512
                                    type: string
                                  condition:
                                    description: condition is a pattern for a condition's
                                      type. Of "A|B", the first that is present counts.
                                    maxLength: 512
                                    type: string
                                  equals:
                                    description: equals is another field, or a number,
                                      that the field must equal.
                                    maxLength: 512
                                    type: string
                                  except:
                                    description: except are patterns that neither
                                      the reason nor the field may match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  expression:
                                    description: expression is CEL over "self" and
                                      "entry" that must give true.
                                    maxLength: 4096
                                    type: string
                                  field:
                                    description: field is a path, which by default
                                      must hold true. Of "a|b|0", the first that is
                                      present counts.
                                    maxLength: 512
                                    type: string
                                  ifPresent:
                                    description: ifPresent passes the check when its
                                      condition or field is absent.
                                    type: boolean
                                  not:
                                    description: not reverses the check.
                                    type: boolean
                                  present:
                                    description: present says whether the field must
                                      be there and not empty.
                                    type: boolean
                                  proves:
                                    description: |-
                                      proves, in failed or synced, says why a state that passes this check needs no generation: "Ended" if it is
                                      the end of a run, and "Comparison" if the tests compare all of the spec that the status depends on.
                                    enum:
                                    - Ended
                                    - Comparison
                                    type: string
                                  reasons:
                                    description: reasons are patterns, one of which
                                      the condition's reason must match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  severity:
                                    description: severity is the condition's.
                                    maxLength: 63
                                    type: string
                                  status:
                                    description: 'status is the condition''s, in quotes:
                                      "True" by default, or "*" for any.'
                                    maxLength: 63
                                    type: string
                                  values:
                                    description: values are patterns, one of which
                                      the field must match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                type: object
                              maxItems: 16
                              type: array
                              x-kubernetes-list-type: atomic
                            atLeast:
                              description: atLeast is another field, or a number,
                                that the field must reach.
                              maxLength: 512
                              type: string
                            condition:
                              description: condition is a pattern for a condition's
                                type. Of "A|B", the first that is present counts.
                              maxLength: 512
                              type: string
                            detail:
                              description: detail explains the state when this test
                                decides it. "{path}" stands for a field's value.
                              maxLength: 1024
                              type: string
                            detailExpression:
                              description: detailExpression gives the detail as a
                                CEL expression over "self" and "entry".
                              maxLength: 4096
                              type: string
                            equals:
                              description: equals is another field, or a number, that
                                the field must equal.
                              maxLength: 512
                              type: string
                            every:
                              description: |-
                                every leads to a list that must have entries, all of which pass. The test's paths then start at
                                the entry, unless they start with "self.", and its conditions are the entry's "conditions".
                              maxLength: 512
                              type: string
                            except:
                              description: except are patterns that neither the reason
                                nor the field may match.
                              items:
                                maxLength: 256
                                type: string
                              maxItems: 64
                              type: array
                              x-kubernetes-list-type: atomic
                            expression:
                              description: expression is CEL over "self" and "entry"
                                that must give true.
                              maxLength: 4096
                              type: string
                            field:
                              description: field is a path, which by default must
                                hold true. Of "a|b|0", the first that is present counts.
                              maxLength: 512
                              type: string
                            final:
                              description: final, in failed, says that the controller
                                has given up.
                              type: boolean
                            generationPath:
                              description: generationPath leads to a further generation
                                that this test's outcome is about.
                              maxLength: 512
                              type: string
                            ifPresent:
                              description: ifPresent passes the check when its condition
                                or field is absent.
                              type: boolean
                            inconclusive:
                              description: inconclusive, in failed or working, says
                                that the state shows the spec to be neither good nor
                                bad.
                              type: boolean
                            not:
                              description: not reverses the check.
                              type: boolean
                            or:
                              description: or holds checks that may pass in place
                                of the test's own.
                              items:
                                description: Check is about one condition, one field
                                  or one expression. In its patterns "*" stands for
                                  any text.
                                properties:
                                  atLeast:
                                    description: atLeast is another field, or a number,
                                      that the field must reach.
                                    maxLength: 512
                                    type: string
                                  condition:
                                    description: condition is a pattern for a condition's
                                      type. Of "A|B", the first that is present counts.
                                    maxLength: 512
                                    type: string
                                  equals:
                                    description: equals is another field, or a number,
                                      that the field must equal.
                                    maxLength: 512
                                    type: string
                                  except:
                                    description: except are patterns that neither
                                      the reason nor the field may match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  expression:
                                    description: expression is CEL over "self" and
                                      "entry" that must give true.
                                    maxLength: 4096
                                    type: string
                                  field:
                                    description: field is a path, which by default
                                      must hold true. Of "a|b|0", the first that is
                                      present counts.
                                    maxLength: 512
                                    type: string
                                  ifPresent:
                                    description: ifPresent passes the check when its
                                      condition or field is absent.
                                    type: boolean
                                  not:
                                    description: not reverses the check.
                                    type: boolean
                                  present:
                                    description: present says whether the field must
                                      be there and not empty.
                                    type: boolean
                                  proves:
                                    description: |-
                                      proves, in failed or synced, says why a state that passes this check needs no generation: "Ended" if it is
                                      the end of a run, and "Comparison" if the tests compare all of the spec that the status depends on.
                                    enum:
                                    - Ended
                                    - Comparison
                                    type: string
                                  reasons:
                                    description: reasons are patterns, one of which
                                      the condition's reason must match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  severity:
                                    description: severity is the condition's.
                                    maxLength: 63
                                    type: string
                                  status:
                                    description: 'status is the condition''s, in quotes:
                                      "True" by default, or "*" for any.'
                                    maxLength: 63
                                    type: string
                                  values:
                                    description: values are patterns, one of which
                                      the field must match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                type: object
                              maxItems: 16
                              type: array
                              x-kubernetes-list-type: atomic
                            present:
                              description: present says whether the field must be
                                there and not empty.
                              type: boolean
                            proves:
                              description: |-
                                proves, in failed or synced, says why a state that passes this check needs no generation: "Ended" if it is
                                the end of a run, and "Comparison" if the tests compare all of the spec that the status depends on.
                              enum:
                              - Ended
                              - Comparison
                              type: string
                            reasons:
                              description: reasons are patterns, one of which the
                                condition's reason must match.
                              items:
                                maxLength: 256
                                type: string
                              maxItems: 64
                              type: array
                              x-kubernetes-list-type: atomic
                            retry:
                              description: |-
                                retry, in failed, says how long the failure stays on show after its cause has been fixed. In
                                synced, its minSeconds say how long a success without proof can outlast a change.
                              properties:
                                maxSeconds:
                                  description: maxSeconds is the longest pause of
                                    a back-off, at most 3600.
                                  format: int32
                                  type: integer
                                minSeconds:
                                  description: minSeconds is the pause after a first
                                    failure, at most 3600.
                                  format: int32
                                  type: integer
                              type: object
                            severity:
                              description: severity is the condition's.
                              maxLength: 63
                              type: string
                            since:
                              description: |-
                                since leads to the time at which the state that this test finds began, in place of its condition's
                                lastTransitionTime. Of "a|b", and of a list's entries, the first that is present counts.
                              maxLength: 512
                              type: string
                            some:
                              description: some is like every, for a list in which
                                one entry must pass.
                              maxLength: 512
                              type: string
                            status:
                              description: 'status is the condition''s, in quotes:
                                "True" by default, or "*" for any.'
                              maxLength: 63
                              type: string
                            unlessSynced:
                              description: unlessSynced, in suspended, says that a
                                paused object which proves its spec to be in effect
                                is synced.
                              type: boolean
                            values:
                              description: values are patterns, one of which the field
                                must match.
                              items:
                                maxLength: 256
                                type: string
                              maxItems: 64
                              type: array
                              x-kubernetes-list-type: atomic
                            where:
                              description: where is a CEL expression over "self" and
                                "entry" that picks the entries that count.
                              maxLength: 4096
                              type: string
                          type: object
                        maxItems: 32
                        type: array
                        x-kubernetes-list-type: atomic
                      working:
                        description: working finds an object that looks synced and
                          is not yet.
                        items:
                          description: Test is a Check, perhaps joined with others
                            or applied to the entries of a list, and what to say of
                            it.
                          properties:
                            and:
                              description: and holds checks that must pass too.
                              items:
                                description: Check is about one condition, one field
                                  or one expression. In its patterns "*" stands for
                                  any text.
                                properties:
                                  atLeast:
                                    description: atLeast is another field, or a number,
                                      that the field must reach.
                                    maxLength: 512
                                    type: string
                                  condition:
                                    description: condition is a pattern for a condition's
                                      type. Of "A|B", the first that is present counts.
                                    maxLength: 512
                                    type: string
                                  equals:
                                    description: equals is another field, or a number,
                                      that the field must equal.
                                    maxLength: 512
                                    type: string
                                  except:
                                    description: except are patterns that neither
                                      the reason nor the field may match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  expression:
                                    description: expression is CEL over "self" and
                                      "entry" that must give true.
                                    maxLength: 4096
                                    type: string
                                  field:
                                    description: field is a path, which by default
                                      must hold true. Of "a|b|0", the first that is
                                      present counts.
                                    maxLength: 512
                                    type: string
                                  ifPresent:
                                    description: ifPresent passes the check when its
                                      condition or field is absent.
                                    type: boolean
                                  not:
                                    description: not reverses the check.
                                    type: boolean
                                  present:
                                    description: present says whether the field must
                                      be there and not empty.
                                    type: boolean
                                  proves:
                                    description: |-
                                      proves, in failed or synced, says why a state that passes this check needs no generation: "Ended" if it is
                                      the end of a run, and "Comparison" if the tests compare all of the spec that the status depends on.
                                    enum:
                                    - Ended
                                    - Comparison
                                    type: string
                                  reasons:
                                    description: reasons are patterns, one of which
                                      the condition's reason must match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  severity:
                                    description: severity is the condition's.
                                    maxLength: 63
                                    type: string
                                  status:
                                    description: 'status is the condition''s, in quotes:
                                      "True" by default, or "*" for any.'
                                    maxLength: 63
                                    type: string
                                  values:
                                    description: values are patterns, one of which
                                      the field must match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                type: object
                              maxItems: 16
                              type: array
                              x-kubernetes-list-type: atomic
                            atLeast:
                              description: atLeast is another field, or a number,
                                that the field must reach.
                              maxLength: 512
                              type: string
                            condition:
                              description: condition is a pattern for a condition's
                                type. Of "A|B", the first that is present counts.
                              maxLength: 512
                              type: string
                            detail:
                              description: detail explains the state when this test
                                decides it. "{path}" stands for a field's value.
                              maxLength: 1024
                              type: string
                            detailExpression:
                              description: detailExpression gives the detail as a
                                CEL expression over "self" and "entry".
                              maxLength: 4096
                              type: string
                            equals:
                              description: equals is another field, or a number, that
                                the field must equal.
                              maxLength: 512
                              type: string
                            every:
                              description: |-
                                every leads to a list that must have entries, all of which pass. The test's paths then start at
                                the entry, unless they start with "self.", and its conditions are the entry's "conditions".
                              maxLength: 512
                              type: string
                            except:
                              description: except are patterns that neither the reason
                                nor the field may match.
                              items:
                                maxLength: 256
                                type: string
                              maxItems: 64
                              type: array
                              x-kubernetes-list-type: atomic
                            expression:
                              description: expression is CEL over "self" and "entry"
                                that must give true.
                              maxLength: 4096
                              type: string
                            field:
                              description: field is a path, which by default must
                                hold true. Of "a|b|0", the first that is present counts.
                              maxLength: 512
                              type: string
                            final:
                              description: final, in failed, says that the controller
                                has given up.
                              type: boolean
                            generationPath:
                              description: generationPath leads to a further generation
                                that this test's outcome is about.
                              maxLength: 512
                              type: string
                            ifPresent:
                              description: ifPresent passes the check when its condition
                                or field is absent.
                              type: boolean
                            inconclusive:
                              description: inconclusive, in failed or working, says
                                that the state shows the spec to be neither good nor
                                bad.
                              type: boolean
                            not:
                              description: not reverses the check.
                              type: boolean
                            or:
                              description: or holds checks that may pass in place
                                of the test's own.
                              items:
                                description: Check is about one condition, one field
                                  or one expression. In its patterns "*" stands for
                                  any text.
                                properties:
                                  atLeast:
                                    description: atLeast is another field, or a number,
                                      that the field must reach.
                                    maxLength: 512
                                    type: string
                                  condition:
                                    description: condition is a pattern for a condition's
                                      type. Of "A|B", the first that is present counts.
                                    maxLength: 512
                                    type: string
                                  equals:
                                    description: equals is another field, or a number,
                                      that the field must equal.
                                    maxLength: 512
                                    type: string
                                  except:
                                    description: except are patterns that neither
                                      the reason nor the field may match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  expression:
                                    description: expression is CEL over "self" and
                                      "entry" that must give true.
                                    maxLength: 4096
                                    type: string
                                  field:
                                    description: field is a path, which by default
                                      must hold true. Of "a|b|0", the first that is
                                      present counts.
                                    maxLength: 512
                                    type: string
                                  ifPresent:
                                    description: ifPresent passes the check when its
                                      condition or field is absent.
                                    type: boolean
                                  not:
                                    description: not reverses the check.
                                    type: boolean
                                  present:
                                    description: present says whether the field must
                                      be there and not empty.
                                    type: boolean
                                  proves:
                                    description: |-
                                      proves, in failed or synced, says why a state that passes this check needs no generation: "Ended" if it is
                                      the end of a run, and "Comparison" if the tests compare all of the spec that the status depends on.
                                    enum:
                                    - Ended
                                    - Comparison
                                    type: string
                                  reasons:
                                    description: reasons are patterns, one of which
                                      the condition's reason must match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                  severity:
                                    description: severity is the condition's.
                                    maxLength: 63
                                    type: string
                                  status:
                                    description: 'status is the condition''s, in quotes:
                                      "True" by default, or "*" for any.'
                                    maxLength: 63
                                    type: string
                                  values:
                                    description: values are patterns, one of which
                                      the field must match.
                                    items:
                                      maxLength: 256
                                      type: string
                                    maxItems: 64
                                    type: array
                                    x-kubernetes-list-type: atomic
                                type: object
                              maxItems: 16
                              type: array
                              x-kubernetes-list-type: atomic
                            present:
                              description: present says whether the field must be
                                there and not empty.
                              type: boolean
                            proves:
                              description: |-
                                proves, in failed or synced, says why a state that passes this check needs no generation: "Ended" if it is
                                the end of a run, and "Comparison" if the tests compare all of the spec that the status depends on.
                              enum:
                              - Ended
                              - Comparison
                              type: string
                            reasons:
                              description: reasons are patterns, one of which the
                                condition's reason must match.
                              items:
                                maxLength: 256
                                type: string
                              maxItems: 64
                              type: array
                              x-kubernetes-list-type: atomic
                            retry:
                              description: |-
                                retry, in failed, says how long the failure stays on show after its cause has been fixed. In
                                synced, its minSeconds say how long a success without proof can outlast a change.
                              properties:
                                maxSeconds:
                                  description: maxSeconds is the longest pause of
                                    a back-off, at most 3600.
                                  format: int32
                                  type: integer
                                minSeconds:
                                  description: minSeconds is the pause after a first
                                    failure, at most 3600.
                                  format: int32
                                  type: integer
                              type: object
                            severity:
                              description: severity is the condition's.
                              maxLength: 63
                              type: string
                            since:
                              description: |-
                                since leads to the time at which the state that this test finds began, in place of its condition's
                                lastTransitionTime. Of "a|b", and of a list's entries, the first that is present counts.
                              maxLength: 512
                              type: string
                            some:
                              description: some is like every, for a list in which
                                one entry must pass.
                              maxLength: 512
                              type: string
                            status:
                              description: 'status is the condition''s, in quotes:
                                "True" by default, or "*" for any.'
                              maxLength: 63
                              type: string
                            unlessSynced:
                              description: unlessSynced, in suspended, says that a
                                paused object which proves its spec to be in effect
                                is synced.
                              type: boolean
                            values:
                              description: values are patterns, one of which the field
                                must match.
                              items:
                                maxLength: 256
                                type: string
                              maxItems: 64
                              type: array
                              x-kubernetes-list-type: atomic
                            where:
                              description: where is a CEL expression over "self" and
                                "entry" that picks the entries that count.
                              maxLength: 4096
                              type: string
                          type: object
                        maxItems: 32
                        type: array
                        x-kubernetes-list-type: atomic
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
                      observedRevisionPath:
                        description: observedRevisionPath leads to the revision that
                          phase and detail describe.
                        maxLength: 512
                        type: string
                      phasePath:
                        description: phasePath leads to the phase. It is required
                          from verbosity "phase" on.
                        maxLength: 512
                        type: string
                      revisionPath:
                        description: revisionPath leads to the last revision that
                          was synced with success, such as a commit.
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
                    description: type is the source of the state. Only "status" and
                      "ownedCondition" are writable.
                    enum:
                    - status
                    - annotation
                    - conditions
                    - cel
                    - rules
                    - auto
                    - ownedCondition
                    type: string
                  verbosity:
                    description: |-
                      verbosity says which fields are carried: "generation", "phase" or "detail", each including
                      the ones before it. The types "status" and "annotation" require it, and the others default to "detail".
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
                - message: rulesConfig is required for type rules, and allowed for
                    no other type
                  rule: has(self.rulesConfig) == (self.type == 'rules')
                - message: ownedConditionConfig is required for type ownedCondition,
                    and allowed for no other type
                  rule: has(self.ownedConditionConfig) == (self.type == 'ownedCondition')
                - message: 'verbosity is required for types status and annotation:
                    set generation, phase or detail'
                  rule: has(self.verbosity) || !(self.type in ['status', 'annotation'])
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
                description: conditions holds "Ready", whose message says how to fix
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
              servedKinds:
                description: servedKinds counts the kinds that the binding serves.
                format: int32
                type: integer
              unservedKinds:
                description: unservedKinds names the selected kinds that the binding
                  cannot serve, up to the first 100.
                items:
                  description: UnservedKind is a kind that a binding selects and cannot
                    serve.
                  properties:
                    message:
                      description: message says how to fix it.
                      type: string
                    reason:
                      description: reason is one of the Ready condition's reasons.
                      type: string
                    resource:
                      description: resource is the kind's "<plural>.<group>".
                      type: string
                  required:
                  - message
                  - reason
                  - resource
                  type: object
                maxItems: 100
                type: array
                x-kubernetes-list-type: atomic
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
