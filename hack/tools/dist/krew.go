package main

import (
	"fmt"
	"os"
	"path/filepath"
)

const (
	krewHead = `apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: syncstate
spec:
  version: v%s
  homepage: https://github.com/syncstate/syncstate
  shortDescription: See and wait for whether objects are synced
  description: |
    Says whether the latest spec of an object of any kind has been synced, waits
    until it has, and explains why it has not. It works with or without the
    syncstate server in the cluster.
  platforms:
`
	krewPlatform = `  - selector:
      matchLabels: {os: %s, arch: %s}
    uri: %q
    sha256: %q
    files:
    - {from: "*/%[5]s", to: .}
    - {from: "*/LICENSE", to: .}
    bin: %[5]s
`
)

// writeKrewManifest names the file for the plugin, as krew requires.
func (r *release) writeKrewManifest() error {
	manifest := fmt.Appendf(nil, krewHead, r.semanticVersion())
	for _, p := range r.platforms {
		sum, err := r.checksum(r.archiveFile(p))
		if err != nil {
			return err
		}
		program := "kubectl-syncstate"
		if p.os == "windows" {
			program += ".exe"
		}
		manifest = fmt.Appendf(manifest, krewPlatform, p.os, p.arch, r.downloadURL+"/"+r.archiveFile(p), sum, program)
	}
	return os.WriteFile(filepath.Join(r.out, "syncstate.yaml"), manifest, 0o644)
}
