# Recorded by `make test-operators RECORD=1`. DO NOT EDIT.
release: "cert-manager 1.21.3"
acts:
- name: "create before its Secret"
  want: Waits
  began: "2026-12-31T06:23:31.195Z"
  writes:
  - {"at":"2026-12-31T06:23:31.506Z","patch":{"apiVersion":"cert-manager.io/v1","kind":"Issuer","metadata":{"creationTimestamp":"2026-12-31T06:23:31Z","generation":1,"managedFields":[{"apiVersion":"cert-manager.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T06:23:31Z"}],"name":"late","namespace":"cert-manager-issuer","resourceVersion":"679","uid":"d2a3e27b-1804-425b-9669-79eaa15d5dff"},"spec":{"ca":{"secretName":"late"}}}}
  - {"at":"2026-12-31T06:23:31.749Z","patch":{"metadata":{"managedFields":[{"apiVersion":"cert-manager.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{}}},"manager":"cert-manager-issuers","operation":"Update","subresource":"status","time":"2026-12-31T06:23:31Z"},{"apiVersion":"cert-manager.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T06:23:31Z"}],"resourceVersion":"686"},"status":{"conditions":[{"lastTransitionTime":"2026-12-31T06:23:31Z","message":"Error getting keypair for CA issuer: secrets \"late\" not found","observedGeneration":1,"reason":"ErrGetKeyPair","status":"False","type":"Ready"}]}}}
- name: "add the Secret"
  want: Succeeds
  continues: true
  began: "2026-12-31T06:23:48.789Z"
  writes:
  - {"at":"2026-12-31T06:23:51.14Z","live":true,"patch":{"metadata":{"managedFields":[{"apiVersion":"cert-manager.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T06:23:31Z"},{"apiVersion":"cert-manager.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{}}},"manager":"cert-manager-issuers","operation":"Update","subresource":"status","time":"2026-12-31T06:23:50Z"}],"resourceVersion":"1301"},"status":{"conditions":[{"lastTransitionTime":"2026-12-31T06:23:50Z","message":"Signing CA verified","observedGeneration":1,"reason":"KeyPairVerified","status":"True","type":"Ready"}]}}}
- name: "idle edit"
  want: Succeeds
  began: "2026-12-31T06:23:52.136Z"
  writes:
  - {"at":"2026-12-31T06:23:52.28Z","live":true,"patch":{"metadata":{"generation":2,"managedFields":[{"apiVersion":"cert-manager.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{}}},"manager":"cert-manager-issuers","operation":"Update","subresource":"status","time":"2026-12-31T06:23:50Z"},{"apiVersion":"cert-manager.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T06:23:52Z"}],"resourceVersion":"1345"},"spec":{"ca":{"ocspServers":["http://ocsp.example"]}}}}
  - {"at":"2026-12-31T06:23:52.785Z","live":true,"patch":{"metadata":{"managedFields":[{"apiVersion":"cert-manager.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{}}},"manager":"cert-manager-issuers","operation":"Update","subresource":"status","time":"2026-12-31T06:23:52Z"},{"apiVersion":"cert-manager.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T06:23:52Z"}],"resourceVersion":"1361"},"status":{"conditions":[{"lastTransitionTime":"2026-12-31T06:23:50Z","message":"Signing CA verified","observedGeneration":2,"reason":"KeyPairVerified","status":"True","type":"Ready"}]}}}
- name: "broken edit"
  want: Fails
  began: "2026-12-31T06:23:53.431Z"
  writes:
  - {"at":"2026-12-31T06:23:53.492Z","patch":{"metadata":{"generation":3,"managedFields":[{"apiVersion":"cert-manager.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{}}},"manager":"cert-manager-issuers","operation":"Update","subresource":"status","time":"2026-12-31T06:23:52Z"},{"apiVersion":"cert-manager.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T06:23:53Z"}],"resourceVersion":"1377"},"spec":{"ca":{"secretName":"leaf"}}}}
  - {"at":"2026-12-31T06:23:53.706Z","patch":{"metadata":{"managedFields":[{"apiVersion":"cert-manager.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{}}},"manager":"cert-manager-issuers","operation":"Update","subresource":"status","time":"2026-12-31T06:23:53Z"},{"apiVersion":"cert-manager.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T06:23:53Z"}],"resourceVersion":"1381"},"status":{"conditions":[{"lastTransitionTime":"2026-12-31T06:23:53Z","message":"Error getting keypair for CA issuer: certificate is not a CA","observedGeneration":3,"reason":"ErrInvalidKeyPair","status":"False","type":"Ready"}]}}}
- name: "fix"
  want: Recovers
  began: "2026-12-31T06:24:07.499Z"
  writes:
  - {"at":"2026-12-31T06:24:07.735Z","live":true,"patch":{"metadata":{"generation":4,"managedFields":[{"apiVersion":"cert-manager.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{}}},"manager":"cert-manager-issuers","operation":"Update","subresource":"status","time":"2026-12-31T06:23:53Z"},{"apiVersion":"cert-manager.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T06:24:07Z"}],"resourceVersion":"1742"},"spec":{"ca":{"secretName":"sound"}}}}
  - {"at":"2026-12-31T06:24:08.368Z","live":true,"patch":{"metadata":{"managedFields":[{"apiVersion":"cert-manager.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T06:24:07Z"},{"apiVersion":"cert-manager.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:conditions":{}}},"manager":"cert-manager-issuers","operation":"Update","subresource":"status","time":"2026-12-31T06:24:08Z"}],"resourceVersion":"1759"},"status":{"conditions":[{"lastTransitionTime":"2026-12-31T06:24:08Z","message":"Signing CA verified","observedGeneration":4,"reason":"KeyPairVerified","status":"True","type":"Ready"}]}}}
- name: "delete"
  want: Vanishes
  began: "2026-12-31T06:24:09.851Z"
  writes:
  - {"at":"2026-12-31T06:24:10.17Z","live":true}
