#!/usr/bin/env bash
# Regenerates in a copy of the tree, and fails if that changes anything.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
parts=(go.mod go.sum artifacts docs hack internal pkg)
(cd "$root" && cp -R "${parts[@]}" "$copy")

GOBIN=$root/.local/tools "$copy/hack/update-codegen.sh"
for part in "${parts[@]}"; do
  diff -ru "$root/$part" "$copy/$part" || {
    echo "Generated files are out of date: run make generate." >&2
    exit 1
  }
done
