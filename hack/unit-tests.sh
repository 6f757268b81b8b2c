#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

race=(-race)
if [[ $(go env GOOS) != darwin ]]; then
  if command -v "$(go env CC)" >/dev/null; then
    export CGO_ENABLED=1
  elif [[ -n ${CI:-} ]]; then
    echo "The race detector needs a C compiler: install gcc." >&2
    exit 1
  else
    echo "WARNING: every unit test runs, but WITHOUT the race detector, which needs a C compiler: install gcc." >&2
    race=(-race=false)
  fi
fi
# Only packages that have tests: the rest would be compiled for the race detector to no purpose.
go list -f '{{if or .TestGoFiles .XTestGoFiles}}{{.ImportPath}}{{end}}' ./... | xargs go test -timeout=15m -shuffle=on "${race[@]}" "$@"
go -C kstatus test -timeout=5m "${race[@]}" ./internal/...
go -C test test -timeout=5m "${race[@]}" ./soak/audit
