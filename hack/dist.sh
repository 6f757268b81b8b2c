#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
version=$1 ldflags=$2
shift 2

rm -rf dist
for platform in "$@"; do
  name=syncstate_${version}_${platform/\//_}
  echo "Building $name: about 4 minutes on two cores with a cold cache." >&2
  GOOS=${platform%/*} GOARCH=${platform#*/} go build -ldflags "$ldflags" -o "dist/$name/" ./cmd/...
  ln -s kubectl-syncstate "dist/$name/kubectl_complete-syncstate"
  cp -R LICENSE README.md artifacts docs "dist/$name/"
  tar -C dist -czf "dist/$name.tar.gz" "$name"
  rm -r "dist/$name"
done

cd dist
if command -v sha256sum >/dev/null; then sha256sum -- *.tar.gz; else shasum -a 256 -- *.tar.gz; fi >SHA256SUMS
