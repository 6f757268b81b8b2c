- name: a claim
  categories: [claim]
  object: {apiVersion: example.com/v1, kind: Store, metadata: {name: a, namespace: shop}, spec: {resourceRef: {apiVersion: example.com/v1, kind: XStore, name: a-x7}}}
  want: [Deploys XStore.example.com shop/a-x7]
- name: a namespaced composite
  categories: [composite]
  object:
    apiVersion: example.com/v1
    kind: App
    metadata: {name: a, namespace: shop}
    spec: {crossplane: {resourceRefs: [{apiVersion: apps/v1, kind: Deployment, name: a-b2}, {apiVersion: v1, kind: Service, name: a-c3}]}}
  want: [Deploys Deployment.apps shop/a-b2, Deploys Service shop/a-c3]
