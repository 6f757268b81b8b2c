#!/usr/bin/env bash
# Runs a pinned golangci-lint, which is installed on first use.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

version=2.12.2
prefix=${SYNCSTATE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/syncstate}/golangci-lint-$version
if [[ ! -x $prefix/bin/golangci-lint ]]; then
  if command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "golangci-lint=$version"
  else
    echo "Building golangci-lint $version, once." >&2
    GOBIN=$prefix/bin go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$version"
  fi
fi
status=0
for module in . kstatus test; do
  (cd $module && "$prefix/bin/golangci-lint" run "$@") || status=$?
done
(cd hack/tools && "$prefix/bin/golangci-lint" run "$@" ./dist) || status=$?
exit $status
