package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"
)

// writeChart packages the chart with the release's image as its default.
func (r *release) writeChart() error {
	dir := filepath.Join(r.work, "chart")
	if err := os.CopyFS(dir, os.DirFS("artifacts/chart")); err != nil {
		return err
	}
	// The line is replaced as text, which keeps the comments that `helm show values` prints.
	valuesFile, line := filepath.Join(dir, "values.yaml"), []byte("\n  repository: syncstate\n")
	values, err := os.ReadFile(valuesFile)
	if err != nil {
		return err
	}
	if !bytes.Contains(values, line) {
		return fmt.Errorf("artifacts/chart/values.yaml lacks the line %q", line)
	}
	values = bytes.Replace(values, line, fmt.Appendf(nil, "\n  repository: %q\n", r.imageRepository), 1)
	if err := errors.Join(os.WriteFile(valuesFile, values, 0o644), copyInto(dir, "LICENSE")); err != nil {
		return err
	}
	return run(nil, "helm", "package", dir, "--destination", r.out, "--version", r.semanticVersion(), "--app-version", r.version)
}

const installOverlay = `
resources: [artifacts/deploy]
components: [artifacts/components/workloads]
images: [{name: syncstate, newName: %q, newTag: %q}]
`

// writeInstallManifest renders what the chart installs by default, and its namespace.
func (r *release) writeInstallManifest() error {
	dir := filepath.Join(r.work, "overlay")
	if err := os.CopyFS(filepath.Join(dir, "artifacts"), os.DirFS("artifacts")); err != nil {
		return err
	}
	overlay := fmt.Appendf(nil, installOverlay, r.imageRepository, r.version)
	if err := os.WriteFile(filepath.Join(dir, "kustomization.yaml"), overlay, 0o644); err != nil {
		return err
	}
	options := krusty.MakeDefaultOptions()
	// This is kubectl's order, in which the namespace comes first.
	options.Reorder = krusty.ReorderOptionLegacy
	objects, err := krusty.MakeKustomizer(options).Run(filesys.MakeFsOnDisk(), dir)
	if err != nil {
		return err
	}
	manifest, err := objects.AsYaml()
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(r.out, "install.yaml"), manifest, 0o644)
}
