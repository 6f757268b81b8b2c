#!/usr/bin/env bash
# The script of action.yml: installs the plugin from a release, waits, and adds the report to the job's summary.
# It must run on macOS's bash 3.2.
set -euo pipefail

fail() {
  echo "::error::syncstate: $1"
  exit 1
}

# Sets the array args from the lines of the input.
read_arguments() {
  local line flag_and_value='^(--?[a-zA-Z][a-zA-Z0-9-]*)[[:space:]]+(.*)$'
  args=()
  while IFS=$' \t\r' read -r line; do
    if [[ $line =~ $flag_and_value ]]; then
      args+=("${BASH_REMATCH[1]}" "${BASH_REMATCH[2]}")
    elif [[ -n $line ]]; then
      args+=("$line")
    fi
  done <<<"$INPUT_ARGS"
  ((${#args[@]})) || fail "the input args is empty: say what to wait for, such as -f app.yaml"
}

platform() {
  case "$RUNNER_OS/$RUNNER_ARCH" in
  Linux/X64) echo linux_amd64 ;;
  Linux/ARM64) echo linux_arm64 ;;
  macOS/X64) echo darwin_amd64 ;;
  macOS/ARM64) echo darwin_arm64 ;;
  *) return 1 ;;
  esac
}

download() {
  curl --fail --silent --show-error --location --globoff --proto =https,http --proto-redir =https --retry 3 --max-time 300 \
    --output "$work/$1" --url "${INPUT_DOWNLOAD_URL%/}/$version/$1" ||
    fail "cannot download $1: set the input version to a release, and check download-url"
}

checksum() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1
}

install_plugin() {
  local name want
  version=${INPUT_VERSION:-$ACTION_REF}
  [[ $version =~ ^[a-zA-Z0-9_][a-zA-Z0-9_.-]*$ ]] || fail "set the input version to a release, such as v1.0.0"
  name=syncstate_${version}_$(platform) || fail "this action runs on Linux and macOS, on X64 and ARM64: choose such a runner"

  download "$name.tar.gz"
  want=$(tr 'A-F' 'a-f' <<<"$INPUT_SHA256")
  if [[ -z $want ]]; then
    download SHA256SUMS
    want=$(awk -v file="$name.tar.gz" '$2 == file { print $1 }' "$work/SHA256SUMS")
  fi
  [[ $(checksum <"$work/$name.tar.gz") == "$want" ]] ||
    fail "$name.tar.gz does not have the expected checksum, so it was not installed: check the inputs version, sha256 and download-url"

  mkdir "$work/bin"
  tar -xzf "$work/$name.tar.gz" -C "$work/bin" --strip-components 1 "$name/kubectl-syncstate"
  echo "$work/bin" >>"$GITHUB_PATH"
}

read_arguments
work=$(mktemp -d "$RUNNER_TEMP/syncstate.XXXXXX")
install_plugin

code=0
"$work/bin/kubectl-syncstate" wait --report "$work/summary.md" "${args[@]}" || code=$?
echo "exit-code=$code" >>"$GITHUB_OUTPUT"
if [[ -s $work/summary.md ]]; then
  # GitHub drops a summary of more than 1 MiB.
  head -c 1000000 "$work/summary.md"
else
  echo "\`kubectl syncstate wait\` ended with exit code $code and no report. The step's log has the cause."
fi >>"$GITHUB_STEP_SUMMARY"
exit "$code"
