# SyncStateBindings that are fixed at start-up. Most clusters leave this empty, and apply theirs to the cluster.
apiVersion: v1
kind: List
items: []
