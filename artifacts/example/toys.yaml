# A plain apply creates these without their status. Apply again with --server-side --subresource status.
apiVersion: example.com/v1
kind: Toy
metadata: {name: robot, namespace: demo}
spec: {color: silver}
status:
  owner: nursery
---
apiVersion: example.com/v1
kind: Toy
metadata: {name: ball, namespace: demo}
spec: {color: red}
status:
  owner: garden
  syncStatus: {lastSyncedGeneration: 1, phase: Finished, detail: ""}
---
apiVersion: example.com/v1
kind: Toy
metadata: {name: kite, namespace: demo}
spec: {color: blue}
status:
  owner: garden
  syncStatus: {phase: Error, detail: push rejected}
---
apiVersion: example.com/v1
kind: Toy
metadata: {name: train, namespace: demo}
spec: {color: green}
status:
  owner: nursery
  syncStatus: {phase: Progressing, detail: uploading}
