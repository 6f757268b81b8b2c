#!/usr/bin/env bash
# Prints a directory whose bin holds an operator's programs, after making it if need be.
#
#   build.sh go MODULE [PACKAGE]  the tools of hack/operators/MODULE/go.mod, or one of them
#   build.sh conda NAME=VERSION…  packages of conda-forge
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cache=${SYNCSTATE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/syncstate}/operators
source=$1
shift

case $source in
  go) prefix=$cache/$1-$(cd "$here/$1" && find . -type f | LC_ALL=C sort | xargs cat <(printf %s "${2:-}") | sha256sum | cut -c-12) ;;
  conda) prefix=$cache/conda-$(IFS=_ && echo "${*//=/-}") ;;
  *)
    echo "The source is '$source' and must be go or conda." >&2
    exit 1
    ;;
esac

mkdir -p "$cache"
# A second run waits for the first, and does not build the same again.
exec 9>"$prefix.lock"
flock 9
if [[ ! -e $prefix/.complete ]]; then
  rm -rf "$prefix"
  if [[ $source == go ]]; then
    echo "Building ${2:-the operators} of hack/operators/$1 from Go modules, once." >&2
    # Without optimisation and debug data this takes half as long, and these programs mostly wait. The standard library keeps
    # its usual flags, so that it comes from the build cache, and so that cryptography and garbage collection stay fast.
    CGO_ENABLED=0 go -C "$here/$1" build -trimpath -buildvcs=false -gcflags='all=-N -l -dwarf=false' -gcflags=std= \
      -ldflags='-s -w' -o "$prefix/bin/" "${2:-tool}" >&2
  else
    echo "Installing $* from conda-forge, once." >&2
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
  fi
  touch "$prefix/.complete"
fi
echo "$prefix"
