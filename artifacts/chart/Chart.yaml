apiVersion: v2
name: syncstate
description: An aggregated API that says, for any kind, whether an object's latest spec has been synced.
type: application
# make dist sets both versions.
version: 0.0.0-dev
appVersion: dev
kubeVersion: ">=1.30.0-0"
home: https://github.com/syncstate/syncstate
annotations:
  artifacthub.io/license: Apache-2.0
