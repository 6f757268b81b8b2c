title: Knative
members:
- Broker.eventing.knative.dev
- Trigger.eventing.knative.dev
- Channel.messaging.knative.dev
- Subscription.messaging.knative.dev
entries:
- group: serving.knative.dev
  kinds: [Service]
  proof: Generation
  rules:
    failed:
    - condition: ConfigurationsReady
      status: "False"
      # A revision that waits for the cluster to grow is called failed, and only the scheduler's words tell.
      and:
      - &scheduled {expression: '!self.status.conditions.exists(c, c.?message.orValue("").matches("nodes (are )?available"))'}
    - {condition: RoutesReady, status: "False", except: [RevisionMissing]}
    # The Route goes on reporting a failed first revision until it notices that a later one is ready. A revision
    # that the traffic block names is another matter, and only the message tells the two apart.
    - some: status.conditions
      field: message
      values: ["Revision *"]
      and:
      - {field: type, values: [RoutesReady]}
      - {field: status, values: ["False"]}
      - {field: self.status.latestReadyRevisionName, equals: self.status.latestCreatedRevisionName}
      detail: "{message}"
    working:
    - {condition: ConfigurationsReady, status: Unknown, or: [{condition: ConfigurationsReady, status: "False"}]}
    synced:
    - {condition: Ready}
- group: serving.knative.dev
  kinds: [Configuration, Revision, Route, DomainMapping]
  proof: Generation
  rules:
    failed:
    # An unschedulable revision may be waiting for the cluster to grow.
    - {condition: Ready, status: "False", except: [Unschedulable], and: [*scheduled]}
    synced:
    - {condition: Ready}
- group: caching.internal.knative.dev
  kinds: [Image]
  proof: Existence
- group: networking.internal.knative.dev
  kinds: [ClusterDomainClaim]
  proof: Existence
- group: "*.knative.dev"
  proof: Generation
  notes: ["An object whose broker, channel or sink is missing is Progressing, since that may be created next."]
  rules:
    failed:
    # Eventing also says False while a dependency or an adapter's pods are not there yet.
    - condition: Ready
      status: "False"
      reasons: ["*Fail*", "*Error*", "*Invalid*", "*NotOwned"]
      except: [NewObservedGenFailure, "*ResolveFailed"]
    synced:
    - {condition: Ready}
