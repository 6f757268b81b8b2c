#!/usr/bin/env bash
# go test takes one fuzzer at a time.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

grep -r --include='*_test.go' -oE '^func Fuzz[A-Za-z]+' internal pkg | while IFS=': ' read -r file _ name; do
  go test -run '^$' -fuzz "^$name\$" -fuzztime "${FUZZTIME:-20s}" "./$(dirname "$file")"
done
