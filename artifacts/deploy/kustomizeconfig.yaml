# Makes the FlowSchema follow the service account into another namespace.
namespace:
- kind: FlowSchema
  path: spec/rules/subjects/serviceAccount/namespace
