#!/usr/bin/env bash
# Prints a directory that holds Debian's containerd, runc, CNI plugins and busybox: programs in bin, plugins in cni.
# The packages are unpacked and not installed, so that no service starts, and the machine's package lists stay as they are.
set -euo pipefail

cache=${SYNCSTATE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/syncstate}
runtime=$cache/node-runtime
if [[ ! -d $runtime ]]; then
  command -v apt-get >/dev/null || {
    echo "The node's container runtime comes from Debian's packages, and this machine has no apt-get." >&2
    exit 1
  }
  echo "Unpacking containerd, runc, the CNI plugins and busybox from Debian's packages, once." >&2
  mkdir -p "$cache"
  work=$(mktemp -d "$runtime.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  cd "$work"
  mkdir -p lists/partial cache runtime/bin
  apt=(apt-get -qq -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o APT::Sandbox::User=root -o Acquire::Retries=3)
  "${apt[@]}" update >&2
  "${apt[@]}" download containerd runc containernetworking-plugins busybox-static >&2
  for package in *.deb; do dpkg-deb --extract "$package" root; done
  # Releases differ in which of bin, usr/bin and usr/sbin they use.
  for program in containerd containerd-shim-runc-v2 ctr runc busybox; do
    cp "$(find root -type f -path "*bin/$program" -print -quit)" runtime/bin/
  done
  mv root/usr/lib/cni runtime/cni
  # Another run may have finished first.
  mv --no-target-directory runtime "$runtime" || test -d "$runtime"
fi
echo "$runtime"
