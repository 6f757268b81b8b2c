# Recorded by `make test-operators RECORD=1`. DO NOT EDIT.
release: "external-secrets 0.16.2"
acts:
- name: "create"
  want: Succeeds
  began: "2026-12-31T06:40:55.499Z"
  writes:
  - {"at":"2026-12-31T06:40:55.503Z","patch":{"apiVersion":"external-secrets.io/v1","kind":"ExternalSecret","metadata":{"creationTimestamp":"2026-12-31T06:40:55Z","generation":1,"managedFields":[{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T06:40:55Z"}],"name":"shop","namespace":"external-secrets-externalsecret","resourceVersion":"408","uid":"9bfd6a57-7c48-4673-9383-6e7856efca1a"},"spec":{"data":[{"remoteRef":{"conversionStrategy":"Default","decodingStrategy":"None","key":"first","metadataPolicy":"None"},"secretKey":"value"}],"refreshInterval":"1h","secretStoreRef":{"name":"shop"},"target":{"creationPolicy":"Owner","deletionPolicy":"Retain"}}}}
  - {"at":"2026-12-31T06:40:55.533Z","live":true,"patch":{"metadata":{"managedFields":[{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:binding":{},"f:conditions":{},"f:refreshTime":{},"f:syncedResourceVersion":{}}},"manager":"external-secrets","operation":"Update","subresource":"status","time":"2026-12-31T06:40:55Z"},{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T06:40:55Z"}],"resourceVersion":"411"},"status":{"binding":{"name":"shop"},"conditions":[{"lastTransitionTime":"2026-12-31T06:40:55Z","message":"secret synced","reason":"SecretSynced","status":"True","type":"Ready"}],"refreshTime":"2026-12-31T06:40:55Z","syncedResourceVersion":"1-f47fe3c0b255b6dd8047cdffa772587bb829efe7a1cb70febeda2eb2"}}}
- name: "healthy edit"
  want: Succeeds
  began: "2026-12-31T06:40:56.505Z"
  writes:
  - {"at":"2026-12-31T06:40:56.515Z","patch":{"metadata":{"generation":2,"managedFields":[{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:binding":{},"f:conditions":{},"f:refreshTime":{},"f:syncedResourceVersion":{}}},"manager":"external-secrets","operation":"Update","subresource":"status","time":"2026-12-31T06:40:55Z"},{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T06:40:56Z"}],"resourceVersion":"414"},"spec":{"data":[{"remoteRef":{"conversionStrategy":"Default","decodingStrategy":"None","key":"second","metadataPolicy":"None"},"secretKey":"value"}]}}}
  - {"at":"2026-12-31T06:40:56.54Z","live":true,"patch":{"metadata":{"managedFields":[{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:binding":{},"f:conditions":{},"f:refreshTime":{},"f:syncedResourceVersion":{}}},"manager":"external-secrets","operation":"Update","subresource":"status","time":"2026-12-31T06:40:56Z"},{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T06:40:56Z"}],"resourceVersion":"416"},"status":{"refreshTime":"2026-12-31T06:40:56Z","syncedResourceVersion":"2-f47fe3c0b255b6dd8047cdffa772587bb829efe7a1cb70febeda2eb2"}}}
- name: "idle edit"
  want: Succeeds
  began: "2026-12-31T06:40:56.611Z"
  writes:
  - {"at":"2026-12-31T06:40:56.617Z","live":true,"patch":{"metadata":{"generation":3,"resourceVersion":"418"},"spec":{"refreshInterval":"2h"}}}
  - {"at":"2026-12-31T06:40:56.635Z","live":true,"patch":{"metadata":{"resourceVersion":"419"},"status":{"syncedResourceVersion":"3-f47fe3c0b255b6dd8047cdffa772587bb829efe7a1cb70febeda2eb2"}}}
- name: "broken edit"
  want: Fails
  began: "2026-12-31T06:40:56.713Z"
  writes:
  - {"at":"2026-12-31T06:40:56.719Z","patch":{"metadata":{"generation":4,"resourceVersion":"420"},"spec":{"data":[{"remoteRef":{"conversionStrategy":"Default","decodingStrategy":"None","key":"missing","metadataPolicy":"None"},"secretKey":"value"}]}}}
  - {"at":"2026-12-31T06:40:56.732Z","patch":{"metadata":{"resourceVersion":"422"},"status":{"conditions":[{"lastTransitionTime":"2026-12-31T06:40:56Z","message":"could not get secret data from provider","reason":"SecretSyncedError","status":"False","type":"Ready"}]}}}
- name: "fix"
  want: Recovers
  began: "2026-12-31T06:41:07.085Z"
  writes:
  - {"at":"2026-12-31T06:41:07.09Z","patch":{"metadata":{"generation":5,"managedFields":[{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:binding":{},"f:conditions":{},"f:refreshTime":{},"f:syncedResourceVersion":{}}},"manager":"external-secrets","operation":"Update","subresource":"status","time":"2026-12-31T06:40:56Z"},{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T06:41:07Z"}],"resourceVersion":"428"},"spec":{"data":[{"remoteRef":{"conversionStrategy":"Default","decodingStrategy":"None","key":"third","metadataPolicy":"None"},"secretKey":"value"}]}}}
  - {"at":"2026-12-31T06:41:07.117Z","live":true,"patch":{"metadata":{"managedFields":[{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:binding":{},"f:conditions":{},"f:refreshTime":{},"f:syncedResourceVersion":{}}},"manager":"external-secrets","operation":"Update","subresource":"status","time":"2026-12-31T06:41:07Z"},{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T06:41:07Z"}],"resourceVersion":"432"},"status":{"conditions":[{"lastTransitionTime":"2026-12-31T06:41:07Z","message":"secret synced","reason":"SecretSynced","status":"True","type":"Ready"}],"refreshTime":"2026-12-31T06:41:07Z","syncedResourceVersion":"5-f47fe3c0b255b6dd8047cdffa772587bb829efe7a1cb70febeda2eb2"}}}
- name: "name a missing key"
  want: Fails
  began: "2026-12-31T06:41:07.175Z"
  writes:
  - {"at":"2026-12-31T06:41:07.181Z","patch":{"metadata":{"generation":6,"resourceVersion":"433"},"spec":{"data":[{"remoteRef":{"conversionStrategy":"Default","decodingStrategy":"None","key":"late","metadataPolicy":"None"},"secretKey":"value"}]}}}
  - {"at":"2026-12-31T06:41:07.227Z","patch":{"metadata":{"resourceVersion":"435"},"status":{"conditions":[{"lastTransitionTime":"2026-12-31T06:41:07Z","message":"could not get secret data from provider","reason":"SecretSyncedError","status":"False","type":"Ready"}]}}}
- name: "retry"
  want: Recovers
  continues: true
  began: "2026-12-31T06:41:17.56Z"
  writes:
  - {"at":"2026-12-31T06:41:32.235Z","live":true,"patch":{"metadata":{"managedFields":[{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T06:41:07Z"},{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:binding":{},"f:conditions":{},"f:refreshTime":{},"f:syncedResourceVersion":{}}},"manager":"external-secrets","operation":"Update","subresource":"status","time":"2026-12-31T06:41:32Z"}],"resourceVersion":"450"},"status":{"conditions":[{"lastTransitionTime":"2026-12-31T06:41:32Z","message":"secret synced","reason":"SecretSynced","status":"True","type":"Ready"}],"refreshTime":"2026-12-31T06:41:32Z","syncedResourceVersion":"6-f47fe3c0b255b6dd8047cdffa772587bb829efe7a1cb70febeda2eb2"}}}
- name: "suspend"
  want: Waits
  began: "2026-12-31T06:41:32.305Z"
  writes:
  - {"at":"2026-12-31T06:41:32.314Z","patch":{"metadata":{"generation":7,"managedFields":[{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:binding":{},"f:conditions":{},"f:refreshTime":{},"f:syncedResourceVersion":{}}},"manager":"external-secrets","operation":"Update","subresource":"status","time":"2026-12-31T06:41:32Z"},{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T06:41:32Z"}],"resourceVersion":"451"},"spec":{"data":[{"remoteRef":{"conversionStrategy":"Default","decodingStrategy":"None","key":"first","metadataPolicy":"None"},"secretKey":"value"}],"refreshPolicy":"CreatedOnce"}}}
- name: "resume"
  want: Succeeds
  began: "2026-12-31T06:41:47.503Z"
  writes:
  - {"at":"2026-12-31T06:41:47.513Z","patch":{"metadata":{"generation":8,"managedFields":[{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:binding":{},"f:conditions":{},"f:refreshTime":{},"f:syncedResourceVersion":{}}},"manager":"external-secrets","operation":"Update","subresource":"status","time":"2026-12-31T06:41:32Z"},{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T06:41:47Z"}],"resourceVersion":"454"},"spec":{"refreshPolicy":"Periodic"}}}
  - {"at":"2026-12-31T06:41:47.553Z","live":true,"patch":{"metadata":{"managedFields":[{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{".":{},"f:binding":{},"f:conditions":{},"f:refreshTime":{},"f:syncedResourceVersion":{}}},"manager":"external-secrets","operation":"Update","subresource":"status","time":"2026-12-31T06:41:47Z"},{"apiVersion":"external-secrets.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{}},"manager":"story","operation":"Update","time":"2026-12-31T06:41:47Z"}],"resourceVersion":"456"},"status":{"refreshTime":"2026-12-31T06:41:47Z","syncedResourceVersion":"8-f47fe3c0b255b6dd8047cdffa772587bb829efe7a1cb70febeda2eb2"}}}
- name: "find nothing"
  want: Waits
  began: "2026-12-31T06:41:47.674Z"
  writes:
  - {"at":"2026-12-31T06:41:47.678Z","patch":{"metadata":{"generation":9,"resourceVersion":"458"},"spec":{"data":null,"dataFrom":[{"find":{"conversionStrategy":"Default","decodingStrategy":"None","name":{"regexp":"nothing"}}}]}}}
  - {"at":"2026-12-31T06:41:47.699Z","patch":{"metadata":{"resourceVersion":"459"},"status":{"conditions":[{"lastTransitionTime":"2026-12-31T06:41:32Z","message":"secret retained due to DeletionPolicy=Retain","reason":"SecretSynced","status":"True","type":"Ready"}],"syncedResourceVersion":"9-f47fe3c0b255b6dd8047cdffa772587bb829efe7a1cb70febeda2eb2"}}}
- name: "delete"
  want: Vanishes
  began: "2026-12-31T06:42:02.926Z"
  writes:
  - {"at":"2026-12-31T06:42:02.934Z","live":true}
