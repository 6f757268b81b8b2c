apiVersion: v2
name: migrating
version: 1.0.0
