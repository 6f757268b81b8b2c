# Recorded by `make test-operators RECORD=1`. DO NOT EDIT.
release: "external-secrets 0.16.2"
acts:
- name: "create"
  want: Succeeds
  began: "2026-12-31T08:48:41.657Z"
  writes:
  - {"at":"2026-12-31T08:48:41.662Z","patch":{"apiVersion":"external-secrets.io/v1","kind":"ExternalSecret","metadata":{"creationTimestamp":"2026-12-31T08:48:41Z","generation":1,"managedFields":[{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T08:48:41Z"}],"name":"shop","namespace":"external-secrets-force-sync","resourceVersion":"453","uid":"2a38265c-80d0-4d35-a1de-e88295d8de42"},"spec":{"data":[{"remoteRef":{"conversionStrategy":"Default","decodingStrategy":"None","key":"key","metadataPolicy":"None"},"secretKey":"value"}],"refreshInterval":"1h","secretStoreRef":{"name":"shop"},"target":{"creationPolicy":"Owner","deletionPolicy":"Retain"}}}}
  - {"at":"2026-12-31T08:48:41.698Z","live":true,"patch":{"metadata":{"managedFields":[{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:binding":{},"f:conditions":{},"f:refreshTime":{},"f:syncedResourceVersion":{}}},"manager":"external-secrets","operation":"Update","subresource":"status","time":"2026-12-31T08:48:41Z"},{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T08:48:41Z"}],"resourceVersion":"455"},"status":{"binding":{"name":"shop"},"conditions":[{"lastTransitionTime":"2026-12-31T08:48:41Z","message":"secret synced","reason":"SecretSynced","status":"True","type":"Ready"}],"refreshTime":"2026-12-31T08:48:41Z","syncedResourceVersion":"1-f47fe3c0b255b6dd8047cdffa772587bb829efe7a1cb70febeda2eb2"}}}
- name: "force a sync"
  want: Succeeds
  began: "2026-12-31T08:48:42.664Z"
  writes:
  - {"at":"2026-12-31T08:48:42.672Z","patch":{"metadata":{"annotations":{"force-sync":"1"},"managedFields":[{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:binding":{},"f:conditions":{},"f:refreshTime":{},"f:syncedResourceVersion":{}}},"manager":"external-secrets","operation":"Update","subresource":"status","time":"2026-12-31T08:48:41Z"},{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T08:48:41Z"},{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:force-sync":{}}}},"manager":"tool","operation":"Update","time":"2026-12-31T08:48:42Z"}],"resourceVersion":"489"}}}
  - {"at":"2026-12-31T08:48:42.704Z","live":true,"patch":{"metadata":{"managedFields":[{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T08:48:41Z"},{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:binding":{},"f:conditions":{},"f:refreshTime":{},"f:syncedResourceVersion":{}}},"manager":"external-secrets","operation":"Update","subresource":"status","time":"2026-12-31T08:48:42Z"},{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:force-sync":{}}}},"manager":"tool","operation":"Update","time":"2026-12-31T08:48:42Z"}],"resourceVersion":"492"},"status":{"refreshTime":"2026-12-31T08:48:42Z","syncedResourceVersion":"1-3cb9936e04320bcee317a9aaadf651af57f2be9c1e224eca5ace6f9f"}}}
- name: "label"
  want: Succeeds
  began: "2026-12-31T08:48:42.927Z"
  writes:
  - {"at":"2026-12-31T08:48:42.941Z","patch":{"metadata":{"labels":{"app":"shop","team":"shop"},"managedFields":[{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:binding":{},"f:conditions":{},"f:refreshTime":{},"f:syncedResourceVersion":{}}},"manager":"external-secrets","operation":"Update","subresource":"status","time":"2026-12-31T08:48:42Z"},{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:app":{},"f:team":{}}},"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T08:48:42Z"},{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:force-sync":{}}}},"manager":"tool","operation":"Update","time":"2026-12-31T08:48:42Z"}],"resourceVersion":"497"}}}
  - {"at":"2026-12-31T08:48:42.97Z","live":true,"patch":{"metadata":{"resourceVersion":"500"},"status":{"syncedResourceVersion":"1-4908f80ea9cfcd083db5faa1519995e6f9614e61db270ba2c39f051d"}}}
- name: "delete"
  want: Vanishes
  began: "2026-12-31T08:48:43.054Z"
  writes:
  - {"at":"2026-12-31T08:48:43.058Z","live":true}
